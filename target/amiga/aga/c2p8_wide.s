; Chunky to planar by the CPU, for 256 colours and pixels of double width. Sixteen pixels fill a
; long of each plane, and doubling each bit takes the place of the last merge.

	include	sections.i
	include	merge.i

	xdef	TmCpuC2p8Wide

; Writes the higher bits of a register's pairs to the plane at a1, and the lower to the one before.
WRITE_DOUBLED	macro
	MERGE_FIRST \1,\1,1,d6
	move.l	\1,(a1)
	suba.l	a2,a1
	eor.l	d7,\1
	MERGE_SECOND \1,1
	move.l	\1,(a1)
	suba.l	\2,a1
	endm

	TM_CODE

; TmCpuC2p8Wide: converts chunky pixels of one byte each into eight planes, at double width.
; In:      a0 = const uint8_t *pixels: row after row; a1 = void *planes: the first
;          d0.l = width: of the bytes, a multiple of 16; d1.w = rows: at least 1
;          d2.l, d3.l = plane_step, row_step: in bytes
; Changes: nothing
TmCpuC2p8Wide:
	CONVERT_ROWS c2p8_wide_row,2

c2p8_wide_row:
	lea	0(a0,d0.l),a4
	movea.l	d2,a2
	move.l	d2,d0
	lsl.l	#3,d0
	sub.l	d0,d2
	suba.l	d2,a1			; plane 7
	movea.l	d2,a3
	subq.l	#4,a3			; subtracted, it leads from plane 0 to the next long of plane 7
	move.l	#NIBBLE_MASK,d4
	move.l	#BYTE_MASK,d5
	movea.l	#PAIR_MASK,a5
	movea.l	#BIT_MASK,a6
wide_group:				; 284 cycles for 16 pixels
	movem.l	(a0)+,d0-d3
	MERGE_WORDS d0,d2
	MERGE_WORDS d1,d3
	MERGE	d0,d1,8,d5
	MERGE	d2,d3,8,d5
	MERGE	d0,d2,4,d4
	MERGE	d1,d3,4,d4
	move.l	a5,d6
	MERGE	d0,d1,2,d6
	MERGE	d2,d3,2,d6
	move.l	a6,d6
	WRITE_DOUBLED d0,a2
	WRITE_DOUBLED d1,a2
	WRITE_DOUBLED d2,a2
	WRITE_DOUBLED d3,a3
	cmpa.l	a4,a0
	bne.w	wide_group
	rts
