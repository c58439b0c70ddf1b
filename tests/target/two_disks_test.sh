#!/usr/bin/env bash
# A change of disks: however late the viewer is, the next part finds the clock and the music as it
# does with two drives. two_full_disks_test.sh has the rest.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
# shellcheck source=tests/support/sounds.sh
source "$root/tests/support/sounds.sh"

make_part a "$root/tests/target/from/witness.c" -DNAME=a
make_part b "$root/tests/target/from/witness.c" -DNAME=b
make_module '0 428 1 F03, 63 0 0 000, 127 0 0 000' >tune.mod
cat >show.json <<'END'
{"parts": [{"id": "a", "file": "a.exe", "duration": 30},
           {"id": "change", "disk_change": true, "duration": 170},
           {"id": "b", "file": "b.exe", "duration": 30}],
 "music": [{"id": "tune", "file": "tune.mod"}]}
END
adf-build -q --draft show.json --report plan.json --preview plan.html
holds plan.json '[.parts[].disk, .music[].disk] == [1, 1, 2, 1] and .parts[2].load_start >= 130'
contains "$(<plan.html)" 'Disk 2: '

amiga-run -q show.adf --report two.json --no-sheet --log two.log
holds two.json '.disk_change == {part: "change", drive: 1, prompt_frames: 0, waited_frames: 0}'
amiga-run -q show.adf --drives 1 --change-after 3 --report one.json --no-sheet --log one.log
holds one.json '.disk_change | .drive == 0 and .prompt_frames > 150 and .waited_frames > 50'
for report in one.json two.json; do
    holds $report '.parts[2].actual_start == 200 and (.loads[1] | .ready > 130 and .ready <= .predicted_ready)'
done
equal "$(logged one.log b.frame)" 220
true_that "($(logged one.log b.tick) - $(logged two.log b.tick)) ^ 2 <= 1"

# refuses_layout WORDS JQ_CHANGE
refuses_layout() {
    jq "$2" show.json >bad.json
    refuses 1 "$1" adf-build --draft bad.json
}
refuses_layout 'after the 100 frames of the "disk_change"' '.parts[1].duration = 110'
refuses_layout 'must ask for the disk itself' '.parts[1].file = "a.exe"'
refuses_layout 'needs the part'\''s "file"' '.parts[1].disk_change = {own_prompt: true}'
refuses_layout 'must be true, or settings' '.parts[1].disk_change = 2'
refuses_layout 'at most two disks' '.parts[0].disk_change = {own_prompt: true}'
refuses_layout 'is in the last part' 'del(.parts[2])'
refuses_layout 'remove "shortest"' '.parts[1].shortest = 160'
refuses_layout 'cannot be loaded while' '.parts[1].streams = [{id: "s", file: "a.exe", needed: 150}]'
refuses 2 'two disks cannot go to a pipe' adf-build --draft show.json -o -
refuses 2 'goes with --drives 1' amiga-run show.adf --change-after 1
refuses 1 'run the first' amiga-run show-2.adf --headless

cp show.adf other.adf
refuses 1 'put the second beside it, as other-2.adf' amiga-run other.adf --headless
cp show.adf other-2.adf
refuses 1 'is not a second disk of adf-build' adf-build --draft show.json -o other.adf
adf-build -q --draft --keys show.json -o keys.adf
cp keys-2.adf other-2.adf
refuses 1 'is not the second disk of this build' amiga-run other.adf --headless
