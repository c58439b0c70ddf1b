#!/usr/bin/env bash
# Amiga objects through GNU ld: every kind of reference, and each section in its memory.
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/objects.sh
source "$root/tests/support/objects.sh"

linked() {
    m68k-linux-gnu-ld -T "$root/target/part.ld" --emit-relocs -z noexecstack --fatal-warnings "$@" -o linked.elf
    elf-to-hunk -q linked.elf -o - | program_dump
}

amiga_object >all.o
hunk-to-elf all.o 2>summary
equal "$(<summary)" 'hunk-to-elf: all.elf: 4 sections'
equal "$(m68k-linux-gnu-readelf --all all.elf 2>&1 >/dev/null)" ''
printf '.globl work,COLOR\nCOLOR=0x180\nwork: jmp go\n.word SIZE\n' | m68k-linux-gnu-as -o other.o
equal "$(linked all.elf other.o | sed 's/ [a-z]*=[0-9]*//g')" \
    "code any 44 41f9 0000 0002 6100 001c 4eb9 0000 0028 303c 0181 43fa 000a 2239 0000 0000 4e75 \
7465 7874 4ef9 0000 0000 0028 @2>1 @12>0 @26>2 @38>0
data chip 8 ffff fffe 0000 0006 @4>3
bss any 12
bss chip 40"
contains "$(linked all.elf other.o)" ' list=0'

# The flags count before the name, and the name still asks for what no flag can.
while read -r name type size kind; do
    longs 3e7 0 3e9 1 4e750000 3f2 3e8 $(((${#name} + 3) / 4)) "=$name" "$type" "$size" >one.o
    [[ $type == *b ]] || longs 0 0 >>one.o
    longs 3f2 >>one.o
    hunk-to-elf -q one.o -o one.elf
    equal "$name: $(linked one.elf | sed -n '2p' | cut -d' ' -f1,2)" "$name: $kind"
done <<'NAMES'
gfx 400003e9 2 code chip
gfx 800003ea 2 data fast
gfx 3ea 40000002 data chip
.data 400003ea 2 data chip
.bss 400003eb 2 bss chip
table_f 400003eb 2 bss chip
DATA_C 3ea 2 data chip
uncleared 3eb 2 bss any
.bss.uncleared.chip 400003ea 2 uncleared chip
.nbss 3eb 2 uncleared any
NAMES

# rejects WORDS ITEM...
rejects() {
    longs 3e7 0 "${@:2}" >bad.o
    refuses 1 "$1" hunk-to-elf bad.o
}
rejects 'byte 20: a reference at offset 2 is outside its section' 3e9 1 0 3ec 1 0 2 0 3f2
rejects 'leads to section 1 of only 1' 3e9 1 0 3ec 1 1 0 0 3f2
rejects 'base register' 3e9 1 0 3f8 1 0 0 0 3f2
rejects 'a second object begins' 3e9 0 3f2 3e7 0 3e9 0 3f2
rejects 'is cut off' 3e9 1 0
rejects 'is cut off' 3e9 3fffffff 0
refuses 1 'is an ELF file, not an Amiga object file' hunk-to-elf other.o
elf_damage all.o

# vasm's own ELF is the second opinion, where its names say what its flags do.
command -v vasmm68k_mot >/dev/null || exit 0
cat >refers.s <<'END'
	xdef	go,SIZE
	comm	shared,8
SIZE	equ	40
	section	.text,code
go:	lea	table+6,a0
	bsr.w	work+2
	bra.s	work
	move.b	#SMALL-1,d0
	move.w	#COLOR,d0
	lea	text+1(pc),a1
	dc.l	shared+4,work-*,text-*
	cnop	0,4
	section	.data.chip,data_c
table:	dc.l	go,work-8
	section	.text.more,code
text:	dc.b	'text'
	cnop	0,4
END
printf '.globl SMALL\nSMALL=5\n' | m68k-linux-gnu-as -o small.o
vasmm68k_mot -quiet -no-opt -m68020 -Felf refers.s -o theirs.o
vasmm68k_mot -quiet -no-opt -m68020 -Fhunk -linedebug refers.s -o refers.o
hunk-to-elf -q refers.o -o ours.o
for object in ours theirs; do
    linked $object.o other.o small.o | sed 's/ [a-z]*=[0-9]*//g' >$object.txt
done
diff ours.txt theirs.txt
