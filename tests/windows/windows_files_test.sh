#!/usr/bin/env bash
# What only Windows has: drives, backslashes, wildcards without a shell, devices and locked files.
# shellcheck source=tests/support/wine.sh
source "$(dirname "$0")/../support/wine.sh"

# The archive has every command, which needs no DLL but the system's, and the licences.
suite=$TRACKMILL_WINE/trackmill
equal "$(basename -s .exe "$suite"/bin/*)" "$(basename -a "$build"/bin/*)"
equal "$(x86_64-w64-mingw32-objdump -p "$suite"/bin/* | sed -n 's/.*DLL Name: //p' |
    grep -viE '^(advapi32|bcrypt|gdi32|kernel32|msvcrt|shell32|shlwapi|user32|ws2_32)\.dll$' || true)" ''
for file in doc/trackmill/{docs/start/windows.md,licenses/{libsndfile,mingw-w64-common,LGPL-2.1}.txt} \
    trackmill/{trackmill.mk,libtrackmill.a,include/part.i}; do
    [[ -s $suite/share/$file ]] || fail "the archive lacks $file"
done

linux() {
    "$build/bin/$1" "${@:2}"
}

# Names beyond any one code page, a drive, backslashes, and more than 260 letters.
deep=Грибы/$(printf '%0100d/' 1 2 3)
mkdir -p "$deep" 'my art'
ppmforge -quiet -clouds -seed 1 -width 64 -height 32 | pnmtopng >'my art/空 🌙.png'
linux amiga-convert -q 'my art/空 🌙.png' -c 4 -o expected.iff
contains "$(amiga-convert "$(windows_path 'my art/空 🌙.png')" -c 4 2>&1)" 'my art\空 🌙.iff: 64x32'
cmp 'my art/空 🌙.iff' expected.iff
for _ in new replaced; do
    amiga-convert -q 'my art\空 🌙.png' -c 4 -o "${deep//\//\\}out.iff"
    cmp "$deep/out.iff" expected.iff
done

# Letter case makes no other file.
refuses 1 'is an input' amiga-pack expected.iff -o EXPECTED.IFF
refuses 2 'two outputs' amiga-pack expected.iff -o äb.zx0 --report ÄB.ZX0

# Wildcards give the names in order, as a shell does.
for frame in 3 1 2; do
    ppmmake "rgb:$frame/0/0" 16 8 | pnmtopng >"my art/walk$frame.png"
done
touch 'my art/walk4.png-old'
linux amiga-convert -q 'my art'/walk?.png -o shell.raw
for pattern in 'my art\WALK?.png' 'my art/w*k*.png'; do
    amiga-convert -q "$pattern" -o own.raw
    cmp own.raw shell.raw
done
refuses 1 'run*.png' amiga-convert 'run*.png'

# Pipes change no byte, and NUL is a device.
{ printf '\r\n\032\n\r' && cat expected.iff; } >bytes.bin
amiga-pack -q - -o - <bytes.bin | amiga-pack -q -d - -o - | cat >piped.bin
cmp piped.bin bytes.bin
before=$(snapshot)
amiga-pack -q bytes.bin -o NUL --report nul
equal "$(snapshot)" "$before"

# A layout may name a drive, and a depfile is one that make can read.
jq -n --arg whole "$(windows_path 'my art/空 🌙.iff')" \
    '{parts: [{id: "a", file: $whole, duration: 50}, {id: "b", file: "..\\expected.iff", duration: 500}]}' \
    >'my art/layout.json'
adf-build -q --draft 'my art\layout.json' -o 'Грибы\demo.adf' --depfile demo.d
equal "$(head -n 4 demo.d | tr -d '\n')" \
    "Грибы/demo.adf: \\  my\\ art/layout.json \\  Z:$PWD/my\\ art/空\\ 🌙.iff \\  my\\ art/../expected.iff"
equal "$(jq -r .layout Грибы/demo.adf.map)" '../my art/layout.json'

# Symbols find their data on another drive.
amiga-convert -q expected.iff -o 'C:\planes.raw' --symbols planes.i
contains "$(<planes.i)" '"C:/planes.raw"'
contains "$(data-check planes.i 2>&1)" '1 data file matches'
make-step remove 'C:\planes.raw'
refuses 2 'is never removed' make-step remove "Q:\\"

# Make and vasm get a path that any code page can hold.
mkdir -p Jörg/bin Jörg/share/trackmill
cp "$suite/bin/make-step.exe" Jörg/bin
home=$(wine Jörg/bin/make-step.exe home)
[[ $home == Z:/*~* && $home != *ö* ]] || fail "$home is not a short path"

# A file that another program holds open is not replaced, and neither is the rest of its set.
echo old | tee held.json >held.zx0
os_check=$build/windows/tests/os_check.exe
mkfifo "$scratch/release"
wine "$os_check" hold held.json <"$scratch/release" >"$scratch/holding" &
exec 3>"$scratch/release"
until [[ -s $scratch/holding ]]; do sleep 0.1; done
refuses 1 'another program is using it' amiga-pack bytes.bin -o held.zx0 --report held.json
exec 3>&-
wait $!
amiga-pack -q bytes.bin -o held.zx0 --report held.json
