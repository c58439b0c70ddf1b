#!/usr/bin/env bash
# The Falcon's template builds, runs on time and shows its picture.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
need_program hatari
need_program a56
unset MAKEFLAGS MAKELEVEL

cp -r "$root/examples/falcon-minimal/." .
make -s clean
if is_full; then
    make -s check
else
    make -s inputs
    adf-build -q --draft layout.json -o demo/
fi
falcon-run -q demo --shot picture+40=picture-shown.png --frames 41
cmp <(pngtopnm picture-shown.png | ppmtoppm) <(pngtopnm build/preview.png | ppmtoppm)

make -s build/from/DEMO.PRG FROM=balls
falcon-run -q build/from --monitor vga --frames 450 --report run.json --no-sheet
holds run.json '.parts[0].id == "balls"'
