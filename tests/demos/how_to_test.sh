#!/usr/bin/env bash
# Follows each how-to on an installed copy, and finds the results that it quotes. `make test` makes
# all the edits, and leaves the slower commands to `make test-full`.
# shellcheck source=tests/support/pages.sh
source "$(dirname "$0")/../support/pages.sh"

pages=$root/docs/how-to
use_installed_copy

# follow NAME SLOW_COMMANDS: that page, in a folder of its own.
follow() {
    local page=$pages/$1.md slow="^($2)"
    mkdir -p "$scratch/followed/$1" "$scratch/blocks"
    cd "$scratch/followed/$1"
    equal "$(split_page "$page" "$scratch/blocks" | grep ' read$' || true)" ''
    if is_full; then slow=; fi
    follow_page "$page" "$slow"
}

# colors PICTURE
colors() {
    pngtopam "$1" | ppmtoppm | ppmhist -noheader -sort=rgb | awk '{ printf "%x%x%x\n", $1 / 17, $2 / 17, $3 / 17 }'
}

# as_bright PICTURE OTHER LEAST MOST: in percent.
as_bright() {
    local share=$((100 * $(pngtopam "$1" | ppmtoppm | pamsumm -sum -brief) /
        $(pngtopam "$2" | ppmtoppm | pamsumm -sum -brief)))
    ((share >= $3 && share <= $4)) || fail "$1 has $share% of the brightness of $2"
}

# The judge of quotations can say no.
echo 'took 100 bytes at 00c01234, and then ended' >printed
is_quoted() {
    awk -f "$root/tests/support/quoted.awk" <(printf '%s\n' "$@") printed 2>/dev/null
}
is_quoted 'took 105 bytes' 'at 00c0abcd, ... ended' || fail 'a true quotation was not found'
for wrong in 'took 120 bytes' 'took 100 words' 'ended ... took'; do
    ! is_quoted "$wrong" || fail "'$wrong' was found"
done

follow use-an-effect 'make$'
make -s build/tunnel.exe 2>make.log || fail "$(<make.log)"
if is_full; then
    equal "$(colors shot.png)" "$(colors build/tunnel.png)"
fi

follow port-an-effect 'make check'
make -s build/stripes.exe
if is_full; then
    equal "$(colors shot.png | paste -sd' ')" '014 fa3'
fi

follow cure-a-late-or-oversized-demo make

follow fit-a-budget 'make|sample-plan|amiga-convert'

follow sync-to-music 'make$'
make -s build/dusk.exe 2>make.log || fail "$(<make.log)"
if is_full; then
    as_bright off-beat.png beat.png 1 15
    as_bright rising.png risen.png 40 60
    as_bright risen.png beat.png 100 100
fi

follow find-a-crash-or-a-slow-routine 'make check|adf-build'
make -s build/bands.exe

# The last page edits a copy of the source tree.
mkdir "$scratch/bin"
printf '#!/usr/bin/env bash\nbash %q %q\n' "$root/tests/demos/relink.sh" "$build" >"$scratch/bin/make"
chmod +x "$scratch/bin/make"
PATH=$scratch/bin:$PATH
page=add-a-command-or-a-machine
mkdir -p "$scratch/followed/$page"/{docs/sound,tests}
cp -r "$root"/{cmd,lib} "$scratch/followed/$page"
cp -r "$root/tests/support" "$scratch/followed/$page/tests"
follow $page build/bin/adf-build
# shellcheck disable=SC2016 # the quotes are Markdown's
while read -r path; do
    [[ -e $root/$path || -e $path ]] || fail "$page.md names $path"
done < <(grep -oP '`\K(cmake|cmd|examples|lib|schemas|target|tests)/[^`]*' "$pages/$page.md" | grep -v flip_sign)

# No page is left out.
for page in "$pages"/*.md; do
    [[ -d $scratch/followed/$(basename "$page" .md) ]] || fail "$page was not followed"
done
