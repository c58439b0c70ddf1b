#!/usr/bin/env bash
# The Falcon's module player: its sound, its load on both processors, and its place in the show.
# Under TRACKMILL_FULL it also takes the absolute paths of further modules.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/falcon.sh
source "$root/tests/support/falcon.sh"
# shellcheck source=tests/support/sounds.sh
source "$root/tests/support/sounds.sh"
# shellcheck source=tests/support/wide_module.sh
source "$root/tests/support/wide_module.sh"

cat >row.s <<'END'
	include	part.i
	TM_ENTRY
	move.l	#log,TM_VBLANK(a0)
	rts
log:	cmpi.l	#1,TM_FRAME(a5)
	bne.s	done
	lea	name(pc),a0
	move.l	TM_SONG_TICK(a5),d0
	swap	d0
	move.w	TM_ROW+2(a5),d0
	jmp	TM_LOG(a5)
done:	rts
name:	dc.b	'row',0
END
cp "$root/tests/target/falcon/pause.c" .
falcon_make build/{row,pause}.exe
part='"file": "build/row.exe"'

# build_with MODULE FRAMES
build_with() {
    layout_keys="music: [{id: \"tune\", file: \"$1\"}]," part_frames=$2 falcon_layout "$part"
    adf-build -q --draft layout.json -o demo/
}

# listen DEMO [OPTION...]: prints the levels of both sides, at the Falcon's own rate, from the first
# that is not silent.
listen() {
    falcon-run -q "$@" --set sound=49170 --sound heard.wav
    tail -c +45 heard.wav | od -An -v -td2 -w4 | from_first_sound
}

from_first_sound() {
    awk '(begun += $1 ^ 2 + $2 ^ 2 > 400)'
}

# decibels WANTED HEARD FRAMES: how far their difference is below the sound, in the first so many.
decibels() {
    snr <(head -n $(($3 * 983)) "$1" | sed 's/^ *//; s/  */\n/') <(head -n $(($3 * 983)) "$2" | sed 's/^ *//; s/  */\n/')
}

# likeness MODULE [EFFECT...]: of heard.wav and libopenmpt's sound, in percent. That rounds each tick
# down to whole samples, so it gets a high rate.
likeness() {
    openmpt123 --quiet --batch --samplerate 1536000 --no-float --dither 0 --stereo 200 --ramping 0 \
        --filter 2 --end-time "$(soxi -D heard.wav)" --force -o theirs.wav "$1"
    for name in heard theirs; do
        sox -V1 -D "$name.wav" -B "$name.s16" "${@:2}" gain -n -3 rate -l 44100 silence 1 1s 0.3% highpass 20 lowpass 2000
    done
    sound_likeness heard.s16 theirs.s16
}

# share: of the 68030, in percent, from the profile of all interrupts.
share() {
    falcon-run -q demo --profile profile.txt --samples 10000
    awk '$1 == "Interrupts" { print $NF + 0; exit }' profile.txt
}

# Sample by sample, beside a plain mixer: all voices, pans, both ends of the range, and the loop.
make_module '0 428 1 F03, 0:1 1712 3 840, 0:2 57 2 000, 0:3 214 4 8FF, 1:4 320 1 44F, 1:5 28 3 C10,
    2:6 160 2 903, 2:7 3424 1 000, 3:1 113 1 037, 4:2 0 0 F47, 5:3 254 2 E92, 6:5 0 0 2F0, 6:4 0 0 C00,
    7:4 0 0 C30, 8:2 0 0 FE0, 9:0 0 0 800, 11 0 0 B00' 8CHN >busy.mod
module_sound busy.mod >pass.txt
cat pass.txt pass.txt | from_first_sound >wanted.txt
build_with busy.mod 62
listen demo >heard.txt
result=$(decibels wanted.txt heard.txt 58)
echo "beside a plain mixer: $result dB"
true_that "$result > 40"

# Eight voices at ProTracker's highest note, with samples of which the DSP can keep next to nothing.
# The runner fails if the mixer ever has to wait.
sine_module 113 >high.mod
build_with high.mod "$(is_full && echo 500 || echo 80)"
falcon-run -q demo --model Falcon-DSP --sound heard.wav
result=$(likeness high.mod)
echo "eight voices at B-3, with the DSP at its true speed: $result% alike"
((result >= 97)) || fail "it differs from libopenmpt's"

