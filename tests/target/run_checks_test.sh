#!/usr/bin/env bash
# A run names what would break on an Amiga, in parts that use none of the helpers.
# shellcheck source=tests/support/demo.sh
# shellcheck disable=SC2016
source "$(dirname "$0")/../support/demo.sh"

# part ROUTINE INSTRUCTION... makes a part that does this once in that routine, at `frame` if it is
# one that comes each frame. `fast` and `chip` are its BSS, and `list` is a copper list for sprite 3.
part() {
    local routine=$1
    shift
    {
        printf '\t%s\n' 'include part.i' 'include hardware.i' TM_ENTRY "move.l #start,TM_$routine(a0)" \
            'move.l #1,TM_SCREEN1(a0)' rts
        echo 'start: nop'
        [[ $routine == SETUP || $routine == PRECALC ]] ||
            printf '\t%s\n' "cmpi.l #${frame:-3},TM_FRAME(a5)" 'beq.s trouble' rts
        echo trouble:
        printf '\t%s\n' "$@" rts TM_DATA_CHIP
        echo 'list: dc.w $012c,0,$012e,0,$0096,$8020,$ffff,$fffe'
        printf '%s\n' ' TM_BSS' 'fast: ds.b 400' ' TM_BSS_CHIP' 'chip: ds.b 400'
    } >part.s
    make_part part part.s ${cpu:+"-m$cpu"}
}

# run_part [SETTINGS]: after a sound part, and with more settings for the layout.
run_part() {
    jq -n --argjson more "${1:-"{}"}" --argjson frames $((${frame:-3} + 20)) --arg machine "${machine:-A500}" \
        '{$machine, parts: [{id: "sound", file: "sound.exe", duration: 10},
            {id: "it", file: "part.exe", duration: $frames, load_during: "start-up"} + $more]}' >layout.json
    adf-build -q --draft layout.json -o "${medium:-demo.adf}"
    amiga-run -q "${medium:-demo.adf}" --report run.json --no-sheet ${model:+--model "$model"} 2>message.txt
}

# caught WORDS [SETTINGS]
caught() {
    run_part "${2:-}" && fail "nothing was found, where '$1' should be"
    contains "$(<message.txt)" "$1"
    holds run.json '.checked and .ending == "failed" and (.faults | length) == 1'
}

blamed_on_trouble() {
    holds run.json '.failure | .owner == "it" and .label == "trouble"'
}

part VBLANK nop
mv part.exe sound.exe
clear_line=('move.l #$01000000,BLTCON0(a6)' 'clr.w BLTDMOD(a6)')
point_sprite=('move.l #fast+8,d0' 'move.w d0,list+6' 'swap d0' 'move.w d0,list+2' 'move.l #list,COP1LC(a6)')

# Pointers that no channel uses, the last bytes of each hunk and most of the stack are all allowed.
part MAIN 'move.l #fast,BLTAPT(a6)' 'move.l #fast,BPL1PT(a6)' 'move.l #fast,AUD0(a6)' \
    'move.l #fast,COP2LC(a6)' 'move.l #chip+360,BLTDPT(a6)' "${clear_line[@]}" \
    'move.w #64+20,BLTSIZE(a6)' 'st fast+399' 'clr.l -4088(sp)'
run_part || fail "$(<message.txt)"
holds run.json '.checked'

# The kernel's variables lie at $400000, which FS-UAE's watches mistake for the vectors.
echo '{"memory": {"other": "4m"}, "parts": [{"id": "big", "reserve": {"other": "2m"}, "duration": 5}]}' >layout.json
adf-build -q --draft layout.json -o big.adf
amiga-run -q big.adf --model A500-fast --headless

# Late in a part, when the watches for writes are off.
frame=100 part MAIN 'move.l #fast,BLTDPT(a6)' "${clear_line[@]}" 'move.w #64+20,BLTSIZE(a6)'
frame=100 caught 'The destination of a blit, at fast+'
blamed_on_trouble
frame=100 part VBLANK 'clr.b chip+440'
frame=100 caught 'reaches 41 bytes past the chip BSS of "it", whose last label is chip'

part PRECALC 'clr.l 20000(a1)'
caught 'The precalculation of "it" writes to other scratch memory (a1), and the layout gives it none'
blamed_on_trouble

part VBLANK "${point_sprite[@]}"
machine=A1200 medium=drawer/ caught 'Sprite 3, at fast+'
part MAIN 'clr.l -4500(sp)'
machine=A1200 medium=drawer/ caught 'The stack of the main routine overflows'
blamed_on_trouble

