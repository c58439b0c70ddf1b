# shellcheck shell=bash
# A plain use of every command that converts a file. Source it in place of checker.sh.
# shellcheck source=tests/support/checker.sh
source "$(dirname "${BASH_SOURCE[0]}")/checker.sh"
# shellcheck source=tests/support/objects.sh
source "$root/tests/support/objects.sh"

# The kind of input, then the words before it. All take `-o`.
# shellcheck disable=SC2034
uses=(
    'json adf-build --allow-late'
    'png amiga-convert'
    'bin amiga-pack'
    'table cycle-reduce --colors 16'
    'rule data-check'
    '8svx delta4'
    'elf elf-to-hunk'
    'png hex-table mosaic'
    'hunk hunk-to-elf'
    'mod mod2lsp'
    'path motion-table --baked'
    'wav mp2-stream'
    'indexed palette-blend --under in.indexed'
    'keys palette-gradient'
    'png palette-lights --light lit.png'
    'png polar-zoom --size 64x32 --colors 16'
    'mod sample-plan --chip 64k'
    'obj scene-export'
    'png uv-table sphere --size 32x16'
    'stripes vcs-convert colors'
    'wav volume-stream'
    'wav wav2amiga --allow-long'
    'png zoomer-order --size 64x64 --levels 1 --order greedy'
)

# make_inputs SIZE writes in.KIND for each kind, with contents in proportion to SIZE.
make_inputs() {
    local size=$1 side
    side=$(awk -v size="$size" 'BEGIN { print 16 * int(8 * sqrt(size) + 0.5) }')
    ppmforge -quiet -clouds -seed 1 -width "$side" -height "$side" >in.ppm
    pnmtopng in.ppm >in.png
    pamscale 0.4 in.ppm | pnmtopng >in.table
    pamscale -height 100 in.ppm | pnmtopng >in.stripes
    pamfunc -multiplier 1.3 in.ppm | pnmtopng >lit.png
    amiga-convert -q in.png --colors 4 --format png -o in.indexed
    amiga-convert -q in.png --colors 4 -o planes.raw --symbols planes.i
    echo 'part.o: planes.i' >in.rule
    sox -R -n -r 22050 -b 16 in.wav synth "$((size * 2205))s" pluck A3 gain -3
    wav2amiga -q in.wav --allow-long -o in.8svx
    checker_data 1 $((size * 4096)) 50 in.bin >/dev/null
    checker part other=$((size > 300 ? 300 : size))
    cp "$(find "$scratch" -name part.elf -printf '%T@ %p\n' | sort -g | sed -n '$s/^[^ ]* //p')" in.elf
    { longs 3e7 0 3e9 "$(printf %x $((size * 1024)))" && cat in.bin && longs 3f2; } >in.hunk
    checker small
    make_module "0 428 1 000, 1:1 214 2 A01, $((size > 128 ? 8191 : 64 * size - 1)) 0 0 000" >in.mod
    jq -n --argjson size "$size" '{parts: [range([$size, 250] | min) |
        {id: "p\(.)", file: "small.exe", duration: 100}]}' >in.json
    jq -n --argjson size "$size" '{keys: [range(4 * $size) | {frame: (5 * .), x: ., y: (. % 7)}]}' >in.path
    echo '{"pictures": ["in.png", "lit.png"], "points": [[1, 1]]}' >in.keys
    awk -v size="$size" 'BEGIN { for (i = 0; i < 4 * size; i++)
        printf "v %d 0 0\nv %d 1 0\nv %d 0 1\nf -1 -2 -3\n", i, i + 1, i }' >in.obj
}
