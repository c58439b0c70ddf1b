; Two chunky buffers that take turns, so that the CPU and the blitter work at once.

	include	c2p_screen.i

	xdef	TmC2pSwap

	TM_CODE

; TmC2pSwap: queues the conversion of the chunky buffer that was just drawn, and returns the buffer
; for the next picture.
; In:      a1 = tm_c2p_pair *pair; a0 = void *planes: the first
; Out:     a0 = void *chunky
; Changes: a0
TmC2pSwap:
	movem.l	d0/a1-a3,-(sp)
	movea.l	a1,a2
	movea.l	a0,a1
	movem.l	(a2),a0/a3
	move.l	a3,(a2)+
	move.l	a0,(a2)+
	jsr	TmC2p
	movea.l	a3,a0
	movem.l	(sp)+,d0/a1-a3
	rts
