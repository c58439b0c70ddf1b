; A picture beside a scroller and rising sprites; see docs/vcs/vcs-outline.md.
;
; The playfield fills the picture in blocks. The ball adds 8 pixels to them, a black missile takes
; 8 away, and player 0 cuts out details; all three move on every line. Player 1 is the sprites.
; Beside the scroller both players are needed for the text, and the code is unrolled.
; Comments give the cycle on which an instruction ends.
.include "kernels/scroller.inc"

OUTLINE_LEAD = 1		; from the line of the call to the picture's first
OUTLINE_PERIOD = 84		; the lines after which the sprites repeat
OUTLINE_BAND = 2+2*SCROLLER_ROWS+3	; the scroller, and the lines that lend it the players

.pushseg
.zeropage
OutlineSway:	.res 1		; moves the sprites left, from -8 to 7
OutlineRise:	.res 1
; Pointers into the three tables of the sprites
OutlineShapes:	.res 2
OutlineMoves:	.res 2
OutlineColors:	.res 2
OutlineLower:	.res 1		; below the scroller: how far into those tables to start,
OutlineHalfWay:	.res 1		; and half of the move to the first sprite
OutlineSwayMove: .res 1

.code

; In: A = a line, less than OUTLINE_PERIOD. Out: A = X = its place in the sprites' period.
OutlinePhase:
	clc
	adc	OutlineRise
	cmp	#OUTLINE_PERIOD
	bcc	:+
	sbc	#OUTLINE_PERIOD
:	tax
	rts
.popseg

.define OUTLINE_VALUE(name, field, line) #OF name, {.sprintf("%s_%d", field, line)}

; Out: A = the offset in the sprites' tables, which run upwards, for lines that end with `last`.
.macro OUTLINE_OFFSET last
	lda	#(last) .mod OUTLINE_PERIOD
	jsr	OutlinePhase
	eor	#$ff
	sec
	adc	#OUTLINE_PERIOD-1
.endmacro

; In: A = that offset. 23 cycles; changes Y.
.macro OUTLINE_POINT name
	tay
	clc
	adc	#<OF name, {"SHAPES"}
	sta	OutlineShapes
	tya
	adc	#<OF name, {"MOVES"}
	sta	OutlineMoves
	tya
	adc	#<OF name, {"COLORS"}
	sta	OutlineColors
.endmacro

; One line above or below the scroller; 73 cycles. X is 0.
.macro OUTLINE_LINE name, zone, stream, register
	sta	HMOVE
	lda	OF name, {.concat(zone, "_COLOR")},y
	sta	COLUPF		; 10
	lda	OF name, {.concat(zone, "_DETAIL")},y
	sta	GRP0
	lda	OF name, {.concat(zone, "_PF1")},y
	sta	PF1		; 24
	lda	OF name, {.concat(zone, "_PF2")},y
	sta	PF2
	lda	(OutlineShapes),y
	sta	GRP1
	lda	(stream),y
	sta	register	; 47
	lda	OF name, {.concat(zone, "_PLAYER")},y
	stx	COLUPF		; 54: the playfield's other half stays dark
	sta	HMP0
	lda	OF name, {.concat(zone, "_MISSILE")},y
	sta	HMM0
	lda	OF name, {.concat(zone, "_BALL")},y
	sta	HMBL
	dey
.endmacro

; All of those lines, from the next one. Ends on cycle 75 of the last.
.macro OUTLINE_ZONE name, zone
	.local again
	ldy	#OF name, {.concat(zone, "_LINES")}
	lda	(OutlineColors),y
	sta	COLUP1
	sta	WSYNC
again:	OUTLINE_LINE name, zone, OutlineMoves, HMP1
	sta	WSYNC
	OUTLINE_LINE name, zone, OutlineColors, COLUP1
	bne	again
	VCS_SAME_PAGE again
.endmacro

; The pieces of an unrolled line. This one takes 5 cycles, and the others 10.
.macro OUTLINE_COLOR name, line
	lda	OUTLINE_VALUE name, "COLOR", {line}
	sta	COLUPF
.endmacro

.macro OUTLINE_BLOCKS name, line
	lda	OUTLINE_VALUE name, "PF1", {line}
	sta	PF1
	lda	OUTLINE_VALUE name, "PF2", {line}
	sta	PF2
.endmacro

.macro OUTLINE_EDGES name, line
	lda	OUTLINE_VALUE name, "MISSILE", {line}
	sta	HMM0
	lda	OUTLINE_VALUE name, "BALL", {line}
	sta	HMBL
.endmacro

; Two lines that take the players to the scroller. From cycle 75 to 75.
.macro OUTLINE_LEND name
	sta	a:HMOVE
	OUTLINE_COLOR name, 0
	OUTLINE_BLOCKS name, 0
	stx	GRP0
	stx	GRP1
	stx	GRP0		; 27
	OUTLINE_EDGES name, 0
	lda	#$f0
	sta	HMP0
	stx	HMP1
	VCS_SLEEP 3
	stx	COLUPF		; 51
	VCS_SLEEP 4
	sta	RESP0		; 58: pixel 111
	sta	RESP1		; 61: pixel 120

	sta	WSYNC
	sta	HMOVE
	OUTLINE_COLOR name, 1
	OUTLINE_BLOCKS name, 1
	lda	#$33
	sta	NUSIZ0
	sta	NUSIZ1
	sta	VDELP0
	sta	VDELP1
	stx	HMP0		; 35
	OUTLINE_EDGES name, 1
	VCS_SLEEP 3
	stx	COLUPF		; 51
	OUTLINE_BLOCKS name, 2
	VCS_SLEEP 14
.endmacro

