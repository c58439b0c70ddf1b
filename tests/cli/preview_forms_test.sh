#!/usr/bin/env bash
# Previews as JPEG, BMP and TGA show what the PNG shows, with netpbm reading them all.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"

# forms OPTION COMMAND...
forms() {
    local name
    for name in p.png p p.BMP p.tga p.jpg p.Jpeg; do "${@:2}" -q "$1" "$name"; done
    rm -f in.raw
    cmp p p.png
    cmp p.jpg p.Jpeg
    pngtopam -mix -background=black p.png | ppmtoppm >expected.ppm
    equal "$(largest_difference expected.ppm <(bmptopnm -quiet p.BMP))" 0
    equal "$(largest_difference <(pngtopam p.png | ppmtoppm) <(tgatoppm -alphaout=alpha.pgm p.tga))" 0
    at_least "$(psnr expected.ppm <(jpegtopnm -quiet p.jpg))" 32
    refuses 2 '.png, .jpg, .jpeg, .bmp or .tga' "${@:2}" "$1" p.gif
}

ppmforge -quiet -clouds -seed 1 -width 128 -height 128 >in.ppm
pnmtopng in.ppm >in.png
pamfunc -multiplier 1.3 in.ppm | pnmtopng >lit.png
pamcut -width 37 -height 21 in.ppm | pnmtopng -force >odd.png
amiga-convert -q in.png --colors 4 -o indexed.png
printf 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n' >in.obj
tunnel=(uv-table tunnel --size 32x16)
polar=(polar-zoom in.png --size 64x32 --colors 16)
zoomer=(zoomer-order in.png --size 64x64 --levels 1 --order greedy)

forms --preview amiga-convert odd.png -o odd.raw
forms --compare amiga-convert odd.png -o odd.raw
forms --preview cycle-reduce odd.png --colors 16 -o odd.raw
forms --preview hex-table pattern
forms --preview hex-table mosaic odd.png
forms --preview hex-table plane --width 64 --height 48
forms --preview hex-table ball in.png --width 64
forms --preview motion-table sine
forms --preview palette-blend indexed.png --under indexed.png
forms --preview palette-gradient 0:113,50:fb5
forms --preview palette-lights in.png --light lit.png --colors 8
forms --preview scene-export in.obj --mesh
forms --preview "${polar[@]}" --at 0.5
forms --preview "${tunnel[@]}"
forms --preview "${zoomer[@]}" --frame 3

# The space beside the narrower of two pictures is transparent, and a TGA keeps that.
forms --preview amiga-convert odd.png in.png --format bobs --mask none -o two.raw
equal "$(pamsumm -min -brief alpha.pgm)" 0
equal "$(largest_difference alpha.pgm <(pngtopam -alpha p.png | pamdepth -quiet 255))" 0

# No frame of an animation is lost without a word.
refuses 2 'only a PNG holds an animation; end the name in .png, or put ##' "${tunnel[@]}" --animate 2 --preview a.jpg
refuses 2 'or ask for a still with --at' "${polar[@]}" --preview a.bmp
refuses 2 'or ask for a still with --frame' "${zoomer[@]}" --preview a.TGA
refuses 2 'end the name in .png' cycle-reduce odd.png --animation a.jpg
for name in 'a##.png' 'a##.bmp'; do "${tunnel[@]}" -q --animate 2 --preview "$name"; done
equal "$(largest_difference <(pngtopam a01.png) <(bmptopnm -quiet a01.bmp))" 0

# A backdrop shows just where the source is transparent, whichever way the output stores that.
pgmnoise -randomseed=1 32 16 | pamfunc -quiet -shiftright 7 | pamfunc -quiet -multiplier 255 |
    pnmpaste <(pgmmake 0 5 16) 16 0 >shape.pgm
pamcut -width 32 -height 16 in.ppm | pnmtopng -force -alpha shape.pgm >holes.png
while read -ra options; do
    amiga-convert -q holes.png "${options[@]}" --preview plain.png 2>/dev/null
    cp "${options[1]}" before
    amiga-convert -q holes.png "${options[@]}" --preview p.png --backdrop clear 2>/dev/null
    cmp before "${options[1]}"
    equal "$(largest_difference shape.pgm <(pngtopam -alpha p.png | pamdepth -quiet 255))" 0
    amiga-convert -q holes.png "${options[@]}" --preview over.bmp --backdrop f0f 2>/dev/null
    equal "$(largest_difference <(bmptopnm -quiet over.bmp) \
        <(pamcomp -alpha shape.pgm <(pngtopam plain.png | ppmtoppm) <(ppmmake rgb:ff/00/ff 32 16)))" 0
done <<'END'
-o out.iff
-o out.iff --mode ham6 --sliced
-o out.iff --back holes.png
-o out.raw --mask interleaved --interleaved
-o out.raw --format mask --invert-mask
-o out.raw --format rgb12
-o out.raw --format tiles --mask-out out.msk
-o out.bob --frame 16x16 --trim --invert-mask
-o out.spr --attached
END
# clear_in_checks SHEET.png LEFT TOP: of the blank columns of the picture there
clear_in_checks() {
    equal "$(pngtopam "$1" | ppmtopgm | pamcut -left $(($2 + 19)) -top $(($3 + 3)) -width 2 -height 2 |
        pamtable | xargs)" "153 102 102 153"
}
amiga-convert -q holes.png -o out.iff --colors 4 --compare p.png --backdrop checker
clear_in_checks p.png 0 14
pamcut -width 32 -height 16 in.ppm | pnminvert | pnmtopng >lit.png
palette-lights -q holes.png --light lit.png --colors 8 --preview p.png --backdrop checker
clear_in_checks p.png 32 0
refuses 2 "is not clear, checker or a colour" amiga-convert holes.png --preview p.png --backdrop grey
refuses 2 "is for --preview" amiga-convert holes.png --backdrop clear
