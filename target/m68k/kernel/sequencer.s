; The vertical blank: counts frames, starts and stops parts on the frames that the table gives, and
; calls their timed routines.

	include	kernel/kernel.i

	xdef	TmSequencerInit,TmVerticalBlank,TmHalfFrame,TmPlanPart,TmAllowBegin,TmBeginAtOnce
	xdef	TmEndPart,TmQuit,TmNow,TmUptime,TmHeld,TmMayBegin,TmStopTime
	xdef	TmPart,TmNextPart,TmPartRuns,TmMayStop,TmStopFrame,TmDueFrame,TmBeginFrame,TmBeginTime

	TM_CODE

; In: a4 = the table. Changes: d0, a0
TmSequencerInit:
	move.l	TABLE_FIRST_FRAME(a4),d0
	subq.l	#1,d0
	move.l	d0,TM_DEMO_FRAME(a5)
	movea.l	a4,a0
	adda.l	TABLE_PARTS(a4),a0
	move.l	a0,TmNextPart
	move.l	PART_START(a0),next_due_frame
	rts

; Out: d0 = scan lines since the kernel started. Changes: d1
TmNow:
	move.l	TmUptime,d1
	bsr.w	TmPlatformPendingBlank
	bne.s	now_overrun
	PLATFORM_LINE d0
	bsr.w	TmPlatformPendingBlank
	bne.s	TmNow
now_add:
	cmp.l	TmUptime,d1
	bne.s	TmNow
	add.l	d1,d0
	rts
now_overrun:
	PLATFORM_LINE d0
	addi.w	#LINES_PER_FRAME,d0
	bra.s	now_add

; At SR_TIMED. In: d0 = the interrupted program counter, or 0. Changes: all but a5-a6
TmVerticalBlank:
	addi.l	#LINES_PER_FRAME,TmUptime
	btst	#FLAG_PROBE,TmFlags
	beq.s	blank_keys
	bsr.w	TmProbeFrame
blank_keys:
	btst	#FLAG_KEYS,TmFlags
	beq.s	blank_clock
	bsr.w	TmKeysFrame
blank_clock:
	tst.b	TmHeld
	bne.s	sequencer_done
	tst.b	clock_runs
	beq.s	sequencer_done
	tst.b	TmClockHasLimit
	beq.s	blank_count
	bsr.w	TmClockWaits
	bne.s	blank_next_frame
blank_count:
	addq.l	#1,TM_DEMO_FRAME(a5)
	bsr.w	TmSoundtrackFrame
	move.l	TM_DEMO_FRAME(a5),d0
	cmp.l	TmShotFrame,d0
	blt.s	blank_part
	bsr.w	TmProbeShot
	move.l	TM_DEMO_FRAME(a5),d0

blank_part:
	tst.b	TmPartRuns
	beq.s	blank_between_parts
	cmp.l	TmStopFrame,d0
	blt.s	blank_next_frame
	tst.b	TmMayStop
	bne.s	stop_part
	st	TmOverdue
blank_next_frame:
	addq.l	#1,TM_FRAME(a5)
	bra	part_frame

blank_between_parts:
	bsr.w	TmCancelMain
	tst.b	TmMayBegin
	beq.s	sequencer_done
	cmp.l	TmDueFrame,d0
	bge.s	begin_part
sequencer_done:
	rts

stop_part:
	move.l	TmUptime,TmStopTime
	sf	TmPartRuns
	sf	TmMayStop
	sf	TmOverdue
	bsr.w	TmSwapReset
	bsr.w	TmPlatformReset
	bra.w	TmCancelMain

; Ends the demo early, from an interrupt. The launcher sees it at its next step or wait.
TmQuit:
	st	TmQuitting
	sf	clock_runs
	bra.s	stop_part

; Lets the part that has been set up begin when it is due. The first one starts the clock.
; Changes: d0
TmAllowBegin:
	st	TmMayBegin
	st	clock_runs
	st	TmBeginWanted
	bra.w	TmWakeForeground

