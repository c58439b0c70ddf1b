#!/usr/bin/env bash
# Each glTF 2 sample of Debian's assimp-testmodels converts, or is refused for a stated reason.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

samples=/usr/share/assimp/models/glTF2
[[ -d $samples ]] || skip "assimp-testmodels is not installed"

converted=0 refused=0
while read -r sample; do
    case ${sample#"$samples/"} in
    2CylinderEngine* | ClearCoat*) reason='triangles, and the limit is 8192' ;;
    draco/*) reason=KHR_draco_mesh_compression ;;
    *techniqueWebGL*) reason=KHR_technique_webgl ;;
    *PrimitiveMode_0[0-37-9].gltf | *PrimitiveMode_10.gltf) reason='points and lines' ;;
    # The rest of these are broken on purpose.
    BoxWithInfinites*) reason=infinite ;;
    MissingBin/* | SchemaFailures/*) reason='BoxTextured0.bin: cannot be opened' ;;
    *SceneWithoutNodes*) reason='has no triangles' ;;
    IndexOutOfRange/* | Recursive* | *NoScene* | */badArray* | */badNumber* | */badUint*)
        reason='is damaged'
        ;;
    *) reason= ;;
    esac
    if [[ $reason ]]; then
        refuses 1 "$reason" scene-export "$sample" -o scene.raw
        refused=$((refused + 1))
    else
        scene-export "$sample" -o scene.raw --preview view.png 2>>told.txt
        scene_rays "$sample" 4 >rays.json
        holds rays.json '.percent < 0.5'
        (($(pngtopam view.png | ppmhist -noheader | wc -l) > 1)) || fail "$sample shows nothing"
        converted=$((converted + 1))
    fi
done < <(find $samples -name '*.gltf' -o -name '*.glb' | sort)

echo "$converted converted, $refused refused"
((converted >= 20))
for words in 'the camera' 'points and lines'; do
    contains "$(<told.txt)" "not carried over: $words"
done
