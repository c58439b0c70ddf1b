; The script, and the points between two keys. The script has a record for each picture: the later
; key's weight in 64ths, and then pairs of a byte's number and its value.

LINES_NEXT_KEY = $40            ; added to a weight
LINES_REWIND = $7f              ; in place of a record
LINES_KEY_BYTES = 2 * LINES_POINTS
LINES_WEIGHT_BITS = 6
LINES_MIX_LINES = 4 + LINES_KEY_BYTES / LINES_BUFFERS

.proc LinesAdvance
        clc
        lda LinesScript
        adc LinesRecordSize
        sta LinesScript
        bcc :+
        inc LinesScript+1
:       ldy #0
        lda (LinesScript),y
        cmp #LINES_REWIND
        beq LinesRewind
        cmp #LINES_NEXT_KEY
        bcc done
        lda LinesKey
        adc #LINES_KEY_BYTES - 1
        sta LinesKey
        bcc done
        inc LinesKey+1
done:   rts
.endproc

.proc LinesRewind
        lda #<lines_script
        sta LinesScript
        lda #>lines_script
        sta LinesScript+1
        lda #<lines_keys
        sta LinesKey
        lda #>lines_keys
        sta LinesKey+1
        rts
.endproc

; Each bit of the weight, from the lowest, takes the sum half way to one key or the other. That
; needs no multiplying, and takes a scan line for each number, so it is done above the figure.
; Ends in the line that is LINES_MIX_LINES further down.
.proc LinesMix
Keys = LinesScratch             ; a pointer for each bit
Weight = LinesScratch + 2 * LINES_WEIGHT_BITS

        ldy #0
        lda (LinesScript),y
        sta Weight
        .repeat ::LINES_WEIGHT_BITS, place
        lda LinesKey
        ldx LinesKey+1
        lsr Weight
        bcc :+
        adc #LINES_KEY_BYTES - 1
        bcc :+
        inx
:       sta Keys + 2 * place
        stx Keys + 2 * place + 1
        .if (place & 1) = 0
        sta WSYNC
        .endif
        .endrepeat

        ldx #LINES_KEY_BYTES / LINES_BUFFERS - 1
        ldy #LINES_KEY_BYTES - 1
.if ::LINES_BUFFERS = 2
        lda VcsFrame
        lsr
        bcs number
        ldy #LINES_POINTS - 1
.endif
number: sta WSYNC
        lda (LinesKey),y        ; 5
        clc                     ; 2
        .repeat ::LINES_WEIGHT_BITS, place
        adc (Keys + 2 * place),y ; 5; the bit that falls out rounds the next sum
        ror                     ; 2
        .endrepeat
        sta LinesYs,x           ; 4
        dey                     ; 2
        dex                     ; 2
        bpl number              ; 3
        sta WSYNC
        rts
.endproc
