; The Amiga's constants and macros for the kernel, as docs/development/kernel.md lists them.
; This folder has the TmPlatform routines that every Amiga demo shares. floppy/ has the rest for a
; machine that has been taken over, and system/ for one on which AmigaOS lives on.

	include	hardware.i

LINES_PER_FRAME	equ	313
LAST_LINE_TO_BEGIN	equ	30
FIRST_SWAP_LINE	equ	26
LAST_SWAP_LINE	equ	305
SR_TIMED	equ	$2300		; level 3
BEAMCON0_PAL	equ	$0020
SERDATR_TBE	equ	5		; a bit of the high byte
STOP_BIT	equ	$100
TRAP_FLUSH	equ	13
TRAP_MAIN_DONE	equ	14
KEY_SPACE	equ	$40
KEY_F1		equ	$50
KEY_F2		equ	$51

PLATFORM_BASE	macro
	lea	CUSTOM,a6
	endm

READ_LINE	macro
	move.l	VPOSR(a6),\1
	lsr.l	#8,\1
	andi.l	#$1ff,\1
	endm

; The two words are read one after the other, so the step to line 256 can read as line 0.
PLATFORM_LINE	macro
	READ_LINE \1
	bne.s	line_read\@
	READ_LINE \1
line_read\@:
	endm

PLATFORM_BORDER	macro
	move.w	#\1,COLOR00(a6)
	endm

PLATFORM_WAKE	macro
	move.w	#SETCLR+INTF_SOFT,INTREQ(a6)
	endm

PLATFORM_SERVICES	macro
	endm

PLATFORM_SEND_TIMED	macro
	btst	#SERDATR_TBE,SERDATR(a6)
	bne.s	port_is_free\@
	bsr.w	TmPlatformSendByte
	bra.s	byte_sent\@
port_is_free\@:
	ori.w	#STOP_BIT,d0
	move.w	d0,SERDAT(a6)
byte_sent\@:
	endm

; ACKNOWLEDGE bits: twice, since a 68040 can leave the interrupt before one write has arrived.
ACKNOWLEDGE	macro
	move.w	\1,INTREQ(a6)
	move.w	\1,INTREQ(a6)
	endm

; Below $1000, where a carry in the CIA's counter can ring a false alarm.
ALARM_MIDDLE_BIT	equ	3
ALARM_COUNT	equ	$100<<ALARM_MIDDLE_BIT
RETRY_LINES	equ	2		; for an alarm that has come at a bad moment

; CALL_HANDLER pointer: calls an interrupt's handler, which ends in rte.
CALL_HANDLER	macro
	tst.l	TmKernel+TM_CPU
	beq.s	short_frame\@
	clr.w	-(sp)
short_frame\@:
	pea	handled\@(pc)
	move.w	sr,-(sp)
	move.l	\1,-(sp)
	rts
handled\@:
	endm
