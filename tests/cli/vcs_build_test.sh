#!/usr/bin/env bash
# What vcs-build counts, and what it refuses.
# shellcheck source=tests/support/vcs_cartridge.sh
source "$(dirname "$0")/../support/vcs_cartridge.sh"
# shellcheck source=tests/support/schemas.sh
source "$root/tests/support/schemas.sh"

part a 'jsr Deep|rts|Deep: jsr Deeper|rts|Deeper: pha|pla' '.zeropage|.res 113|.rodata|.align 64|.res 3992'
vcs-build -q a.s --report a.json
holds a.json '.parts[0] | .rom == 4056 and .ram == 113 and .stack == 7 and .update_cycles == 37'
part a 'jsr Deep|rts|Deep: jsr Deeper|rts|Deeper: pha|pla' '.zeropage|.res 114'
refuses 1 'needs 114 bytes of RAM and 7 of stack, 1 more than the 120' vcs-build a.s
part a nop '.zeropage|.res 300'
refuses 1 '184 more than the 120' vcs-build a.s
part a nop '.res 4055'
refuses 1 'has 4057 bytes of ROM, 1 more than a bank holds' vcs-build a.s

# A stack pointer that is lent to the TIA is no deep stack.
part a 'ldx #ENABL|txs|php|jmp VcsLeave'
vcs-build -q a.s --report a.json
holds a.json '.parts[0].stack == 4'

while IFS=: read -r words code; do
    part a "$code"
    refuses 1 "$words" vcs-build a.s
done <<'END'
Update does not return:jmp Update
Update writes to the runtime's RAM:inc VcsRow
Update sets the timer:sta TIM64T
Update writes VSYNC:lda #2|sta VSYNC
Update touches a bank switch:bit $fff6
at $f100, Update runs into brk:.byte 2
bytes of RAM and 122 of stack:jsr Update
Update takes 3501 cycles, 1 more than the 3500:VCS_SLEEP 3495
has a segment BSS:nop|.bss|.res 1|.code
END
echo nop >a.s
refuses 1 'name its routines once with VCS_PART' vcs-build a.s
part a 'lda Missing'
contains "$(vcs-build a.s 2>&1 || true)" "a.s(4): Error: Symbol 'Missing' is undefined"
part a 'VCS_SLEEP 600|VCS_SAME_PAGE Update'
contains "$(vcs-build a.s 2>&1 || true)" 'this crosses a page'

part a nop '.res SIZE'
sized() {
    jq -n --argjson sizes "$1" '{parts: [$sizes | to_entries[] |
        {id: "p\(.key)", file: "a.s", duration: 2, defines: {SIZE: (.value - 2)}}]}' >layout.json
}
sized '[3000, 4000, 4000, 4000, 4000, 4000, 4000, 2000, 2000]'
vcs-build -q layout.json --report full.json
holds full.json '.parts[7].bank == .parts[8].bank and .parts[0].bank == 0 and .rom == (.bank_rom | add)'
sized '[3000, 4000, 4000, 4000, 4000, 4000, 4000, 4000, 600]'
refuses 1 'part "p8": has 600 bytes of ROM, 128 more than the larger parts leave' vcs-build layout.json

# Odd names, includes, and the same times on both standards.
mkdir 'my pärts' data
part 'my pärts/-b' nop '.include "near.inc"|.incbin "far.bin"'
echo '.byte 1' >'my pärts/near.inc'
printf ab >data/far.bin
make_module '0 428 1 000, 64 0 0 F0C, 100 0 0 E81' >tune.mod
printf '\357\273\277{"parts": [{"id": "a", "file": "my pärts\\\\-b.s"},\r
    {"id": "b", "file": "my pärts/-b.s", "start": {"seconds": 2}},\r
    {"id": "c", "file": "my pärts/-b.s", "start": {"position": 1, "row": 2}}],\r
    "music": [{"id": "tune", "file": "tune.mod", "voices": [1, 3]}], "end": {"mark": "E81", "offset": 1}}' >layout.json
vcs-build -q layout.json -I data --report pal.json --depfile rule.d
vcs-build -q layout.json -I data --report ntsc.json --tv ntsc
holds pal.json '[.parts[].start, .frames] == [0, 100, 408, 817] and .parts[0].rom == 5'
holds ntsc.json '[.parts[].start, .frames] == [0, 120, 489, 980]'
for name in 'my\ pärts/near.inc' data/far.bin tune.mod vcs.inc; do contains "$(<rule.d)" "$name"; done
refuses 1 'data/far.bin: is an input' vcs-build layout.json -I data -o data/far.bin

jq . layout.json >plain.json
valid vcs-layout plain.json || fail "$(<errors.txt)"
while IFS=: read -r words change; do
    jq "$change" plain.json >bad.json
    refuses 1 "$words" vcs-build bad.json -I data
    [[ $words == @(never*|*cannot*|*lasts*) ]] || ! valid vcs-layout bad.json || fail "the schema accepts $change"
done <<'END'
did you mean "duration":.parts[0].duraton = 5
is no name for ca65:.parts[0].defines = {"A=1\n": 1}
must be a whole number:.parts[0].defines = {A: 1.5}
plays one tune:.music += .music
two of the voices 1 to 4:.music[0].voices = [2, 2]
never plays that mark:.end.mark = "802"
gone.s cannot be read:.parts[0].file = "gone.s"
lasts more than 65535 frames:.end = 70000
END

# Data may have its kernel's name, and must be for the cartridge's standard.
echo '{"paths": [[0, 1]], "keys": [{"points": [[0, 0], [9, 9]]}]}' >lines.json
vcs-convert -q lines lines.json
part figure nop '.include "lines.inc"|.include "kernels/lines.inc"'
vcs-build -q figure.s --draft
contains "$(vcs-build figure.s --tv ntsc 2>&1)" 'Error: this was made for pal; give vcs-convert the same --tv'
for kernel in lines cube rotocubes fireworks; do
    part bare nop ".include \"kernels/$kernel.inc\""
    contains "$(vcs-build bare.s 2>&1)" "include the output of vcs-convert $kernel before"
done
contains "$(vcs-build bare.s 2>&1)" 'bare.s: part "bare": ca65 has refused it'
refuses 2 'outside its part, which has the frames 0 to 499' vcs-run figure.bin --shot figure+500
