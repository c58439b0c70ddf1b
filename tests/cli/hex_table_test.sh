#!/usr/bin/env bash
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

size_of() {
    pngtopam "$1" | pamfile -allimages -size
}

hex-table -q pattern --width 4 --height 3 --preview cells.png
equal "$(od -An -v -td1 -w24 pattern.raw | xargs)" '-1 -1 -1 -1 1 -1 1 -1 0 0 0 0 0 0 0 0 -1 1 -1 1 1 1 1 1'
equal "$(pngtopam cells.png | ppmhist -noheader | wc -l)" 3

hex-table -q --width 64 tunnel --height 48 --report tunnel.json --symbols tunnel.i
holds tunnel.json ".frames == 6 and .planes == 8 and .bytes == $(stat -c %s tunnel.raw) and .bytes == 6 * 64 * 48"
holds tunnel.json ".cycle_bytes == $(stat -c %s tunnel-cycle.raw)"
hex-table -q plane --chipset ocs --width 64 --height 48 --fold --reflect --preview plane.png --report plane.json
holds plane.json ".colors <= 32 and .height == 24 and .bytes == 2 * $(stat -c %s plane.raw)"
cmp <(pngtopam plane.png) <(pngtopam plane.png | pamflip -r180)

pgmnoise -randomseed 1 50 30 | pamtopng >noise.png
hex-table -q mosaic noise.png --cell 10
equal "$(size_of noise-hex.png)" '50 30'
[[ $(pngtopam noise-hex.png | pamsumm -min -brief) -gt 60 ]] || fail 'the mosaic did not take means'

hex-table -q ball noise.png --width 64 --preview ball.png --report ball.json
holds ball.json ".colors == 16 and .bytes == $(stat -c %s noise.raw)"
equal "$(size_of ball.png)" '64 64'
equal "$(pngtopam ball.png | pamcut 0 0 4 4 | pamsumm -max -brief)" 0
hex-table -q ball noise.png --width 64 -o same.raw --preview coarse.png --coarse
cmp same.raw noise.raw
cmp <(pngtopam coarse.png | ppmtoppm) <(pngtopam coarse.png | ppmtoppm | pamscale -quiet -nomix -reduce 2 | pamenlarge 2)
equal "$(size_of coarse.png)" '64 64'
hex-table -q mirror noise.png --width 64 --height 40 --cells smooth -o mirror.c
contains "$(<mirror.c)" mirror

# One map, however it was saved.
pngtopam noise.png | ppmtoppm | pamdepth 65535 | pamtopng >deep.png
hex-table -q ball deep.png --width 64
cmp deep.raw noise.raw

refuses 2 'the kind' hex-table tunel
refuses 2 'takes one picture' hex-table pipe
refuses 2 'takes no picture' hex-table plane noise.png
refuses 2 '--bend is not for a plane' hex-table plane --bend 9
refuses 2 'take 61 colours' hex-table tunnel --chipset ocs --rings 20
refuses 2 'seam' hex-table tunnel --around 16
refuses 2 'own radius' hex-table tunnel --bend 1
refuses 2 'multiple of 16' hex-table plane --width 100
refuses 2 '512x512' hex-table plane --width 1024 --height 1024
refuses 2 'no cell is in sight' hex-table plane --width 32 --height 32 --horizon -1000 --gap 1 --soft 1
refuses 2 'power of two' hex-table landscape noise.png --across 48
refuses 2 '364 would work' hex-table landscape noise.png --rays 400
refuses 2 'close the pipe' hex-table pipe noise.png --relief 9
refuses 2 'add --preview' hex-table pipe noise.png --coarse
refuses 2 'too flat' hex-table ball noise.png --relief 0.2
refuses 2 'as sprites are' hex-table ball noise.png --width 320
refuses 2 'from 0 to 255' hex-table pipe noise.png --gradient 0:000,300:fff
refuses 1 tunnel.i hex-table landscape tunnel.i
