; A tower of rolling boxes. Include the output of `vcs-convert rotocubes` first; see
; docs/vcs/vcs-rotocubes.md. lib/vcs/rotocubes.c previews it.
;
; RotoShow draws a span for each byte of RotoRows, which is 64 * palette + width. The playfield makes
; the middle of a span, a player its left end and a missile its right end. While one such pair is
; shown the other is placed for the next row, so any width can follow any other.

.ifndef ROTOCUBES_BOXES
.fatal "include the output of vcs-convert rotocubes before this kernel"
.endif

ROTO_ROWS = 86                  ; of two scan lines
ROTO_WIDTHS = 57                ; in pixels to each side of the middle
ROTO_TOP = (VCS_LINES - 2 * ROTO_ROWS) / 2
ROTO_EARLY_ROWS = 34            ; filled below the picture; RotoUpdate fills the rest
ROTO_FACE_BYTES = 4             ; its rows, its first byte, and its slope in 256ths of a pixel

        .pushseg
        .zeropage

RotoRows:       .res ROTO_ROWS + 1
RotoAngles:     .res ROTOCUBES_BOXES ; 256 to half a turn
RotoFirst:      .res 1          ; the box at the top
RotoAbove:      .res 2          ; its rows above the picture, after a fraction
RotoRow:        .res 1
RotoBox:        .res 1
RotoFace:       .res 2
RotoFaceRows:   .res 1          ; still to be filled
RotoSlope:      .res 2
RotoFraction:   .res 1
RotoLimit:      .res 1
RotoEnd:        .res 1

; Places a pair for the widths from 15 * `class` on, and ends on cycle 49 to 64.
.macro ROTO_PLACE pair, class, cycle
        VCS_SLEEP 42 - 5 * class - cycle
        sta RESP0 + pair
        VCS_SLEEP 10 * class
        sta a:RESM0 + pair
.endmacro

; Shows a row of width Y and colour X with one pair, and goes to `next` with those of the next row.
.macro ROTO_ROW pair, prepare, next
        .local more, tree, class1, class2, class3
        txa
        ldx #0
        sta WSYNC
        sta HMOVE               ; 3
        sta COLUPF              ; 6
        lda RotoPatterns,y
        sta GRP0 + pair         ; 13
        sta ENAM0 + pair        ; 16
        lda RotoOuters,y
        sta PF1                 ; 23
        stx GRP1 - pair         ; 26
        lda RotoInners,y
        sta PF2                 ; 33
        stx ENAM1 - pair        ; 36
prepare:
        ldy RotoRow
        cpy #ROTO_ROWS
        bne more                ; 44
        jmp RotoShown
more:   lax RotoRows,y
        inc RotoRow
        and #63
        tay                     ; 57
        lda rotocubes_colors,x
        sta COLUP1 - pair
        tax                     ; 67
        sta WSYNC
        lda RotoLefts,y
        sta HMP1 - pair
        lda RotoRights,y
        sta HMM1 - pair         ; 14
tree:   cpy #30
        bcs class2
        cpy #15
        bcs class1
        ROTO_PLACE (1 - pair), 0, 22
        jmp next
class1: ROTO_PLACE (1 - pair), 1, 23
        jmp next
class2: cpy #45
        bcs class3
        ROTO_PLACE (1 - pair), 2, 23
        jmp next
class3: VCS_SAME_PAGE tree
        ROTO_PLACE (1 - pair), 3, 24
        jmp next
.endmacro

; A table of one byte for each width, which the expression calls `width`.
.macro ROTO_TABLE label, expression
label:  .repeat ROTO_WIDTHS, width
        .byte (expression) & $ff
        .endrepeat
        VCS_SAME_PAGE label
.endmacro

        .segment "ALIGNED"
        .align 256

RotoEven:
        ROTO_ROW 0, RotoPrepareOdd, RotoOdd
; The player alone makes the three thinnest spans. Bit 1 of the others switches the missile on.
        ROTO_TABLE RotoPatterns, {$ff00 >> .min(2 * width, 8)}
        .align 256
RotoOdd:
        ROTO_ROW 1, RotoPrepareEven, RotoEven
        ROTO_TABLE RotoOuters, {(1 << .max(width / 4 - 8, 0)) - 1}
        .align 256
        ROTO_TABLE RotoInners, {$ff00 >> .min(width / 4, 8)}
        ROTO_TABLE RotoLefts, (width .mod 15 - 8) * 16
        ROTO_TABLE RotoRights, (7 - width .mod 15) * 16

        .code

