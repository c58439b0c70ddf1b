#!/usr/bin/env bash
# Night Mill's tunnel, sphere map and droplets: a frame of each against uv-table's preview in every
# pixel, and their frame rates with music, and that of the water.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
# shellcheck source=tests/demos/parts.sh
source "$root/tests/demos/parts.sh"

copy_demo ocs-demo
build_parts tunnel sphere droplets water

# preview VARIABLE ARGUMENT... runs uv-table as that part's rules do.
preview() {
    local arguments
    read -r -a arguments < <(setting "$1")
    uv-table -q "${arguments[@]}" -o unused.raw "${@:2}"
}

# drop TIME MIRRORED lays a drop on the picture that it reads, with the sums of droplets.s.
drop() {
    local x y
    read -r x y < <(od -An --endian=big -td2 -j $(($1 * 4)) -N4 run.raw)
    x=$(($2 ? 256 - x : x)) y=$((y % 256))
    preview DROPLETS_TABLE --preview drop.png --scroll $((x * 34 / 256)),$((y * 16 / 256)) --frame $(($1 / 2 % 12))
    pngtopam -alphapam drop.png | pamcomp -xoff=$x -yoff=$((y - 48)) - <(cat <&3)
} 3<&0

# Frames 50 to 59, and 98 to 107, scroll the tunnel by 1 to 7; the flight rests until frame 60.
preview TUNNEL_TABLE --preview 'tunnel-#.png' --scroll 0,1 --step 0,1 --animate 7
preview SPHERE_TABLE --preview sphere.png --pan 0,37
motion-table -q droplets/run.json --baked -o run.raw
pngtopam droplets/pane.png | pamcut -height 208 >pane.ppm
# In the later of these, one drop is over the top edge and the other over the bottom.
for time in {56..59} {116..119}; do
    drop "$time" 0 <pane.ppm | drop $((time + 380)) 1 | pnmtopng >"droplets-$time.png"
done

# lay_out FRAMES RATES: the loading is done in the gaps, where the CPU is free.
lay_out() {
    jq -n --argjson frames "$1" --argjson rates "$2" --arg tune "$root/tests/data/short-tune.mod" '{
        parts: [$rates | to_entries | to_entries[] |
            {id: .value.key, file: "build/\(.value.key)/\(.value.key).exe", frame_rate: .value.value,
             start: (.key * ($frames + 400)), duration: $frames, free_cpu: 80, precalc: {frames: 130}}],
        music: [{id: "tune", file: $tune}]}' >parts.json
    adf-build --draft -q --quick parts.json -o parts.adf
}

lay_out 170 '{"tunnel": 16.7, "sphere": 25, "droplets": 25}'
for model in A500 A1200; do
    amiga-run -q parts.adf --model "$model" --shot tunnel+60=1.png --shot tunnel+108=5.png --shot sphere+50=2.png \
        --shot droplets+60=3.png --shot droplets+120=4.png
    shows_one_of 1.png tunnel-?.png
    shows_one_of 5.png tunnel-?.png
    shows 2.png sphere.png
    shows_one_of 3.png droplets-5?.png
    shows_one_of 4.png droplets-11?.png
done

# Each alone, for as long as in the show. A run fails if the part is under its rate.
for rate in '{"tunnel": 22}' '{"sphere": 25}' '{"water": 23}' '{"droplets": 25}'; do
    lay_out 767 "$rate"
    amiga-run -q parts.adf --report run.json --no-sheet
    jq -r '.parts[] | "\(.id): \(.frame_rate) frames a second, at most \(.longest_frame) frames a picture, " +
        "\(.precalc_frames) frames of precalculation"' run.json
done
