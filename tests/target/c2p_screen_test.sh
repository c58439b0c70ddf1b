#!/usr/bin/env bash
# The ready-made screen for the blitter's converter against uv-table's previews: indexed, mirrored
# and in true colour, from assembly, C and C++. Also its fade, and what it refuses.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"
here=$root/tests/target/c2p_screen

painting 64 64 1 | pnmtopng >texture.png
cp "$here/part.c" part.cpp
# table NAME ARGUMENT... makes the data, and the preview NAME.png.
table() {
    local symbols
    for symbols in table.i table.h; do
        uv-table -q tunnel --bend 6 -t texture.png --scroll 5,3 "${@:2}" -o table.raw --name uv \
            --symbols $symbols --texture-out texture.raw --palette-out palette.raw --preview "$1.png"
    done
}
# flags SUM: its value.
flags() {
    printf '\tinclude\tc2p_screen.i\nSUM\tequ\t%s\n' "$1" >sum.s
    assemble sum.s
    m68k-linux-gnu-nm -P -t d sum.o | awk '$1 == "SUM" { print $3 + 0 }'
}
assemble() {
    m68k-linux-gnu-as --mri --bitwise-or --fatal-warnings -I "$build/share/trackmill/include" "$1" -o "${1%.s}.o"
}
# in_assembly NAME FLAGS LEFT TOP
in_assembly() {
    make_part "$1" "$here/part.s" --defsym={FLAGS="$(flags "$2")",LEFT="$3",TOP="$4"}
}

table indexed --mode 2x2 --size 128x50
in_assembly indexed TM_ROWS_X2+TM_C2P_CPU_FIRST 16 140
make_part indexed_c "$here/part.c" -Werror -DFLAGS=TM_ROWS_X2+TM_C2P_BORDERS+TM_C2P_SWAP_AT_FOOT
make_part long_head "$here/part.c" -Werror -DHEAD_MOVES=20
table ham --mode ham-2x2 --size 128x50
in_assembly ham TM_HAM+TM_ROWS_X2+TM_C2P_BORDERS+TM_C2P_THREE_SCREENS 32 78
make_part ham_c part.cpp -Werror -DFLAGS=TM_HAM+TM_ROWS_X2
color_noise 16 1 2 | as_12_bits | pnmtopng >water.png
table mirror --mode 1x1 --size 256x100 --mirror --mirror-palette water.png
in_assembly mirror TM_C2P_MIRROR+TM_C2P_THREE_SCREENS 32 78
parts=(indexed indexed_c ham ham_c mirror)
if command -v vasmm68k_mot >/dev/null; then
    MAKEFLAGS='' make -s -f "$build/share/trackmill/trackmill.mk" VPATH="$here" ASSEMBLER=vasm build/part.exe \
        PART_FLAGS="-wfail -DFLAGS=$(flags TM_C2P_MIRROR) -DLEFT=32 -DTOP=78"
    cp build/part.exe mirror_vasm.exe
    parts+=(mirror_vasm)
fi

# lay_out PART...: the loading is done in the gaps.
lay_out() {
    jq -n '{parts: [$ARGS.positional | to_entries[] | {id: .value, file: "\(.value).exe",
        start: (.key * 250), duration: 70, free_cpu: 80, precalc: {frames: 50}}]}' --args "$@" >layout.json
    adf-build -q --draft --quick layout.json -o demo.adf
}
brightness() {
    pngtopam "$1" | pamsumm -sum -brief
}

lay_out "${parts[@]}"
shots=()
for part in "${parts[@]}"; do
    shots+=(--shot "$part+20=$part-full.png" --shot "$part+47=$part-half.png")
done
models=(A500)
if is_full; then
    models+=(A1200)
fi
for model in "${models[@]}"; do
    amiga-run -q demo.adf --model "$model" --log log.txt "${shots[@]}"
    shows indexed-full.png indexed.png 16 140
    for part in "${parts[@]:1}"; do
        shows "$part-full.png" "${part%_*}.png"
    done
    equal "$(logged log.txt head | xargs)" "$((0xf0f)) $((0xf0f))"
    # Half way through the fade, a palette is half as bright, and true colour an eighth to a quarter.
    for part in "${parts[@]}"; do
        percent=$((100 * $(brightness "$part-half.png") / $(brightness "$part-full.png")))
        [[ $part == ham* ]] && least=3 most=25 || least=40 most=60
        ((percent >= least && percent <= most)) || fail "$part fades to $percent% on the $model"
    done
done

lay_out long_head
amiga-run -q demo.adf --headless 2>errors.txt && fail 'a list overflowed unnoticed'
contains "$(<errors.txt)" 'The copper list screen_list1 needs'

# refuses PLANES,WIDTH,LINES,FLAGS REASON
refuses() {
    printf '\tinclude\tc2p_screen.i\n\tTM_C2P_SCREEN screen,TM_PAIRS_1X1,%s\n' "$1" >wrong.s
    assemble wrong.s 2>errors.txt && fail "$1 passed"
    contains "$(<errors.txt)" "$2"
}
refuses 4,320,100,TM_INTERLEAVED has_no_interleaving
refuses 3,320,100,TM_HAM needs_4_lores_planes
refuses 4,320,100,TM_C2P_MIRROR+TM_ROWS_X2 a_mirror_needs
refuses 5,320,100,TM_PLAIN has_1_to_4_planes
