#!/usr/bin/env bash
# A Falcon's DSP does 16 million instructions a second. So does Falcon-DSP's, and Falcon's twice that.
# shellcheck source=tests/support/test.sh
# shellcheck disable=SC2016
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/falcon.sh
source "$root/tests/support/falcon.sh"
need_program hatari
need_program a56

# 3.2 million, which is 20 ticks' worth.
printf '%s\n' ' org p:0' ' do #1000,outer' ' do #3197,inner' ' nop' 'inner nop' 'outer bset #3,x:$ffe8' \
    'idle jmp <idle' ' end' >loop.a56
a56 -o loop.out loop.a56 >loop.lst
cp "$root/tests/target/falcon/dsp_speed.c" .
falcon_make PART_FLAGS="-DWORDS=$(awk '$1 == "P" { printf "0x%s,", $3 }' loop.out)" build/dsp_speed.exe
part_frames=15 falcon_layout '"file": "build/dsp_speed.exe"'
adf-build -q --draft layout.json -o demo/

# takes MODEL TICKS: and up to two more, for the booting and the rounding.
takes() {
    falcon-run -q demo --model "$1" --log log.txt
    local ticks=$((0x$(cut -d'$' -f2 log.txt)))
    ((ticks >= $2 && ticks <= $2 + 2)) || fail "$1 takes $ticks ticks"
}
takes Falcon-DSP 20
takes Falcon 10
