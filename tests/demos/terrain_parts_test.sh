#!/usr/bin/env bash
# Daybreak's ray-cast parts hold their rates with the music, fine on a 68030 and coarse on a 68020,
# and show what hex-table previews.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
# shellcheck source=tests/demos/parts.sh
source "$root/tests/demos/parts.sh"

# play MODEL OPTION...
play() {
    amiga-run --quiet drawer --model "$@" --no-sheet
}

# rates MODEL HILLS BALL
rates() {
    play "$1" --report run.json
    jq -c '.parts[] | {id, frame_rate, longest_frame}' run.json
    holds run.json ".ending == \"ended\" and .parts[0].frame_rate >= $2 and .parts[1].frame_rate >= $3"
}

# drawer HILLS_FRAMES BALL_FRAMES
drawer() {
    jq -n "{machine: \"A1200-030\", music: [{id: \"tune\", file: \"build/music/daybreak.vstream\"}],
        parts: [{id: \"hills\", duration: $1}, {id: \"ball\", duration: $2} |
            .file = \"build/\\(.id)/\\(.id).exe\"]}" >parts.json
    adf-build --draft --quiet parts.json -o drawer/
}

copy_demo aga-demo
make -s build/music/daybreak.vstream 2>make.log
build_parts hills ball
drawer 1200 400
rates A1200-030 16.7 25
rates A1200-fast 6 6
play 68060 --report run.json
holds run.json '.ending == "ended"'

# With its camera and its sway stopped, a part shows the previews. The ball lies over its tiles.
sed -i 's/^move_camera:/&\n\trts/' hills/camera.i
sed -i 's/^\(\tSWAY\t[0-9]*\),[0-9]*,/\1,0,/' ball/ball.s
scenes=(meadows basalt pipe mirror)
for mode in 'A1200-030' 'A1200-fast --coarse'; do
    read -r model coarse <<<"$mode"
    sed -i "s/--preview/$coarse &/" hills/part.mk ball/part.mk
    build_parts hills ball
    drawer 600 200
    shots=(--shot 'ball+100=ball.png')
    for i in "${!scenes[@]}"; do
        shots+=(--shot "hills+$((150 * i + 90))=${scenes[i]}.png")
    done
    amiga-run --quiet drawer --model "$model" "${shots[@]}"
    for scene in "${scenes[@]}"; do
        shows "$scene.png" "build/hills/$scene.png"
    done
    pngtopam build/ball/preview.png | ppmtoppm >ball.ppm
    screen_area ball.png 192 192 | pamscale -quiet -nomix -reduce 2 >shown.ppm
    ppmcolormask -color=black ball.ppm >inside.pbm
    cmp <(pamcomp -alpha=inside.pbm ball.ppm shown.ppm | ppmtoppm) shown.ppm
done
