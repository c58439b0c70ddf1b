#!/usr/bin/env bash
# What vcs-convert refuses in logos, titles, outlines and texts, and texts as people save them.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

# paint FILE WIDTH HEIGHT AWK_EXPRESSION, of x and y: 0 for black, 1 for white or 2 for red.
paint() {
    awk "BEGIN { print \"P3 $2 $3 255\"; split(\"0 0 0,255 255 255,255 0 0\", colors, \",\")
        for (y = 0; y < $3; y++) for (x = 0; x < $2; x++) print colors[1 + ($4)] }" | pnmtopng >"$1"
}

paint two.png 64 20 'y == 7 && x == 50 ? 2 : 1'
refuses 1 'line 7 has one colour too many, at column 50; give each line one' vcs-convert logo two.png
refuses 1 'line 7 has one colour too many' vcs-convert outline two.png
paint large.png 161 4 1
refuses 1 'there is room for 160x160; make it smaller' vcs-convert logo large.png
paint narrow.png 39 4 1
refuses 1 'widen it to at least 40' vcs-convert logo narrow.png
refuses 2 '--opening is not for the kind "title"' vcs-convert title two.png --opening 3
refuses 2 'add --preview' vcs-convert logo two.png --opening 3

# A stripe that fills the band, and then one pixel more.
band='(x >= 93 - 3 * int(y / 2) && x < 141 - 3 * int(y / 2))'
paint band.png 141 64 "$band"
vcs-convert -q title band.png --report band.json
holds band.json '.width == 141 and .hold == 1 and .steps == 31'
paint stray.png 141 64 "$band || y == 21 && x == 111"
refuses 1 'line 21 has a pixel at column 111, where the band covers only columns 63 to 110' \
    vcs-convert title stray.png
paint inks.png 141 64 "$band * (y == 9 ? 2 : 1)"
refuses 1 'line 9 has one colour too many' vcs-convert title inks.png
paint skies.png 141 64 "y < 31 ? 0 : 2"
refuses 1 'line 31 has another background' vcs-convert title skies.png

# Black is the sky, even where there is more ink.
paint full.png 48 8 'x > 3'
vcs-convert -q title full.png --preview full.bmp
equal "$(bmptopnm -quiet full.bmp | pamcut -width 100 | pamsumm -max -brief)" 0

paint comb.png 64 40 'y == 30 ? x % 3 == 0 : x < 40'
refuses 1 'line 30 has more edges' vcs-convert outline comb.png
paint leap.png 64 40 'y < 30 ? x > 0 && x < 10 : x > 50 && x < 62'
refuses 1 'line 30 has an edge or a detail too far' vcs-convert outline leap.png
paint eye.png 64 60 'x > 0 && x < 42 && !(y == 30 && x == 21)'
refuses 1 'line 30 cannot be made with the scroller at line 20' \
    vcs-convert outline eye.png --scroller-line 20
refuses 1 'choose one from 0 to 46' vcs-convert outline eye.png --scroller-line 47
paint tall.png 8 180 1
refuses 1 'choose one from 37 to 128' vcs-convert outline tall.png --scroller-line 36
vcs-convert -q outline eye.png --report eye.json
holds eye.json '.scroller_line == 33'
paint sprite.png 8 4 'x < 4 ? 1 : 2'
refuses 1 'sprite.png: line 0 has one colour too many' vcs-convert outline eye.png --sprites sprite.png

# A sprite of the user's takes the hearts' place: frame 84 begins with the first, 2 lines down.
paint sprite.png 8 4 'x >= y'
vcs-convert -q outline eye.png --sprites sprite.png --tv ntsc --frame 84 --preview eye.bmp --report eye.json
cmp <(bmptopnm -quiet eye.bmp | pamcut 216 "$(jq '.top + 2' eye.json)" 16 4 | ppmtopgm | pamfunc -multiplier 2) \
    <(pngtopam sprite.png | pamdepth -quiet 255 | pamenlarge -xscale 2 -yscale 1 | ppmtopgm)

# letters TEXT prints the tables that vcs-convert makes of it.
letters() {
    printf %b "$1" | vcs-convert -q text - -o - --name words
}
clean=$(letters "IT'S \"OK\" - GO...\nNOW ♥")
for saved in "\xef\xbb\xbfIT'S \"OK\" - GO...\r\nNOW ♥\r\n" "\nit's \"ok\" - go...  \r \rnow\t♥ \n\n" \
    'It\xe2\x80\x99s \xe2\x80\x9cOK\xe2\x80\x9d\xc2\xa0– go…\nnow ❤\xef\xb8\x8f'; do
    equal "$(letters "$saved")" "$clean"
done
equal "$(letters 'Grüße, Łodz\xcc\x81' 2>warning.txt)" "$(letters 'GRUSSE, LODZ')"
contains "$(<warning.txt)" 'no accents, so they are left out, first in line 1'

echo Hi >hi.txt
vcs-convert -q text hi.txt --tv ntsc --frame 9 --preview hi.bmp
equal "$(bmptopnm -quiet hi.bmp | pamcut 302 89 18 14 | pamscale -quiet -nomix -xsize 9 -ysize 7 | ppmtopgm |
    pamditherbw -threshold | pnminvert | pnmtoplainpnm | tail -n +3 | xargs)" \
    '010010111 010010010 010010010 011110010 010010010 010010010 010010111'

printf 'one\r\ntwo\r\nпривет\r\n' >russian.txt
refuses 1 'line 3 has "п", which the font lacks; use Latin letters, digits and these: .,:;' vcs-convert text russian.txt
printf 'one\ncaf\xe9\n' >latin.txt
refuses 1 'line 2 is not UTF-8 text; save the file as UTF-8' vcs-convert text latin.txt
printf '\xff\xfeH\0i\0' >wide.txt
refuses 1 'line 1 is not UTF-8' vcs-convert text wide.txt
printf ' \r\n' >blank.txt
refuses 1 'has no text' vcs-convert text blank.txt
printf 'a\n%03000d' 0 >long.txt
refuses 1 'line 2 goes past 3000 letters' vcs-convert text long.txt

# Black letters on nothing, as a paint program begins them.
pbmtext -nomargins 'Low Orbit' | pnmtopng -transparent white >unlit.png
contains "$(vcs-convert -q logo unlit.png 2>&1)" 'is all black on the console'
