; The Falcon's side of the polar zoom; render/polar.s lists these names.

	include	part.i
	include	render/polar_strips.i

	xdef	TmPolarConvert,TmPolarRows,TmPolarRowsCoarse,TmPolarShift	; not for C

; TWO_PLANES higher,lower,offset: each register is a plane of two groups of 16 pixels.
TWO_PLANES	macro
	MERGE	\1,\2,1,d4
	MERGE_WORDS \2,\1
	move.l	\2,\3(a1)
	move.l	\1,\3+16(a1)
	endm

; FOUR_PLANES loading macro,offset. In: a0, a4 = the pixels and their end; a3 = the row step
FOUR_PLANES	macro
planes_row\@:
	\1
	MERGE	d0,d2,2,d5
	MERGE	d1,d3,2,d5
	TWO_PLANES d0,d1,\2+4
	TWO_PLANES d2,d3,\2
	adda.l	a3,a1
	cmpa.l	a4,a0
	bcs.w	planes_row\@
	endm

	TM_CODE

TmPolarShift:
	dc.l	0

TmPolarConvert:
	movem.l	d0-d7/a0-a6,-(sp)
	movea.l	d3,a3
	BEGIN_STRIP
	movem.l	a0-a1,-(sp)
	FOUR_PLANES LOAD_HIGH,8
	movem.l	(sp)+,a0-a1
	lea	TM_POLAR_GROUP/2(a0),a0
	FOUR_PLANES LOAD_LOW,0
	movem.l	(sp)+,d0-d7/a0-a6
	rts

TmPolarRows:
TmPolarRowsCoarse:
	lea	too_old(pc),a0
	jmp	TM_FAIL(a5)

too_old:
	dc.b	'This polar zoom is of version 1; make it again with polar-zoom.',0
	even
