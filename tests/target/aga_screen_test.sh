#!/usr/bin/env bash
# The ready-made chunky screen shows every pixel and all 24 bits of every colour, and changes
# to coarse pixels and back.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"

pgmnoise -randomseed 1 320 180 >pixels.pgm
tail -c $((320 * 180)) pixels.pgm >picture.chunky
for channel in 2 3 4; do pgmnoise -randomseed $channel 256 1 >$channel.pgm; done
pgmmake 0 256 1 | pamstack -quiet - {2,3,4}.pgm | tail -c 1024 >picture.pal
rgb3toppm {2,3,4}.pgm >palette.ppm
pamlookup -lookupfile=palette.ppm pixels.pgm | pamtopng >expected.png
head -c $((160 * 90)) picture.chunky | rawtopgm 160 90 | pamlookup -lookupfile=palette.ppm |
    pamenlarge 2 | pamtopng >coarse.png

make_part picture "$root/tests/target/aga/picture.s" -m68020
echo '{"machine": "A1200", "parts": [{"id": "picture", "file": "picture.exe", "duration": 80}]}' >layout.json
adf-build --draft --quiet layout.json -o drawer/
amiga-run --quiet drawer --shot picture+40=coarse-shot.png --shot picture+70=shot.png
shows coarse-shot.png coarse.png
shows shot.png expected.png
