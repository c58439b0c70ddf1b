#!/usr/bin/env bash
# Screenshots and the contact sheet take the form that their names ask for, and end their run.
# shellcheck source=tests/support/checker.sh
source "$(dirname "$0")/../support/checker.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"

checker small
echo '{"parts": [{"id": "small", "file": "small.exe", "duration": 30}]}' >layout.json
adf-build --draft -q layout.json -o demo.adf
amiga-run -q demo.adf --shot 10=shot.png --shot 10=shot.BMP --shot 10=shot.tga --sheet sheet.jpg
pngtopam shot.png >shot.ppm
equal "$(largest_difference shot.ppm <(bmptopnm -quiet shot.BMP))" 0
equal "$(largest_difference shot.ppm <(tgatoppm shot.tga))" 0
jpegtopnm -quiet sheet.jpg >sheet.ppm
contains "$(pamfile sheet.ppm)" PPM

# The part's 100000 frames are not played for one screenshot.
jq '.parts[0].duration = 100000' layout.json >long.json
adf-build --draft -q long.json -o long.adf
contains "$(amiga-run long.adf --shot 10=early.png 2>&1)" 'up to frame 10, and the run stopped after its last'
cmp shot.png early.png
