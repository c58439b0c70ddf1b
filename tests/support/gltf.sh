# shellcheck shell=bash
# Small glTF scenes for tests, which change them further with jq.

# floats turns the numbers on standard input into little-endian 32-bit floats.
floats() {
    printf %b "$(awk '{
        for (i = 1; i <= NF; i++) {
            size = $i < 0 ? -$i : $i
            for (power = 127; size >= 2; power++) size /= 2
            for (; size > 0 && size < 1; power--) size *= 2
            bits = size ? ($i < 0) * 2^31 + (power + size - 1) * 2^23 + 0.5 : 0
            for (byte = 0; byte < 4; byte++) printf "\\x%02x", int(bits / 256^byte) % 256
        }
    }')"
}

# triangles NAME writes NAME.gltf from lines of "x y z u v", one a corner. Node 0 is the mesh, and
# node 1 a camera at z = 200 that sees the plane z = 0 at one pixel a unit.
triangles() {
    floats >"$1.bin"
    jq -n --arg name "$1" --argjson size "$(wc -c <"$1.bin")" '{
        asset: {version: "2.0"}, scene: 0, scenes: [{nodes: [0, 1]}],
        nodes: [{name: $name, mesh: 0}, {name: "eye", camera: 0, translation: [0, 0, 200]}],
        cameras: [{type: "perspective", perspective: {yfov: (2 * (0.45 | atan)), znear: 1}}],
        meshes: [{primitives: [{attributes: {POSITION: 0, TEXCOORD_0: 1}, material: 0}]}],
        materials: [{name: "paint", pbrMetallicRoughness: {metallicFactor: 0}}],
        buffers: [{uri: "\($name).bin", byteLength: $size}],
        bufferViews: [{buffer: 0, byteLength: $size, byteStride: 20}],
        accessors: [[0, "VEC3"], [12, "VEC2"]] | map({bufferView: 0, componentType: 5126,
            count: ($size / 20), byteOffset: .[0], type: .[1]})
    }' >"$1.gltf"
}

# edit FILE.gltf JQ_FILTER changes it in place. `textured(FILE)` and `unlit` act on the material.
edit() {
    local changed
    changed=$(jq 'def textured(f): .images = [{uri: f}] | .textures = [{source: 0}] |
            .materials[0].pbrMetallicRoughness.baseColorTexture.index = 0;
        def unlit: .materials[0].extensions.KHR_materials_unlit = {};'"$2" "$1")
    echo "$changed" >"$1"
}

# integers BYTES turns the numbers on standard input into little-endian ones of that size.
integers() {
    printf %b "$(awk -v size="$1" '{
        for (i = 1; i <= NF; i++)
            for (byte = 0; byte < size; byte++) printf "\\x%02x", int(($i + 256^size) / 256^byte) % 256
    }')"
}

