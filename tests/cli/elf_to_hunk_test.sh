#!/usr/bin/env bash
# shellcheck disable=SC2016 # `$` starts the assembler's hexadecimal numbers
source "$(dirname "$0")/../support/test.sh"

# assemble NAME LINE...
assemble() {
    printf '%s\n' ' include sections.i' "${@:2}" >"$1.s"
    m68k-linux-gnu-as --mri --bitwise-or --fatal-warnings -m68000 -I "$build/share/trackmill/include" \
        "$1.s" -o "$1.o"
}

compile() {
    m68k-linux-gnu-gcc -m68000 -Os -ffreestanding -c "$@"
}

ld() {
    m68k-linux-gnu-ld -z noexecstack --no-warn-rwx-segments "$@"
}

link_part() {
    m68k-linux-gnu-ld -T "$root/target/part.ld" --emit-relocs -z noexecstack --fatal-warnings "$@"
}

# converted FILE [OPTION...]: the result, as program_dump lists it.
converted() {
    elf-to-hunk -q "$@" -o - | program_dump
}

# An object, `ld -r` output and an executable all give the same program.
assemble all ' include nbss.i' \
    ' TM_ENTRY' 'go: lea table+2,a0' ' bsr.w work' ' rts' \
    ' nbss_c' 'screen: ds.b 800' \
    ' TM_BSS_CHIP' ' ds.b 40' \
    ' TM_DATA_CHIP' ' dc.l screen+8' \
    ' TM_NBSS' ' ds.b 11' \
    ' TM_BSS' 'count: ds.w 3' \
    ' TM_DATA' 'table: dc.l work,count-2' \
    ' nbss' 'scratch: ds.b 20' \
    ' TM_CODE' ' xdef work' 'work: rts'
expected='code any 16 41f9 0000 0002 6100 0004 4e75 4e75 0000 @2>1
data any 8 0000 000c ffff fffe @0>0 @4>3
data chip 4 0000 0008 @0>6
bss any 8
bss chip 40
uncleared any 32
uncleared chip 800'
ld -r all.o -o all.r
link_part all.o -o all.elf
for file in all.o all.r all.elf; do
    equal "$(converted $file --strip)" "$expected"
    for label in go=0 work=12 scratch=12; do
        contains "$(converted $file)" " $label"
    done
done

elf-to-hunk all.elf --report all.json 2>summary
equal "$(<summary)" 'elf-to-hunk: all.exe: 7 hunks; 844 bytes of chip memory and 64 of other memory'
holds all.json ".file_bytes == $(wc -c <all.exe) and .chip_bytes == 844 and .other_bytes == 64"
holds all.json '.hunks[1] == {kind: "data", memory: "any", bytes: 8, relocations: 2, labels: 1}'

# Late memory has hunks of its own, even without labels. A variable's name asks for none.
assemble late ' TM_ENTRY' ' lea screen,a0' ' TM_LATE_NBSS_CHIP' 'screen: ds.b 80' ' TM_LATE_BSS' ' ds.b 12' \
    ' TM_LATE_NBSS' ' ds.b 16' ' TM_LATE_BSS_CHIP' ' ds.b 40' ' TM_BSS' ' ds.b 4'
echo 'int late;' | compile -fdata-sections -xc - -o variable.o
link_part late.o variable.o -o late.elf
equal "$(converted late.elf --strip)" 'code any 8 41f9 0000 0000 0000 @2>5
bss any 8
late bss any 12
late bss chip 40
late uncleared any 16
late uncleared chip 80'

# The linker is the second opinion: loaded at its addresses, a C program has its bytes.
cat >text.c <<'C'
extern const char *other(int);
extern int missing(void) __attribute__((weak));
int common_counter;
static const char *const words[] = {"shared ending", "ending", "third"};
const char *(*hook)(int) = other;
const char *pick(int n) { return n > 2 ? hook(n + common_counter + !missing) : words[n] + 1; }
C
echo 'const char *other(int n) { return n ? "a shared ending" + 3 : "third"; }' >other.c
for flags in -g '-ffunction-sections -fdata-sections -fcommon' -fasynchronous-unwind-tables; do
    read -ra options <<<"$flags"
    compile "${options[@]}" text.c other.c
    link_part text.o other.o -o c.elf
    m68k-linux-gnu-objcopy -O binary -j .text c.elf text.bin
    mapfile -t addresses < <(m68k-linux-gnu-objdump -h c.elf |
        awk '$2 ~ /^\.(text|data|bss)$/ { print $4 }')
    elf-to-hunk -q c.elf
    program_dump "${addresses[@]}" <c.exe >loaded.bin
    cmp -n "$(wc -c <text.bin)" loaded.bin text.bin
    ld -r text.o other.o -o c.r
    equal "$(converted c.r | cut -d' ' -f1,2 | xargs)" 'code any data any bss any'
done

# flat.ld, and sections that are dropped when unused.
assemble flat 'go: lea value,a0' ' TM_BSS' ' ds.l 1' 'value: ds.l 1'
ld -T "$root/target/flat.ld" --emit-relocs flat.o -o flat.elf
equal "$(converted flat.elf -s)" $'code any 8 41f9 0000 0004 0000 @2>1\nbss any 8'
assemble lone ' TM_ENTRY' ' rts'
link_part --gc-sections text.o lone.o other.o flat.o -o lone.elf
equal "$(converted lone.elf -s)" 'code any 4 4e75 0000'

