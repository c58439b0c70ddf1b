; The change to the second disk. The part that asks for it plays on, but from a planned frame the
; demo's clock stands still until the disk is there. Loading never begins before that frame, so all
; that follows is on time however quick or slow the viewer is.

	include	kernel/kernel.i

	xdef	TmChangeDisk,TmClockWaits,TmClockHasLimit

	TM_CODE

; The step OP_CHANGE_DISK. In: d5-d7 = its longs. Changes: all but a5-a6
TmChangeDisk:
	movem.l	d5-d6,-(sp)
	move.b	d7,pauses_tune
	move.l	TmBeginFrame,d0
	add.l	d5,d0
	move.l	d0,limit
	move.b	TmPartRuns,TmClockHasLimit
	bsr.w	TmPlatformFindDisk
	move.l	#FRAME_NEVER,limit
	clr.l	TM_DISK_WANTED(a5)
	move.l	waited_frames,d3
	bsr.w	TmProbeDisk
	move.l	(sp)+,d7
	tst.b	TmPartRuns
	beq.s	change_disk_open
	bsr.w	TmAwaitFrame
change_disk_open:
	move.l	(sp)+,d0
	bra.w	TmPlatformOpenDisk

; At each vertical blank while TmClockHasLimit. Out: Z clear if the clock is to stand still
; Changes: d0-d2, a0-a2
TmClockWaits:
	move.l	limit,d0
	cmpi.l	#FRAME_NEVER,d0
	sne	TmClockHasLimit
	cmp.l	TM_DEMO_FRAME(a5),d0
	sle	d2
	move.b	d2,d0
	and.b	pauses_tune,d0
	move.b	d0,TmTuneWaits
	bsr.w	TmSoundtrackHold
	tst.b	d2
	beq.s	clock_waits_done
	bsr.w	TmSoundtrackLinger
	addq.l	#1,waited_frames
	addq.l	#1,TM_LENGTH(a5)
clock_waits_done:
	rts

	TM_BSS
limit:		ds.l	1		; the demo frame that is not passed
waited_frames:	ds.l	1
pauses_tune:	ds.b	1
TmClockHasLimit:	ds.b	1
	even
