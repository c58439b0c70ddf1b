; An ordinary part that swaps on line 200, and loops through TM_WAIT_FRAME. Each picture takes LINES.

	include	part.i
	include	hardware.i

	TM_ENTRY
	move.l	#setup,TM_SETUP(a0)
	move.l	#blank,TM_VBLANK(a0)
	move.l	#main,TM_MAIN(a0)
	move.l	#1,TM_SCREEN1(a0)
	move.l	#2,TM_SCREEN2(a0)
	rts

setup:	move.w	#200,d0
	jmp	TM_SWAP_AT(a5)

blank:	addq.w	#1,calls
	move.b	VHPOSR(a6),swapped_on
	rts

main:	moveq	#9,d7
	jsr	TM_WAIT_FRAME(a5)
	movea.l	a0,a2
	move.l	TM_FRAME(a5),d4
	clr.w	calls
	moveq	#0,d5			; the screens' numbers, added up
picture:
	move.w	#LINES-1,d1
line:	move.b	VHPOSR(a6),d0
same:	cmp.b	VHPOSR(a6),d0
	beq.s	same
	dbra	d1,line
	jsr	TM_WAIT_FRAME(a5)
	add.l	a0,d5
	dbra	d7,picture

	move.l	TM_FRAME(a5),d0
	sub.l	d4,d0
	bsr.s	report
	move.w	calls(pc),d0
	bsr.s	report
	move.l	d5,d0
	bsr.s	report
	move.b	swapped_on(pc),d0
	bsr.s	report
rest:	jsr	TM_WAIT_FRAME(a5)
	bra.s	rest

report:	lea	name(pc),a0
	jsr	TM_LOG(a5)
	moveq	#0,d0
	rts

name:	dc.b	'swap',0
swapped_on:	dc.b	0
calls:	dc.w	0
