; Line doubling on any chipset: a modulo that undoes the fetch shows a row again.

	include	sections.i
	include	hardware.i
	include	display.i

	xdef	TmCopperRepeatRows
	xref	TmCopperWait

	TM_CODE

; TmCopperRepeatRows: makes a copper list show each row of the bitmap two, three or four times. The
; mode's TM_ROWS_X2, X3 or X4 says how often, down the whole window. It takes 24 bytes of the list
; for each row, and none in a mode without that flag.
; In:      a0, d7 = the list so far; a2 = const tm_mode *mode
; Changes: a0, d7
TmCopperRepeatRows:
	movem.l	d0-d5,-(sp)
	move.w	TM_MODE_REPEAT(a2),d1
	subq.w	#1,d1
	beq.s	repeat_done
	move.w	TM_MODE_TOP(a2),d0
	move.w	d0,d2
	add.w	TM_MODE_LINES(a2),d2
	move.w	TM_MODE_FETCHED(a2),d3
	neg.w	d3
	movem.w	TM_MODE_ROW_STEP(a2),d4-d5
	add.w	d3,d4
	add.w	d3,d5
repeat_row:
	bsr.w	TmCopperWait
	move.w	#BPL1MOD,(a0)+
	move.w	d3,(a0)+
	move.w	#BPL2MOD,(a0)+
	move.w	d3,(a0)+
	add.w	d1,d0
	bsr.w	TmCopperWait
	move.w	#BPL1MOD,(a0)+
	move.w	d4,(a0)+
	move.w	#BPL2MOD,(a0)+
	move.w	d5,(a0)+
	addq.w	#1,d0
	cmp.w	d2,d0
	bcs.s	repeat_row
repeat_done:
	movem.l	(sp)+,d0-d5
	rts
