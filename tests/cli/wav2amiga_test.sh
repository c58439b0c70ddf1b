#!/usr/bin/env bash
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/sounds.sh
source "$root/tests/support/sounds.sh"

figure() {
    jq -r "$1" r.json
}

# The result is a real 8SVX, at C-3, of even length and full scale, with a silent first word.
tone a.wav 0.3 sine 440 fade 0.01 0 0.01
contains "$(wav2amiga a.wav 2>&1)" "a.8svx: 4972 bytes at 16574 Hz (C-3)"
equal "$(soxi -r a.8svx) $(soxi -s a.8svx)" "16574 4972"
wav2amiga -q a.wav -o a.RAW --symbols a.i
sox a.8svx -t s8 - | cmp - a.RAW
equal "$(signed <(head -c 2 a.RAW) | xargs) $(signed a.RAW | sort -n | tail -1 | xargs)" "0 0 127"
grep -qE '^A_PERIOD\s+equ\s+214' a.i
wav2amiga -q a.wav -o a.s
grep -q '^a:' a.s

# A sound that starts loudly loses nothing to the silent word.
tone edge.wav 0.01 square 100
wav2amiga -q edge.wav --rate 44100 --keep-dc -o edge.raw
equal "$(signed <(head -c 3 edge.raw) | xargs) $(wc -c <edge.raw)" "0 0 127 444"

# Every kind of file gives the same bytes.
sox a.wav -b 24 deep.wav
sox a.wav -e float -b 32 float.wav
sox a.wav -c 4 extensible.wav
sox a.wav lossless.flac
sox a.wav apple.aiff
cp a.wav UPPER.WAV
cp lossless.flac misnamed.wav
for input in deep.wav float.wav extensible.wav lossless.flac apple.aiff UPPER.WAV misnamed.wav; do
    wav2amiga -q "$input" -o - --format raw | cmp - a.RAW
done
for type in wav aiff flac au; do
    sox a.wav -t s16 - | sox -V1 -t s16 -r 44100 -c 1 - -t $type - | wav2amiga -q - --format raw |
        cmp - a.RAW
done
wav2amiga -q a.8svx --keep-level --keep-dc -o - --format raw | cmp - a.RAW

# Notes and rates.
rate_for() {
    wav2amiga -q "$@" -o r.raw --report r.json
    figure .rate
}
equal "$(rate_for a.wav -n c-1) $(rate_for a.wav -n A3) $(rate_for a.wav -n Bb2)" "4143 27928 14778"
equal "$(rate_for a.wav -n 'A#2' --finetune -8) $(rate_for a.wav --ntsc)" "13964 16726"
tone high.wav 0.3 sine 3000 fade h 0.05 0 0.05
equal "$(rate_for a.wav --max-size 3000)" 9852
holds r.json '.bytes <= 3000 and .note == "D#2"'

# Aliases and DC stay under one step.
sox -R -r 44100 -n -b 24 shrill.wav synth 0.5 sine 14200-21000 fade h 0.05 0 0.05 gain -1
wav2amiga -q shrill.wav -n A-3 --keep-level -o shrill.raw
equal "$(signed shrill.raw | sort -u | xargs)" 0
sox a.wav shifted.wav dcshift 0.3
wav2amiga -q shifted.wav -o shifted.raw --start 0.05 --end 0.25
true_that "($(signed shifted.raw | awk '{ sum += $1 } END { print sum / NR }')) ^ 2 < 0.01"
sox -n -r 44100 -b 16 -D silence.wav trim 0 0.1
wav2amiga -q silence.wav -o silence.raw --trim -n auto
equal "$(signed silence.raw | sort -u | xargs)" 0

# Channels that cancel are reported, and do not give silence.
sox -D a.wav opposed.wav remix 1 1v-1
contains "$(wav2amiga -q opposed.wav -o opposed.raw 2>&1)" "cancel wholly in mono, so channel 1"
cmp opposed.raw a.RAW
sox -D a.wav right.wav remix 0 1
equal "$(wav2amiga -q right.wav -o right.raw 2>&1)" ""
sox -D right.wav stereo.8svx
wav2amiga -q stereo.8svx --channel left -o left.raw
equal "$(signed left.raw | sort -u | xargs)" 0

