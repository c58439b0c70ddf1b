#!/usr/bin/env bash
# Sample plans and volume streams as a layout's music.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

# layout TUNE_KEYS [SECOND_PART_KEYS], both as jq writes them.
layout() {
    jq -n "{reserve: {other: 4}} as \$stand_in | {
        parts: [{id: \"a\"} + \$stand_in, {id: \"b\", start: 500, duration: 200} + \$stand_in + {${2:-}}],
        music: [{id: \"tune\", $1}]}" >layout.json
}

build() {
    adf-build --draft -q layout.json --report plan.json "$@"
}

# Sample 1 (1024 bytes) and sample 2 (2048) never sound together. A pass has 768 ticks.
make_module '0 428 1 000, 40 0 0 C00, 70:1 0 0 801, 100:1 428 2 000' >tune.mod
sample-plan -q tune.mod --chip 2054 --report tune.json
layout 'file: "tune.mod"' 'start: {mark: "801"}'
build --symbols plain.i
holds plan.json '.music[0].memory.chip > 3072'
layout 'file: "tune.plan"' 'start: {mark: "801"}'
build --symbols planned.i --depfile plan.d
cmp plain.i planned.i
contains "$(<plan.d)" tune.lsmusic
holds plan.json ".music[0] | .memory.chip == 2056 and .memory.other > $(jq .other_bytes tune.json)"
layout 'file: "tune.plan"' 'start: {position: 1, row: 6}'
build --symbols rows.i
cmp plain.i rows.i

# A module that the demo does not loop is planned to play once.
layout 'file: "tune.mod", chip: 2054'
build
holds plan.json ".music[0] | .memory.chip == 2056 and .memory.other < $(jq .other_bytes tune.json)"
layout 'file: "tune.mod", chip: 2054' 'duration: 1000'
build
holds plan.json ".music[0].memory.other > $(jq .other_bytes tune.json)"

layout 'file: "tune.mod", chip: 2000'
refuses 1 "the smallest size that works is 2054" adf-build --draft layout.json
layout 'file: "tune.plan", chip: 4000'
refuses 1 'remove "chip"' adf-build --draft layout.json
layout 'file: "tune.mod", buffer: "1m"'
refuses 1 'remove "buffer"' adf-build --draft layout.json
layout 'file: "tune.plan"'
mod2lsp -q tune.mod -o tune
refuses 1 "does not belong with this .lsmusic" adf-build --draft layout.json
rm tune.lsmusic
refuses 1 tune.lsmusic adf-build --draft layout.json

# A guess at the timing names the key, which ends it either way. F30 lasts 42 ticks more as a speed.
make_module '0 428 1 000, 40 0 0 C00, 100:1 428 2 000, 500 0 0 F30, 501 0 0 F06, 502 0 0 801, 511 0 0 000' >pause.mod
contains "$(sample-plan -q pause.mod --chip 2054 --report pause.json 2>&1)" --no-vblank
holds pause.json '.vblank and .ticks == 8 * 384 + 42'
mark_frame() {
    layout "file: \"pause.mod\", $1" 'start: {mark: "801"}'
    build 2>said.txt
    jq '.parts[1].start' plan.json
}
guessed=$(mark_frame 'chip: 2054')
contains "$(<said.txt)" 'pause.mod: position 7, row 52, channel 1: F30 is taken as a speed'
contains "$(<said.txt)" '"vblank": false'
equal "$(mark_frame 'vblank: true')$(<said.txt)" "$guessed"
equal "$(mark_frame 'vblank: false')$(<said.txt)" $((guessed - 24))

# Only what is played goes on the disk: 500 frames are 547 chunks, and one more is added.
sox -n -r 28000 -c 2 -b 16 song.wav synth 16 sine 200
volume-stream -q song.wav
layout 'file: "song.vstream", buffer: "128k", stop: 500'
build -o demo/
holds plan.json '.music[0] | .disk_bytes == 548 * 1028 + 18 * 16 and .memory.other < 131072'
refuses 1 "needs a hard disk" adf-build --draft layout.json -o demo.adf

# The size that the refusal names does work.
slow='precalc: {frames: 70}'
layout 'file: "song.vstream", buffer: "128k"' "$slow"
refuses 1 'would run dry' adf-build --draft layout.json -o demo/
size=$(grep -o '"[0-9]*k"' "$scratch/err")
layout "file: \"song.vstream\", buffer: $size" "$slow"
build -o demo/
layout 'file: "song.vstream", buffer: "128k"' 'free_cpu: 2, frame_rate: 50'
refuses 1 'in "b"' adf-build --draft layout.json -o demo/
# A part that leaves next to nothing lives on the buffer, and is not made late by a read.
layout 'file: "song.vstream", buffer: "256k"' 'free_cpu: 1, frame_rate: 25, duration: 150'
build -o demo/
layout 'file: "song.vstream", buffer: "256k"' 'free_cpu: 1, frame_rate: 25, duration: 600'
refuses 1 'would run dry' adf-build --draft layout.json -o demo/
layout 'file: "song.vstream", buffer: "256k"' 'free_cpu: 2, frame_rate: 2, duration: 1000'
build -o demo/

layout 'file: "song.vstream"' 'start: {position: 1}'
refuses 1 "give seconds" adf-build --draft layout.json -o demo/
volume-stream -q song.wav --piece-size 512k
layout 'file: "song.000.vstream"'
refuses 1 "without --piece-size" adf-build --draft layout.json -o demo/
head -c 5000 song.vstream >cut.vstream
layout 'file: "cut.vstream"'
refuses 1 "cut off" adf-build --draft layout.json -o demo/
