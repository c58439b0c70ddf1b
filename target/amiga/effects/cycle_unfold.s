; Rebuilds the planes of a table that hex-table --fold has stored as their left halves.

	include	sections.i

	xdef	TmCycleUnfold

	TM_CODE

; TmCycleUnfold: rebuilds the planes that `hex-table --fold` has stored as their left halves. It
; needs no hardware, so it can run in TM_PRECALC.
; In:      a1 = void *planes: room for them; a0 = const void *folded: the file
;          d0.w = width: in pixels; d1.l = rows: of all planes of all frames
; Changes: nothing
TmCycleUnfold:
	movem.l	d0-d4/a0-a4,-(sp)
	lea	-256(sp),sp		; each byte with its bits reversed
	move.w	#255,d2
reverse_byte:
	move.b	d2,d3
	rept	8
	lsr.b	#1,d3
	addx.b	d4,d4
	endr
	move.b	d4,0(sp,d2.w)
	dbra	d2,reverse_byte

	lsr.w	#3,d0
	lea	-1(a1,d0.w),a2
	moveq	#0,d2
unfold_column:
	movea.l	a1,a3
	movea.l	a2,a4
	move.l	d1,d3
unfold_byte:				; 68 cycles
	move.b	(a0)+,d2
	move.b	d2,(a3)
	move.b	0(sp,d2.w),(a4)
	adda.w	d0,a3
	adda.w	d0,a4
	subq.l	#1,d3
	bne.s	unfold_byte
	addq.l	#1,a1
	subq.l	#1,a2
	cmpa.l	a2,a1
	bcs.s	unfold_column
	lea	256(sp),sp
	movem.l	(sp)+,d0-d4/a0-a4
	rts
