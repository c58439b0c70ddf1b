#!/usr/bin/env bash
# palette-blend, palette-gradient and palette-lights, against netpbm and worked examples.
# shellcheck disable=SC2016 # a dollar sign begins a colour
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"

words() {
    od -An -v -tx2 --endian=big "$1" | xargs
}

# row FILE.png R G B...: a picture of one row, with a palette from dark to light.
row() {
    local file=$1
    shift
    echo "P3 $(($# / 3)) 1 255 $*" | pnmtopng -force >"$scratch/row.png"
    amiga-convert -q "$scratch/row.png" -o "$file"
}

# samples FILE.png [PAMCUT ARGUMENTS]
samples() {
    pngtopam "$1" | ppmtoppm >"$scratch/whole.ppm"
    shift
    pamcut "$@" "$scratch/whole.ppm" | pamtable | tr '|' ' ' | xargs
}

# Blending: planes 0, 2 and 4 over 1 and 3.
row top.png 0 0 0 51 0 0 68 34 0 0 85 102 136 136 136 255 153 0 221 221 51 255 255 255
row under.png 17 17 34 34 51 153 204 102 68 170 238 187
palette-blend -q top.png --planes 0,2,4 --under under.png --mode add --symbols river.i --name river
equal "$(words top-blend.pal | cut -d' ' -f1-12)" "0112 0300 0239 0539 0420 0056 0659 028f 0c64 0f64 0aeb 0deb"
equal "$(wc -c <top-blend.pal)" 64
contains "$(<river.i)" $'RIVER_UNDER_MASK\tequ\t10'
palette-blend -q top.png -u under.png -o dealt.pal --report dealt.json
holds dealt.json '.under_mask == 3 and .top_mask == 28 and .palette[30] == "$eba"'
amiga-convert -q under.png -o under.bpl --palette-out under.pal
palette-blend -q top.png -u under.pal -o again.pal --preview pairs.png
cmp again.pal dealt.pal
equal "$(samples pairs.png 0 16 1 1)" "34 51 153"
head -c 60 under.png >cut.png
refuses 1 "cut.png" palette-blend top.png -u cut.png

# blended MODE [OPTION]...: the preview, in which the lower picture repeats.
blended() {
    palette-blend -q top.png -u under.png --solid both --chipset aga --mode "$@" --preview mix.png
    samples mix.png
}
pngtopam top.png | ppmtoppm >top.ppm
pngtopam under.png | pnmtile 8 1 | ppmtoppm >under.ppm
pnminvert top.ppm >top-inverse.ppm
pnminvert under.ppm >under-inverse.ppm
pamarith -add top.ppm under.ppm | pnmtopng >add.png
pamarith -multiply top.ppm under.ppm | pnmtopng >multiply.png
pamarith -multiply top-inverse.ppm under-inverse.ppm | pnminvert | pnmtopng >screen.png
for mode in add multiply screen; do
    equal "$(blended $mode)" "$(samples $mode.png)"
done
equal "$(blended normal --opacity 1)" "$(samples top.png)"
equal "$(blended overlay --opacity 0)" "$(samples under.png) $(samples under.png)"
# 255,153,0 over 34,51,153, by the W3C's formulas.
equal "$(blended overlay | cut -d' ' -f16-18)" "68 61 51"
equal "$(blended soft-light | cut -d' ' -f16-18)" "91 64 92"

# Cover mixes as light does: half of white on black is 188, whichever two planes are set.
echo 000 >black.hex
palette-blend -q black.hex --cover fff --chipset aga --report cover.json --preview cover.png
holds cover.json '.planes == 4 and [.palette[0, 4, 3, 10, 13, 15]] ==
    ["$000000", "$898989", "$bcbcbc", "$bcbcbc", "$e1e1e1", "$ffffff"]'
