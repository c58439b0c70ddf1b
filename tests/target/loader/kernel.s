; What the loader needs of the kernel. While it idles, the test's drive says which interrupt is next.

	include	kernel/kernel.i

	xdef	TmTable,TmChipPool,TmDriveUnit,TmUptime,TmWorkTurns,TmIdleUntil,TmFormatText
	xdef	TmPlatformFail,TmDrivesFitted,read_or_fail

NEXT_EVENT	equ	$1fe		; 0 for none, 1 for the timer, 2 for the transfer

	TM_CODE

; As TmPlatformRead. Out: d0 = -1, or the track that cannot be read
read_or_fail:
	move.l	sp,caller_stack
	bsr.w	TmPlatformRead
	moveq	#-1,d0
TmFormatText:
	rts

TmPlatformFail:
	movea.l	caller_stack,sp
	rts

TmIdleUntil:
	move.l	a0,-(sp)
idle_loop:
	movea.l	(sp),a0
	jsr	(a0)
	bne.s	idle_done
	pea	idle_loop(pc)
	move.w	NEXT_EVENT(a6),d0
	subq.w	#1,d0
	beq.w	TmDriveTimerDone
	bpl.w	TmDriveBlockDone
	rts
idle_done:
	addq.l	#4,sp
	rts

	TM_BSS
caller_stack:	ds.l	1
TmTable:	ds.l	1
TmChipPool:	ds.l	1
TmUptime:	ds.l	1
TmWorkTurns:	ds.w	1
TmDrivesFitted:	ds.b	1
TmDriveUnit:	ds.b	1
	even
