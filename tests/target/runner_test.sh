#!/usr/bin/env bash
# amiga-run itself: its runs repeat, it obeys --set, it refuses what cannot fit, and it leaves
# nothing behind when it is killed.
# shellcheck source=tests/support/checker.sh
source "$(dirname "$0")/../support/checker.sh"

checker first
checker second other=60 noise=100
echo '{"parts": [{"id": "first", "file": "first.exe", "duration": 50},
    {"id": "second", "file": "second.exe", "duration": 50000}]}' >layout.json
adf-build -q --allow-late layout.json -o demo.adf 2>/dev/null
adf-build -q --allow-late layout.json -o drawer/

amiga-run -q drawer --frames 60 --report one.json --no-sheet &
amiga-run -q drawer --frames 60 --report two.json --no-sheet
wait $!
holds one.json '.loads[0].ready > 0'
cmp one.json two.json

# At the usual speed the second part would be late.
amiga-run -q demo.adf --frames 60 --report fast.json --no-sheet --set floppy_drive_speed=800
holds fast.json '.loader_bytes_per_second > 35000'

echo '{"memory": {"chip": "1024k", "other": "2048k"},
    "parts": [{"id": "large", "reserve": {"chip": "600k", "other": "1200k"}, "duration": 5}]}' >large.json
adf-build -q --allow-late large.json -o large.adf
adf-build -q --allow-late large.json -o large.exe
refuses 1 'but the A500 has 512 KB and 512 KB; use --model A1200' amiga-run large.adf --headless
refuses 1 'free under the AROS ROM; use --model A1200-fast' amiga-run large.exe --headless --model A1200
amiga-run -q large.adf --headless --set chip_memory=2048

mkdir temporary
TMPDIR=$PWD/temporary amiga-run -q demo.adf --headless &
until pgrep -P $! -x fs-uae >/dev/null; do
    kill -0 $!
    sleep 0.1
done
children=$(pgrep -d, -P $!)
[[ $(ls temporary) ]] || fail 'the run has no folder'
kill -KILL $!
wait $! 2>/dev/null || true
for _ in {1..300}; do
    left=$(ps -o stat=,comm= -p "$children" | grep -v ^Z || ls temporary)
    [[ $left ]] || break
    sleep 0.1
done
equal "$left" ''

# An FS-UAE that freezes is started again. This one does, as it waits for a frame during a long stop.
mkdir freezing
ln -s "$(dirname "$(command -v fs-uae)")/../share/fs-uae/fs-uae.dat" freezing
cat >freezing/fs-uae <<END
#!/bin/bash
echo >>"$PWD/starts"
[[ \$(wc -l <"$PWD/starts") == 1 ]] || exec "$(command -v fs-uae)" "\$@"
unset SDL_VIDEO_DUMMY_SAVE_FRAMES
exec "$(command -v fs-uae)" "\$@" < <(read -r first && sleep 2 && echo "\$first" && cat)
END
chmod +x freezing/fs-uae
TRACKMILL_EMULATOR=freezing/fs-uae amiga-run -q drawer --frames 60 --report again.json --no-sheet
(($(wc -l <starts) > 1)) || fail "FS-UAE was not started again"
cmp one.json again.json
