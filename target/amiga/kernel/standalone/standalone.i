; Included by the files that run a stand-alone part: one that takes the machine for its own.
;
; adf-build has put a line A instruction wherever the part may write INTENA, INTREQ, DMACON or
; ADKCON, and at the head of each loop in which it only waits. The kernel makes those writes for it,
; and lets it sleep through those waits. Level 3 is the part's, so frames are counted by the alarm.

	include	kernel/kernel.i
	include	formats/standalone.i

LEVEL3_BITS	equ	INTF_COPER+INTF_VERTB+INTF_BLIT
FRAME_LINE	equ	2		; on which the kernel counts a frame
FIRST_WAKE_LINE	equ	16		; the two alarms must not be taken for each other
LAST_WAKE_LINE	equ	300

; A call is served at SR_TIMED, with a0 = the address after it and these on the stack. It ends at
; TmCallDone or TmSleep, with a0 = where the part goes on.
SAVED	reg	d0-d1/a0-a1/a5-a6
CALLER_SR	equ	6*4
CALLER_PC	equ	CALLER_SR+2
