#!/usr/bin/env bash
# The runtime on Stella: frames of the right length at the very limit of a part's time, in every
# bank, and vcs-run's outputs.
# shellcheck source=tests/support/vcs_cartridge.sh
source "$(dirname "$0")/../support/vcs_cartridge.sh"

make_module '0 428 1 F03, 1:1 214 2 000, 17 0 0 801, 20 0 0 B00' >tune.mod
printf '.include "busy.s"\n.res 2000\n' >big.s
jq -n '{music: [{id: "tune", file: "tune.mod"}], end: {mark: "801", nth: 2},
    parts: [range(8) | {id: "p\(.)", file: "big.s"} + if . < 7 then {duration: 5} else {start: {mark: "801"}} end]}' >layout.json

# TV, lines, picture lines, the frames of the mark and of the end, and the row in the last part's frame 9.
for set in 'pal 312 228 51 114 20' 'ntsc 262 192 61 136 19'; do
    read -r tv lines height mark end row <<<"$set"
    vcs-build -q layout.json --tv "$tv" -o demo.bin --report built.json
    equal "$(wc -c <demo.bin)" 32768
    holds built.json "([.parts[].bank] | sort) == [range(8)] and .parts[7].start == $mark and .frames == $end"
    holds built.json '[.parts[0] | .update_cycles, .draw_cycles] ==
        if .tv == "pal" then [3500, 19400] else [2800, 16300] end'
    vcs-run -q demo.bin --random --frames $((end + 20)) --report run.json --no-sheet --shot p7+9=part.png \
        --shot $((end + 3))=again.png --shot 40=gap.png
    holds run.json ".lines == $lines and .wrong_frames == 0 and .frames == $end + 21"
    contains "$(file part.png)" "320 x $height"
    equal "$(playfield_byte part.png $((height - 2)))" 9
    equal "$(playfield_byte part.png $((height - 1)))" "$row"
    equal "$(playfield_byte again.png $((height - 2))) $(playfield_byte again.png $((height - 1)))" '3 1'
    equal "$(pngtopam gap.png | pamsumm -max -brief)" 0
done

# A frame that is too long is refused, and fails the run of a draft.
echo '{"parts": [{"id": "first", "file": "walk.s", "duration": 10},
    {"id": "late", "file": "busy.s", "duration": 40, "defines": {"LATE": 300}}]}' >late.json
refuses 1 'part "late": in its frame 30, Draw takes 19700 cycles, 300 more than the 19400' vcs-build late.json
vcs-build -q --draft late.json
vcs-run late.bin --report run.json --failure-shot failure.png 2>message.txt && fail 'the run passed'
contains "$(<message.txt)" 'frame 40, which is frame 30 of part "late", has 315 lines, not 312 (1 of 50'
holds run.json '[.parts[].wrong_frames] == [0, 1] and (.faults | length) == 1 and .sheet_frames == [2, 4, 8, 18, 28, 44]'
contains "$(file run.png)" '1936 x 924'
equal "$(playfield_byte failure.png 226)" 30

# A picture of the user's in the sheet's place stays, and the run goes on.
pbmmake 1 1 | pnmtopng | tee kept.png >logo.png
contains "$(vcs-run -q late.bin --frames 5 --report logo.json 2>&1)" 'there is no contact sheet'
holds logo.json '.frames == 6'
cmp logo.png kept.png

# A Stella that ends without answering is started again, but not for ever.
mkdir moody
cat >moody/stella <<END
#!/bin/sh
echo >>'$PWD/starts.txt'
[ \$(wc -l <'$PWD/starts.txt') != 2 ] || exec '$(command -v stella)' "\$@"
END
chmod +x moody/stella
PATH=$PWD/moody:$PATH vcs-run -q late.bin --headless --frames 5
PATH=$PWD/moody:$PATH vcs-run late.bin --headless --frames 5 2>message.txt && fail 'no Stella ran'
contains "$(<message.txt)" 'Stella has ended too soon'

# VCS_POSITION, at each remainder and each coarse step.
vcs-build -q walk.s
places=({0..15} 29 30 80 134 149 150 159) shots=()
for x in "${places[@]}"; do shots+=(--shot "walk+$((x + 1))"); done
vcs-run -q walk.bin "${shots[@]}"
for x in "${places[@]}"; do
    left=$(pixels "walk-$((x + 1)).png" 0)
    left=${left%%1*}
    equal "${#left}" "$x"
done

refuses 2 'neither a frame nor PART+FRAME' vcs-run walk.bin --shot run+1
refuses 2 'outside the run' vcs-run walk.bin --frames 5 --shot 6
refuses 1 'not a cartridge from vcs-build' vcs-run tune.mod --headless
cp late.bin.map walk.bin.map
contains "$(vcs-run walk.bin --frames 1 2>&1)" 'walk.bin.map: belongs to another cartridge'

# The sound is the report's note.
make_module '0 285 1 000' >tune.mod
vcs-convert -q tune tune.mod --report tune.json
echo '{"parts": [{"id": "a", "file": "walk.s", "duration": 75}], "music": [{"id": "b", "file": "tune.mod"}]}' >layout.json
vcs-build -q layout.json
vcs-run -q layout.bin --sound sound.wav
heard=$(sox sound.wav -n rate 8k stat -freq 2>&1 | awk 'NF == 2 && $1 + 0 > 50 && $2 > most { most = $2; hz = $1 } END { print hz }')
holds tune.json ".notes[0].hz / $heard | . > 0.99 and . < 1.01"
