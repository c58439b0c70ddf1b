#!/usr/bin/env bash
# The Falcon's Layer II player beside mpg123, sample by sample. Hatari records at the Falcon's own
# rate, so one sample that is lost or late ruins the match.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/falcon.sh
source "$root/tests/support/falcon.sh"
# shellcheck source=tests/support/sounds.sh
source "$root/tests/support/sounds.sh"

printf '\t%s\n' 'include part.i' TM_ENTRY rts >idle.s
cp "$root/tests/target/falcon/pause.c" .
falcon_make build/{idle,pause}.exe
idle='"file": "build/idle.exe"'

# listen DEMO [OPTION...]: writes each stretch between silences to heard1.txt and so on, with a
# pair of samples on a line.
listen() {
    rm -f heard*.txt
    falcon-run -q "$@" --set sound=32780 --sound heard.wav
    tail -c +45 heard.wav | od -An -v -td2 -w4 | awk 'BEGIN { zeros = 32 }
        $1 == 0 && $2 == 0 { zeros++; next }
        zeros >= 32 { file = "heard" ++count ".txt"; zeros = 0 }
        { for (; zeros; zeros--) print 0, 0 >file; print >file }'
}

# wanted FILE.mp2 [SLOTS]: mpg123's samples, after the filters' delay and so many slots.
wanted() {
    mpg123 -q -s --stereo "$1" 2>/dev/null | od -An -v -td2 -w4 -j$((4 * 32 * (15 + ${2:-0})))
}

# matches NAME WANTED HEARD SAMPLES [SLIPS]: at least so many were heard, and they are within 60 dB.
# At so many slips, a sample may be wrong or one too many.
matches() {
    awk -v name="$1" -v least="$4" -v allowed="${5:-0}" '
        function error(at) { return (left[at] - $1) ^ 2 + (right[at] - $2) ^ 2 }
        NR == FNR { left[NR] = $1; right[NR] = $2; all = NR; next }
        count < all && (error(count + 1) < 50 || slips == allowed) {
            noise += error(++count); signal += left[count] ^ 2 + right[count] ^ 2; next }
        count < all { slips++
                      for (ahead = 2; ahead < 5 && error(count + ahead) >= 50; ahead++) continue
                      if (ahead < 5) count += ahead }
        END { decibels = 10 * log(signal / (noise + 1)) / log(10)
              printf "%s: %.1f dB over %d samples, %d slips\n", name, decibels, count, slips
              exit count < least || decibels < 60 }' "$2" "$3" || fail "$1 differs from mpg123's"
}

# Every bit rate and mode, the most that the DSP can be given, and another encoder's file with tags,
# checksums and a varying bit rate. Each is left to end.
frames=14
! is_full || frames=420
random_layer2 1 2 "$frames" >stereo.mp2
random_layer2 2 1 "$frames" >mono.mp2
random_layer2 3 2 "$frames" 384 >dense.mp2
sox -R -r 32000 -c 2 -n -b 16 tune.wav synth $((1152 * frames))s pinknoise sine 300:9000 gain -6
twolame --quiet --protect --vbr tune.wav plain.mp2
{ printf 'ID3\4\0\0\0\0\0\2..' && cat plain.mp2 && printf 'TAG%125s' ''; } >other.mp2
names=(stereo mono dense other) each=$((frames * 1152 * 50 / 32780 + 8))
music=$(printf '%s\n' "${names[@]}" | jq -Rnc --argjson each "$each" \
    '[inputs] | to_entries | map({id: .value, file: "\(.value).mp2", start: (.key * $each)})')
layout_keys="music: $music," part_frames=$((4 * each)) falcon_layout "$idle"
contains "$(adf-build -q --draft layout.json -o all/ 2>&1)" 'will play 2.4% fast'

# all_match SLIPS OPTION...
all_match() {
    local number=0 name
    echo "${*:2}"
    listen all "${@:2}"
    for name in "${names[@]}"; do
        matches "$name" <(wanted "$name.mp2") "heard$((++number)).txt" $((frames * 1152 - 480)) "$1"
    done
    [[ ! -e heard5.txt ]] || fail 'something plays after the end'
}
all_match 0 --model Falcon
# Hatari runs the DSP only between the 68030's instructions. At half speed one of those can outlast
# a sample, which then slips. A drop-out is 32 samples or more, and would split the stretch.
all_match $((2 * frames)) --model Falcon-DSP
! is_full || all_match 0 --set cpuclock=32

# A build of the second part starts in the middle. A pause loses nothing, and the fade is even.
sox -R -r 44100 -c 2 -n long.wav synth 3 pinknoise pinknoise
mp2-stream -q long.wav
layout_keys='music: [{id: "song", file: "long.mp2", fade: 16}],' \
    falcon_layout "$idle" '"file": "build/pause.exe"'
equal "$(adf-build -q --draft layout.json --part p2 --keys -o middle.prg 2>&1)" ''
listen middle.prg --frames 100
wanted long.mp2 $(((32780 + 16) / 32)) >wanted.txt
true_that "$(wc -l <heard1.txt) < 14 * 656"
cat heard1.txt heard2.txt >resumed.txt
matches resumed wanted.txt <(head -n $((31 * 656)) resumed.txt) $((31 * 656))
paste wanted.txt resumed.txt | awk 'NF == 4 { frame = int(NR / 655.6); both[frame] += $1 * $3; own[frame] += $1 ^ 2 }
    END { for (frame = 35; frame < 47; frame++)
              if ((both[frame] / own[frame] - (49.5 - frame) / 16) ^ 2 > 0.08 ^ 2) exit 1 }' ||
    fail 'the fade is uneven'

# The 68030's share: at the highest bit rate with every bit used, and at the usual one. The
# report's first 24 frames also hold the start, which is counted by itself.
random_layer2 4 2 45 384 >dense.mp2
measure() {
    part_frames=73 falcon_layout "$idle"
    adf-build -q --draft layout.json -o share.prg 2>/dev/null
    falcon-run -q share.prg --report share.json --no-sheet
    jq '.parts[0].free_cpu_profile' share.json >"$1.json"
}
measure silent
for name in dense long; do
    layout_keys="music: [{id: \"a\", file: \"$name.mp2\"}]," measure "$name"
    jq -s 'transpose | map(.[0] - .[1]) | (.[1:3] | max) as $share |
        {share: $share, start: ((.[0] - $share) * 4.8)}' silent.json "$name.json" >cost.json
    jq -r '"'"$name"': \(.share * 10 | round / 10)% of the 68030, and \(.start | round) ms to start"' cost.json
    holds cost.json '.share > 0 and .share < 3 and .start < 15'
done

# A part that shuts the kernel out for half a second leaves the DSP dry, and the runner says so.
is_full || exit 0
printf '\t%s\n' 'include part.i' TM_ENTRY 'move.l #tick,TM_TICK(a0)' rts >hog.s
printf '%s\n' 'tick: cmpi.l #5,TM_FRAME(a5)' ' bne.s done' ' move.l #500000,d0' 'spin: subq.l #1,d0' \
    ' bne.s spin' 'done: rts' >>hog.s
falcon_make build/hog.exe
layout_keys='music: [{id: "a", file: "long.mp2"}],' falcon_layout '"file": "build/hog.exe"'
adf-build -q --draft layout.json -o hog.prg
for model in Falcon Falcon-DSP; do
    contains "$(falcon-run hog.prg --headless --model "$model" 2>&1 || true)" dry
done
