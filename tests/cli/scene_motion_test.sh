#!/usr/bin/env bash
# Keys, mirroring and skins, against the places that glTF's rules give.
# shellcheck source=tests/support/scene_views.sh
source "$(dirname "$0")/../support/scene_views.sh"

card() {
    square card
    edit card.gltf "unlit | ${1:-.}"
}

# shows FRAME PIXELS X Y [OPTION...]: card.gltf covers so many, round that place in the scene.
shows() {
    look card.gltf --no-antialias --cure none --frame "$1" "${@:5}"
    spots >spots.json
    holds spots.json "(.count - $2 | fabs) <= $2 / 50 and (.count == 0 or
        ((.x - 159.5 - ($3) | fabs) < 0.7 and (89.5 - .y - ($4) | fabs) < 0.7))"
}

# Over 2 seconds from 0 to 60, leaving at 90 a second and arriving at -30. The outer slopes are unused.
card
keys card.gltf 0 translation CUBICSPLINE '0 2' '999 0 0  0 0 0  90 0 0   -30 0 0  60 0 0  999 0 0'
shows 25 10000 37.5 0
shows 75 10000 67.5 0
card
keys card.gltf 0 translation STEP '0 0.6 2' '0 0 0  40 20 0  0 0 0'
shows 29 10000 0 0
shows 30 10000 40 20

# A quarter turn about z: cubic, where it is 22.4 degrees on after a third, and in bytes and words.
arm='.nodes[0].translation = [40, 0, 0] | .nodes[0].scale = [0.4, 0.4, 1] | .nodes[2].children = [0] | .scenes[0].nodes = [1, 2]'
card "$arm"
keys card.gltf 2 rotation CUBICSPLINE '0 3' '0 0 0 0  0 0 0 1  0 0 0 0   0 0 0 0  0 0 0.7071 0.7071  0 0 0 0'
shows 50 1600 36.97 15.27
for form in byte:127:-90:90 short:32767:-23170:23170; do
    IFS=: read -r component one sine cosine <<<"$form"
    card "$arm"
    keys card.gltf 2 rotation LINEAR '0 3' "0 0 0 $one  0 0 $sine $cosine" "$component"
    shows 50 1600 34.64 -20
done

# A shape moves the card by 40. Its weight is in bytes, or swings far past its cubic keys.
shaped() {
    card
    attach card.gltf VEC3 float "$(printf '40 0 0 %.0s' {1..6})" '.meshes[0].primitives[0].targets = [{POSITION: new}]'
}
shaped
keys card.gltf 0 weights LINEAR '0 2' '0 255' ubyte
shows 50 10000 20 0
shaped
keys card.gltf 0 weights CUBICSPLINE '0 2' '0 0 4  -4 0 0'
shows 50 10000 80 0

# Of rival animations one plays, and those of other objects play with it.
card
keys card.gltf 0 translation STEP '0 1' '10 0 0  0 0 0'
keys card.gltf 0 translation STEP '0 1' '-30 0 0  0 0 0'
keys card.gltf 1 translation STEP '0 1' '0 20 200  0 0 200'
edit card.gltf '.animations[1].name = "Run"'
shows 0 10000 10 -20 --report card.json
holds card.json '.left_out == ["the animation \"Run\" (choose it with --animation)"]'
shows 0 10000 -30 -20 --animation Run --report card.json
holds card.json '.left_out == []'
refuses 1 'has no animation called "Fly"' scene-export card.gltf --animation Fly

# A one-sided card stays in sight and equally lit as it, or its parent, is mirrored; and one that
# faces away stays out of sight. Mirrored in depth, they change places.
for node in 0 2; do
    square card
    edit card.gltf '.nodes[2].children = [0] | .scenes[0].nodes = [1, 2]'
    keys card.gltf $node scale LINEAR '0 2 4' '1 1 1  -1 1 1  -1 1 -1'
    shows 0 10000 0 0
    read -ra lit < <(pixel 160 90)
    shows 50 0 0 0
    shows 75 5000 0 0
    near 160 90 "${lit[@]}"
    shows 140 10000 0 0
    near 160 90 "${lit[@]}"
    shows 175 0 0 0
done
edit card.gltf '.nodes[0].rotation = [0, 1, 0, 0]'
shows 75 0 0 0
shows 175 10000 0 0

# The card's right edge follows a joint at x = 50, its left edge one at the origin. The place of
# the card's own node does not count.
skinned() {
    card '.nodes[0] += {skin: 0, translation: [0, 999, 0]} | .nodes += [{children: [3]}, {translation: [50, 0, 0]}] |
        .scenes[0].nodes += [2] | .skins = [{joints: [3, 2]}]'
    attach card.gltf MAT4 float "$(printf '1 0 0 0  0 1 0 0  0 0 1 0  %s 0 0 1\n' -50 0)" '.skins[0].inverseBindMatrices = new'
    attach card.gltf VEC4 index "$(printf '9 1 0 0 %.0s' {1..6})" 'attribute("JOINTS_0")'
    local left="0 $2 0 0" right="0 $3 $4 0"
    attach card.gltf VEC4 "$1" "$left $right $right $left $right $left" 'attribute("WEIGHTS_0")'
    keys card.gltf 3 translation LINEAR '0 2' '50 0 0  130 0 0'
}
skinned float 1 0 1
shows 0 10000 0 0
shows 50 14000 20 0
skinned ubyte 255 191 64
shows 50 11000 5 0
skinned ushort 65535 0 65535

# Shapes come before the joints, which here turn the card's way to the right into one upwards.
attach card.gltf VEC3 float "$(printf '20 0 0 %.0s' {1..6})" '.meshes[0].primitives[0].targets = [{POSITION: new}] |
    .nodes[2] += {rotation: [0, 0, 0.70711, 0.70711], scale: [0.5, 1, 1]}'
keys card.gltf 0 weights LINEAR '0 2' '0 2'
shows 50 7000 0 20 --report card.json
holds card.json '.left_out == []'
scene-export -q card.gltf --mesh --keys 3 --radius 1000 --report card.json
equal "$(od -An -v -td2 --endian=big -j $(($(jq .at_keys card.json) + 24)) -N 24 card.raw | xargs)" \
    '507 -152 0 -507 -152 0 507 558 0 -507 558 0'

# A skeleton outside the scene, a second set of weights, and a skin that is mirrored.
skinned float 1 0.5 0
attach card.gltf VEC4 index "$(printf '0 %.0s' {1..24})" 'attribute("JOINTS_1") | .scenes[0].nodes = [0, 1]'
attach card.gltf VEC4 float "$(printf '%s 0 0 0 ' 0 0.5 0.5 0 0.5 0)" 'attribute("WEIGHTS_1")'
shows 50 12000 10 0
keys card.gltf 2 scale LINEAR '0 1' '1 1 1  -1 1 1'
shows 25 0 0 0
shows 50 12000 -10 0

cp card.gltf whole.gltf
for damage in '.skins[0].joints = [3]:a vertex names joint 1 of 1' '.skins[0].joints[1] = 7:joint 1 of a skin is no node' \
    '.skins[0].joints += [1]:a skin has 3 joints and 2 matrices' '.nodes[0].skin = 1:a "skin" names none'; do
    cp whole.gltf card.gltf
    edit card.gltf "${damage%:*}"
    refuses 1 "${damage#*:}" scene-export card.gltf
done

# An orthographic camera that sees 640 across.
card '.cameras = [{type: "orthographic", orthographic: {xmag: 320, ymag: 180, znear: 1, zfar: 999}}]'
shows 0 2500 0 0
