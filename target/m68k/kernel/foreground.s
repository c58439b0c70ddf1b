; A part's main routine and its screens. The routine is called from the lowest interrupt, but in
; user mode with every interrupt open, on a stack of its own. It leaves by a trap, or is dropped in
; mid-frame when its time is up; either way the supervisor stack is cut back to where it was.

	include	kernel/kernel.i

	xdef	TmScreensReset,TmScreensShow,TmScreensDraw,TmCancelMain,TmWakeForeground
	xdef	TmForeground,TmMainDone,TmForegroundWanted,TmBeginWanted,TmOverdue,TmFramesDrawn
	xdef	TmDroppedLines,TmMainBlocks,TmMainStack,TmMainRuns,TmMainIsDropped
	xdef	TmScreensShown,TmScreensBusy,TmWaitFrame,TmOwnWait,TmWakeMain,TmLeaveMain,TmPictureDone
	xdef	TmWakeIfWanted

NONE		equ	-1
FULL_RATE	equ	5050		; in hundredths, and enough over 50 that 16.7 gives three frames
ROUNDING	equ	100		; of FULL_RATE, so that a rate between two whole ones errs fast
LEAST_PACED_RATE	equ	1250
ENDLESS_FRAMES	equ	12		; after which a main routine is not expected back

	TM_CODE

; Screens are known by their offsets from TM_SCREEN1.
TmScreensReset:
	clr.w	shown
	clr.w	drawn_last
	move.w	#NONE,finished
	clr.b	frames_to_rest
	clr.b	TmMainIsDropped
	clr.l	main_due
	clr.w	pace_fraction
	clr.l	waiting_stack
	clr.l	TmOwnWait
	sf	main_waits
	clr.l	TmFramesDrawn
	rts

; At the vertical blank. Out: a0 = the screen to show. Changes: d0
TmScreensShow:
	move.w	finished,d0
	bmi.s	TmScreensShown
	move.w	d0,shown
	move.w	#NONE,finished
	addq.l	#1,TmFramesDrawn
TmScreensShown:
	move.w	shown,d0
	movea.l	TM_SCREEN1(a5,d0.w),a0
	rts

; After the part's vertical-blank routine. Changes: d0-d1, d6-d7, a0, a2
TmScreensDraw:
	st	blank_has_passed
	tst.l	TM_MAIN(a5)
	bne.s	screens_draw_main
	; Without a main routine, each vertical blank draws a frame.
	addq.l	#1,TmFramesDrawn
	move.l	TmSwapTime,d0
	bra.w	TmProbeDrawn
screens_draw_main:
	tst.w	TmMainRuns		; and TmMainIsDropped
	bne.w	TmScreensBusy
	bclr	#0,frames_to_rest
	bne.s	screens_done
	; A faster machine that drew more often could leave less time for loading than was planned.
	move.l	main_due,d0
	cmp.l	TM_FRAME(a5),d0
	sle	d0			; WORK_URGENT if a picture is due, else WORK_SCRIPT
	bsr.w	TmLauncherHasWork
	seq	main_wanted
	rts

TmWakeMain:
	st	main_wanted
TmWakeIfWanted:
	tst.b	main_wanted
	beq.s	screens_done

; Has TmForeground called as soon as no other interrupt is being served.
TmWakeForeground:
	st	TmForegroundWanted
	PLATFORM_WAKE
screens_done:
	rts

; An endless routine holds up the launcher and any system. They catch up if it is dropped as the
; last frame begins, whose picture would come too late to be shown.
TmScreensBusy:
	bsr.w	TmMainBlocks
	beq.s	screens_done
	clr.l	TmFramesStuck
	move.l	TM_DEMO_FRAME(a5),d0
	addq.l	#1,d0
	cmp.l	TmStopFrame,d0
	blt.s	screens_done

; Drops the main routine, and calls it no more.
TmCancelMain:
	st	TmMainIsDropped
	tst.b	TmMainRuns
	bne.w	TmWakeForeground
	rts

