; Goes wrong three calls deep, in frame 3, with a known value in each register. trouble.i has the
; instructions.

	include	part.i

	TM_ENTRY
	move.l	#main,TM_MAIN(a0)
	rts

main:
	cmpi.l	#3,TM_FRAME(a5)
	bcs.s	main_done
	jsr	(outer).l
main_done:
	rts

; Its variables hold return addresses from the earlier calls.
outer:
	bsr.s	innocent
	lea	-16(sp),sp
	moveq	#3,d0
outer_loop:
	bsr.w	middle
	dbra	d0,outer_loop
	lea	16(sp),sp
	rts

innocent:
	bsr.s	harmless
	rts

harmless:
	rts

middle:
	lea	inner(pc),a1
	jsr	(a1)
	rts

inner:
	movem.l	values(pc),d0-d7/a0-a3
	movea.l	sp,a4
	move.w	#$15,ccr
	include	trouble.i
	rts

values:
	dc.l	$d0,$d1,$d2,$d3,$d4,$d5,$d6,$d7000000,table+1,$a1,$a2,$a3

	TM_BSS
table:	ds.l	4
