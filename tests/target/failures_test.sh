#!/usr/bin/env bash
# Each way for a demo to go wrong is noticed, and blamed on the right part.
# shellcheck source=tests/support/checker.sh
source "$(dirname "$0")/../support/checker.sh"

# part NAME INSTRUCTION...: a part that does this in its main routine, from frame 5 on.
part() {
    local name=$1
    shift
    {
        printf '\t%s\n' 'include part.i' TM_ENTRY 'move.l #main,TM_MAIN(a0)' rts
        printf '%s\n' 'main: cmpi.l #5,TM_FRAME(a5)' ' bcc.s trouble' ' rts' 'trouble:'
        printf '\t%s\n' "$@" rts
    } >"$name.s"
    make_part "$name" "$name.s"
}

# fails PART WORDS OPTION...: after a sound part, this one makes amiga-run say the words.
fails() {
    local name=$1 words=$2 status=0
    shift 2
    jq -n --arg id "$name" '{parts: [{id: "sound", file: "sound.exe", duration: 20},
        {id: $id, file: "\($id).exe", duration: 200, frame_rate: 50, load_during: "start-up"}],
        memory: {chip: "512k", other: "512k"}}' >layout.json
    adf-build --draft -q layout.json -o "${medium:-demo.adf}"
    amiga-run -q "${medium:-demo.adf}" --report run.json --no-sheet "$@" 2>message.txt || status=$?
    equal $status 1
    contains "$(<message.txt)" "$words"
}

# readable SHOT: text, which is to say a few thousand pixels that differ from the rest.
readable() {
    pngtopam "$1" | ppmhist -noheader | awk 'NR == 2 && $5 > 1500 { found = 1 } END { exit !found }' ||
        fail "$1 shows no message"
}

part sound nop
part odd 'lea 1.w,a0' 'tst.w (a0)'
fails odd 'address error' --failure-shot crash.png
holds run.json '.failure | .part == "odd" and .owner == "odd" and .label == "trouble"'
readable crash.png

checker large other_bss=300 chip_bss=300
fails large 'KB of chip RAM' --hide-memory --failure-shot memory.png
readable memory.png

printf '\t%s\n' 'include part.i' TM_ENTRY 'move.l #setup,TM_SETUP(a0)' rts $'\nsetup: bra.s setup' >stuck.s
make_part stuck stuck.s
fails stuck 'a routine has not returned for 50 frames' --hang 1

is_full || exit 0
fails odd PAL --model A500-NTSC --failure-shot ntsc.png
readable ntsc.png

part slow 'move.w #20000,d0' 'dbra d0,*'
fails slow 'but its "frame_rate" is 50'
part spins 'bra.s trouble'
fails spins 'part "spins" drew 5 pictures in 200 frames'
part deaf "move.w #\$7fff,\$9a(a6)" 'bra.s trouble'
fails deaf 'vertical blank shut out, while part "deaf" ran'
# The vertical blank goes on in these two, and the launcher is not stuck in a routine.
part rewinds 'clr.l TM_DEMO_FRAME(a5)'
fails rewinds 'stands still while part "rewinds" ran' --hang 1
holds run.json '.ending == "hung"'
part reboots 'move.l #reboot,TM_VBLANK(a5)' rts $'\nreboot: move.w #$2700,sr' 'lea 2.w,a0' reset 'jmp (a0)'
fails reboots 'The ROM is starting again'
holds run.json '.failure.part == "reboots"'

part illegal illegal
medium=drawer/ fails illegal 'illegal instruction'
holds run.json '.failure.label == "trouble"'

# A late part starts when it is ready.
checker heavy other=60 noise=100
echo '{"parts": [{"id": "sound", "file": "sound.exe", "duration": 20, "free_cpu": 90},
    {"id": "heavy", "file": "heavy.exe", "duration": 20}]}' >layout.json
adf-build -q layout.json --allow-late -o late.adf 2>warnings.txt
amiga-run -q late.adf --report run.json --no-sheet 2>message.txt && fail 'a late part passes'
contains "$(<message.txt)" 'frames late'
holds run.json '.ending == "ended" and .parts[0].frames > 90 and .parts[1].frames == 20'
