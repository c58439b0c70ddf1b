#!/usr/bin/env bash
# Rules of a real Falcon that Hatari does not enforce, checked in its trace of the hardware's writes.
# shellcheck source=tests/support/test.sh
# shellcheck disable=SC2016
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/falcon.sh
source "$root/tests/support/falcon.sh"
need_program hatari

cp "$root/tests/target/falcon/late_screen.c" .
falcon_make build/late_screen.exe
part_frames=3 falcon_layout '"file": "build/late_screen.exe"'
adf-build -q --draft layout.json -o demo/

# Leaves the address and the value of each write in writes.txt.
read_trace() {
    sed -nE 's/^IO write\.. \$(00|ff)(ff....) = \$([0-9a-f]+).*/\2 \3/p' trace.txt >writes.txt
}

# The colours from 16 on are written only in eight planes.
check_colors() {
    awk '$1 == "ff8266" || $1 == "ff8260" { is_deep = $1 $2 == "ff82660010" }
         $1 >= "ff9840" && $1 < "ff9c00" { writes++; spoiled += !is_deep }
         END { exit spoiled || writes < 480 }' writes.txt || fail 'the first 16 colours would be spoiled'
}

falcon-run -q demo --log log.txt --set trace=io_write --set "trace-file=$PWD/trace.txt"
read_trace
check_colors
# A picture that is under way does not jump.
equal "$(sort -u log.txt)" 'moved $00000000'

[[ -f ${TRACKMILL_EMUTOS:-} ]] || exit 0
# The mouse is off while the demo has the keyboard, and a desktop of two colours is set up twice.
echo 'w w $ff8266 $400' >two_colors.ini
echo 'b pc = TEXT :once :trace :file two_colors.ini' >boot.ini
hatari_start --tos "$TRACKMILL_EMUTOS" --monitor vga --parse boot.ini --trace io_write --trace-file trace.txt \
    --run-vbls 700 demo/DEMO.PRG
wait "$hatari_id"
read_trace
check_colors
equal "$(awk '$1 == "fffc02" { print $2 }' writes.txt | tail -2 | xargs)" '12 08'
equal "$(awk '$1 == "ff8266" { print $2 }' writes.txt | tail -4 | xargs)" '0010 0400 0000 0400'
