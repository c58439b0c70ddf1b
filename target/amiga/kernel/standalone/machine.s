; Lends the machine to a stand-alone part, and takes it back. To the rest of the kernel the part is a
; main routine, which returns whenever the part sleeps and is called again to wake it. Its
; interrupts are served only while it is awake, so that they find its registers as it left them.

	include	standalone.i

	xdef	TmPlatformStandalone,TmStandalone,TmStandaloneStart,TmStandaloneResume
	xdef	TmStandaloneReturn,TmStandaloneEnd,TmStandalonePending,TmSleep,TmWakeAt

KERNEL_STACK_BYTES	equ	16	; of the main routine's stack, for calling it
SR_LEVEL4	equ	2		; a bit of the status register's high byte

	TM_CODE

TmPlatformStandalone:
	dc.w	CALL_START
resume:
	dc.w	CALL_RESUME
returned:
	dc.w	CALL_RETURN
wait_frame:
	dc.w	CALL_WAIT_FRAME
	rts

; The part finds the vertical blank enabled, as under AmigaOS.
TmStandaloneStart:
	bsr.w	TmWaitsInit
	movea.l	2*4(sp),a0		; the caller's a0
	move.l	a0,TmStandalone
	move.l	(a0),part_pc		; STANDALONE_ENTRY
	clr.w	part_sr
	lea	TmMainStack-KERNEL_STACK_BYTES,a1
	move.l	#returned,-(a1)
	move.l	a1,part_stack
	movem.l	a5-a6,part_registers+13*4
	move.l	#resume,TM_MAIN(a5)
	move.l	#wait_frame,TmOwnWait
	move.w	#INTF_INTEN+INTF_VERTB,TmPartEnables
	clr.w	TmSuspendedDma
	sf	has_returned

	movea.l	TmVectorBase,a1
	move.l	VECTOR_LEVEL2(a1),old_level2
	move.l	VECTOR_LEVEL3(a1),old_level3
	move.l	#level2,VECTOR_LEVEL2(a1)
	movea.l	STANDALONE_LEVEL3(a0),a0
	move.l	a0,own_level3
	move.l	#idle_level3,(a0)
	lea	idle_level3(pc),a0
	move.l	a1,d0
	beq.s	start_vector
	lea	moved_level3(pc),a0
start_vector:
	move.l	a0,part_level3
	bsr	await_frame

; AmigaOS would serve a soft interrupt with other registers, and let the part's come between.
TmStandaloneResume:
	move.w	#INTF_SOFT,INTENA(a6)
	movea.l	TmVectorBase,a1
	move.l	part_level3,VECTOR_LEVEL3(a1)
	bsr.w	TmApplyInterrupts
	lea	CALLER_SR(sp),sp
	move.w	part_sr,(sp)
	move.l	part_pc,2(sp)
	movea.l	part_stack,a0
	move.l	a0,usp
	movem.l	part_registers,d0-d7/a0-a6
	rte

; Sleeps until one of the part's interrupts, the next frame, or the line given to TmWakeAt.
; In: d0.w = further interrupts of level 3 that wake it
TmSleep:
	move.l	a0,part_pc
	move.b	CALLER_SR+1(sp),part_sr+1
	ori.w	#SETCLR+INTF_SOFT,d0
	move.w	d0,INTENA(a6)
	movea.l	TmVectorBase,a1
	move.l	VECTOR_LEVEL3(a1),part_level3
	move.l	#wake_level3,VECTOR_LEVEL3(a1)
	move.l	usp,a0
	move.l	a0,part_stack
	movem.l	(sp)+,SAVED
	movem.l	d0-d7/a0-a6,part_registers
	bra.w	TmLeaveMain

TmStandaloneReturn:
	st	has_returned
	bsr.w	TmEndPart
	bsr.w	TmCancelMain
drop_part:
	tst.l	TmStandalone
	beq.s	drop_part_leave
	move.w	#LEVEL3_BITS,INTENA(a6)
drop_part_leave:
	move.w	#SETCLR+INTF_SOFT,INTENA(a6)
	bra.w	TmLeaveMain

; For TmPlatformReset, just after a frame has been counted. Changes: d0, a0
TmStandaloneEnd:
	tst.l	TmStandalone
	beq.s	standalone_done
	clr.l	TmStandalone
	movea.l	TmVectorBase,a0
	move.l	old_level3,VECTOR_LEVEL3(a0)
	move.l	old_level2,VECTOR_LEVEL2(a0)
	ACKNOWLEDGE #INTF_VERTB
	move.w	#SETCLR+INTF_VERTB+INTF_SOFT,INTENA(a6)
standalone_done:
	rts

