#!/usr/bin/env bash
# A planned tune loses only what disk, memory or time demand, and where that is least heard.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/sounds.sh
source "$root/tests/support/sounds.sh"

# tune FILE SCORE: samples 1 and 2 are as long and as hard to pack, and take turns in 5k.
tone noise1.wav 0.25 pinknoise
sox -D noise1.wav noise2.wav reverse
tune() {
    make_module "$2" >empty.mod
    wav2amiga -q noise1.wav --into empty.mod --slot 1 -o half.mod
    wav2amiga -q noise2.wav --into half.mod --slot 2 -o "$1"
}
tune quiet2.mod '0 428 1 C40, 40 428 2 C08'
tune quiet1.mod '0 428 1 C08, 40 428 2 C40'
tune rare2.mod '0 428 1 C40, 5 428 1 C40, 10 428 1 C40, 40 428 2 C40'
lossy='[.samples[] | select(.snr) | .number]'

plan() {
    sample-plan "$1" --chip 5k --quick -o plan --report plan.json --model A1200 "${@:2}" 2>&1
}
contains "$(plan quiet2.mod --preview exact.wav)" '; lossless'
holds plan.json ".lossless and .snr == null and $lossy == []"
disk=$(jq .disk_bytes plan.json) other=$(jq .other_bytes plan.json)
plan quiet2.mod --disk $((disk + 20)) --other-ram $((other + 20)) -q
holds plan.json .lossless

# The figure for the whole tune is that of its sound.
contains "$(plan quiet2.mod --disk $((disk - 1200)) --preview lossy.wav)" 'lossy in 1 of 2 samples'
holds plan.json ".disk_bytes <= $disk - 1200 and $lossy == [2] and .samples[1].noise_share == 1"
holds plan.json ".snr - $(snr <(levels exact.wav -- remix 1 trim 0 6) <(levels lossy.wav -- remix 1 trim 0 6)) | fabs < 1"
plan quiet1.mod --other-ram $((other - 300)) -q
holds plan.json ".other_bytes <= $other - 300 and $lossy == [1] and .samples[0].packed_bytes < 3000"
plan quiet1.mod --other-ram $((other - 300)) --lossless 1 -q
holds plan.json "$lossy == [2]"
plan rare2.mod --disk $((disk - 1200)) -q
holds plan.json "$lossy == [2]"

# build FILTER: of a layout in which quiet2.mod loops.
build() {
    jq -n '{parts: [{id: "a", reserve: {other: 4}}], music: [{id: "t", file: "quiet2.mod", chip: "5k"}]} |'"$1" >layout.json
    adf-build --draft layout.json --report built.json "${@:2}" 2>&1
}
contains "$(build . --preview plan.html)" 'tune "t" is lossless'
contains "$(<plan.html)" 'is lossless'
holds built.json '.music[0].lossless'
free=$((880 * 1024 - $(jq .disk_bytes built.json)))
build '.music[0].packer = "zx0"' -q # with no workspace that it could do without
other=$(jq .other_bytes built.json) chip=$(jq .chip_bytes built.json)

full=".memory.other = \"2m\" | .parts[0].reserve = {other: \"1m\", disk: $((free + 400))}"
contains "$(build "$full")" 'tune "t" is lossy in 1 of 2 samples'
holds built.json ".music[0] | $lossy == [2]"
cp layout.adf first.adf
build "$full" -q
holds built.json '.blocks_packed == 0'
cmp layout.adf first.adf

build ".memory = {chip: $chip, other: $((other - 300))}" -q
holds built.json ".music[0] | $lossy == [2] and .samples[1].packed_bytes < 3000"

# Of two tunes, the one that is quieter gives way.
tune hushed.mod '0 428 1 C02, 40 428 2 C02'
two='.music[0].stop = 1000 | .music[1] = {id: "u", file: "hushed.mod", chip: "5k", start: 1000, load_during: "start-up"}'
build "$two" -q
free=$((880 * 1024 - $(jq .disk_bytes built.json)))
build "$two | .memory.other = \"2m\" | .parts[0].reserve = {other: \"1m\", disk: $((free + 900))}" -q
holds built.json '[.music[].lossless] == [true, false]'

# A tune that would come too late without loss is on time with it.
late='.parts[0].free_cpu = 2 | .music[0] += {load_during: "a", packer: "deflate", start: 5000}'
build "$late" -q --quick # which spends no spare time on an order
start=$(jq '5000 - .music[0].margin - 5' built.json)
build "$late | .music[0].start = $start" -q
holds built.json '.music[0] | (.lossless | not) and .margin >= 0'
