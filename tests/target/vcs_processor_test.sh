#!/usr/bin/env bash
# vcs-build's 6502 agrees with Stella's, in results and in cycles, on every reliable instruction.
# Each part's Init runs them in a random order, and sums up the registers after each. It then places
# a player, which shows the cycle. Stella draws the sum, and vcs-build reports it as Update's time.
# shellcheck source=tests/support/vcs_cartridge.sh
source "$(dirname "$0")/../support/vcs_cartridge.sh"

# Memory operands are led to Cell. Reads also take the table, across a page half of the time.
instructions() {
    awk -v seed="$1" 'function byte() { return int(rand() * 256) }
    function emit(op,   low, writes, at, reg, i) {
        low = op % 32; i = int(rand() * 128)
        writes = int(op / 32) == 4 || (op % 4 >= 2 && int(op / 32) != 5)
        at = writes ? "Cell" : "Table + " int(rand() * 128)
        reg = op % 4 >= 2 && int(op / 64) == 2 || low == 25 || low == 27 || low == 17 || low == 19 ? "y" : "x"
        printf "ld%s #%d\n", reg, i
        if (low == 16) return summed(".byte " op ", 2\nadc #77")
        if (low == 8 || low == 10 || low == 24 || low == 26) return summed(".byte " op)
        if (low == 0 || low == 2 || low == 9 || low == 11) return summed(".byte " op ", " byte())
        if (low < 4 || low == 17 || low == 19) {
            if (low < 4) print "ldx #" i
            printf "POINT %s - %d\n", at, low < 4 ? 0 : i
            return summed(".byte " op ", <(Pointer - " (low < 4 ? i : 0) ")")
        }
        if (low < 8 || low >= 20 && low < 24) return summed(".byte " op ", <(Cell - " (low < 8 ? 0 : i) ")")
        summed(".byte " op "\n.word " at " - " (low < 16 ? 0 : i))
    }
    function summed(text) { print "lda #" byte() "\ncmp #" byte() "\n" text "\njsr Sum" }
    BEGIN {
        srand(seed)
        split("00 02 08 12 20 22 28 32 40 42 48 4c 52 60 62 68 6c 72 8b 92 93 9a 9b 9c 9e 9f ab b2 bb d2 f2 f8", list)
        for (i in list) is_left_out[list[i]] = 1
        for (op = 0; op < 256; op++)
            if (!(sprintf("%02x", op) in is_left_out)) ops[count++] = op
        for (; count; ops[pick] = ops[--count])
            emit(ops[pick = int(rand() * count)])
        for (i = 0; i < 6; i++)
            summed("sed\nlda #$" int(rand() * 100) "\n" (i % 2 ? "adc" : "sbc") " #$" int(rand() * 100) "\ncld")
        print "jmp (Onward)\n.rodata\n.align 256\n.res 192\nTable:"
        for (i = 0; i < 128; i++) print ".byte " byte()
    }'
}

count=7
for ((i = 0; i < count; i++)); do
    instructions $i >"mix$i.inc"
    printf '.define MIX "mix%d.inc"\n.include "mix.s"\n' $i >"part$i.s"
done
jq -n --argjson count $count '{parts: [range($count) | {id: "p\(.)", file: "part\(.).s", duration: 2}]}' >layout.json
vcs-build -q layout.json --report built.json
shots=()
for ((i = 0; i < count; i++)); do shots+=(--shot "p$i+1=p$i.png"); done
vcs-run -q layout.bin "${shots[@]}"

for ((i = 0; i < count; i++)); do
    read -r init update < <(jq -r ".parts[$i] | [.init_cycles, .update_cycles] | @tsv" built.json)
    equal $(((update - 16) / 5)) "$(playfield_byte "p$i.png" 1)"
    # Init begins on cycle 17, and ends with 38 cycles between its two strobes and an rts.
    cycle=$(((17 + init - 6) % 76))
    ((cycle > 22)) || cycle=$(((cycle + 38) % 76)) line=3
    left=$(pixels "p$i.png" "${line:-2}")
    left=${left%%1*}
    equal "${#left}" $(((3 * cycle - 63) % 160))
    unset line
done
