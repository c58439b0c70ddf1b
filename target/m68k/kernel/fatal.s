; The end of a demo that cannot go on: a message on the screen and in the runner's log.
; It may be reached from any level with any registers, and trusts little but the chip pool.

	include	kernel/kernel.i

	xdef	TmFatal,TmFatalAt,TmReportFatal,TmFaults

LONG_FRAME_FAULTS	equ	2	; bus and address errors, whose frames are longer on a 68000
MESSAGE_BYTES	equ	256
LONGEST_REASON	equ	160
LONGEST_NAME	equ	40

	TM_CODE

; An entry of four bytes for each vector from 2 to LAST_NAMED_FAULT, and one for all others.
TmFaults:
	rept	LAST_NAMED_FAULT
	bsr.w	fault
	endr
	nop				; keeps the last branch a word wide
fault:
	move.w	#$2700,sr
	movem.l	d0-d7/a0-a6,record+FATAL_REGISTERS
	move.l	(sp)+,d0
	move.l	sp,record+FATAL_REGISTERS+15*4
	subi.l	#TmFaults+4,d0
	lsr.w	#2,d0
	moveq	#FIRST_FAULT,d1
	add.w	d0,d1
	move.w	d1,record+FATAL_VECTOR
	move.l	2(sp),d7
	tst.l	TmKernel+TM_CPU
	bne.s	fault_name
	cmpi.w	#LONG_FRAME_FAULTS,d0
	bcc.s	fault_name
	move.l	10(sp),d7
fault_name:
	lea	fault_names(pc),a0
	bra.s	fault_name_test
fault_name_skip:
	tst.b	(a0)+
	bne.s	fault_name_skip
fault_name_test:
	dbra	d0,fault_name_skip
	move.l	a0,d0
	lea	fatal_stack,sp
	lea	crash_text(pc),a0
	bsr.w	TmFormatText
	bra	TmFatalAt

; The service TM_FAIL. In: a0 = the reason
TmFatal:
	movem.l	d0-d7/a0-a7,record+FATAL_REGISTERS
	moveq	#0,d7
; The same, with d7 = the program counter to blame.
TmFatalAt:
	REGISTERS
	bsr.w	TmPlatformHalt
	lea	fatal_stack,sp
	lea	record,a2
	moveq	#INSPECT_FATAL,d0
	bsr.w	TmPlatformInspect

	lea	message,a1
	move.w	#LONGEST_REASON,d0
	bsr.w	TmPutText
	move.l	TmPart,d0
	beq.s	fatal_counter
	movea.l	d0,a2
	lea	part_text(pc),a0
	bsr.s	put_short
	movea.l	TmTable,a0
	adda.l	(a2),a0			; PART_NAME
	bsr.s	put_short
fatal_counter:
	tst.l	d7
	beq.s	fatal_show
	lea	counter_text(pc),a0
	bsr.s	put_short
	move.l	d7,d0
	bsr.w	TmPutHex
	clr.b	(a1)
fatal_show:
	sf	TmTunePlays
	lea	message,a2
	bsr.w	TmPlatformShowMessage
	lea	message,a0
	bsr.w	TmReportFatal
fatal_halt:
	bra.s	fatal_halt

; Writes a fatal error to the log. In: a0 = the message, d7 = the program counter or 0
; Changes: d0-d1, a0-a1
TmReportFatal:
	movea.l	a0,a1
	lea	report_start(pc),a0
	bsr.w	TmSendText
	movea.l	a1,a0
	bsr.w	TmSendText
	moveq	#NEWLINE,d0
	bsr.w	TmPlatformSendByte
	bra.w	TmProbeFatal

put_short:
	moveq	#LONGEST_NAME,d0
	bra.w	TmPutText

report_start:
	dc.b	NEWLINE,'Fatal: ',0
part_text:
	dc.b	NEWLINE,'Part: ',0
counter_text:
	dc.b	NEWLINE,'At: ',0
crash_text:
	dc.b	'The demo crashed: %.',0
fault_names:
	dc.b	'bus error',0
	dc.b	'address error',0
	dc.b	'illegal instruction',0
	dc.b	'division by zero',0
	dc.b	'CHK out of range',0
	dc.b	'TRAPV overflow',0
	dc.b	'privilege violation',0
	dc.b	'trace',0
	dc.b	'line A instruction',0
	dc.b	'line F instruction',0
	dc.b	'unexpected trap or interrupt',0
	even

	TM_BSS
record:	ds.b	FATAL_BYTES
message:	ds.b	MESSAGE_BYTES
	ds.b	128
fatal_stack:	ds.w	1