; Call it in the line above the picture. It ends with the beam off.
RotoShow:
        VCS_BEAM_ON
        sta RotoRow
        sta PF0
        lda #1                  ; a mirrored playfield
        sta CTRLPF
        lda #$20                ; missiles of 4 pixels
        sta NUSIZ0
        sta NUSIZ1
        ldx #ROTO_TOP - 2
:       sta WSYNC
        dex
        bne :-
        jmp RotoPrepareEven

RotoShown:
        sta WSYNC
        VCS_BEAM_OFF
        lda #0
        sta PF1
        sta PF2
        sta GRP1
        sta ENAM1
        rts

; Points RotoFace at the upper face of the next box, or of box Y, as it lies now. Keeps X.
RotoNextBox:
        ldy RotoBox
        iny
        cpy #ROTOCUBES_BOXES
        bcc RotoChooseBox
        ldy #0
RotoChooseBox:
        sty RotoBox
        lda RotoAngles,y
        asl
        and #<-(2 * ROTO_FACE_BYTES)
        clc
        adc #<rotocubes_faces
        sta RotoFace
        tya
        adc #>rotocubes_faces
        sta RotoFace+1
        rts

; Goes on to the lower face, or to the next box's upper one. Keeps X.
.proc RotoNextFace
        lda RotoFace
        sec
        sbc #<rotocubes_faces
        and #ROTO_FACE_BYTES
        bne RotoNextBox
        clc
        lda RotoFace
        adc #ROTO_FACE_BYTES
        sta RotoFace
        bcc :+
        inc RotoFace+1
:       rts
.endproc

.macro ROTO_TAKE_SLOPE
        ldy #3
        lda (RotoFace),y
        sta RotoSlope+1
        dey
        lda (RotoFace),y
        sta RotoSlope
.endmacro

; Begins the face in row X.
.macro ROTO_TAKE_FACE
        ROTO_TAKE_SLOPE
        ldy RotoBox
        lda RotoAngles,y
        and #$80
        beq :+
        lda rotocubes_swaps,y   ; in every second quarter, the faces have each other's palettes
:       ldy #1
        eor (RotoFace),y
        sta RotoRows,x
        dey
        lda (RotoFace),y
        sta RotoFaceRows
        lda #$80
        sta RotoFraction
.endmacro

RotoDraw:
        jsr RotoShow

; Rolls the boxes, moves the tower up, and begins the next picture.
.proc RotoInit
Skipped = RotoEnd

        .repeat ::ROTOCUBES_BOXES, box
        clc
        lda RotoAngles + box
        adc rotocubes_speeds + box
        sta RotoAngles + box
        .endrepeat
        clc
        lda RotoAbove
        adc #ROTOCUBES_RISE
        sta RotoAbove
        bcc :+
        inc RotoAbove+1
:       ldy RotoFirst
        jsr RotoChooseBox

box:    lda RotoBox
        sta RotoFirst
        lda RotoAbove+1
        .repeat 2
        sta Skipped
        ldy #0
        sec
        sbc (RotoFace),y
        bcc found
        tax
        jsr RotoNextFace
        txa
        .endrepeat
        sta RotoAbove+1
        jmp box

found:  ldx #0
        stx RotoRow
        ROTO_TAKE_FACE
        lda RotoFaceRows
        sec
        sbc Skipped
        sta RotoFaceRows
multiply:
        lsr Skipped
        bcc :+
        clc
        lda RotoFraction
        adc RotoSlope
        sta RotoFraction
        lda RotoRows
        adc RotoSlope+1
        sta RotoRows
:       asl RotoSlope
        rol RotoSlope+1
        lda Skipped
        bne multiply
        ROTO_TAKE_SLOPE
        lda #ROTO_EARLY_ROWS
        bne RotoFill
.endproc

RotoUpdate:
        lda #ROTO_ROWS

; Fills the rows from RotoRow up to A.
.proc RotoFill
        sta RotoLimit
        ldx RotoRow
face:   lda RotoFaceRows
        bne span
        jsr RotoNextFace
        ROTO_TAKE_FACE
        bne face

span:   txa
        clc
        adc RotoFaceRows
        tay
        cmp RotoLimit
        bcc :+
        lda RotoLimit
:       sta RotoEnd
        tya
        sec
        sbc RotoEnd
        sta RotoFaceRows
        ldy RotoFraction
        clc
row:    tya                     ; 2
        adc RotoSlope           ; 3
        tay                     ; 2
        lda RotoRows,x          ; 4
        adc RotoSlope+1         ; 3
        inx                     ; 2
        sta RotoRows,x          ; 4
        cpx RotoEnd             ; 3
        bcc row                 ; 3
        sty RotoFraction
        cpx RotoLimit
        bcc face
        stx RotoRow
        rts
.endproc

        .popseg
