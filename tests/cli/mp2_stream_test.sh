#!/usr/bin/env bash
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/sounds.sh
source "$root/tests/support/sounds.sh"

# mpg123's samples, played at the Falcon's rate, are the recording: its pitch, timing and sides.
sox -R -r 44100 -n -b 24 a.wav synth 0.5 sine 440 sine 660 fade l 0.1 0.5 0.3 remix 1v0.5 2v0.2
contains "$(mp2-stream a.wav --preview p.wav --report r.json --symbols s.i 2>&1)" \
    "0.50 s, stereo at 128 kbit/s"
holds r.json ".bytes == $(wc -c <a.mp2) and .bytes == 15 * 576 and .frames == 25 and .gain > 5"
grep -qE '^A_BIT_RATE\s+equ\s+128' s.i
mpg123 -q -s a.mp2 | od -An -v -td2 -w2 >decoded.txt
at_rate a.wav 32780 >source.txt
heard=$(snr source.txt <(tail -n +$((2 * 481 + 1)) decoded.txt))
holds r.json ".snr > 40 and (.snr - $heard | fabs < 1)"
true_that "$(snr <(levels p.wav --) <(tail -n +$((2 * 480 + 1)) decoded.txt)) > 80"
equal "$(soxi -r p.wav) $(soxi -s p.wav)" "32780 16390"

# Its own files keep their pitch when they are encoded again.
mp2-stream -q a.mp2 -o again.mp2 --preview again.wav
true_that "$(snr <(levels p.wav --) <(levels again.wav -- trim 481s)) > 35"

# The codec's overshoot is not clipped, and a quiet recording may stay so.
tone square.wav 0.2 square 1000
mp2-stream -q square.wav --bit-rate 32
mpg123 -q -s -e f32 square.mp2 | od -An -v -tf4 -w4 |
    awk '$1 ^ 2 > top { top = $1 ^ 2 } END { exit !(top > 0.7 && top <= 1) }'
mp2-stream -q - --mono --keep-level --report r.json <a.wav >mono.mp2
holds r.json '.gain == 0 and .channels == 1 and .bit_rate == 64'

# Where bits are short the sides share bands, unless that is forbidden.
sox -R -r 32780 -c 2 -n -b 16 noise.wav synth 0.1 noise noise gain -12
mode() {
    mp2-stream -q noise.wav "$@" -o - | od -An -tu1 -j3 -N1 | awk '{ print int($1 / 64) }'
}
equal "$(mode) $(mode --separate) $(mode --mono)" "1 0 3"

for rate in 64 96 112 128 160 192 224 256 320 384; do
    mp2-stream -q noise.wav --size $((18 * rate)) --report r.json
    holds r.json ".bit_rate == $rate and .bytes == $(wc -c <noise.mp2) and .bytes == 18 * $rate"
done
mp2-stream -q noise.wav --size $((18 * 128 - 1)) --report r.json
holds r.json '.bit_rate == 112'
refuses 1 '152 more than --size; give --mono' mp2-stream noise.wav --size 1000
refuses 2 'no 80 kbit/s in stereo; give 64, 96,' mp2-stream noise.wav --bit-rate 80
refuses 2 '160 or 192' mp2-stream noise.wav --mono --bit-rate 224
refuses 2 'give one' mp2-stream noise.wav --size 1m --bit-rate 64
refuses 2 '--separate is for stereo' mp2-stream noise.wav --mono --separate
sox -n -r 8000 -c 3 three.wav synth 0.01 sine 440
refuses 1 'give --mono' mp2-stream three.wav

sox -n -r 44100 -b 16 -D silence.wav trim 0 1s
mp2-stream -q silence.wav --report r.json
holds r.json '.gain == 0 and .snr == null'
