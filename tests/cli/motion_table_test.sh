#!/usr/bin/env bash
# Sines against awk, noise, paths through key frames, and what is refused.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

words() {
    od -An -v -td2 --endian=big "$1" | xargs
}

# Sines, against awk's.
motion-table sine -q --report sine.json --symbols sine.i
equal "$(words sine.raw)" "$(awk 'BEGIN { for (i = 0; i < 1024; i++) {
    v = 16384 * sin(i * atan2(0, -1) / 512); print int(v < 0 ? v - 0.5 : v + 0.5) } }' | xargs)"
holds sine.json '. == {least: -16384, most: 16384, length: 1024, bytes: 2048}'
contains "$(<sine.i)" $'SINE_LENGTH\tequ\t1024'
motion-table sine -q -n 12 -a 5 -o halves.raw
equal "$(words halves.raw)" "0 3 4 5 4 3 0 -3 -4 -5 -4 -3"
motion-table SINE -q -n 4 -a 2 --center 2 --phase 90 --step 40 --extra 5 -o rows.raw
equal "$(words rows.raw)" "160 80 0 80 160 80 0 80 160"
motion-table sine -q -n 4 --bytes -o 'my wave.C'
equal "$(xargs <'my wave.C')" "const signed char my_wave[4] = { 0, 127, 0, -127, };"
equal "$(motion-table sine -q -n 4 --bytes -a 127.5 --center 127.5 -o - | od -An -tu1 | xargs)" "128 255 128 0"

motion-table decay -q -n 8 --cycles 4 --phase 90 -a 128 --half-life 1 -o decay.raw
equal "$(words decay.raw)" "128 -64 32 -16 8 -4 2 -1"
motion-table decay -q -n 50 --phase 90 -a 100 -o decay.raw
[[ $(words decay.raw) == "100 "*" 0" ]] || fail "the decay does not end at rest"

# Noise fills its range, is smooth even across its end, and follows the seed.
motion-table noise -q -a 100 --extra 1 --report noise.json --preview noise.png
holds noise.json '.least == -100 and .most == 100'
words noise.raw | awk '{ for (i = 2; i <= NF; i++) if (($i - $(i - 1)) ^ 2 > 100) exit 1 }'
motion-table noise -q -a 100 --extra 1 --seed 1 -o other.raw
cmp -s noise.raw other.raw && fail "the seed changes nothing"
pngtopam noise.png >noise.ppm
contains "$(pamfile noise.ppm)" "512 by 128"

# Paths. Two keys make a straight line, which waits for the first; equal keys hold still.
bake() {
    motion-table - -q --baked -o baked.raw <<<"$1"
    words baked.raw
}
equal "$(bake '{"keys": [{"frame": 1, "x": 0, "y": 8}, {"frame": 5, "x": 40, "y": 0}]}')" \
    "0 8 0 8 10 6 20 4 30 2 40 0"
equal "$(bake '{"channels": ["z"], "scale": 16, "keys": [
    {"frame": 0, "z": 0, "stop": true}, {"frame": 4, "z": 4}, {"frame": 7, "z": 4},
    {"frame": 9, "z": 0.5, "stop": true}]}')" "0 10 32 54 64 64 64 64 36 8"
# Uneven keys on a line keep one speed.
equal "$(bake '{"channels": ["z"], "keys": [{"frame": 0, "z": 0}, {"frame": 1, "z": 9},
    {"frame": 5, "z": 45}]}')" "0 9 18 27 36 45"

# The other kinds of key. A spline takes over the speed of the stretch beside it.
equal "$(bake '{"channels": ["z"], "interpolation": "linear", "loop": 14, "keys": [
    {"frame": 0, "z": 7, "interpolation": "step"}, {"frame": 2, "z": 0},
    {"frame": 6, "z": 64, "interpolation": "smooth"}, {"frame": 10, "z": -9, "interpolation": "ramp"}]}')" \
    "7 7 0 16 32 48 64 53 28 2 -9 -8 -5 0"
equal "$(bake '{"channels": ["z"], "keys": [{"frame": 0, "z": 0, "interpolation": "linear"},
    {"frame": 2, "z": 32}, {"frame": 6, "z": 160, "interpolation": "step"}, {"frame": 7, "z": 0},
    {"frame": 10, "z": 30}]}')" "0 16 32 61 104 143 160 0 10 20 30"
