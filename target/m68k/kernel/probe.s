; Tells the runner what happens, as a stream of bytes. The probe is on every disk, and does nothing
; until the runner sets FLAG_PROBE in its own copy. Only the launcher and a fatal error send whole
; events, so they never interleave; interrupts send single bytes.

	include	kernel/kernel.i

	xdef	TmProbeInit,TmProbeBoot,TmProbeFrame,TmProbeShot,TmProbeDrawn,TmProbeDuration
	xdef	TmProbeStep,TmProbeSetup,TmProbeKeepFigures,TmProbeBegin,TmProbeEnd,TmProbeFatal
	xdef	TmProbeDry,TmProbeDisk,TmShotFrame

SHOT_SHOW_FRAMES	equ	25	; an emulator in warp may skip this many
FEW_FRAMES_STUCK	equ	8	; are not worth the time that it takes to ask the launcher
HELD_FOR_SHOT	equ	0		; a bit of TmHeld

	TM_CODE

; RETURN_UNLESS_PROBED
RETURN_UNLESS_PROBED	macro
	btst	#FLAG_PROBE,TmFlags
	bne.s	probed\@
	rts
probed\@:
	endm

; VALUE source and EVENT kind: both change d0.
VALUE	macro
	move.l	\1,d0
	bsr	send_value
	endm

EVENT	macro
	move.w	#PROBE_EVENT+\1,d0
	bsr.w	TmPlatformSendByte
	endm

; In: a4 = the table
TmProbeInit:
	move.l	TABLE_FIRST_SHOT(a4),TmShotFrame
	rts

send_value:
	move.l	d1,-(sp)
	move.l	d0,d1
send_value_nibble:
	moveq	#15,d0
	and.b	d1,d0
	lsr.l	#4,d1
	beq.s	send_value_last
	ori.b	#PROBE_NIBBLE,d0
	bsr.w	TmPlatformSendByte
	bra.s	send_value_nibble
send_value_last:
	move.l	(sp)+,d1
	ori.b	#PROBE_LAST_NIBBLE,d0
	bra.w	TmPlatformSendByte

TmProbeBoot:
	RETURN_UNLESS_PROBED
	VALUE	TmChipPool
	VALUE	TmOtherPool
	VALUE	a5
	EVENT	EVENT_BOOT
	rts

; Sends d2 and the lines since d3, as the event of kind d1. Changes: d0-d1
TmProbeDuration:
	RETURN_UNLESS_PROBED
	move.w	d1,-(sp)
	bsr.w	TmNow
	move.l	d0,d1
	sub.l	d3,d1
	VALUE	d2
	VALUE	d1
	move.w	(sp)+,d0
	addi.w	#PROBE_EVENT,d0
	bra.w	TmPlatformSendByte

; Changes: d0
TmProbeStep:
	RETURN_UNLESS_PROBED
	moveq	#INSPECT_STEP,d0
	bsr.w	TmPlatformInspect
	move.w	#PROBE_STEP,d0
	bra.w	TmPlatformSendByte

; Changes: d0
TmProbeDry:
	RETURN_UNLESS_PROBED
	move.w	#PROBE_DRY,d0
	bra.w	TmPlatformSendByte

; In: d2 = the drive that has the second disk, d3 = frames that it was waited for. Changes: d0
TmProbeDisk:
	RETURN_UNLESS_PROBED
	VALUE	d2
	VALUE	d3
	EVENT	EVENT_DISK
	rts

; A frame has been drawn. In: d0 = when it was begun. Out: d0 = now. Changes: d1
TmProbeDrawn:
	RETURN_UNLESS_PROBED
	cmpi.l	#FEW_FRAMES_STUCK,TmFramesStuck
	bcs.s	probe_drawn_time
	movem.l	d0/d6-d7/a0/a2,-(sp)
	moveq	#WORK_SCRIPT,d0
	bsr.w	TmLauncherHasWork	; if not, a part that takes all the time is not a hang
	movem.l	(sp)+,d0/d6-d7/a0/a2
	bne.s	probe_drawn_time
	clr.l	TmFramesStuck
probe_drawn_time:
	tst.b	TmHeld
	bne.s	probe_done
	move.l	d0,-(sp)
	bsr.w	TmNow
	move.l	d0,d1
	sub.l	(sp)+,d1
	cmp.l	longest,d1
	bls.s	probe_done
	move.l	d1,longest
probe_done:
	rts

; Sets the stopped part's figures aside; sending them now would delay the next part. Changes: d0, a0
TmProbeKeepFigures:
	lea	kept_frames,a0
	move.l	TM_FRAME(a5),d0
	addq.l	#1,d0
	move.l	d0,(a0)+
	move.l	TmFramesDrawn,(a0)+
	move.l	longest,(a0)+
	move.l	TmDroppedLines,(a0)
	clr.l	longest
	clr.l	TmDroppedLines
	rts

send_kept_figures:
	tst.l	kept_frames
	beq.s	probe_done
	VALUE	kept_frames
	VALUE	kept_drawn
	VALUE	kept_longest
	VALUE	kept_dropped
	EVENT	EVENT_STOP
	rts

; Changes: d0
TmProbeSetup:
	RETURN_UNLESS_PROBED
	move.w	#PROBE_SETUP,d0
	bra.w	TmPlatformSendByte

