#!/usr/bin/env bash
# A part can tell a plain A1200 from an accelerated one by TM_CPU_SPEED.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"

cat >speed.c <<'END'
#include <part.h>
static void setup(void)
{
    tm_log("speed", tm_kernel->cpu_speed);
    tm_log("is_fast", tm_kernel->cpu_speed >= TM_FAST_CPU);
}
TM_PART(part) { part->setup = setup; }
END
make_part speed speed.c

# measures LEAST MOST IS_FAST MACHINE MEDIUM [AMIGA_RUN_OPTION...]
measures() {
    jq -n --arg machine "$4" '{$machine, parts: [{id: "speed", file: "speed.exe", duration: 3}]}' >layout.json
    adf-build -q --draft layout.json -o "$5"
    amiga-run -q "$5" --log log.txt "${@:6}"
    local speed
    speed=$(logged log.txt speed)
    echo "${*:4}: $speed"
    ((speed >= $1 && speed <= $2)) || fail "${*:4} has a speed of $speed"
    [[ $(logged log.txt is_fast) == "$3" ]] || fail "${*:4} is on the wrong side of TM_FAST_CPU"
}

measures 97 103 0 A500 demo.adf
measures 300 330 0 A1200 drawer/
# The layout's machine picks the model.
measures 1080 1150 1 A1200-030 drawer/
is_full || exit 0

measures 1080 1150 1 A1200-030 demo.adf
measures 300 330 0 A500 demo.adf --model A1200
measures 700 9999 1 A1200 drawer/ --model 68060
