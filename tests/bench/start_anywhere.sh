#!/usr/bin/env bash
# The wall time from saving a source file of Night Mill's twelfth part to a screenshot of it on the
# A500, by `make run FROM=PART`, beside that of a full headless run.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
runs_always=yes
# shellcheck source=tests/demos/parts.sh
source "$root/tests/demos/parts.sh"

copy_demo ocs-demo
make -s -j "$(nproc)" >make.log 2>&1 || fail "$(tail make.log)"
part=$(jq -r '.parts[11].id' layout.json)
whole=$(cksum build/demo.adf*)

TIMEFORMAT=%R
for _ in 1 2 3; do
    run=$({ time amiga-run -q build/demo.adf --headless 2>&3; } 3>&2 2>&1)
    sed -i '/^TM_PART/,/^{/s/^{$/&\n    __asm__ volatile("nop");/' "$part/$part.c"
    before=$(cksum "build/$part/$part.exe")
    turn=$({ time make -s run FROM="$part" RUN_FLAGS="--shot $part+50=shot.png" >make.log 2>&1; } 2>&1) ||
        fail "$(tail make.log)"
    [[ $(cksum "build/$part/$part.exe") != "$before" ]] || fail 'the part has not changed'
    printf 'from saving %s to its screenshot %.1f s, a full run %.1f s: %.2f of it (target 0.20)\n' \
        "$part/$part.c" "$turn" "$run" "$(jq -n "$turn / $run")"
done
(($(pngtopam shot.png | ppmhist -noheader | wc -l) > 4)) || fail 'the screenshot is blank'
equal "$(cksum build/demo.adf*)" "$whole"
