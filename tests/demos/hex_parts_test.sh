#!/usr/bin/env bash
# The demos' colour-cycling parts equal their previews, which are of frame 100, and hold 50 frames
# a second.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
# shellcheck source=tests/demos/parts.sh
source "$root/tests/demos/parts.sh"

figures() {
    amiga-run --quiet "$@" --report run.json --no-sheet
    jq -c '.parts[] | {id, frames, frames_drawn, longest_frame, frame_rate, free_cpu, precalc_frames}' run.json
    holds run.json '.ending == "ended"'
}

copy_demo ocs-demo
build_parts lanterns
echo '{"parts": [{"id": "lanterns", "file": "build/lanterns/lanterns.exe", "duration": 160,
    "frame_rate": 50, "precalc": {"frames": 40}}]}' >ocs.json
adf-build --draft --quiet ocs.json -o ocs.adf
amiga-run --quiet ocs.adf --shot lanterns+100=lanterns.png
shows lanterns.png build/lanterns/preview.png
figures ocs.adf

cd ../aga-demo
build_parts vortex honeycomb
jq -n '{machine: "A1200", parts: ["vortex", "honeycomb" | {id: ., duration: 250, frame_rate: 50} |
    .file = "build/\(.id)/\(.id).exe"]}' >aga.json
adf-build --draft --quiet aga.json -o drawer/
amiga-run --quiet drawer --shot vortex+100=vortex.png --shot honeycomb+100=honeycomb.png
for part in vortex honeycomb; do
    shows $part.png build/$part/preview.png
done
figures drawer
amiga-run --quiet drawer --model 68060 --report run.json --no-sheet
holds run.json '.ending == "ended"'
