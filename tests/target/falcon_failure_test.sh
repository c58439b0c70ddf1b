#!/usr/bin/env bash
# A Falcon demo that crashes, hangs or ends early fails in falcon-run, with its cause and its place.
# shellcheck source=tests/support/demo.sh
# shellcheck disable=SC2016
source "$(dirname "$0")/../support/demo.sh"
source "$root/tests/support/falcon.sh"

export MACHINE=Falcon
falcon_layout '"file": "it.exe", "duration": 20'

# fails ENDING WORDS INSTRUCTION...: tests/target/profile/crash.s does this in frame 3.
fails() {
    printf 'trouble:\n' >trouble.i
    printf '\t%s\n' "${@:3}" >>trouble.i
    make_part it "$root/tests/target/profile/crash.s"
    adf-build --draft -q layout.json -o demo/
    falcon-run demo --report run.json --no-sheet --hang 1 ${shot:+--failure-shot "$shot"} 2>message.txt &&
        fail "${*:3} does not fail"
    contains "$(<message.txt)" "$2"
    holds run.json ".ending == \"$1\""
}
in_tick=('move.l #tick,TM_TICK(a5)' rts $'\ntick:')

fails failed 'illegal instruction. (in p1 at trouble+2, called from middle+4, from outer_loop+0 of outer, from main+10, frame 3' \
    nop illegal
holds run.json '.failure.registers | [.d0, .d6, .a1, .a3, .a7] == [208, 214, 161, 163, .a4]'
fails failed "A main routine cannot reach the Falcon's hardware" 'move.w d0,$ffff9800'
holds run.json '.failure.access | .kind == "writing" and .address % 16777216 == 16750592'
shot=overrun.png fails failed 'A write reaches 6 bytes past the BSS of "p1"' 'clr.b 20(a0)'
[[ -s overrun.png ]] || fail 'there is no picture of the failure'
fails hung 'hangs with its interrupts shut out, in p1 at tick+0, while part "p1" ran' "${in_tick[@]}" 'bra.s tick'
fails failed 'The program ended before the demo did' 'clr.w -(sp)' 'move.w #$4c,-(sp)' 'trap #1'
fails failed 'The processor has halted' "${in_tick[@]}" 'lea $f20000,sp' illegal
rm demo/DEMO.DAT
refuses 1 'The demo did not start. The file DEMO.DAT is missing' falcon-run demo --headless

is_full || exit 0
shot=message.png fails failed 'No more. (called from trouble+4' \
    'lea reason(pc),a0' 'jsr TM_FAIL(a5)' $'rts\nreason: dc.b \'No more.\',0' even
equal "$(pngtopam message.png | ppmhist -noheader | awk 'NR == 2 { print $1, $2, $3 }')" '255 255 255'
fails failed 'reading $00f20000' 'move.w $f20000,d0'
fails failed 'jumping to $' 'jmp (a0)'
fails failed 'a floating-point instruction' 'dc.l $f2000000'
fails failed 'The stack of the main routine overflows' 'clr.l -4090(sp)'

# The builder's own run finds a precalculation that never returns, and one without its scratch memory.
cat >it.c <<'END'
#include "part.h"
static void precalc(void *chip, void *other) { for (*(volatile char *)(HANGS ? chip : other) = 1;;) {} }
TM_PART(part) { part->precalc = precalc; }
END
falcon_layout '"file": "it.exe", "precalc": {"chip": "1k"}'
make_part it it.c -DHANGS=1
adf-build --draft -q layout.json -o demo/
refuses 1 'a routine has not returned for 50 frames. (in p1 at precalc+' falcon-run demo --headless --hang 1
make_part it it.c -DHANGS=0
refuses 1 'writes to other scratch memory (a1), and the layout gives it none' adf-build -q layout.json -o measured/
