#!/usr/bin/env bash
# The kinds of still picture that are read, their indices, and the refusal of bad ones.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/picture_files.sh
source "$root/tests/support/picture_files.sh"

pamgradient red yellow blue darkgreen 37 10 | pamtopnm >smooth.ppm
pamdepth 1 smooth.ppm | pamdepth 255 >few.ppm
ppmtopgm smooth.ppm | pamditherbw -threshold | pamtopnm >two.pbm

# reads_as PICTURE ENCODER...
reads_as() {
    "${@:2}" <"$1" >file 2>/dev/null
    picture_to_pam <file | pamtopnm | cmp - <(ppmtoppm <"$1")
    head -c -9 file >part
    refuses 1 "part: the " amiga-convert part
}
reads_as few.ppm ppmtobmp -os2
reads_as two.pbm ppmtopcx
reads_as few.ppm ppmtopcx -planes 4
reads_as few.ppm ppmtopcx -8bit
reads_as smooth.ppm ppmtopcx -24bit
reads_as few.ppm pamtotiff -packbits
reads_as smooth.ppm cwebp -quiet -lossless -o - -- -
pamtotiff -quiet -truecolor -lzw smooth.ppm >file
picture_to_pam <file | pamtopnm | cmp - smooth.ppm
# This file is shorter than one of its rows.
ppmmake red 2000 2 | pamtotiff -quiet -truecolor -adobeflate >flat.tif
equal "$(picture_to_pam <flat.tif | pamtopnm | ppmhist -noheader | xargs)" "255 0 0 76 4000"

make_stills
printf 'P3 3 1 255  0 0 255  255 0 0  0 255 0 ' >palette.ppm
printf 'P3 3 1 255  0 255 0  0 0 255  255 0 0 ' | ppmtopcx -quiet -8bit -palette palette.ppm >order.pcx
kept() { picture_to_pam indices <"$1" | hex; }
equal "$(kept order.pcx)" 020001
equal "$(kept runs8.bmp)" 0002020001020301
equal "$(pixels runs4.bmp)" ff0000ff00ff00ffff0000ff
equal "$(kept os2.bmp) $(pixels os2.bmp)" "01020300 ff0000ff00ff00ff0000ffff000000ff"
equal "$(pixels fields.bmp)" ff8844ff0000ff00
equal "$(pixels unused-alpha.bmp)" 332211ff
equal "$(kept leftwards.tga) $(pixels leftwards.tga)" "02040302 ff0000ff0000ffff00ff00ffff0000ff"
equal "$(pixels grey-alpha.tga)" 404040ff404040ffc9c9c980
equal "$(pixels unused-palette.tga)" 332211ff
equal "$(pixels alpha.tga)" 60402080030201ff
equal "$(pixels no-alpha.tga)" 604020ff030201ff
equal "$(pixels premultiplied.tga)" bf804080030201ff
equal "$(pixels alpha.psd)" 112233ffff000080
equal "$(kept indexed.psd) $(pixels indexed.psd)" "020100 306090ff20508000104070ff"

bmp_file 40 4 2 8 1 00000000 '0900 0000 0400 0001' >spills.bmp
refuses 1 "the BMP is damaged" amiga-convert spills.bmp
for name in runs8.bmp leftwards.tga alpha.psd indexed.psd; do
    head -c -3 $name >part
    refuses 1 "is cut off" amiga-convert part
done
psd_file 3 8 3 1 '' "$(psd_resource 1057 0000000100)" '' '0000 ffffff' >layers.psd
refuses 1 "Maximize Compatibility" amiga-convert layers.psd
bmp_file 40 20000 20000 8 1 00000000 0001 >huge.bmp
tga_file 10 20000 20000 24 0 ff000000 >huge.tga
psd_file 3 8 3 20000 '' '' '' 0001 >huge.psd
make_profile grey >grey.icc
tiff_file 1 1 1 20000 00 grey.icc >huge.tif
for name in huge.*; do refuses 1 "over the limit of 16384x16384" amiga-convert "$name"; done

# Only the files that need ImageMagick pay for loading it.
pnmtopng few.ppm >few.png
loads() { LD_DEBUG=files amiga-convert -q "$1" -o out.raw 2>&1 | grep -c 'init: .*libMagickCore' || true; }
under_wine || equal "$(loads few.png) $(loads os2.bmp)" "0 1"
