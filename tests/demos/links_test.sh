#!/usr/bin/env bash
# Every link of the manual leads to a file and a heading, and every page and picture has a link.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
export LC_ALL=C

# Both of these run in a folder like the project's, and print FILE or FILE#ANCHOR.
targets() {
    find docs ./*.md -type f -printf '%p\n' | sed 's|^\./||' | tee "$scratch/files.txt"
    # shellcheck disable=SC2016 # it is awk's
    grep '\.md$' "$scratch/files.txt" | xargs awk '
        FNR == 1 { is_code = 0 }
        /^ *```/ { is_code = !is_code }
        !is_code && sub(/^#+ /, "") {
            anchor = tolower($0)
            gsub(/[^a-z0-9_ -]/, "", anchor)
            gsub(/ /, "-", anchor)
            print FILENAME "#" anchor
        }'
}

links() {
    local page link
    while IFS=: read -r page link; do
        [[ $link == '#'* ]] && echo "$page$link" || echo "${page%/*}/$link"
    done < <(grep -roHP --include='*.md' '(\]\(|<img src=")\K[^):"]+(?=[)"])' docs ./*.md) |
        xargs realpath -ms --relative-to=.
}

# faults FOLDER
faults() (
    cd "$1"
    targets | sort -u >"$scratch/targets.txt"
    links | sort -u >"$scratch/links.txt"
    comm -13 "$scratch"/{targets,links}.txt | sed 's/^/dead: /'
    grep '^docs/' "$scratch/files.txt" | sort | comm -23 - <(cut -d'#' -f1 "$scratch/links.txt" | sort -u) |
        sed 's/^/unlinked: /'
)

equal "$(faults "$root")" ''

mkdir -p broken/docs
echo '[a](docs/a.md#it-is-22) [b](docs/a.md#gone) <img src="docs/gone.png">' >broken/README.md
echo '# It is 2×2' | tee broken/docs/a.md >broken/docs/lost.md
equal "$(faults broken)" $'dead: docs/a.md#gone\ndead: docs/gone.png\nunlinked: docs/lost.md'

# The pages that comments and messages name.
cd "$root"
while read -r page; do
    [[ -f $page ]] || fail "the sources name $page"
done < <(grep -rIhoE --exclude-dir={build,data} --exclude="${0##*/}" \
    '\bdocs/[a-zA-Z0-9/-]+\.md' cmake cmd examples lib scripts studio target tests | sort -u)
