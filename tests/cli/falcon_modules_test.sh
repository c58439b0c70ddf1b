#!/usr/bin/env bash
# What a Falcon's layout says about a module, and about the Amiga's kinds of tune.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/falcon.sh
source "$root/tests/support/falcon.sh"
# shellcheck source=tests/support/wide_module.sh
source "$root/tests/support/wide_module.sh"

# with_tune KEYS
with_tune() {
    layout_keys="music: [{id: \"tune\", $1}]," falcon_layout '"reserve": {"chip": 8}'
}

# refused WORDS KEYS
refused() {
    with_tune "$2"
    refuses 1 "$1" adf-build --draft layout.json -o demo/
}

make_module '0 428 1 000' >four.mod
mod2lsp -q four.mod
{ head -c 1080 four.mod && printf 10CH && tail -c +1085 four.mod; } >ten.mod
sine_module 56 >fast.mod
printf 'Extended Module: %2000s' '' >tune.xm
refused 'is a 10-channel module, but the mixer has 8 voices; save it with 8' 'file: "ten.mod"'
refused 'give a MOD file of up to 8 channels' 'file: "tune.xm"'
refused 'position 0, row 0: plays long samples at so high a pitch' 'file: "fast.mod"'
refused 'give the module that it was made from' 'file: "four.lsmusic"'
refused 'remove "chip"' 'file: "four.mod", chip: "100k"'

# Paula's slowness is no matter here.
make_module '0 3424 1 000, 1 428 1 000, 2:7 20 1 000' 8CHN >wide.mod
with_tune 'file: "wide.mod"'
warnings=$(adf-build -q --draft layout.json -o demo/ 2>&1)
contains "$warnings" 'position 0, row 2, channel 8: period 20 is outside 28 to 3424'
equal "$(wc -l <<<"$warnings")" 1
