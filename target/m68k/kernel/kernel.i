; Included by every file of the kernel. This folder is the same on any 68000 machine, which adds its
; own kernel/platform.i and TmPlatform routines; docs/development/kernel.md lists them.
;
; Three things share the processor. Interrupts keep time: the vertical blank counts frames, cues
; the music, and starts and stops parts. A part's main routine runs inside the lowest interrupt,
; but in user mode with all interrupts open. What time is left goes to the launcher, an ordinary
; user-mode program that works through the script which adf-build wrote.
;
; Unless a header says otherwise, a5 = TmKernel and a6 is the machine's own base throughout.

	include	part.i
	include	formats/table.i
	include	kernel/platform.i

ROUTINES_BYTES	equ	TM_FRAME
STACK_BYTES	equ	PART_STACK_BYTES+STACK_GUARD_BYTES
FIRST_FAULT	equ	2
LAST_NAMED_FAULT	equ	11
VECTOR_TRAP0	equ	$80
SR_SUPERVISOR	equ	5		; a bit of the status register's high byte
NEWLINE		equ	10
GLYPH_ROWS	equ	5
MESSAGE_LINES	equ	200		; of the plane for TmDrawMessage; NTSC has no more

; What TmLauncherHasWork counts. Each takes in the one before.
WORK_URGENT	equ	-1		; work for which even a picture that is due must wait
WORK_SCRIPT	equ	0		; the script's next step
WORK_ANY	equ	1		; errands, which the rest of any frame will do for

; REGISTERS: loads a5 and a6.
REGISTERS	macro
	lea	TmKernel(pc),a5
	PLATFORM_BASE
	endm

; RASTER_BAR colour: shows where the time goes, if the key for that has been pressed.
RASTER_BAR	macro
	tst.b	TmShowBars
	beq.s	no_bar\@
	PLATFORM_BORDER \1
no_bar\@:
	endm
