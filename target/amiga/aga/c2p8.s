; Chunky to planar by the CPU, for 256 colours. All eight planes do not fit the cache, so each run
; of pixels takes two loops. The first writes planes 4 to 7 and leaves the low nibbles on the stack,
; and the second turns those into planes 0 to 3.

	include	sections.i
	include	merge.i

	xdef	TmCpuC2p8
	xdef	TmCpuC2p8Row	; not for C: chunky_copper.s uses it

RUN_PIXELS	equ	3072		; half as many bytes of stack

; LOAD_MERGED first,second,offset: the four pixels there and the four 16 further on, with their
; words merged. 21 cycles
LOAD_MERGED	macro
	move.l	\3(a0),\1
	move.l	\1,\2
	swap	\2
	move.w	\3+16(a0),\1
	move.w	\3+18(a0),\2
	endm

; The first eight pixels of each 16, for d0 and d2. Meanwhile d3 keeps the last turn's plane 4.
LOAD_LEFT	macro
	LOAD_MERGED d0,d2,0
	LOAD_MERGED d1,d5,4
	endm

BEGIN_LOW	macro
	movem.l	(sp)+,d0-d3
	MERGE	d0,d1,2,d6
	MERGE	d2,d3,2,d6
	endm

	TM_CODE

; TmCpuC2p8: converts chunky pixels of one byte each into eight planes. It takes 1.7 KB of stack.
; In:      a0 = const uint8_t *pixels: row after row; a1 = void *planes: the first
;          d0.l = width: a multiple of 32; d1.w = rows: at least 1
;          d2.l, d3.l = plane_step, row_step: in bytes
; Changes: nothing
TmCpuC2p8:
	CONVERT_ROWS TmCpuC2p8Row,3

; TmCpuC2p8Row: the same for one row.
; In:      a0-a1, d0 and d2 = as above
; Out:     a0 = the end of its pixels
; Changes: all other registers
TmCpuC2p8Row:
	move.l	sp,d3
	moveq	#-4,d1
	and.l	d3,d1
	movea.l	d1,sp			; a long at an odd word would take two accesses
convert_run:
	move.l	#RUN_PIXELS,d1
	cmp.l	d1,d0
	bcc.s	high_begin
	move.l	d0,d1
high_begin:
	sub.l	d1,d0
	lea	0(a0,d1.l),a6
	movem.l	d0/d2-d3/a1/a6,-(sp)
	lsr.l	#1,d1
	suba.l	d1,sp
	movea.l	sp,a5
	lea	0(a1,d2.l*4),a1
	POINT_AT_PLANES
	move.l	#BIT_MASK,d4
	move.l	#NIBBLE_MASK,d6
	LOAD_LEFT
	MERGE	d0,d1,4,d6
	bra.s	high_enter

high_group:				; 313 cycles for 32 pixels, in 240 bytes
	LOAD_LEFT
	MERGE	d0,d1,4,d6,d3,(a1)+
high_enter:
	MERGE	d2,d5,4,d6
	move.l	d1,(a5)+
	move.l	d5,(a5)+
	LOAD_MERGED d1,d3,8
	move.l	12(a0),d5
	move.w	28(a0),d5
	MERGE	d1,d5,4,d6
	move.l	d5,(a5)+
	move.l	14(a0),d5
	move.w	30(a0),d5
	lea	32(a0),a0
	MERGE	d3,d5,4,d6
	move.l	d5,(a5)+
	move.l	#PAIR_MASK,d5
	MERGE	d0,d2,2,d5
	MERGE	d1,d3,2,d5
	move.l	#BYTE_MASK,d5
	MERGE	d0,d1,8,d5
	MERGE_LAST d0,d1,d2,d3,(a4)+,(a3)+,(a2)+
	cmpa.l	a6,a0
	bne.w	high_group
	move.l	d3,(a1)+

	movea.l	a5,a0
	movem.l	(a0),d0/d2-d3/a1
	POINT_AT_PLANES
	move.l	#PAIR_MASK,d6
	BEGIN_LOW
	MERGE	d0,d2,8,d5
	bra.s	low_enter

low_group:				; 148 cycles
	BEGIN_LOW
	MERGE	d0,d2,8,d5,a6,(a1)+
low_enter:
	MERGE_LAST d0,d2,d1,d3,(a4)+,(a3)+,(a2)+
	movea.l	d3,a6
	cmpa.l	a0,sp
	bne.s	low_group
	move.l	a6,(a1)+

	movem.l	(sp)+,d0/d2-d3/a5-a6
	movea.l	a6,a0
	tst.l	d0
	bne.w	convert_run
	movea.l	d3,sp
	rts
