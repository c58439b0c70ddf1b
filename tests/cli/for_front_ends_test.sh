#!/usr/bin/env bash
# What a front end such as the studio asks of the commands: option tables, drafts and sources.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"

for program in "$build"/bin/*; do
    equal "$("$program" --describe json | jq -r '.options[].name')" \
        "$("$program" --help | grep -oP '^  (-., |    )--\K[a-z0-9-]+')"
done
amiga-convert --describe json | jq '.options | INDEX(.name)' >table.json
holds table.json '.colors | .kind == "whole" and .least == 2 and .most == 256'
holds table.json '.gamma.kind == "real" and .gamma.default == "1" and .strength.default == "85"'
holds table.json '.fit.choices == ["cover", "inside", "stretch"] and .fit.default == "cover"'
holds table.json '.hires.kind == "flag" and .lock.kind == "repeated" and (.sort | has("default") | not)'

# A draft has the form that was asked for, and nearly the PSNR of a whole search with its dither.
painting 96 64 5 >art.ppm
pnmtopng art.ppm >art.png
for mode in '-c 16 --lock 3=f0f' '-m ehb' '-m ham6' '-m ham8' '-c 128' '-c 16 --sliced' '-m dual'; do
    read -ra options <<<"$mode"
    amiga-convert -q art.png "${options[@]}" --dither floyd-steinberg -o whole.iff --report whole.json
    amiga-convert -q art.png "${options[@]}" --draft -o draft.iff --report draft.json
    form='{planes, mode, chipset, sliced}'
    equal "$(jq -c "$form" draft.json)" "$(jq -c "$form" whole.json)"
    at_least "$(jq .psnr draft.json)" "$(jq '.psnr - 4' whole.json)"
    cmp -s draft.iff whole.iff && fail "$mode: the draft is the whole search"
done
amiga-convert -q art.png -c 8 --draft --max-packed 1 --lock 3=f0f -o draft.iff --report draft.json
holds draft.json '.palette[3][1:] == "f0f"'

amiga-convert -q art.png -c 2 --crop 40x30+8+4 -o out.iff --source-preview source.png
cmp <(pngtopnm source.png) <(pamcut 8 4 40 30 art.ppm)

sox -n -r 22050 tone.wav synth 1 sine 440
wav2amiga -q tone.wav --start 0.2 --loop-start 0.5 --loop-end 0.8 -o tone.raw --report tone.json
holds tone.json '.loop_from == 0.5 and .loop_to == 0.8'
