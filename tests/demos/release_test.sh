#!/usr/bin/env bash
# The projects of release 0.1.0 build unchanged with this suite, and run. The template is kept in
# tests/data. In full, the two demos are taken from git, if it has the release.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"

release=$root/tests/data/release-0.1.0 commit=6a28a50
unset MAKEFLAGS

# check_template FOLDER
check_template() {
    make -C "$1" >"$1.log" 2>&1 || fail "$(tail "$1.log")"
    amiga-run -q "$1/demo.adf" --report run.json --no-sheet
    holds run.json '.ending == "ended" and [.parts[].actual_start] == [0, 383]'
    amiga-run -q "$1/demo.adf" --shot picture+100=shot.png
    shows shot.png "$1/build/preview.png"
}

cp -r "$release/minimal" from-art
check_template from-art
contains "$(<from-art.log)" 'amiga-convert picture.png'
# The pixels are chosen in another way now, but from a distance it is the same picture.
distant() {
    pngtopam "$1" | ppmtoppm | pamscale -reduce 8 2>/dev/null
}
equal "$(pnmpsnr -target 30 <(distant from-art/build/preview.png) <(distant "$release/made/preview.png"))" match

# The data is copied last, so it is newer than the art and the commands.
cp -r "$release/minimal" from-data
cp -r "$release/made" from-data/build
check_template from-data
equal "$(sed -En '/^(amiga-convert|wav2amiga) /p' from-data.log)" ''
for file in "$release"/made/*; do
    cmp "$file" "from-data/build/${file##*/}"
done

is_full || exit 0
git -C "$root" cat-file -e "$commit^{commit}" || skip "the template passes, but git lacks $commit and its demos"
git -C "$root" archive "$commit" examples | tar -x
make -s -C examples/ocs-demo DISK="$PWD/demo.adf" >make.log 2>&1 || fail "$(tail make.log)"
make -s -C examples/aga-demo DRAWER="$PWD/demo-aga" >make.log 2>&1 || fail "$(tail make.log)"
for demo in demo.adf demo-aga; do
    amiga-run -q $demo --report run.json --no-sheet
    holds run.json '.ending == "ended"'
done
