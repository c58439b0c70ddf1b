; The launcher's waits, and the errands that it runs meanwhile. Under the probe a wait also measures
; how much of the processor is left to the launcher, by counting turns of known cost that use the
; bus much as an unpacker does.

	include	kernel/kernel.i

	xdef	TmIdleUntil,TmWaitUntil,TmLauncherAlive,TmLauncherWaits,TmFramesStuck
	xdef	TmWorkTurns,TmLauncherHasWork,TmQuitting,TmFeedHungry,TmParametersDue,TmMainYields
	xdef	TmErrands

STEP_TURNS	equ	20		; with the rest of the loop, WORK_TURN_CYCLES

	TM_CODE

; Waits for a time to come. In and changes: as TmIdleUntil; the routine may read d6-d7 and a2
TmWaitUntil:
	movem.l	d6-d7/a0/a2,awaited
	st	TmLauncherWaits
	bsr.s	TmIdleUntil
	sf	TmLauncherWaits
	rts

; A launcher that gets no time cannot notice an errand, or that its wait is over, so this asks for it.
; In: d0.b = WORK_URGENT, WORK_SCRIPT or WORK_ANY
; Out: Z clear if it has such work. Changes: d0-d1, d6-d7, a0, a2
TmLauncherHasWork:
	tst.b	d0
	bgt.s	launcher_any_work
	beq.s	launcher_script_work
	tst.b	TmMainYields
	rts
launcher_any_work:
	tst.l	TmErrands
	bne.s	launcher_is_busy
launcher_script_work:
	tst.b	TmMainYields
	bne.s	launcher_is_busy
	tst.b	TmLauncherWaits
	beq.s	launcher_is_busy
	movem.l	awaited,d6-d7/a0/a2
	jmp	(a0)
launcher_is_busy:
	moveq	#1,d0
	rts

; Waits with work in hand. In: a0 = a routine that clears Z when the wait is over; it may change
; d0-d1. Changes: d0-d1, a0-a1
TmIdleUntil:
	move.l	a0,-(sp)
idle_loop:
	bsr.s	TmLauncherAlive
	movea.l	(sp),a0
	jsr	(a0)
	bne.s	idle_done
	btst	#FLAG_PROBE,TmFlags
	beq.s	idle_loop

	lea	step_bytes,a0
	movea.l	a0,a1
	moveq	#STEP_TURNS-1,d0
idle_step:
	move.b	(a0)+,(a1)+		; 12
	add.b	d1,d1			; 4
	addx.w	d1,d1			; 4
	tst.w	d0			; 4
	bmi.s	idle_done		; 8, never taken
	move.b	(a0)+,(a1)+		; 12
	add.b	d1,d1			; 4
	dbra	d0,idle_step		; 10
	addq.w	#1,TmWorkTurns
	bra.s	idle_loop
idle_done:
	addq.l	#4,sp
	rts

; Tells the probe that the launcher is not stuck, and runs its errands. Changes: nothing
TmLauncherAlive:
	clr.l	TmFramesStuck
	tst.l	TmErrands
	bne.s	launcher_called
	rts
launcher_called:
	tst.b	TmQuitting
	bne.w	TmPlatformEnd
	bra.w	TmPlatformErrands

	TM_BSS
TmErrands:				; four flags, which are tested as one long
TmQuitting:	ds.b	1		; the viewer has asked to end the demo
TmFeedHungry:	ds.b	1		; a stream has a free slot
TmParametersDue:	ds.b	1
TmMainYields:	ds.b	1		; a stream is being read, and the main routine must wait for it
awaited:	ds.l	4
TmFramesStuck:	ds.l	1
TmWorkTurns:	ds.w	1
step_bytes:	ds.b	2*STEP_TURNS
TmLauncherWaits:	ds.b	1
	even
