; Takes all the cycles that Update and Draw have, and LATE more in frame 30's Draw. The line above the
; picture's last shows the frame's number, and the last one the tune's row.
.include "vcs.inc"
VCS_PART Draw, Update, Draw

.ifndef LATE
LATE = 0
.endif

.macro SPEND cycles
        .local pass
        ldx #(cycles) / 100 - 1
pass:   VCS_SLEEP 95
        dex
        bne pass
        VCS_SAME_PAGE pass
        VCS_SLEEP (cycles) .mod 100 + 99
.endmacro

.code

Update: SPEND VCS_UPDATE_CYCLES - 6
        rts

        .align 256
Draw:   ldx #VCS_LINES - 2
@black: sta WSYNC
        dex
        bne @black
        lda #$0e
        sta COLUPF
        VCS_BEAM_ON
        lda VcsFrame
        sta PF1
        sta WSYNC
        lda VcsRow
        sta PF1
        VCS_BEAM_OFF
        SPEND VCS_DRAW_CYCLES - (76 * (VCS_LINES + 1) - 17 + 5) - 13
        lda VcsFrame
        cmp #30
        .if LATE
        beq @late
        .else
        nop
        .endif
        rts
@late:  .if LATE
        SPEND LATE - 1
        .endif
        rts
