; The level of a part's opening and closing fade.

	include	part.i
	include	fade.i

	xdef	TmFadeLevel

	TM_CODE

; TmFadeLevel: returns the level that the part's fade in or fade out has reached. The level rises
; from 0 as the part begins, and is 0 again in the last picture that the part shows.
; In:      d0.w, d1.w = fade_in, fade_out: in frames, or 0 for none; a5 = the kernel
; Out:     d2.l = int16_t level: 0 to TM_FULL
; Changes: d2
TmFadeLevel:
	movem.l	d0/d3,-(sp)
	move.l	#TM_FULL,d2
	move.l	TM_FRAME(a5),d3
	bsr.s	limit_level
	move.w	d1,d0
	move.l	TM_LENGTH(a5),d3
	sub.l	TM_FRAME(a5),d3
	subq.l	#2,d3			; what is drawn now is shown on the next frame
	bpl.s	level_out
	moveq	#0,d3
level_out:
	bsr.s	limit_level
	movem.l	(sp)+,d0/d3
	rts

; Lowers d2 to the level of frame d3.l in a fade of d0.w frames. Changes: d0, d3
limit_level:
	andi.l	#$ffff,d0
	cmp.l	d0,d3
	bcc.s	limit_done
	lsl.l	#8,d3
	divu.w	d0,d3
	cmp.w	d2,d3
	bcc.s	limit_done
	move.w	d3,d2
limit_done:
	rts
