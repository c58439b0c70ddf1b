# shellcheck shell=bash
# For tests of the 3D engine's pictures. Source it in place of demo.sh.
# shellcheck source=tests/support/demo.sh
source "$(dirname "${BASH_SOURCE[0]}")/demo.sh"

hold=70
coarse= # or --coarse

# stills SCENE FIRST STEP FRAMES builds a drawer that shows such frames of the scene in turn.
stills() {
    scene-export -q "$1" -o scene.raw --symbols scene.i --report scene.json --preview first.png --frame "$2" ${coarse:+"$coarse"}
    stored_stills "${@:2}"
}

# stored_stills FIRST STEP FRAMES does that for scene.raw and scene.i.
stored_stills() {
    make_part stills "$root/tests/target/aga/scene_stills.s" -m68020 \
        "--defsym=FIRST=$1" "--defsym=STEP=$2" "--defsym=HOLD=$hold" "--defsym=COARSE=${#coarse}"
    echo '{"machine": "A1200", "parts": [{"id": "stills", "file": "stills.exe", "duration": '"$3"'}]}' >layout.json
    adf-build --draft --quiet --quick layout.json -o drawer/
}

# check_frames SCENE FIRST SECOND MODEL...
check_frames() {
    local scene=$1 model
    stills "$scene" "$2" $(($3 - $2)) $((2 * hold + 5))
    scene-export -q "$scene" -o second.raw --preview second.png --frame "$3" ${coarse:+"$coarse"}
    for model in "${@:4}"; do
        amiga-run --quiet drawer --model "$model" --shot "stills+$((hold - 1))=1.png" \
            --shot "stills+$((2 * hold - 1))=2.png"
        shows 1.png first.png
        shows 2.png second.png
    done
}

# same_on_both SCENE [OPTION...]: the 68020 draws frames of it as the host does. It leaves both.json.
same_on_both() {
    scene-export -q "$@" -o both.raw --report both.json
    scene_twins both.raw "$(jq .work_bytes both.json)"
}
