#!/usr/bin/env bash
# Vertex colours and the textures' other maps, against the values that glTF's rules give.
# shellcheck source=tests/support/scene_views.sh
source "$(dirname "$0")/../support/scene_views.sh"

# The square's first triangle is at its lower right, and its second at its upper left.
# colored TYPE COMPONENT FIRST SECOND gives each one colour, in card.gltf.
colored() {
    square card
    attach card.gltf "$1" "$2" "$3 $3 $3 $4 $4 $4" 'unlit | attribute("COLOR_0")'
}

# blended: red at the left and blue at the right.
blended() {
    square card
    attach card.gltf VEC3 float '1 0 0  0 0 1  0 0 1  1 0 0  0 0 1  1 0 0' 'unlit | attribute("COLOR_0")'
}

# Colours are in linear light, where 0.216 is the sRGB level 128. Flat ones take no texture.
for form in 'VEC3:float:1 0.216 0:0 0 1' 'VEC4:ubyte:255 55 0 9:0 0 255 9' 'VEC4:ushort:65535 14156 0 0:0 0 65535 0'; do
    IFS=: read -ra words <<<"$form"
    colored "${words[@]}"
    look card.gltf --report card.json
    near 190 120 255 128 0
    near 130 60 0 0 255
    holds card.json '.textures == 0 and .left_out == []'
done

# They multiply the material's colour, but not the light of an Emission shader.
edit card.gltf '.materials[0].pbrMetallicRoughness.baseColorFactor = [0.216, 1, 0.527, 1]'
look card.gltf
near 190 120 128 128 0
near 130 60 0 0 192
scene-export -q card.gltf --mesh --symbols card.h --preview mesh.png
equal "$(od -An -tx2 --endian=big -j 24 -N 8 card.raw | xargs)" '0880 0100 000b 0100'
equal "$(grep -c MATERIAL_ card.h)" 1
edit card.gltf '.materials[0] += {pbrMetallicRoughness: {baseColorFactor: [0, 0, 0, 1]}, emissiveFactor: [0, 0.108, 0.5],
    extensions: {KHR_materials_emissive_strength: {emissiveStrength: 2}}}'
look card.gltf
near 190 120 0 128 255

# Their alpha makes glass where the material blends.
colored VEC4 float '1 1 1 0.5' '0 1 0 1'
edit card.gltf '.materials[0].alphaMode = "BLEND"'
look card.gltf
near 190 120 128 128 128
near 130 60 0 255 0
edit card.gltf '.materials[0] |= del(.alphaMode) * {extensions: {KHR_materials_transmission: {transmissionFactor: 1}}}'
look card.gltf
near 130 60 0 64 0

# A blend is even in linear light, whatever the size of the textures.
blended
look card.gltf --texture-size 4
for y in 45 135; do
    near 135 $y 224 0 138
    near 160 $y 187 0 188
    near 185 $y 136 0 225
done
edit card.gltf '.materials[0].extras.tm_filler = "flat"'
look card.gltf
near 190 120 156 0 213

# The middle of a blend is as bright as a material of that colour: from the front and from behind,
# where the light is painted in; on a card that turns; and lit by pixel.
blended
edit card.gltf 'del(.materials[0].extensions) | .materials[0].doubleSided = true'
mv card.gltf still.gltf
cp still.gltf turning.gltf
keys turning.gltf 0 rotation LINEAR '0 0.4' '0 0 0 1  0 0.7071 0 0.7071'
jq '.nodes[0].rotation = [0, 0.966, 0, 0.259]' still.gltf >behind.gltf
jq '.materials[0].extras.tm_filler = "normal"' still.gltf >bumpy.gltf
for scene in still behind turning bumpy; do
    jq 'del(.meshes[0].primitives[0].attributes.COLOR_0) | .materials[0].pbrMetallicRoughness.baseColorFactor = [0.5, 0, 0.5, 1]' \
        $scene.gltf >plain.gltf
    look plain.gltf --frame 8
    read -ra lit < <(pixel 160 90)
    look $scene.gltf --frame 8
    near 160 90 "${lit[@]}"
done

# Painted light follows smooth normals: here from facing the sun to lying across its rays.
attach still.gltf VEC3 float '0 -1 0  0 -1 0  0 0 1  0 -1 0  0 0 1  0 0 1' 'attribute("NORMAL") | .scenes[0].extras.tm_ambient = "#000000" |
    .extensions.KHR_lights_punctual.lights = [{type: "directional"}] | .nodes[1].extensions.KHR_lights_punctual.light = 0'
look still.gltf
near 160 45 183 0 184
near 160 135 82 0 82

