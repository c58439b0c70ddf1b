#!/usr/bin/env bash
# What adf-build accepts and refuses, without running anything.
# shellcheck source=tests/support/checker.sh
source "$(dirname "$0")/../support/checker.sh"

mkdir art
checker small
checker large other=200 noise=100
checker roomy chip_bss=400
checker wide chip=300 noise=1
mv ./*.exe art
make_module '0 428 1 000, 80:1 0 0 801, 127 0 0 000' >art/tune.mod

layout() {
    printf '%s\n' '{"parts": [' "$@" '}' >art/layout.json
}

refused() {
    local words=$1
    shift
    layout "$@"
    refuses 1 "$words" adf-build --draft --quick art/layout.json -o demo.adf
}

first='{"id": "first", "file": "small.exe", "duration": 100}'

# Paths are relative to the layout, and moments become frames.
layout "$first," '{"id": "it is <b>", "file": "small.exe", "start": {"mark": "801"}}],' \
    '"music": [{"id": "tune", "file": "tune.mod"}], "end": {"seconds": 20}'
adf-build --draft -q art/layout.json --report plan.json --symbols times.i --preview plan.html --depfile demo.d
equal "$(stat -c %s art/layout.adf)" 901120
equal "$(od -An -v -N1024 -tu4 --endian=big art/layout.adf |
    awk '{ for (i = 1; i <= NF; i++) sum += $i } END { print sum % 4294967295 }')" 0
holds plan.json '[.parts[] | .start, .end] == [0, 100, 479, 998]'
grep -Eq '^TUNE_MARK_801_1\s+equ\s+479' times.i
contains "$(<demo.d)" art/tune.mod
grep -Eq '<b>|https?://[^w]' plan.html && fail 'the page holds markup from an ID, or a link'

# The cache repacks only what has changed, and a damaged one does no harm.
cp art/layout.adf cold.adf
adf-build --draft -q art/layout.json --report plan.json
holds plan.json '.blocks_packed == 0'
cmp cold.adf art/layout.adf
printf 'damage' | dd of=art/layout.adf.cache bs=1 seek=300 conv=notrunc status=none
OMP_NUM_THREADS=3 adf-build --draft -q art/layout.json -o - | cmp - cold.adf
adf-build --draft -q art/layout.json
cmp cold.adf art/layout.adf

refused 'line 3' "$first," '{"id": "b", "file": "small.exe", "duraton": 5}]'
contains "$(<"$scratch/err")" '"duration"'
refused 'line 3' "$first" '{"id": "b", "file": "small.exe"}]'
refused '"first" is repeated: the part on line 2' "$first," "$first]"
refused 'art/gone.exe' '{"id": "a", "file": "gone.exe"}]'
refused 'line 2' '{"id": "a", "file": "tune.mod"}]'
refused 'small.exe' "$first]," '"music": [{"id": "tune", "file": "small.exe"}]'
refused 'line 3: "end": "tune" never plays' '{"id": "a", "file": "small.exe"}],' \
    '"music": [{"id": "tune", "file": "tune.mod"}], "end": {"mark": "802"}'
head -c 1000 art/small.exe >art/cut.exe
refused 'cut.exe' '{"id": "a", "file": "cut.exe"}]'
{ cat art/small.exe && printf '\0\0\3\365\0\0\0\0'; } >art/overlaid.exe
refused 'overlay' '{"id": "a", "file": "overlaid.exe"}]'
refuses 1 'nothing.json' adf-build --draft nothing.json
refuses 1 'art/small.exe' adf-build --draft art/small.exe -o demo.adf

# Memory, disk and time: each overrun has a size and a cure.
refused 'out of chip memory by' '{"id": "a", "file": "roomy.exe", "duration": 900},' \
    '{"id": "b", "file": "roomy.exe", "load": "full"}]'
contains "$(<"$scratch/err")" 'set its "load" to "auto"'
layout '{"id": "a", "file": "roomy.exe", "duration": 900},' \
    '{"id": "b", "file": "roomy.exe", "duration": 900},' '{"id": "c", "file": "wide.exe"}]'
adf-build --draft -q --quick art/layout.json --report plan.json
holds plan.json '[.parts[].strategy] == ["full", "deferred", "packed"]'
refused 'disk' "$first," '{"id": "later", "reserve": {"disk": "880k"}}]'
layout "$first," '{"id": "b", "file": "large.exe"}]'
adf-build --draft --quick art/layout.json -o demo.adf 2>message.txt && fail 'a late part passes'
contains "$(<message.txt)" 'frames late'
adf-build -q --quick art/layout.json -o demo.adf --allow-late 2>message.txt
contains "$(<message.txt)" 'will be late'

refuses 1 'gone.adf' amiga-run --headless gone.adf
echo 'no demo' >notes.txt
refuses 1 'notes.txt: is not a bootable' amiga-run --headless notes.txt
head -c 5000 demo.adf >cut.adf
refuses 1 'cut.adf' amiga-run --headless cut.adf
refuses 2 'neither a frame nor' amiga-run demo.adf --shot nobody+1
