#!/usr/bin/env bash
# amiga-convert's input formats, modes, palette rules, edits, --compare and --watch.
# shellcheck disable=SC2016 # dollar signs belong to the colours
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"

pamgradient red yellow blue darkgreen 37 10 | pamtopnm >smooth.ppm
pnmtopng -force smooth.ppm >smooth.png
pamdepth 3 smooth.ppm | pamdepth 255 >few.ppm

# reads_as PICTURE.ppm ENCODER...
reads_as() {
    "${@:2}" -quiet "$1" >file
    picture_to_pam <file | pamtopnm | cmp - "$1"
    head -c $(($(wc -c <file) * 2 / 3)) file >part
    refuses 1 "part: " amiga-convert part
}
reads_as few.ppm pamtogif
reads_as few.ppm pamtogif -interlace
reads_as few.ppm ppmtobmp
reads_as smooth.ppm ppmtobmp -bpp 24
reads_as few.ppm pamtotga -cmap
reads_as smooth.ppm pamtotga -rgb
reads_as smooth.ppm pamtotga -rgb -norle
reads_as smooth.ppm ppmtoilbm -24force
reads_as few.ppm ppmtoilbm -nocompress

# Netpbm reads each mode's ILBM as the preview shows it, and the threads change nothing.
while read -r camg options; do
    read -ra options <<<"$options"
    OMP_NUM_THREADS=1 amiga-convert -q smooth.png -o one.iff "${options[@]}" --preview shown.png
    OMP_NUM_THREADS=3 amiga-convert -q smooth.png -o mode.iff "${options[@]}"
    cmp one.iff mode.iff
    equal "$(chunk mode.iff CAMG 8)" "000000040000$camg"
    amiga-convert -q mode.iff -o again.iff --preview again.png
    cmp mode.iff again.iff
    cmp shown.png again.png
    # Netpbm leaves the half-bright colours of slices as they were on the first row.
    [[ ${options[*]} == *dual* || ${options[*]} == *ehb\ --sliced ]] ||
        cmp <(ilbmtoppm -quiet mode.iff | as_12_bits) <(pngtopnm shown.png | as_12_bits)
done <<'END'
0080 --mode ehb --dither blue-noise
0800 --mode ham6
0800 --mode ham6 --sliced --dither bayer
0800 --mode ham8 --dither none
0400 --mode dual
0000 --colors 8 --sliced
0080 --mode ehb --sliced
0000 --colors 8 --chipset aga --sliced
0000 --colors 128 --sliced
0800 --mode ham8 --sliced
8004 --hires --lace --slice-changes 3
0000 --colors 128 --dither jarvis
END
contains "$(amiga-convert -q smooth.png -o out.raw --sliced 2>&1)" "write them with --copper-out"

report() {
    amiga-convert -q "${@:2}" -o out.iff --report out.json
    holds out.json "$1"
}
report '.palette[0] == "$0ff" and .palette[5] == "$123"' smooth.png --colors 8 --lock 0=#0ff --lock '5=$123'
[[ $(indices smooth.png --colors 8 --reserve 0 --reserve 4-6=f00) =~ ^(0[1237])+$ ]] || fail "a reserved colour is used"
amiga-convert -q smooth.png -o out.iff --colors 4 --reserve 1-2 --copper-out out.cop
[[ $(hex out.cop) == 0180????0186???? ]] || fail "the copper sets reserved registers"

# A palette in any form gives the same picture.
printf 'GIMP Palette\r\nName: x\r\n#\r\n255 0 0 red\r\n  0 0 255\r\n255 255 0\r\n' >given.gpl
printf 'JASC-PAL\r\n0100\r\n3\r\n255 0 0\r\n0 0 255\r\n255 255 0\r\n' >given.pal
printf '#FF0000\n#0000ff\n#ffff00\n' >given.hex
{ unhex ff00000000ffffff00 && head -c 759 /dev/zero && unhex 0003ffff; } >given.act
echo 'P3 3 1 255  255 0 0  0 0 255  255 255 0' | pnmtopng -force >given.png
for palette in given.{gpl,pal,hex,act,png}; do
    report '.palette == ["$f00", "$00f", "$ff0"]' smooth.png --palette "$palette" --palette-out "copy.${palette#*.}"
    report '.palette[:3] == ["$f00", "$00f", "$ff0"]' smooth.png --palette "copy.${palette#*.}"
done
for list in '#f00;#00f;#ff0' '"f00";"00f";"ff0"' '"f00","00f","ff0" // bad' $'f00 ;bad\n;fed\n dc.w $00f,$ff0;ace'; do
    echo "$list" >list.txt
    report '.palette == ["$f00", "$00f", "$ff0"]' smooth.png --palette list.txt
