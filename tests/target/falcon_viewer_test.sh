#!/usr/bin/env bash
# What a viewer meets on the Falcon: the menu, the keys and fatal errors.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/falcon.sh
source "$root/tests/support/falcon.sh"
need_program hatari

escape=0x01 space=0x39 f2=0x3c
cp "$root"/tests/target/falcon/{flat,faults}.c .
falcon_make build/flat.exe
echo x >cargo
part_frames=4000000 layout_keys='menu: true, files: [{id: "cargo", file: "cargo"}],' \
    falcon_layout '"file": "build/flat.exe"'
adf-build -q --draft --keys layout.json -o demo.prg

shows_rate() {
    hatari_look
    ppmhist -noheader screen.ppm | grep -q '^ *255 *255 *255'
}

# ends_with STATUS: and not because Hatari's time is up.
ends_with() {
    local status=0
    wait "$hatari_id" || status=$?
    equal "$status" "$1"
    ! grep -q SPEED hatari.log || fail 'the demo did not end'
}

# choose MONITOR KEY HALF_LINES: the menu's key gives a frame of so many, with the whole picture in it.
choose() {
    hatari_start --tos none --monitor "$1" demo.prg
    hatari_await hatari_shows '0 0 69'
    hatari_send "event keypress $2"
    hatari_await hatari_shows '0 0 255'
    equal "$(pamfile -size screen.ppm)" '320 240'
    hatari_send 'debug m w 0xff82a2-0xff82ae'
    hatari_await grep -qiE '^00ff82a2:( [0-9a-f]{4}){6}' hatari.log
    read -r _ total blank unblank top bottom sync _ < <(grep -i '^00ff82a2:' hatari.log)
    equal $((0x$total + 1)) "$3"
    ((0x$unblank <= 0x$top && 0x$bottom <= 0x$blank && 0x$blank < 0x$sync && 0x$sync < 0x$total)) ||
        fail "the picture of key $2 reaches into the blank"
}

choose rgb 2 522 # at 15,656 lines a second, that is 60 Hz
hatari_stop
choose vga 4 1258 # and at 31,469 this is 50
hatari_stop
choose rgb 3 1050
hatari_send "event keydown $f2"
hatari_await shows_rate
hatari_send "event keypress $escape"
ends_with 0

# make_fault NUMBER
make_fault() {
    falcon_make OUT="fault$1" PART_FLAGS="-DFAULT=$1" "fault$1/faults.exe"
    falcon_layout "\"file\": \"fault$1/faults.exe\""
    adf-build -q --draft layout.json -o demo/
}

# The message stays until a key is pressed.
make_fault 1
hatari_start --tos none --monitor vga demo/DEMO.PRG
hatari_await hatari_shows '69 0 0'
hatari_send "event keypress $space"
ends_with 1

fault=0
for words in 'main routine cannot reach' 'takes a TM_VIDEO_ constant' 'beyond the 256 colours' \
    'must lie in a chip section' 'no blitter, copper or audio hooks'; do
    make_fault $((++fault))
    falcon-run demo --headless 2>errors.txt && fail "fault $fault passed"
    contains "$(<errors.txt)" "$words"
done
