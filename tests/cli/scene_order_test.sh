#!/usr/bin/env bash
# What scene-export does and says about faces that would hide nearer ones.
# shellcheck source=tests/support/gltf.sh
source "$(dirname "$0")/../support/gltf.sh"
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

# look NAME SCENE [OPTION...] leaves NAME.raw, NAME.json, NAME.ppm, and the summary in NAME.txt.
look() {
    scene-export "${@:2}" -o "$1.raw" --report "$1.json" --preview view.png 2>"$1.txt"
    pngtopam view.png | ppmtoppm >"$1.ppm"
}

# pixels FILE.ppm R G B
pixels() {
    ppmhist -noheader "$1" | awk -v color="${*:2}" '$1 " " $2 " " $3 == color { n = $5 } END { print n + 0 }'
}

# differences A.ppm B.ppm: the pixels of the left half that are clearly not the same.
differences() {
    pamarith -difference "$1" "$2" | pamcut -width 159 | pamtopnm -plain | tail -n +4 |
        xargs -n 477 | awk '{ for (i = 1; i < NF; i += 3) n += $i + $(i + 1) + $(i + 2) > 15 } END { print n + 0 }'
}

# A red sign of 40 by 40 pixels hangs before the far end of a green wall.
printf '%s\n' '-1 -1 0 0 1' '1 -1 0 1 1' '1 1 0 1 0' '-1 -1 0 0 1' '1 1 0 1 0' '-1 1 0 0 0' | triangles sign
edit sign.gltf 'unlit | .materials += .materials | .meshes += .meshes | .meshes[1].primitives[0].material = 1 |
    .materials[0].pbrMetallicRoughness.baseColorFactor = [1, 0, 0, 1] |
    .materials[1].pbrMetallicRoughness.baseColorFactor = [0, 1, 0, 1] |
    .nodes[0] += {scale: [20, 20, 20], translation: [80, 0, 0]} | .scenes[0].nodes += [2] |
    .nodes[2] = {mesh: 1, scale: [500, 500, 500], translation: [-200, 0, 90], rotation: [0, 0.2, 0, 0.98]}'
look plain sign.gltf --no-antialias --cure none
equal "$(pixels plain.ppm 255 0 0)" 0
holds plain.json '.wrong_pixels | .wrong == 1600 and .wrong_on_worst_frame == 1600 and .order_bytes == 0'
contains "$(<plain.txt)" '2.78% of pixels from the wrong face (at most 1600, on frame 0)'
look cured sign.gltf --no-antialias
equal "$(pixels cured.ppm 255 0 0)" 1600
holds cured.json '.triangles == 4 and (.wrong_pixels | .wrong == 0 and .drawn == 57600)'
contains "$(<cured.txt)" 'no wrong pixels'

# Glass is blended over the wall, and a layer is obeyed even where it hides something.
jq '.materials[0] += {alphaMode: "BLEND"} | .materials[0].pbrMetallicRoughness.baseColorFactor[3] = 0.5' \
    sign.gltf >glass.gltf
look glass glass.gltf --no-antialias
equal "$(pixels glass.ppm 0 255 0) $(pixels glass.ppm 255 0 0)" '56000 0'
jq '.nodes[2].extras.tm_layer = 1' sign.gltf >layered.gltf
look layered layered.gltf --no-antialias
equal "$(pixels layered.ppm 255 0 0)" 0
holds layered.json '.wrong_pixels.wrong == 0'

# A card goes through the wall at the middle of the screen. Its left half must look as it does
# alone: with its texture, its smooth light, its shape key and its silhouette.
grid card 1 3 'x = 100 * u - 50; y = 120 * v - 60; z = 3 - 6 * u'
pgmramp -diagonal 64 64 | pamtopng >card.png
printf '%s\n' '-900 -500 0 0 0' '900 -500 0 0 0' '0 900 0 0 0' | triangles wall
edit card.gltf '.meshes[0].primitives[0] += {targets: [{POSITION: 0}]} | .meshes[0].weights = [0.3] |
    .materials[0].extras.tm_filler = "perspective" | .scenes[0].extras.tm_background = "#000000"'
jq 'del(.materials[0].pbrMetallicRoughness.baseColorTexture, .materials[0].extras) |
    .meshes[0].primitives[0].attributes.NORMAL = 0' card.gltf >smooth.gltf
for card in card smooth; do
    look alone $card.gltf
    jq --slurpfile wall wall.gltf '.buffers += $wall[0].buffers | .scenes[0].nodes += [2] |
        .bufferViews += [$wall[0].bufferViews[0] + {buffer: 1}] | .nodes[2].mesh = 1 |
        .accessors += [$wall[0].accessors[0] + {bufferView: 1}] |
        .meshes[1].primitives = [{attributes: {POSITION: 2}, material: 1}] |
        .materials[1] = {pbrMetallicRoughness: {baseColorFactor: [0, 0, 0, 1]}, extensions: {KHR_materials_unlit: {}}}
        ' $card.gltf >through.gltf
    look ordered through.gltf --cure order
    holds ordered.json '.triangles == 7 and .wrong_pixels.wrong > 1000'
    look split through.gltf
    holds split.json '.triangles == 7 + .wrong_pixels.added_triangles and .wrong_pixels.wrong == 0'
    (($(differences alone.ppm split.ppm) < 20)) || fail "splitting changes the look of $card.gltf"
    equal "$(pamcut -left 162 split.ppm | ppmhist -noheader | wc -l)" 1
done

# Moving, crossing balls give the same bytes on any number of threads.
fair
edit fair.gltf 'del(.nodes[0].extras) | .nodes[0].translation[1] = -20'
OMP_NUM_THREADS=1 scene-export -q fair.gltf -o one.raw --report fair.json
OMP_NUM_THREADS=5 scene-export -q fair.gltf -o five.raw
cmp one.raw five.raw
holds fair.json '.wrong_pixels | .added_triangles > 0 and .order_bytes > 0 and .frames == 400 and .percent < 0.5'
scene_twins one.raw "$(jq .work_bytes fair.json)"

refuses 2 'bare mesh' scene-export sign.gltf --mesh --cure none
