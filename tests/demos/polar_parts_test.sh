#!/usr/bin/env bash
# The polar parts of both demos show their previews' pixels, at their frame rates.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
# shellcheck source=tests/demos/parts.sh
source "$root/tests/demos/parts.sh"

copy_demo aga-demo
build_parts polar
make -s build/music/daybreak.vstream
echo '{"machine": "A1200-030", "parts": [{"id": "polar", "file": "build/polar/polar.exe", "duration": 800}],
    "music": [{"id": "tune", "file": "build/music/daybreak.vstream"}]}' >polar.json
adf-build --draft --quiet polar.json -o drawer/
mapfile -t views < <(od -An -v -td2 --endian=big -w2 build/polar/sway.raw |
    awk 'NR > 100 && NR <= 110 { printf "--at=%.8f,%.8f\n", (NR - 1) / 128, $1 * 360 / 65536 }')
read -ra zoom <<<"$(setting POLAR_ZOOM)"

# plays MODEL RATE [PREVIEW_OPTION]
plays() {
    amiga-run --quiet drawer --model "$1" --shot polar+110=shot.png
    polar-zoom --quiet "${zoom[@]}" -o again.raw --preview 'at%d.png' "${views[@]}" "${@:3}"
    shows_one_of shot.png at*.png
    amiga-run --quiet drawer --model "$1" --report run.json --no-sheet
    echo "$1: $(jq '.parts[0].frame_rate' run.json) frames a second"
    holds run.json ".parts[0].frame_rate >= $2"
}

plays A1200-030 25
plays A1200-fast 18 --coarse
amiga-run --quiet drawer --model 68060 --report run.json --no-sheet
holds run.json '.ending == "ended"'

cd ../ocs-demo
build_parts polar
cp "$root/tests/data/short-tune.mod" .
echo '{"parts": [{"id": "polar", "file": "build/polar/polar.exe", "duration": 400, "frame_rate": 24.5,
    "precalc": {"frames": 60}}], "music": [{"id": "tune", "file": "short-tune.mod"}]}' >polar.json
adf-build --draft --quiet polar.json -o demo.adf
amiga-run --quiet demo.adf --report run.json --no-sheet
jq -r '.parts[0] | "A500: \(.frame_rate) frames a second, \(.free_cpu)% free"' run.json
holds run.json '.parts[0].longest_frame <= 2'
amiga-run --quiet demo.adf --shot polar+150=shot.png
read -ra table <<<"$(setting POLAR_TABLE)"
for row in 71 72 73 74; do
    column=$(($(od -An -td1 -j$row -N1 build/polar/sway.raw)))
    uv-table --quiet "${table[@]}" -o again.raw --scroll $column,$row --preview at$row.png
done
shows_one_of shot.png at*.png
