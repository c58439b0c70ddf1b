; Plays the opcodes, which it pulls as if they were the stack. A row has time for a step of each pen
; and for one opcode. Each further opcode adds a scan line, and so does each new place for a pen.

LINES_SHOW_LINES = LINES_PENS + 3 ; from the line of the call to row 0

; A = the colour of the row Y / 4.
.macro LINES_COLOR
        tya
        lsr
        lsr
        .if ::LINES_FLOWS
        clc
        adc VcsFrame
        and #127
        .endif
        tax
        lda lines_colors,x
.endmacro

; Puts pen X at the place A / 16. Begins on cycle 17, and ends on cycle 27 to 72.
.macro LINES_PLACE
        .local fifteen
        sec
fifteen:
        sbc #16
        bne fifteen
        VCS_SAME_PAGE fifteen
        sta RESP0,x
.endmacro

; Goes to `label` with the number of the pen in A after it; at most 13 cycles.
.macro LINES_DISPATCH label
        .local odd
        lsr
        bcs odd
        .repeat 2, low
        .if low
odd:
        .endif
        lsr
        bcs :+
        jmp .ident(.sprintf("%s%d", label, low))
:       jmp .ident(.sprintf("%s%d", label, low + 2))
        .endrepeat
.endmacro

        .segment "ALIGNED"

; Ends with the beam off.
.proc LinesShow
Slopes = LinesScratch
Fractions = LinesScratch + 4
Head = LinesScratch + 8
Stack = LinesScratch + 9

        ldy #0
        LINES_COLOR
        sta COLUP0
        sta COLUP1
        tsx
        stx Stack
        LINES_LIST shown
        tax
        dex
        txs
        .repeat ::LINES_PENS, pen
        sta WSYNC
        lda #0                  ; 2
        sta Slopes + pen        ; 3
        sta Fractions + pen     ; 3
        pla                     ; 4
        ldx #pen                ; 2
        VCS_SLEEP 3
        LINES_PLACE
        .endrepeat
        sta WSYNC
        dey                     ; Y = 4 * row + 3
        pla
        sta Head
        jmp step

; A = 16 * place, X = the pen; on cycle 11.
park:   cmp #LINES_END          ; 2
        beq end                 ; 2
        nop                     ; 2
        LINES_PLACE
        sta WSYNC

next:   pla                     ; 4; on cycle 3 to 12
        sta Head                ; 3
        cpy Head                ; 3
        bcc step                ; 2
        LINES_DISPATCH "alone"

end:    lda #2
        sta VBLANK
        lda #0
        .repeat ::LINES_PENS, pen
        sta GRP0 + pen
        .endrepeat
        ldx Stack
        txs
        rts

plain:  LINES_COLOR
        sta WSYNC
        sta HMOVE
        sta COLUP0
        sta COLUP1
step:   .repeat 4               ; 8
        iny
        .endrepeat
        ldx #15                 ; 2
        .repeat ::LINES_PENS, pen ; 14 each
        clc
        lda Fractions + pen
        adc Slopes + pen
        sta HMP0 + pen
        sax Fractions + pen
        .endrepeat
        cpy Head                ; 3
        bcc plain               ; 2
        lda Head                ; 3
        LINES_DISPATCH "stepped"

        .repeat ::LINES_PENS, pen
.ident(.sprintf("alone%d", pen)):
        sta HMCLR               ; 3; on cycle 37 at the latest
.ident(.sprintf("stepped%d", pen)):
        pla                     ; 4
        sta HMP0 + pen          ; 3
        and #15                 ; 2
        bne :++                 ; 3
        sta Slopes + pen        ; 3
        tsx                     ; 2
        lda 0,x                 ; 4
        beq :+                  ; 2
        ldx #0                  ; 2
        sta WSYNC
        sta HMOVE
        stx GRP0 + pen
        ldx #pen
        jmp park
:       sta WSYNC
        sta HMOVE
        sta GRP0 + pen
        jmp next
:       tax                     ; 2
        pla                     ; 4
        sta Slopes + pen        ; 3
        lda #8                  ; 2
        sta Fractions + pen     ; 3
        .if pen < 2
        lda patterns - 1,x      ; 4
        sta WSYNC
        sta HMOVE
        sta GRP0 + pen
        .else
        lda sizes - 1,x         ; 4
        sta WSYNC
        sta HMOVE
        sta NUSIZ0 + pen - 2
        sty ENAM0 + pen - 2
        .endif
        jmp next
        .endrepeat

patterns:
        .byte $c0, $f0, $ff
sizes:  .byte $10, $20, $30
.endproc

        .code
