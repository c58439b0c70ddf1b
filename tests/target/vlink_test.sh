#!/usr/bin/env bash
# Parts from vasm, linked by GNU ld and, with no GNU tool to be found, by vlink.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
need_program vasmm68k_mot
need_program vlink
share=$build/share/trackmill

mkdir bare
for tool in make make-step vasmm68k_mot vlink data-check; do
    ln -s "$(command -v $tool)" bare
done
cp "$root"/tests/target/toolchains/*.s .
cat >Makefile <<END
ASSEMBLER = vasm
include $share/trackmill.mk
\$(OUT)/first.elf: \$(OUT)/second.o
END
unset MAKEFLAGS
make -s OUT=gnu gnu/first.exe PART_FLAGS=-DBYTES=100
PATH=$PWD/bare make -s OUT=vlink vlink/first.exe PART_FLAGS=-DBYTES=100
PATH=$PWD/bare make -s OUT=short short/first.exe PART_FLAGS=-DBYTES=68

jq -n '{parts: (["gnu", "vlink", "short"] |
    map({id: ., file: "\(.)/first.exe", duration: 10, load_during: "start-up"}))}' >layout.json
adf-build -q --draft layout.json -o demo.adf
amiga-run -q demo.adf --log log --shot gnu+5=gnu.png --shot vlink+5=vlink.png 2>errors.txt &&
    fail 'a list overflowed unnoticed'
contains "$(<errors.txt)" 'The copper list list needs'
ppmmake yellow 320 64 | pnmpaste - 0 0 <(ppmmake blue 320 256) | pnmtopng >band.png
shows gnu.png band.png
shows vlink.png band.png
equal "$(logged log chip | awk '$1 < 2^19 && $1 % 8 == 0' | wc -l)" 27

# The whole library, linked as the manual says. Its chip memory stays that, however it is asked for.
{
    printf '\tsection\tcode,code\n\trts\n\txdef\ttm_kernel\ntm_kernel:\n'
    m68k-linux-gnu-nm -P -g --defined-only "$share/libtrackmill.a" |
        awk '/^(Tm|tm_)/ && !/^(TmStartC|TmConstruct|tm_call|tm_kernel) / { print "\tdc.l\t" $1 }'
} >part.s
sed -n '/^## vasm and vlink/,/^## /s/^    v/v/p' "$root/docs/coding/toolchains.md" | sed "s|PREFIX/share/trackmill|$share|g" >manual.sh
PATH=$PWD/bare "$BASH" -e manual.sh
make -s OUT=gnu gnu/part.exe
chip_labels() {
    program_dump <"$1" | grep '^[a-z ]* chip' | grep -oE '[A-Za-z_]+=' | grep -v 'chip_' | sort
}
contains "$(chip_labels gnu/part.exe)" TmChunkyScreens=
diff <(chip_labels part.exe) <(chip_labels gnu/part.exe)

PATH=$PWD/bare make -s OUT=aga CPU=68020 aga/part.exe
echo '{"parts": [{"id": "a", "file": "aga/part.exe", "duration": 10}]}' >layout.json
refuses 1 68020 adf-build --draft layout.json -o demo.adf

touch in_c.c
contains "$(PATH=$PWD/bare make -s build/in_c.exe 2>&1 || true)" 'in_c.c needs GCC and GNU ld'
