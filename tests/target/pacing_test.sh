#!/usr/bin/env bash
# While the launcher has work, a part is held to its frame_rate, even one between two whole ones.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"

cat >slow.s <<'END'
	include	part.i
	TM_ENTRY
	move.l	#busy,TM_PRECALC(a0)
	rts
busy:	cmpi.l	#200,TM_DEMO_FRAME(a5)
	bcs.s	busy
	rts
END
make_part slow slow.s

# paced RATE FLAG...: that part, beside a precalculation that takes all the time that it leaves.
paced() {
    make_part paced "$root/tests/target/sequencer/observer.c" "${@:2}"
    jq -n --argjson rate "$1" '{parts: [{id: "paced", file: "paced.exe", duration: 200, frame_rate: $rate},
        {id: "slow", file: "slow.exe", start: 220, duration: 2, precalc: {when: "background"}}]}' >layout.json
    adf-build --draft -q layout.json -o demo.adf
    amiga-run -q demo.adf --report run.json --no-sheet
    jq -r '.parts[0].frame_rate' run.json
    holds run.json ".parts[0].frame_rate | . > $1 - 0.3 and . < $1 + 1"
}
paced 22 -DSCREENS=2 -DLINES=420
# A picture of 2.1 frames: only by following one with another at once does the part reach 21.
paced 21 -DSCREENS=3 -DLINES=660 -DNO_WAIT=1

# A run that is cut off judges the rate so far. Without the map it cannot, and claims nothing.
contains "$(amiga-run demo.adf --frames 40 2>&1)" 'parts ran on time'
sed -i 's/"frame_rate": 21/"frame_rate": 50/' layout.json
adf-build --draft -q layout.json -o demo.adf
amiga-run demo.adf --frames 20 --samples 100 --profile cycles.txt 2>said.txt && fail 'a slow part passed'
contains "$(<said.txt)" 'but its "frame_rate" is 50'
[[ -s cycles.txt ]] || fail 'the profile of a slow part is missing'
rm demo.adf.map
contains "$(amiga-run demo.adf --frames 20 2>&1)" 'parts ran on the A500'
