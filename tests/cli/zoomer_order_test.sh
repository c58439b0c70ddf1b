#!/usr/bin/env bash
# zoomer-order's previews against netpbm, its files and figures, and what it refuses.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
small=(-q --size 64x64 --order greedy)

same() {
    equal "$(pamarith -difference <(pngtopam "$1" | ppmtoppm | pamdepth -quiet 255) <(ppmtoppm) |
        pamsumm -sum -brief)" 0
}

# noise WIDTH HEIGHT, in four greys
noise() {
    pgmnoise -rand 1 "$1" "$2" | pamdepth 3 | pamdepth 255
}

# box WIDTH HEIGHT LEFT TOP SIDE: a white square on black
box() {
    pgmmake 1 "$5" "$5" | pnmpad -black -left "$3" -top "$4" -right $(($1 - $3 - $5)) -bottom $(($2 - $4 - $5))
}

# An off-centre zoom ends on the picture's own pixels, with the centre where it began.
noise 512 512 | pnmtopng >noise.png
zoomer-order "${small[@]}" noise.png --center 160,336 --duration 3 --start 10 --symbols zoom.i \
    --report zoom.json --preview end.png --frame 150
noise 512 512 | pamcut 140 294 64 64 | same end.png
holds zoom.json '.levels == 3 and .level_frames == 50 and .center_x == 20 and .center_y == 42'
contains "$(<zoom.i)" $'NOISE_END\tequ\t160'
holds noise.streams.json 'map(.needed) == [10, 10, 60, 60, 110, 110] and
    map(.memory)[:2] == ["chip", "other"] and .[4].from == .[0].until and .[0].until > 60'
jq -r '.[].file' noise.streams.json | xargs ls >/dev/null
deflated=$(for file in noise-?.*; do amiga-pack -q -m deflate "$file" -o -; done | wc -c)
holds zoom.json ".packed_bytes / $deflated | . > 0.8 and . < 1.01"

# A budget is nearly filled, and the picture is still there.
ppmforge -quiet -clouds -seed 3 -width 128 -height 128 | pnmtopng >clouds.png
zoomer-order "${small[@]}" clouds.png --report free.json
most=$(jq '.packed_bytes * 0.8 | floor' free.json)
zoomer-order "${small[@]}" clouds.png --max-packed "$most" --report tight.json --preview tight.png --frame 0
holds tight.json ".packed_bytes <= $most and .packed_bytes > 0.9 * $most"
pnmpsnr -target 20 <(pngtopam clouds.png | pamscale 0.5) <(pngtopam tight.png | ppmtoppm) | grep -qx match

# A square grows by the same factor in every frame, across both changes of level too.
box 512 512 232 232 48 | pnmtopng >box.png
mapfile -t frames < <(seq 0 10 150 && echo 49 && echo 51 && echo 99 && echo 101)
zoomer-order "${small[@]}" box.png --duration 3 --preview box-%d.png "${frames[@]/#/--frame=}"
for frame in "${frames[@]}"; do
    area=$(pngtopam "box-$frame.png" | ppmtopgm | pamdepth -quiet 255 | pamsumm -sum -brief)
    jq -ne "($area / 255 | sqrt) - 6 * pow(2; $frame / 50) | fabs < 1.5" >/dev/null ||
        fail "the square has the wrong size in frame $frame"
done

# The whole preview holds every frame, and the files do not depend on it.
zoomer-order "${small[@]}" box.png --duration 3 -o again --name box --preview all.png
equal "$(grep -ao fcTL all.png | wc -l)" 151
for file in .zoom -2.bitmaps -3.script; do cmp "box$file" "again$file"; done

# The foreground hides the picture, which hides the sprite; all fade in from black.
ppmmake rgb:ff/00/00 128 128 | pnmtopng -alpha <(box 128 128 0 0 32 | pnminvert) >red.png
ppmmake rgb:00/ff/00 128 128 | pnmtopng -alpha <(box 128 128 0 0 8) >leaf.png
ppmmake rgb:00/00/ff 20 10 | pnmtopng >moon.png
layers=(red.png --foreground leaf.png --sprite moon.png --sprite-at '2,2' --background 0x888)
zoomer-order "${small[@]}" "${layers[@]}" --preview layers.png --frame 0
ppmmake rgb:ff/00/00 64 64 | pnmpaste <(ppmmake rgb:88/88/88 16 16) 0 0 |
    pnmpaste <(ppmmake rgb:00/00/ff 14 10) 2 2 | pnmpaste <(ppmmake rgb:00/ff/00 4 4) 0 0 | same layers.png
zoomer-order "${small[@]}" red.png --fade-in 15 --preview dim.png --frame 5
equal "$(pngtopam dim.png | pamcut 40 40 1 1 | pamtable | xargs)" "85 0 0"

# With a palette for each, a level enters in the colours of the last and blends to its own.
ppmmake rgb:00/ff/00 128 128 | pnmtopng >green.png
ppmmake rgb:00/00/ff 128 128 | pnmtopng >blue.png
zoomer-order "${small[@]}" green.png --then blue.png --palette each --duration 4 \
    --preview blend-%d.png --frame 100 --frame 116 --frame 148
ppmmake rgb:00/ff/00 64 64 | same blend-100.png
ppmmake rgb:00/aa/55 64 64 | same blend-116.png
ppmmake rgb:00/00/ff 64 64 | same blend-148.png

# The search beats the greedy rule by 5% at both usual widths.
noise 640 128 | pnmtopng >wide.png
for width in 256 320; do
    zoomer-order -q wide.png --size "${width}x64" --report wide.json
    holds wide.json '.error <= 0.95 * .greedy_error'
done
holds zoom.json '.error == .greedy_error'

# A refusal says what would work, and that does.
try=(zoomer-order "${small[@]}" noise.png)
refuses 1 "at least 1024x1024, or --levels 3" "${try[@]}" --levels 4
refuses 1 "at least 640x360, or a smaller --size" zoomer-order green.png
refuses 1 "keep x from 128 to 376 and y from 128 to 376" "${try[@]}" --center 127,200
"${try[@]}" --center 128,376
hurried=(zoomer-order -q wide.png --size 320x64 --order greedy --reserve 60)
refuses 1 "the blitter cannot double the scale in 50 frames" "${hurried[@]}" --duration 1
"${hurried[@]}" --duration "$(grep -oP 'duration \K[0-9.]+' "$scratch/err")"
refuses 1 "a multiple of 16" "${try[@]}" --size 100x64
refuses 1 "is not the shape of" "${try[@]}" --then wide.png
refuses 1 "would never leave the screen" "${try[@]}" --foreground green.png
refuses 1 "would hide the sprite" "${try[@]}" --sprite moon.png
refuses 1 "keep it within 44,54" zoomer-order "${small[@]}" red.png --sprite moon.png --sprite-at 45,0
refuses 1 "the zoom has 0 to 150" "${try[@]}" --duration 3 --preview late.png --frame 151
refuses 1 "zoom.json" zoomer-order zoom.json
refuses 2 "not two whole numbers" "${try[@]}" --center 12
refuses 2 "--frame needs --preview" "${try[@]}" --frame 1
refuses 2 "several files" "${try[@]}" -o -
