# shellcheck shell=bash
# shellcheck source=tests/support/gltf.sh
source "${root:?}/tests/support/gltf.sh"

# seed NAME SCENE BESIDE joins them, with the scene padded so that the whole is exported.
seed() {
    local size=$(($(cat "$2" "$3" | wc -c) + 12))
    { cat "$2"; printf '%*s\n--beside--\n' $((-size & 7)) ''; cat "$3"; } >"seeds/$1"
}

printf '%s\n' '0 0 0 0 0' '0.5 40 0 1 0' '0.9 0 40 0 1' | triangles t
seed plain t.gltf t.bin
edit t.gltf 'textured("t.png") | .materials[0] += {normalTexture: {index: 0}, alphaMode: "BLEND",
        doubleSided: true, emissiveFactor: [0.5, 0, 0], extras: {}} |
    .materials[0].pbrMetallicRoughness.baseColorTexture.extensions.KHR_texture_transform =
        {offset: [0.5, 0], scale: [2, 1]} |
    .extensionsUsed = ["KHR_lights_punctual", "KHR_texture_transform"] |
    .extensions.KHR_lights_punctual.lights = [{type: "directional", color: [1, 1, 0.5]}] |
    .nodes += [{extensions: {KHR_lights_punctual: {light: 0}}, rotation: [0, 0, 0, 1]}] |
    .nodes[0].children = [2] | .scenes[0].extras = {glow: 0.5}'
seed lit t.gltf t.bin
edit t.gltf 'unlit | .accessors += [.accessors[0] + {type: "SCALAR", min: [0], max: [0.9]}] |
    .meshes[0].primitives[0].targets = [{POSITION: 0}] | .meshes[0].weights = [0.5] |
    .animations = [{samplers: [{input: 2, output: 0}, {input: 2, output: 2, interpolation: "STEP"}],
        channels: [{sampler: 0, target: {node: 0, path: "translation"}},
                   {sampler: 1, target: {node: 0, path: "weights"}}]}]'
seed moving t.gltf t.bin
jq -c --arg data "$(base64 -w0 t.bin)" \
    '.buffers[0].uri = "data:application/octet-stream;base64,\($data)"' t.gltf >seeds/inline

cp t.gltf skin.gltf
edit skin.gltf '.nodes[0].skin = 0 | .skins = [{joints: [2, 3]}] | .nodes[3] = {} | .samplers = [{wrapS: 33071, wrapT: 33648}] |
    .textures[0].sampler = 0 | .materials[0] += {emissiveTexture: {index: 0}, occlusionTexture: {index: 0}} |
    del(.materials[0].extensions) | .cameras[0] = {orthographic: {xmag: 50}}'
attach skin.gltf MAT4 float "$(printf '1 0 0 0  0 1 0 0  0 0 1 0  %s 0 0 1\n' 0 9)" '.skins[0].inverseBindMatrices = new'
attach skin.gltf VEC4 index '0 1 0 0  1 0 0 0  0 0 0 0' 'attribute("JOINTS_0")'
attach skin.gltf VEC4 ubyte '200 55 0 0  255 0 0 0  255 0 0 0' 'attribute("WEIGHTS_0") | attribute("COLOR_0")'
keys skin.gltf 2 scale CUBICSPLINE '0 0.5' '0 0 0  1 1 1  0 2 0   0 0 0  -1 1 1  0 0 0'
keys skin.gltf 3 rotation LINEAR '0 0.5' '0 0 0 127  0 90 0 90' byte
jq -c . skin.gltf >short.gltf
seed skin short.gltf t.bin
edit short.gltf '.materials[0] = {}'
seed colors short.gltf t.bin

little() {
    for value; do
        printf %b "$(printf '\\x%02x' $((value & 255)) $((value >> 8)) 0 0)"
    done
}
json=$(printf %-2000s "$(jq -c 'del(.buffers[0].uri)' t.gltf)")
{
    printf glTF
    little 2 $((28 + ${#json} + 60)) ${#json}
    printf 'JSON%s' "$json"
    little 60
    printf 'BIN\0'
    cat t.bin
} >seeds/binary

printf '%s\n' 'mtllib t.mtl' 'o box' 'v 0 0 0 1 0.5 0' 'v 1 0 0' 'v 1 1 0' 'v 0 1 1' 'vt 0 0' 'vt 1 1' \
    'vn 0 0 1' 'usemtl paint' 'f 1/1/1 2/2/1 3/1/1 4/2/1' >t.obj
printf '%s\n' 'newmtl paint' 'Kd 1 0.5 0' 'd 0.5' 'map_Kd t.png' >t.mtl
seed obj t.obj t.mtl
