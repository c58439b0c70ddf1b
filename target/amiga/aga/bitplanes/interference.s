; Two layers that wander over each other. The palette holds every blend of their colours, so only
; the plane pointers change.

	include	sections.i
	include	display.i
	include	bitplanes.i

	xdef	TmCopperInterference

	TM_CODE

; TmCopperInterference: begins a copper list with the mode, both layers of the interference at their
; places, and the palette.
; In:      a0 = void *list: room for it in chip RAM
;          a2 = const tm_mode *mode: with TM_LAYERS
;          a4 = const tm_interference *layers
;          d0.l = frame; d2.w = level: from 0 for black to TM_FULL
; Out:     a0, d7 = the list so far
; Changes: a0, d7
TmCopperInterference:
	movem.l	d0-d4/a1/a3,-(sp)
	jsr	TmCopperMode
	move.w	d2,d4
	lea	TM_LAYERS_ENTRY_BYTES(a4),a1
	bsr.s	find_place
	movem.w	(a1),d2-d3
	movea.l	a4,a1
	bsr.s	find_place
	movem.w	(a1),d0-d1
	movea.l	TM_LAYER_BITMAP(a4),a1
	movea.l	TM_LAYERS_ENTRY_BYTES+TM_LAYER_BITMAP(a4),a3
	jsr	TmCopperLayers

	movea.l	TM_LAYERS_PALETTE(a4),a1
	move.w	TM_MODE_PLANES(a2),d0
	moveq	#1,d1
	lsl.w	d0,d1
	move.w	d4,d2
	cmpi.w	#TM_FULL,d2
	beq.s	interference_colors
	lea	faded,a3
	moveq	#0,d3
	jsr	TmFadePaletteAga
interference_colors:
	moveq	#0,d0
	jsr	TmCopperPaletteAga
	movem.l	(sp)+,d0-d4/a1/a3
	rts

; In: a1 = a layer; d0.l = the frame. Out: a1 = its x and y. Changes: d1, d7
find_place:
	move.l	d0,d1
	divul.l	TM_LAYER_FRAMES(a1),d7:d1
	movea.l	TM_LAYER_PATH(a1),a1
	lea	0(a1,d7.l*4),a1
	moveq	#0,d7			; as TmCopperMode left it
	rts

	TM_BSS
faded:	ds.l	256