# attach FILE.gltf TYPE COMPONENT NUMBERS JQ_FILTER adds an accessor, which is `new` in the filter.
# The component is float, index, or the normalised byte, ubyte, short or ushort. `attribute(KEY)`
# gives it to the first mesh, and `animate(NODE; PATH; KIND)` makes it the values for the times in
# the accessor before it.
attach() {
    local -A codes=([byte]=5120 [ubyte]=5121 [index]=5121 [short]=5122 [ushort]=5123 [float]=5126)
    local -A widths=([SCALAR]=1 [VEC2]=2 [VEC3]=3 [VEC4]=4 [MAT4]=16)
    case $3 in
    float) floats ;;
    *short) integers 2 ;;
    *) integers 1 ;;
    esac <<<"$4" >attached.bin
    local size
    size=$(wc -c <attached.bin)
    edit "$1" "(.accessors | length) as \$new | def new: \$new;
        def attribute(key): .meshes[0].primitives[0].attributes[key] = new;
        def animate(node; path; kind): .animations += [{samplers: [{input: (new - 1), output: new, interpolation: kind}],
            channels: [{sampler: 0, target: {node: node, path: path}}]}];
        .accessors += [{bufferView: (.bufferViews | length), type: \"$2\", componentType: ${codes[$3]},
            normalized: (\"$3\" | test(\"byte|short\")), count: ($(wc -w <<<"$4") / ${widths[$2]})}] |
        .bufferViews += [{buffer: (.buffers | length), byteLength: $size}] |
        .buffers += [{byteLength: $size, uri: \"data:;base64,$(base64 -w 0 attached.bin)\"}] | $5"
}

# keys FILE.gltf NODE PATH KIND TIMES VALUES [COMPONENT] adds an animation.
keys() {
    local -A types=([translation]=VEC3 [rotation]=VEC4 [scale]=VEC3 [weights]=SCALAR)
    attach "$1" SCALAR float "$5" .
    attach "$1" "${types[$3]}" "${7:-float}" "$6" "animate($2; \"$3\"; \"$4\")"
}

# grid NAME COLUMNS ROWS FORMULA writes a lit and textured grid of quads. The awk formula sets
# x, y and z from u and v, which run from 0 to 1.
grid() {
    ppmpat -randomseed 1 -camo 256 256 | pamtopng >"$1.png"
    awk -v columns="$2" -v rows="$3" 'function corner(i, j) {
        u = i / columns; v = j / rows; '"$4"'
        printf "%.3f %.3f %.3f %f %f\n", x, y, z, u, v
    }
    BEGIN {
        pi = atan2(0, -1)
        for (row = 0; row < rows; row++)
            for (at = 0; at < columns; at++) {
                corner(at, row); corner(at + 1, row); corner(at + 1, row + 1)
                corner(at, row); corner(at + 1, row + 1); corner(at, row + 1)
            }
    }' | triangles "$1"
    edit "$1.gltf" "textured(\"$1.png\")"
}

# Two scenes of 500 triangles over half of the screen: a closed one, and one in which all show.
ball() {
    grid ball 25 11 'r = sin(pi * v); x = 110 * r * sin(2 * pi * u); y = -78 * cos(pi * v); z = 60 * r * cos(2 * pi * u)'
}

shield() {
    grid shield 25 10 'a = 2 * u - 1; b = 2 * v - 1
        x = 110 * a * sqrt(1 - b * b / 4); y = 72 * b * sqrt(1 - a * a / 4); z = 30 * (1 - a * a) * (1 - b * b)'
}

# fair writes fair.gltf, which has most of what the engine can do: a floor in a lower layer, balls in
# every kind of material, turning, moving and shape keys, three particle systems, and sky.png.
fair() {
    grid fair 8 5 'r = sin(pi * v); x = 30 * r * sin(2 * pi * u); y = -30 * cos(pi * v); z = 30 * r * cos(2 * pi * u)'
    ppmpat -randomseed 2 -squig 256 128 | pamtopng >sky.png
    rgb3toppm <(pgmramp -lr 64 64) <(pgmramp -tb 64 64) <(pgmmake 0.9 64 64) | pamtopng >bumps.png
    # The times of three keys, and then their turns, places and weights.
    floats >keys.bin <<<'0 4 8  0 0 0 1  0.6 0.6 0 0.529  0 0 0 1  0 0 200  60 50 70  0 0 200  0 0.7 0'
    # shellcheck disable=SC2016 # the variables are jq's
    edit fair.gltf '.images[1].uri = "bumps.png" | .textures[1].source = 1 |
        .materials[0] as $painted | {pbrMetallicRoughness: {metallicFactor: 0, roughnessFactor: 0.3,
            baseColorFactor: [0.9, 0.3, 0.1, 0.5]}} as $plain |
        .materials += [$painted + {extras: {tm_filler: "affine"}}, $painted + {normalTexture: {index: 1}},
            $plain, $plain + {extras: {tm_filler: "flat"}}, $plain + {normalTexture: {index: 1}},
            $plain + {alphaMode: "BLEND", doubleSided: true}] |
        .meshes = [.meshes[0] as $ball | range(7) as $i | $ball | .primitives[0].material = $i] |
        .meshes[2, 3].primitives[0].attributes.NORMAL = 0 | .meshes[1].primitives[0].targets = [{POSITION: 0}] |
        .nodes[0] += {translation: [0, -70, 0], scale: [9, 0.6, 9], extras: {tm_layer: -1}} |
        .nodes += [range(1; 7) | {mesh: ., translation: [45 * . - 160, 50 * (. % 2) - 20, 25 * (. % 3)]}] |
        .nodes += [{tm_cluster: 4}, {tm_blend: "mix", tm_gravity: 9}, {tm_layer: -1, tm_color: "#70c8ff"} |
            {extras: (. + {tm_particles: 32, tm_radius: 40, tm_speed: 20, tm_spread: 20, tm_size: 8,
                tm_turbulence: 60, tm_eddy: 30})}] |
        .scenes[0] = {nodes: [range(.nodes | length)], extras: {tm_skybox: "sky.png"}} |
        .buffers[1] = {uri: "keys.bin", byteLength: 108} | .bufferViews[1] = {buffer: 1, byteLength: 108} |
        .accessors += ([[0, "SCALAR"], [12, "VEC4"], [60, "VEC3"], [96, "SCALAR"]] |
            map({bufferView: 1, componentType: 5126, count: 3, byteOffset: .[0], type: .[1]})) |
        .accessors[2] += {min: [0], max: [8]} |
        .animations = [{samplers: [range(3; 6) | {input: 2, output: .}], channels:
            [[0, 3, "rotation"], [0, 4, "rotation"], [0, 6, "rotation"], [1, 1, "translation"], [2, 2, "weights"]] |
            map({sampler: .[0], target: {node: .[1], path: .[2]}})}]'
}

# worm writes worm.gltf: a closed tube with three joints that bend for 2 seconds, while the first
# is mirrored in the middle of that. Its vertex colours are bands at one end and a blend at the other.
worm() {
    grid worm 8 12 'r = 22 * sin(pi * v) ^ 0.4 * (v < 1); x = 220 * v - 110; y = r * cos(2 * pi * u); z = r * sin(2 * pi * u)'
    edit worm.gltf 'del(.materials[0].pbrMetallicRoughness.baseColorTexture) | .nodes[0].skin = 0 |
        .nodes += [{children: [3], translation: [-110, 0, 0]}, {children: [4], translation: [73, 0, 0]},
            {translation: [73, 0, 0]}] | .scenes[0].nodes += [2] | .skins = [{joints: [2, 3, 4]}]'
    attach worm.gltf MAT4 float "$(printf '1 0 0 0  0 1 0 0  0 0 1 0  %s 0 0 1\n' 110 37 -36)" '.skins[0].inverseBindMatrices = new'
    attach worm.gltf VEC4 index "$(worm_corners '0, 1, 2, 0')" 'attribute("JOINTS_0")'
    attach worm.gltf VEC4 float "$(worm_corners '(1 - v)^3, 3 * v * (1 - v), v^3, 0')" 'attribute("WEIGHTS_0")'
    attach worm.gltf VEC3 float "$(worm_corners 'row < 6 ? 1 : 2 - 2 * v, row < 6 ? row % 2 : 0.2, row < 6 ? 0 : 2 * v - 1')" \
        'attribute("COLOR_0")'
    keys worm.gltf 2 scale STEP '0 1' '1 1 1  1 1 -1'
    keys worm.gltf 3 rotation LINEAR '0 1 2' '0 0 0.3 0.954  0 0 -0.3 0.954  0 0 0.3 0.954'
    keys worm.gltf 4 rotation LINEAR '0 0.7 2' '0 0 -0.6 0.8  0 0.4 0.6 0.693  0 0 -0.6 0.8'
}

# worm_corners AWK_LIST prints that for each corner, from its row and its v along the tube.
worm_corners() {
    awk 'BEGIN {
        for (i = 0; i < 6 * 8 * 12; i++) {
            row = int(i / 48); v = (row + (i % 6 == 2 || i % 6 > 3)) / 12
            print('"$1"')
        }
    }'
}

# binary_gltf NAME packs NAME.gltf and its first buffer, NAME.bin, into NAME.glb.
binary_gltf() {
    local json size
    json=$(jq -ac 'del(.buffers[0].uri)' "$1.gltf")
    while ((${#json} % 4)); do json+=' '; done
    size=$(wc -c <"$1.bin")
    {
        printf glTF && little_longs 2 $((28 + ${#json} + size)) ${#json}
        printf JSON%s "$json" && little_longs "$size"
        printf 'BIN\0' && cat "$1.bin"
    } >"$1.glb"
}

little_longs() {
    local number
    for number; do
        printf %b "$(printf '\\x%02x' $((number & 255)) $((number >> 8 & 255)) $((number >> 16 & 255)) $((number >> 24)))"
    done
}

# palette_is_shared REPORT: nothing is left out, and one palette for all beats one for the textures.
palette_is_shared() {
    holds "$1" '.left_out == [] and (.error | .shared_palette.rgb < .textures_alone.rgb and
        .shared_palette.oklab < .textures_alone.oklab)'
}