palette-blend -q under.png -u under.png --cover f00 --chipset aga -o cover.pal --report cover.json
holds cover.json '.planes == 8 and .palette[1] == "$223399" and .palette[241] == "$ff0000"'
refuses 1 "no four planes" palette-blend top.png -u under.png --cover fff --chipset aga
refuses 1 "OCS has 32" palette-blend top.png --cover fff
refuses 2 "takes a colour" palette-blend black.hex --cover white
refuses 2 "only between two layers" palette-blend black.hex --cover fff --planes 1

refuses 1 "has 8 colours, but its planes give 4" palette-blend top.png -u under.png --planes 0,1
refuses 1 "OCS has 32" palette-blend top.png -u top.png
refuses 2 "share a plane" palette-blend top.png -u under.png --planes 0,1,2 --under-planes 2,3
refuses 2 "rising list" palette-blend top.png -u under.png --planes 0,12
refuses 2 "--under" palette-blend top.png

# Gradients.
gradient() {
    palette-gradient -q "$@" -o sky.raw
    words sky.raw
}
equal "$(gradient '1:$000, 4:#0F3c00,6:0x0fff' --space rgb --chipset aga -n 6)" \
    "0000 0000 0000 0000 0005 1400 000a 2800 000f 3c00 0087 9e80"
# Half way from black to white is half the light, or in OKLab an eighth of it.
equal "$(gradient 0:000,2:fff --space linear --chipset aga | cut -d' ' -f3-4)" "00bc bcbc"
equal "$(gradient 0:000,2:fff --chipset aga | cut -d' ' -f3-4)" "0063 6363"
equal "$(gradient 0:f00,2:00f --chipset aga | cut -d' ' -f3-4)" "008c 53a2"
equal "$(gradient 0:f00,2:00f --chipset aga --space oklch | cut -d' ' -f3-4)" "00ba 00c2"
for space in oklab oklch rgb linear; do
    equal "$(gradient 0:113,1:f94,2:0f0,3:888 -n 6 --strength 1 --space $space)" "0113 0f94 00f0 0888 0888 0888"
done
equal "$(gradient 0:000,9:001 --space rgb --dither none | xargs -n1 | cut -c4 | xargs)" "0 0 0 0 0 1 1 1 1 1"
equal "$(gradient 0:000,9:001 --space rgb --dither alternate --strength 1 | xargs -n1 | cut -c4 | xargs)" "0 0 0 1 0 1 0 1 1 1"
# With the full dither, every four lines average to within a fifth of a step of the ideal.
gradient 0:000,300:009 --space rgb --strength 1 -n 300 | xargs -n4 |
    awk '{ if ((($1 + $2 + $3 + $4) / 4 - (NR * 4 - 2.5) * 9 / 300) ^ 2 > 0.04) exit 1 }'
equal "$(gradient 0:111,1:111,2:222,3:333 --copper 254 --color 2 --preview sky.png)" \
    "fe07 fffe 0184 0111 ffdf fffe 0007 fffe 0184 0222 0107 fffe 0184 0333"
equal "$(samples sky.png -width 1)" "17 17 17 17 17 17 34 34 34 51 51 51"

# On AGA a 12-bit colour needs no low bits, and only another bank needs selecting.
equal "$(gradient 0:112233,1:123456 --chipset aga --copper 255)" \
    "ff07 fffe 0180 0123 ffdf fffe 0007 fffe 0180 0135 0106 0e00 0180 0246 0106 0c00"
equal "$(gradient 0:123456 --chipset aga --copper 50 --color 66 --bplcon3 '$c20')" \
    "3207 fffe 0106 4c20 0184 0135 0106 4e20 0184 0246 0106 0c20"
refuses 2 "give --chipset aga" palette-gradient 0:000 --copper 50 --color 32
refuses 2 "for AGA's copper" palette-gradient 0:000 --copper 50 --bplcon3 0
refuses 2 "leave them clear" palette-gradient 0:000 --copper 50 --chipset aga --bplcon3 0x2000

