; Copper waits for any raster line. The copper counts lines in eight bits, so the first wait for a
; line past 255 must be preceded by one for the very end of line 255.

	include	sections.i
	include	hardware.i
	include	display.i

	xdef	TmCopperWait,TmCopperWaitAt

LINE_START	equ	$06
LINE_END	equ	$de

	TM_CODE

; TmCopperWait: adds a wait for the start of a raster line to a copper list.
; In:      a0, d7 = the list so far; d0.w = line: 0 to 312
; Changes: a0, d7
TmCopperWait:
	move.w	d1,-(sp)
	move.w	#LINE_START,d1
	bsr.s	TmCopperWaitAt
	move.w	(sp)+,d1
	rts

; TmCopperWaitAt: adds a wait for a horizontal position on a raster line to a copper list.
; In:      a0, d7 = the list so far; d0.w = line; d1.w = place: in colour clocks, 0 to $e0
; Changes: a0, d7
TmCopperWaitAt:
	cmpi.w	#256,d7
	bcc.s	wait_write
	move.w	d0,d7
	cmpi.w	#255,d0
	bcs.s	wait_write
	bhi.s	wait_cross
	cmpi.w	#LINE_END,d1
	bcs.s	wait_write
	addq.w	#1,d7			; this wait does the crossing itself
	bra.s	wait_write
wait_cross:
	move.l	#($ff01+LINE_END)*$10000+$fffe,(a0)+
wait_write:
	move.b	d0,(a0)+
	move.b	d1,(a0)
	ori.b	#1,(a0)+
	move.w	#$fffe,(a0)+
	rts