# A texture that is white above and grey below is multiplied by either kind.
echo 'P2 1 2 255 255 128' | pamenlarge -xscale 32 -yscale 16 | ppmtoppm | pamtopng >halves.png
colored VEC3 float '1 1 0' '0 1 1'
edit card.gltf 'textured("halves.png")'
look card.gltf
near 200 80 255 255 0
near 190 120 128 128 0
near 130 60 0 255 255
near 120 100 0 128 128
# With no room for a texture for each tint, they take cells.
edit card.gltf '.materials = [.materials[0] + (range(20) | {emissiveFactor: [0, 0, . / 2000]})] |
    .meshes[0].primitives |= [.[0] + (range(20) | {material: .})]'
look card.gltf --cure none
near 120 100 0 128 128
blended
edit card.gltf 'textured("halves.png")'
look card.gltf
near 135 88 224 0 138
near 135 91 112 0 67
near 185 60 136 0 225

# Many materials with blends share their pages, and so do those with one texture.
blended
edit card.gltf '.materials = [.materials[0] + (range(40) | {})] | .meshes[0].primitives |= [.[0] + (range(40) | {material: .})]'
look card.gltf --report many.json --cure none
near 160 60 187 0 188
holds many.json '.textures <= 2'
edit card.gltf 'del(.meshes[0].primitives[].attributes.COLOR_0) | textured("halves.png") | .materials[] = .materials[0]'
look card.gltf --report many.json --cure none
holds many.json '.textures == 1'

# An OBJ's colours are in sRGB, up to 1 or to 255, and take the place of the default grey.
for top in 1 255; do
    awk -v top=$top 'BEGIN { for (i = 0; i < 3; i++) print "v", i % 2, int(i / 2), 0, top, top * 0.4, 0; print "f 1 2 3" }' >tinted.obj
    scene-export -q tinted.obj --mesh
    equal "$(od -An -tx2 --endian=big -j 24 -N 2 tinted.raw | xargs)" 0f60
done
printf 'v -1 0 0 1 0 0\nv 1 0 0 0 1 0\nv 0 2 0 0 0 1\nf 1 2 3\n' >blend.obj
look blend.obj
(($(ppmhist -noheader view.ppm | wc -l) > 40)) || fail 'the blend of an OBJ is lost'

# Three times over a texture of red, then green: repeated, clamped and mirrored.
echo 'P3 2 1 255  255 0 0  0 255 0' | pamenlarge 16 | pamtopng >pair.png
square card
edit card.gltf 'unlit | textured("pair.png") | .textures[0].sampler = 0 |
    .materials[0].pbrMetallicRoughness.baseColorTexture.extensions.KHR_texture_transform = {offset: [-1, 0], scale: [3, 1]}'
for wrap in 10497:RGRGRG 33071:RRRGGG 33648:GRRGGR; do
    edit card.gltf ".samplers = [{wrapS: ${wrap%:*}}]"
    look card.gltf --report card.json
    equal "$(for x in 118 135 152 168 185 202; do pixel $x 90; done | awk '{ printf($1 > $2 ? "R" : "G") }')" "${wrap#*:}"
    holds card.json '.left_out == []'
done

# Emission is added to the colour, and occlusion darkens it. Alpha that is not used is not missed.
square card
pamstack -quiet -tupletype RGB_ALPHA <(ppmmake blue 4 4) <(pgmmake 0.2 4 4) | pamtopng >blue.png
edit card.gltf 'textured("blue.png") | .images += [{uri: "pair.png"}, {uri: "halves.png"}] | .textures += [{source: 1}, {source: 2}] |
    .materials[0] += {emissiveFactor: [1, 0.216, 0], emissiveTexture: {index: 1}, occlusionTexture: {index: 2}} |
    .extensions.KHR_lights_punctual.lights = [{type: "directional"}] | .nodes[1].extensions.KHR_lights_punctual.light = 0'
look card.gltf --report card.json
near 130 60 253 0 253
near 190 120 0 127 186
holds card.json '.left_out == []'

# Whole numbers as places and UVs.
square card
attach card.gltf VEC3 short '-32767 -32767 0  32767 -32767 0  32767 32767 0  -32767 -32767 0  32767 32767 0  -32767 32767 0' \
    'attribute("POSITION") | .nodes[0].scale = [50, 50, 50] | .extensionsRequired = ["KHR_mesh_quantization"]'
attach card.gltf VEC2 ushort '0 65535  65535 65535  65535 0  0 65535  65535 0  0 0' 'attribute("TEXCOORD_0") | unlit | textured("pair.png")'
look card.gltf
near 112 90 255 0 0
near 208 90 0 255 0
near 212 90 0 0 0