# This one jumps over the guard.
part VBLANK 'link a0,#-6000' 'clr.l (sp)' 'unlk a0'
machine=A1200 caught 'The stack of the tick, vertical-blank and interrupt routines overflows'
blamed_on_trouble

# Nothing marks these as 68020 parts, and the first use of a scaled index is never run.
cpu=68020 part MAIN 'tst.l TM_CPU(a5)' 'beq.s plain' 'tst.w 0(a5,d0.w*2)' $'\nplain: moveq #1,d0' \
    'tst.w 0(a5,d0.w*4)'
caught 'A 68000 misreads a scaled index'
contains "$(<message.txt)" 'in it at plain+2'
cpu=68020 part VBLANK 'mulu.l #3,d1:d0'
machine=A1200 medium=drawer/ model=68060 caught 'a multiplication with a 64-bit product, which a 68060 lacks'
blamed_on_trouble

cat >product.c <<'C'
#include "part.h"
static volatile int32_t factor = 0x18000;
static void blank(void *screen) { (void)screen; factor = (int32_t)((int64_t)factor * factor >> 16); }
TM_PART(part) { part->vblank = blank; }
C
MAKEFLAGS='' make -s -f "$build/share/trackmill/trackmill.mk" CPU=68020 OUT=. product.exe
mv product.exe part.exe
machine=A1200 model=68060 run_part || fail "$(<message.txt)"
sed -i s/A1200/A500/ layout.json
refuses 1 'it was built for a 68020' adf-build -q --draft layout.json -o slow.adf

is_full || exit 0

cpu=68020 part VBLANK 'mulu.l #3,d0'
caught 'crashed on a 32-bit multiplication, which needs a 68020'
blamed_on_trouble
cpu=68020 part VBLANK 'bsr.l trouble'
caught 'misreads a 32-bit branch'
part VBLANK 'dc.w $f200,$0422'
machine=A1200 caught 'floating-point instruction'
machine=A1200 medium=drawer/ caught 'floating-point instruction'
part VBLANK 'movep.w d0,0(a7)'
model=68060 caught 'movep, which a 68060 lacks'

for medium in demo.adf drawer/; do
    [[ $medium == demo.adf ]] && machine=A500 || machine=A1200
    part SETUP 'move.l #fast,COP1LC(a6)'
    caught 'The copper list, at fast+0 in "it", is outside chip RAM'
    part VBLANK 'move.l #fast,COP2LC(a6)' nop nop nop nop nop nop 'clr.w COPJMP2(a6)'
    caught 'The copper list, at fast+0'
    part VBLANK 'move.l #fast,BPL1PT+4(a6)' 'move.w #$2200,BPLCON0(a6)' 'move.w #$8100,DMACON(a6)'
    caught 'Bitplane 2, at fast+'
    part SETUP 'move.l #fast+2,AUD2(a6)' 'move.w #100,AUD2+AUD_LEN(a6)' 'move.w #$8004,DMACON(a6)'
    caught 'The sample of voice 2, at fast+2'
    part MAIN 'move.l #fast,BLTBPT(a6)' 'move.l #chip,BLTDPT(a6)' 'move.l #$05cc0000,BLTCON0(a6)' \
        'move.w #64+1,BLTSIZE(a6)'
    caught 'Source B of a blit, at fast+'

    part MAIN 'move.l #chip+380,BLTDPT(a6)' "${clear_line[@]}" 'move.w #64+20,BLTSIZE(a6)'
    caught 'A blit reaches'
    part TICK 'st fast+400'
    caught 'A write reaches 1 byte past the BSS of "it", whose last label is fast'
    blamed_on_trouble
    part PRECALC 'clr.w 1024(a0)'
    caught 'past the chip scratch memory of "it"' '{"precalc": {"chip": "1k"}}'
    part PRECALC 'move.l a1,fast'
    sed -i 's/^start:/later: movea.l fast,a0\n st 8000(a0)\n rts\n&/; s/.*TM_SCREEN1.*/\tmove.l #later,TM_VBLANK(a0)/' part.s
    make_part part part.s
    caught 'which is gone after its precalculation' '{"precalc": {"other": "10k"}}'
    part MAIN 'suba.l a0,a0' 'clr.l 8(a0)'
    caught "holds the processor's vectors"

    part PRECALC 'bsr.w trouble'
    caught 'The stack of the entry, precalculation and set-up overflows'
    part VBLANK 'clr.l -4200(sp)'
    caught 'The stack of the tick, vertical-blank and interrupt routines overflows'
done
