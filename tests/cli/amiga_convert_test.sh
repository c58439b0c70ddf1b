#!/usr/bin/env bash
# amiga-convert on pictures made here, with netpbm as the second opinion.
# shellcheck disable=SC2016 # dollar signs belong to the assembly
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"

# A 3x2 indexed PNG whose palette runs white, red, black, blue.
echo 'P3 4 1 255  255 255 255  255 0 0  0 0 0  0 0 255' >palette.ppm
echo 'P3 3 2 255  0 0 255  255 0 0  0 0 0   255 255 255  0 0 0  255 0 0' >art.ppm
pnmtopng -quiet -palette palette.ppm art.ppm >art.png
pamgradient red yellow blue darkgreen 53 40 | pamtopnm >smooth.ppm
pnmtopng -force smooth.ppm >smooth.png

# Raw planes, palette and symbols, byte for byte.
summary=$(amiga-convert art.png -o art.BPL --palette-out art.pal --symbols art.i --report art.json 2>&1)
equal "$summary" "amiga-convert: art.BPL: 3x2 (rows padded to 16), 2 planes, 4 colours, 8 bytes of planes, 8 packed; indices kept"
equal "$(hex art.BPL)" c0002000a0004000
equal "$(hex art.pal)" 0fff0f000000000f
equal "$(awk '$2 == "equ" { printf "%s=%s ", $1, $3 }' art.i)" "ART_WIDTH=3 ART_HEIGHT=2 ART_PLANES=2 ART_COLORS=4 \
ART_BYTES=8 ART_ROW_BYTES=2 ART_PLANE_BYTES=4 ART_ROW_STEP=2 ART_PLANE_STEP=4 ART_BPLCON0=8704 \
ART_BPLCON2=36 ART_BPLCON3=3072 "
holds art.json '.method == "indices kept" and .psnr == null and .palette[1] == "$f00"'
amiga-convert -q art.png -o art.raw --interleaved --colors 5 --palette-out art.pal
equal "$(hex art.raw)" c000a0000000200040000000
equal "$(hex art.pal)" 0fff0f000000000f0000000000000000

# Source text holds the same data, under names that are safe.
amiga-convert -q art.png -o '2 art;.s' --palette-out palette.s
contains "$(<'2 art;.s')" $'_2_art_planes:\n\tdc.w\t$c000,$2000,$a000,$4000'
m68k-linux-gnu-as --mri palette.s -o palette.o
m68k-linux-gnu-objcopy -O binary palette.o palette.bin
equal "$(hex palette.bin)" 0fff0f000000000f
amiga-convert -q art.png -o planes.c --palette-out palette.c --symbols logo.h --name logo
echo 'int main(void) { return sizeof logo_planes != LOGO_BYTES || logo_palette[1] != 0xf00; }' |
    cat logo.h planes.c palette.c - | cc -x c -o uses_logo -
./uses_logo

# The default output, pipes, and a round trip through indexed PNG.
amiga-convert -q art.png
amiga-convert -q - <art.png | cmp - art.iff
amiga-convert -q art.png -o - --format png | amiga-convert -q - -o - --format raw | cmp - art.BPL

# ILBM, indexed PNG and the preview of interleaved planes all show one picture.
for settings in "2 none" "7 bayer" "32 floyd-steinberg"; do
    read -r colors dither <<<"$settings"
    convert=(amiga-convert -q smooth.png --colors "$colors" --dither "$dither")
    OMP_NUM_THREADS=1 "${convert[@]}" -o out.lbm
    OMP_NUM_THREADS=3 "${convert[@]}" -o out.png
    "${convert[@]}" -o out.bin --interleaved --preview preview.png
    pngtopnm preview.png >preview.ppm
    ilbmtoppm -quiet out.lbm | cmp - preview.ppm
    pngtopnm out.png | cmp - preview.ppm
    equal "$(ppmhist -noheader preview.ppm | wc -l)" "$colors"
done

# Runs and literals longer than a ByteRun1 count, in a picture larger than the screen.
pgmnoise -randomseed=1 2100 3 | pamthreshold -quiet -simple | pamtopnm | pnmpad -white -right 2100 |
    ppmtoppm >wide.ppm
pnmtopng wide.ppm | amiga-convert -q - -o wide.iff
ilbmtoppm -quiet wide.iff | cmp - wide.ppm
equal "$(od -An -j36 -N4 -tx1 wide.iff)" " 01 40 01 00" # the page is 320x256

# Transparency is colour 0, apart from opaque black, and both picture formats mark it.
echo 'P2 3 2 255  255 255 255  0 0 255' >alpha.pgm
pnmtopng -force -alpha alpha.pgm art.ppm >holes.png
contains "$(amiga-convert holes.png -o holes.raw 2>&1)" "colours kept; colour 0 is transparent"
equal "$(hex holes.raw)" 60002000c0002000
amiga-convert -q holes.png -o holes.iff
equal "$(od -An -j29 -N1 -tx1 holes.iff)" " 02" # masked by a transparent colour
amiga-convert -q holes.png -o - --format png | pngtopnm -alpha | pamdepth -quiet 255 |
    cmp - <(pamtopnm alpha.pgm)

# Kept indices win over that rule, with a warning. This chunk makes colour 1 transparent.
{ head -c 57 art.png && printf '\0\0\0\2tRNS\xff\0\xe5\xb7\x30\x4a' && tail -c +58 art.png; } >keyed.png
contains "$(amiga-convert -q keyed.png -o keyed.raw 2>&1)" "transparent pixels are not all colour 0"
cmp keyed.raw art.BPL

# Bad input and bad usage leave the old output as it was.
head -c 300 smooth.png >cut.png
: >empty.png
echo GIF89a >gif.png
pbmmake 16385 1 | pnmtopng >huge.png
refuses 1 "missing.png" amiga-convert missing.png -o art.raw
refuses 1 "cut.png: the PNG is cut off" amiga-convert cut.png -o art.raw --preview new.png
refuses 1 "is empty, not a PNG, JPEG" amiga-convert empty.png
refuses 1 "the GIF is cut off" amiga-convert gif.png
refuses 1 "16385x1, over the limit" amiga-convert huge.png
refuses 1 "is an input" amiga-convert art.png -o new.raw --preview art.png
refuses 1 "nowhere/art.pal" amiga-convert art.png -o new.raw --palette-out nowhere/art.pal
refuses 2 "from 2 to 32" amiga-convert art.png --colors 33
refuses 2 "the form is unclear" amiga-convert art.png -o art.jpg
refuses 2 "the language is unclear" amiga-convert art.png --symbols art.txt
refuses 2 "end the name in .png, .jpg, .jpeg, .bmp or .tga" amiga-convert art.png --preview art.gif
refuses 2 "--interleaved is for plain planes" amiga-convert art.png --interleaved
