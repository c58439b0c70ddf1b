; Chunky to planar for the strips of a polar zoom. Pixel x of a strip's row lies at 4*(x%8)+x/8,
; which is where the merges of words and bytes would take it, so that only three merges are left.
; As in TmCpuC2p8, one loop writes planes 4 to 7 and another planes 0 to 3.

	include	sections.i
	include	formats/polar.i
	include	merge.i

	xdef	TmPolarConvert		; not for C

ROW_STEP	equ	2*TM_POLAR_GROUP

; Keeps the high nibbles, and puts the low ones back.
SPLIT	macro
	move.l	(a0),d5
	MERGE	\1,d5,4,d6
	move.l	d5,(a0)+
	endm

LOAD_HIGH	macro
	movem.l	(a0)+,d0-d3
	SPLIT	d0
	SPLIT	d1
	SPLIT	d2
	SPLIT	d3
	lea	ROW_STEP-TM_POLAR_GROUP(a0),a0
	move.l	#PAIR_MASK,d5
	endm

LOAD_LOW	macro
	movem.l	(a0)+,d0-d3
	lea	ROW_STEP-TM_POLAR_GROUP/2(a0),a0
	endm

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

; TmPolarConvert: converts every second row of a strip, and spoils those.
; In:      a0 = the first; a1 = its place in the first plane; d1.l = the rows
;          d2.l, d3.l = bytes from plane to plane, and from row to row
; Changes: nothing
TmPolarConvert:
	movem.l	d0-d7/a0-a6,-(sp)
	movea.l	d2,a2
	lea	0(a2,d2.l*2),a3
	adda.l	a3,a1
	adda.l	d3,a3
	mulu.w	#ROW_STEP,d1
	lea	0(a0,d1.l),a4
	move.l	#BIT_MASK,d4
	move.l	#NIBBLE_MASK,d6
	movem.l	a0-a1,-(sp)
	lea	0(a1,d2.l*4),a1
	FOUR_PLANES LOAD_HIGH		; 238 cycles for 32 pixels
	movem.l	(sp)+,a0-a1
	lea	TM_POLAR_GROUP/2(a0),a0
	FOUR_PLANES LOAD_LOW		; 130
	movem.l	(sp)+,d0-d7/a0-a6
	rts
