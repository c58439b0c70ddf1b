; Keeps the blitter to the borders. A 68000 uses every other bus slot, and within the window four
; planes take most of the rest. In the borders those slots go to waste unless the blitter runs.

	include	sections.i
	include	hardware.i
	include	display.i

	xdef	TmCopperRestBlitter,TmCopperWakeBlitter

	TM_CODE

; TmCopperRestBlitter: makes a copper list pause the blitter at the top of the display window.
; TmBlitWait lets the blitter go on.
; In:      a0, d7 = the list so far: it grows by 8 bytes; a2 = const tm_mode *mode
; Changes: a0, d7
TmCopperRestBlitter:
	move.w	d0,-(sp)
	move.w	TM_MODE_TOP(a2),d0
	bsr.w	TmCopperWait
	TM_COPPER_MOVE DMACON,DMAF_BLITTER
	move.w	(sp)+,d0
	rts

; TmCopperWakeBlitter: makes a copper list resume the blitter at the bottom of the display window.
; In:      a0, d7 = the list so far: it grows by 8 bytes; a2 = const tm_mode *mode
; Changes: a0, d7
TmCopperWakeBlitter:
	move.w	d0,-(sp)
	move.w	TM_MODE_TOP(a2),d0
	add.w	TM_MODE_LINES(a2),d0
	bsr.w	TmCopperWait
	TM_COPPER_MOVE DMACON,SETCLR+DMAF_BLITTER
	move.w	(sp)+,d0
	rts