; A line of the scroller, from cycle 75 to 75. The missile has three copies here and player 0's
; colour, so that colour stays black until they have passed.
.macro OUTLINE_TEXT name, line, row
	sta	a:HMOVE
	OUTLINE_COLOR name, line
	stx	COLUP0		; 11
	.repeat 3, byte
	lda	ScrollerPixels+byte*SCROLLER_ROWS+row
	sta	GRP0+(byte & 1)
	.endrepeat
	OUTLINE_EDGES name, line
	ldy	ScrollerPixels+5*SCROLLER_ROWS+row
	lda	ScrollerColors+row
	sta	COLUP1
	stx	COLUPF		; 51
	ldx	ScrollerPixels+3*SCROLLER_ROWS+row
	sta	a:COLUP0	; 58
	lda	ScrollerPixels+4*SCROLLER_ROWS+row
	stx	GRP1		; 64
	sta	GRP0
	sty	GRP1
	sta	GRP0
	ldx	#0
.endmacro

; Three lines that bring the players back. From cycle 75.
.macro OUTLINE_RETURN name, line
	sta	a:HMOVE
	OUTLINE_COLOR name, line
	OUTLINE_BLOCKS name, line
	stx	COLUP0
	lda	#$30
	sta	NUSIZ0
	stx	VDELP0
	stx	GRP0
	sta	a:RESP0		; 36: pixel 45
	stx	GRP1
	stx	VDELP1
	stx	NUSIZ1
	lda	OutlineHalfWay
	stx	COLUPF		; 51
	sta	HMP1
	OUTLINE_EDGES name, line
	lda	OUTLINE_VALUE name, "PLAYER", {line}
	sta	HMP0

	sta	WSYNC
	sta	HMOVE
	OUTLINE_COLOR name, line+1
	OUTLINE_BLOCKS name, line+1
	lda	OutlineLower
	OUTLINE_POINT name
	lda	OUTLINE_VALUE name, "PLAYER", {line+1}
	sta	HMP0
	stx	COLUPF		; 52
	OUTLINE_EDGES name, line+1

	sta	WSYNC
	sta	HMOVE
	OUTLINE_COLOR name, line+2
	OUTLINE_BLOCKS name, line+2
	VCS_SLEEP 9
	OUTLINE_EDGES name, line+2
	lda	OUTLINE_VALUE name, "PLAYER", {line+2}
	sta	HMP0
	lda	OutlineSwayMove
	sta	HMP1
	stx	COLUPF		; 51
.endmacro

; Defines three routines for the picture that `vcs-convert outline` called NAME. Each changes A, X
; and Y.
;   OutlineInit    is for the part's Init.
;   OutlineUpdate  is for its Update. It lifts the sprites by a line, and places all five objects.
;   OutlineDraw    is called by cycle 40 of a line, and returns at the start of the second line
;                  below the picture's last.
.macro OUTLINE_KERNEL name
	.local upper
	upper = OF name, {"UPPER_LINES"}
	.pushseg
	.segment "ALIGNED"
	.align 256

OutlineDraw:
	ldx	#0
	lda	#2
	sta	ENAM0
	sta	ENABL
	OUTLINE_ZONE name, "UPPER"
	OUTLINE_LEND name
	.repeat 2*SCROLLER_ROWS, line
	OUTLINE_TEXT name, 2+line, line/2
	.endrepeat
	OUTLINE_RETURN name, 2+2*SCROLLER_ROWS
	OUTLINE_ZONE name, "LOWER"
	stx	ENAM0
	stx	ENABL
	stx	PF1
	stx	PF2
	jsr	BitmapRelease
	sta	WSYNC
	rts

OutlineInit:
	lda	#>OF name, {"SHAPES"}
	sta	OutlineShapes+1
	lda	#>OF name, {"MOVES"}
	sta	OutlineMoves+1
	lda	#>OF name, {"COLORS"}
	sta	OutlineColors+1
	lda	#OF name, {"INK"}
	ldx	#SCROLLER_ROWS-1
:	sta	ScrollerColors,x
	dex
	bpl	:-
	rts

OutlineUpdate:
	lda	#1
	jsr	OutlinePhase
	sta	OutlineRise
	jsr	BitmapRelease
	sta	COLUBK
	sta	COLUPF
	sta	COLUP0
	sta	PF0
	sta	REFP0
	sta	REFP1
	sta	VDELBL
	lda	#$30		; the missile and the ball are 8 wide
	sta	NUSIZ0
	sta	CTRLPF

	ldx	#0
	lda	#OF name, {"PLAYER_X"}
	jsr	BitmapPosition
	inx
	lda	#120
	jsr	BitmapPosition
	inx
	lda	#OF name, {"MISSILE_X"}+1
	jsr	BitmapPosition
	ldx	#4
	lda	#OF name, {"BALL_X"}+1
	jsr	BitmapPosition
	sta	WSYNC
	sta	HMOVE

	lda	#0		; player 1 makes the moves that it will also make below the scroller
	jsr	OutlinePhase
	sta	HMCLR
	lda	OF name, {"HALF_WAYS"},x
	sta	HMP1
	sta	WSYNC
	sta	HMOVE
	OUTLINE_OFFSET upper-1
	OUTLINE_POINT name
	sta	WSYNC
	sta	HMOVE
	lda	#(upper+OUTLINE_BAND) .mod OUTLINE_PERIOD
	jsr	OutlinePhase
	lda	OF name, {"HALF_WAYS"},x
	sta	OutlineHalfWay
	lda	OutlineSway
	.repeat 4
	asl
	.endrepeat
	sta	OutlineSwayMove
	sta	HMP1
	sta	WSYNC
	sta	HMOVE
	OUTLINE_OFFSET OF name, {"HEIGHT"}-1
	sta	OutlineLower
	sta	HMCLR
	rts
	.popseg
.endmacro
