#!/usr/bin/env bash
# Measures the speeds in the machines' records: a part that does nothing runs while a file unpacks.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

seq 100000 7 300000 >numbers.txt

# measure NAME PACKER POOL MODEL
measure() {
    local machine=A1200 runner=amiga-run
    if [[ $4 == A1200-030 ]]; then machine=$4; fi
    if [[ $4 == Falcon ]]; then machine=$4 runner=falcon-run; fi
    cat >"$1.json" <<END
{"machine": "$machine",
 "parts": [{"id": "idle", "reserve": {}, "duration": 250, "free_cpu": 100},
           {"id": "after", "reserve": {}, "duration": 50}],
 "files": [{"id": "file", "file": "numbers.txt", "packer": "$2", "memory": "$3",
            "first": "after", "load_during": "idle"}]}
END
    adf-build --draft -q --quick "$1.json" -o "$1/"
    "$runner" -q "$1" --model "$4" --report "$1.run" --no-sheet
    # A frame of the A500 has 142102 cycles.
    jq --slurpfile map "$1.map" '.parts[1].mean_free_cpu as $free | {$free, unpacking:
        (($map[0].step_cycles | map(numbers) | max) / 142102 / .loads[-1].ready / $free * 100)}' \
        "$1.run" >"$1.speeds"
    echo "$*: $(jq -c . "$1.speeds")"
}

# The kernel and the probe take 13% of an A500, and so 4% or 5% of an A1200. The free share is
# counted by the record's idle speed, and comes out so only if that is right.
measure zx0 zx0 other A1200-fast
holds zx0.speeds '.free > 93 and .free < 98 and .unpacking > 2.9 and .unpacking < 3.4'
measure card zx0 other A1200-030
holds card.speeds '.free > 97 and .free < 99.5 and .unpacking > 11.5 and .unpacking < 12.2'
is_full || exit 0

measure deflate deflate other A1200-fast
holds deflate.speeds '.unpacking > 2.9 and .unpacking < 3.4'
measure a500 zx0 other A500-fast
holds a500.speeds '.free > 85 and .free < 89 and .unpacking > 0.97 and .unpacking < 1.05'
measure bare zx0 other A1200
holds bare.speeds '.free > 93 and .free < 98'

# The planner's cycles for chip memory include its lower speed, so the same ratio must come out.
measure chip zx0 chip A1200-fast
holds chip.speeds '.unpacking > 2.9 and .unpacking < 3.4'

measure card_deflate deflate other A1200-030
holds card_deflate.speeds '.unpacking > 11.5 and .unpacking < 13.2'
measure card_chip zx0 chip A1200-030
holds card_chip.speeds '.unpacking > 11.5 and .unpacking < 12.2'

measure falcon zx0 other Falcon
holds falcon.speeds '.free > 97 and .free < 99.5 and .unpacking > 6.2 and .unpacking < 6.6'
