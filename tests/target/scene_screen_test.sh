#!/usr/bin/env bash
# A scene is the same on Unicorn and on the A1200 as in its preview, and the engine is fast enough.
# shellcheck source=tests/support/gltf.sh
source "$(dirname "$0")/../support/gltf.sh"
# shellcheck source=tests/support/stills.sh
source "$(dirname "$0")/../support/stills.sh"

# check_speed SCENE FRAME_RATE
check_speed() {
    local covered
    "$1"
    stills "$1.gltf" 0 0 400
    holds scene.json '.triangles == 500'
    covered=$(pngtopam first.png | ppmhist -noheader | awk 'NR == 1 { print 57600 - $5 }')
    ((covered >= 57600 / 2)) || fail "the $1 covers only $covered pixels"
    amiga-run --quiet drawer --report run.json --no-sheet
    echo "$1, over $covered pixels: $(jq '.parts[0].frame_rate' run.json) frames a second"
    holds run.json ".parts[0].frame_rate >= $2"
}

fair
same_on_both fair.gltf
mv both.raw sky.raw
jq '.scenes[0].extras = {tm_background: "#101c48", tm_glow: 1}' fair.gltf >night.gltf
same_on_both night.gltf --darken 0.5
scene_sky sky.raw
check_frames fair.gltf 120 675 A1200-fast
hold=30 coarse=--coarse check_frames night.gltf 60 560 A1200-fast

# A stored scene plays in the work area that it asked for. Its edges and sky have moved a little.
old=$root/tests/data/scene-1
gunzip <"$old/scene.raw.gz" >scene.raw
cp "$old/scene.i" .
scene_twins scene.raw "$(awk '$1 == "SCENE_WORK_BYTES" { print $3 }' scene.i)"
hold=20 stored_stills 120 0 25
amiga-run --quiet drawer --model A1200-030 --shot stills+19=old.png
screen_area old.png 320 180 | pamscale -quiet -nomix -reduce 2 >old.ppm
decibels=$(pnmpsnr -machine old.ppm <(pngtopam "$old/scene.png" | ppmtoppm))
((${decibels%%.*} >= 35)) || fail "the stored scene is only $decibels dB from its preview"

worm
check_frames worm.gltf 20 70 A1200-030
check_speed ball 4.6
if is_full; then
    check_speed shield 3.3
    jq 'del(.animations)' worm.gltf >resting.gltf
    for scene in worm resting; do
        hold=1 stills $scene.gltf 0 1 200
        amiga-run --quiet drawer --model A1200-030 --report $scene.json --no-sheet
        echo "$scene: $(jq '.parts[0].frame_rate' $scene.json) frames a second"
    done
    holds worm.json ".parts[0].frame_rate >= 0.6 * $(jq '.parts[0].frame_rate' resting.json)"
    hold=200 # FS-UAE makes a slow 68060
    check_frames night.gltf 60 560 A1200-fast 68060
fi
