; The cartridge's runtime, in bank 0: start-up, the frame loop and the sequencer. vcs-build includes
; it after the show's tables.
;
; Two timers end the two stretches of a frame, so its length does not depend on the parts:
;
;   lines, NTSC  PAL
;            3     3   vertical sync, in which the tune and the show move on
;           38    47   the part's Update
;          216   257   the part's Draw: a spare line, the picture, and the overscan
;            5     5   the music player

VcsPart = $84                   ; $85-$87 are the music player's

BANKS = $fff4                   ; touching BANKS + n selects bank n

.if VCS_PAL
BLANK_TICKS = 65                ; of 64 cycles, which end in the last line of Update
DRAW_TICKS = 19                 ; of 1024 cycles, which end in the last line of Draw
.else
BLANK_TICKS = 54
DRAW_TICKS = 16
.endif
MUSIC_TICKS = 5                 ; of BLANK_TICKS, which end in the last line before the sync

.include "runtime/music.inc"

.macro AWAIT_TIMER
        .local wait
wait:   bit TIMINT
        bpl wait
.endmacro

.macro END_SYNC
        lda #0
        sta WSYNC
        sta VSYNC
.endmacro

; Stacks the way back and then one of part X's routines for EnterPart, and leaves its bank in X.
.macro PREPARE_CALL back, highs, lows
        lda #>(back - 1)
        pha
        lda #<(back - 1)
        pha
        lda highs,x
        pha
        lda lows,x
        pha
        lda PartBanks,x
        tax
.endmacro

        .code

Start:  sei                     ; nothing interrupts, but a part can see the flag with php
        cld
        ldx #0
        txa
@clear: dex                     ; the RAM and the TIA, which leaves S = $ff
        txs
        pha
        bne @clear
        lda #2
        sta VBLANK
        lda #PART_COUNT         ; an extra part of one frame, after which the show begins
        sta VcsPart
        lda #BLANK_TICKS
        sta WSYNC
        sta TIM64T
        jmp Sync

AfterDraw:
        cld
        ldx #2
        stx VBLANK
        lda #BLANK_TICKS
        AWAIT_TIMER
        sta WSYNC
        sta TIM64T
        MUSIC_PLAY

Sync:   ldy #BLANK_TICKS - MUSIC_TICKS - 1
@wait:  cpy INTIM
        bcc @wait
        lda #2
        sta WSYNC
        sta VSYNC
        MUSIC_ADVANCE
        sta WSYNC

        ldx VcsPart
        inc VcsFrame
        bne @counted
        inc VcsFrame+1
@counted:
        lda VcsFrame
        cmp PartFrameLows,x
        bne Update
        lda VcsFrame+1
        cmp PartFrameHighs,x
        beq NextPart

Update: sta WSYNC
        PREPARE_CALL BackFromUpdate, UpdateHighs, UpdateLows
        END_SYNC
        jmp EnterPart

AfterUpdate:
        ldx VcsPart
        PREPARE_CALL BackFromDraw, DrawHighs, DrawLows
Draw:   lda #DRAW_TICKS
        AWAIT_TIMER
        sta WSYNC
        sta T1024T
        jmp EnterPart           ; the part begins on cycle 17

NextPart:
        sta WSYNC
        END_SYNC
        sta VcsFrame
        sta VcsFrame+1
        inx
        cpx #PART_COUNT
        bcc @chosen
        tax
        MUSIC_REWIND
@chosen:
        stx VcsPart

        ldx #VCS_PART_RAM
@ram:   sta $00,x
        inx
        bne @ram
        ldx #CXCLR - GRP0       ; all of the TIA but the sound and the blanking
@moves: sta GRP0,x
        dex
        bpl @moves
        sta GRP1                ; for the delayed copy of GRP0
        ldx #RESBL - NUSIZ0
@looks: sta WSYNC               ; so that each object goes to the left edge
        sta NUSIZ0,x
        dex
        bpl @looks

        ldx VcsPart
        PREPARE_CALL BackFromDraw, InitHighs, InitLows
        jmp Draw

; All three routines of the black between two parts.
Nothing:
        rts

; vcs-build copies this segment into every bank.
        .segment "EVERY_BANK"

        .assert * = VcsLeave, lderror, "VcsLeave has moved"
        ldx #$fd
        txs
        rts

        .assert * = VCS_ENTER, lderror, "EnterPart has moved"
EnterPart:
        cmp BANKS,x
        rts

BackFromUpdate:
        bit BANKS
        jmp AfterUpdate

BackFromDraw:
        bit BANKS
        jmp AfterDraw

Reset:  bit BANKS               ; a cartridge wakes up in any bank
        jmp Start

        .res 2
        .assert * = BANKS, lderror, "the bank switches have moved"
.if VCS_PAL                     ; for vcs-run, in the bytes that the processor cannot use
        .byte "TML PAL "
.else
        .byte "TML NTSC"
.endif
        .addr Reset, Reset
