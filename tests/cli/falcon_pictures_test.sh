#!/usr/bin/env bash
# amiga-convert for the Falcon: its bytes, decoded again by awk; its dither; and what it refuses.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"

falcon() {
    amiga-convert -q --chipset falcon "$@"
}

# shown WIDTH HEIGHT PIXELS [PALETTE] prints a PPM of what the video chip makes of those files.
shown() {
    { [[ -z ${4:-} ]] || cat "$4"; cat "$3"; } | od -An -v -tu1 -w1 | awk -v width="$1" -v height="$2" -v planar="${4:+1}" '
        function wide(level, levels) { return level * 256 / levels + int(level * 256 / levels / levels) }
        function six(at) { return wide(int(byte[at] / 4), 64) }
        { byte[NR - 1] = $1 }
        END {
            print "P3", width, height, 255
            for (y = 0; y < height; y++)
                for (x = 0; x < width; x++)
                    if (planar) {
                        at = 1024 + 16 * (y * int((width + 15) / 16) + int(x / 16))
                        color = 0
                        for (plane = 0; plane < 8; plane++) {
                            word = 256 * byte[at + 2 * plane] + byte[at + 2 * plane + 1]
                            color += int(word / 2 ^ (15 - x % 16)) % 2 * 2 ^ plane
                        }
                        print six(4 * color), six(4 * color + 1), six(4 * color + 3)
                    } else {
                        word = 256 * byte[2 * (y * width + x)] + byte[2 * (y * width + x) + 1]
                        print wide(int(word / 2048), 32), wide(int(word / 32) % 64, 64), wide(word % 32, 32)
                    }
        }'
}

painting 40 30 1 | pnmtopng >art.png
for options in "" "--dither floyd-steinberg" "--draft" "--colors 5 --lock 0=#123456"; do
    # shellcheck disable=SC2086
    falcon art.png $options -o art.raw --palette-out art.pal --preview shown.png --symbols art.i --report art.json
    equal "$(largest_difference <(shown 40 30 art.raw art.pal) <(pngtopnm shown.png | ppmtoppm))" 0
    holds art.json '.chipset == "falcon" and .planes == 8 and .colors == 256 and .row_bytes == 48 and .bytes == 1440 and .bplcon0 == null'
done
data-check -q art.i
falcon art.png --palette art.pal --dither none -o again.raw --palette-out again.pal
cmp art.pal again.pal
falcon art.png --crop 16x16 -o art.raw
refuses 1 "has 256 bytes, and was made with 1440" data-check art.i

echo 'P3 3 1 255  0 0 0  255 130 0  0 1 255' >three.ppm
indexed_png <(echo 'P2 3 1 2  1 2 0') three.ppm >three.png
falcon three.png -o out.raw --palette-out out.pal --report out.json
equal "$(hex out.raw) $(hex -N 12 out.pal)" "80004000000000000000000000000000 00000000ff820000000000ff"
holds out.json '.method == "indices kept" and .rounded_colors == 1'
falcon three.png --format chunky -o out.raw --palette-out out.pal
equal "$(hex out.raw) $(hex -N 12 out.pal)" "010200 0000000000ff8200000000ff"

# An Amiga mode in the input is not kept.
amiga-convert -q art.png --mode ham6 --sliced --lace --draft -o ham.iff
falcon ham.iff -o art.raw --palette-out art.pal --preview shown.png
equal "$(largest_difference <(shown 40 30 art.raw art.pal) <(pngtopnm shown.png | ppmtoppm))" 0
ppmmake red 800 480 | pnmtopng >large.png
falcon large.png --resize screen -o out.raw --report out.json
holds out.json '.width == 400 and .height == 240'

amiga-convert -q art.png --format rgb16 -o art.raw --preview shown.png --report art.json
equal "$(largest_difference <(shown 40 30 art.raw) <(pngtopnm shown.png))" 0
holds art.json '.row_bytes == 80 and .psnr > 38'
for dither in floyd-steinberg bayer8 blue-noise; do
    falcon shown.png --format rgb16 --dither $dither -o again.raw
    cmp art.raw again.raw
done

# Each level of a ramp keeps its mean, which rounding misses by up to 4.
pgmramp -lr 256 1 | pamenlarge 16 | ppmtoppm | pnmtopng -force >ramp.png
for case in "floyd-steinberg 0" "blue-noise 1" "none 4"; do
    falcon ramp.png --format rgb16 --dither "${case% *}" -o out.raw --preview shown.png
    missed=$(largest_difference <(pngtopnm shown.png | pamscale -quiet -linear -reduce 16) <(pgmramp -lr 256 1 | ppmtoppm))
    equal "$missed" "${case#* }"
done

while IFS='|' read -r options cure; do
    # shellcheck disable=SC2086
    refuses 2 "$cure" amiga-convert art.png --chipset falcon -o out.raw $options
done <<'END'
--mode ham8|--format rgb16
--sliced|--format rgb16
--slice-changes 3|--format rgb16
--back art.png|flatten
--top 50|leave it out
--hires|--resize 640x480
--lace|--resize 640x480
--interleaved|word by word
--align 32|word by word
--shift-word|word by word
--mask plain|--format chunky
--mask-out out.mask|--format chunky
--attached|--format chunky
--format bobs|--frame WxH
--format sprites|--frame WxH
--format texels-1x1|--format chunky
--format rgb12|--format rgb16
--copper-out out.cop|--palette-out
--palette-out out.cop|.pal
--palette-out out.pal --palette-format words|leave --palette-format out
--first-color 16|--reserve
END
refuses 2 "give --chipset falcon" amiga-convert art.png --chipset aga --format rgb16 -o out.raw
refuses 2 "--chipset falcon" amiga-convert art.png -o out.raw --palette-out out.pal --palette-format falcon
