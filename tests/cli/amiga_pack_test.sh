#!/usr/bin/env bash
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

seq 3000 >data.raw
size=$(wc -c <data.raw)

# Defaults, and the summary.
printf abababab >ab.txt
amiga-pack ab.txt 2>summary
equal "$(od -An -tx1 ab.txt.zx0 | xargs)" '39 61 62 fc d5 55 60'
equal "$(<summary)" \
    'amiga-pack: ab.txt.zx0: 8 to 7 bytes, ZX0; in-place margin 2; a 68000 unpacks it in 0.00 s'
echo edited >>ab.txt
refuses 1 'ab.txt: is already there' amiga-pack -d ab.txt.zx0
rm ab.txt
amiga-pack -qd ab.txt.zx0
equal "$(<ab.txt)" abababab

# An original whose name suggests source comes back as it was.
cp ab.txt.zx0 text.s.zx0
amiga-pack -qd text.s.zx0
cmp text.s ab.txt

# Pipes. Unpacking finds the method, and reports what packing did.
for method in zx0 deflate; do
    for effort in --quick --quiet --best; do
        seq 3000 | amiga-pack -q --method $method $effort - --report in.json | tee stream |
            amiga-pack -qd - --report out.json | cmp - data.raw
        cmp in.json out.json
        holds in.json ".method == \"$method\" and .size == $size and .cycles > 12 * .size"
        holds in.json ".packed_size == $(wc -c <stream) and .packed_size < .size"
        holds in.json '.margin >= 0 and .lead + .packed_size == .size + .margin'
    done
done

# The output's name picks DEFLATE, and gzip agrees with the stream both ways.
amiga-pack -q data.raw -o data.DEFLATE
gzip -n <data.raw >data.gz
{ head -c 10 data.gz; cat data.DEFLATE; tail -c 8 data.gz; } | gzip -d | cmp - data.raw
head -c $(($(wc -c <data.gz) - 8)) data.gz | tail -c +11 | amiga-pack -qd - | cmp - data.raw

# Source and symbols, through the assembler and the compiler.
amiga-pack -q data.raw -o data.zx0 --report data.json
amiga-pack -q data.raw -o 'my data.s' --symbols data.i
amiga-pack -q data.raw -o data.c --symbols data.h --name logo
lead=$(jq .lead data.json)
printf '%s\n' ' include data.i' " ifne MY_DATA_LEAD-$lead" ' fail wrong' ' endc' |
    cat - 'my data.s' >use.s
m68k-linux-gnu-as --mri --fatal-warnings -m68000 use.s -o s.o
printf '%s\n' '#include "data.h"' '#include "data.c"' \
    "_Static_assert(sizeof logo == LOGO_PACKED_SIZE && LOGO_SIZE == $size, \"\");" >use.c
m68k-linux-gnu-gcc -ffreestanding -c use.c -o c.o
for object in s.o c.o; do
    m68k-linux-gnu-objcopy -O binary -j .text -j .rodata -j .data $object bytes
    cmp -n "$(wc -c <data.zx0)" bytes data.zx0
done
amiga-pack -q data.raw --format raw -o raw.s
cmp raw.s data.zx0

# An ordered stream is known by its name and by its contents, and finds the sound.
sox -D -n -r 16000 -e signed -b 8 -t raw chord.raw synth 1 sine 110 sine 277 fade 0 1 1 remix -
amiga-pack -q chord.raw -o chord.deflate
for method in ordered-zx0 ordered; do
    amiga-pack -q chord.raw -m $method --symbols chord.i --name chord --report in.json
    amiga-pack -qd chord.raw.ordered -o - --report out.json | cmp - chord.raw
    cmp in.json out.json
done
holds in.json ".method == \"ordered\" and .packed_size < 0.8 * $(wc -c <chord.deflate)"
grep -q '^CHORD_WORKSPACE.*3656' chord.i
amiga-pack -q chord.raw -o named.ordered
cmp named.ordered chord.raw.ordered
amiga-pack -q chord.raw -m ordered -o chord.c
grep -q 'unsigned short' chord.c
head -c 500 named.ordered >cut.raw
refuses 1 'as ordered it ends before its end marker' amiga-pack -d cut.raw -o out
refuses 2 'x.zx0 would hold an ordered stream' amiga-pack chord.raw -m ordered-zx0 -o x.zx0

: >empty
head -c 500 data.zx0 >cut.zx0
head -c 500 data.DEFLATE >cut.deflate
cat data.zx0 ab.txt >long.zx0
echo old >out
refuses 1 'absent: ' amiga-pack absent -o out
refuses 1 'empty: is empty' amiga-pack empty -o out
refuses 1 'empty: is empty' amiga-pack -d empty -o out
refuses 1 'as ZX0 it ends before its end marker' amiga-pack -d cut.zx0 -o out
refuses 1 'as DEFLATE it ends before its end marker' amiga-pack -d cut.deflate -o out
refuses 1 'goes on for 8 bytes after its end marker' amiga-pack -d long.zx0 -o out
refuses 1 'as DEFLATE it' amiga-pack -d --method deflate data.zx0 -o out
refuses 1 'is a gzip archive, not a bare' amiga-pack -d data.gz -o out
refuses 1 'is not a whole stream' amiga-pack -d data.raw -o out
refuses 1 'data.raw' amiga-pack data.raw -o data.raw
refuses 1 'nowhere/x.json' amiga-pack data.raw -o out --report nowhere/x.json
refuses 2 'exclude each other' amiga-pack data.raw --quick --best
refuses 2 'not for -d' amiga-pack -d data.zx0 --best
refuses 2 'x.zx0 would hold a DEFLATE stream' amiga-pack data.raw --method deflate -o x.zx0
refuses 2 'deflate' amiga-pack data.raw --method defalte
head -c $((16 * 1024 * 1024 + 1)) /dev/zero >"$scratch/huge"
refuses 1 '16 MB' amiga-pack "$scratch/huge" -o out
