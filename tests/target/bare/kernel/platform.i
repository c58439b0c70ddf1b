; A machine that has nothing but a processor and memory. A trap stands in for its vertical blank.

LINES_PER_FRAME	equ	100
LAST_LINE_TO_BEGIN	equ	10
FIRST_SWAP_LINE	equ	10
LAST_SWAP_LINE	equ	90
SR_TIMED	equ	$2400
TRAP_MAIN_DONE	equ	5
KEY_SPACE	equ	1
KEY_F1		equ	2
KEY_F2		equ	3

TRAP_BLANK	equ	6
TRAP_POWER_OFF	equ	7
NO_MEMORY	equ	$f00000

PLATFORM_BASE	macro
	lea	NO_MEMORY,a6
	endm

PLATFORM_LINE	macro
	moveq	#0,\1
	endm

PLATFORM_BORDER	macro
	nop
	endm

; Each vertical blank ends by looking for the request.
PLATFORM_WAKE	macro
	endm

; NOTE letter: adds it to the trace that the test reads.
NOTE	macro
	move.l	a0,-(sp)
	movea.l	trace_end,a0
	move.b	\1,(a0)+
	move.l	a0,trace_end
	movea.l	(sp)+,a0
	endm

PLATFORM_SERVICES	macro
	endm

PLATFORM_SEND_TIMED	macro
	bsr.w	TmPlatformSendByte
	endm
