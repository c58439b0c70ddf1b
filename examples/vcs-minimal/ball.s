; A ball that hops to the beat, before colours that roll by. The layout defines SPEED.
.include "vcs.inc"
VCS_PART Init, Update, Draw

VCS_COLOR BALL_COLOR, $2e, $1e
BALL_LINES = 16
RIGHT_EDGE = 144

.zeropage
Across: .res 1
Step:   .res 1                  ; SPEED, or its negative
Bottom: .res 1                  ; the ball's last line, counted from below
Shift:  .res 1                  ; in the table of colours

.code

Init:   lda #SPEED
        sta Step
        lda #BALL_COLOR
        sta COLUP0
        lda #5                  ; twice as wide
        sta NUSIZ0
        rts

Update: lda Across
        clc
        adc Step
        cmp #RIGHT_EDGE
        bcc @inside
        lda #0                  ; the carry is set
        sbc Step
        sta Step
        lda Across
@inside:
        sta Across
        ldx #0
        VCS_POSITION
        sta WSYNC
        sta HMOVE

        lda VcsRow              ; a beat has four rows of six ticks
        and #3
        tax
        lda RowTicks,x
        clc
        adc VcsTick
        tax
        lda Hop,x
        sta Bottom

        lda Shift
        clc
        adc #SPEED
        sta Shift
        rts

; Each pass works out the next line's pattern and colour, and writes them as that line begins.
Draw:   ldy #VCS_LINES
        VCS_BEAM_ON
@line:  tya
        sec
        sbc Bottom
        cmp #BALL_LINES
        bcc @ball
        lda #BALL_LINES
@ball:  tax
        lda Ball,x
        pha
        tya
        clc
        adc Shift
        and #SKY_COUNT - 1
        tax
        pla
        sta WSYNC
        sta GRP0
        lda sky,x
        sta COLUBK
        dey
        cpy #1
        bne @line
        VCS_BEAM_OFF
        rts

.rodata

Ball:   .byte $18, $3c, $7e, $7e, $ff, $ff, $ff, $ff, $ff, $ff, $df, $df, $6e, $7e, $3c, $18, 0
RowTicks:
        .byte 0, 6, 12, 18
Hop:    .repeat 24, tick
        .byte 20 + tick * (24 - tick) * 2 / 3
        .endrepeat

.include "sky.inc"
