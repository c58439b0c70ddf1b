; Runs the instructions in the file MIX, for vcs_processor_test.sh.
.include "vcs.inc"
VCS_PART Init, Update, Draw

.zeropage
Cell:   .res 1
Total:  .res 1
Pointer:
        .res 2

.macro POINT address
        lda #<(address)
        sta Pointer
        lda #>(address)
        sta Pointer+1
.endmacro

.code

Update: ldx Total               ; 16 cycles, and 5 for each count
        inx
@count: dex
        bne @count
        nop
        rts

Draw:   lda #$0e
        sta COLUPF
        sta COLUP0
        sta COLUP1
        VCS_BEAM_ON
        sta WSYNC
        lda Total
        sta PF1
        sta WSYNC
        lda #0
        sta PF1
        ldx #$80
        stx GRP0
        sta WSYNC
        sta GRP0
        stx GRP1
        VCS_BEAM_OFF
        rts

; No step of this loses a difference in Total.
Sum:    php
        eor Total
        sta Total
        pla
        clc
        adc Total
        stx Pointer
        eor Pointer
        sty Pointer
        clc
        adc Pointer
        eor Cell
        cmp #$80
        rol
        sta Total
        rts

Finish: sta RESP1
        VCS_SLEEP 35
        sta RESP0
        rts

Onward: .addr Finish

Init:   clv
        .include MIX
