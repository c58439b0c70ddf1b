; The inner loop of a sliced picture's fade.

	include	sections.i
	include	hardware.i

	xdef	TmViewerFadeMoves

COLOR_NUMBER	equ	$003e

	TM_CODE

; void TmViewerFadeMoves(tm_move *first, const tm_move *end, const uint8_t *faded)
; Replaces both bytes of each colour that up to 32767 instructions set, by a table of 256.
TmViewerFadeMoves:
	movem.l	d2-d4,-(sp)
	movea.l	16(sp),a0
	move.l	20(sp),d2
	movea.l	24(sp),a1
	sub.l	a0,d2
	lsr.l	#2,d2
	moveq	#0,d1
	moveq	#-1-COLOR_NUMBER,d3
	move.w	#COLOR00,d4
	bra.s	fade_next
fade_other:
	addq.l	#2,a0
	bra.s	fade_next
fade_move:				; 86 cycles a colour
	move.w	(a0)+,d0
	and.w	d3,d0
	cmp.w	d4,d0
	bne.s	fade_other
	move.b	(a0),d1
	move.b	0(a1,d1.w),(a0)+
	move.b	(a0),d1
	move.b	0(a1,d1.w),(a0)+
fade_next:
	dbra	d2,fade_move
	movem.l	(sp)+,d2-d4
	rts
