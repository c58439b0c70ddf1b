#!/usr/bin/env bash
# amiga-convert's default search, judged with netpbm: blurred error, accents, flat areas and budgets.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"

painting 128 72 5 >art.ppm
pnmtopng art.ppm >art.png
pamgauss -quiet 7 7 -sigma 1.3 -maximize -tupletype GRAYSCALE | pamtopnm >eye.pgm

# shown SOURCE.png OPTION... prints the preview.
shown() {
    amiga-convert -q "$@" -o out.iff --preview shown.png --report out.json
    pngtopam shown.png | ppmtoppm | pamdepth -quiet 255
}

blurred() {
    pamdepth -quiet 65535 | pnmgamma -srgbramp -ungamma 2.4 | pnmconvol -quiet -nooffset -normalize eye.pgm |
        pnmgamma -srgbramp 2.4 | pamcut 4 4 120 64
}
blurred <art.ppm >soft.ppm

lightness_psnr() {
    pnmpsnr -machine art.ppm "$1" | awk '{ print $1 }'
}

# From a distance it is nearer than error diffusion, or within two levels of 255 and less grainy.
# The number of threads changes nothing.
for mode in '-c 16' '--mode ehb' '-c 16 --sliced' '--mode ham6' '--mode ham6 --sliced' '-c 128' \
    '-c 32 --chipset aga --sliced' '--mode dual'; do
    read -ra options <<<"$mode"
    shown art.png "${options[@]}" --dither floyd-steinberg >diffused.ppm
    diffused=$(psnr soft.ppm <(blurred <diffused.ppm))
    OMP_NUM_THREADS=1 shown art.png "${options[@]}" >one.ppm
    searched=$(psnr soft.ppm <(blurred <one.ppm))
    echo "$mode: $diffused dB with error diffusion, and $searched dB with the search"
    if awk "BEGIN { exit $searched < 42 }"; then
        at_least "$(lightness_psnr one.ppm)" "$(lightness_psnr diffused.ppm)"
    else
        at_least "$searched" "$diffused"
    fi
    OMP_NUM_THREADS=3 shown art.png "${options[@]}" | cmp - one.ppm
done

# A lamp keeps its hue, and a flat area gets no dots.
ppmmake rgb:0f/08/17 128 24 | pnmpaste <(ppmmake red 3 3) 60 10 >ground.ppm
pamcat -tb <(pamgradient navy purple orange rgb:f0/90/a0 128 100 | pamtopnm) ground.ppm | pnmtopng >dusk.png
shown dusk.png -c 16 | pamcut -top 100 | ppmhist -noheader | awk '{ print $1, $2, $3, $5 }' >ground.txt
equal "$(wc -l <ground.txt) $(sed -n 2p ground.txt)" '2 255 0 0 9'

# What is marked comes out better.
pgmmake 0 128 72 | pnmpaste <(pgmmake 1 32 32) 8 8 | pnmtopng >mask.png
marked_psnr() {
    psnr <(pamcut 8 8 32 32 art.ppm) <(shown art.png -c 16 "$@" | pamcut 8 8 32 32)
}
at_least "$(marked_psnr --importance mask.png)" "$(marked_psnr) + 1"
amiga-convert -q art.png --importance mask.png --resize 64 -o small.iff
pgmmake 0 10 10 | pnmtopng >wrong.png
refuses 1 'is 10x10, but the picture is 128x72' amiga-convert art.png --importance wrong.png -o x.iff
refuses 2 'is for the perceptual dither' amiga-convert art.png --best --dither bayer -o x.iff

# Locked colours stay, reserved ones are not used, and the copper keeps to its limit.
shown art.png -c 8 --lock 3=f0f --reserve 5=0f0 --best | ppmhist -noheader >used.txt
holds out.json '.palette[3] == "\u0024f0f"'
equal "$(awk '$1 == 0 && $2 == 255 && $3 == 0' used.txt)" ''
amiga-convert -q art.png -c 16 --slice-changes 2 -o few.raw --copper-out few.cop
(($(wc -c <few.cop) <= 4 * (16 + 72 * 3 + 1))) || fail 'a line has over two changes'
for size in 1x40 40x1 3x13; do
    color_noise "${size%x*}" "${size#*x}" 7 | pnmtopng -force >thin.png
    for mode in '-c 4' '-c 4 --sliced --lace' '--mode ham6'; do
        read -ra options <<<"$mode"
        amiga-convert -q thin.png "${options[@]}" -o thin.iff
    done
done

# A smaller budget is nearly filled, and looks worse.
shown art.png >/dev/null
plain=$(jq .packed_bytes out.json) before=99
for percent in 75 40; do
    most=$((plain * percent / 100))
    quality=$(psnr soft.ppm <(shown art.png --max-packed $most | blurred))
    holds out.json ".packed_bytes <= $most and .packed_bytes > 0.9 * $most"
    at_least "$before" "$quality"
    before=$quality
done
amiga-convert -q art.png -c 16 -o own.png
amiga-convert -q own.png --max-packed 1m -o kept.iff --report kept.json
holds kept.json '.method == "indices kept"'
amiga-convert -q own.png --max-packed $(($(jq .packed_bytes kept.json) - 100)) -o less.iff --report less.json
holds less.json ".method == \"reduced\" and .packed_bytes < $(jq .packed_bytes kept.json)"
refuses 1 'does not pack to 8 bytes; the least is' amiga-convert art.png -c 4 --max-packed 8 -o x.iff
