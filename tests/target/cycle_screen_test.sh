#!/usr/bin/env bash
# Frame 100 of each kind of colour-cycling table equals its preview.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"

for seed in 1 2 3; do
    painting 32 32 $seed | pamfunc -multiplier 0.45 | pnmtopng >texture$seed.png
done
layers=(-t texture1.png --speed '0.07,0.55' -t texture2.png --speed '-0.35,-1.1')

# cycling NAME FOLDED COMMAND... makes NAME.exe and its preview, NAME.png.
cycling() {
    rm -f table-cycle.raw
    "${@:3}" -q "${layers[@]}" -o table.raw --symbols table.i --preview "$1.png" --frame 100
    make_part "$1" "$root/tests/target/cycle/part.s" --defsym=FOLDED="$2"
}

cycling folded 1 hex-table tunnel --chipset ocs --height 200 --fold --reflect --gap 0.12
echo '{"parts": [{"id": "folded", "file": "folded.exe", "duration": 110, "frame_rate": 50,
    "precalc": {"frames": 40}}]}' >ocs.json
adf-build --draft -q --quick ocs.json -o ocs.adf
amiga-run -q ocs.adf --shot folded+100=shot.png
shows shot.png folded.png

table_picture | pnmtopng >table.png
cycling reduced 0 cycle-reduce table.png --light ffd890
cycling hexagons 0 hex-table tunnel --bend 14 --twist 3 --soft 0.06 --light 140800 -t texture3.png
jq -n '{machine: "A1200", parts: [("reduced", "hexagons" | {id: ., frame_rate: 50,
    file: "\(.).exe", duration: 150})]}' >aga.json
adf-build --draft -q --quick aga.json -o drawer/
amiga-run -q drawer --shot reduced+100=1.png --shot hexagons+100=2.png
shows 1.png reduced.png
shows 2.png hexagons.png
