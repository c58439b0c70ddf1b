#!/usr/bin/env bash
# A polar zoom shows on the A1200 as in its previews and at its rates, and a stored one of version 1
# still plays. The same part shows the same on the Falcon.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
# shellcheck source=tests/support/falcon.sh
source "$root/tests/support/falcon.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"

# build COARSE_FROM FRAMES makes a drawer from the zoom in the current folder.
build() {
    make_part still "$root/tests/target/polar/still.s" -m68020 --defsym=DEPTH=49152 \
        --defsym=ANGLE=4096 --defsym=COARSE_FROM="$1"
    echo '{"machine": "A1200-030", "parts": [{"id": "still", "file": "still.exe", "duration": '"$2"'}]}' >layout.json
    adf-build --draft -q --quick layout.json -o drawer/
}

shows_previews() {
    build 20 45
    amiga-run -q drawer --shot still+15=fine-shot.png --shot still+35=coarse-shot.png
    shows fine-shot.png preview.png
    shows coarse-shot.png coarse.png
}

painting 1024 1024 1 | pnmtopng >map.png
polar-zoom -q map.png -o zoom.raw --symbols zoom.i --preview preview.png --at 0.75,22.5
polar-zoom -q map.png -o again.raw --preview coarse.png --at 0.75,22.5 --coarse
cmp zoom.raw again.raw
shows_previews

# on_falcon OPTION...
on_falcon() {
    MACHINE=Falcon make_part still "$root/tests/target/polar/still.s" --defsym=DEPTH=49152 \
        --defsym=ANGLE=4096 --defsym=COARSE_FROM=20
    part_frames=40 falcon_layout '"file": "still.exe"'
    adf-build --draft -q --quick layout.json -o falcon/
    falcon-run -q falcon "$@"
}
on_falcon --shot 15=fine-shot.png --shot 35=coarse-shot.png
falcon_shows fine-shot.png preview.png
falcon_shows coarse-shot.png coarse.png

build 100 100
amiga-run -q drawer --report run.json --no-sheet
holds run.json '.parts[0].frame_rate >= 25'
build 0 100
amiga-run -q drawer --model A1200-fast --report run.json --no-sheet
holds run.json '.parts[0].frame_rate >= 19'

# Version 1's coarse picture has the even columns, the top's odd rows and the bottom's even ones.
cp "$root"/tests/data/polar-version-1/* .
pngtopam preview.png | pamflip -transpose | pamdeinterlace -takeeven | pamflip -transpose >columns.ppm
pamcat -topbottom <(pamcut -height 90 columns.ppm | pamdeinterlace -takeodd) \
    <(pamcut -top 90 columns.ppm | pamdeinterlace -takeeven) | pamenlarge 2 | pamtopng >coarse.png
shows_previews
contains "$(on_falcon --headless 2>&1 || true)" "make it again with polar-zoom"
