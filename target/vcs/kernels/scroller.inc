; The 48 pixels of a scroller, in RAM; outline.inc shows them.
.include "kernels/bitmaps.inc"

SCROLLER_ROWS = 7
SCROLLER_END = $ff		; in place of a letter

; Starts the text that `vcs-convert text` called NAME. Changes A.
.macro SCROLLER_USE name
	BITMAP_POINT ScrollerFont, OF name, {"FONT"}
	BITMAP_POINT ScrollerStart, OF name, {"LETTERS"}
	jsr	ScrollerRewind
.endmacro

.pushseg
.zeropage
ScrollerPixels:	.res 6*SCROLLER_ROWS	; all rows of the leftmost byte, then those of the next
ScrollerColors:	.res SCROLLER_ROWS
ScrollerFont:	.res 2
ScrollerStart:	.res 2
ScrollerText:	.res 2
ScrollerColumn:	.res 1		; the next one in the font, or 0 for the gap before a letter

.code

; Moves the text left by a pixel. Changes A, X and Y.
ScrollerStep:
	ldy	ScrollerColumn
	beq	@gap
	inc	ScrollerColumn
	lda	(ScrollerFont),y
	bpl	@shift
	ldy	#0		; the top bit marks a letter's last column
	sty	ScrollerColumn
	beq	@shift

@gap:	lda	(ScrollerText),y
	cmp	#SCROLLER_END
	bne	:+
	jsr	ScrollerRewind
	lda	(ScrollerText),y
:	sta	ScrollerColumn
	inc	ScrollerText
	bne	:+
	inc	ScrollerText+1
:	tya

@shift:	ldx	#SCROLLER_ROWS-1
:	lsr
	.repeat 6, byte
	rol	ScrollerPixels+(5-byte)*SCROLLER_ROWS,x
	.endrepeat
	dex
	bpl	:-
	rts

ScrollerRewind:
	lda	ScrollerStart
	sta	ScrollerText
	lda	ScrollerStart+1
	sta	ScrollerText+1
	rts
.popseg
