#!/usr/bin/env bash
# In each mode, on both monitors, the screenshot is the converter's preview.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/falcon.sh
source "$root/tests/support/falcon.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"
need_program hatari

cp "$root/tests/target/falcon/still.s" .
color_noise 256 1 1 >palette.ppm

# add_mode NUMBER WIDTH HEIGHT BITS: noise, so that a pixel in the wrong place shows.
add_mode() {
    falcon_make OUT="mode$1" PART_FLAGS="--defsym MODE=$1 --defsym BITS=$4" "mode$1/still.exe"
    parts[$1]="\"file\": \"mode$1/still.exe\""
    local use="first: \"p$(($1 + 1))\", load_during: \"start-up\""
    files[$1]="{id: \"pixels$1\", file: \"$1.raw\", memory: \"chip\", $use},"
    if (($4 == 16)); then
        color_noise "$2" "$3" "$1" | pnmtopng >noise.png
        amiga-convert -q noise.png --format rgb16 -o "$1.raw" --preview "$1.png"
    else
        pgmnoise -randomseed "$1" "$2" "$3" | pamlookup -lookupfile palette.ppm | pnmtopng >noise.png
        amiga-convert -q noise.png --chipset falcon -o "$1.raw" --palette-out "$1.pal" --preview "$1.png"
        files[$1]+="{id: \"colors$1\", file: \"$1.pal\", $use},"
    fi
}

# compare MONITOR
compare() {
    local all=${files[*]} shots=()
    layout_keys="files: [${all%,}]," part_frames=6 falcon_layout "${parts[@]}"
    adf-build -q --draft layout.json -o "$1/"
    for mode in {0..7}; do
        shots+=(--shot "p$((mode + 1))+2=$1$mode.png")
    done
    falcon-run -q "$1" --monitor "$1" "${shots[@]}"
    for mode in {0..7}; do
        pngtopnm "$mode.png" | ppmtoppm >preview.ppm
        (($(ppmhist -noheader preview.ppm | wc -l) > 200)) || fail "mode $mode has few colours"
        pngtopnm "$1$mode.png" | ppmtoppm | cmp - preview.ppm || fail "mode $mode differs on $1"
    done
}

parts=() files=()
add_mode 0 288 100 16
add_mode 1 288 200 16
add_mode 2 288 200 8
add_mode 3 576 400 8
add_mode 4 320 240 16
add_mode 5 320 240 8
add_mode 6 640 480 8
add_mode 7 320 180 8
compare rgb
add_mode 0 144 100 16
compare vga
