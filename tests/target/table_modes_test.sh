#!/usr/bin/env bash
# Tables on the cycle-exact A500: the report's times against the emulator's, the frame rate with
# music, and the picture against the preview.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"

pgmnoise -randomseed=1 480 90 | tail -c $((480 * 90)) | rawtoppm 160 90 | pnmtopng >random.png
painting 80 64 1 | pnmtopng >texture.png

# check NAME FRAME_RATE ARGUMENT... With $rest at 1 the blitter keeps to the borders.
rest=0
check() {
    local name=$1 rate=$2 pan lines model scroll=3
    shift 2
    [[ $1 != sphere ]] || scroll=0
    uv-table -q "$@" -t texture.png -o table.raw --name uv --symbols table.i --report table.json \
        --texture-out texture.raw --palette-out palette.raw
    pan=$(jq -r '"\(.table_width - .width),\(.table_rows - .rows)"' table.json)
    lines=$(jq '.screen_lines / .rows' table.json)
    make_part show "$root/tests/target/tables/show.s" --defsym=ROWS_FLAG=$(((lines - 1) * 256)) \
        --defsym={FLOOR=0,SCROLL="$scroll"} --defsym=REST="$rest" --defsym=HAM="$([[ $* =~ ham-|sphere ]] && echo 1 || echo 0)"
    jq -n --argjson rate "$rate" --arg tune "$root/tests/data/short-tune.mod" \
        '{parts: [{id: "show", file: "show.exe", frame_rate: $rate}], music: [{id: "tune", file: $tune}],
          end: (if env.TRACKMILL_FULL then 400 else 100 end)}' >layout.json
    adf-build --draft -q --quick layout.json -o show.adf
    amiga-run -q show.adf --log log.txt --report run.json --no-sheet

    # The part logs the raster lines of eight runs.
    jq --argjson rest "$rest" --argjson code "$(logged log.txt 'code lines')" --argjson picture "$(logged log.txt 'picture lines')" \
        '{a_pixel: ($code * 454 / 8 / .width / .rows), code: (.code_cycles / ($code * 454 / 8)),
          frames: ($picture / 313 / 8),
          picture: ((if $rest == 1 then .picture_frames_in_borders else .picture_frames end) / ($picture / 313 / 8))}' \
        table.json >times.json
    jq -r --arg name "$name" --argjson run "$(<run.json)" 'map_values(. * 1000 | round / 1000) |
        "\($name): \(.a_pixel) cycles a pixel, predicted x\(.code); \(.frames) frames a picture, predicted x\(.picture); " +
        "with music at most \($run.parts[0].longest_frame)"' times.json
    holds times.json '(.code - 1 | fabs) < 0.05 and (.picture - 1 | fabs) < 0.05'

    is_full || return 0
    uv-table -q "$@" -t texture.png -o table.raw --preview preview.png --scroll "5,$scroll" --pan "$pan"
    for model in A500 A1200; do
        amiga-run -q show.adf --model $model --shot 20=shot.png --frames 22
        shows shot.png preview.png
    done
}

rest=1 check '160x90 at 2x2, random, resting' 25 render random.png --mode 2x2
holds times.json '.a_pixel <= 13.4'
check '160x90 at 2x2, tunnel' 25 tunnel --bend 6
if is_full; then
    rest=1 check '160x100 at 2x2, tunnel, resting' 25 tunnel --size 160x100 --bend 6
    check '160x100 at 2x2, tunnel' 16.7 tunnel --size 160x100 --bend 6
    check '160x90 at 2x2, random' 16.7 render random.png --mode 2x2
    check '160x90 at 2x2, panned' 16.7 tunnel --table-size 208x120
    check '320x128 at 1x1, 8 colours' 10 tunnel --mode 1x1 --size 320x128 --colors 8
    check '160x100 at 1x1-words, 4 colours' 10 tunnel --mode 1x1-words --size 160x100 --colors 4
    check '160x90 at ham-2x2' 16.7 tunnel --mode ham-2x2
    rest=1 check '160x90 at ham-2x2, sphere, resting' 25 sphere
    check '80x90 at ham-4x2' 25 tunnel --mode ham-4x2 --shades 4
    check '80x64 at ham-4x4' 25 tunnel --mode ham-4x4 --size 80x64
fi