; In: d7 = lines that the set-up took, d6 = those since the last part stopped. Changes: d0
TmProbeBegin:
	RETURN_UNLESS_PROBED
	bsr	send_kept_figures
	VALUE	TmDueFrame
	VALUE	TmBeginFrame
	VALUE	TmBeginTime
	VALUE	d7
	EVENT	EVENT_BEGIN
	VALUE	d6
	EVENT	EVENT_GAP
	rts

; Changes: d0
TmProbeEnd:
	RETURN_UNLESS_PROBED
	bsr	send_kept_figures
	VALUE	TmStopFrame
	EVENT	EVENT_END
	rts

; In: d7 = the program counter, or 0. Changes: d0-d1
TmProbeFatal:
	RETURN_UNLESS_PROBED
	move.b	#PROBE_LAST_NIBBLE,d0	; ends any value that was cut short
	bsr.w	TmPlatformSendByte
	move.l	TmScriptPlace,d1
	sub.l	TmTable,d1
	VALUE	TmKernel+TM_DEMO_FRAME
	VALUE	d1
	VALUE	d7
	EVENT	EVENT_FATAL
	rts

; Holds the demo after this frame, for a screenshot. Changes: d0-d1, a0-a1
TmProbeShot:
	moveq	#HELD_FOR_SHOT,d0
	bsr.w	TmToggleHold
	move.b	#SHOT_SHOW_FRAMES,shot_delay
	move.b	#4,shot_bytes_left
probe_frame_done:
	rts

; At each vertical blank under the probe. Its time counts against the part, so it is kept short.
; In: d0 = the interrupted program counter. Changes: d0-d1, d7, a0-a1
TmProbeFrame:
	move.l	d0,d7
	; A part leaves more than its share while it is overdue, and one that draws without waiting
	; leaves nothing unless the launcher has work.
	move.w	TmWorkTurns,d1
	andi.w	#WORK_UNIT_TURNS-1,TmWorkTurns
	move.w	#PROBE_UNMEASURED,d0
	tst.b	TmOverdue
	bne.s	heartbeat_send
	tst.l	TM_NO_WAIT(a5)
	beq.s	heartbeat_work
	tst.b	TmLauncherWaits
	bne.s	heartbeat_send
heartbeat_work:
	lsr.w	#4,d1			; WORK_UNIT_TURNS
	subi.w	#PROBE_FINE_UNITS,d1
	bls.s	heartbeat_units
	moveq	#3,d0
	and.w	d1,d0
	lsl.w	#4,d0
	add.w	d0,TmWorkTurns		; for the next frame
	lsr.w	#2,d1
heartbeat_units:
	addi.w	#PROBE_HEARTBEAT+PROBE_FINE_UNITS,d1
	move.w	#PROBE_UNMEASURED-1,d0
	cmp.w	d0,d1
	bhi.s	heartbeat_send
	move.w	d1,d0
heartbeat_send:
	PLATFORM_SEND_TIMED
	subq.b	#1,frames_to_inspection
	bpl.s	probe_frame_held
	move.b	#INSPECT_FRAMES-1,frames_to_inspection
	moveq	#INSPECT_FRAME,d0
	bsr.w	TmPlatformInspect
probe_frame_held:
	btst	#HELD_FOR_SHOT,TmHeld
	bne.s	probe_hold
	tst.l	TM_DISK_WANTED(a5)
	beq.s	probe_frame_stuck
	move.w	#PROBE_ASKS,d0
	bsr.w	TmPlatformSendByte
probe_frame_stuck:
	addq.l	#1,TmFramesStuck
	movea.l	TmTable,a0
	move.l	TABLE_HANG_FRAMES(a0),d0
	cmp.l	TmFramesStuck,d0
	bcc	probe_frame_done
	lea	hang_text(pc),a0
	bsr.w	TmFormatText
	bra.w	TmFatalAt

; The frame of the next screenshot comes a byte at a time, each on request, so none is overrun.
probe_hold:
	tst.b	shot_delay
	beq.s	probe_hold_receive
	subq.b	#1,shot_delay
	beq.s	probe_hold_ask
	rts
probe_hold_receive:
	bsr.w	TmPlatformReceiveByte
	beq.s	probe_hold_done
	move.l	TmShotFrame,d1
	lsl.l	#8,d1
	move.b	d0,d1
	move.l	d1,TmShotFrame
	subq.b	#1,shot_bytes_left
	bne.s	probe_hold_ask
	moveq	#HELD_FOR_SHOT,d0
	bra.w	TmToggleHold
probe_hold_ask:
	bsr.w	TmPlatformReceiveByte	; drops any that came unasked
	move.w	#PROBE_SHOT,d0
	bra.w	TmPlatformSendByte
probe_hold_done:
	rts

TmSampled:
	dc.l	TmNextPart,TmPartRuns,TmHeld,TmFramesDrawn,TmMainRuns,longest

hang_text:
	dc.b	'The demo hangs: a routine has not returned for # frames.',0
	even

	TM_BSS
longest:	ds.l	1
kept_frames:	ds.l	1
kept_drawn:	ds.l	1
kept_longest:	ds.l	1
kept_dropped:	ds.l	1
TmShotFrame:	ds.l	1
shot_delay:	ds.b	1
shot_bytes_left:	ds.b	1
frames_to_inspection:	ds.b	1
	even
