#!/usr/bin/env bash
# Parts that take the machine for their own, and ordinary ones that swap on a line of their choice.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"

here=$root/tests/target/standalone
make_part beam "$here/beam.s" --defsym=FRAMES=200
make_part brief "$here/beam.s" --defsym=FRAMES=5
make_part interrupts "$here/interrupts.s"
make_part busy "$here/busy.s"
make_part quick "$here/swap.s" --defsym=LINES=100
make_part slow "$here/swap.s" --defsym=LINES=560
pgmnoise -randomseed=1 100 100 >noise.bin
make_module '0 428 1 000, 63 0 0 000' >tune.mod
cat >layout.json <<'END'
{
    "parts": [
        {"id": "beam", "file": "beam.exe", "standalone": true},
        {"id": "interrupts", "file": "interrupts.exe", "standalone": true, "start": 220,
         "duration": 60, "load_during": "beam"},
        {"id": "busy", "file": "busy.exe", "standalone": true, "duration": 30, "load_during": "beam"},
        {"id": "quick", "file": "quick.exe", "duration": 30, "load_during": "beam"},
        {"id": "slow", "file": "slow.exe", "duration": 40, "load_during": "beam"},
        {"id": "brief", "file": "brief.exe", "standalone": true, "duration": 100, "shortest": 5,
         "load_during": "beam"},
        {"id": "last", "file": "busy.exe", "standalone": true, "duration": 5, "load_during": "beam"}
    ],
    "files": [{"id": "noise", "file": "noise.bin", "first": "interrupts", "load_during": "beam"}],
    "music": [{"id": "tune", "file": "tune.mod"}]
}
END

first() {
    logged run.log "$1" | sed -n 1p
}

within() {
    (($1 >= $2 && $1 <= $3)) || fail "$1 is not from $2 to $3"
}

check() {
    echo "$*"
    # AmigaOS shuts interrupts out now and then, as it reads a file.
    local missed=0 late=4
    [[ $1 == *.adf ]] || missed=4 late=40
    amiga-run -q "$@" --report run.json --no-sheet --log run.log --view window \
        --shot beam+50=beam.png --shot busy+10=busy.png --shot quick+10=quick.png
        equal "$(first beam.register)" $((0x12345678))
    within "$(first beam.frames)" 200 $((200 + missed))
    within "$(first beam.late)" 0 "$late"
    within "$(first beam.tick)" 199 $((204 + missed))
    equal "$(first beam.voices)" 1
    equal "$(first interrupts.frames) $(first interrupts.coppers)" '30 30'
    holds run.json '[.parts[].actual_start] | .[:6] == [0, 220, 280, 310, 340, 380] and .[6] < 395'
    holds run.json '.parts[0].longest_frame < 0.2'
    holds run.json '(.planned_machine | not) or .parts[0].mean_free_cpu > 60'
    for shot in beam:'0 255 0' busy:'0 255 0' quick:'0 0 0'; do
        equal "$(pngtopam "${shot%:*}.png" | ppmhist -noheader | awk '{ print $1, $2, $3 }')" "${shot#*:}"
    done

    # Frames for ten pictures, calls of TM_VBLANK, the screens' sum, and the line of the last swap.
    local -a swaps
    mapfile -t swaps < <(logged run.log swap)
    equal "${swaps[*]:0:3} ${swaps[*]:4:3}" '10 10 15 20 20 15'
    within "${swaps[3]}" 200 $((200 + late))
    within "${swaps[7]}" 200 $((200 + late))
}
adf-build --draft -q layout.json -o demo.adf
check demo.adf
adf-build --draft -q layout.json -o demo.exe
check demo.exe --model 68060

# one NAME SETTINGS INSTRUCTION...: writes one.json, for a part with that entry.
one() {
    printf '\t%s\n' 'include part.i' TM_ENTRY "${@:3}" >"$1.s"
    make_part "$1" "$1.s"
    jq -n --arg id "$1" "{parts: [{id: \$id, file: \"\(\$id).exe\", duration: 50} + $2]}" >one.json
}
stops() {
    adf-build --draft -q one.json -o one.adf
    refuses 1 "$1" amiga-run -q one.adf --headless --hang 1
}
one system '{standalone: true}' 'movea.l 4.w,a6' 'jmp -132(a6)'
refuses 1 'reads address 4 to call AmigaOS' adf-build --draft one.json -o one.adf
one later '{standalone: true}' 'tst.l d0' 'bmi.s *+4' nop 'movea.l 4.w,a6' 'jmp -132(a6)'
stops 'reads address 4 to call AmigaOS'
one unmarked '{}' 'move.w #32767,154(a6)' rts
refuses 1 '"standalone": true' adf-build --draft one.json -o one.adf
one looping '{}' 'bra.s *'
stops '"standalone": true'
one waiting '{}' 'jmp TM_WAIT_FRAME(a5)'
stops 'Only a main routine'

is_full || exit 0
check demo.adf --model 68060
check demo.exe
check demo.exe --model A1200
