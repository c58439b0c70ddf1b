#!/usr/bin/env bash
# What scene-export's previews show, against values worked out here.
# shellcheck source=tests/support/scene_views.sh
source "$(dirname "$0")/../support/scene_views.sh"

# A textured floor that passes under and behind the camera, against a ray cast for each pixel.
pbmmake -g 2 2 | pamenlarge 32 | ppmtoppm | pamtopng >checks.png
printf '%s\n' '-300 -40 400 0 4' '300 -40 400 3 4' '300 -40 -400 3 0' \
    '-300 -40 400 0 4' '300 -40 -400 3 0' '-300 -40 -400 0 0' | triangles floor
edit floor.gltf 'textured("checks.png") | unlit | .scenes[0].extras.tm_background = "#000000"'
look floor.gltf --no-antialias
awk 'BEGIN {
    print "P2 320 180 255"
    for (y = -89.5; y < 90; y++)
        for (x = -159.5; x < 160; x++) {
            u = (300 + 40 * x / y) / 100; v = (600 - 8000 / y) / 100
            print (y > 0 && u > 0 && u < 6 && v > 0 && (int(u) + int(v)) % 2 == 0) * 255
        }
}' >cast.pgm
wrong=$(ppmtopgm view.ppm | pamarith -difference - cast.pgm | pamsumm -sum -brief)
((wrong / 255 < 400)) || fail "$((wrong / 255)) pixels differ from the ray cast"

# Coverage, culling, and a quarter of a pixel along a silhouette.
square card
edit card.gltf unlit
look card.gltf --no-antialias
equal "$(spots)" '{"count": 10000, "x": 159.500000, "y": 89.500000}'
look card.gltf --no-antialias --coarse
equal "$(spots)" '{"count": 10000, "x": 159.500000, "y": 89.500000}'
edit card.gltf '.nodes[0].translation = [0.75, 0, 0]'
look card.gltf --no-antialias --coarse
equal "$(spots)" '{"count": 10000, "x": 159.500000, "y": 89.500000}'
edit card.gltf '.nodes[0].translation = [1.25, 0, 0]'
look card.gltf --no-antialias --coarse
equal "$(spots)" '{"count": 10000, "x": 161.500000, "y": 89.500000}'
edit card.gltf '.nodes[0].translation = [0.25, 0, 0]'
look card.gltf
near 109 90 64 64 64
near 210 90 191 191 191
edit card.gltf '.nodes[0].rotation = [0, 1, 0, 0]'
look card.gltf
near 160 90 0 0 0
edit card.gltf '.materials[0].doubleSided = true'
look card.gltf
near 160 90 255 255 255

# The nearer of two cards covers the other, unless it is in a lower layer or made of glass.
square pair
edit pair.gltf 'unlit | .materials[1] = .materials[0] | .meshes[1] = .meshes[0] |
    .materials[1].pbrMetallicRoughness.baseColorFactor = [1, 0, 0, 0.5] | .meshes[1].primitives[0].material = 1 |
    .nodes[2] = {mesh: 1, translation: [0, 0, 20]} | .scenes[0].nodes = [2, 1, 0]'
look pair.gltf
near 160 90 255 0 0
edit pair.gltf '.materials[1].alphaMode = "BLEND"'
look pair.gltf
near 160 90 255 128 128
edit pair.gltf '.nodes[2].extras.tm_layer = -1'
look pair.gltf
near 160 90 255 255 255

# A normal map whose quarters lean left and right, or up and down, is bright towards the sun.
square relief
echo 'P3 4 1 255  38 128 218  218 128 218  128 218 218  128 38 218' | pamenlarge 16 | pamtopng >leans.png
edit relief.gltf '.images = [{uri: "leans.png"}] | .textures = [{source: 0}] | .materials[0].normalTexture.index = 0 |
    .extensions.KHR_lights_punctual.lights = [{type: "directional"}] | .scenes[0].nodes += [2] |
    .nodes[2].extensions.KHR_lights_punctual.light = 0'
for turn in '[0, -0.383, 0, 0.924] 122 147' '[0, 0.383, 0, 0.924] 147 122' '[-0.383, 0, 0, 0.924] 172 197'; do
    read -r bright dark <<<"${turn#*] }"
    edit relief.gltf ".nodes[2].rotation = ${turn%]*}]"
    look relief.gltf
    near "$bright" 90 255 255 255
    (($(pixel "$dark" 90 | cut -d ' ' -f 1) < 160)) || fail "the slope at $dark is not in shadow"
