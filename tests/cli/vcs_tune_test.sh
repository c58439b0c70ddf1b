#!/usr/bin/env bash
# vcs-convert tune hears what libopenmpt plays, and its preview has the notes of its report.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

# strongest FILE FROM prints the loudest frequency in the 0.4 seconds from there.
strongest() {
    sox "$1" -n remix - trim "$2" 0.4 rate 8k stat -freq 2>&1 |
        awk 'NF == 2 && $1 + 0 > 50 && $2 > most { most = $2; hz = $1 } END { print hz }'
}

make_module '0 428 1 000, 4 339 1 000, 8 285 1 000, 12 214 1 000, 16 0 0 C00, 17 0 0 B00' >chord.mod
openmpt123 --quiet --render chord.mod --output-type wav >/dev/null
for tv in pal ntsc; do
    vcs-convert -q tune chord.mod --tv $tv --report chord.json --preview chord.wav
    holds chord.json '.pitched_notes == 4 and .fitting_notes == 4 and [.notes[].row] == [0, 4, 8, 12]'
    holds chord.json '[.notes[].frame] == if "'$tv'" == "pal" then [0, 24, 48, 72] else [0, 28, 57, 86] end'
    for note in 0 1 2 3; do
        from=$(awk "BEGIN { print $note * 0.48 + 0.04 }")
        holds chord.json ".notes[$note] | [.module_hz / $(strongest chord.mod.wav "$from"),
            .hz / $(strongest chord.wav "$from")] | all(. > 0.99 and . < 1.01)"
    done
done

# The search finds a tuning that the module's own is not.
make_module "$(for i in 0 1 2 3 4 5 6 7; do
    periods=(214 190 170 160 143 127 113 226)
    printf '%d %d 1 000, ' $i "${periods[i]}"
done) 8 0 0 B00" >scale.mod
vcs-convert -q tune scale.mod --report best.json
for tuning in -300 -40 0 25 150; do
    vcs-convert -q tune scale.mod --tuning=$tuning --tolerance 200 --report fixed.json
    holds fixed.json ".tuning == $tuning and .fitting_notes <= $(jq .fitting_notes best.json)"
done
holds fixed.json ".fitting_notes < $(jq .fitting_notes best.json)"
refuses 1 'position 0, row 5: the note of 873 Hz in channel 1 would be 47 cents flat; play it an octave lower' \
    vcs-convert tune scale.mod --tuning 30 --tolerance 20
# The tolerance that is offered is enough for every note.
[[ $(vcs-convert tune scale.mod --tuning 30 --tolerance 1 2>&1) =~ --tolerance\ ([0-9]+) ]]
vcs-convert -q tune scale.mod --tuning 30 --tolerance "${BASH_REMATCH[1]}"

make_module '0 428 1 000, 1:1 428 1 000, 70:3 214 1 000' >three.mod
refuses 1 'position 1, row 6: channel 4 is the third that plays' vcs-convert tune three.mod
vcs-convert -q tune three.mod --voices 4,2 --report three.json
holds three.json '[.notes[].channel] == [2, 4]'
refuses 2 '--voices takes two' vcs-convert tune three.mod --voices 1,5
make_module '0 0 0 C20' >silent.mod
refuses 1 'are silent' vcs-convert tune silent.mod
make_module '0 428 1 000, 8191 0 0 000' >long.mod
refuses 1 'position 63, row 48: the player has no room for more than 255 steps' vcs-convert tune long.mod
# Slow rows, each with its own volumes.
rich_rows() {
    printf '0 428 1 F1F'
    for ((row = 1; row <= $1; row++)); do printf ', %d 0 1 7%X%X' "$row" $((row % 15 + 1)) $((row / 15 + 2)); done
}
make_module "$(rich_rows 200)" >rich.mod
refuses 1 'and a cartridge has room for 3600' vcs-convert tune rich.mod
# The place that is named is the first that does not fit.
[[ $(vcs-convert tune rich.mod 2>&1) =~ position\ ([0-9]+),\ row\ ([0-9]+) ]]
last=$((64 * BASH_REMATCH[1] + BASH_REMATCH[2] - 1))
make_module "$(rich_rows $((last - 1))), $last 0 0 B00" >cut.mod
vcs-convert -q tune cut.mod