# Parts start on a mark and on a row. A frame later they read that row, and its second tick.
make_module '0 428 1 F04, 0:7 856 4 000, 3:5 0 0 801, 3:6 0 0 F96, 5:4 0 0 D00, 75 0 0 000' 8CHN >tune.mod
layout_keys='music: [{id: "tune", file: "tune.mod"}],' part_frames=5 falcon_layout "$part" \
    "$part, \"start\": {\"mark\": \"801\"}" "$part, \"start\": {\"position\": 1, \"row\": 3}"
adf-build -q --draft layout.json -o demo/ --symbols frames.i
equal "$(awk '/^P[23]_START/ { print $3 }' frames.i | xargs)" '12 32'
falcon-run -q demo --log rows.txt
equal "$(cut -d'$' -f2 rows.txt | xargs)" '00010000 000d0003 00250003'

# A build from the second part is at the right tick, although it must fill the DSP's memory first.
# Its notes go on in phase, a pause loses nothing, and the fade is even.
layout_keys='music: [{id: "tune", file: "high.mod", fade: 16}],' falcon_layout "$part" \
    "$part, \"duration\": 5" '"file": "build/pause.exe", "duration": 40'
adf-build -q --draft layout.json --from p2 --keys -o from/
listen from --log rows.txt >heard.txt
tick=$((0x$(cut -d'$' -f2 rows.txt) >> 16))
((tick >= 50 && tick <= 52)) || fail "frame 51 has tick $tick"
awk '$1 == 0 && $2 == 0 { silent++; next } NR > 500 { print } END { exit silent < 2000 }' heard.txt >resumed.txt ||
    fail 'there is no pause'
module_sound high.mod 100 | awk 'NR == FNR { if (NR <= 20) { left[NR] = $1; right[NR] = $2 }; next }
    run < 20 { run = ($1 - 2 * left[run + 1]) ^ 2 + ($2 - 2 * right[run + 1]) ^ 2 < 400 ? run + 1 : 0; next }
    { print }' resumed.txt - >wanted.txt
sed -i 1,20d resumed.txt
true_that "$(decibels wanted.txt resumed.txt 30) > 60"
paste wanted.txt resumed.txt | awk 'NF == 4 { frame = int(NR / 983.4); both[frame] += $1 * $3; own[frame] += $1 ^ 2 }
    END { for (at = frame - 12; at < frame - 1; at++) {
              fall = 2 * (both[at] / own[at] - both[at + 1] / own[at + 1])
              if (fall < 0.7 / 16 || fall > 1.3 / 16) exit 1 } }' || fail 'the fade is uneven'

# A fast processor waits for the DSP before each word, and the sound is the same.
build_with busy.mod 30
listen demo --set cpuclock=32 >heard.txt
from_first_sound <pass.txt >wanted.txt
true_that "$(decibels wanted.txt heard.txt 20) > 40"

is_full || exit 0

# A part that shuts the kernel out for half a second leaves the mixer dry, and the runner says so.
printf '\t%s\n' 'include part.i' TM_ENTRY 'move.l #tick,TM_TICK(a0)' rts >hog.s
printf '%s\n' 'tick: cmpi.l #5,TM_FRAME(a5)' ' bne.s done' ' move.l #500000,d0' 'spin: subq.l #1,d0' \
    ' bne.s spin' 'done: rts' >>hog.s
falcon_make build/hog.exe
part='"file": "build/hog.exe"' build_with high.mod 60
for model in Falcon Falcon-DSP; do
    contains "$(falcon-run demo --headless --model "$model" 2>&1 || true)" 'ran dry'
done

# The most work that the builder lets through: eight voices two octaves higher, on short loops.
sine_module 28 1536 >highest.mod
build_with highest.mod 250
falcon-run -q demo --model Falcon-DSP --headless

# The 68030's share is that of all interrupts, less what they take in silence.
part_frames=250 falcon_layout "$part"
adf-build -q --draft layout.json -o demo/
silent=$(share)
build_with high.mod 250
echo "high.mod: $(awk "BEGIN { print $(share) - $silent }")% of the 68030"

# Real tunes. libopenmpt's setting for Paula's sides also widens pans, so further ones are heard in mono.
need_corpus
for module in "$TRACKMILL_CORPUS"/modules/*.mod "$@"; do
    build_with "$module" 1000
    cost=$(awk "BEGIN { print $(share) - $silent }")
    falcon-run -q demo --sound heard.wav
    sides=(remix - remix 1 1)
    [[ $module != "$TRACKMILL_CORPUS"/* ]] || sides=()
    result=$(likeness "$module" "${sides[@]}")
    echo "${module##*/}: $result% alike, $cost% of the 68030"
    true_that "$result >= 97 && $cost < 3"
done
