#!/usr/bin/env bash
# An installed user has every file that the manual points to, and can build the demos from them.
# shellcheck source=tests/support/pages.sh
source "$(dirname "$0")/../support/pages.sh"

prefix=$scratch/prefix
share=$prefix/share/trackmill manual=$prefix/share/doc/trackmill
use_installed_copy

# place PATH prints where a path of the manual must be, or nothing if it is no file of ours.
place() {
    case $1 in
    *NAME* | examples/*/build/*) ;;
    PREFIX/*) echo "$prefix/${1#PREFIX/}" ;;
    share/*) echo "$prefix/$1" ;;
    formats/*) echo "$share/include/$1" ;;
    tests/bench* | tests/*_test.sh) echo "$root/$1" ;; # the methods of figures
    *) echo "$share/$1" ;;
    esac
}

# missing FOLDER prints what its pages point to in vain. The pages on development and on adding a
# command are about the source tree, and the changelog is about the past.
missing() {
    local page path folders='PREFIX|share|examples|scripts|target|tests|lib|cmd|schemas'
    while IFS=: read -r page path; do
        path=$(place "${path%.}")
        [[ -z $path ]] || compgen -G "$path" >/dev/null || echo "${page##*/}: $path"
    done < <(grep -roP --include='*.md' --exclude=development.md --exclude=CHANGELOG.md \
        --exclude=add-a-command-or-a-machine.md \
        "(?<![\\w./(-])(?<!-R )(($folders)/[\\w./*-]*|formats/\\w+\\.[ih]\\b)" "$1")
    while IFS=: read -r page path; do
        [[ -e ${page%/*}/$path ]] || echo "${page##*/}: $path"
    done < <(grep -roP --include='*.md' '\]\(\K[^)#:]+(?=[)#])' "$1")
}
equal "$(missing "$manual")" ''
mkdir pages
# shellcheck disable=SC2016 # the quotes are Markdown's
echo 'See `examples/ocs-demo/title`, `examples/gone` and [this](gone.md).' >pages/page.md
equal "$(missing pages)" "page.md: $share/examples/gone"$'\npage.md: gone.md'

# The assembly check, as the manual calls it.
printf '\tmove.w\t4(a0,d1),d0\n' >part.s
check=$(sed -n "/^    awk -f/s|PREFIX|$prefix|p" "$manual/docs/coding/assembly.md")
contains "$($check || true)" 'part.s:1: '

# The demos have all their sources, and nothing that was built.
equal "$(find "$share/examples" -name build -o -name '*.adf*')" ''
[[ -x $share/examples/ocs-demo/title/recipe/make.sh ]] || fail 'the recipes cannot be run'
commands=$(sed -n '/^## Building the demos/,${/^cp\|^make/p}' "$manual/docs/start/install.md")
is_full || commands=${commands//make -C/make --dry-run -C}
bash -ec "$commands" >make.log 2>&1 || fail "$(tail make.log)"
contains "$(<make.log)" 'adf-build layout.json -o build/demo.adf'
contains "$(<make.log)" 'adf-build layout.json -o build/demo-aga/'
make -s -C examples/ocs-demo build/title/title.exe 2>make.log || fail "$(tail make.log)"