# A painted strip, either way round and of any shape.
row strip.png 17 17 51 255 153 68 0 255 0
equal "$(gradient strip.png)" "0113 0f94 00f0"
pngtopam strip.png | pamflip -transpose | pamenlarge -xscale 40 | pamtotga -quiet -rgb >wide.tga
equal "$(gradient - <wide.tga)" "0113 0f94 00f0"
equal "$(gradient strip.png -n 21 --chipset aga)" "$(gradient 0:113,10:f94,20:0f0 --chipset aga)"
row old.png 240 128 0 16 32 224
equal "$(gradient old.png)" "0f80 012e"
row halves.png 0 0 0 255 255 255 255 0 0 255 0 0
equal "$(gradient halves.png -n 2 --chipset aga)" "00bc bcbc 00ff 0000"
row gap.png 0 0 0 255 0 255 255 255 255
pngtopam gap.png | pnmtopng -transparent =rgb:ff/00/ff >clear.png
equal "$(gradient clear.png --chipset aga)" "$(gradient 0:000,2:fff --chipset aga)"
ppmmake black 4 4 | pnmtopng -transparent black >clear.png
refuses 1 "every pixel is transparent" palette-gradient clear.png
head -c 40 strip.png >cut.png
refuses 1 "cut.png: " palette-gradient cut.png

refuses 2 '"5:ff" is not a stop' palette-gradient 0:000,5:ff
refuses 2 "in order" palette-gradient 5:000,5:fff
refuses 2 "past line 16383" palette-gradient 99999999999999999999:000
refuses 2 "3 lines below the frame" palette-gradient 0:000,15:fff --copper 300

mkdir day
cp top.png under.png day
echo '{"pictures": ["top.png", "under.png"], "points": [[3, 0], [1, 0]]}' >day/keys.json
palette-gradient -q day/keys.json --depfile keys.d --preview keys.png
equal "$(words day/keys.raw)" "0056 0300 0aeb 0239"
contains "$(<keys.d)" day/under.png
equal "$(samples keys.png 16 16 1 1)" "34 51 153"
echo '{"pictures": ["top.png"], "points": [[0, 0]], "radius": 1}' >day/keys.json
equal "$(gradient day/keys.json --chipset aga)" "001a 0000"
echo '{"pictures": ["under.png"], "points": [[4, 0]]}' >day/keys.json
refuses 1 "line 1: day/under.png: the point [4, 0] lies outside" palette-gradient day/keys.json
echo '{"pictures": ["gone.png"], "points": [[0, 0]]}' >day/keys.json
refuses 1 "gone.png" palette-gradient day/keys.json

# Lights. Pixel art that fits comes out exact: off, each light, and both.
row dark.png 0 0 0 34 34 34 34 34 34 34 34 34 0 0 68 0 0 68
row lamp.png 0 0 0 34 34 34 255 221 0 170 136 0 0 0 68 0 0 68
row sign.png 0 0 0 34 34 34 34 34 34 34 34 34 255 0 255 0 0 68
palette-lights -q dark.png -l lamp.png -l sign.png -o street.png --preview sheet.png --symbols street.h
equal "$(samples sheet.png 0 0 6 1)" "$(samples dark.png)"
equal "$(samples sheet.png 6 0 6 1)" "$(samples lamp.png)"
equal "$(samples sheet.png 0 1 6 1)" "$(samples sign.png)"
equal "$(samples sheet.png 8 1 3 1)" "255 221 0 170 136 0 255 0 255"
equal "$(words street-off.pal)" "0000 0004 0222 0222 0222 0004 0000 0000"
equal "$(words street-on.pal)" "0000 0004 0222 0a80 0fd0 0f0f 0000 0000"
contains "$(<street.h)" $'STREET_LIGHT1_FIRST 3\n#define STREET_LIGHT1_COUNT 2'
# The repeated colours survive the conversion to planes.
amiga-convert -q street.png -o street.bpl --palette-out again.pal
cmp again.pal street-off.pal
equal "$(words street.bpl)" "1c00 5000 2800"

