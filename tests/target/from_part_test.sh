#!/usr/bin/env bash
# adf-build --from: a part finds the clock, its length and the music as it does in the whole show.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
# shellcheck source=tests/support/sounds.sh
source "$root/tests/support/sounds.sh"

witness=$root/tests/target/from/witness.c
make_part a "$witness" -DNAME=a
make_part b "$witness" -DNAME=b
make_part c "$witness" -DNAME=c -DSETUP=6
# The tempo changes before "b", and sample 2 takes the place of sample 1 in the chip buffer.
make_module '0 428 1 F02, 8 0 0 F96, 40 0 0 C00, 64:1 856 2 000, 72:1 856 2 000, 80:1 856 2 000, 100:1 0 0 C00' >tune.mod
sample-plan -q tune.mod --chip 2054 --disk 2000 --loops 1 --preview tune.wav
cat >show.json <<'END'
{"parts": [{"id": "a", "file": "a.exe"},
           {"id": "b", "file": "b.exe", "start": {"position": 1}, "duration": 70},
           {"id": "c", "file": "c.exe", "duration": 200}],
 "music": [{"id": "tune", "file": "tune.plan"}]}
END
adf-build -q show.json
amiga-run -q show.adf --log whole.log
whole=$(cksum show.adf*)

# as_in_show OUTPUT
as_in_show() {
    amiga-run -q "$1" --log from.log
    equal "$(logged from.log a.frame)" ''
    local figure
    for figure in {b,c}.{frame,length}; do
        equal "$figure $(logged from.log "$figure")" "$figure $(logged whole.log "$figure")"
    done
    for figure in {b,c}.{tick,row}; do
        true_that "($(logged from.log "$figure") - $(logged whole.log "$figure")) ^ 2 <= 1"
    done
}
adf-build -q show.json --from b --report from.json
holds from.json '.blocks_packed == 0 and .parts[1].gap >= 6 and (.measured | not)'
as_in_show show-from.adf
equal "$(cksum show.adf*)" "$whole"

refuses 1 'no part is called "d"; there are a, b, c' adf-build show.json --from d
refuses 2 'would replace the whole demo' adf-build show.json --from b --like show.adf -o show.adf
refuses 2 'give one of the two' adf-build show.json --from b --part b
refuses 2 '--like goes with --from' adf-build show.json --like show.adf

# Without a build of the whole demo there is only the forecast.
adf-build -q show.json --from b --like none.adf -o guessed.adf --report guessed.json
holds guessed.json '.parts[1].gap == 1'

is_full || exit 0
for output in from/ from.exe; do
    adf-build -q show.json --from b --like show.adf -o $output
    as_in_show $output
done
start=$(jq '(.parts[0].start - 10) / 49.92' from.json)
record 5.6 show-from.adf
follow tune.wav heard.wav trim "$start" 5 >heard.txt
true_that "$(share_alike heard.txt) >= 70"
