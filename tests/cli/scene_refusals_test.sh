#!/usr/bin/env bash
# scene-export names what is wrong, too large, or left out.
# shellcheck source=tests/support/gltf.sh
source "$(dirname "$0")/../support/gltf.sh"
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

grid flag 2 2 'x = 90 * u; y = 60 * v; z = 0'

# refuses_edit WORDS JQ_FILTER
refuses_edit() {
    cp flag.gltf bad.gltf
    edit bad.gltf "$2"
    refuses 1 "$1" scene-export bad.gltf
}

copies() {
    echo ".nodes += [range($1) | $2] | .scenes[0].nodes = [range(.nodes | length)]"
}

refuses_edit 'the texture of "paint": lost cloth.png: cannot be opened' '.images[0].uri = "lost%20cloth.png"'
head -c 200 flag.png >half.png
refuses_edit 'the texture of "paint": half.png: ' '.images[0].uri = "half.png"'
refuses_edit 'the skybox: sky-front.png: cannot be opened' '.scenes[0].extras.tm_skybox = "sky-*.png"'
refuses_edit 'flag.png: is 256x256; give a panorama' '.scenes[0].extras.tm_skybox = "flag.png"'
refuses_edit 'do not fit on the screen' '.nodes[0].extras.tm_overlay = "flag.png"'
refuses_edit 'object "flag": tm_partciles: unknown property; did you mean tm_particles?' '.nodes[0].extras.tm_partciles = 5'
refuses_edit 'tm_life: must be a number from 0.2 to 30' '.nodes[0].extras.tm_life = "long"'
refuses_edit 'tm_glow: must be a number from 0 to 1' 'del(.scene) | .scenes[0].extras.tm_glow = 7'
refuses_edit 'material "paint": tm_filler: ' '.materials[0].extras.tm_filler = "phong"'
refuses_edit 'needs the extension EXT_meshopt_compression' '.extensionsRequired = ["EXT_meshopt_compression"]'
refuses_edit 'is not glTF version 2' '.asset.version = "1.0"'

refuses_edit 'has 257 objects, and the limit is 255' "$(copies 256 '{mesh: 0}')"
refuses_edit 'has 1026 nodes, and the limit is 1024' "$(copies 1024 '{}')"
refuses_edit 'brings the particles to 1200, and the limit is 1024' "$(copies 2 '{extras: {tm_particles: 600}}')"
refuses_edit 'past the limit of 16 particle systems' "$(copies 17 '{extras: {tm_particles: 1}}')"
refuses_edit 'has 17 shape keys, and the limit is 16' '.meshes[0].primitives[0].targets = [range(17) | {POSITION: 0}]'
refuses_edit 'the camera "eye" sees 2 degrees across' '.cameras[0].perspective.yfov = 0.02'
refuses_edit 'past the limit of 32 textures' '.materials = [.materials[0] + (range(33) | {emissiveFactor: [. / 99, 0, 0]})] |
    .meshes[0].primitives |= [.[0] + (range(33) | {material: .})]'
grid sea 65 64 'x = u; y = v; z = 0'
refuses 1 'has 8320 triangles, and the limit is 8192' scene-export sea.gltf

head -c 300 flag.gltf >cut.gltf
refuses 1 'cut.gltf: is cut off' scene-export cut.gltf
binary_gltf flag
# In the header, the JSON and the buffer.
for size in 7 300 $(($(wc -c <flag.glb) - 100)); do
    head -c $size flag.glb >cut.glb
    refuses 1 "cut.glb: is cut off after $size of" scene-export cut.glb
done
refuses 1 'is a PNG picture, not a glTF' scene-export flag.png
refuses 1 'has no camera called "eyes"' scene-export flag.gltf --camera eyes
refuses 1 'is an input' scene-export flag.gltf -o flag.bin
refuses 2 '--keys is for a bare mesh' scene-export flag.gltf --keys 3

refuses_edit 'node 0 has two parents' '.nodes[0].children = [0]'
refuses_edit 'it has no node 7' '.nodes[0].children = [7]'
refuses_edit '999 elements reach outside their view' '.accessors[1].count = 999'
refuses_edit 'a view reaches outside buffer 0' '.bufferViews[0].byteOffset = 4'
refuses_edit 'a "POSITION" is not of the type VEC3' '.meshes[0].primitives[0].attributes.POSITION = 1'
refuses_edit 'a "material" names none of its "materials"' '.meshes[0].primitives[0].material = 1'
refuses_edit 'has 1000000 triangles' '.accessors[0] |= del(.bufferView) + {count: 3e6}'

# refuses_obj WORDS LINE
refuses_obj() {
    printf 'v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\n%s\n' "$2" >bad.obj
    refuses 1 "line 5: $1" scene-export bad.obj
}
refuses_obj 'a face names number 4 of 3' 'f 1 2 4'
refuses_obj 'a face names number 2 of 1' 'f 1/1 2/2 3/1'
refuses_obj '"-4" counts back too far' 'f 1 2 -4'
refuses_obj '"3x" is not a corner' 'f 1 2 3x'
refuses_obj 'lacks a number' 'v 1 2'

# A byte order mark, a folder on the artist's machine and other add-ons' properties change nothing.
scene-export -q flag.gltf
cp flag.gltf moved.gltf
edit moved.gltf '.images[0].uri = "C:\\art\\flag.png" | .nodes[0].extras.cycles = {use: 1}'
printf '\xef\xbb\xbf' | cat - moved.gltf >marked.gltf
scene-export -q marked.gltf --depfile marked.d
cmp flag.raw marked.raw
grep -q art marked.d && fail 'the depfile names a file that is not there'

# Nor does an animation that belongs to an extension.
cp flag.gltf pointed.gltf
# shellcheck disable=SC2016
edit pointed.gltf '.meshes[0].primitives[0].attributes.POSITION as $points |
    .accessors += [.accessors[$points] | .type = "SCALAR" | del(.min, .max)] |
    .animations = [{samplers: [{input: (.accessors | length - 1), output: $points}],
        channels: [{sampler: 0, target: {path: "pointer"}}]}]'
scene-export -q pointed.gltf
cmp flag.raw pointed.raw

# Long and many names of what is left out.
edit pointed.gltf '.extensionsUsed = ["x" + "木" * 90] + [range(5000) | "EXT_\(.)"]'
scene-export -q pointed.gltf --report pointed.json 2>warnings.txt
iconv -f UTF-8 -t UTF-16 pointed.json >/dev/null
holds pointed.json '.left_out | any(contains("木" * 90))'
holds pointed.json '.left_out | length < 2000 and (last | contains("more"))'

printf 'mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl Red.1\nf 1 2 3\nusemtl Red-1\nf 3 2 1\n' >twins.obj
printf 'newmtl Red.1\nKd 1 0 0\nnewmtl Red-1\nKd 0 1 0\n' >a.mtl
scene-export -q twins.obj --mesh --symbols twins.i
equal "$(grep -o '^TWINS_MATERIAL_RED[^[:space:]]*' twins.i | sort -u | wc -l)" 2

edit moved.gltf '.extensionsUsed = ["KHR_materials_sheen"] | .materials[0] += {alphaMode: "BLEND"} |
    .materials[0].pbrMetallicRoughness += {baseColorFactor: [1, 1, 1, 0.5], metallicRoughnessTexture: {index: 0}}'
told=$(scene-export -q moved.gltf --report moved.json 2>&1)
for words in KHR_materials_sheen 'roughness texture of "paint"' 'transparency of the textured "paint"'; do
    contains "$told" "$words"
done
holds moved.json '.left_out | length == 3'
