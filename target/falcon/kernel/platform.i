; The Falcon's constants and macros for the kernel, as docs/development/kernel.md lists them.
;
; A monitor shows 50 or 60 pictures a second, so the kernel's frames come from a timer, and its
; "lines" are that timer's counts. The launcher runs in supervisor mode, since nothing else may
; reach the hardware.

	include	falcon.i
	include	falcon_hardware.i

LINES_PER_QUARTER	equ	192	; of a frame, which is one turn of the timer
LINES_PER_FRAME	equ	4*LINES_PER_QUARTER
LAST_LINE_TO_BEGIN	equ	LINES_PER_FRAME-LINES_PER_QUARTER/2
SR_LAUNCHER	equ	$2300
SR_TIMED	equ	$2500		; the timer must go on counting
SR_ALONE	equ	$2700
TRAP_MAIN_DONE	equ	8		; TOS has 1, 2, 13 and 14
TRAP_FLUSH	equ	9
TRAP_SUPERVISOR	equ	10
KEY_ESCAPE	equ	$01
KEY_1		equ	$02
KEY_RETURN	equ	$1c
KEY_SPACE	equ	$39
KEY_F1		equ	$3b
KEY_F2		equ	$3c
CPU_68030	equ	3

; Bits of the MFP's B registers
MFP_TIMER_C	equ	5
MFP_ACIA	equ	6

; Nothing lies near it, so a part that takes a6 for the Amiga's chips stops at once.
PLATFORM_BASE	macro
	lea	FALCON_IO,a6
	endm

PLATFORM_LINE	macro
	subq.l	#4,sp
	bsr.w	TmClockLine
	move.l	(sp)+,\1
	endm

PLATFORM_BORDER	macro
	move.l	#((\1&$f00)<<20)+((\1&$0f0)<<16)+((\1&$00f)<<4),VIDEL_COLORS
	endm

; Each turn of the timer ends by looking for the request.
PLATFORM_WAKE	macro
	endm

PLATFORM_SEND_TIMED	macro
	bsr.w	TmPlatformSendByte
	endm

PLATFORM_SERVICES	macro
	SERVICE	TmSetVideo
	SERVICE	TmSetColors
	SERVICE	TmShowScreen
	dcb.b	TM_FALCON_BYTES-TM_SHOW_SCREEN-6,0
	endm

; GEMDOS function,bytes: calls TOS with that many bytes of arguments on the stack, and removes
; them. Out: d0. Changes: d1-d2, a0-a2
GEMDOS	macro
	move.w	#\1,-(sp)
	trap	#1
	lea	2+\2(sp),sp
	endm
