; The line to the runner, through calls that only Hatari has. A real Falcon would crash on them, so
; none is made unless FLAG_PROBE is set, and the runner sets that only in its own copy.

	include	kernel/kernel.i

	xdef	TmReportOpen,TmPlatformSendByte,TmPlatformReceiveByte,TmPlatformInspect

; The arguments of these two instructions lie on the stack as for C, above a return address.
NATIVE_FIND	equ	$7300
NATIVE_CALL	equ	$7301
XBIOS_ORDER	equ	255

	TM_CODE

; Changes: d0
TmReportOpen:
	btst	#FLAG_PROBE,TmFlags
	beq.s	report_done
	pea	print_name(pc)
	bsr.s	find_feature
	move.l	d0,print_feature
	pea	stop_name(pc)
	bsr.s	find_feature
	move.l	d0,stop_feature
	addq.l	#8,sp
report_done:
	rts

find_feature:
	dc.w	NATIVE_FIND
	rts

TmPlatformSendByte:
	tst.l	print_feature
	beq.s	report_done
	move.l	d0,-(sp)
	clr.w	-(sp)
	andi.w	#$ff,d0
	ori.w	#HATARI_BYTE_MARK<<8,d0
	move.w	d0,-(sp)
	pea	(sp)
	move.l	print_feature(pc),-(sp)
	subq.l	#4,sp
	dc.w	NATIVE_CALL
	lea	16(sp),sp
	move.l	(sp)+,d0
	rts

TmPlatformReceiveByte:
	movem.l	d1/d5-d6,-(sp)
	moveq	#INSPECT_RECEIVE,d1
	bsr.s	stop_emulator
	move.w	d5,d0
	movem.l	(sp)+,d1/d5-d6
	rts

TmPlatformInspect:
	btst	#FLAG_INSPECT,TmFlags
	beq.s	report_done
	movem.l	d1-d6/a0-a1/a3,-(sp)
	move.l	d0,d1
	movea.l	TmTable,a1
	btst	#FLAG_ON_REQUEST,TABLE_FLAGS+3(a1)
	beq.s	inspect_stop
	cmpi.w	#INSPECT_END,d1		; or INSPECT_FATAL
	bcs.s	inspect_restore
inspect_stop:
	move.l	TmChipPool,d2
	move.l	TmOtherPool,d3
	move.l	TmScriptPlace,d4
	lea	TmMainStack,a0
	lea	order,a3
	bsr.s	stop_emulator
	tst.w	d5
	beq.s	inspect_restore
	pea	(a3)
	move.w	#XBIOS_ORDER,-(sp)
	trap	#14			; which Hatari takes itself
	addq.l	#6,sp
inspect_restore:
	movem.l	(sp)+,d1-d6/a0-a1/a3
	rts

; In: d1 = the reason. Out: d5 = the runner's answer, or 0. Changes: d0, d6
stop_emulator:
	moveq	#0,d5
	move.l	stop_feature(pc),d0
	beq.s	stop_done
	move.l	#TABLE_MAGIC_VALUE,d6
	move.l	d0,-(sp)
	subq.l	#4,sp
	dc.w	NATIVE_CALL
	addq.l	#8,sp
stop_done:
	rts

print_feature:
	dc.l	0
stop_feature:
	dc.l	0
print_name:
	dc.b	'NF_STDERR',0
stop_name:
	dc.b	'NF_DEBUGGER',0
	even

	TM_BSS
order:	ds.b	HATARI_ORDER_BYTES
