#!/usr/bin/env bash
# A crash gives the registers, the faulting address and the callers by name.
# shellcheck source=tests/support/demo.sh
# shellcheck disable=SC2016
source "$(dirname "$0")/../support/demo.sh"

# crashes WORDS INSTRUCTION...: tests/target/profile/crash.s does this, and amiga-run says the words.
crashes() {
    printf 'trouble:\n' >trouble.i
    printf '\t%s\n' "${@:2}" >>trouble.i
    make_part it "$root/tests/target/profile/crash.s"
    echo '{"parts": [{"id": "it", "file": "it.exe", "duration": 100}]}' >layout.json
    adf-build --draft -q layout.json -o "${medium:-demo.adf}"
    amiga-run "${medium:-demo.adf}" --report run.json --no-sheet ${model:+--model "$model"} 2>message.txt &&
        fail "${*:2} does not crash"
    contains "$(<message.txt)" "$1"
    contains "$(<message.txt)" 'from middle+4, from outer_loop+0 of outer, from main+10, frame 3'
}

# The part has copied a7 to a4.
has_registers() {
    holds run.json '.failure.registers | [.d0, .d6, .a1, .a3, .a6, .a7] == [208, 214, 161, 163, 14675968, .a4]'
}

# accessed KIND OFFSET: from `table`, which a0 is one byte into.
accessed() {
    holds run.json ".failure | .access | [.kind, .label, .offset] == [\"$1\", \"table\", $2]"
    holds run.json ".failure | .access.address == .registers.a0 + $2 - 1"
}

# The rest of this instruction looks like one of a 68020.
crashes 'address error. (in it at trouble+2 of inner, reading $' nop 'move.l (a0),table'
has_registers
accessed reading 1
contains "$(<message.txt)" 'd0-d7 000000d0 000000d1 000000d2 000000d3 000000d4 000000d5 000000d6 d7000000  sr 0015'
holds run.json '.failure | .registers.sr == 21 and [.routine, .callers[].routine] == ["inner", "middle", "outer", "main"]'

medium=drawer/ crashes 'address error. (in it at trouble+0 of inner, jumping to $' 'jmp (a0)'
has_registers
accessed 'jumping to' 1

is_full || exit 0
crashes 'address error' 'move.w d0,2(a0)'
accessed writing 3
model=68060 crashes 'address error' 'jmp (a0)'
has_registers
accessed 'jumping to' 1
crashes 'division by zero' 'divu.w #0,d0'
has_registers
crashes 'past the BSS of "it"' 'clr.b 20(a0)'
has_registers
accessed writing 21
crashes 'No more. (called from trouble+4' 'lea reason(pc),a0' 'jsr TM_FAIL(a5)' $'rts\nreason: dc.b \'No more.\',0' even

# Compiled code, in adf-build's own run.
cat >it.c <<'END'
#include "part.h"
static int numbers[4];
static char *volatile odd = (char *)numbers + 1;
__attribute__((noipa)) static int fetch(void) { return *(int *)odd; }
__attribute__((noipa)) static void count(void) { numbers[2] = fetch(); }
static void draw(void *screen) { count(); numbers[3] += screen != 0; }
TM_PART(part) { part->main = draw; }
END
make_part it it.c
adf-build -q layout.json -o measured.adf 2>message.txt && fail 'a part that crashes is built'
grep -Eq 'at fetch\+[0-9]+, reading [$0-9a-f]+ = numbers\+1, called from count\+[0-9]+, from draw\+[0-9]+, frame' \
    message.txt || fail "$(<message.txt)"
