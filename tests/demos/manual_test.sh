#!/usr/bin/env bash
# Runs each command that the manual shows as an indented example, on stand-ins for the files it names.
# The parts on the effects' pages are then built from that data.
# The slowest pages are left to `make test-full`.
# shellcheck source=tests/support/checker.sh
source "$(dirname "$0")/../support/checker.sh"
# shellcheck source=tests/support/objects.sh
source "$root/tests/support/objects.sh"

ocs=$root/examples/ocs-demo aga=$root/examples/aga-demo
mkdir -p files/{build,kit} && cd files
# as SOURCE NAME...
as() {
    for name in "${@:2}"; do cp "$1" "$name"; done
}
# first_block LANGUAGE PAGE
first_block() {
    awk -v opening="^\`\`\`$1" '/^```/ && seen { exit } seen; $0 ~ opening { seen = 1 }' "$2"
}
# scaled SOURCE WIDTH HEIGHT NAME...
scaled() {
    pngtopam "$1" | pamscale -width "$2" -height "$3" | pnmtopng >"$4"
    as "$4" "${@:5}"
}

cp "$aga"/{island/island.glb,island/sky.png,vortex/*.png,honeycomb/*.png,hills/columns.png,polar/*.jpg} .
cp "$ocs"/{morning/morning.png,sphere/room.png,polar/isles.png,zoomer/moon.png,ripples/bed.png} .
as "$aga/sun/sun.glb" moth.glb
as "$ocs/zoomer/level1.png" far.png
as "$ocs/zoomer/level2.png" near.png
as "$ocs/zoomer/wood.png" trees.png
as "$ocs/ripples/surface.png" water.png
as "$ocs/tubes/dark.png" dark.png
as "$ocs/tubes/amber.png" lamp.png
as "$ocs/tubes/blue.png" sign.png
as "$ocs/title/title.png" title.png
as morning.png painted.png day.png lake.png whirls.png dawn.png noon.png dusk.png
scaled morning.png 64 64 bricks.png leaf.png
pbmtext -builtin fixed ship | pamcut -width 32 -height 24 | pnmtile 64 48 | pnmtopng -transparent white >ship.png
as ship.png walk1.png walk2.png
pngtopam ship.png | pamtogif -quiet >walk.gif
scaled morning.png 32 32 uv0001.png uv0002.png tone0001.png tone0002.png
pngtopam morning.png | pnmtojpeg >photo.jpg
if is_full; then
    scaled morning.png 2560 1440 valley.png
    pngtopam valley.png | pamenlarge 4 | pnmtopng -compression 1 >city.png
fi

as "$root/examples/minimal/pluck.wav" snare.wav bass.wav kit/a.wav
sox -R -n -r 44100 strings.flac synth 1 sine 220 gain -3
as strings.flac song.flac
wav2amiga -q bass.wav -o snare.8svx
as snare.8svx pad.8svx
checker_data 1 5000 50 title.raw >/dev/null
as title.raw samples.raw snare.raw
make_module '0 428 1 000, 300 0 0 8FF' >tune.mod
as tune.mod song.mod

checker intro
cp "$scratch"/part.*/build/part.elf intro.elf
as intro.elf part.elf
amiga_object >intro.hunk
as intro.exe build/title.exe build/tunnel.exe
# The manual's own JSON examples.
first_block json "$root/docs/building/adf-build.md" >layout.json
first_block json "$root/docs/effect-data/motion-table.md" >flight.json
first_block json "$root/docs/graphics/palette-gradient.md" >day.json
sed -n '/^<sync/,/^<.sync>/p' "$root/docs/sound/sync.md" >show.rocket
adf-build -q layout.json -o demo.adf

# vcs_files PAGE: the Atari 2600's pages have a layout and pictures of their own.
vcs_files() {
    local show=$root/examples/vcs-demo name=title
    [[ $1 != vcs-logo.md ]] || name=trackmill
    rm layout.json
    cp --remove-destination -r "$show"/art/* .
    as $name.png name.png
    as dawn.png sunset.png
    as greetings.txt words.txt
    as cube.gltf box.gltf
    first_block json "$page" | tee kite.json tower.json >night.json
    first_block json "$root/docs/vcs/vcs-build.md" >layout.json
    first_block asm "$root/docs/vcs/vcs.md" | tee title.s >bars.s
    [[ $1 != vcs-run.md ]] || vcs-build -q layout.json -o demo.bin
}

# The Falcon's pages have the layout of the page on its music, with black parts.
falcon_files() {
    rm -rf layout.json tune.mod demo demo.*
    make_module '0 428 1 000, 220 0 0 E8F' >tune.mod
    first_block json "$root/docs/falcon/falcon-music.md" | jq '.parts[] |= del(.file) + {reserve: {}}' >layout.json
    adf-build -q --draft layout.json -o demo/
}

names=$(basename -a "$build"/bin/* | paste -sd'|')
count=0
# An effect's page uses the files of these example parts.
declare -A ocs_parts=([clouds]=clouds [cycle]=lanterns [droplets]=droplets [leaves]=leaves [lights]=lamps
    [mapper]=butterfly [plasma]=plasma [ripples]=ripples [sphere]=sphere [tubes]=tubes [tunnel]=tunnel [water]=water
    [zoomer]=zoomer)
declare -A aga_parts=([banks]=mosaic [interference]=rings [logo]=logo [mosaic]=mosaic [particles]=sparks [polar]=polar
    [scene]=island [smooth]='cubes words' [terrain]=hills)

# build_first_part PAGE CPU builds the first whole part that the page shows, if there is one.
build_first_part() {
    awk '/^```/ && whole { printf "%s", text >name; exit }
        /^```/ { text = ""; inside = !inside; name = $0 == "```c" ? "effect.c" : "effect.s"; next }
        { text = text $0 "\n" }
        inside && /TM_ENTRY|TM_PART\(/ { whole = 1 }' "$1"
    [[ ! -e effect.s && ! -e effect.c ]] ||
        MAKEFLAGS='' make -s -f "$build/share/trackmill/trackmill.mk" CPU="$2" build/effect.exe 2>../message.txt ||
        fail "${1##*/}: $(<../message.txt)"
}

for page in "$root"/docs/*.md "$root"/docs/*/*.md; do
    is_full || [[ ${page##*/} != @(adf-build|*-run|falcon-music|picture-parts|polar|polar-zoom|profiling|zoomer|zoomer-order).md ]] || continue
    cd .. && rm -rf page && cp -rl files page && cd page
    effect=none cpu=68000
    [[ $page != */effects/* ]] || effect=$(basename "$page" .md)
    for part in ${ocs_parts[$effect]:-}; do cp -r --remove-destination "$ocs/$part"/* .; done
    for part in ${aga_parts[$effect]:-}; do cp -r --remove-destination "$aga/$part"/* . && cpu=68020; done
    [[ ${page##*/} != vcs-* ]] || vcs_files "${page##*/}"
    [[ ${page##*/} != falcon-* ]] || falcon_files
    # Not those that wait for the user, or need a ROM.
    while read -r line; do
        bash -c "$line" 2>../message.txt </dev/null || fail "${page##*/}: $line: $(<../message.txt)"
        count=$((count + 1))
    done < <(sed -e ':a' -e '/\\$/{N;s/\\\n//;ba}' "$page" | grep -E "^    ($names) " |
        grep -vE -e '--watch|--rom|in a window' || true)
    [[ $effect == none ]] || build_first_part "$page" $cpu
done
((count > 40)) || fail "only $count examples were found"
