# shellcheck shell=bash
# For tests that look at scene-export's previews. Source it in place of gltf.sh and test.sh.
# shellcheck source=tests/support/gltf.sh
source "$(dirname "${BASH_SOURCE[0]}")/gltf.sh"
# shellcheck source=tests/support/test.sh
source "$(dirname "${BASH_SOURCE[0]}")/test.sh"

# look SCENE [OPTION...] previews it.
look() {
    scene-export -q "$@" -o scene.raw --preview view.png
    pngtopam view.png | ppmtoppm >view.ppm
}

pixel() {
    pamcut "$1" "$2" 1 1 view.ppm | pamtopnm -plain | tail -1 | xargs
}

# near X Y R G B
near() {
    pixel "$1" "$2" | awk -v r="$3" -v g="$4" -v b="$5" '{ exit ($1 - r)^2 + ($2 - g)^2 + ($3 - b)^2 > 150 }' ||
        fail "pixel $1, $2 is $(pixel "$1" "$2"), not ${*:3}"
}

# Prints the number of pixels that are not black, and their mean x and y.
spots() {
    pamtable view.ppm | awk -F '|' '/[1-9]/ {
        for (i = 1; i <= NF; i++) if ($i ~ /[1-9]/) { n++; x += i - 1; y += NR - 1 }
    } END { printf "{\"count\": %d, \"x\": %f, \"y\": %f}", n, x / (n + !n), y / (n + !n) }'
}

# square NAME: 100 pixels to a side, on black.
square() {
    printf '%s\n' '-50 -50 0 0 1' '50 -50 0 1 1' '50 50 0 1 0' '-50 -50 0 0 1' '50 50 0 1 0' '-50 50 0 0 0' |
        triangles "$1"
    edit "$1.gltf" '.scenes[0].extras.tm_background = "#000000"'
}
