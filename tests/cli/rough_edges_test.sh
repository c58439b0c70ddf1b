#!/usr/bin/env bash
# Inputs and names that are unusual, and right.
# shellcheck source=tests/support/checker.sh
source "$(dirname "$0")/../support/checker.sh"

# A raw sample may begin with any signature.
sox -R -n -t s8 -r 8000 tone.raw synth 0.2 sine 300
for start in '\0\0\3\363' '\0\0\3\347' '\377\330\377' '\37\213' MMD0 IMPM PP20 ID3 THX GIF8 OggS '\177ELF'; do
    printf '%b' "${start//\\/\\0}" | cat - tone.raw >sample.raw
    delta4 -q sample.raw --table p61 -o sample.d4
done
# Real files of those kinds are still told from samples.
checker part other=0 chip=0
ppmmake red 8 8 >red.ppm
pnmtojpeg red.ppm >red.jpg
pamtogif -quiet red.ppm >red.gif
pnmtopng red.ppm >red.png
gzip -k red.ppm
sox -t s8 -r 8000 -c 1 tone.raw tone.ogg
sox -t s8 -r 8000 -c 1 tone.raw tone.flac
sox -t s8 -r 8000 -c 1 tone.raw tone.wav
make_module '0 428 1 000' >tune.mod
mod2lsp -q tune.mod
while read -r file kind; do
    refuses 1 "is $kind, not a raw" delta4 "$file" -o out.d4
done <<END
part.exe an Amiga executable
red.jpg a JPEG picture
red.gif a GIF picture
red.png a PNG picture
red.ppm.gz a gzip archive
tone.ogg an Ogg sound
tone.flac a FLAC sound
tone.wav a WAV sound
tune.mod a ProTracker module
tune.lsmusic an LSP music file
$build/bin/delta4 an ELF file
END

# A label is never a register of any processor that the assembler knows.
for name in mask ACC status control val d0l za3 pcr2u1 cop5 ic sine a8; do
    motion-table -q sine -n 2 -o "$name.s"
    label=$(sed -n 's/:$//p' "$name.s")
    [[ $name != @(sine|a8) ]] || equal "$label" "$name"
    printf '\tlea\t%s,a0\n' "$label" | cat - "$name.s"
done >labels.s
m68k-linux-gnu-as --mri --fatal-warnings labels.s -o labels.o
motion-table -q sine -n 2 -o linux.c
m68k-linux-gnu-gcc -Werror -c linux.c

# Lines may end in CR alone.
echo '{"parts": [{"id": "p", "file": "part.exe"}], "files": [{"id": "k", "file": "k.txt", "parameters": true}]}' >k.json
printf 'speed = -12 ; slow\rtint = 0xf80\r\ncount = 15\r' >k.txt
adf-build -q k.json --timeline-only --symbols k.i
contains "$(<k.i)" $'K_COUNT\tequ\t8'
printf 'speed = 1\r\rtint\r' >k.txt
refuses 1 'line 3' adf-build k.json --timeline-only --symbols k.i
printf '{\r/* two\rlines */ "keys": [],\r\n"loops": 1}' >path.json
refuses 1 'line 4' motion-table path.json

# A blur may reach many times round a tiny texture.
for size in 1x1 2x3 8x2; do
    uv-table -q sphere red.png --size 32x16 --texture-size $size --blur 16 -o t.raw --preview t.png
    equal "$(pngtopam t.png | ppmhist -noheader | awk '{print $1, $2, $3}')" '255 0 0'
done

# Key pictures are held one at a time. The sanitizer would keep the freed ones.
pgmnoise -randomseed=1 600 600 | pnmtopng >noise.png
peak() {
    jq -n --argjson n "$1" '{points: [[1, 1]], pictures: [range($n) | "noise.png"]}' >keys.json
    ASAN_OPTIONS=quarantine_size_mb=0 command time -f %M palette-gradient -q keys.json -o keys.raw 2>&1
}
(($(peak 100) < $(peak 2) + 10000)) || fail 'palette-gradient holds its pictures'

# On a terminal, long work shows how far it has come, or at least that it goes on.
on_terminal() {
    script -qec "ulimit -t 2; OMP_NUM_THREADS=1 exec $*" /dev/null </dev/null || true
}
ppmforge -quiet -clouds -seed 1 -width 32 -height 8 | pnmtopng >small.png
contains "$(on_terminal amiga-convert small.png -m ham6 -o ham.iff)" 'choosing pixels 100%'
checker_data 2 8000000 20 large.bin >/dev/null
contains "$(on_terminal amiga-pack --best large.bin)" 'amiga-pack: working, '