equal "$(bake '{"channels": ["interpolation"], "keys": [{"frame": 0, "interpolation": 5}]}')" 5

printf '\xef\xbb\xbf{"loop": 90, "keys": [{"frame": 0, "x": 5, "y": 7},\r\n%s]}\r\n' \
    '{"frame": 30, "x": 50, "y": 9}, {"frame": 60, "x": 900, "y": -30}' >loop.json
ppmmake '#808080' 64 32 | pnmtopng >grey.png
motion-table loop.json -q --over grey.png --preview path.png --symbols loop.h
equal "$(wc -c <loop.raw)" 70
contains "$(<loop.h)" "#define LOOP_AT_Y 2"
pngtopam path.png >path.ppm
equal "$(pamcut 50 9 1 1 path.ppm | pamtable | xargs)" "255 255 255"
equal "$(pamcut 60 30 1 1 path.ppm | pamtable | xargs)" "64 64 64"

# Fields. On a slope that rises to the right, the contours run down; round a peak, anticlockwise.
pgmramp -lr 256 8 | pnmtopng >slope.png
motion-table slope.png -q --field 4x1 -a 100 --symbols slope.i --preview streaks.png
equal "$(words slope.raw)" "0 100 0 100 0 100 0 100"
contains "$(<slope.i)" $'SLOPE_COLUMNS\tequ\t4'
equal "$(pngtopam streaks.png | pamfile -allimages -size)" "256 8"
motion-table slope.png -q --field 2x1 -a 100 --angle -30
equal "$(words slope.raw)" "87 -50 87 -50"
echo 'P2 3 3 255 0 0 0 0 255 0 0 0 0' | pnmtopng >peak.png
equal "$(motion-table peak.png -q --field 3x3 --bytes -a 9 -o - | od -An -td1 | xargs)" \
    "0 0 -9 0 0 0 0 9 0 0 0 -9 0 0 9 0 0 0"
refuses 1 "smaller than the field" motion-table peak.png --field 4x3
refuses 1 "equally bright" motion-table grey.png --field 5x3
refuses 1 "is a picture" motion-table peak.png
refuses 2 "such as 80x48" motion-table peak.png --field 3
refuses 2 "--angle is not for sine" motion-table sine --angle 3

refuses_path() {
    echo "$2" >bad.json
    refuses 1 "$1" motion-table bad.json
}
refuses_path 'did you mean "frame"' '{"keys": [{"frme": 0, "x": 1, "y": 1}]}'
refuses_path 'smooth' '{"interpolation": "cubic", "keys": []}'
refuses_path '"y" is missing' '{"keys": [{"frame": 0, "x": 1}]}'
refuses_path '1 to 4096 keys' '{"keys": []}'
refuses_path 'is taken' '{"channels": ["x", "X"], "keys": []}'
refuses_path 'letters and digits' '{"channels": ["a\nb"], "keys": []}'
refuses_path 'in order' '{"keys": [{"frame": 3, "x": 1, "y": 1}, {"frame": 3, "x": 2, "y": 1}]}'
refuses_path 'after 9' '{"loop": 9, "keys": [{"frame": 0, "x": 1, "y": 1},
    {"frame": 9, "x": 2, "y": 1}]}'
refuses_path 'starts at frame 0' '{"loop": 9, "keys": [{"frame": 3, "x": 1, "y": 1}]}'
refuses_path 'must be a number from -128' '{"scale": 256, "keys": [{"frame": 0, "x": 200, "y": 1}]}'
refuses_path '"x" swings to' '{"keys": [{"frame": 0, "x": 0, "y": 0},
    {"frame": 9, "x": 32767, "y": 1}, {"frame": 99, "x": 32767, "y": 2}]}'
refuses 1 "do not fit in bytes" motion-table sine --bytes -a 128
refuses 1 "do not fit in words" motion-table sine --step 65535 --center 60000
refuses 1 "missing.json" motion-table missing.json
refuses 1 "never overwritten" motion-table loop.json --over grey.png --preview grey.png
refuses 2 "--seed is not for sine" motion-table sine --seed 3
refuses 2 "--length is not for a spline" motion-table loop.json -n 3
refuses 2 "the form is unclear" motion-table sine -o sine.png
