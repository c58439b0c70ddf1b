; An interrupt on a chosen scan line, from the counter of lines in CIA-B. The alarm stays at one
; count, and the counter is set back from it. The hook goes in front of whatever serves level 6 and
; looks at the counter, since reading the CIA's flags would take them from that handler.

	include	kernel/kernel.i

	xdef	TmPlatformAlarm,TmAlarmAt,TmAlarmIn,TmAlarmOff,TmVectorBase

SR_LEVELS	equ	$0700

	TM_CODE

TmPlatformAlarm:
	lea	swap_ring(pc),a0

; In supervisor mode. In: d0.w = the line, a0 = a handler, which gets only the exception's frame
; Changes: d0-d1, a0
TmAlarmAt:
	move.l	a0,ring_handler
	tst.l	old_level6
	bne.s	alarm_line
	bsr.s	hook
alarm_line:
	PLATFORM_LINE d1
	sub.w	d1,d0
	bgt.s	TmAlarmIn
	addi.w	#LINES_PER_FRAME,d0

; The same handler again. In: d0.w = lines from now. Changes: d0
TmAlarmIn:
	st	is_set
	neg.w	d0
	addi.w	#ALARM_COUNT,d0
set_counter:
	move.b	#0,CIAB+CIA_TODHI	; stops it until its low byte is written
	move.w	d0,-(sp)
	move.b	(sp)+,CIAB+CIA_TODMID
	move.b	d0,CIAB+CIA_TODLO
	rts

hook:
	move.w	sr,-(sp)
	move.w	#$2700,sr
	move.w	d0,d1
	bset	#CIACRB_ALARM,CIAB+CIA_CRB
	move.w	#ALARM_COUNT,d0
	bsr.s	set_counter
	bclr	#CIACRB_ALARM,CIAB+CIA_CRB
	bsr.s	stop_counter
	move.w	d1,d0
	movea.l	TmVectorBase,a0
	move.l	VECTOR_LEVEL6(a0),old_level6
	move.l	#level6,VECTOR_LEVEL6(a0)
	move.b	#CIAICR_SET+CIAICR_ALARM,CIAB+CIA_ICR
	move.w	(sp)+,sr
	rts

; Changes: d0, a0
TmAlarmOff:
	move.l	old_level6,d0
	beq.s	alarm_done
	move.b	#CIAICR_ALARM,CIAB+CIA_ICR
	movea.l	TmVectorBase,a0
	move.l	d0,VECTOR_LEVEL6(a0)
	clr.l	old_level6
stop_counter:
	sf	is_set
	move.b	#0,CIAB+CIA_TODHI
	move.b	#0,CIAB+CIA_TODMID
alarm_done:
	rts

level6:
	tst.b	is_set
	bne.s	level6_look
	move.l	old_level6,-(sp)
	rts
level6_look:
	CALL_HANDLER old_level6
	btst	#ALARM_MIDDLE_BIT,CIAB+CIA_TODMID
	bne.s	level6_ring
	rte

; AmigaOS may be about to acknowledge the lowest interrupt, and a request for it would be lost.
level6_ring:
	tst.b	TmMainRuns
	bne.s	level6_call
	move.l	d0,-(sp)
	move.w	4(sp),d0
	andi.w	#SR_LEVELS,d0
	cmpi.w	#SR_TIMED&SR_LEVELS,d0
	bcs.s	level6_now
	moveq	#RETRY_LINES,d0
	bsr	TmAlarmIn
	move.l	(sp)+,d0
	rte
level6_now:
	move.l	(sp)+,d0
level6_call:
	bsr	stop_counter
	move.l	ring_handler,-(sp)
	rts

swap_ring:
	move.l	a6,-(sp)
	PLATFORM_BASE
	bsr.w	TmWakeForeground
	movea.l	(sp)+,a6
	rte

	TM_BSS
TmVectorBase:	ds.l	1
old_level6:	ds.l	1		; 0 while there is no hook
ring_handler:	ds.l	1
is_set:		ds.b	1
	even
