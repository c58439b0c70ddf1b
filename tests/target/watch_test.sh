#!/usr/bin/env bash
# amiga-run --watch, in a window on a display of its own, and headless.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"

cp "$root/tests/target/watch/teller.c" one.c
cp one.c two.c
echo 'speed = 1' >tuning.txt
# A colour that rises by 1 with each frame from 5000 on.
rocket() {
    echo "<sync><track name='color'><key row='500' value='$1' interpolation='1'/>
        <key row='510' value='$(($1 + 100))'/></track></sync>" >show.rocket
}
rocket 256
cat >layout.json <<'END'
{"parts": [{"id": "one", "file": "build/one.exe", "duration": 5000},
           {"id": "two", "file": "build/two.exe", "duration": 20000}],
 "files": [{"id": "tuning", "file": "tuning.txt", "parameters": true},
           {"id": "show", "file": "build/show.raw"}]}
END
cat >Makefile <<END
include $build/share/trackmill/trackmill.mk
inputs: build/one.exe build/two.exe build/show.raw
build/show.raw: show.rocket
	motion-table -q \$< --row-frames 10 -o \$@
END
export MAKEFLAGS=''
make -s inputs
adf-build -q --draft layout.json -o demo.adf

refuses 2 '--make goes with --watch' amiga-run demo.adf --make inputs
refuses 1 'has no part "three"' amiga-run demo.adf --watch --headless --from three
cp demo.adf alone.adf
refuses 1 'build it again' amiga-run alone.adf --watch --headless

Xvfb -displayfd 3 -screen 0 160x120x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
display=$! watcher=
trap 'kill $watcher $display; wait; rm -rf "$scratch"' EXIT
until [[ -s $scratch/display ]]; do sleep 0.1; done
DISPLAY=:$(<"$scratch/display")
export DISPLAY ALSOFT_DRIVERS=null LIBGL_ALWAYS_SOFTWARE=1 LP_NUM_THREADS=0
said=$scratch/said seen=0

start() {
    : >"$said"
    seen=0
    amiga-run --watch --set window_width=160 --set window_height=120 "$@" >>"$said" 2>&1 &
    watcher=$!
}
stop() {
    kill $watcher
    wait $watcher || true
    watcher=
}
# says WORDS: waits for them in a line after the last one that was waited for.
says() {
    local line
    for ((end = SECONDS + 120; SECONDS < end; )); do
        line=$(awk -v seen="$seen" -v words="$1" 'NR > seen && index($0, words) { print NR; exit }' "$said")
        [[ -z $line ]] || { seen=$line && return; }
        sleep 0.05
    done
    fail "'$1' did not come: $(<"$said")"
}
# tells FRAME COLOR SPEED
tells() {
    says "$(printf 'told $%04x%03x%x' "$@")"
}
emulator() {
    pgrep -P $watcher -x fs-uae
}

start demo.adf --make inputs
tells 2 256 1
window=$(emulator)
# A part that is rebuilt is played; a track or a parameter plays the current one again.
sed -i 's/frame == 2)/frame == 3)/' two.c
tells 5003 259 1
rocket 512
tells 5003 515 1
# It has booted flat out, and plays in real time.
began=${EPOCHREALTIME/[.,]/}
says later
((${EPOCHREALTIME/[.,]/} - began > 600000)) || fail "the demo runs too fast"
# A mistake or a crash is named, and the next save is played in the same window.
echo '<sync' >show.rocket
says 'show.rocket: line 1'
says 'make has failed'
echo 'speed = 13' >tuning.txt
rocket 512
says ' 00dff000 '
says 'crashed: illegal instruction. (in two at'
echo 'speed = 2' >tuning.txt
tells 5003 515 2
equal "$(emulator)" "$window"

if is_full; then
    echo 'speed = 15' >tuning.txt
    says 'has ended'
    # A demo that takes no request gets a new window.
    echo 'speed = 14' >tuning.txt
    tells 5003 515 14
    equal "$(emulator)" "$window"
    echo 'speed = 2' >tuning.txt
    tells 5003 515 2
    # The drive is back at its true speed: 200 KB take it well over 5 seconds.
    cp layout.json layout.kept
    checker_data 1 200000 0 large.bin >/dev/null
    jq '.parts[1].streams = [{id: "large", file: "large.bin", packer: "none", needed: 2000}]' \
        layout.kept >layout.json
    says 'plays from'
    sed -i 's/^    if (values.0. == 13)/    if (tm_kernel->frame % 250 == 249) tm_log("large", !!tm_find_file("large", 0));\n&/' two.c
    says large
    equal "$(sed -n "${seen}p" "$said")" "large \$00000000"
    says "large \$00000001"
    mv layout.kept layout.json
    sed -i /large/d two.c
    tells 5003 515 2
    # Closing the window ends the command.
    kill "$(emulator)"
    wait $watcher

    adf-build -q --draft layout.json -o drawer/
    start drawer --from two
    tells 5003 515 2
    window=$(emulator)
    for speed in 3 15 4; do
        echo "speed = $speed" >tuning.txt
        says 'plays from "two"'
        tells 5003 515 $speed
        ((speed != 15)) || says 'has ended'
    done
    equal "$(emulator)" "$window"
fi
stop

# Headless, each save makes the screenshot again.
start demo.adf --shot two+9=two.png
says 'parts ran'
equal "$(pngtopam two.png | pamcut 300 300 1 1 | pamtable | xargs)" "34 0 153"
if is_full; then
    rocket 256
    make -s inputs
    says 'parts ran'
    equal "$(pngtopam two.png | pamcut 300 300 1 1 | pamtable | xargs)" "17 0 153"
fi
stop
