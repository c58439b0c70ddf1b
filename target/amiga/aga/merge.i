; What the Amiga's chunky-to-planar routines share.
;
; A write to chip RAM holds the bus for about 30 cycles of a 50 MHz processor. Work in registers
; goes on meanwhile, but the next access to memory waits, as does code that is not in the cache. So
; each loop has under 256 bytes, and writes its last result during its next turn.

	include	merge_steps.i

; MERGE_LAST four registers,plane 3,plane 2,plane 1: finishes four planes, of which the words, the
; pairs and the first two registers' bytes are merged. It leaves plane 0 in the fourth register.
; In: d4-d5 = as LOAD_MASKS sets them
MERGE_LAST	macro
	MERGE	\1,\2,1,d4,\1,\5
	MERGE	\3,\4,8,d5,\2,\6
	MERGE	\3,\4,1,d4,\3,\7
	endm

LOAD_MASKS	macro
	move.l	#BIT_MASK,d4
	move.l	#BYTE_MASK,d5
	move.l	#PAIR_MASK,d6
	endm

; POINT_AT_PLANES: a2-a4 = the three planes after a1's. In: d2.l = bytes from plane to plane
POINT_AT_PLANES	macro
	lea	0(a1,d2.l),a2
	lea	0(a2,d2.l),a3
	lea	0(a3,d2.l),a4
	endm

; CONVERT_ROWS routine,log2 of the pixels in a byte of a plane: the body of a TmCpuC2p routine.
; The routine gets a0-a1, d0 and d2 for a row, and moves a0 on. Rows without gaps count as one.
CONVERT_ROWS	macro
	movem.l	d0-d7/a0-a6,-(sp)
	move.l	d0,d4
	lsr.l	#\2,d4
	cmp.l	d4,d3
	bne.s	rows_next\@
	andi.l	#$ffff,d1
	mulu.l	d1,d0
	moveq	#1,d1
rows_next\@:
	movem.l	d0-d3/a1,-(sp)
	bsr.s	\1
	movem.l	(sp)+,d0-d3/a1
	adda.l	d3,a1
	subq.w	#1,d1
	bne.s	rows_next\@
	movem.l	(sp)+,d0-d7/a0-a6
	rts
	endm
