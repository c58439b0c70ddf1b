#!/usr/bin/env bash
# A profile gives each routine its known cost within 3%, and leaves the demo's timing as it is.
# shellcheck source=tests/support/demo.sh
# shellcheck disable=SC2016
source "$(dirname "$0")/../support/demo.sh"

# cycles PART ACTIVITY ROUTINE prints them, for a frame.
cycles() {
    jq --arg id "$1" --arg activity "$2" --arg name "$3" '.parts[] | select(.id == $id) |
        ([.activities[] | select(.name == $activity).routines[] | select(.name == $name).cycles] | add // 0) /
        .frames | round' profile.json
}

# costs PART ACTIVITY ROUTINE CYCLES
costs() {
    local found
    found=$(cycles "${@:1:3}")
    echo "$1, $2, $3: $found cycles for $4"
    ((found * 100 >= $4 * 97 && found * 100 <= $4 * 103)) || fail "$3 of $1 has $found cycles, not $4"
}

# Each is the sum of its instructions, with the call or branch to it in place of its rts.
all_costs() {
    costs "$1" main heavy $((8 + 10 + 2999 * 14 + 14 + 18))
    costs "$1" main divides $((4 + 4 + 100 * 150 + 4 + 18))
    costs "$1" main light $((350 * 4 + 18))
    costs "$1" main often $((100 * (15 * 4 + 18)))
    costs "$1" main generated $((1000 * 4 + 20))
    costs "$1" main jumped_to $((8 + 500 * 10 + 4 + 10))
    costs "$1" blitter blits $((4000 * 4))
    costs "$1" interrupts blank $((8 + 700 * 10 + 4 + 16))
}

make_part polls "$root/tests/target/profile/costs.s" --defsym=HOG=0
make_part hogs "$root/tests/target/profile/costs.s" --defsym=HOG=1
echo '{"parts": [{"id": "polls", "file": "polls.exe", "duration": 61},
    {"id": "hogs", "file": "hogs.exe", "duration": 60, "load_during": "start-up"}]}' >layout.json
adf-build --draft -q layout.json -o demo.adf
amiga-run -q demo.adf --profile profile.json --log sampled.txt
all_costs polls
all_costs hogs
holds profile.json '[.parts[] | .id, (.frames | round), .pictures] == ["polls", 60, 60, "hogs", 60, 60]'
holds profile.json '.parts[0].activities | map(.name) == ["main", "blitter", "interrupts", "launcher", "before"]'
holds profile.json '.parts[0].activities[0].routines[0] | .name == "heavy" and .labels[0].name == "heavy_turn"'
holds profile.json 'any(.parts[1].activities[-1].routines[]; .name == "setup" and .owner == "hogs")'

# A label stays text on the page.
sed -i 's/"heavy"/"<b>heavy"/g' demo.adf.map
amiga-run -q demo.adf --profile profile.html --samples 200 --frames 50 --log plain.txt
contains "$(<profile.html)" '&#60;b&#62;heavy<td>4'
equal "$(logged plain.txt beam)" "$(logged sampled.txt beam | head -1)"

refuses 2 'use A1200-030' amiga-run demo.adf --profile p.txt --model 68060
refuses 2 '--samples needs --profile' amiga-run demo.adf --samples 500
refuses 2 '.html' amiga-run demo.adf --profile p.png
cp demo.adf alone.adf
refuses 1 'needs the map of this build in alone.adf.map' amiga-run alone.adf --profile p.txt

is_full || exit 0
amiga-run -q demo.adf --log plain.txt
cmp plain.txt sampled.txt
amiga-run -q demo.adf --profile - --frames 30 --samples 3000 >profile.txt
grep -Eq '^  divides +15[0-9]{3} +15[0-9]{3} +10\.[0-9]%$' profile.txt || fail "$(<profile.txt)"

# Music interrupts the routines at other moments in each frame, and the next part loads meanwhile.
make_module '0 428 1 F87, 4:1 214 2 000, 8:2 320 3 047, 63 0 0 000' >tune.mod
echo '{"parts": [{"id": "polls", "file": "polls.exe", "duration": 300}, {"id": "hogs", "file": "hogs.exe", "duration": 250}],
    "music": [{"id": "tune", "file": "tune.mod"}]}' >layout.json
adf-build --draft -q layout.json -o demo.adf
amiga-run -q demo.adf --profile profile.json --samples 60000
all_costs polls
all_costs hogs
holds profile.json 'any(.parts[0].activities[] | select(.name == "interrupts").routines[]; .name == "TmLspTick")'

# A drawer, and a part without symbols.
linked=("$scratch"/part.*/build/part.elf)
elf-to-hunk -q --strip "${linked[0]}" -o bare.exe
echo '{"parts": [{"id": "bare", "file": "bare.exe", "duration": 30}]}' >layout.json
adf-build --draft -q layout.json -o drawer/
amiga-run -q drawer --profile profile.json --samples 3000
holds profile.json '.frame_cycles == 284204 and (.parts[0].frames | round) == 30'
holds profile.json '[.parts[0].activities[0].routines[].name | select(test("^hunk0_[0-9a-f]{4}$"))] | length >= 5'
