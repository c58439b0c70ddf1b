; The TmPlatform routines of that machine. bare_kernel_test.c explains the letters that they note.

	include	kernel/kernel.i

	xdef	trace_end,TmPlatformInspect,TmPlatformFindDisk,TmPlatformOpenDisk
	xdef	TmPlatformAlarm,TmPlatformStandalone
	xdef	TmPlatformReset,TmPlatformSettle,TmPlatformRestartPicture,TmPlatformPendingBlank
	xdef	TmPlatformHalfFrame,TmPlatformEnterMain,TmPlatformLeaveMain,TmPlatformFlushCaches
	xdef	TmPlatformRead,TmPlatformRest,TmPlatformErrands,TmPlatformOpenStream,TmPlatformEnd
	xdef	TmPlatformMusicPrepare,TmPlatformMusicStart,TmPlatformMusicFrame,TmPlatformMusicHold
	xdef	TmPlatformMusicStop,TmPlatformSendByte,TmPlatformReceiveByte,TmPlatformHalt
	xdef	TmPlatformShowMessage,TmPlatformLastKey,TmPlatformDrawRate,TmPlatformShowRate

	TM_ENTRY

; Returns when the demo has ended or failed.
power_on:
	move.l	sp,caller_stack
	move.l	#trace,trace_end
	move.l	#sent,sent_end
	lea	launcher_stack,a0
	move.l	a0,usp
	REGISTERS
	bsr.w	make_table
	suba.l	a0,a0			; so a label is its own address in the chip pool
	lea	other_pool,a1
	bsr.w	TmKernelInit
	st	TmParametersDue
	move.w	#0,sr
	bra.w	TmLaunch

power_off:
	movea.l	caller_stack,sp
	rts

vertical_blank:
	move.w	#SR_TIMED,sr
	movem.l	d0-d7/a0-a6,-(sp)
	REGISTERS
	NOTE	#'|'
	moveq	#0,d0
	bsr.w	TmVerticalBlank
	bclr	#0,half_frame_wanted
	beq.s	blank_done
	bsr.w	TmHalfFrame
blank_done:
	movem.l	(sp)+,d0-d7/a0-a6
	bclr	#0,TmForegroundWanted
	bne.w	TmForeground
	rte

; With no timer, time passes as an errand: a frame for each step, or turn of a wait.
TmPlatformErrands:
	sf	TmParametersDue
	trap	#TRAP_BLANK
	st	TmParametersDue
	rts

TmPlatformHalfFrame:
	st	half_frame_wanted
	rts

TmPlatformReset:
	NOTE	#'!'
	rts

; The disk is the memory from 0 on.
TmPlatformRead:
	movea.l	a0,a1
	movea.l	d0,a0
	move.l	d1,d0
	bra.w	TmCopy

TmPlatformMusicStart:
	NOTE	#'['
TmPlatformMusicPrepare:
TmPlatformPendingBlank:
TmPlatformReceiveByte:
TmPlatformLastKey:
	moveq	#0,d0
TmPlatformSettle:
TmPlatformAlarm:
TmPlatformStandalone:
TmPlatformInspect:
TmPlatformRestartPicture:
TmPlatformEnterMain:
TmPlatformLeaveMain:
TmPlatformFlushCaches:
TmPlatformRest:
TmPlatformFindDisk:
TmPlatformOpenDisk:
TmPlatformOpenStream:
TmPlatformMusicHold:
TmPlatformHalt:
TmPlatformDrawRate:
TmPlatformShowRate:
	rts

TmPlatformMusicFrame:
	addq.l	#1,music_ticks
	move.l	music_ticks,d2
	rts

TmPlatformMusicStop:
	NOTE	#']'
	rts

TmPlatformEnd:
	trap	#TRAP_POWER_OFF

TmPlatformShowMessage:
	lea	plane,a4
	bra.w	TmDrawMessage

; The kernel's last word after a fatal error is its event.
TmPlatformSendByte:
	move.l	a0,-(sp)
	movea.l	sent_end,a0
	move.b	d0,(a0)+
	move.l	a0,sent_end
	movea.l	(sp)+,a0
	cmpi.b	#PROBE_EVENT+EVENT_FATAL,d0
	beq.w	TmPlatformEnd
	rts

	TM_BSS
caller_stack:	ds.l	1
trace_end:	ds.l	1
sent_end:	ds.l	1
music_ticks:	ds.l	1
half_frame_wanted:	ds.w	1
trace:		ds.b	1024
sent:		ds.b	1024
plane:		ds.b	40*MESSAGE_LINES
other_pool:	ds.b	64
	ds.b	STACK_BYTES
launcher_stack:	ds.w	1
