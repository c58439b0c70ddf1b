; What a part for the Atari 2600 includes; docs/vcs/vcs.md explains it. vcs-build defines VCS_PAL,
; VCS_LINES, VCS_RATE, VCS_UPDATE_CYCLES, VCS_DRAW_CYCLES and VCS_PART_FRAMES.
.ifndef VCS_INCLUDED
VCS_INCLUDED = 1

.setcpu "6502X"
.include "registers.inc"

; The runtime's, and only to be read.
VcsFrame = $80                  ; two bytes: the frames since the part began
VcsRow = $82                    ; the tune's rows so far, modulo 64
VcsTick = $83                   ; the fiftieths of a second since that row began

; A routine that has changed the stack pointer jumps here in place of its rts.
VcsLeave = $ffd8

; Names the part's three routines.
.macro VCS_PART init, update, draw
        .pushseg
        .segment "VCS_ENTRIES"
        .addr init, update, draw
        .popseg
.endmacro

; Shows the next line, and ends on its cycle 5 with A = 0.
.macro VCS_BEAM_ON
        sta WSYNC
        lda #0
        sta VBLANK
.endmacro

; Blanks the next line, and ends on its cycle 5 with A = 2.
.macro VCS_BEAM_OFF
        sta WSYNC
        lda #2
        sta VBLANK
.endmacro

; Takes that many cycles, and keeps the registers and the flags.
.macro VCS_SLEEP cycles
        .if (cycles) < 0 || (cycles) = 1
        .error "VCS_SLEEP takes 0 cycles, or 2 and more"
        .else
        .if (cycles) & 1
        .byte $04, $80          ; a nop that reads RAM, of 3 cycles
        .endif
        .repeat (cycles) / 2 - ((cycles) & 1)
        nop
        .endrepeat
        .endif
.endmacro

; Fails unless the bytes from `from` up to `to`, or up to here, lie in one page. A branch or an
; indexed read that crosses into another takes one more cycle.
.macro VCS_SAME_PAGE from, to
        .ifblank to
        .assert >(from) = >(*), lderror, "this crosses a page; move it, or put .align before it"
        .else
        .assert >(from) = >((to) - 1), lderror, "this crosses a page; move it, or put .align before it"
        .endif
.endmacro

; Places an object across the next line. It gets there with the next HMOVE after a WSYNC.
; In:      A = the pixel, 0-159; missiles and the ball land one further left
;          X = 0 or 1 for a player, 2 or 3 for a missile, 4 for the ball
; Changes: A
.macro VCS_POSITION
        .local fifteen
        sec
        sta WSYNC
fifteen:
        sbc #15                 ; 2, and a pass is 15 pixels
        bcs fifteen             ; 3
        VCS_SAME_PAGE fifteen
        eor #7                  ; the remainder, as a move from 6 left to 8 right
        asl
        asl
        asl
        asl
        sta a:HMP0,x
        sta RESP0,x             ; ends on cycle 23 to 73
.endmacro

; Defines `name` as the colour byte for the standard that is being built.
.macro VCS_COLOR name, pal, ntsc
        .if VCS_PAL
name = pal
        .else
name = ntsc
        .endif
.endmacro

.endif
