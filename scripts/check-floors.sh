#!/usr/bin/env bash
# check-floors.sh BUILD_FOLDER: checks what the sources depend on, by their includes and by the
# symbols of the built objects. docs/development/development.md has the rules.
# check-floors.sh --show: prints the libraries' floors.
# Run it in the project's root. The only statement of the floors is each library's USES list.
set -euo pipefail
export LC_ALL=C
scripts=$(dirname "$0") build=${1:?name the build folder, or give --show}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Without signal.h and threads.h, whose use belongs in lib/os.
iso_headers=(assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp stdalign
    stdarg stdatomic stdbool stddef stdint stdio stdlib stdnoreturn string tgmath time uchar wchar wctype)

# The functions below write the facts that floors.awk judges, one a line.

declarations() {
    local folder
    for folder in lib/*/; do
        echo "library $(basename "$folder") $(sed 's/#.*//' "$folder"CMakeLists.txt 2>/dev/null |
            tr '\n' ' ' | sed -n 's/.*tm_library([a-z0-9_]*\([^)]*\)).*/\1/p')"
    done
    printf 'iso_header %s.h\n' "${iso_headers[@]}"
}

sources() {
    find lib cmd target -type f | sort | sed 's/^/file /'
    {
        grep -rnE --include='*.[ch]' '^\s*#\s*(include|define\s+_[A-Z_]+_SOURCE)' lib cmd target/m68k || true
        grep -rniE --include='*.[si]' '^[A-Za-z0-9_.:]*\s+(include|incbin)\s' target/m68k || true
    } | sort | sed 's/^/line /'
}

# The names that strict ISO C declares, and all that the system's C library has.
c_library() {
    printf '#include <%s.h>\n' "${iso_headers[@]}" | cc -std=c17 -E -P - |
        grep -oE '[A-Za-z_][A-Za-z0-9_]*' | sort -u | sed 's/^/iso_name /'
    nm -D -P --defined-only "$(cc -print-file-name=libc.so.6)" "$(cc -print-file-name=libm.so.6)" |
        sed 's/[@ ].*//; s/^/system_name /'
}

# Objects whose source has gone stay in a build folder, and are passed over.
symbols() {
    local source folder objects object
    while read -r source; do
        folder=cmd
        [[ $source == cmd/* ]] || folder=$(cut -d/ -f1,2 <<<"$source")
        objects=("$build/$folder"/CMakeFiles/*.dir/"${source#"$folder"/}.o")
        for object in "${objects[@]}"; do
            if [[ $source -nt $object ]]; then
                echo "unbuilt $source"
            else
                nm -g -P "$object" | sed "s|^|symbol $source |"
            fi
        done
    done < <(find lib cmd -name '*.c' ! -path 'lib/os/windows/*' | sort)
}

# circles WHAT FILE: reports those among the pairs in the file.
circles() {
    { tsort "$2" >/dev/null || true; } 2>&1 | awk -v what="$1" '
        /contains a loop/ { if (NR > 1) print ""; printf "%s in a circle:", what; next }
        { printf " %s", $2 }
        END { if (NR) print "" }'
}

judge() {
    touch "$work"/{uses,includes,calls}
    awk -v work="$work" -v show="$1" -f "$scripts/floors.awk"
}

if [[ $build == --show ]]; then
    declarations | judge 1
    exit
fi
{ declarations && sources && c_library && symbols; } | judge 0 >"$work/faults"
{
    circles 'libraries use each other' "$work/uses"
    circles 'files include each other' "$work/includes"
    circles 'files call each other' "$work/calls"
} >>"$work/faults"
cat "$work/faults" >&2
[[ ! -s $work/faults ]]
