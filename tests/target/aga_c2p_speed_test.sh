#!/usr/bin/env bash
# The frames that the CPU takes to convert 320x256 pixels, with the display and the interrupts off.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"

make_part speed "$root/tests/target/aga/c2p_speed.s" -m68020
echo '{"machine": "A1200", "parts": [{"id": "speed", "file": "speed.exe", "duration": 30}]}' >layout.json
adf-build --draft --quiet layout.json -o drawer/

# measure MODEL writes MODEL.json.
measure() {
    amiga-run --quiet drawer --model "$1" --log "$1.log"
    for case in eight interleaved wide four sprites; do
        echo "{\"$case\": $(logged "$1.log" $case)}"
    done | jq -cs 'add | map_values(. / 313 * 1000 | round / 1000)' | tee "$1.json"
}

measure A1200-fast
measure A1200-030
holds A1200-fast.json '.eight < 4.21 and .interleaved < 4.5 and .wide < 2.6 and .four < 2.05 and .sprites < 2.15'
holds A1200-030.json '.eight < 1.3 and .interleaved < 1.4 and .wide < 0.97 and .four < 0.6 and .sprites < 0.67'
