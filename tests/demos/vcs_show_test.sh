#!/usr/bin/env bash
# Every frame of Low Orbit has its exact count of lines on Stella, on both standards and from a
# random bank, RAM and registers, on into its second pass.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
need_program stella

unset MAKEFLAGS MAKELEVEL
cp -r "$root/examples/vcs-demo" show
rm -rf show/build
for set in 'pal 312 50' 'ntsc 262 60'; do
    read -r tv lines rate <<<"$set"
    make -s -C show TV="$tv" CARTRIDGE=../demo.bin 2>make.log || fail "$(tail make.log)"
    holds demo.bin.map "(.parts | length) >= 7 and .frames >= 90 * $rate and .tune_rom > 0"
    frames=$(($(jq .frames demo.bin.map) + 5))
    vcs-run -q demo.bin --random --frames $((frames - 1)) --report run.json --no-sheet
    holds run.json ".lines == $lines and .frames == $frames and .wrong_frames == 0 and .random"
    ! is_full || vcs-run -q demo.bin --headless
done
