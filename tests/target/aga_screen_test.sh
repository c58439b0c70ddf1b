#!/usr/bin/env bash
# The ready-made chunky screen shows every pixel and all 24 bits of every colour. It changes
# to coarse pixels and back, and a new level or colour reaches each of its three buffers. The same source
# does so on the Falcon, with 18 bits.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
# shellcheck source=tests/support/falcon.sh
source "$root/tests/support/falcon.sh"

pgmnoise -randomseed 1 320 180 >pixels.pgm
tail -c $((320 * 180)) pixels.pgm >picture.chunky
for channel in 2 3 4; do pgmnoise -randomseed $channel 256 1 >$channel.pgm; done
pgmmake 0 256 1 | pamstack -quiet - {2,3,4}.pgm | tail -c 1024 >picture.pal
rgb3toppm {2,3,4}.pgm >palette.ppm

# looks_like SHOT PALETTE PIXELS
looks_like() {
    pamlookup -lookupfile="$2" "$3" | pamtopng >expected.png
    shows "$1" expected.png
}

make_part picture "$root/tests/target/aga/picture.s" -m68020 --defsym=DIMMED=181
echo '{"machine": "A1200-030", "parts": [{"id": "picture", "file": "picture.exe", "duration": 100}]}' >layout.json
adf-build --draft --quiet layout.json -o drawer/
amiga-run --quiet drawer --shot picture+20=full.png --shot picture+45=coarse.png \
    --shot picture+70=dimmed.png --shot=picture+{90=changed0,91=changed1,92=changed2}.png

looks_like full.png palette.ppm pixels.pgm
head -c $((160 * 90)) picture.chunky | rawtopgm 160 90 | pamenlarge 2 >coarse.pgm
looks_like coarse.png palette.ppm coarse.pgm
pamfunc -multiplier=0.70703125 palette.ppm >dimmed.ppm
looks_like dimmed.png dimmed.ppm pixels.pgm
pamcut -width 255 dimmed.ppm | pnmpad -black -right=1 >changed.ppm
for screen in 0 1 2; do
    looks_like changed$screen.png changed.ppm pixels.pgm
done

# The Falcon's levels are rounded once, so its pictures have 16 bits until they are compared.
shows() {
    falcon_shows "$@"
}
MACHINE=Falcon make_part picture "$root/tests/target/aga/picture.s" --defsym=DIMMED=181
part_frames=100 falcon_layout '"file": "picture.exe"'
adf-build --draft --quiet layout.json -o falcon/
pamdepth 65535 palette.ppm | pamfunc -multiplier=0.70703125 >dimmed.ppm
pamcut -width 255 dimmed.ppm | pnmpad -black -right=1 >changed.ppm
for monitor in $(! is_full || echo rgb) vga; do
    falcon-run --quiet falcon --monitor "$monitor" --shot={20=full,45=coarse,70=dimmed,90=changed90,92=changed92,94=changed94}.png
    looks_like full.png palette.ppm pixels.pgm
    looks_like coarse.png palette.ppm coarse.pgm
    looks_like dimmed.png dimmed.ppm pixels.pgm
    for frame in 90 92 94; do
        looks_like changed$frame.png changed.ppm pixels.pgm
    done
done
