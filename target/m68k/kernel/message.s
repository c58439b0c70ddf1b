; Draws a fatal error's message on a plane of 320 by MESSAGE_LINES dots, a bit each.

	include	kernel/kernel.i
	include	kernel/message.i

	xdef	TmDrawMessage

MARGIN		equ	2
COLUMNS		equ	MESSAGE_ROW_BYTES-2*MARGIN

	TM_CODE

; In: a2 = the text, a4 = the plane. Changes: d0-d3, a0-a3
TmDrawMessage:
	movea.l	a4,a0
	move.l	#MESSAGE_LINES*MESSAGE_ROW_BYTES,d0
	bsr.w	TmClear
	lea	MESSAGE_TOP+MARGIN(a4),a3
	moveq	#0,d3			; the column
draw_next:
	move.b	(a2)+,d0
	beq.s	draw_done
	cmpi.b	#NEWLINE,d0
	beq.s	draw_break
	cmpi.b	#' ',d0
	bne.s	draw_letter
	; Break here if the next word would not fit.
	movea.l	a2,a0
	move.w	d3,d1
draw_measure:
	addq.w	#1,d1
	cmpi.b	#' ',(a0)+
	bhi.s	draw_measure
	cmpi.w	#COLUMNS,d1
	bhi.s	draw_break
draw_letter:
	lea	0(a3,d3.w),a1
	bsr.s	draw_glyph
	addq.w	#1,d3
	cmpi.w	#COLUMNS+MARGIN,d3
	bcs.s	draw_next
draw_break:
	moveq	#0,d3
	lea	MESSAGE_PITCH(a3),a3
	lea	MESSAGE_LINES*MESSAGE_ROW_BYTES-MESSAGE_PITCH(a4),a0
	cmpa.l	a0,a3
	bcs.s	draw_next
draw_done:
	rts

; Draws a letter, twice as high and bold. In: d0.b = the letter, a1 = its place
; Changes: d0-d2, a0-a1
draw_glyph:
	bsr.w	TmGlyph
	moveq	#GLYPH_ROWS-1,d2
draw_glyph_row:
	move.b	(a0)+,d0
	move.b	d0,d1
	add.b	d1,d1
	or.b	d1,d0
	move.b	d0,(a1)
	move.b	d0,MESSAGE_ROW_BYTES(a1)
	lea	2*MESSAGE_ROW_BYTES(a1),a1
	dbra	d2,draw_glyph_row
	rts
