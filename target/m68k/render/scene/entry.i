; DRAW_THROUGH function calls one of the C functions that draw a frame, and keeps all registers.
DRAW_THROUGH	macro
	movem.l	d0-d1/a0-a1,-(sp)
	move.l	d0,-(sp)
	move.l	a1,-(sp)
	movem.l	a2-a3,-(sp)
	jsr	\1
	lea	4*4(sp),sp
	movem.l	(sp)+,d0-d1/a0-a1
	rts
	endm
