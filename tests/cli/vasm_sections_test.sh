#!/usr/bin/env bash
# sections.i under vasm, and vasm's own output through our readers.
source "$(dirname "$0")/../support/test.sh"
need_program vasmm68k_mot

vasm() {
    vasmm68k_mot -quiet -no-opt -wfail -I"$build/share/trackmill/include" "$@"
}

cat >part.s <<'SOURCE'
	include	sections.i
	include	nbss.i
	TM_ENTRY
go:	lea	table+2,a0
	rts
	TM_DATA
table:	dc.l	go,second,0,0
	TM_DATA_CHIP
	dc.l	screen
	TM_BSS
	ds.l	2
	TM_BSS_CHIP
	ds.l	3
	TM_NBSS
	ds.b	11
	nbss_c
screen:	ds.b	800
	nbss
second:	ds.b	20
	TM_NBSS_CHIP
	ds.b	8
	TM_LATE_BSS
	ds.b	4
	TM_LATE_BSS_CHIP
	ds.b	8
	TM_LATE_NBSS
	ds.b	12
	TM_LATE_NBSS_CHIP
	ds.b	16
SOURCE
expected='code any 8 41f9 0000 0002 4e75 @2>1
data any 16 0000 0000 0000 0014 0000 0000 0000 0000 @0>0 @4>5
data chip 4 0000 0008 @0>6
bss any 8
bss chip 12
uncleared any 40
uncleared chip 816
late bss any 12
late bss chip 16
late uncleared any 20
late uncleared chip 24'

# Short and long relocations, debugging blocks, and ELF.
for flag in -nosym -kick1hunks -linedebug; do
    vasm -Fhunkexe $flag part.s -o part.exe
    equal "$(program_dump <part.exe | sed 's/ [a-z]*=[0-9]*//g')" "$expected"
done
contains "$(program_dump <part.exe)" ' second=20'
vasm -Felf part.s -o part.elf
equal "$(elf-to-hunk -qs part.elf -o - | program_dump)" "$expected"

vasm -Fhunkexe -nosym -databss part.s -o tails.exe
equal "$(program_dump <tails.exe)" "${expected/0014 0000 0000 0000 0000/0014}"

vasm -Fhunk part.s -o part.o
refuses 1 'object file' program_dump <part.o

printf '\t%s\n' 'include sections.i' TM_DATA 'dc.w 1' TM_ENTRY rts >late.s
contains "$(vasm -Fhunkexe late.s -o late.exe 2>&1 || true)" 'TM_ENTRY must come before'

if command -v vlink >/dev/null; then
    cp part.o other.o
    vlink -s part.o other.o -o twice.exe
    equal "$(program_dump <twice.exe | grep ^uncleared)" $'uncleared any 80\nuncleared chip 1632'
fi
