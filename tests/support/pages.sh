# shellcheck shell=bash
# Follows a page of the manual as its reader would. Source it in place of demo.sh.
#
# The fence of a block, and the paragraph before it, say what to do with the block:
#
#   sh                                  runs it
#   text, after such a block            finds these lines, in this order, in what that printed
#   text, after "refuses"               the same, and that block must have failed
#   diff, after "In `FILE`"             makes that edit; the old lines must occur exactly once
#   any other, after "as `FILE`"        writes the file
#   any other, after "end of `FILE`"    appends to the file
#   any other                           is only for reading
# shellcheck source=tests/support/demo.sh
source "$(dirname "${BASH_SOURCE[0]}")/demo.sh"

# Installs the suite, moves it to $scratch/prefix, and puts that on PATH in place of the build.
use_installed_copy() {
    cmake --install "$build" --prefix "$scratch/first" >/dev/null
    mv "$scratch/first" "$scratch/prefix"
    PATH=$scratch/prefix/bin:${PATH//$build\/bin:/}
    unset MAKEFLAGS MAKELEVEL
}

# split_page PAGE FOLDER writes each block as FOLDER/LINE, and prints "LINE ACTION [FILE]" for it.
split_page() {
    awk -v folder="$2" '
        function named(words) {
            if (!match(prose, words " `[^`]+`")) return 0
            file = substr(prose, RSTART, RLENGTH - 1)
            sub(/.*`/, "", file)
            return 1
        }
        block && /^```$/ { close(block); block = prose = ""; next }
        block { print >block; next }
        /^```/ {
            block = folder "/" NR
            if ($0 == "```sh") print NR, "run"
            else if ($0 == "```text") print NR, prose ~ / refuses / ? "refusal" : "quote"
            else if ($0 == "```diff") print NR, "edit", named("In") ? file : ""
            else if (named(" end of")) print NR, "append", file
            else if (named(" as")) print NR, "write", file
            else print NR, "read"
            next
        }
        $0 != "" { prose = (last == "" ? "" : prose) " " $0 }
        { last = $0 }' "$1"
}

# edit_file FILE DIFF
edit_file() {
    local text old new
    text=$'\n'$(<"$1")$'\n'
    old=$'\n'$(sed '/^+/d; s/^.//' "$2")$'\n'
    new=$'\n'$(sed '/^-/d; s/^.//' "$2")$'\n'
    [[ $text == *"$old"* && ${text#*"$old"} != *"$old"* ]] || return 1
    text=${text/"$old"/"$new"}
    printf %s "${text:1}" >"$1"
}

# follow_page PAGE [PATTERN] leaves out the commands that match the pattern, and their quotations. It
# ends in the folder that the reader would be in.
follow_page() {
    local page=$1 left_out=${2:-} blocks steps i line action file block place status=
    blocks=$(mktemp -d "$scratch/page.XXXXXX")
    mapfile -t steps < <(split_page "$page" "$blocks")
    for i in "${!steps[@]}"; do
        read -r line action file <<<"${steps[i]}"
        block=$blocks/$line place=${page##*/}:$line
        case $action in
        run)
            status=
            if [[ -n $left_out ]] && grep -qE "$left_out" "$block"; then
                continue
            fi
            status=0
            bash -eo pipefail -c "trap 'pwd >\"\$1\"' EXIT; source \"\$0\"" "$block" "$blocks/folder" \
                >"$blocks/printed" 2>&1 </dev/null || status=$?
            cd "$(<"$blocks/folder")" || fail "$place: the folder is gone"
            if [[ ${steps[i + 1]:-} == *' refusal' ]]; then
                ((status != 0)) || fail "$place was not refused: $(tail "$blocks/printed")"
            else
                ((status == 0)) || fail "$place: $(tail "$blocks/printed")"
            fi
            ;;
        quote | refusal)
            [[ -z $status ]] || awk -f "$root/tests/support/quoted.awk" "$block" "$blocks/printed" ||
                fail "$place is not in: $(<"$blocks/printed")"
            ;;
        edit) edit_file "$file" "$block" || fail "$place: '$file' does not have the old lines exactly once" ;;
        write) cp "$block" "$file" ;;
        append) { echo && cat "$block"; } >>"$file" ;;
        esac
    done
}