; As TmPlatformPendingBlank. The counter is near the alarm only at the end of a frame.
TmStandalonePending:
	move.l	d0,-(sp)
	PLATFORM_LINE d0
	cmpi.w	#LINES_PER_FRAME/8,d0
	movem.l	(sp)+,d0
	bcc.s	pending_none
	tst.b	wake_is_set
	bne.s	pending_none
	cmpi.b	#ALARM_COUNT/$100-2,CIAB+CIA_TODMID
	rts
pending_none:
	cmp.b	d0,d0
	rts

; In: d0.w = a later line of this frame, within the two limits. Changes: d0-d1, a0
TmWakeAt:
	st	wake_is_set
	move.w	d0,wake_line
	lea	wake_ring(pc),a0
	bra.w	TmAlarmAt

; Changes: d0-d1, a0
await_frame:
	sf	wake_is_set
	moveq	#FRAME_LINE,d0
	lea	frame_ring(pc),a0
	bra.w	TmAlarmAt

wake_ring:
	movem.l	SAVED,-(sp)
	REGISTERS
	bsr.w	TmWakeMain
	PLATFORM_LINE d0
	addq.w	#RETRY_LINES,d0
	cmp.w	wake_line,d0
	bcs.s	frame_look		; it has been held up until the next frame
	bsr.s	await_frame
	bra.s	ring_done

; The kernel's own sections at SR_TIMED must be let finish, but not the part's interrupts.
frame_ring:
	movem.l	SAVED,-(sp)
	REGISTERS
frame_look:
	btst	#SR_SUPERVISOR,CALLER_SR(sp)
	beq.s	frame_count
	btst	#SR_LEVEL4,CALLER_SR(sp)
	bne.s	frame_later
	tst.b	serves_level2
	bne.s	frame_later
	move.l	CALLER_PC(sp),d0
	cmpi.l	#TmCodeStart,d0
	bcs.s	frame_count
	cmpi.l	#TmCodeEnd,d0
	bcc.s	frame_count
frame_later:
	bsr	await_frame
	moveq	#RETRY_LINES,d0
	bsr.w	TmAlarmIn
ring_done:
	movem.l	(sp)+,SAVED
	rte

frame_count:
	move.w	#SR_TIMED,sr
	movem.l	d2-d7/a2-a4,-(sp)
frame_again:
	moveq	#FRAME_LINE,d0		; or the next alarm would come in this frame
	bsr	pass_line
	bsr	await_frame
	move.l	9*4+CALLER_PC(sp),d0
	bsr.w	TmCountFrame
	tst.b	TmHeld
	beq.s	frame_counted
	bsr.w	TmAlarmOff
	move.w	#LAST_WAKE_LINE,d0
	bsr.s	pass_line
frame_hold:				; nothing else can stop a part that never sleeps
	PLATFORM_LINE d0
	cmpi.w	#FIRST_WAKE_LINE,d0
	bcc.s	frame_hold
	tst.l	TmStandalone
	bne.s	frame_again
frame_counted:
	movem.l	(sp)+,d2-d7/a2-a4
	clr.w	TmWaitsInFrame
	tst.b	TmMainIsDropped
	bne.s	frame_over
	tst.b	TmMainRuns
	bne	ring_done
	bsr.w	TmWakeMain
	bra	ring_done
frame_over:
	tst.b	TmMainRuns
	bne	drop_part
	bclr	#0,has_returned
	beq	ring_done
	bsr.w	TmPlatformReset
	bra	ring_done

; Waits until the beam has reached line d0.w. Changes: d1
pass_line:
	PLATFORM_LINE d1
	cmp.w	d0,d1
	bcs.s	pass_line
	rts

; Its handler uses the registers, so the part's interrupts must not come between.
level2:
	move.w	#SR_TIMED,sr
	st	serves_level2
	CALL_HANDLER old_level2
	sf	serves_level2
	rte

; The request is left standing for the part.
wake_level3:
	move.l	a6,-(sp)
	PLATFORM_BASE
	move.w	#LEVEL3_BITS,INTENA(a6)
	bsr.w	TmWakeMain
	movea.l	(sp)+,a6
	rte

idle_level3:
	move.w	#LEVEL3_BITS,CUSTOM+INTREQ
	move.w	#LEVEL3_BITS,CUSTOM+INTREQ
	rte

; AmigaOS has moved the vectors, and the part cannot ask it where.
moved_level3:
	movem.l	a0-a1,-(sp)		; the second makes room for the address
	movea.l	own_level3,a0
	move.l	(a0),4(sp)
	movea.l	(sp)+,a0
	rts

	TM_BSS
TmStandalone:	ds.l	1		; the running part's header, or 0
old_level2:	ds.l	1
old_level3:	ds.l	1
own_level3:	ds.l	1		; STANDALONE_LEVEL3
part_level3:	ds.l	1
part_registers:	ds.l	15
part_stack:	ds.l	1
part_pc:	ds.l	1
part_sr:	ds.w	1
wake_line:	ds.w	1
has_returned:	ds.b	1
wake_is_set:	ds.b	1
serves_level2:	ds.b	1
	even
