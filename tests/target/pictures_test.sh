#!/usr/bin/env bash
# The emulator shows just what amiga-convert's preview shows: in every mode, and for sprites and bobs.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"

# The pictures cross raster line 255. Every row has colours of its own, so that slices use all of
# the copper's time and a change that comes too early or too late shows at an edge.
top=180
blocks() {
    local seed
    for seed in 1 2 3; do
        pgmnoise -randomseed="$seed$1" "$2" "$3" >"$seed.pgm"
    done
    rgb3toppm {1,2,3}.pgm
}
blocks 0 20 48 | pamenlarge -xscale 16 -yscale 1 | pnmtopng -force >lores.png
blocks 0 20 48 | pamenlarge -xscale 32 -yscale 1 | pnmtopng -force >hires.png
ppmpat -quiet -camo -randomseed=1 -color black,white,black 320 48 | ppmtopgm >holes.pgm
blocks 1 320 48 | pnmtopng -force -alpha holes.pgm >front.png
# Two frames of 50x20, the second with a blank margin.
pgmnoise -randomseed=1 100 20 | pnmpaste <(pgmmake 0 9 20) 50 0 | pnmpaste <(pgmmake 0 100 3) 0 0 >sheet.pgm
blocks 2 100 20 | pnmtopng -force -alpha sheet.pgm >sheet.png
pamcut -left 50 sheet.pgm | pamfunc -quiet -shiftright 7 | pamfunc -quiet -multiplier 255 >shape.pgm
pbmmake -black 320 48 | pnmtopng >black.png

# Each file is padded for AGA's widest fetch.
add_data() {
    printf '%s:\n\tincbin\t"%s"\n\tds.b\t%s\n' "${1/./_}" "$1" $((8 - $(wc -c <"$1") % 8)) >>data.i
}

# add_scene FLAGS [BANK CHANNELS [LIST]]: of the files sN.*, and of bN.* if there is a bank, which may bring the list
add_scene() {
    local s=s$count extra=0,0 file list=${4:-s$count.cop}
    [[ ! -f ${2:-}.cop ]] || list=$2.cop
    for file in "$s.raw" "$list" ${2:+"$2.raw" "$2.tab"}; do
        add_data "$file"
    done
    [[ -z ${2:-} ]] || extra=$2_raw,$2_tab
    cat "$s.i" >>symbols.i
    {
        printf '\tTM_MODE\t%s,%s,%s,%s,%s,%s,0,%s\n' "${s^}"_{WIDTH,HEIGHT,PLANES} "$1" \
            "${s^}"_{WIDTH,HEIGHT} "$top"
        printf '\tdc.l\t%s_raw,%s\n' "$s" "${list/./_}"
        printf '\tdc.w\t%s,%s,%s,%s,%s\n' "$(jq '.copper_odd_field // 0' "$s.json")" \
            "$(wc -c <"$list")" "${s^}"_BPLCON{0,2} "${3:-0}"
        printf '\tdc.l\t%s\n' "$extra"
    } >>scenes.i
    flags[count++]=$1
}

convert() {
    local s=s$count
    amiga-convert -q "$@" -o "$s.raw" --copper-out "$s.cop" --symbols "$s.i" --report "$s.json" \
        --preview "$s.png" --top $((44 + top))
}

# picture FLAGS INPUT OPTION...
picture() {
    convert "${@:2}"
    add_scene "$1"
}

# busy_slices FLAGS INPUT OPTION...: several lines must have all 14 moves after their wait
busy_slices() {
    picture "$@" --sliced --dither floyd-steinberg
    od -An -v -tx1 -w4 "s$((count - 1)).cop" | awk '$3 == "ff" { moves = 0; waited = 1; next }
        waited && ++moves == 14 { full++ } END { exit full < 5 }' || fail "$*: too few changes"
}

# sprites FLAGS OPTION...: the second frame, over black
sprites() {
    local b=b$count
    convert black.png
    amiga-convert -q sheet.png --format sprites --frame 50x20 --position 101,$((top + 20)) "${@:2}" \
        -o "$b.raw" --copper-out "$b.cop" --preview "$b.png" --report "$b.json"
    pngtopam "$b.png" | pamcut -left 50 | pamcomp -xoff 101 -yoff 20 \
        -alpha shape.pgm - \
        <(ppmmake black 320 48) | pnmtopng >"s$count.png"
    add_scene "$1" "$b" "$(jq .channels "$b.json")"
}

