# shellcheck shell=bash
sox -n -r 32000 -c 2 -b 16 tone.wav synth 0.02 sine 440 noise
mp2-stream -q tone.wav -o seeds/joint.mp2 --bit-rate 64
mp2-stream -q tone.wav -o seeds/mono.mp2 --mono
twolame --quiet --protect -b 192 tone.wav protected.mp2
{ printf 'ID3\4\0\0\0\0\0\2..' && cat protected.mp2 && printf 'TAG%125s' ''; } >seeds/tagged.mp2
