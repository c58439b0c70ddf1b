; Stops FS-UAE in its debugger, so that the runner can check the demo while no time passes.

	include	kernel/kernel.i

	xdef	TmPlatformInspect

LINE_A		equ	$a0		; the emulator's ROM calls begin with such an instruction
ROM_DEBUG	equ	15

	TM_CODE

TmPlatformInspect:
	btst	#FLAG_INSPECT,TmFlags
	beq.s	inspect_done
	cmpi.b	#LINE_A,INSPECT_ROM_CALL
	bne.s	inspect_done
	movem.l	d1-d5/a0-a1,-(sp)
	move.l	d0,d1
	movea.l	TmTable,a1
	btst	#FLAG_ON_REQUEST,TABLE_FLAGS+3(a1)
	beq.s	inspect_stop
	cmpi.w	#INSPECT_END,d1		; or INSPECT_FATAL
	bcc.s	inspect_stop
	bsr.w	TmPlatformReceiveByte
	beq.s	inspect_restore
inspect_stop:
	move.w	INTENAR(a6),d5
	move.w	#INTF_INTEN,INTENA(a6)	; the stop must come here, and not in an interrupt
	andi.w	#INTF_INTEN,d5
	ori.w	#SETCLR,d5
	move.l	TmChipPool,d2
	move.l	TmOtherPool,d3
	move.l	TmScriptPlace,d4
	lea	TmMainStack,a0
	pea	ROM_DEBUG.w
	jsr	INSPECT_ROM_CALL
	addq.l	#4,sp
	move.w	d5,INTENA(a6)
inspect_restore:
	movem.l	(sp)+,d1-d5/a0-a1
inspect_done:
	rts
