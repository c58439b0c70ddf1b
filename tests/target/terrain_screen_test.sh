#!/usr/bin/env bash
# A terrain on the screen equals its preview, fine and coarse. Files of version 1 still play, and
# both they and today's look like the previews that were made with them.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
stored=$root/tests/data/terrain-1

# resembles PICTURE.ppm NAME THOUSANDTHS: at most that many pixels are plainly unlike the stored preview.
resembles() {
    local unlike
    unlike=$(pamarith -difference "$1" <(pngtopam "$stored/$2.png" | ppmtoppm) | ppmtopgm |
        pamfunc -subtractor 16 | pamfunc -max 1 | pamsumm -mean -brief)
    echo "$1: $unlike"
    awk "BEGIN { exit 1000 * $unlike > $3 }" || fail "$unlike of $1 is unlike $2.png"
}

# remade NAME THOUSANDTHS KIND OPTION...
remade() {
    hex-table -q "$3" "$stored/heights.png" "${@:4}" -o "$1.raw" --preview "$1.png"
    pngtopam "$1.png" | ppmtoppm >"$1.ppm"
    resembles "$1.ppm" "$1" "$2"
}

# still ID FILE COARSE
still() {
    cp "$2" still.raw
    make_part "$1" "$root/tests/target/terrain/still.s" -m68020 "--defsym=COARSE=$3"
    ids+=("$1")
    shots+=(--shot "$1+18=$1-shot.png")
}

remade hills 40 landscape --cells smooth --across 32 --relief 6 --depth 40 --heading 25
remade columns 5 landscape --heading 200
remade pipe 10 pipe --heading 10 --rays 352
remade mirror 15 mirror --cells square --x 3.3
remade ball 5 ball --y 5.5
hex-table -q pipe "$stored/heights.png" --heading 10 --rays 352 -o same.raw --preview coarse.png --coarse
cmp same.raw pipe.raw

ids=() shots=()
still columns columns.raw 0
still coarse pipe.raw 1
for name in hills pipe; do
    gunzip -c "$stored/$name.raw.gz" >"$name.raw"
    still "old-$name" "$name.raw" 0
done
cp "$stored/hills.i" .
data-check hills.i

jq -n '{machine: "A1200-030", parts: [$ARGS.positional[] | {id: ., file: "\(.).exe", duration: 60}]}' \
    --args "${ids[@]}" >layout.json
adf-build --draft -q --quick layout.json -o drawer/
amiga-run -q drawer "${shots[@]}"
shows columns-shot.png columns.png
shows coarse-shot.png coarse.png
for case in hills:40 pipe:5; do
    name=${case%:*}
    screen_area "old-$name-shot.png" 320 180 | pamscale -quiet -nomix -reduce 2 >"old-$name.ppm"
    resembles "old-$name.ppm" "$name" "${case#*:}"
done
