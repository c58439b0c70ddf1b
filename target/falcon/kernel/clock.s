; The two interrupts that drive the kernel. The timer comes four times a frame and keeps the demo's
; time; the display's blank hands the screens round. Each only notes that it has come, and the
; outermost one then does all that is due.

	include	kernel/kernel.i

	xdef	TmTimerInterrupt,TmBlankInterrupt,TmClockLine,TmMeasureSpeed,TmInSystem,TmSpareStack
	xdef	TmPlatformHalfFrame,TmPlatformPendingBlank,TmPlatformEnterMain,TmPlatformLeaveMain
	xdef	TmPlatformSettle,TmPlatformRestartPicture

TOS_CLOCK	equ	$4ba		; by which the disk drivers time their waits
SR_ABOVE_3	equ	2		; a bit of the status register's high byte
SAVED_BYTES	equ	15*4
TURN_STEPS	equ	18		; so that an A500 would make 100 turns in a quarter of a frame
SPEED_TRIALS	equ	3		; an interrupt only slows one, so the fastest counts

	TM_CODE

TmBlankInterrupt:
	st	blank_is_due
	bra.s	serve

TmTimerInterrupt:
	addq.l	#1,quarters
	addq.l	#1,TOS_CLOCK
	move.b	#255-(1<<MFP_TIMER_C),MFP_IN_SERVICE_B
	btst	#SR_ABOVE_3,(sp)
	bne.s	serve_done
serve:
	move.w	#SR_TIMED,sr
	bclr	#0,TmInSystem
	bne	leave_system
serve_here:
	movem.l	d0-d7/a0-a6,-(sp)
	REGISTERS
serve_next:
	move.l	served,d0
	cmp.l	quarters,d0
	bne.s	serve_quarter
	bclr	#0,blank_is_due
	beq.s	serve_foreground
	bsr.w	TmDisplayBlank
	bra.s	serve_next
serve_foreground:
	movem.l	(sp)+,d0-d7/a0-a6
	bclr	#0,TmForegroundWanted
	bne.w	TmForeground
serve_done:
	rte

serve_quarter:
	addq.l	#1,d0
	move.l	d0,served
	andi.w	#3,d0
	beq.s	serve_frame
	subq.w	#2,d0
	bne.s	serve_next
	bclr	#0,half_frame_wanted
	beq.s	serve_next
	bsr.w	TmHalfFrame
	bra.s	serve_next
serve_frame:
	move.l	SAVED_BYTES+2(sp),d0
	bsr.w	TmVerticalBlank
	tst.b	TmQuitWanted
	beq	serve_next
	bsr.w	TmQuit
	bra	serve_next

; TOS works on a small stack of its own, which a part's routines would overrun. So they get another,
; with an exception's frame that leads back.
leave_system:
	move.l	sp,system_stack
	lea	TmSpareStack,sp
	clr.w	-(sp)
	pea	back_to_system(pc)
	move.w	sr,-(sp)
	bra	serve_here
back_to_system:
	movea.l	system_stack,sp
	st	TmInSystem
	rte

; Out: the long above the return address = the lines since the kernel's frame began
TmClockLine:
	movem.l	d0-d2,-(sp)
clock_line_again:
	move.l	quarters,d2
	moveq	#0,d0
	moveq	#0,d1
	move.b	MFP_DATA_C,d1
	btst	#MFP_TIMER_C,MFP_PENDING_B
	beq.s	clock_line_check
	move.b	MFP_DATA_C,d1
	moveq	#1,d0
clock_line_check:
	cmp.l	quarters,d2
	bne.s	clock_line_again
	add.l	d2,d0
	moveq	#-4,d2
	and.l	served,d2
	sub.l	d2,d0
	addq.w	#1,d0
	mulu.w	#LINES_PER_QUARTER,d0
	sub.l	d1,d0
	move.l	d0,4*4(sp)
	movem.l	(sp)+,d0-d2
	rts

; Fills in TM_CPU_SPEED. Changes: d0-d4
TmMeasureSpeed:
	moveq	#SPEED_TRIALS,d3	; and one more, which begins in the middle of a quarter
speed_trial:
	move.l	quarters,d1
	moveq	#0,d2
speed_turn:
	moveq	#TURN_STEPS-1,d0
speed_step:
	add.w	d4,d4			; 4
	add.w	d4,d4			; 4
	dbra	d0,speed_step		; 10
	addq.l	#1,d2
	cmp.l	quarters,d1
	beq.s	speed_turn
	cmp.l	TM_CPU_SPEED(a5),d2
	bls.s	speed_next
	move.l	d2,TM_CPU_SPEED(a5)
speed_next:
	dbra	d3,speed_trial
	rts

TmPlatformHalfFrame:
	st	half_frame_wanted
	rts

; TmClockLine counts on past the frame's end.
TmPlatformPendingBlank:
	cmp.b	d0,d0
TmPlatformEnterMain:
TmPlatformLeaveMain:
TmPlatformSettle:
TmPlatformRestartPicture:
	rts

	TM_BSS
	ds.b	2*STACK_BYTES
TmSpareStack:
system_stack:	ds.l	1
quarters:	ds.l	1
served:		ds.l	1
blank_is_due:	ds.b	1
half_frame_wanted:	ds.b	1
TmInSystem:	ds.b	1		; bit 0: the launcher is in a call of TOS
	even
