#!/usr/bin/env bash
# Where the emulator is found, and what WinUAE is told.
# shellcheck source=tests/support/checker.sh
source "$(dirname "$0")/../support/checker.sh"

checker first
echo '{"parts": [{"id": "first", "file": "first.exe", "duration": 5}]}' >layout.json
adf-build -q --draft layout.json -o demo.adf
adf-build -q --draft layout.json -o drawer/

refuses 2 'the Amiga has no key "F13"' amiga-run demo.adf --key 1=F13
TRACKMILL_EMULATOR=gone refuses 1 'TRACKMILL_EMULATOR names gone' amiga-run demo.adf --headless
cp /bin/true idle
TRACKMILL_EMULATOR=./idle refuses 1 'fs-uae.dat is missing' amiga-run demo.adf --headless
TRACKMILL_EMULATOR=./idle refuses 1 'ended by itself' amiga-run demo.adf --headless --rom demo.adf

# As macOS has it.
real=$(command -v fs-uae) bundle=$PWD/Applications/FS-UAE.app
mkdir -p "$bundle"/Contents/{MacOS,Resources}
cp "$real" "$bundle/Contents/MacOS"
cp "${real%/*}/../share/fs-uae/fs-uae.dat" "$bundle/Contents/Resources"
env HOME="$PWD" PATH= "$build/bin/amiga-run" -q demo.adf --report run.json --no-sheet
holds run.json '.checked and .ending == "ended"'
mv "$bundle" Other.app
env HOME="$PWD" PATH= "$build/bin/amiga-run" demo.adf --headless 2>message.txt && fail 'it has run'
contains "$(<message.txt)" 'FS-UAE is not installed'
TRACKMILL_EMULATOR=Other.app amiga-run -q drawer --headless

cat >winuae64.exe <<'END'
#!/bin/sh
test "$1" = -f && rm -rf seen && cp -rL "${2%/*}" seen && cp "$2" seen.uae
END
chmod +x winuae64.exe
export TRACKMILL_EMULATOR=./winuae64.exe DISPLAY=unused
# told PATTERN...: each is a whole line of the configuration.
told() {
    for line; do
        grep -qxE "$line" seen.uae || fail "no line is $line: $(<seen.uae)"
    done
}

odd=$'%TEMP%,\nuse_gui=yes'
mkdir "$odd"
cp demo.adf "$odd/$odd.adf"
echo kickstart >"$odd/$odd.rom"
TMPDIR=$PWD/$odd amiga-run "$odd/$odd.adf" --rom "$odd/$odd.rom" --set 'config_window_title = café'
told chipmem_size=1 bogomem_size=2 fastmem_size=0 cpu_model=68000 cycle_exact=true \
    'floppy0.utf8=.*\\disk.adf' 'kickstart_rom_file.utf8=.*\\rom' 'config_window_title.utf8 = café'
grep -qE 'TEMP|use_gui=yes' seen.uae && fail "a file's name is among the settings"
cmp seen/disk.adf demo.adf
equal "$(<seen/rom)" kickstart

amiga-run drawer --model 68060
told chipset=aga chipmem_size=4 z3mem_size=64 cpu_24bit_addressing=false kickstart_rom_file=:AROS \
    'filesystem2.utf8=rw,DH0:drawer:.*\\drawer,0'
refuses 1 'all else needs FS-UAE' amiga-run -q demo.adf --watch
