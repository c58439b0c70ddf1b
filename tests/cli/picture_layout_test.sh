#!/usr/bin/env bash
# What adf-build and amiga-run say about pictures and tunes that stand for parts and demos.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"

# layout FILE [PART_KEYS [LAYOUT_KEYS]]
layout() {
    jq -n --arg file "$1" "{parts: [{id: \"x\", file: \$file, duration: 50, ${2:-}}], ${3:-}}" >layout.json
}
builder=(adf-build --draft --quick layout.json -o demo.adf)

color_noise 16 8 1 | pnmtopng -force >small.png
amiga-convert -q small.png --mode ham8 -o aga.iff
head -c 100 small.png >cut.png
printf '\0\0\3\363\0\0\0\0\0\0\0\1\0\0\0\0\0\0\0\0\0\0\0\1\0\0\3\351\0\0\0\1NuNu\0\0\3\362' >part.exe

layout aga.iff
refuses 1 'needs the AGA chip set; give the layout "machine": "A1200"' "${builder[@]}"
layout small.png 'standalone: true'
refuses 1 'remove "standalone"' "${builder[@]}"
layout part.exe 'pan: 5'
refuses 1 'is not a picture; remove "pan"' "${builder[@]}"
layout small.png 'fade: 40000'
refuses 1 32767 "${builder[@]}"
layout cut.png
refuses 1 'part "x": cut.png: ' "${builder[@]}"

refuses 1 'amiga-run: cut.png: ' amiga-run cut.png --headless
refuses 1 'needs the AGA chip set, which the A500 lacks' amiga-run aga.iff --headless --model A500
printf 'Extended Module: %100s' '' >tune.xm
refuses 1 'FastTracker' amiga-run tune.xm --headless

# The picture is an input, and the code that shows it is none.
layout small.png
"${builder[@]}" -q --depfile demo.d
[[ $(<demo.d) != *viewer* ]] || fail "the rule names the viewer: $(<demo.d)"
contains "$(<demo.d)" small.png

# Only what is too large for the memory is scaled, and it keeps its shape.
ppmmake red 960 512 | pnmtopng -force >large.png
layout large.png
contains "$("${builder[@]}" 2>&1)" 'large.png: is scaled from 960x512 to 480x256'
layout large.png '' 'memory: {chip: "1m"}'
equal "$("${builder[@]}" -q 2>&1)" ''
for size in '6000 300' '100 3000'; do
    # shellcheck disable=SC2086
    ppmmake red $size | pnmtopng -force >strip.png
    layout strip.png
    contains "$("${builder[@]}" 2>&1)" '1 part in'
done

# size_for_screen OPTION...
size_for_screen() {
    amiga-convert -q "$@" --resize screen -o out.iff --report - | jq -j '.width, "x", .height'
}
equal "$(size_for_screen large.png)" 480x256
equal "$(size_for_screen small.png)" 16x8
equal "$(size_for_screen large.png --crop 400x512)" 320x410
equal "$(size_for_screen large.png --crop 900x200)" 900x200
