#!/usr/bin/env bash
# Data that does not match its symbols, its list or the runtime fails the build, and newer commands
# make it again.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
unset MAKEFLAGS

ppmpat -camo -randomseed=1 160 128 2>/dev/null | pnmtopng >a.png
ppmpat -camo -randomseed=2 160 128 2>/dev/null | pnmtopng >b.png

# The stamp has the file's size and the CRC-32 that gzip finds. Previews have none.
quote='"' coded_quote=%22
! under_wine || quote='' coded_quote='' # no name on Windows has one
odd="da${quote}ta 100%/ä.raw"
mkdir -p "${odd%/*}" symbols/deep
amiga-convert -q a.png -c 4 -o "$odd" --palette-out a.gpl --preview preview.png --symbols symbols/deep/a.i
crc=$(gzip <"$odd" | tail -c 8 | od -An -N4 -tx4 --endian=little | tr -d ' ')
equal "$(grep '^;' symbols/deep/a.i)" \
    "; data \"../../da${coded_quote}ta 100%25/ä.raw\": plain version 1, 5120 bytes, checksum \$$crc"
contains "$(data-check symbols/deep/a.i 2>&1)" '1 data file matches'
echo more >>"$odd"
data-check -q symbols/deep/a.i
amiga-convert -q b.png -c 4 -o "$odd"
refuses 1 'ä.raw: has other contents than it was made with; make it and symbols/deep/a.i again' \
    data-check symbols/deep/a.i
truncate -s 100 "$odd"
refuses 1 'has 100 bytes, and was made with 5120' data-check symbols/deep/a.i
rm "$odd"
data-check -q symbols/deep/a.i

# Source and symbols may have been through Windows, but not through an editor.
motion-table -q noise -o noise.c --symbols noise.h
sed -i 's/$/\r/' noise.c noise.h
contains "$(data-check noise.h 2>&1)" '1 data file matches'
sed -i '2s/,/0,/' noise.c
refuses 1 'noise.c: has' data-check noise.h

uv-table -q tunnel --size 64x32 -o table.raw --symbols table.i
for kind in 'uv-table version 2' 'hologram version 1'; do
    sed "s/uv-table version 1/$kind/" table.i >other.i
    refuses 1 "table.raw: is ${kind/version/data of version}, which this runtime cannot read" data-check other.i
done
sed 's/version 1/version x/' table.i >other.i
refuses 1 'damaged stamp' data-check other.i

# In a batch, each picture's symbols stand for its own data alone.
amiga-convert -q a.png b.png -c 4 -o 'batch-%s.raw' --symbols 'batch-%s.i'
amiga-convert -q b.png -c 2 -o batch-b.raw
data-check -q batch-a.i
refuses 1 batch-b.raw data-check batch-b.i

printf 'my\\ part.o: gone.i \\\r\n  sym\\ bols$$.i a.png\nother: batch-b.i\n' >part.d
cp table.i 'sym bols$.i'
data-check -q part.d -o part.data.d
equal "$(<part.data.d)" $'my\\ part.o: \\\n  table.raw\ntable.raw:'

# From make, with a copy of the suite whose commands can grow newer.
mkdir -p suite/share project
cp -r "${TRACKMILL_WINE:-$build}/bin" suite
cp -rL "$build/share/trackmill" suite/share
PATH=$PWD/suite/bin:$PATH
cd project
cp ../a.png ../b.png .
printf '\tinclude\tpart.i\n\tinclude\ta.i\n\tTM_ENTRY\n\trts\n\tincbin\t"a.raw"\n' >one.s
printf '#include "part.h"\n#include "b.h"\nTM_PART(part) { (void)part; }\n' >two.c
cat >Makefile <<'END'
include $(dir $(shell command -v adf-build))../share/trackmill/trackmill.mk
all: build/one.exe build/two.exe build/a.zx0
build/one.o: build/a.raw
build/two.o: build/b.h
build/a.raw: a.png | build
	amiga-convert -q $^ -c 4 -o $@ --symbols build/a.i
build/%.h: %.png | build
	amiga-convert -q $^ -c 4 -o build/$*.raw --symbols $@
build/%.zx0: %.png | build
	amiga-pack -q $^ -o $@
build:
	mkdir $@
END
commands_run() {
    make | grep -Eo '^amiga-[a-z]+ -q ..png' | sort | xargs
}
all='amiga-convert -q a.png amiga-convert -q b.png amiga-pack -q a.png'
equal "$(commands_run)" "$all"
make -q
find . -exec touch -d '-1 hour' {} +
find ../suite -exec touch -d '-2 hours' {} +
make -q
touch ../suite/bin/amiga-convert
equal "$(commands_run)" "$all"
make -q

for data in a b; do
    cp build/$data.raw kept.raw
    amiga-convert -q a.png -c 8 -o build/$data.raw
    make -s 2>errors.txt && fail "a stale build/$data.raw was built in"
    contains "$(<errors.txt)" "build/$data.raw: has 7680 bytes, and was made with 5120"
    make -s 2>/dev/null && fail 'a second try passed'
    cp kept.raw build/$data.raw
    make -s
done

# A zoom's streams must be whole, and those of the index in the part.
zoom() {
    mkdir -p "$1"
    zoomer-order -q a.png --size "$2" --levels 1 --order greedy -o "$1/zoom"
}
plan() {
    jq -n --arg list "$1/zoom.streams.json" \
        '{parts: [{id: "z", file: "build/z.exe", duration: 500, streams: $list}]}' >layout.json
}
zoom build 64x64
zoom other 80x64
zoom cut 64x64
truncate -s 10 cut/zoom-1.script
printf '\tinclude\tpart.i\n\tTM_ENTRY\n\tlea\tindex,a1\n\trts\n\tTM_DATA_CHIP\nindex:\tincbin\t"zoom.zoom"\n' >z.s
make -s build/z.exe
plan other
refuses 1 'belongs to another zoom than the one in part "z"' adf-build --draft layout.json -o demo.adf
plan cut
refuses 1 'zoom-1.script: has 10 bytes, and was made with' adf-build --draft layout.json -o demo.adf
plan build
adf-build --draft -q --quick layout.json -o demo.adf
# A list of release 0.1.0 has no stamps.
jq 'map(del(.stamp, .index))' build/zoom.streams.json >list.json
mv list.json build/zoom.streams.json
adf-build --draft -q --quick layout.json -o old.adf
cmp demo.adf old.adf
