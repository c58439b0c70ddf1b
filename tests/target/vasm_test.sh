#!/usr/bin/env bash
# The runtime and the commands' assembly under vasm, and parts that it has built on the emulator.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"
need_program vasmm68k_mot

vasm() {
    vasmm68k_mot -quiet -wfail -I"$build/share/trackmill/include" -I"$root/target/m68k" \
        -I"$root/target/${machine:-amiga}" "$@"
}

while read -r source; do
    vasm -Felf "$([[ $source =~ /(aga|render)/ ]] && echo -m68020 || echo -m68000)" "$source" -o routine.o
done < <(find "$root"/target -name falcon -prune -o -name '*.s' -print)
while read -r source; do
    machine=falcon vasm -Felf -m68030 "$source" -o routine.o
done < <(find "$root/target/falcon" -name '*.s')

painting 320 256 1 | pnmtopng >picture.png
sox -R -n -r 22050 pluck.wav synth 0.3 pluck A3 gain -3
make_module '0 428 1 000, 64 214 2 000' >tune.mod
amiga-convert -q picture.png --colors 4 -o made1.s --palette-out made2.s --symbols made3.s
wav2amiga -q pluck.wav -o made4.s --symbols made5.s
mod2lsp -q tune.mod -o tune --symbols made6.s
motion-table -q noise -o made7.s
palette-gradient -q 0:123,50:FA0 --copper 50 -o made8.s
echo '{"parts": [{"id": "a", "file": "a"}, {"id": "b", "file": "b", "start": {"position": 1}}],
    "music": [{"id": "tune", "file": "tune.mod"}], "end": 500}' >layout.json
adf-build -q layout.json --timeline-only --symbols made9.s
for source in made*.s; do
    vasm -Fbin "$source" -o made.bin
done

# A user's own hardware names, in both usual spellings, with values that are not ours.
awk '$2 == "equ" && $1 !~ /^TM_/ { print $1 "\tequ\t" 100000 + NR; print tolower($1) "\tequ\t" 200000 + NR }' \
    "$build/share/trackmill/include/hardware.i" >own_hardware.i
cat >own.s <<'END'
	include	"own_hardware.i"
	include	"part.i"
	section	code,code
	move.l	#.blank,TM_VBLANK(a0)
	rts
.blank	move.w	tint,$180(a6)
	rts
	section	colours,data_c
tint	dc.w	$f80
END
amiga-convert -q picture.png --colors 32 -o picture.raw --palette-out picture.pal --symbols picture.i \
    --preview preview.png
cp "$root/tests/target/still/part.s" picture.s
make -s -f "$build/share/trackmill/trackmill.mk" ASSEMBLER=vasm build/picture.exe
vasm -Fhunkexe own.s -o own.exe
echo '{"parts": [{"id": "picture", "file": "build/picture.exe", "duration": 90},
    {"id": "own", "file": "own.exe", "duration": 10, "load_during": "start-up"}]}' >layout.json
adf-build --draft -q layout.json -o demo.adf
amiga-run -q demo.adf --shot picture+55=picture-shot.png --shot own+5=own-shot.png
shows picture-shot.png preview.png
ppmmake rgb:ff/88/00 320 256 | pnmtopng >orange.png
shows own-shot.png orange.png