; Out: Z clear if the main routine runs, and has never returned or not for long. Changes: d1
TmMainBlocks:
	move.l	main_call_frame,d1
	beq.s	main_blocks_if_running
	addi.l	#ENDLESS_FRAMES,d1
	cmp.l	TmKernel+TM_FRAME,d1
	ble.s	main_blocks_if_running
	moveq	#0,d1
	rts
main_blocks_if_running:
	tst.b	TmMainRuns
	rts

; Jumped to from the lowest interrupt, with only the exception's frame on the stack.
TmForeground:
	move.w	#SR_TIMED,sr
	tst.b	TmMainRuns
	beq.s	foreground_enter
	tst.b	TmMainIsDropped
	beq.s	foreground_return
	btst	#SR_SUPERVISOR,(sp)	; anything but the routine itself must be let finish
	bne.s	foreground_return
	movea.l	kernel_stack,sp
	move.l	TmUptime,d0
	sub.l	main_start_time,d0
	move.l	d0,TmDroppedLines
	bra	foreground_leave
foreground_return:
	rte

foreground_enter:
	movem.l	d0-d7/a0-a6,-(sp)
	REGISTERS
	bclr	#0,TmBeginWanted
	beq.s	foreground_swap
	bsr.w	TmBeginAtOnce
foreground_swap:
	bsr.w	TmSwapIfDue
	bclr	#0,main_wanted
	beq	foreground_restore
	tst.b	TmPartRuns
	beq	foreground_restore
	move.l	usp,a0
	move.l	a0,-(sp)
	move.l	sp,kernel_stack
	st	TmMainRuns
	bsr.w	TmPlatformEnterMain
	move.l	TmSwapTime,main_start_time

main_again:
	bsr	pace
	bsr	next_screen
	move.w	d0,drawn_last
	sf	blank_has_passed
	move.l	TM_FRAME(a5),main_call_frame
	movea.l	TM_SCREEN1(a5,d0.w),a0
	move.l	TM_MAIN(a5),d0
	beq	foreground_leave
	lea	TmMainStack,a1
	move.l	a1,usp
	movea.l	d0,a1
	RASTER_BAR $0f0
	move.l	waiting_stack,d0
	bne	main_goes_on
	move.w	#0,sr
	move.l	a0,-(sp)		; for C
	jsr	(a1)
	trap	#TRAP_MAIN_DONE

TmMainDone:
	move.w	#SR_TIMED,sr
	bclr	#0,main_waits
	beq.s	main_done
	btst	#SR_SUPERVISOR,(sp)
	bne	wait_refused
	move.l	usp,a0
	move.l	a0,waiting_stack
main_done:
	movea.l	kernel_stack,sp
	REGISTERS
	RASTER_BAR $000
	tst.b	TmMainIsDropped
	bne.s	foreground_leave
	move.l	main_start_time,d0
	bsr	TmPictureDone
	move.l	d0,main_start_time
	; While the launcher has work, it gets the rest of this frame; once late, the next one too.
	move.b	TmOverdue,frames_to_rest
	tst.l	TM_NO_WAIT(a5)
	beq.s	foreground_leave
	tst.b	blank_has_passed
	beq.s	foreground_leave
	move.l	main_runs_on,d0
	sub.l	TM_FRAME(a5),d0
	or.l	TmErrands,d0
	or.b	TmOverdue,d0
	tst.l	d0
	beq.s	main_may_go_on
	moveq	#WORK_ANY,d0
	bsr.w	TmLauncherHasWork
	bne.s	foreground_leave
main_may_go_on:
	tst.b	TmHeld
	bne.s	foreground_leave
	bsr	next_screen
	cmp.w	shown,d0
	beq.s	foreground_leave
	cmp.w	finished,d0
	bne	main_again

; Jumped to in supervisor mode, from anywhere within the main routine.
TmLeaveMain:
	movea.l	kernel_stack,sp
