#!/usr/bin/env bash
# The suite as a stranger meets it: installed, moved, and used as the tutorial says.
# shellcheck source=tests/support/pages.sh
source "$(dirname "$0")/../support/pages.sh"

use_installed_copy

rules=$(PKG_CONFIG_PATH=$scratch/prefix/share/pkgconfig pkg-config --variable=rules trackmill)
[[ $rules -ef $scratch/prefix/share/trackmill/trackmill.mk ]] || fail "pkg-config gives $rules"
for command in "$scratch"/prefix/bin/*; do
    page=$scratch/prefix/share/man/man1/${command##*/}.1
    equal "$(groff -man -ww -z "$page" 2>&1)" ''
    contains "$(groff -man -Tascii -P-cbou "$page")" '-q, --quiet'
done
# shellcheck source=/dev/null
source "$scratch/prefix/share/bash-completion/completions/amiga-pack"
_trackmill_amiga-pack amiga-pack --me ''
equal "${COMPREPLY[*]}" --method
_trackmill_amiga-pack amiga-pack d --method
equal "${COMPREPLY[*]}" deflate

follow_page "$root/docs/start/tutorial.md"
holds build/run.json '.ending == "ended" and [.parts[].actual_start] == [0, 192, 599]'
cmp <(pngtopam shot.png | ppmtoppm) <(pngtopam build/preview.png | ppmtoppm)

# remade FILE: the commands that make runs once the file has changed.
remade() {
    touch "$1"
    make 2>/dev/null | awk '/^[a-z]/ { print $1 }' | paste -sd' '
}
equal "$(remade pluck.wav)" 'wav2amiga adf-build'
equal "$(remade bars.c)" 'm68k-linux-gnu-gcc data-check m68k-linux-gnu-ld elf-to-hunk adf-build'
equal "$(remade picture.png)" 'amiga-convert adf-build'
equal "$(remade Makefile)" 'amiga-convert palette-gradient m68k-linux-gnu-as data-check m68k-linux-gnu-ld elf-to-hunk adf-build'

# Another folder, other threads and a parallel make give the same disk.
cp -r . '../another földer'
make -s -C '../another földer' clean
OMP_NUM_THREADS=5 make -s -j8 -C '../another földer' >make.log 2>&1 || fail "$(tail make.log)"
cmp demo.adf '../another földer/demo.adf'
