#!/usr/bin/env bash
# Pictures in their best byte order: as adf-build finds them in parts, and from amiga-pack.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"

painting 320 256 1 | pnmtopng >painting.png
for colors in 16 32; do
    amiga-convert -q painting.png --colors $colors --dither floyd-steinberg -o picture.raw \
        --palette-out picture.pal --symbols picture.i --name picture --preview $colors.png
    make_part still$colors "$root/tests/target/still/part.s"
done
amiga-pack -q picture.raw -o picture.ordered --symbols packed.i --name packed --report packed.json
make_part own "$root/tests/target/orders/part.s"

# plan EDIT FLAG... builds the layout as jq has edited it.
plan() {
    jq -n '{parts: [{id: "a", file: "still16.exe", duration: 350},
        {id: "b", file: "still32.exe", duration: 250}, {id: "c", file: "own.exe", duration: 20}]}' |
        jq "$1" >layout.json
    adf-build -q layout.json -o demo.adf --report plan.json "${@:2}"
}

plan . --draft --quick
holds plan.json '[.parts[:2][].packer] == ["zx0", "zx0"]'
plain=$(jq '.parts[1].disk_bytes' plan.json)
plan '.parts[1].packer = "zx0"' --draft
holds plan.json '[.parts[:2][].packer] == ["ordered", "zx0"]'

# An order must not cost a part its memory or its start.
plan '.parts |= .[1:2] | .memory = {chip: "90k", other: "48k"}' --draft
holds plan.json '.parts[0].packer == "zx0"'
plan '.parts[0].duration = 130' --allow-late
holds plan.json '.parts[1].packer == "zx0"'

plan '.parts[0].free_cpu = 90' --best
holds plan.json "[.parts[:2][].packer] == [\"ordered\", \"ordered\"] and .parts[1].disk_bytes < 0.85 * $plain"
holds plan.json ".parts[1].disk_bytes < $(jq .packed_size packed.json) + 1500"
models=(A500)
is_full && models+=(A1200 68060)
for model in "${models[@]}"; do
    amiga-run -q demo.adf --model "$model" --shot a+60=a.png --shot b+60=b.png --shot c+10=c.png
    shows a.png 16.png
    shows b.png 32.png
    shows c.png 32.png
done

# A floppy that only the orders make room on.
is_full || exit 0
copies=$((700 * 1024 / $(jq .packed_size packed.json)))
plan ".parts = [range($copies) | {id: \"p\(.)\", file: \"still32.exe\", duration: 900}]" --draft --quick
holds plan.json 'any(.parts[]; .packer == "ordered")'
