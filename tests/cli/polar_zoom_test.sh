#!/usr/bin/env bash
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

small=(--quiet --size 96x64)
psnr() {
    pnmpsnr -machine <(pngtopam "$1" | ppmtopgm) <(ppmtopgm "$2")
}
above() {
    awk "BEGIN { exit !($1 > $2) }" || fail "$1 is not above $2"
}

for channel in 1 2 3; do
    pgmnoise -randomseed $channel 48 36 | pamscale -quiet -filter=cubic 20 >$channel.pgm
done
rgb3toppm {1,2,3}.pgm >land.ppm
pamtopng land.ppm >land.png

# Frames off the middle, against netpbm's own crop and area filter.
for radius in log linear; do
    polar-zoom "${small[@]}" land.png -o zoom.raw --center 384,400 --radius $radius \
        --preview 'at%d.png' --at 0 --at 2 --at 1,180 --report zoom.json --symbols zoom.i
    pamcut -left 0 -top 144 -width 768 -height 512 land.ppm | pamscale -width 96 >wide.ppm
    pamcut -left 288 -top 336 -width 192 -height 128 land.ppm | pamscale -width 96 >near.ppm
    pamcut -left 192 -top 272 -width 384 -height 256 land.ppm | pamscale -width 96 |
        pamflip -rotate180 >turned.ppm
    above "$(psnr at1.png wide.ppm)" 26
    above "$(psnr at2.png near.ppm)" 33
    above "$(psnr at3.png turned.ppm)" 30
    polar-zoom "${small[@]}" land.png -o zoom.raw --center 384,400 --radius $radius \
        --preview coarse.png --at 2 --coarse
    above "$(psnr coarse.png <(pamscale -reduce 2 -quiet near.ppm | pamenlarge 2))" 30
    holds zoom.json ".view == 768 and .end == 3 * 65536 and .bytes == $(wc -c <zoom.raw)"
    holds zoom.json '.table_error <= 0.2 and (.octaves | length == 4 and all(.psnr > 24))'
done
contains "$(<zoom.i)" ZOOM_WORK_BYTES

OMP_NUM_THREADS=1 polar-zoom "${small[@]}" land.png -o one.raw
OMP_NUM_THREADS=3 polar-zoom "${small[@]}" land.png --preview film.png --frames 5 --turn 90
cmp one.raw land.raw
grep -q acTL film.png

# A chain, whose inner picture is off centre and has another shape.
pamcut -left 360 -top 270 -width 320 -height 200 land.ppm | pamtopng >inner.png
pamscale -reduce 2 -quiet land.ppm | pamtopng >outer.png
polar-zoom "${small[@]}" outer.png inner.png --scale 3 --center 240,180 --center 120,90 \
    -o chain.s --preview chain.png --at 1 --report chain.json
polar-zoom "${small[@]}" land.png -o one.raw --preview one.png --at 1
above "$(psnr chain.png <(pngtopam one.png))" 33
holds chain.json '.seams | length == 1 and .[0].psnr > .[0].psnr_around - 1'
contains "$(polar-zoom "${small[@]}" outer.png inner.png --scale 20 -o soft.raw 2>&1)" \
    'outer.png: is enlarged'

# However deep the zoom goes, it shows the colour at the point.
ppmmake rgb:c8/64/32 64 48 | pamtopng >flat.png
polar-zoom -q flat.png --size 32x32 --depth 64 --preview deep.png --at 64
equal "$(pngtopam deep.png | ppmhist -noheader | awk '{ print $1, $2, $3 }')" '200 100 50'

# A hole in a nested picture shows the one outside it, whatever colour is hidden there.
pamstack -quiet -tupletype RGB_ALPHA <(ppmmake red 300 200) <(pgmmake 0 300 200) | pamtopng >clear.png
polar-zoom "${small[@]}" land.png clear.png --scale 3.2 -o clear.raw
cmp clear.raw one.raw

# A loop's coarse picture reads larger texels, so that it does not sparkle. The fine ones give 19 dB.
pgmnoise -randomseed 4 384 384 | pamtopng >noise.png
noise=("${small[@]}" noise.png --loop --scale 4 -o noise.raw --at 1.5)
polar-zoom "${noise[@]}" --preview fine.png
polar-zoom "${noise[@]}" --preview coarse.png --coarse
above "$(psnr coarse.png <(pngtopam fine.png | pamscale -reduce 2 -quiet | pamenlarge 2))" 23

# The speedcode shows what the AGA routine would, but for its coarser texels.
loop=("${small[@]}" land.png --loop --scale 5 --angles 256)
polar-zoom "${loop[@]}" --texture-out loop.png --pass-out pass.png --preview aga.png --at 0,90
uv-table -q render --pass pass.png -t loop.png --mode ham-2x2 -o table.raw
equal "$(pngtopam loop.png | pamfile -allimages -size)" '256 64'
uv-table -q render --pass pass.png -t loop.png --mode 1x1 -o table.raw --scroll 64,0 --preview ocs.png
above "$(psnr ocs.png <(pngtopam aga.png))" 22

head -c 3000 land.png >cut.png
refuses 1 'cut off' polar-zoom cut.png
refuses 1 'is 960x720, and the centre 960,10' polar-zoom land.png --center 960,10
refuses 1 'the zoom ends at 3.321 octaves' polar-zoom "${small[@]}" land.png --preview p.png --at 4
refuses 1 'but the most is 4096' polar-zoom land.png --angles 4096 --depth 60
refuses 1 'octaves deep' polar-zoom inner.png{,,,,,,,} --scale 1024
refuses 1 'give fewer --angles' polar-zoom "${small[@]}" land.png --loop --scale 2 --pass-out p.png
refuses 2 'give --scale' polar-zoom outer.png inner.png
refuses 2 'give --scale' polar-zoom outer.png inner.png --scale 2,3
refuses 2 'the widest view comes first' polar-zoom inner.png outer.png --scale 0.5
refuses 2 'needs a second picture' polar-zoom land.png --scale 2
refuses 2 'leave out --radius' polar-zoom land.png --loop --scale 2 --radius linear
refuses 2 'needs --loop' polar-zoom land.png --pass-out p.png
refuses 2 'multiple of 32' polar-zoom land.png --size 300x180
refuses 2 'power of two' polar-zoom land.png --angles 1000
refuses 2 '"nan,3" is not' polar-zoom land.png --center nan,3
refuses 2 'need --preview' polar-zoom land.png --coarse
refuses 2 '%d' polar-zoom land.png --preview p.png --at 1 --at 2