# Constants from another object need no relocation, and a label in an empty section has an address.
assemble names ' xdef COLOR' 'COLOR equ $f180'
assemble user ' TM_ENTRY' ' dc.w COLOR' ' dc.l nothing' ' TM_DATA' 'nothing:'
ld -r user.o names.o -o user.r
equal "$(converted user.r -s)" $'code any 8 f180 0000 0000 0000 @2>1\ndata any 0'

# Unwinding tables are left out, unless a start-up refers to them. Then they keep their references.
printf '.cfi_startproc\nf: rts\n.cfi_endproc\n' | m68k-linux-gnu-as -o unwinds.o
equal "$(converted unwinds.o -s)" 'code any 4 4e75 0000'
printf '%s\n' 'f: lea frames,%a0' '.section .eh_frame,"aw"' 'frames: .long f-.,f' | m68k-linux-gnu-as -o frames.o
equal "$(converted frames.o -s)" 'code any 16 41f9 0000 0006 ffff fffa 0000 0000 0000 @2>0 @10>0'
printf '%s\n' '.section .text.entry,"ax"' 'lea frames,%a0' '.section .eh_frame,"a"' 'frames:' |
    m68k-linux-gnu-as -o begin.o
link_part begin.o unwinds.o -o frames.elf
m68k-linux-gnu-objcopy -O binary frames.elf frames.bin
elf-to-hunk -q frames.elf -o - | program_dump 0 | cmp - frames.bin

# Real data keeps its zeros even if it resembles the mark of an uncleared hunk.
assemble magic ' rts' ' TM_DATA' ' dc.l $deadbeef,0'
contains "$(converted magic.o)" 'code any 8 dead beef 0000 0000'

# Names, alone and through part.ld.
while read -r name kind; do
    printf 'void f(void) {}\n__attribute__((section("%s"))) short x;\n' "$name" >name.c
    compile name.c
    link_part lone.o name.o -o name.elf
    for file in name.o name.elf; do
        equal "$name: $(converted $file -s | sed -n '$p' | cut -d' ' -f1,2)" "$name: $kind"
    done
done <<'NAMES'
.data.chip data chip
.data.chip.logo data chip
.chipdata data chip
.datachip data chip
.data_c data chip
DATA_C data chip
.MEMF_CHIP data chip
.data.MEMF_CHIP data chip
.bss.MEMF_CHIP bss chip
.bss.chip bss chip
.data.MEMF_FAST data fast
.data_f data fast
.data.coef_f data any
.bss.uncleared uncleared any
.bss.uncleared.chip uncleared chip
.bss.uncleared_count bss any
.nbss uncleared any
.nbss.chip uncleared chip
NAMES

ld --emit-relocs -e work flat.o all.o -o default.elf
refuses 1 'not at the start of the code; move it to the section .text.entry' elf-to-hunk default.elf
assemble start ' xdef _start' '_start: lea _start,a0' ' jmp (a0)' ' TM_DATA' ' dc.l _start'
ld --emit-relocs start.o -o default.elf
contains "$(elf-to-hunk -q default.elf 2>&1)" 'link with -T part.ld'

# rejects WORDS LINE...
rejects() {
    assemble bad "${@:2}"
    refuses 1 "$1" elf-to-hunk bad.o
}
rejects '.text+$2: nowhere is not defined' ' jsr nowhere'
rejects 'in another hunk; use an absolute address' ' lea x(pc),a0' ' TM_DATA' 'x: dc.w 1'
rejects 'kept in 16 bits' ' rts' 'x: dc.w x'
rejects 'out of reach of 16 bits' ' TM_ENTRY' ' bra.w x' ' TM_CODE' ' ds.b 20000' \
    ' section .text.far' ' ds.b 20000' 'x: rts'
rejects '_start is 2 bytes into .text' ' rts' '_start: rts'
rejects 'section gfx is not marked for loading' ' rts' ' section gfx' ' dc.w 1'
rejects 'has no code' ' TM_DATA' ' dc.w 1'
rejects 'only aligned to 8' ' rts' ' balign 256'
rejects 'past 128 MB' ' rts' ' TM_BSS' ' ds.b $7f000000'

ld -T "$root/target/part.ld" all.o -o plain.elf
refuses 1 'link it with --emit-relocs' elf-to-hunk plain.elf
link_part lone.o start.o -o late.elf
refuses 1 '_start is 2 bytes into .text' elf-to-hunk late.elf
compile -fpic text.c -o pic.o
refuses 1 'without -fpic' elf-to-hunk pic.o
echo 'void f(void) {} struct __attribute__((packed)) { char c; void *p; } s = {1, f};' >odd.c
compile odd.c
refuses 1 'odd offset' elf-to-hunk odd.o
echo 'void f(void) {} __attribute__((section(".nbss"))) int x = 1;' >value.c
compile value.c
refuses 1 'holds values' elf-to-hunk value.o
{ head -c 18 all.o; printf '\0\24'; tail -c +21 all.o; } >powerpc.o
refuses 1 'holds code for PowerPC, not the 68000' elf-to-hunk powerpc.o
refuses 1 'is an Amiga executable, not an ELF file' elf-to-hunk all.exe -o out
refuses 1 'absent.elf' elf-to-hunk absent.elf
head -c 300 all.elf >cut.elf
refuses 1 'cut off' elf-to-hunk cut.elf

for file in all.o c.elf c.r; do
    elf_damage $file
done