foreground_leave:
	REGISTERS
	sf	TmMainRuns
	bsr.w	TmPlatformLeaveMain
	movea.l	(sp)+,a0
	move.l	a0,usp
	bra	foreground_swap
foreground_restore:
	movem.l	(sp)+,d0-d7/a0-a6
	rte

; Works out when the next picture is due. At a rate such as 22, pictures get two frames or three, and
; the launcher's turn comes after those that get three. Changes: d0-d1, a0
pace:
	clr.l	main_runs_on
	movea.l	TmPart,a0
	move.w	PART_FRAME_RATE(a0),d1
	cmpi.w	#LEAST_PACED_RATE,d1
	bcs.s	pace_done
	move.l	#FULL_RATE,d0
	divu.w	d1,d0
	movea.w	d0,a0
	adda.l	TM_FRAME(a5),a0
	swap	d0
	subi.w	#ROUNDING,d0
	bls.s	pace_due
	add.w	d0,pace_fraction
	cmp.w	pace_fraction,d1
	bls.s	pace_longer
	move.l	a0,main_runs_on
	bra.s	pace_due
pace_longer:
	sub.w	d1,pace_fraction
	addq.l	#1,a0
pace_due:
	move.l	a0,main_due
pace_done:
	rts

; In: d0 = when it was begun. Out: d0 = now, under the probe. Changes: d1
TmPictureDone:
	move.w	drawn_last,finished
	bra.w	TmProbeDrawn

; The service TM_WAIT_FRAME. To the rest of the kernel, the routine returns and is called again.
TmWaitFrame:
	move.l	TmOwnWait,d0
	beq.s	wait_frame
	movea.l	d0,a0
	jmp	(a0)
wait_frame:
	tst.b	TmMainRuns
	beq.s	wait_refused
	movem.l	d2-d7/a2-a6,-(sp)
	st	main_waits
	trap	#TRAP_MAIN_DONE

main_goes_on:
	clr.l	waiting_stack
	movea.l	d0,a1
	move.l	a1,usp
	move.w	#0,sr
	movem.l	(sp)+,d2-d7/a2-a6
	rts

wait_refused:
	lea	wait_text(pc),a0
	bra.w	TmFatal

wait_text:
	dc.b	'Only a main routine may call TM_WAIT_FRAME.',0
	even

; Out: d0.w = the screen after the one drawn last
next_screen:
	move.w	drawn_last,d0
	addq.w	#4,d0
	cmpi.w	#TM_SCREEN3-TM_SCREEN1,d0
	bhi.s	next_screen_first
	tst.l	TM_SCREEN1(a5,d0.w)
	bne.s	next_screen_done
next_screen_first:
	moveq	#0,d0
next_screen_done:
	rts

	TM_BSS
	ds.b	STACK_BYTES
TmMainStack:
kernel_stack:	ds.l	1
waiting_stack:	ds.l	1		; of a routine in TM_WAIT_FRAME, or 0
TmOwnWait:	ds.l	1		; the machine's routine for that call, or 0
main_due:	ds.l	1		; the frame of the next picture, at the stated rate
main_runs_on:	ds.l	1		; the same, if that picture need not wait for the launcher, or 0
main_start_time:	ds.l	1
main_call_frame:	ds.l	1
TmFramesDrawn:	ds.l	1
TmDroppedLines:	ds.l	1		; for which the main routine had run when it was dropped
pace_fraction:	ds.w	1		; of a frame, in parts of the stated rate
shown:		ds.w	1
finished:	ds.w	1		; drawn but not yet shown, or NONE
drawn_last:	ds.w	1
TmMainRuns:	ds.b	1
TmMainIsDropped:	ds.b	1
main_waits:	ds.b	1
main_wanted:	ds.b	1
blank_has_passed:	ds.b	1
frames_to_rest:	ds.b	1
TmOverdue:	ds.b	1		; the next part should have begun, but is not loaded
TmBeginWanted:	ds.b	1
TmForegroundWanted:	ds.b	1
	even
