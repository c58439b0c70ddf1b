#!/usr/bin/env bash
# Frames a second of each view of each kind of cell with the default options, with the chunky screen's
# c2p and palette: fine on the A1200-030, and coarse on the A1200-fast.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"

ids=()
for view in landscape pipe ball mirror; do
    for cells in square hex smooth; do
        hex-table -q $view "$root/tests/data/terrain-1/heights.png" --cells $cells --heading 20 -o still.raw
        for coarse in 0 1; do
            make_part "$view-$cells-$coarse" "$root/tests/target/terrain/still.s" -m68020 --defsym=COARSE=$coarse
        done
        ids+=("$view-$cells")
    done
done
for mode in A1200-030:0 A1200-fast:1; do
    for id in "${ids[@]}"; do
        jq -n "{machine: \"A1200\", parts: [{id: \"$id\", file: \"$id-${mode#*:}.exe\", duration: 150}]}" >layout.json
        adf-build --draft -q --quick layout.json -o drawer/
        amiga-run -q drawer --model "${mode%:*}" --report run.json --no-sheet
        jq -r '"\(.model) \(.parts[0].id): \(.parts[0].frame_rate)"' run.json
    done
done
