#!/usr/bin/env bash
# What all kinds of vcs-convert share: the source, the constants, the colours and the preview.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

# White, the pure red of no console, and a green that PAL has.
printf 'P3 1 3 255 255 255 255 255 0 0 90 164 31\n' | pnmtopng >lda.png
vcs-convert -q colors lda.png --preview pal.png --frame 2 --report pal.json
holds pal.json '.count == 3 and .bytes == 3'
pngtopam pal.png >pal.ppm
equal "$(pamfile -size pal.ppm)" '320 228'
equal "$(pamcut 0 0 1 1 pal.ppm | pnmtoplainpnm | tail -n 1 | xargs)" '90 164 31'
vcs-convert -q colors lda.png --tv ntsc -o ntsc.inc --symbols sizes.inc --name 'my sky'
contains "$(<sizes.inc)" MY_SKY_COUNT

printf '.include "%s"\n' lda.inc sizes.inc ntsc.inc >all.s
echo '.byte LDA_COUNT, MY_SKY_BYTES, my_sky - lda_' >>all.s
cl65 -t none all.s -o all.bin
equal "$(od -An -tx1 all.bin | xargs)" '0e 68 38 0e 48 c8 03 03 03'

refuses 2 'colors' vcs-convert colours lda.png
refuses 2 'give one input' vcs-convert colors
refuses 2 'add --preview' vcs-convert colors lda.png --frame 3
refuses 2 'only a PNG' vcs-convert colors lda.png --frames 3 --preview moving.jpg
pgmramp -tb 1 257 | pamtopng >tall.png
refuses 1 'make it less high' vcs-convert colors tall.png
