#!/usr/bin/env bash
# Passing over plain groups leaves no stale pixel, whatever the screen held before.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
# shellcheck source=tests/support/falcon.sh
source "$root/tests/support/falcon.sh"

# A group is black, grey, noise, or repeats the pixels of NOT_PLAIN. Some have one stray pixel.
for seed in 1 2; do
    awk -v seed=$seed 'BEGIN {
        srand(seed); split("1 254 127 128", mark); print "P2 320 180 255"
        for (group = 0; group < 1800; group++) {
            kind = int(rand() * 5); stray = int(rand() * 128)
            for (x = 0; x < 32; x++)
                print (x == stray ? 200 : kind < 2 ? 0 : kind == 2 ? 77 : kind == 3 ? mark[x % 4 + 1] : int(rand() * 256))
        } }' | pamtopnm >$seed.pgm
done
pgmmake 0 320 180 >3.pgm
for picture in 1 2 3; do
    tail -c $((320 * 180)) $picture.pgm
    pamtopng $picture.pgm >$picture.png
done >pictures.chunky
pgmramp -lr 256 1 >ramp.pgm
pgmmake 0 256 1 | pamstack -quiet - ramp.pgm ramp.pgm ramp.pgm | tail -c 1024 >grey.pal

hold=12
make_part sparse "$root/tests/target/aga/sparse.s" -m68020 --defsym=HOLD=$hold
jq -n "{machine: \"A1200-030\", parts: [{id: \"sparse\", file: \"sparse.exe\", duration: (7 * $hold)}]}" >layout.json
adf-build --draft --quiet layout.json -o drawer/
expected=([0]=1 [1]=2 [3]=2 [5]=2 [6]=3)
shots=()
for turn in "${!expected[@]}"; do
    shots+=("--shot=sparse+$(((turn + 1) * hold - 2))=turn$turn.png")
done
amiga-run --quiet drawer --no-sheet "${shots[@]}"
for turn in "${!expected[@]}"; do
    shows "turn$turn.png" "${expected[turn]}.png"
done

MACHINE=Falcon make_part sparse "$root/tests/target/aga/sparse.s" --defsym=HOLD=$hold
part_frames=$((7 * hold)) falcon_layout '"id": "sparse", "file": "sparse.exe"'
adf-build --draft --quiet layout.json -o falcon/
falcon-run --quiet falcon "${shots[@]}"
for turn in "${!expected[@]}"; do
    falcon_shows "turn$turn.png" "${expected[turn]}.png"
done
