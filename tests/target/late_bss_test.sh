#!/usr/bin/env bash
# Two parts that fit side by side only because the second gets its buffers at its start.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
sources=$root/tests/target/late_bss

make_part first "$sources/first.s"
echo '{"parts": [{"id": "first", "file": "first.exe", "duration": 120},
    {"id": "second", "file": "second.exe", "duration": 10, "setup": 4,
     "precalc": {"when": "background", "chip": 20000}}]}' >layout.json

sed 's/TM_LATE_BSS/TM_NBSS/' "$sources/second.c" >early.c
make_part second early.c
refuses 1 'move its buffers to late BSS' adf-build -q --draft layout.json -o demo.adf

make_part second "$sources/second.c"
adf-build -q --draft layout.json -o demo.adf
amiga-run -q demo.adf --no-sheet --log log --shot second+5=shot.png
equal "$(logged log bits)" 0
ppmmake yellow 8 64 | pnmpaste - 0 0 <(ppmmake blue 320 256) | pnmtopng >box.png
shows shot.png box.png

# The first part writes to the same memory meanwhile.
make_part second "$sources/second.c" -DTOO_SOON=60001
adf-build -q layout.json -o demo.adf 2>message.txt && fail 'the write was missed'
contains "$(<message.txt)" 'the precalculation of "second" writes to its late BSS'

is_full || exit 0

make_part second "$sources/second.c"
adf-build -q layout.json -o demo.adf
amiga-run -q demo.adf --no-sheet --report run.json
holds run.json '.checked and .parts[1].actual_start == 120 and .parts[1].background_frames > 0'

make_part second "$sources/second.c" -DOVERRUN
adf-build -q --draft layout.json -o demo.adf
amiga-run -q demo.adf --headless 2>message.txt && fail 'the overrun was missed'
contains "$(<message.txt)" 'reaches 1 byte past the late chip BSS of "second"'
