#!/usr/bin/env bash
# A picture as a part on the Falcon: whole, centred, in two sizes of screen, and with its fades.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"
# shellcheck source=tests/support/falcon.sh
source "$root/tests/support/falcon.sh"

painting 60 40 1 | pnmtopng >small.png
pgmnoise -randomseed 1 640 480 | pnmtopng >large.png
ppmmake red 400 200 | pnmtopng >wide.png
part_frames=30 falcon_layout '"file": "large.png", "fade_in": 0, "fade": 0' \
    '"file": "small.png", "fade_in": 8, "fade": 4' '"file": "wide.png", "fade_in": 0'
adf-build --draft layout.json -o demo/ >/dev/null 2>build.log || fail "$(<build.log)"
contains "$(<build.log)" "is scaled from 400x200 to 320x160"
falcon-run --quiet demo --shot={10=large,p2+4=dim,p2+12=small}-shot.png

amiga-convert -q small.png --chipset falcon -o small.raw --palette-out small.hex --preview preview.png
ppmmake "#$(head -1 small.hex)" 320 240 | pnmpaste <(pngtopam preview.png | ppmtoppm) 130 100 | pnmtopng >expected.png
falcon_shows small-shot.png expected.png
falcon_shows large-shot.png large.png
light() {
    pngtopam "$1" | pamsumm -mean -brief
}
jq -n "$(light dim-shot.png) / $(light small-shot.png)" >share.json
holds share.json '. > 0.2 and . < 0.6'

falcon_layout '"file": "small.png", "pan": 100'
refuses 1 'remove "pan"' adf-build --draft layout.json -o refused/
