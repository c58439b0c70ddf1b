#!/usr/bin/env bash
# A picture that is a part shows what amiga-convert's preview shows, in every mode; and it fades,
# cycles and pans.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"
# shellcheck source=tests/support/art_files.sh
source "$root/tests/support/art_files.sh"

# blocks WIDTH HEIGHT: every row has colours of its own, so that slices use all of the copper's time.
blocks() {
    color_noise $((($1 + 15) / 16)) "$2" 1 | pamenlarge -xscale 16 -yscale 1 | pamcut -width "$1" |
        pnmtopng -force
}

parts=() shots=() checks=() pictures=0

# add_part FILE [KEYS]: its ID is left in $id.
add_part() {
    id=p${#parts[@]}
    parts+=("$(jq -n --arg id "$id" --arg file "$1" "{id: \$id, file: \$file, duration: 10,
        load_during: \"start-up\", setup: 0, fade_in: 0, fade: 0} + {${2:-}}")")
}

# expect FRAME COMMAND ARGUMENT...: the command gets that frame's screenshot before the arguments.
expect() {
    shots+=(--shot "$id+$1=$id-$1.png")
    checks+=("$2 $id-$1.png ${*:3}")
}

# convert WIDTH HEIGHT OPTION...: leaves the file's stem in $name, and its pixels' size in $shape.
convert() {
    name=picture$((++pictures)) shape='2 2'
    [[ $* != *--hires* ]] || shape="1 ${shape#* }"
    [[ $* != *--lace* ]] || shape="${shape% *} 1"
    blocks "$1" "$2" | amiga-convert -q - "${@:3}" -o "$name.iff" --preview "$name.png"
}

# centred SHOT PREVIEW PIXEL_WIDTH PIXEL_HEIGHT
centred() {
    shows "$1" "$2" '' '' "$3" "$4"
}

still() {
    convert "$@"
    add_part "$name.iff"
    expect 8 centred "$name.png" "$shape"
}

# corner SHOT PREVIEW PIXEL_WIDTH PIXEL_HEIGHT X Y: the screen shows the preview from that pixel on.
corner() {
    local width height
    read -r width height < <(pngtopam "$2" | pamfile -allimages -size)
    pngtopam "$2" | pamcut -left "$5" -top "$6" -width $((width < 640 / $3 ? width : 640 / $3)) \
        -height $((height < 512 / $4 ? height : 512 / $4)) | pnmtopng -force >corner.png
    centred "$1" corner.png "$3" "$4"
}

# panned ACROSS DOWN WIDTH HEIGHT OPTION...: at the far corner, and back at the first.
panned() {
    convert "${@:3}"
    add_part "$name.iff" 'pan: 40, duration: 84'
    expect 42 corner "$name.png" "$shape" "$1" "$2"
    expect 82 corner "$name.png" "$shape" 0 0
}

# halved SHOT PREVIEW STEP: each level, in steps of that size, is half as high and rounded up.
halved() {
    pngtopam "$2" | ppmtoppm | pamfunc -quiet -divisor "$3" | pamfunc -quiet -adder 1 |
        pamfunc -quiet -shiftright 1 | pamfunc -quiet -multiplier "$3" | pnmtopng -force >half.png
    shows "$1" half.png
}

is_black() {
    equal "$(pngtopam "$1" | pamsumm -max -brief)" 0
}

half_open() {
    pngtopam "$2" | pamcut -top 8 -height 16 | pnmpad -black -top 8 -bottom 8 | pnmtopng -force >open.png
    shows "$1" open.png
}

# faded CHECK ARGUMENT OPTION...: half-way in, half-way out, and at the end.
faded() {
    convert 320 32 --lock 0=000 "${@:3}"
    add_part "$name.iff" 'fade_in: 16, fade: 32, duration: 60'
    expect 9 "$1" "$name.png" "$2"
    expect 43 "$1" "$name.png" "$2"
    expect 59 is_black
}

# stripes NAME COLORS CHUNK...: two pixels of each of eight colours.
stripes() {
    unhex "$(ilbm "$(bmhd 16 2 3) $(iff_chunk CMAP "$2") ${*:3}" \
        "$(iff_chunk BODY 3333 0f0f 00ff 3333 0f0f 00ff)")" >"$1.iff"
    ilbmtoppm -quiet "$1.iff" | pnmtopng -force >"$1.png"
}

# One range steps up every 10 frames, one down every 20, and one is switched off.
cycled() {
    stripes cycling '000000 110000 220000 330000 004400 005500 006600 ffffff' \
        "$(iff_chunk CRNG 0000 0556 0001 0103) $(iff_chunk CRNG 0000 02ab 0003 0406)" \
        "$(iff_chunk CRNG 0000 4000 0000 0607)"
    stripes after15 '000000 330000 110000 220000 004400 005500 006600 ffffff'
    stripes after25 '000000 220000 330000 110000 005500 006600 004400 ffffff'
    add_part cycling.iff 'duration: 30'
    expect 5 shows cycling.png
    expect 15 shows after15.png
    expect 25 shows after25.png
}

play() {
    local check
    printf '%s\n' "${parts[@]}" | jq -s --arg machine "$1" '{machine: $machine, parts: .}' >layout.json
    adf-build -q --draft --quick layout.json -o demo.adf
    amiga-run -q demo.adf "${shots[@]}"
    for check in "${checks[@]}"; do
        ($check) || echo "BAD $check"
    done
    parts=() shots=() checks=()
}

still 320 16
still 100 20 --colors 2
still 320 16 --mode ehb
still 200 16 --mode ham6
still 320 16 --mode dual
still 640 16 --hires
still 400 16 --hires --lace
still 320 16 --sliced --mode ham6
still 640 16 --sliced --hires --lace
panned 10 0 330 16
panned 10 0 330 16 --mode ham6
panned 0 10 32 266 --sliced --colors 8
faded halved 17 --colors 8
faded halved 17 --sliced --colors 4
faded half_open '' --mode ham6
cycled
# A true-colour picture, of which "pan": 0 shows the middle.
blocks 342 16 >wide.png
amiga-convert -q wide.png -o wide.iff --preview wide-preview.png
add_part wide.png 'pan: 0'
expect 8 corner wide-preview.png 2 2 11 0
play A500

still 320 16 --colors 256
still 320 16 --mode ham8
if is_full; then
    still 320 16 --lace
    still 320 16 --colors 64 --chipset aga
    still 640 16 --mode ham8 --hires --lace
    still 320 16 --mode dual --chipset aga
    still 640 16 --mode ham6 --chipset aga --hires
    still 320 256 --sliced
    panned 20 0 660 16 --hires
    panned 0 20 32 532 --sliced --colors 4 --lace
    panned 10 10 330 266 --colors 256
    panned 20 0 660 16 --hires --colors 256
    panned 20 0 660 16 --hires --mode ham6 --chipset aga
    panned 10 0 330 16 --mode ham6 --chipset aga
    faded halved 1 --colors 64 --chipset aga
fi
play A1200
