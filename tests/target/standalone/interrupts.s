; Lives in its own level 3 interrupt, and counts both causes while its main loop waits for a flag.

	include	effect.i

	move.l	#level3,late
	suba.l	a4,a4
	move.l	VECTOR_LEVEL3(a4),old_level3
	move.l	late,VECTOR_LEVEL3.w
	move.w	#INTF_VERTB+INTF_COPER,INTREQ(a6)
	move.w	#SETCLR+INTF_INTEN+INTF_VERTB+INTF_COPER,INTENA(a6)
	bsr	wait_blank
	bsr	wait_blank
	move.l	copper_frame(pc),d4
	clr.l	coppers
	moveq	#29,d7
frame:
	bsr	wait_blank
	dbra	d7,frame
	move.l	coppers(pc),d5
	move.l	copper_frame(pc),d3
	sub.l	d4,d3
	REPORT	interrupts.frames,d3
	REPORT	interrupts.coppers,d5
	move.l	old_level3(pc),VECTOR_LEVEL3(a4)
idle:	bra.s	idle

wait_blank:
	sf	has_blanked
wait_flag:
	tst.b	has_blanked
	beq.s	wait_flag
	rts

; It relies on a5 and a6, as such handlers often do.
level3:
	btst	#INTB_COPER,INTREQR+1(a6)
	beq.s	level3_blank
	addq.l	#1,coppers
	move.l	TM_FRAME(a5),copper_frame
	move.w	#INTF_COPER,INTREQ(a6)
	move.w	#INTF_COPER,INTREQ(a6)
	rte
level3_blank:
	st	has_blanked
	move.w	#INTF_VERTB,INTREQ(a6)
	move.w	#INTF_VERTB,INTREQ(a6)
	rte

old_level3:	dc.l	0
copper_frame:	dc.l	0
coppers:	dc.l	0
has_blanked:	dc.w	0

	TM_LATE_BSS
late:	ds.l	1
