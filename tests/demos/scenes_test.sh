#!/usr/bin/env bash
# Daybreak's two scenes from Blender: their palettes' errors, their wrong pixels, and their pictures on the 68020.
# shellcheck source=tests/support/gltf.sh
source "$(dirname "$0")/../support/gltf.sh"
# shellcheck source=tests/support/stills.sh
source "$(dirname "$0")/../support/stills.sh"
# shellcheck source=tests/demos/parts.sh
source "$root/tests/demos/parts.sh"

island=$root/examples/aga-demo/island/island.glb sun=$root/examples/aga-demo/sun/sun.glb
for scene in "$island" "$sun"; do
    same_on_both "$scene"
    jq -c --arg scene "${scene##*/}" '{$scene} + .error' both.json
    palette_is_shared both.json
    scene_rays "$scene" 100 >rays.json
    jq -c '.wrong_pixels, input' both.json rays.json
    holds both.json '.wrong_pixels | .percent < 0.5 and .added_triangles == 0'
    holds rays.json '.worst_frame_percent < 0.5'
done
same_on_both "$sun" --darken 0.5

check_frames "$island" 120 675 A1200-030
coarse=--coarse check_frames "$island" 120 675 A1200-fast
coarse=--coarse check_frames "$sun" 60 560 A1200-fast
hold=200 # FS-UAE makes a slow 68060
check_frames "$sun" 60 560 A1200-030 68060
check_frames "$island" 400 1250 68060
