# shellcheck shell=bash
# Builds small demos for the Falcon. Sourced after test.sh.

# falcon_make ARGUMENT...: builds parts from the sources in this folder.
falcon_make() {
    # shellcheck disable=SC2154
    MAKEFLAGS='' make -s -f "$build/share/trackmill/trackmill.mk" MACHINE=Falcon "$@"
}

# falcon_shows SHOT.png PICTURE.png: equal in every pixel, once the picture's colours have 18 bits.
falcon_shows() {
    cmp -s <(pngtopam "$1" | ppmtoppm | pamdepth -quiet 63) <(pngtopam "$2" | ppmtoppm | pamdepth -quiet 63) ||
        fail "$1 differs from $2"
}

# falcon_layout PART...: writes layout.json. Each argument holds the keys of a part; they are called
# p1, p2 and so on, and last for $part_frames unless they say otherwise. $layout_keys go in as well.
falcon_layout() {
    printf '{%s}\n' "$@" | jq -s --argjson frames "${part_frames:-50}" \
        "{${layout_keys:-} machine: \"Falcon\",
          parts: [to_entries[] | {id: \"p\(.key + 1)\", duration: \$frames} + .value]}" >layout.json
}

# The rest works Hatari as a viewer would, with none of falcon-run's changes to the demo.

# hatari_start OPTION...: runs it in the background, until hatari_stop or the test's end.
hatari_start() {
    rm -f hatari.fifo
    HOME=$PWD SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy hatari --machine falcon --memsize 4 \
        --dsp none --cpulevel 3 --cpuclock 16 --fast-forward on --fast-boot on --frameskips 0 \
        --sound off --mic off --borders off --statusbar off --drive-led off --aspect off \
        --max-width 160 --max-height 100 --confirm-quit off --alert-level fatal --run-vbls 6000 \
        --natfeats on --cmd-fifo hatari.fifo "$@" </dev/null >hatari.log 2>&1 &
    hatari_id=$!
    # shellcheck disable=SC2154
    trap 'kill "$hatari_id" 2>/dev/null || true; rm -rf "$scratch"' EXIT
    hatari_await test -p hatari.fifo
}

hatari_stop() {
    kill -KILL "$hatari_id"
    wait "$hatari_id" 2>/dev/null || true
}

# hatari_await COMMAND...: tries until it succeeds.
hatari_await() {
    until "$@"; do
        kill -0 "$hatari_id" 2>/dev/null || fail "Hatari ended before: $*: $(tail -3 hatari.log)"
        sleep 0.02
    done
}

# hatari_send LINE: opening it for reading too keeps this from blocking if Hatari has gone.
hatari_send() {
    echo "hatari-$1" 1<>hatari.fifo
}

# Takes the screen as screen.ppm.
hatari_look() {
    rm -f screen.png
    hatari_send 'debug screenshot screen.png'
    hatari_await read_screenshot
}

read_screenshot() {
    pngtopnm screen.png >screen.ppm 2>/dev/null
}

# hatari_shows 'RED GREEN BLUE': whether that is the screen's most frequent colour.
hatari_shows() {
    hatari_look
    [[ $(ppmhist -noheader screen.ppm | awk 'NR == 1 { print $1, $2, $3 }') == "$1" ]]
}
