; Evaluates the splines that motion-table writes; docs/formats/spline.md has the format and the sums.

	include	sections.i
	include	formats/spline.i

	xdef	TmSpline

; Multiplies two fractions of 15 bits.
TIMES	macro
	mulu.w	\1,\2
	add.l	\2,\2
	swap	\2
	endm

	TM_CODE

; TmSpline: works out the value of every channel of a spline at a given frame.
; In:      a3 = int16_t *values: room for one for each channel
;          a1 = const void *spline; d0.l = uint32_t frame
; Changes: nothing
TmSpline:
	movem.l	d0-d5/a1/a3,-(sp)
	move.w	(a1)+,d5
	move.w	(a1)+,d1		; the loop's length
	beq.s	spline_search
	move.l	d0,d2			; in two halves, so that the quotient cannot overflow
	clr.w	d2
	swap	d2
	beq.s	spline_wrap
	divu.w	d1,d2
spline_wrap:
	move.w	d0,d2
	divu.w	d1,d2
	swap	d2
	moveq	#0,d0
	move.w	d2,d0

spline_search:
	moveq	#TM_SPLINE_CURVE_BYTES,d2
	mulu.w	d5,d2
	moveq	#0,d1
	suba.w	d2,a1
spline_skip:				; 42 cycles a key
	adda.w	d2,a1
	move.w	(a1)+,d1
	beq.s	spline_ended
	sub.l	d1,d0
	bcc.s	spline_skip
	add.w	d1,d0
	swap	d0
	clr.w	d0
	lsr.l	#1,d0
	divu.w	d1,d0
	move.w	d0,d1			; t

spline_ended:
	move.w	#$8000,d2
	sub.w	d1,d2
	mulu.w	d1,d2
	move.l	d2,d0
	add.l	d2,d2
	add.l	d0,d2
	add.l	d2,d2
	swap	d2			; 3t(1-t)
	move.w	d2,d3
	TIMES	d1,d3			; the second control's weight
	sub.w	d3,d2			; the first's
	move.w	d1,d4
	TIMES	d1,d4
	TIMES	d1,d4			; the end's

	subq.w	#1,d5
spline_channel:				; about 300 cycles
	move.w	(a1)+,d0
	muls.w	d2,d0
	move.w	(a1)+,d1
	muls.w	d3,d1
	add.l	d1,d0
	move.w	(a1)+,d1
	muls.w	d4,d1
	add.l	d1,d0
	move.w	(a1)+,d1
	asr.l	d1,d0
	addq.l	#1,d0
	asr.l	#1,d0
	add.w	(a1)+,d0
	move.w	d0,(a3)+
	dbra	d5,spline_channel
	movem.l	(sp)+,d0-d5/a1/a3
	rts
