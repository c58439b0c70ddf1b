; The serial port, which carries the probe, the log and fatal errors.

	include	kernel/kernel.i

	xdef	TmSerialInit,TmSerialTakeOver,TmPlatformSendByte,TmPlatformReceiveByte

SERPER_9600	equ	368
; FS-UAE takes each byte at once, but keeps one of its ten timers for as long as a real port would
; send it. At 115200 baud a fast processor uses them all up, and writes to INTENA are then lost.
SERPER_PROBE	equ	1
SERIAL_PATIENCE	equ	20000		; reads; longer than a byte takes at 9600 baud

	TM_CODE

; The rate cannot be read back, so it is only set for the probe, or if the system will not return.
TmSerialTakeOver:
	move.w	#SERPER_9600,SERPER(a6)
TmSerialInit:
	btst	#FLAG_PROBE,TmFlags
	beq.s	serial_done
	move.w	#SERPER_PROBE,SERPER(a6)
	rts

TmPlatformSendByte:
	movem.l	d0-d2/a0,-(sp)
	lea	CUSTOM,a0
	andi.w	#$ff,d0
	ori.w	#STOP_BIT,d0
	move.w	INTENAR(a0),d2
	andi.w	#INTF_INTEN,d2
	ori.w	#SETCLR,d2
	move.w	#SERIAL_PATIENCE,d1
serial_byte_wait:
	move.w	d2,INTENA(a0)
	move.w	#INTF_INTEN,INTENA(a0)	; no other writer may come between the test and the write
	btst	#SERDATR_TBE,SERDATR(a0)
	dbne	d1,serial_byte_wait
	move.w	d0,SERDAT(a0)
	move.w	d2,INTENA(a0)
	movem.l	(sp)+,d0-d2/a0
	rts

TmPlatformReceiveByte:
	btst	#INTB_RBF-8,INTREQR(a6)
	beq.s	serial_done
	move.w	SERDATR(a6),d0
	move.w	#INTF_RBF,INTREQ(a6)	; which also clears Z
serial_done:
	rts
