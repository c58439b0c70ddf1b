#!/usr/bin/env bash
# The Atari 2600's template builds with an installed suite, runs, and is built again only when needed.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
need_program stella

cmake --install "$build" --prefix "$scratch/my prefix" >/dev/null
PATH="$scratch/my prefix/bin:${PATH//$build\/bin:/}"
unset MAKEFLAGS MAKELEVEL
cp -r "$scratch/my prefix/share/trackmill/examples/vcs-minimal" 'my show'
cd 'my show' || exit

for tv in pal ntsc; do
    make -s TV=$tv 2>make.log || fail "$(<make.log)"
    make -q TV=$tv || fail 'it would be built again'
done
holds build/pal/cartridge.json '[.parts[].start, .frames] == [0, 384, 768]'
vcs-run -q demo-ntsc.bin --random --shot slow+12=ball.png
(($(pngtopam ball.png | ppmhist -noheader | wc -l) > 10)) || fail 'the picture lacks its colours'
for file in ball.s sky.png tune.mod Makefile; do
    make -q -W $file && fail "a change to $file would be missed"
done
make -s clean
equal "$(find . -name 'demo*' -o -name build)" ''
