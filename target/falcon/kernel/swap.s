; Stands in for the shared swap.s: the screens are handed round at the display's blank, which on
; this machine is not the start of the kernel's frame.

	include	kernel/kernel.i

	xdef	TmSwapAt,TmSwapReset,TmSwapFrame,TmSwapIfDue,TmSwapTime,TmDisplayBlank

	TM_CODE

; A frame that is then held must still be shown.
TmSwapFrame:
	RASTER_BAR $000
	st	swap_is_owed
	move.l	TM_ON_BLITTER(a5),d0
	or.l	TM_ON_COPPER(a5),d0
	or.l	TM_ON_AUDIO(a5),d0
	lea	hooks_text(pc),a0
	bne.w	TmFatal
TmSwapAt:
TmSwapReset:
TmSwapIfDue:
swap_done:
	rts

; At SR_TIMED. Changes: all but a5-a6
TmDisplayBlank:
	tst.b	TmPartRuns
	beq.s	swap_done
	bclr	#0,swap_is_owed
	bne.s	swap
	tst.b	TmHeld
	bne.s	swap_done
swap:
	RASTER_BAR $f00
	bsr.w	TmNow
	move.l	d0,TmSwapTime
	bsr.w	TmUpdateMode
	bsr.w	TmScreensShow
	move.l	a0,-(sp)		; for C as well
	beq.s	swap_routine
	bsr.w	TmShowScreen
swap_routine:
	move.l	TM_VBLANK(a5),d0
	beq.s	swap_colors
	movea.l	(sp),a0
	movea.l	d0,a1
	jsr	(a1)
	REGISTERS
swap_colors:
	addq.l	#4,sp
	bsr.w	TmUpdateColors
	bsr.w	TmOverlayRate
	RASTER_BAR $000
	bsr.w	TmScreensDraw
	bra.w	TmWakeIfWanted

hooks_text:
	dc.b	'A Falcon has no blitter, copper or audio hooks. Leave the TM_ON_ routines 0.',0
	even

	TM_BSS
TmSwapTime:	ds.l	1		; of the last swap
swap_is_owed:	ds.b	1
	even