# bobs FLAGS OPTION...: the second frame, over a picture with the same palette
bobs() {
    local b=b$count
    convert lores.png --palette-out "$b.gpl" "${@:2}"
    amiga-convert -q sheet.png --format bobs --frame 50x20 --trim --shift-word --palette "$b.gpl" \
        "${@:2}" -o "$b.raw" --preview "$b.png"
    pngtopam "s$count.png" >under.ppm
    pngtopam "$b.png" | pamcut -left 50 | pamcomp -xoff 21 -yoff 5 \
        -alpha shape.pgm - \
        under.ppm | pnmtopng >"s$count.png"
    add_scene "$1" "$b"
}

# gradient FLAGS COLOUR: 24 bits in that register, from a painted strip
gradient() {
    local b=b$count
    printf '000000\n%.0s' {1..256} >black.hex
    convert black.png --chipset aga --palette black.hex --colors 256 --reserve 0-$(($2 - 1))
    pngtopam lores.png | pamcut -width 1 | pnmtopng >strip.png
    palette-gradient -q strip.png --chipset aga --copper $((44 + top)) --color "$2" -o lines.raw
    cat "s$count.cop" lines.raw >"$b.cop"
    pngtopam strip.png | pamenlarge -xscale 320 | pnmtopng >"s$count.png"
    add_scene "$1" "" "" "$b.cop"
}

# check MODEL: runs the scenes so far, and forgets them.
check() {
    local shots=() scene wide tall
    make_part scenes "$root/tests/target/pictures/scenes.s"
    echo "{\"parts\": [{\"id\": \"scenes\", \"file\": \"scenes.exe\"}], \"end\": $((10 * count))}" >layout.json
    adf-build --draft -q layout.json -o scenes.adf
    for ((scene = 0; scene < count; scene++)); do
        shots+=(--shot "$((10 * scene + 8))=$1-$scene.png")
    done
    amiga-run -q scenes.adf --model "$1" "${shots[@]}"
    for ((scene = 0; scene < count; scene++)); do
        wide=2 tall=2
        [[ ${flags[scene]} != *HIRES* ]] || wide=1
        [[ ${flags[scene]} != *LACE* ]] || tall=1
        shows "$1-$scene.png" "s$scene.png" 0 "$top" "$wide" "$tall"
    done
    rm symbols.i scenes.i data.i
    count=0
}

count=0 flags=()
picture TM_PLAIN lores.png
picture TM_INTERLEAVED lores.png --colors 5 --interleaved
picture TM_EHB lores.png --mode ehb
picture TM_HAM lores.png --mode ham6
picture TM_DUAL front.png --back lores.png
picture TM_DUAL lores.png --mode dual --colors 4
picture TM_HIRES hires.png --hires
picture TM_HIRES+TM_LACE hires.png --hires --lace
busy_slices TM_PLAIN lores.png --colors 16
busy_slices TM_EHB lores.png --mode ehb
picture TM_PLAIN lores.png --sliced
picture TM_HAM lores.png --sliced --mode ham6
picture TM_HIRES hires.png --sliced --hires
picture TM_HIRES+TM_LACE hires.png --sliced --hires --lace
sprites TM_PLAIN
sprites TM_PLAIN --attached
bobs TM_PLAIN
bobs TM_INTERLEAVED --interleaved
check A500

# Without a wide fetch, eight planes leave the copper least time.
busy_slices TM_PLAIN lores.png --colors 256
busy_slices TM_FETCH64 lores.png --colors 16 --chipset aga
busy_slices TM_PLAIN+TM_HAM lores.png --mode ham8
busy_slices TM_FETCH64+TM_HAM+TM_HIRES+TM_LACE hires.png --mode ham8 --hires --lace
busy_slices TM_FETCH64+TM_EHB lores.png --mode ehb --chipset aga
busy_slices TM_FETCH64+TM_HAM+TM_HIRES hires.png --mode ham6 --hires --chipset aga
gradient TM_FETCH64 1
gradient TM_PLAIN 200
check A1200
is_full || exit 0

picture TM_FETCH64 lores.png --colors 256
picture TM_FETCH64 lores.png --colors 64 --chipset aga
picture TM_FETCH64+TM_EHB lores.png --mode ehb --chipset aga
picture TM_FETCH64+TM_HAM lores.png --mode ham6 --chipset aga
picture TM_FETCH64+TM_HAM lores.png --mode ham8
picture TM_FETCH64+TM_HAM+TM_HIRES+TM_LACE hires.png --mode ham8 --hires --lace --dither none
picture TM_FETCH64+TM_DUAL front.png --back lores.png --chipset aga
picture TM_PLAIN lores.png --sliced
sprites TM_SPRITES32 --sprite-width 32
sprites TM_SPRITES64 --sprite-width 64 --attached
check A1200
