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

# corner SHOT PREVIEW PIXEL_WIDTH PIXEL_HEIGHT X Y [TOLERANCE]: the screen shows the preview from
# that pixel on.
corner() {
    local width height
    read -r width height < <(pngtopam "$2" | pamfile -allimages -size)
    pngtopam "$2" | pamcut -left "$5" -top "$6" -width $((width < 640 / $3 ? width : 640 / $3)) \
        -height $((height < 512 / $4 ? height : 512 / $4)) | pnmtopng -force >corner.png
    if [[ -z ${7:-} ]]; then
        centred "$1" corner.png "$3" "$4"
    else
        at_least "$7" "$(largest_difference <(screen_area "$1" $((640 / $3)) "$height" '' '' "$3" "$4") \
            <(pngtopam corner.png | ppmtoppm | pamenlarge -xscale "$3" -yscale "$4"))"
    fi
}

# panned ACROSS DOWN WIDTH HEIGHT OPTION...: at the far corner, and back at the first.
# Wide HAM may lose a step of a channel here and there; a fringe would be many steps.
panned() {
    local tolerance=
    [[ $1 == 0 || $* != *ham* ]] || tolerance=34
    convert "${@:3}"
    add_part "$name.iff" 'pan: 40, duration: 84'
    expect 42 corner "$name.png" "$shape" "$1" "$2" "$tolerance"
    expect 82 corner "$name.png" "$shape" 0 0 "$tolerance"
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

# Each row of this SHAM picture changes 15 colours, and needs the last of them, colour 1, as soon as
# the copper can have set it.
sham() {
    local row plane palettes='' body='' starts=(1555 3333 0f0f 00ff)
    for row in 0 1 2 3; do
        palettes+=" 0000 $(seq $((row * 777 + 1)) 97 $((row * 777 + 1400)) | xargs printf %04x)"
        body+=" ${starts[0]} $(printf 'ffff%.0s' {1..19})"
        for plane in 1 2 3 4 5; do
            body+=" ${starts[plane]:-0000} $(printf '0000%.0s' {1..19})"
        done
    done
    unhex "$(ilbm "$(bmhd 320 4 6) $(iff_chunk CAMG 00000800) $(iff_chunk CMAP "$(printf '000000%.0s' {1..16})")" \
        "$(iff_chunk SHAM 0000 "$palettes") $(iff_chunk BODY "$body")")" >sham.iff
    amiga-convert -q sham.iff -o sham-copy.iff --preview sham.png
    add_part sham.iff
    expect 8 shows sham.png
}

play() {
    local check
    printf '%s\n' "${parts[@]}" | jq -s --arg machine "$1" '{machine: $machine, parts: .}' >layout.json
    adf-build -q --draft --quick layout.json -o demo.adf
    amiga-run -q demo.adf "${shots[@]}"
    for check in "${checks[@]}"; do
        $check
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
still 320 16 --sliced --mode ehb
still 640 16 --sliced --hires --lace
panned 10 0 330 16
panned 40 0 360 16 --mode ham6
panned 0 10 32 266 --sliced --colors 8
faded halved 17 --colors 8
faded halved 17 --sliced --colors 4
faded half_open '' --mode ham6
cycled
sham
# A true-colour picture, of which "pan": 0 shows the middle.
blocks 342 16 >wide.png
amiga-convert -q wide.png -o wide.iff --preview wide-preview.png
add_part wide.png 'pan: 0'
expect 8 corner wide-preview.png 2 2 11 0
play A500

still 320 16 --colors 256
still 320 16 --mode ham8
still 320 16 --sliced --colors 256
still 320 16 --sliced --mode ham8
if is_full; then
    still 640 16 --sliced --mode ham8 --hires --lace
    still 320 16 --sliced --mode ehb --chipset aga
    panned 0 10 32 266 --sliced --colors 64 --chipset aga
    panned 40 0 360 16 --mode ham8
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
    panned 80 0 720 16 --hires --mode ham6 --chipset aga
    panned 40 0 360 16 --mode ham6 --chipset aga
    faded halved 1 --colors 64 --chipset aga
fi
play A1200

# amiga-run needs no layout, finds the model, and leaves nothing behind.
convert 320 16 --mode ham8
mkdir temporary
TMPDIR=$PWD/temporary amiga-run -q - --shot 3=alone.png <"$name.iff"
shows alone.png "$name.png"
equal "$(ls temporary)" ''
is_full || exit 0

make_module '0 428 1 000' >tune.mod
record 2 tune.mod --frames 100
sox heard.wav -n stat 2>&1 | awk '/^RMS +amplitude/ { level = $3 } END { exit level < 0.01 }' ||
    fail 'the tune is silent'

# Only slices drop frames, and no more than their two fades last.
painting 480 384 1 | pnmtopng >large.png
amiga-convert -q large.png --resize screen --colors 32 -o plain.iff
amiga-convert -q large.png --resize screen --sliced --colors 16 -o sliced.iff
jq -n '{parts: [("plain.iff", "large.png", "sliced.iff") | {id: ., file: ., duration: 250}]}' >layout.json
adf-build -q --quick layout.json -o show.adf
amiga-run -q show.adf --report run.json --no-sheet
jq -c '.parts[] | {id, frames, frames_drawn, longest_frame, free_cpu, mean_free_cpu}' run.json
holds run.json '[.parts[] | .frames - .frames_drawn] | .[0] <= 1 and .[1] <= 1 and .[2] <= 50'
