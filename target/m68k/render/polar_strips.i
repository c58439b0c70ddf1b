; Chunky to planar for the strips of a polar zoom. Pixel x of a strip's row lies at 4*(x%8)+x/8,
; which is where the merges of words and bytes would take it, so that only three merges are left.
; To fit the cache, one loop writes planes 4 to 7 and another planes 0 to 3.

	include	formats/polar.i
	include	merge_steps.i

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

; In: a0 = the first row; d1.w = the rows. Out: a4 = their end; d4 and d6 = masks
BEGIN_STRIP	macro
	mulu.w	#ROW_STEP,d1
	lea	0(a0,d1.l),a4
	move.l	#BIT_MASK,d4
	move.l	#NIBBLE_MASK,d6
	endm