done

# Each way that the camera turns, six pictures and a panorama show the same side of the sky.
square sky
for side in front:ff0000 right:00ff00 back:0000ff left:ffff00 up:ffffff down:00ffff; do
    ppmmake "#${side#*:}" 8 8 | pamtopng >"sky-${side%:*}.png"
done
echo 'P3 8 1 1  0 0 1  1 1 0  1 1 0  1 0 0  1 0 0  0 1 0  0 1 0  0 0 1' | pamenlarge -xscale 8 -yscale 16 |
    pamcat -tb <(ppmmake -maxval 1 white 64 8) - <(ppmmake -maxval 1 cyan 64 8) | pamdepth 255 | pamtopng >around.png
for turn in '[0, -0.7071, 0, 0.7071] 0 255 0' '[0, 1, 0, 0] 0 0 255' '[0.7071, 0, 0, 0.7071] 255 255 255'; do
    edit sky.gltf ".nodes[1].rotation = ${turn%]*}]"
    read -ra color <<<"${turn#*] }"
    for pictures in 'sky-*.png' around.png; do
        look sky.gltf --skybox "$pictures" --no-antialias
        near 160 90 "${color[@]}"
    done
done

# Glow spreads light from a bright card, and darkness from a dark one.
square lamp
edit lamp.gltf 'unlit | .scenes[0].extras = {tm_background: "#606060", tm_glow_color: [1, 1, 1]}'
look lamp.gltf --glow 1
near 20 90 96 96 96
(($(pixel 104 90 | cut -d ' ' -f 1) > 115)) || fail "no glow beside the lamp"
edit lamp.gltf '.materials[0].pbrMetallicRoughness.baseColorFactor = [0, 0, 0, 1]'
look lamp.gltf --darken 1
(($(pixel 104 90 | cut -d ' ' -f 1) < 86)) || fail "no shadow beside the lamp"

# An overlay keeps its place, its time and its opacity.
square title
pamstack -quiet -tupletype RGB_ALPHA <(ppmmake red 20 10) <(pgmmake 0.5 20 10) | pamtopng >title.png
edit title.gltf '.nodes[0].extras = {tm_overlay: "//title.png", tm_x: 10, tm_y: 20, tm_start: 1, tm_end: 3}'
look title.gltf --frame 100
near 10 20 128 0 0
near 30 20 0 0 0
look title.gltf --frame 100 --coarse
near 10 20 128 0 0
near 29 29 128 0 0
near 30 20 0 0 0
near 10 30 0 0 0
look title.gltf --frame 150
near 10 20 0 0 0

# Particles rise for 2 seconds at 40 units a second. Turbulence scatters them; clusters cost less.
square sparks
edit sparks.gltf '.nodes[0] = {extras: {tm_particles: 64, tm_life: 2, tm_speed: 40, tm_size: 4, tm_spread: 0,
    tm_damping: 0, tm_turbulence: 0}}'
look sparks.gltf --frame 70
spots >calm.json
holds calm.json '.x > 158 and .x < 162 and .y > 46 and .y < 60 and .count > 200 and .count < 420'
look sparks.gltf --frame 70 --coarse
spots >coarse.json
holds coarse.json '.x > 158 and .x < 163 and .y > 46 and .y < 60 and .count > 200 and .count < 640'
edit sparks.gltf '.nodes[0].extras += {tm_turbulence: 150, tm_eddy: 20}'
look sparks.gltf --frame 70
spots >wild.json
holds wild.json ".count > 1.3 * $(jq .count calm.json)"
edit sparks.gltf '.nodes[0].extras.tm_cluster = 8'
look sparks.gltf --report sparks.json
holds sparks.json '.particles == 8'

# A scene of everything. Other threads, and its binary form through a pipe, give the same bytes.
fair
scene-export -q fair.gltf -o fair.raw --report fair.json --depfile fair.d
palette_is_shared fair.json
contains "$(<fair.d)" sky.png
binary_gltf fair
OMP_NUM_THREADS=3 scene-export -q - -o again.raw <fair.glb
cmp fair.raw again.raw
