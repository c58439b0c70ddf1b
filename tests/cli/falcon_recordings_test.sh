#!/usr/bin/env bash
# What the builder makes of recordings in a Falcon's layout. tests/target/layer2_test.sh plays them.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/falcon.sh
source "$root/tests/support/falcon.sh"
# shellcheck source=tests/support/sounds.sh
source "$root/tests/support/sounds.sh"

printf '\t%s\n' 'include part.i' TM_ENTRY rts >idle.s
falcon_make build/idle.exe

# with_music FILE [KEYS]
with_music() {
    layout_keys="music: [{id: \"song\", file: \"$1\", ${2:-}}]," \
        falcon_layout '"file": "build/idle.exe"'
}

# refused WORDS FILE [KEYS]
refused() {
    with_music "${@:2}"
    refuses 1 "$1" adf-build --draft layout.json -o demo.prg
}

tone cd.wav 0.2 pinknoise
twolame --quiet cd.wav cd.mp2
mp3_frames 3 32 >song.mp3
sox cd.wav -r 32000 slow.wav
twolame --quiet --protect slow.wav flipped.mp2
head -c 1000 flipped.mp2 >cut.mp2
printf '\0' | dd of=flipped.mp2 bs=1 seek=6 conv=notrunc status=none
refused 'has a rate of 44100 Hz, and the Falcon plays 32000; encode it with mp2-stream' cd.mp2
refused 'Layer III (MP3), and the Falcon plays Layer II; encode it with mp2-stream' song.mp3
refused 'is a WAV sound; encode it with mp2-stream' cd.wav
refused 'is cut off after' cut.mp2
refused 'is damaged after 0.00 s' flipped.mp2

# The cure works.
mp2-stream -q song.mp3
mp2-stream -q cd.mp2 -o song.mp2
with_music song.mp2
equal "$(adf-build -q --draft layout.json -o demo.prg 2>&1)" ''
refused 'remove "vblank"' song.mp2 'vblank: false'
refused 'has no positions or marks' song.mp2 'stop: {position: 1}'
echo '{"music": [{"id": "song", "file": "song.mp2"}], "parts": [{"id": "a", "duration": 9, "reserve": {}}]}' \
    >amiga.json
refuses 1 'convert the recording with volume-stream' adf-build --draft amiga.json -o amiga/

# What is never played takes no room.
random_layer2 1 2 300 128 >long.mp2
bytes_with() {
    with_music long.mp2 "${1:-}"
    adf-build -q --draft layout.json -o demo.prg 2>/dev/null
    wc -c <demo.prg
}
true_that "$(bytes_with) - $(bytes_with 'fade: 10') > 250 * 500"