; Begins the part in the frame that has just started, if it is due and the beam has not yet reached
; the picture. So a quick set-up needs no black frame. At SR_TIMED. Changes: all but a5-a6
TmBeginAtOnce:
	tst.b	TmMayBegin
	beq.s	sequencer_done
	move.l	TM_DEMO_FRAME(a5),d0
	cmp.l	TmDueFrame,d0
	blt.s	sequencer_done
	bsr	TmNow
	sub.l	TmUptime,d0
	cmpi.w	#LAST_LINE_TO_BEGIN,d0
	bhi.s	sequencer_done
	bsr.w	TmPlatformRestartPicture

begin_part:
	sf	TmMayBegin
	st	TmPartRuns
	move.l	TM_DEMO_FRAME(a5),d0
	move.l	d0,TmBeginFrame
	move.l	TmUptime,TmBeginTime
	bsr	plan_from
	addi.l	#PART_BYTES,TmNextPart
	bsr.w	TmScreensReset

part_frame:
	RASTER_BAR $f00
	tst.l	TM_TICK(a5)
	beq.w	TmSwapFrame
	bsr.w	TmPlatformHalfFrame
	moveq	#0,d0
	bsr.s	run_ticks
	bra.w	TmSwapFrame

; At SR_TIMED. Changes: all but a5-a6
TmHalfFrame:
	tst.b	TmPartRuns
	beq.s	ticks_done
	moveq	#1,d0

; Frame n has ticks 2n and 2n+1. One that was missed is made up for, so motion never drifts.
; In: d0 = 0 or 1
run_ticks:
	move.l	TM_FRAME(a5),d1
	add.l	d1,d1
	add.l	d0,d1
	cmp.l	TM_TICKS(a5),d1
	blt.s	ticks_done
	move.l	d0,-(sp)
	move.l	TM_TICK(a5),d0
	beq.s	run_ticks_count
	movea.l	d0,a0
	jsr	(a0)
	REGISTERS
run_ticks_count:
	addq.l	#1,TM_TICKS(a5)
	move.l	(sp)+,d0
	bra.s	run_ticks
ticks_done:
	rts

; Gives the part that is about to be set up its length. Changes: d0-d1, a0
TmPlanPart:
	move.l	next_due_frame,d0
	move.l	d0,TmDueFrame

; Works out when the part must stop. In: d0 = the frame on which it begins
plan_from:
	movea.l	TmPart,a0
	move.l	PART_BYTES+PART_START(a0),d1
	tst.w	PART_BYTES+PART_FOLLOWS(a0)
	beq.s	plan_stop
	add.l	d0,d1
plan_stop:
	move.l	d1,next_due_frame
	sub.l	PART_BYTES+PART_GAP(a0),d1
	move.l	d1,TmStopFrame
	sub.l	d0,d1
	move.l	d1,TM_LENGTH(a5)
	rts

; The service TM_END_PART.
TmEndPart:
	movea.l	TmPart,a0
	tst.w	PART_BYTES+PART_FOLLOWS(a0)
	beq.s	end_part_done
	move.l	TmKernel+TM_DEMO_FRAME,d0
	addq.l	#1,d0
	bsr.w	TmMainBlocks
	beq.s	end_part_at
	addq.l	#1,d0			; a frame in which the launcher can get ready
end_part_at:
	cmp.l	TmStopFrame,d0
	bge.s	end_part_done
	move.l	d0,TmStopFrame
	add.l	PART_BYTES+PART_GAP(a0),d0
	move.l	d0,next_due_frame
end_part_done:
	rts

	TM_BSS
TmUptime:	ds.l	1		; scan lines, up to the start of this frame
TmPart:		ds.l	1		; the record of the part that owns the hardware
TmNextPart:	ds.l	1
TmDueFrame:	ds.l	1
TmBeginFrame:	ds.l	1
TmBeginTime:	ds.l	1
TmStopFrame:	ds.l	1
TmStopTime:	ds.l	1
next_due_frame:	ds.l	1
TmPartRuns:	ds.b	1
TmMayStop:	ds.b	1
TmMayBegin:	ds.b	1
clock_runs:	ds.b	1
TmHeld:		ds.b	1		; paused, by a key or for a screenshot
	even
