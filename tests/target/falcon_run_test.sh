#!/usr/bin/env bash
# falcon-run on demos that work: its pictures, sound, keys, figures and refusals.
# shellcheck source=tests/support/demo.sh
# shellcheck disable=SC2016
source "$(dirname "$0")/../support/demo.sh"
source "$root/tests/support/falcon.sh"

export MACHINE=Falcon
make_part light "$root/tests/target/falcon_run/signal.c"
falcon_layout '"file": "light.exe", "duration": 40' '"reserve": {}, "duration": 20'
adf-build -q layout.json -o demo/
built=$(cksum demo/*)

# A part that shows frame N has N in the six bits of its red.
red_of() {
    pngtopam "$1" | pamcut "${2:-100}" "${3:-100}" 1 1 | pamtable | awk '{ print int($1 / 4) }'
}
falcon-run -q demo --report run.json --shot 7=a.png --shot p1+30=b.png --sound run.wav --log log.txt
equal "$(pngtopam a.png | pamfile -allimages -size)" '320 240'
equal "$(red_of a.png) $(red_of b.png)" '7 30'
equal "$(red_of run.png 400 100)" "$(jq '.sheet_frames[1]' run.json)"
holds run.json '.model == "Falcon" and .ending == "ended" and .checked and .last_frame == 60 and
    [.parts[].actual_start] == [0, 40] and .parts[0].frame_rate > 48'
equal "$(logged log.txt vga) $(logged log.txt fast)" '0 0'
equal "$(cksum demo/*)" "$built"

# The recording begins with the first part, and keeps the pitch.
figure() {
    sox run.wav -n remix 1 "${@:2}" stat 2>&1 | awk -v name="$1" '$0 ~ name { print $NF }'
}
awk "BEGIN { exit !($(figure Length) > 1.19 && $(figure Length) < 1.26 &&
    $(figure 'Maximum delta' trim 0.05 0.13) < 0.001 && $(figure 'Maximum delta' trim 0.25 0.02) > 0.01 &&
    ($(figure Rough sinc -t 100 300-800 trim 0.3 0.4) - 501) ^ 2 < 25) }" || fail "$(sox run.wav -n stat 2>&1)"

# Two methods agree on the CPU that is left, which also proves the idle speed in the machine's record.
falcon-run -q demo --profile cycles.json --samples 400 --frames 39
free=$(jq '.parts[0].mean_free_cpu' run.json)
holds run.json '.parts[1].mean_free_cpu > 96 and .parts[1].mean_free_cpu < 99.5'
holds cycles.json ".frame_cycles as \$frame | .parts[0] | .frames as \$frames | .activities |
    (map(select(.name == \"launcher\"))[0].cycles / \$frame / \$frames * 100 - $free | fabs) < 3 and
    map(select(.name == \"main\"))[0].routines[0].name == \"work\""

falcon-run demo/DEMO.PRG --monitor vga --log log.txt --key 12=Escape 2>said.txt
contains "$(<said.txt)" '1 of 2 parts ran on the Falcon, up to frame 12'
equal "$(logged log.txt vga)" 1

make_part heavy "$root/tests/target/falcon_run/signal.c" -DTURNS=20000
falcon_layout '"file": "heavy.exe", "duration": 20, "frame_rate": 50'
refuses 1 'on the emulator, part "p1" drew' adf-build -q layout.json -o slow.prg
adf-build -q --draft layout.json -o slow.prg
refuses 1 'but its "frame_rate" is 50' falcon-run slow.prg --headless
refuses 1 'but its "frame_rate" is 50' falcon-run slow.prg --frames 15
refuses 1 'the --set that turns the sound off' falcon-run slow.prg --sound none.wav --set sound=off
[[ ! -e none.wav ]] || fail 'a recording of nothing was written'
falcon-run -q slow.prg --headless --model Falcon-DSP

# These bytes lie where Hatari has its stacks.
head -c 150000 /dev/zero | tr '\0' U >large.bin
cat >counter.c <<'END'
#include "part.h"
static void setup(void)
{
    int32_t count = 0;
    for (const char *bytes = tm_find_file("large", 0); count < 150000 && bytes[count] == 'U';)
        count++;
    tm_log("intact", count);
}
TM_PART(part) { part->setup = setup; }
END
make_part counter counter.c
layout_keys='files: [{id: "large", file: "large.bin", packer: "none"}],' falcon_layout '"file": "counter.exe", "duration": 2'
adf-build -q --draft layout.json -o large.prg
falcon-run -q large.prg --log log.txt --sound run2.wav --set sound=32780
equal "$(logged log.txt intact) $(sox --i -r run2.wav)" '150000 32780'

# A demo that is planned for 14 MB gets them without being asked.
layout_keys='memory: {chip: "13m"},' falcon_layout '"file": "light.exe", "duration": 2, "precalc": {"other": "5m"}'
adf-build -q --draft layout.json -o roomy.prg
contains "$(falcon-run roomy.prg --headless 2>&1)" 'on the Falcon-14MB'
refuses 1 'of free memory' falcon-run roomy.prg --headless --model Falcon

contains "$(falcon-run large.prg --key 1=a --sound keys.wav 2>&1)" '--key acts only on screenshots here'

head -c 100 slow.prg >cut.prg
head -c 524288 /dev/zero >blank.img
refuses 1 'cut.prg: is cut off' falcon-run cut.prg --headless
refuses 1 'not an Atari program' falcon-run light.exe --headless
refuses 1 'run it with falcon-run' amiga-run demo --headless
refuses 1 'run it with falcon-run' amiga-run slow.prg --headless
refuses 1 'use TOS 4, or an EmuTOS' falcon-run demo --headless --rom blank.img
refuses 1 'Unrecognized option (--nonsense)' falcon-run demo --headless --set nonsense=1
refuses 2 '--drives is only for amiga-run' falcon-run demo --drives=1
refuses 2 '--desktop-shot needs --rom' falcon-run demo --desktop-shot desktop.png
refuses 2 'the Falcon has no key "Super_L"' falcon-run demo --key 1=Super_L
TRACKMILL_HATARI=nothing refuses 1 'TRACKMILL_HATARI names nothing' falcon-run demo --headless

is_full || exit 0
falcon-run -q demo --report again.json --no-sheet --sound again.wav
equal "$(jq 'del(.sheet_frames)' run.json)" "$(jq . again.json)"
cmp run.wav again.wav

# Headless, each save makes the screenshot again. In a window it is played again.
says() {
    for ((end = SECONDS + 60; $(grep -c "$2" "$scratch/said" || true) < $1; )); do
        ((SECONDS < end)) || fail "'$2' did not come: $(<"$scratch/said")"
        sleep 0.05
    done
}
falcon_layout '"file": "light.exe", "duration": 20'
adf-build -q --draft layout.json -o demo/
for output in --shot=9=c.png --set=sound=off; do
    : >"$scratch/said"
    DISPLAY=${DISPLAY:-none} SDL_VIDEODRIVER=dummy falcon-run demo --watch "$output" >>"$scratch/said" 2>&1 &
    trap 'kill $!; rm -rf "$scratch"' EXIT
    says 1 'parts ran\|has ended'
    echo >>layout.json
    says 2 'parts ran\|has ended'
    kill $!
    wait $! || true
    trap 'rm -rf "$scratch"' EXIT
done
equal "$(red_of c.png)" 9
equal "$(grep -c '^vga' "$scratch/said")" 2

[[ -n ${TRACKMILL_EMUTOS:-} ]] || exit 0
falcon-run -q demo --rom "$TRACKMILL_EMUTOS" --model Falcon-fast --log log.txt --shot 9=d.png --desktop-shot desktop.png
equal "$(logged log.txt fast) $(red_of d.png)" '1 9'
(($(pngtopam desktop.png | ppmhist -noheader | wc -l) > 1)) || fail 'there is no desktop'
