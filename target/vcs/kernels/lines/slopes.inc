; Completes the draw opcodes. A pen is made just wide enough to leave no gaps, and its edge travels
; so that the line begins and ends on its points. Slopes are coarse, so the pen may miss by a pixel
; or two, which its next move makes good.

LinesPenXs = LinesScratch       ; where each pen's left edge will be, or the address of its place
LinesRead = LinesScratch + 4

.proc LinesBeginSlopes
        LINES_LIST
        tax
        lda #$10
        .repeat ::LINES_PENS, pen
        sta 0,x
        stx LinesPenXs + pen
        inx
        .endrepeat
        stx LinesRead
        rts
.endproc

; In: A = how many to complete before it pauses
.proc LinesSlopes
Count = LinesScratch + 5
Pen = LinesScratch + 6
Steps = LinesScratch + 7
Left = LinesScratch + 8         ; the pen's left edge in its first row
Travel = LinesScratch + 9
Slope = LinesScratch + 10
Leftwards = LinesScratch + 11   ; in bit 7
Width = LinesScratch + 12
        .assert LinesBuffer > 150, lderror, "a pen's x could be taken for an address"

        sta Count
        ldx LinesRead
        bne opcode

lift:   inx
        ldy Pen
        stx LinesPenXs,y
        inx
opcode: stx LinesRead
        lda 0,x
        and #LINES_PENS - 1
        sta Pen
        ldy 1,x
        beq lift
        bmi done
        dec Count
        bpl draw
done:   rts

draw:   lda 2,x
        sta Steps
        beq :+
        dec Steps
:       ldx lines_link_starts,y
        lda LinesXs,x
        sta Left
        ldx lines_link_ends,y
        sec
        sbc LinesXs,x
        bcs :+
        eor #$ff
        adc #1
:       sta Travel
        ror Leftwards

        ldy #1                  ; the least width that covers the travel
        lda Steps
        asl
        cmp Travel
        bcs wide
        iny
        asl
        adc #2
        cmp Travel
        bcs :+
        iny
:       lda Travel
        sec
        sbc overhangs - 2,y
        bcs :+
        lda #0
:       sta Travel
        bit Leftwards
        bpl wide
        lda Left
        sec
        sbc overhangs - 2,y
        sta Left
wide:   sty Width

        ldx Pen
        lda LinesPenXs,x
        cmp #LinesBuffer
        bcc turn
        ldy Left
        cpx #2                  ; a missile lands a pixel further left
        bcc :+
        iny
:       tax
        lda places - FIRST_PLACE,y
        tay
        and #$f0
        sta 0,x
        tya
        bne move
turn:   sec
        sbc Left
        cmp #8                  ; one more than the chip can do
        bne move
        inc Left
        lda #7
move:   asl
        asl
        asl
        asl
        ora Width
        ldx LinesRead
        sta 1,x

        lda Travel              ; Slope = 16 * Travel / Steps, rounded, and A = the remainder
        sta Slope
        beq divided
        ldy #$ff
        sec
whole:  iny
        sbc Steps
        bcs whole
        adc Steps
        sty Slope
        .repeat 4
        asl
        cmp Steps
        bcc :+
        sbc Steps
:       rol Slope
        .endrepeat
        tay
        asl
        cmp Steps
        tya
        bcc divided
        sbc Steps
        inc Slope

divided:
        and #63
        tay
        bit Leftwards
        bmi leftwards
        lda #0
        sec
        sbc Slope
        sta 2,x
        lda Left
        sec
        sbc misses,y
        clc
        adc Travel
        bne ended
leftwards:
        lda Slope
        sta 2,x
        lda Left
        sec
        sbc misses + 64,y
        sec
        sbc Travel
ended:  ldy Pen
        sta LinesPenXs,y
        txa
        axs #<-3
        jmp opcode

; By how much the wider pens are wider than the thinnest.
overhangs:
        .byte 2, 6

; How far to the left a pen ends, for each remainder of 6 bits: going right, and going left.
misses: .repeat 128, i
        .byte <(((((i + 32) & 63) - 32) * (1 - i / 64 * 2) + 8 + 32) / 16 - 2)
        .endrepeat

; For each x, 16 times the nearest of the places 3 + 15 * n, and the move from there.
FIRST_PLACE = 11
places: .repeat 150 - FIRST_PLACE, i
        .byte (FIRST_PLACE + i + 4) / 15 * 16 + ((7 - (FIRST_PLACE + i + 4) .mod 15) & 15)
        .endrepeat
.endproc
