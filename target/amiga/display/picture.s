; A bitmap with its palette, which is all that many lists hold.

	include	sections.i
	include	display.i

	xdef	TmCopperPicture

FADED_BYTES	equ	2*32

	TM_CODE

; TmCopperPicture: begins a copper list with a mode, a bitmap's planes and its colours, faded from
; black.
; In:      a0 = void *list: room for it in chip RAM; a2 = const tm_mode *mode
;          a1 = const void *bitmap; a3 = const void *colors: $0RGB words; d1.w = count: up to 32
;          d2.w = level: from 0 to TM_FULL
; Out:     a0, d7 = the list so far
; Changes: a0, d7
TmCopperPicture:
	movem.l	d0/d3/a1/a3,-(sp)
	jsr	TmCopperMode
	jsr	TmCopperPlanes
	lea	-FADED_BYTES(sp),sp
	movea.l	a3,a1
	movea.l	sp,a3
	moveq	#$000,d3
	jsr	TmFadePalette
	moveq	#0,d0
	jsr	TmCopperPalette
	lea	FADED_BYTES(sp),sp
	movem.l	(sp)+,d0/d3/a1/a3
	rts
