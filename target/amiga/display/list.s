; Beginning, ending and showing a copper list. While a list is built, a0 is its end so far and
; d7.w tells whether it has passed raster line 255.

	include	sections.i
	include	hardware.i
	include	display.i

	xdef	TmCopperMode,TmCopperEnd,TmCopperEndLaced,TmCopperShow,TmCopperShowLaced
	xref	TmCopperCheck

	TM_CODE

; TmCopperMode: begins a copper list with a screen mode, and switches bitplane DMA on in it.
; In:      a0 = void *list: room for it in chip RAM; a2 = const tm_mode *mode
; Out:     a0, d7 = the list so far
; Changes: a0, d7
TmCopperMode:
	move.l	a2,-(sp)
	lea	TM_MODE_MOVES(a2),a2
	rept	TM_MODE_MOVE_COUNT
	move.l	(a2)+,(a0)+
	endr
	movea.l	(sp)+,a2
	moveq	#0,d7
	rts

; TmCopperEndLaced: ends the copper list of one interlaced field, so that the other field's list
; follows it.
; In:      a0 = the list so far; a1 = const void *other: that list; a5 = the kernel
; Changes: a0
TmCopperEndLaced:
	move.l	a1,-(sp)
	move.w	#COP1LC,(a0)+
	move.w	(sp)+,(a0)+
	move.w	#COP1LC+2,(a0)+
	move.w	(sp)+,(a0)+

; TmCopperEnd: ends a copper list, and stops the demo if the list has outgrown its TM_COPPER_LIST.
; In:      a0 = the list so far; a5 = the kernel
; Changes: a0
TmCopperEnd:
	move.l	#$fffffffe,(a0)+
	jmp	TmCopperCheck

; TmCopperShowLaced: runs whichever of two interlaced copper lists belongs to the current field.
; Call it as you would TmCopperShow.
; In:      a0, a1 = void *even, void *odd: the lists that view those rows; a6 = CUSTOM
; Changes: nothing
TmCopperShowLaced:
	tst.w	VPOSR(a6)		; the top bit marks a long frame, whose lines lie higher
	bmi.s	TmCopperShow
	exg	a0,a1
	bsr.s	TmCopperShow
	exg	a0,a1
	rts

; TmCopperShow: runs a copper list from now on. Call it in the vertical blank; it can be TM_VBLANK
; itself.
; In:      a0 = void *list; a6 = CUSTOM
; Changes: nothing
TmCopperShow:
	move.w	d0,-(sp)
	move.l	a0,COP1LC(a6)
	move.w	#DMAF_BLITTER,d0	; restarting a waiting copper can derail a running blit
	and.w	DMACONR(a6),d0
	move.w	d0,DMACON(a6)
	move.w	d0,COPJMP1(a6)
	ori.w	#SETCLR,d0
	move.w	d0,DMACON(a6)
	move.w	(sp)+,d0
	rts