# Trimming, the limiter, dither and noise shaping.
sox a.wav padded.wav pad 0.2 0.4
wav2amiga -q padded.wav --trim -o r.raw --report r.json
holds r.json '.bytes > 4750 and .bytes < 4850'
tone hit.wav 0.5 sine 220 fade l 0 0 0.5
power() {
    wav2amiga -q hit.wav -o r.raw --report r.json "$@"
    signed r.raw | awk '{ sum += $1 * $1 } END { print sum / NR }'
}
true_that "$(power --boost 9) > 2.5 * $(power)"
wav2amiga -q hit.wav --boost 9 -o r.raw --report r.json
holds r.json '.clipped == 0'
sox -R -r 16574 -n -b 24 faint.wav synth 1 sine 200 vol 0.003
levels faint.wav -- >faint.txt
faint_snr() {
    wav2amiga -q faint.wav --keep-level -o r.8svx "$@"
    levels r.8svx -- sinc -1000 >r.txt
    snr faint.txt r.txt
}
true_that "$(faint_snr --dither) > 2 && $(faint_snr --dither --noise-shaping) > $(faint_snr --dither) + 10"

# The limit, and its cure.
tone long.wav 3 sine 440
refuses 1 "over ProTracker's 65534; the highest note that fits is E-3" wav2amiga long.wav -n A-3
wav2amiga -q long.wav -n E-3
wav2amiga -q long.wav -n F-3 --allow-long
equal "$(soxi -s long.8svx)" 66506

# Folders.
mkdir -p kit/more
cp a.wav kit/ONE.WAV
cp lossless.flac kit/more/two.flac
echo junk | tee kit/notes.txt >kit/._ONE.WAV
wav2amiga -q kit
wav2amiga -q kit -o made --format raw --report r.json
cmp made/ONE.raw a.RAW
cmp made/two.raw a.RAW
equal "$(soxi -s kit/more/two.8svx)" 4972
holds r.json '.samples | length == 2'

# Stacks.
contains "$(wav2amiga a.wav edge.wav high.wav --stack packed -o s.raw --symbols s.h 2>&1)" \
    "high.wav at 915"
cmp -n 4972 s.raw a.RAW
grep -q 'EDGE_OFFSET 5120' s.h
wav2amiga -q edge.wav a.wav --stack equal -n C-2,C-3 -o s.raw --report r.json
holds r.json '[.samples[] | .offset, .rate] == [0, 8287, 5120, 16574] and .stack_bytes == 10240'
cmp -i 5120:0 -n 4972 s.raw a.RAW
refuses 1 "beyond the reach of 9xx" wav2amiga long.wav long.wav a.wav --stack packed --allow-long -o s.raw

# Bad input and usage.
head -c 9000 a.wav >cut.wav
head -c 2000 lossless.flac >cut.flac
head -c 300 a.8svx >cut.8svx
: >empty.wav
sox -n -r 44100 nothing.wav trim 0 0
sox -n -r 1000 -b 8 hours.wav trim 0 3601
cp float.wav nan.wav
printf '\377\377\377\377\377\377\377\377' | dd of=nan.wav bs=1 seek=1000 conv=notrunc status=none
refuses 1 "cut off" wav2amiga cut.wav -o r.raw
refuses 1 "cut off" wav2amiga cut.flac -o r.raw
refuses 1 "cut off" wav2amiga cut.8svx -o r.raw
refuses 1 "is empty" wav2amiga a.wav empty.wav -o fresh
[[ ! -e fresh ]]
refuses 1 "holds no sound" wav2amiga nothing.wav
refuses 1 "limit of one hour" wav2amiga hours.wav
refuses 1 "not numbers" wav2amiga nan.wav
refuses 1 "not a sound file" wav2amiga a.i
refuses 1 "never overwritten" wav2amiga a.8svx
refuses 1 "no channel 2" wav2amiga a.wav --channel right
refuses 1 "leave nothing" wav2amiga a.wav --start 1
refuses 2 "not a note" wav2amiga a.wav -n C-4
refuses 2 "as many as the inputs" wav2amiga a.wav -n C-3,C-2
refuses 2 "in place of --note" wav2amiga a.wav -n C-3 -r 8000
refuses 2 "form is unclear" wav2amiga a.wav -o b.wav
refuses 2 "name a folder" wav2amiga a.wav edge.wav -o both.raw

# Two sounds of one name must not land on each other in a folder that is not there yet.
mkdir twin && cp a.wav twin/
refuses 2 "two outputs" wav2amiga a.wav twin/a.wav -o fresh/
refuses 1 "never overwritten" wav2amiga a.wav -o fresh/ --report a.wav
[[ ! -e fresh ]]

# A descriptor's file is added to, not replaced.
if ! under_wine; then
    echo earlier >log.txt
    wav2amiga -q a.wav -o logged.raw --report /dev/stderr 2>>log.txt
    equal "$(head -2 log.txt)" $'earlier\n{'
fi

# A note's name is a register's, and a drum break is a word of C.
wav2amiga -q a.wav -o A3.s
wav2amiga -q a.wav -o break.c
printf '\tlea\tA3_,a0\n' >>A3.s
m68k-linux-gnu-as --mri A3.s -o A3.o
contains "$(<break.c)" ' break_['
