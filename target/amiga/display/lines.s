; A register that changes down the screen: a gradient in a colour, or a wave in BPLCON1.

	include	sections.i
	include	hardware.i
	include	display.i

	xdef	TmCopperLines
	xref	TmCopperWait

LINE_START	equ	$07		; with the bit that marks a wait

	TM_CODE

; TmCopperLines: makes a copper list give a register the next value of a table on each raster line.
; It takes 8 bytes of the list for each line whose value differs from the one before.
; In:      a0, d7 = the list so far; a1 = const uint16_t *values
;          d0.w = top: the first raster line; d1.w = lines
;          d2.w = uint16_t target: the register, such as COLOR00
; Changes: a0, d7
TmCopperLines:
	movem.l	d0-d1/d3-d5/a1,-(sp)
	move.w	d0,d4
	add.w	d1,d4
	subq.w	#1,d4			; the last line
	subq.w	#1,d1
	bmi.s	lines_done
	move.w	(a1)+,d3
lines_change:				; about 150 cycles a change
	move.w	d4,d0
	sub.w	d1,d0
	move.w	d0,d5
	eor.w	d7,d5
	andi.w	#256,d5
	bne.s	lines_cross
	move.b	d0,(a0)+
	move.b	#LINE_START,(a0)+
	move.w	#$fffe,(a0)+
lines_value:
	move.w	d2,(a0)+
	move.w	d3,(a0)+
	subq.w	#1,d1
	bmi.s	lines_done
lines_same:				; 18 cycles a line
	cmp.w	(a1)+,d3
	dbne	d1,lines_same
	beq.s	lines_done
	move.w	-2(a1),d3
	bra.s	lines_change
lines_cross:
	bsr.w	TmCopperWait
	bra.s	lines_value
lines_done:
	movem.l	(sp)+,d0-d1/d3-d5/a1
	rts
