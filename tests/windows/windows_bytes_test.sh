#!/usr/bin/env bash
# Each command writes the bytes that it writes on Linux, also in the modes that no demo uses.
# shellcheck source=tests/support/commands.sh
source "$(dirname "$0")/../support/commands.sh"
under_wine || skip 'it runs under tests/windows/with-wine.sh'

PATH=$build/bin:$PATH make_inputs 1
pnmtojpeg in.ppm >in.jpg
pnmtotiff -quiet -lzw in.ppm >in.tif
cwebp -quiet in.png -o in.webp
sox in.wav in.flac
uses=("${uses[@]/--allow-late/--allow-late --draft}"
    'png amiga-convert --mode ham6 --sliced' 'jpg amiga-convert --mode ham8' 'tif amiga-convert --mode ehb'
    'webp amiga-convert --colors 200 --resize 100x70' 'png amiga-convert --max-packed 2k'
    'flac wav2amiga --note A-2' 'bin amiga-pack --method deflate --best')
mkdir linux windows
for number in "${!uses[@]}"; do
    read -r -a words <<<"${uses[number]}"
    for system in linux windows; do
        suite=$build
        [[ $system == linux ]] || suite=$TRACKMILL_WINE
        mkdir out
        "$suite/bin/${words[1]}" "${words[@]:2}" "in.${words[0]}" -o out/data 2>out/said
        mv out "$system/$number-${words[1]}"
    done
done
diff -r linux windows
