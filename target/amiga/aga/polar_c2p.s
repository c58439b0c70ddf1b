; The Amiga's side of the polar zoom; render/polar.s lists these names.

	include	sections.i
	include	render/polar_strips.i

	xdef	TmPolarConvert,TmPolarShift	; not for C

; FOUR_PLANES loading macro: a turn writes the last row's two lower planes, and its own two higher.
; In:      a0, a4 = the pixels and their end; a1 = the highest of the planes
;          a2 = bytes from plane to plane; a3 = from the lowest to the highest of the next row
FOUR_PLANES	macro
	\1
	MERGE	d0,d2,2,d5
	MERGE	d1,d3,2,d5
	bra.s	planes_enter\@
planes_row\@:
	\1
	MERGE	d0,d2,2,d5,a5,(a1)
	suba.l	a2,a1
	MERGE	d1,d3,2,d5,a6,(a1)
	adda.l	a3,a1
planes_enter\@:
	MERGE	d0,d1,1,d4,d0,(a1)
	suba.l	a2,a1
	MERGE	d2,d3,1,d4,d1,(a1)
	suba.l	a2,a1
	movea.l	d2,a5
	movea.l	d3,a6
	cmpa.l	a4,a0
	bcs.w	planes_row\@
	move.l	a5,(a1)
	suba.l	a2,a1
	move.l	a6,(a1)
	endm

	TM_CODE

TmPolarShift:
	dc.l	3

TmPolarConvert:
	movem.l	d0-d7/a0-a6,-(sp)
	movea.l	d2,a2
	lea	0(a2,d2.l*2),a3
	adda.l	a3,a1
	adda.l	d3,a3
	BEGIN_STRIP
	movem.l	a0-a1,-(sp)
	lea	0(a1,d2.l*4),a1
	FOUR_PLANES LOAD_HIGH		; 238 cycles for 32 pixels
	movem.l	(sp)+,a0-a1
	lea	TM_POLAR_GROUP/2(a0),a0
	FOUR_PLANES LOAD_LOW		; 130
	movem.l	(sp)+,d0-d7/a0-a6
	rts
