#!/usr/bin/env bash
# Makes ../title.png: Night Mill's morning, under Daybreak's stencil capitals in gold.
set -euo pipefail
cd "$(dirname "$0")"
examples=$PWD/../../..
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# lettering TEXT SCALE X Y prints the letters' shape on the screen. It is drawn four times too large.
lettering() {
    awk -v text="$1" -v gap=3 -v steps=32 -f "$examples/aga-demo/words/recipe/stencil.awk" |
        awk -v scale=$((4 * $2)) -v middle=$((4 * $3)) -v line=$((4 * $4)) -f fill.awk | pamscale -quiet -linear -reduce 4
}

pamarith -maximum <(lettering EARLY 70 232 150) <(lettering BIRD 105 232 190) >"$work/shape"
pnmsmooth -quiet -width 5 -height 5 "$work/shape" | pamfunc -multiplier 2.6 | pnmpad -left 1 -top 2 |
    pamcut 0 0 320 240 >"$work/shadow"
gold() {
    pamgradient '#fffbe0' '#fffbe0' '#ff9a28' '#ff9a28' 320 "$1" | pamtopnm
}
pnmcat -tb <(gold 134) <(gold 33) <(gold 45) <(gold 28) >"$work/gold"
pngtopnm "$examples/ocs-demo/morning/morning.png" | pamcut -top 4 -height 240 |
    pamcomp -alpha "$work/shadow" <(ppmmake '#2a1440' 320 240) |
    pamcomp -alpha "$work/shape" "$work/gold" | pamtopnm | pnmtopng >../title.png
