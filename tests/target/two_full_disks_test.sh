#!/usr/bin/env bash
# Two full floppies whose parts check every byte that they are given: measured, played from one
# drive and from two, and started on either side of the change. Then a prompt of the demo's own.
# shellcheck source=tests/support/checker.sh
source "$(dirname "$0")/../support/checker.sh"
# shellcheck source=tests/support/sounds.sh
source "$root/tests/support/sounds.sh"

checked_file font 40 100
for part in a b c e f g h; do
    checker $part other=106 chip=106 noise=100 planes=2 files=font
done
checker short
make_module '0 428 1 000, 63 0 0 000' >tune.mod
jq -n '{parts: [("a", "b", "c", "short", "change", "e", "f", "g", "h") | {id: ., file: "\(.).exe", duration: 500}],
        music: [{id: "tune", file: "tune.mod"}], files: [{id: "font", file: "font.bin"}]} |
    .parts[3].duration = 60 | .parts[4] = {id: "change", disk_change: true, duration: 600} |
    .parts[8].duration = 100 | .parts |= .[:3] + [{id: "d", file: "d.exe", duration: 100}] + .[3:]' >show.json
checker d other=80 chip=80 noise=100 files=font

# refuses_layout WORDS JQ_CHANGE
refuses_layout() {
    jq "$2" show.json >bad.json
    ! adf-build --draft --quick bad.json 2>message.txt || fail "$2 was built"
    contains "$(<message.txt)" "$1"
}
refuses_layout 'have a "disk_change" no later than in "short"' 'del(.parts[5])'
refuses_layout 'runs off disk 1' '.parts |= .[:5] + [.[6], .[5]] + .[7:]'
refuses_layout 'move the "disk_change" to a later part' '.parts |= .[:3] + [.[5], .[3], .[4]] + .[6:]'

adf-build -q show.json --report plan.json
holds plan.json '.measured and .disk_bytes > 840 * 1024 and .second_disk_bytes > 840 * 1024'
amiga-run -q show.adf --drives 1 --report run.json --no-sheet --log one.log
verified one.log 9
holds run.json '.ending == "ended" and .disk_change.drive == 0 and .disk_change.waited_frames > 400'

# The rest does not fit on one disk beside the kernel and the font.
adf-build -q show.json --from e --report from.json
holds from.json '[.parts[].disk] == [1, 2, 2, 2]'
amiga-run -q show-from.adf --log from.log
verified from.log 4
adf-build -q show.json --from h --report from.json
holds from.json 'has("second_disk_bytes") | not'

lit() {
    pngtopam "$1" | ppmtopgm | pamthreshold -quiet -simple | pamsumm -sum -brief
}
adf-build -q show.json --from change
amiga-run -q show-from.adf --drives 1 --shot change+90=asks.png --shot change+200=loads.png
amiga-run -q show-from.adf --shot change+90=found.png
cmp <(pngtopam loads.png) <(pngtopam found.png)
true_that "$(lit asks.png) > 1.3 * $(lit loads.png) && $(lit loads.png) > 500"

# The first tune ends with the prompt, and so plays on while the demo waits. The second comes from disk 2.
make_part asker "$root/tests/target/two_disks/asker.c"
make_part next "$root/tests/target/from/witness.c" -DNAME=next
cat >own.json <<'END'
{"parts": [{"id": "asker", "file": "asker.exe", "duration": 200, "disk_change": {"frames": 80, "own_prompt": true}},
           {"id": "next", "file": "next.exe", "duration": 30}],
 "music": [{"id": "first", "file": "tune.mod", "fade": 150}, {"id": "second", "file": "tune.mod", "start": {"part": "next"}}]}
END
adf-build -q own.json --report plan.json
holds plan.json '[.music[].disk] == [1, 2]'
amiga-run -q own.adf --drives 1 --change-after 4 --report run.json --no-sheet --log own.log
waited=$(jq .disk_change.waited_frames run.json)
true_that "$waited > 100 && ($(logged own.log asker.tick) - $(logged own.log asker.demo_frame) - $waited) ^ 2 <= 9"
equal "$(logged own.log asker.demo_frame)" "$(jq '180 - .parts[1].gap' plan.json)"
true_that "($(logged own.log next.tick) - 22) ^ 2 <= 1"
amiga-run -q own.adf --drives 1 --view window --shot 70=green.png --shot 120=blue.png
equal "$(for shot in green blue; do pngtopam $shot.png | ppmhist -noheader; done | awk '{ print $1, $2, $3 }')" $'0 255 0\n0 0 255'

is_full || exit 0
amiga-run -q show.adf --log two.log
verified two.log 9
for model in A500-1MB A1200 68060; do
    for drives in 1 2; do
        amiga-run -q own.adf --model $model --drives $drives --headless
    done
done
adf-build -q --draft own.json -o drawer/
amiga-run -q drawer --headless
