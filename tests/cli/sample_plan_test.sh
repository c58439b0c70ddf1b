#!/usr/bin/env bash
# sample-plan's files, options, budgets and refusals.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

field() {
    jq ".$2" "$1"
}

# Sample 1 (1024 bytes) and sample 2 (2048) never sound together.
make_module '0 428 1 000, 40 0 0 C00, 70:1 0 0 801, 100:1 428 2 000' >tune.mod
summary=$(sample-plan tune.mod --chip 2054 --report tune.json --symbols tune.i 2>&1)
contains "$summary" "sample-plan: tune.plan: 0:15, 768 ticks, loops to position 0 row 0; 2054 bytes of chip RAM"
contains "$summary" "; lossless"
equal "$(head -c4 tune.plan)$(head -c4 tune.lsmusic)" TMSPLSP1
holds tune.json '.chip_bytes == 2054 and .restarts and .marks[0].tick == 420 and .samples[0].snr == null'
holds tune.json '.peak_lower_bound > 0 and .peak_bytes_per_tick == .peak_lower_bound'
contains "$(<tune.i)" $'TUNE_CHIP_BYTES\tequ\t2054'
contains "$(<tune.i)" $'TUNE_MARK_801_1_TICK\tequ\t420'
sample-plan -q - --chip 2054 -o piped <tune.mod
cmp piped.plan tune.plan

# Without loss, the preview is mod2lsp's, but for the moment before each pass's first note.
sample-plan -q tune.mod --chip 2054 --lossless 1,2 --loops 2 --preview plan.wav
mod2lsp -q tune.mod -o plain --loops 2 --preview plain.wav
for start in 0.1 15.4 30.8; do
    cmp <(sox -V1 plan.wav -t s16 - trim $start 15.2) <(sox -V1 plain.wav -t s16 - trim $start 15.2)
done

name='<b>' escaped='&#60;b&#62;'
! under_wine || name='&b' escaped='&#38;b' # no name on Windows has those
cp tune.mod "$name.mod"
sample-plan -q "$name.mod" --chip 2054 --preview map.HTML
contains "$(<map.HTML)" "<h1>$escaped.mod</h1>"
contains "$(<map.HTML)" 'sample 2: 2048 bytes at 6, ticks 600 to '

sample-plan -q tune.mod --chip 2054 --once --report once.json
holds once.json ".stops and (.restarts | not) and .other_bytes < $(field tune.json other_bytes) - 1000"
sample-plan -q tune.mod --chip 2054 --cap 0-300:0 --cap 301-567:1 --report capped.json
holds capped.json '.peak_bytes_per_tick == 32'
sample-plan -q tune.mod --chip 1m --report roomy.json
holds roomy.json '.chip_bytes == 3078 and .peak_bytes_per_tick == 0 and (.samples | all(.resident | not))'

# With every sample packed that may be, a disk budget makes them coarser.
sample-plan -q tune.mod --chip 2054 --disk $(($(field tune.json disk_bytes) - 1)) --report packed.json
disk=$(($(field packed.json disk_bytes) - 200))
sample-plan -q tune.mod --chip 2054 --disk $disk --report poor.json
holds poor.json ".disk_bytes <= $disk and .samples[1].snr < $(field packed.json 'samples[1].snr')"
refuses 1 "over the budget, even with samples at 10 dB" sample-plan tune.mod --chip 2054 --disk 100

# Less other RAM is found by another placement, before any loss.
mill=$root/tests/data/short-tune.mod
sample-plan -q "$mill" --chip 64k --lossless all -o mill --report mill.json
ram=$(($(field mill.json other_bytes) - 1))
sample-plan -q "$mill" --chip 64k -o mill --other-ram $ram --report lean.json
holds lean.json ".other_bytes <= $ram and .lossless"
refuses 1 "over the budget, of which the music stream takes" sample-plan tune.mod --chip 2054 --other-ram 2k

refuses 1 "at position 1, row 36, the samples alive (2) take 2048; the smallest size that works is 2054" \
    sample-plan tune.mod --chip 2052
refuses 1 "the caps leave too little time for the rest; the smallest size that works is 3078" \
    sample-plan tune.mod --chip 2054 --cap 0
refuses 1 "a cap cannot start at 900" sample-plan tune.mod --chip 4k --cap 900-999:2
head -c 2000 tune.mod >cut.mod
refuses 1 "is cut off" sample-plan cut.mod --chip 4k
refuses 1 "not a ProTracker module" sample-plan plan.wav --chip 4k
refuses 1 absent.mod sample-plan absent.mod --chip 4k
refuses 2 "as in --chip 200k" sample-plan tune.mod
refuses 2 "FIRST-LAST:BYTES" sample-plan tune.mod --chip 4k --cap 9-3:2
refuses 2 "FIRST-LAST:BYTES" sample-plan tune.mod --chip 4k --cap 9:2
refuses 2 "from 1 to 31" sample-plan tune.mod --chip 4k --lossless 1,32
refuses 2 ".html or .wav" sample-plan tune.mod --chip 4k --preview map.png