done
for list in 'f00/00f' '#ff8800ff'; do
    echo "$list" >list.txt
    refuses 1 "is not a colour" amiga-convert smooth.png --palette list.txt
done
mv out.iff given.iff
report '.palette[:3] == ["$f00", "$00f", "$ff0"]' smooth.png --palette given.iff
report '.palette[1] == "$00f" and (.palette | length) == 8' smooth.png --palette given.gpl --extend-palette --colors 8
report '.palette == ["$ff0", "$f00", "$00f"] and .psnr == null' given.png --sort light

report '.width == 20 and .height == 10' smooth.png --crop 10x5+27+5 --resize 20
report '.width == 74 and .height == 10' smooth.png --hires --resize x10
report '.width == 16 and .height == 4' smooth.png --resize 16x16 --fit inside
ppmmake rgb:88/44/00 2 2 | pnmtopng >brown.png
report '.palette == ["$b73"]' brown.png --brightness 0.2
report '.palette == ["$888"]' brown.png --contrast 0
report '.palette == ["$b80"]' brown.png --gamma 2
report '.palette == ["$555"]' brown.png --saturation 0
equal "$(indices given.png --transparent '#00f')" 010002
equal "$(indices given.png --transparent corner)" 000102
equal "$(indices smooth.png --strength 0)" "$(indices smooth.png --dither none)"
[[ $(indices smooth.png --strength 30) != "$(indices smooth.png)" ]] || fail "the strength does nothing"

# The sheet's sixth picture is what that dither gives by itself.
amiga-convert -q smooth.png -o out.iff --colors 4 --dither blue-noise --preview out.png --compare all.png
pngtopnm all.png | pamcut -left 392 -top 42 -width 37 -height 10 | cmp - <(pngtopnm out.png)

# A ramp between two colours is flat at its ends, and in the middle has just the pattern.
pgmramp -lr 256 2 | pnmtopng -force >ramp.png
echo 666666 777777 >greys.hex
while read -r dither pattern; do
    for colors in '--palette greys.hex' '--format rgb12'; do
        # shellcheck disable=SC2086 # an option and its value
        amiga-convert -q ramp.png -o out.raw $colors --dither "$dither" --preview out.png
        equal "$(for left in 102 110 118; do
            pngtopnm out.png | ppmtopgm | pamcut -left "$left" -width 2 | pamtable
        done | xargs)" "102 102 102 102 $pattern 119 119 119 119"
    done
done <<'END'
checker 102 119 119 102
lines 102 102 119 119
columns 102 119 102 119
END

# --watch follows each save, and outlasts a broken one.
await() {
    for _ in {1..600}; do
        ! "$@" 2>/dev/null || return 0
        sleep 0.1
    done
    fail "--watch never got to: $*"
}
previews() {
    pngtopnm live-preview.png | cmp -s - <(pngtopnm "$1")
}
cp brown.png live.png
amiga-convert live.png --watch 2>watch.txt &
watcher=$!
trap 'kill "$watcher"; rm -rf "$scratch"' EXIT
await previews brown.png
head -c 40 given.png >live.png
await grep -q "cut off" watch.txt
cp given.png saved.png
mv saved.png live.png
await previews given.png

refuses 2 "give --chipset aga" amiga-convert smooth.png --colors 64
refuses 2 "ham6 in hires needs the AGA chip set" amiga-convert smooth.png --mode ham6 --hires
refuses 2 "cannot be sliced" amiga-convert smooth.png --mode dual --sliced
refuses 2 "time to change 6" amiga-convert smooth.png --mode ham8 --slice-changes 7
refuses 2 "is not an area" amiga-convert smooth.png --crop 5x5+1
refuses 2 "is not a size" amiga-convert smooth.png --resize 0x20
refuses 2 "is not a size" amiga-convert smooth.png --resize 16385
refuses 2 "such as 0=#000" amiga-convert smooth.png --lock 3
refuses 2 "put %s in the name" amiga-convert smooth.png brown.png -o both.iff
refuses 1 "has no part 5x5+35+0" amiga-convert smooth.png --crop 5x5+35+0
refuses 1 "the last is 3" amiga-convert smooth.png --colors 4 --lock 4=fff
refuses 1 "no colour is left" amiga-convert smooth.png --colors 4 --reserve 0-3
refuses 1 "no time for slices" amiga-convert smooth.png --sliced --resize 336x4
refuses 1 "make them one size" amiga-convert smooth.png --back brown.png --transparent corner
refuses 1 "is an input" amiga-convert smooth.png --palette given.gpl --palette-out given.gpl
