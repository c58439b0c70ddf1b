; Chunky to planar by the CPU, for 16 colours, into bitplanes or attached 64-pixel sprites.

	include	sections.i
	include	aga.i
	include	merge.i

	xdef	TmCpuC2p4,TmCpuC2pSprites

GROUP		equ	32		; pixels
SPRITE_PLANE	equ	8		; bytes from a row's first plane to its second

; Eight pixels fit one register, which takes the place of a merge of nibbles. 16 cycles
LOAD_EIGHT	macro
	move.l	(a0)+,\1
	lsl.l	#4,\1
	or.l	(a0)+,\1
	endm

LOAD_GROUP	macro
	LOAD_EIGHT	d0
	LOAD_EIGHT	d1
	LOAD_EIGHT	d2
	LOAD_EIGHT	d3
	endm

; MERGE_GROUP plane 3,plane 2,plane 1: leaves plane 0 in a6.
MERGE_GROUP	macro
	MERGE_WORDS d0,d2
	MERGE_WORDS d1,d3
	MERGE	d0,d2,2,d6
	MERGE	d1,d3,2,d6
	MERGE	d0,d1,8,d5
	MERGE_LAST d0,d1,d2,d3,\1,\2,\3
	movea.l	d3,a6
	endm

	TM_CODE

; TmCpuC2p4: converts chunky pixels of one byte each, from 0 to 15, into four planes.
; In:      a0 = const uint8_t *pixels: row after row; a1 = void *planes: the first
;          d0.l = width: a multiple of 32; d1.w = rows: at least 1
;          d2.l, d3.l = plane_step, row_step: in bytes
; Changes: nothing
TmCpuC2p4:
	CONVERT_ROWS c2p4_row,3

c2p4_row:
	POINT_AT_PLANES
	lea	0(a0,d0.l),a5
	LOAD_MASKS
	LOAD_GROUP
	bra.s	planes_enter
planes_group:				; 222 cycles for 32 pixels
	LOAD_GROUP
	move.l	a6,(a1)+
planes_enter:
	MERGE_GROUP (a4)+,(a3)+,(a2)+
	cmpa.l	a5,a0
	bne.w	planes_group
	move.l	a6,(a1)+
	rts

; TmCpuC2pSprites: converts chunky pixels of one byte each, from 0 to 15, into pairs of 64-pixel
; sprites. It fills a pair for each 64 pixels from the left. It leaves their control words alone.
; In:      a0 = const uint8_t *pixels: row after row; a1 = void *sprites: the first
;          d0.l = width: a multiple of 64; d1.w = rows: at least 1
;          d2.l = step: bytes from sprite to sprite
; Changes: nothing
TmCpuC2pSprites:
	movem.l	d0-d7/a0-a6,-(sp)
	LOAD_MASKS
	movea.w	#-GROUP,a3
	adda.l	d0,a3
	mulu.w	#TM_WIDE_SPRITE_ROW,d1
	lea	TM_WIDE_SPRITE_ROW(a1),a1
sprites_pair:
	bsr.s	convert_column
	addq.l	#GROUP/8,a1
	bsr.s	convert_column
	lea	-GROUP/8(a1,d2.l*2),a1
	subi.l	#2*GROUP,d0
	bhi.s	sprites_pair
	movem.l	(sp)+,d0-d7/a0-a6
	rts

; Goes down 32 pixels of a pair's width, so that every group is as far from the last.
; In:      a0 = the pixels; a3 = their rows' length less 32; d4-d6 = the masks
;          a1 = their place; d1.l = the bytes of all rows there; d2.l = bytes to the second sprite
; Out:     a0 = the next 32 pixels
; Changes: d3, d7, a2, a4-a6
convert_column:
	movem.l	d0-d2/a0-a1,-(sp)
	lea	0(a1,d2.l),a2
	lea	0(a2,d1.l),a4
	movea.w	#TM_WIDE_SPRITE_ROW,a5
	LOAD_GROUP
	bra.s	column_enter
column_group:				; 234 cycles
	LOAD_GROUP
	move.l	a6,(a1)
	adda.l	a5,a1
column_enter:
	MERGE_GROUP SPRITE_PLANE(a2),(a2),SPRITE_PLANE(a1)
	adda.l	a3,a0
	adda.l	a5,a2
	cmpa.l	a4,a2
	bne.w	column_group
	move.l	a6,(a1)
	movem.l	(sp)+,d0-d2/a0-a1
	lea	GROUP(a0),a0
	rts
