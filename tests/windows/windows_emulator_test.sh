#!/usr/bin/env bash
# The Windows commands measure and photograph a disk just as those of Linux do, with Linux's FS-UAE
# behind a stand-in; and they find and configure WinUAE.
# shellcheck source=tests/support/wine.sh
source "$(dirname "$0")/../support/wine.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"

stand_in=$build/windows/tests/emulator_stand_in.exe
drive=$WINEPREFIX/drive_c
winuae="$drive/Program Files/WinUAE"
fs_uae=$(echo "$drive"/users/*/AppData/Local | cut -d' ' -f1)/fs-uae
programs=$fs_uae/FS-UAE/Windows/x86-64
bridge=
trap 'kill $bridge; rm -rf "$winuae" "$fs_uae" "$scratch"' EXIT

painting 320 256 1 | pnmtopng >painting.png
"$build/bin/amiga-convert" -q painting.png --colors 8 -o picture.iff
echo '{"parts": [{"id": "one", "file": "picture.iff", "duration": 300},
    {"id": "two", "file": "picture.iff", "duration": 50, "fade_in": 40}]}' >layout.json
"$build/bin/adf-build" -q layout.json -o linux.adf --report linux.json
holds linux.json .measured

mkdir -p "$winuae"
cp "$stand_in" "$winuae/winuae64.exe"
cp linux.adf '100%, 空.adf'
amiga-run '100%, 空.adf'
grep -qE '^floppy0\.utf8=C:\\[^/%,]*\\disk\.adf$' "$winuae/seen.uae" || fail "$(<"$winuae/seen.uae")"
refuses 1 'all else needs FS-UAE' amiga-run linux.adf --headless

mkdir -p "$programs"
cp "$stand_in" "$programs/fs-uae.exe"
cp "$(dirname "$(command -v fs-uae)")/../share/fs-uae/fs-uae.dat" "$programs"
python3 "$root/tests/windows/emulator_bridge.py" "$programs" "$drive" &
bridge=$!

adf-build -q layout.json -o windows.adf --report windows.json
cmp linux.adf windows.adf
cmp linux.json windows.json

"$build/bin/amiga-run" -q linux.adf --report linux.json --no-sheet --key 5=F1 --shot two+20=linux.png
amiga-run -q linux.adf --report windows.json --no-sheet --key 5=F1 --shot two+20=windows.png
holds windows.json '.checked and .ending == "ended"'
cmp linux.json windows.json
cmp <(pngtopam linux.png) <(pngtopam windows.png)
