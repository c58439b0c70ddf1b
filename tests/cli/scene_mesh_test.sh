#!/usr/bin/env bash
# scene-export --mesh, word for word.
# shellcheck source=tests/support/gltf.sh
source "$(dirname "$0")/../support/gltf.sh"
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

# words FILE OFFSET COUNT
words() {
    od -An -v -td2 --endian=big -j "$2" -N $((2 * $3)) "$1" | xargs
}

cat >wing.obj <<'END'
mtllib wing.mtl
v 0 0 0
v 3 0 0
v 3 4 0
v 0 4 0
vt 0 0
vt 1 0
vt 1 1
vt 0 1
usemtl left wing
f 1/1 2/2 3/3
usemtl body
f 1/1 3/3 4/4
END
printf 'newmtl left wing\nKd 1 0 0\nd 0.5\nnewmtl body\nKd 0 0.214 1\n' >wing.mtl
scene-export -q wing.obj --mesh --radius 500 --symbols wing.h --depfile wing.d --preview wing.png
equal "$(words wing.raw 0 10)" '4 2 5 2 1 1 20 28 68 108'
equal "$(words wing.raw 20 4)" "$((0xf00)) 128 $((0x07f)) 256"
equal "$(words wing.raw 28 20)" '0 2 3 0 0 4096 4096 4096 4096 0 0 3 1 1 0 4096 4096 0 0 0'
equal "$(words wing.raw 68 20)" '0 2 0 -1 2 3 0 -1 3 0 0 1 3 1 1 -1 1 0 1 -1'
equal "$(words wing.raw 108 12)" '0 0 0 0 400 0 300 0 0 300 400 0'
contains "$(<wing.h)" 'WING_MATERIAL_LEFT_WING 0'
contains "$(<wing.d)" wing.mtl
equal "$(pngtopam wing.png | pamcut 150 80 1 1 | pamtopnm -plain | tail -1 | xargs)" '255 0 0'

# A child at x = 1 whose parent makes a quarter turn about z, while a shape lifts one vertex by 1.
# Both nodes have one name. The floats are the vertices, their moves, times, turns and weights.
echo 0 0 0 1 0 0 0 1 0  0 0 1 0 0 0 0 0 0  0 1  0 0 0 1 0 0 0.707107 0.707107  0 1 | floats >'arm 1.bin'
jq -n '[[0, 3, "VEC3"], [36, 3, "VEC3"], [72, 2, "SCALAR"], [80, 2, "VEC4"], [112, 2, "SCALAR"]] as $lists | {
    asset: {version: "2.0"}, scene: 0, scenes: [{nodes: [0]}],
    nodes: [{name: "arm", children: [1]}, {name: "arm", mesh: 0, translation: [1, 0, 0]}],
    meshes: [{primitives: [{attributes: {POSITION: 0}, targets: [{POSITION: 1}]}]}],
    animations: [
        {channels: [{sampler: 0, target: {node: 0, path: "rotation"}}], samplers: [{input: 2, output: 3}]},
        {channels: [{sampler: 0, target: {node: 1, path: "weights"}}], samplers: [{input: 2, output: 4}]}],
    buffers: [{uri: "arm%201.bin", byteLength: 120}], bufferViews: [{buffer: 0, byteLength: 120}],
    accessors: [$lists[] | {bufferView: 0, componentType: 5126, byteOffset: .[0], count: .[1], type: .[2]}]
}' >arm.gltf
scene-export -q arm.gltf --mesh --keys 3 --radius 200 --report arm.json
holds arm.json '.frames == 50 and .keys == 3 and .left_out == []'
keys=$(jq .at_keys arm.json)
equal "$(words arm.raw "$keys" 27)" \
    '100 0 0 100 100 0 200 0 0 71 71 50 0 141 0 141 141 0 0 100 100 -100 100 0 0 200 0'

jq '.animations[0].samplers[0].interpolation = "STEP"' arm.gltf >steps.gltf
scene-export -q steps.gltf --mesh --keys 3 --radius 200
equal "$(words steps.raw $((keys + 18)) 3)" '100 0 50'

jq '.nodes[1].scale = [-1, 1, 1]' arm.gltf >mirrored.gltf
scene-export -q mirrored.gltf --mesh
equal "$(words arm.raw 24 3), $(words mirrored.raw 24 3)" '0 2 1, 0 1 2'

# A weight may be negative, here in data that the file itself holds.
jq --arg data "$(cat <(head -c 116 'arm 1.bin') <(echo -1 | floats) | base64 -w 0)" \
    '.buffers[0].uri = "data:application/octet-stream;base64," + $data' arm.gltf >sinking.gltf
scene-export -q sinking.gltf --mesh --keys 3 --radius 200
equal "$(words sinking.raw $((keys + 36)) 3)" '0 100 -100'

truncate -s 100 'arm 1.bin'
refuses 1 'arm 1.bin: is cut off after 100 of 120 bytes' scene-export arm.gltf --mesh

# A mesh needs no texture, and without its materials it is grey and keeps their numbers.
echo 'map_Kd lost.png' >>wing.mtl
scene-export -q wing.obj --mesh --radius 500 -o bare.raw
equal "$(words bare.raw 28 52)" "$(words wing.raw 28 52)"
refuses 1 'lost.png: cannot be opened' scene-export wing.obj
rm wing.mtl
contains "$(scene-export wing.obj --mesh -o bare.raw 2>&1)" 'not carried over: the materials in wing.mtl'
equal "$(words bare.raw 20 4)" "$((0xccc)) 256 $((0xccc)) 256"
grid cloth 1 1 'x = u; y = v; z = 0'
edit cloth.gltf '.materials[0].pbrMetallicRoughness.baseColorTexture.extensions.KHR_texture_transform.scale = [2, 3]'
rm cloth.png
scene-export -q cloth.gltf --mesh
equal "$(words cloth.raw 32 6)" '0 0 8192 0 8192 12288'
