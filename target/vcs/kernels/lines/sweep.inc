; Visits the points from the top down, and writes the opcodes. In place of its move and its slope,
; a draw opcode gets its link and its rows. A link is a segment as seen from one of its ends.

; Goes to `found` with X = the first pen that is bound for the point in A.
.macro LINES_FIND_PEN found
        ldx #0
        .repeat ::LINES_PENS, pen
        .if pen
        inx
        .endif
        cmp Goals + pen
        beq found
        .endrepeat
.endmacro

; A row's first opcode takes the place of its pen's step. Pen X has made one more if it comes later.
.macro LINES_ARRIVE
        .local first
        lda Row
        cmp LastRow
        bne first
        stx Pen
        lda Opcodes,x
        tax
        inc 2,x
        ldx Pen
first:
.endmacro

; Begins an opcode for pen X, and leaves its address in X.
.macro LINES_HEAD
        txa
        ora Row
        ldx Write
        sta 0,x
        lda Row
        sta LastRow
.endmacro

.proc LinesSweep
Goals = LinesScratch            ; the point for which each pen is bound, or FREE
Opcodes = LinesScratch + 4      ; the address of each pen's latest
Point = LinesScratch + 8
Row = LinesScratch + 9          ; times 4
LastRow = LinesScratch + 10     ; of the latest opcode
Write = LinesScratch + 11
Pen = LinesScratch + 12
Visits = LinesScratch + 13
FREE = $ff
PASSED = $ff                    ; in place of a y

        ldy #1
patch:  lax (LinesScript),y
        bpl patched
        iny
        lda (LinesScript),y
        sta <(LinesYs - $80),x
        iny
        bne patch
patched:
        sty LinesRecordSize

        lda #FREE
        .repeat ::LINES_PENS, pen
        sta Goals + pen
        .endrepeat
        sta LastRow
        LINES_LIST
        clc
        adc #LINES_PENS
        sta Write
.if ::LINES_CULLED
        lda LinesVisits
.else
        lda #LINES_POINTS
.endif
        sta Visits

visit:  ldx #LINES_POINTS - 1
        lda LinesYs + LINES_POINTS - 1
        .repeat ::LINES_POINTS - 1, back
        cmp LinesYs + LINES_POINTS - 2 - back
        bcc :+
        ldx #LINES_POINTS - 2 - back
        lda LinesYs + LINES_POINTS - 2 - back
:
        .endrepeat
        stx Point
        and #$fc
        sta Row
        lda #PASSED
        sta LinesYs,x
        ldy lines_first_links,x
        dec Visits
        bne link
        jmp last

skip:   iny
link:   ldx lines_link_ends,y
        bmi lift
        lda LinesYs,x
        cmp #PASSED
        beq skip
.if ::LINES_CULLED
        tax
        lda lines_link_lows,y
        and LinesHidden
        bne skip
        lda lines_link_highs,y
        and LinesHidden+1
        bne skip
        txa
.endif
        sec
        sbc Row
        lsr
        lsr
        ldx Write
        sty 1,x
        sta 2,x
        lda Point
        LINES_FIND_PEN turn
        ldx #$ff
free:   inx                     ; vcs-convert has made sure that there is one
        lda Goals,x
        bpl free
        bmi draw
turn:   LINES_ARRIVE
draw:   lda lines_link_ends,y
        sta Goals,x
        lda Write
        sta Opcodes,x
        LINES_HEAD
        txa
        axs #<-3
        stx Write
        jmp skip

lift:   lda Point
        LINES_FIND_PEN :+
        jmp visit
:       lda #FREE
        sta Goals,x
        LINES_ARRIVE
        LINES_HEAD
        lda #0
        sta 1,x
        inx
        inx
        stx Write
        bne lift

last:   ldx #LINES_PENS - 1
finish: lda Goals,x
        bmi :+
        LINES_ARRIVE
:       dex
        bpl finish
        ldx Write
        lda Row
        sta 0,x
        lda #LINES_END
        sta 1,x
        rts
.endproc
