#!/usr/bin/env bash
# Daybreak's 3D parts hold their rates with the music, fine on a 68030 and coarse on a 68020.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
# shellcheck source=tests/demos/parts.sh
source "$root/tests/demos/parts.sh"

copy_demo aga-demo
make -s build/music/daybreak.vstream 2>make.log
build_parts sun island
jq -n '{machine: "A1200-030", music: [{id: "tune", file: "build/music/daybreak.vstream"}],
    parts: ["sun", "island" | {id: ., file: "build/\(.)/\(.).exe", duration: 800}]}' >parts.json
adf-build --draft --quiet parts.json -o drawer/
for rates in 'A1200-030 13.5 12.8' 'A1200-fast 6 6'; do
    read -r model sun island <<<"$rates"
    amiga-run --quiet drawer --model "$model" --report run.json --no-sheet
    jq -c '.parts[] | {id, frame_rate, longest_frame}' run.json
    holds run.json ".ending == \"ended\" and .parts[0].frame_rate >= $sun and .parts[1].frame_rate >= $island"
done