# A painted scene with two glows that do not meet: each range changes only its own half.
painting 320 256 3 >day.ppm
pamfunc -multiplier 0.3 day.ppm >night.ppm
pnmtopng night.ppm >night.png
for side in 0 160; do
    pamcut $((side + 20)) 40 120 120 day.ppm | pnmpaste - $((side + 20)) 40 night.ppm | pnmtopng >glow$side.png
done
palette-lights -q night.png -l glow0.png -l glow160.png --preview sheet.png --report night.json
holds night.json '(.psnr | min) > 27 and .shared_pixels == 0 and .light2_first + .light2_count == 32'
equal "$(samples sheet.png 480 0 160 256 | cksum)" "$(samples sheet.png 160 0 160 256 | cksum)"
equal "$(samples sheet.png 0 256 160 256 | cksum)" "$(samples sheet.png 0 0 160 256 | cksum)"


# Half-brite is closer than five planes are, and a limit on the ranges leaves the rest steady.
palette-lights -q night.png -l glow0.png -l glow160.png --dither none --report five.json
palette-lights -q night.png -l glow0.png -l glow160.png --dither none --ehb --report six.json
contains "$(amiga-convert night-lights.png --mode ehb -o six.bpl --palette-out six.pal 2>&1)" "indices kept"
cmp six.pal night-lights-off.pal
holds six.json "(.psnr | add) > $(jq '.psnr | add + 0.5' five.json) and .entries == 32"
palette-lights -q night.png -l glow0.png -l glow160.png --range 5 --dither bayer --report night.json
holds night.json '.light1_first == 22 and .light1_count == 5 and .light2_count == 5'

# With a split, four registers show three colours of each of two lights, and the gap follows neither.
stripes() {
    echo "P3 8 1 255 $2" | pamenlarge -xscale 32 -yscale 1 | pnmtopng >"$1"
}
stripes wall.png "0 0 0  0 0 17  0 0 34  0 0 0  0 0 0  17 0 0  34 0 0  51 0 0"
stripes left.png "255 0 0  255 136 0  255 255 0  255 255 255  0 0 0  17 0 0  34 0 0  51 0 0"
stripes right.png "0 0 0  0 0 17  0 0 34  0 0 0  0 0 0  0 0 255  0 136 255  0 255 255"
palette-lights -q wall.png -l left.png -l right.png -c 4 --split 96 --gap 64 -o split.png \
    --report split.json --preview sheet.png
holds split.json '.cut_pixels == 32 and .entries == 7 and .light2_first == 4 and .split == 96'
equal "$(words split-on.pal)" "0000 0f00 0f80 0ff0 000f 008f 00ff"
equal "$(pngtopam split.png | pamscale -nomix -width 8 -height 1 | pamtable | tr -d ' ')" \
    "000|0017|0034|000|000|000|0017|0034"
equal "$(samples sheet.png 0 1 256 1)" "$(samples right.png)"

refuses 2 "a light on each side" palette-lights wall.png -l left.png --split 96
refuses 2 "give --split too" palette-lights wall.png -l left.png --gap 64
refuses 2 "are for OCS" palette-lights wall.png -l left.png --ehb --chipset aga
refuses 1 "no room for the last light" palette-lights wall.png -l left.png -l right.png --split 200
refuses 1 "changes no pixel" palette-lights dark.png -l lamp.png -l dark.png
refuses 1 "give all one size" palette-lights dark.png -l top.png
refuses 1 "at least 3 colours" palette-lights dark.png -l lamp.png -l sign.png -c 2
refuses 2 "--chipset aga" palette-lights dark.png -l lamp.png -c 64
refuses 2 "no light" palette-lights dark.png

ppmmake black 16 16 | pnmtopng -transparent black >clear.png
ppmmake white 16 16 | pnmtopng >bright.png
refuses 1 'every pixel is transparent' palette-lights clear.png -l bright.png
