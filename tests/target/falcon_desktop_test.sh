#!/usr/bin/env bash
# Under the EmuTOS that TRACKMILL_EMUTOS names, a demo starts from the desktop and leaves it working.
# It is on a floppy, since TOS's own file system and driver then run beside the parts.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/falcon.sh
source "$root/tests/support/falcon.sh"
[[ -f ${TRACKMILL_EMUTOS:-} ]] || skip 'TRACKMILL_EMUTOS is not set'
need_program hatari
need_program mformat

purple='255 0 255' blue='0 0 255' escape=0x01 alternate=0x38 right=0x4d
cp "$root/tests/target/falcon/flat.c" .
falcon_make build/flat.exe
head -c 100000 /dev/zero | tr '\0' x >cargo
layout_keys='files: [{id: "cargo", file: "cargo", first: "p2"}],' part_frames=250 \
    falcon_layout '"file": "build/flat.exe"' '"file": "build/flat.exe"'
adf-build -q --draft layout.json -o demo/
# An icon for the demo to the right of the mouse, on each monitor.
{
    printf '#R 02\r\n#W 00 00 02 08 26 0C 00 @\r\n#M 00 00 01 FF A DISK A@ @\r\n'
    printf '#G 06 FF *.PRG@ @\r\n'
    printf '#X 04 %s 06 FF   A:\\DEMO.PRG@ DEMO@\r\n' 04 05
} >demo/EMUDESK.INF
mformat -C -a -f 720 -i demo.st ::
mcopy -i demo.st demo/* ::

# Keeps it as desktop.ppm, once it has been the same for a while.
desktop_is_ready() {
    hatari_look
    if cmp -s screen.ppm desktop.ppm && (($(ppmhist -noheader screen.ppm | wc -l) >= 2)); then
        ((++steady >= 8))
    else
        cp screen.ppm desktop.ppm
        steady=0
        false
    fi
}

desktop_is_back() {
    hatari_look
    cmp -s screen.ppm desktop.ppm
}

has_ended_early() {
    ! hatari_shows "$blue" || fail 'the key did not end the demo'
    cmp -s screen.ppm desktop.ppm
}

window_is_open() {
    hatari_look
    (($(cmp -l screen.ppm desktop.ppm | wc -l || true) > 20000))
}

# The desktop takes these as moves of the mouse, and as shortcuts.
press_with_alternate() {
    hatari_send "event keydown $alternate"
    for key; do
        hatari_send "event keypress $key"
    done
    hatari_send "event keyup $alternate"
}

# try OPTION...
try() {
    hatari_start --tos "$TRACKMILL_EMUTOS" --disk-a demo.st "$@"
    hatari_await grep -q 'VDI video mode' hatari.log
    hatari_await desktop_is_ready
    press_with_alternate "$right" "$right" "$right" "$right"
    rm desktop.ppm
    hatari_await desktop_is_ready
    hatari_send 'event doubleclick'
    hatari_await hatari_shows "$purple"
    hatari_await hatari_shows "$blue"
    hatari_await desktop_is_back

    # The mouse and the disk still work, and a key ends the demo while it is loading.
    hatari_send 'event doubleclick'
    hatari_await hatari_shows "$purple"
    hatari_send "event keypress $escape"
    hatari_await has_ended_early
    # So does the keyboard.
    press_with_alternate a
    hatari_await window_is_open
    hatari_stop
}

try --monitor rgb
try --monitor vga --addr24 off --ttram 16
