#!/usr/bin/env bash
# Early Bird, from its first frame to its last. TRACKMILL_FULL adds the recording, VGA, and the
# builder's measuring.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

tar -c -C "$root/examples" --exclude=build {ocs,aga,falcon}-demo | tar -x
unset MAKEFLAGS

# plays MUSIC BUILD_FLAGS MONITOR...
plays() {
    local monitor
    make -s -C falcon-demo FOLDER="$PWD/demo" MUSIC="$1" BUILD_FLAGS="$2" >make.log 2>&1 || fail "$(tail make.log)"
    for monitor in "${@:3}"; do
        falcon-run -q demo --monitor "$monitor" --report run.json --no-sheet
        echo "$1 on $monitor: $(jq -c '.parts | map({(.id): .frame_rate}) | add' run.json)"
        holds run.json '.ending == "ended" and .last_frame >= 45 * 50'
        holds run.json '.parts[1:] | all(.actual_start == .planned_start and .gap_frames < 2)'
        holds run.json '.parts | map({(.id): .frame_rate}) | add | .polar > 22 and .hills > 12.5 and .island > 6.5'
    done
}

if is_full; then
    plays module '' rgb vga
    plays recording '' rgb vga
else
    plays module --draft rgb
fi
