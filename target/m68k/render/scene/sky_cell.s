; Fills a cell of the sky. Where the texture's rows lie nearly level, as they mostly do, up to 16
; pixels share a v, which puts none of them more than half a pixel out. If the texture is
; also enlarged, such a group is copied from the one above it until its v reaches another texel.

	include	sections.i
	include	fill.i

	xdef	TmFillSky	; not for C: fill.h has it

MOST_FALL	equ	192		; in 256ths of a texel to a row; past it, copying gains nothing

; On the stack: how the four numbers of a row change to the next
	offset	0
DV_DOWN:	ds.l	1
V_DOWN:		ds.l	1
DU_DOWN:	ds.l	1
U_DOWN:		ds.l	1
LOCALS:

; INTERPOLATE offset,bits,start,across takes u or v of the corners. It gives them so many bits of
; fraction, 16 or 23, and pushes their steps down. d0 and d1 = the bits of the width and the height.
INTERPOLATE	macro
	move.w	\1(a6),\3
	move.w	\1+4(a6),\4
	move.w	\1+8(a6),d2
	move.w	\1+12(a6),d4
	sub.w	d2,d4
	sub.w	\3,\4
	sub.w	\3,d2
	sub.w	\4,d4
	addi.w	#(TM_SCENE_PAGE_SIDE/2)<<TM_SKY_TEXEL_BITS,\3
	WIDEN	\3,\2
	WIDEN	\4,\2
	WIDEN	d2,\2
	WIDEN	d4,\2
	asr.l	d0,\4
	asr.l	d1,d2
	asr.l	d0,d4
	asr.l	d1,d4
	move.l	d2,-(sp)
	move.l	d4,-(sp)
	endm

WIDEN	macro
	swap	\1
	clr.w	\1
	ifeq	\2-16
	asr.l	#TM_SKY_TEXEL_BITS,\1
	endc
	endm

; JOIN u,v is SPLICE for a v in 9.23.
JOIN	macro
	add.l	\2,\2
	move.w	\1,\2
	swap	\2
	swap	\1
	endm

; START_U: d4, d2 = u and its step, from d5 and d7, with their fractions on top
START_U	macro
	move.l	d7,d2
	move.l	d5,d4
	add.w	d2,d4			; the fraction runs a pixel ahead, for its carry comes one late
	swap	d2
	swap	d4
	endm

LEVEL_PIXELS	macro
	rept	\1
	move.b	(a0,d4.w),(a1)+		; 10
	addx.l	d2,d4			; 2
	endr
	endm

; LEVEL_ROWS group
LEVEL_ROWS	macro
level_row\@:
	move.l	d6,d1
	swap	d1
	movea.w	d1,a2
	move.l	d3,d1
	swap	d1
	movea.w	d1,a3
	START_U
	move.w	a6,d0
level_pixels\@:
	rept	16/\1
	move.w	a2,d1			; 2
	move.b	d4,d1			; 2
	move.w	d1,d4			; 2
	adda.l	a3,a2			; 2
	LEVEL_PIXELS	\1
	endr
	dbra	d0,level_pixels\@		; 6
	add.l	(sp),d3
	add.l	V_DOWN(sp),d6
	add.l	DU_DOWN(sp),d7
	add.l	U_DOWN(sp),d5
	adda.l	a4,a1
	cmpa.l	a5,a1
	bne	level_row\@
	bra	filled
	endm

; STEP_DOWN group,exit leaves the carry set if the group below has the same row of the texture.
STEP_DOWN	macro
	lea	TM_SCENE_WIDTH-\1(a1),a1	; 4
	cmpa.l	a5,a1			; 2
	beq	\2			; 6
	add.l	a2,d6			; 2
	add.l	a3,d5			; 2
	add.l	a6,d7			; 2
	move.l	d6,d1			; 2
	eor.l	d3,d1			; 2
	cmp.l	d0,d1			; 2
	endm

; LEVEL_COLUMNS group,its bits takes what LEVEL_ROWS does. In a column, d3 = the v of the last group
; that was read from the texture; d0 = a texel of v; a2, a3, a6 = the steps of d6, d5 and d7.
LEVEL_COLUMNS	macro
column\@:
	movea.l	V_DOWN(sp),a2
	movea.l	U_DOWN(sp),a3
	movea.l	DU_DOWN(sp),a6
	movem.l	d3/d5-d7/a1,-(sp)
	bra.s	read\@
copy\@:
	rept	\1/4
	move.l	-TM_SCENE_WIDTH(a1),(a1)+	; 8
	endr
	STEP_DOWN	\1,column_done\@
	bcs.s	copy\@			; 6
read\@:	move.l	d6,d3
	START_U
	move.l	d6,d1
	swap	d1
	move.b	d4,d1
	move.w	d1,d4
	LEVEL_PIXELS	\1
	STEP_DOWN	\1,column_done\@
	bcs	copy\@
	bra	read\@
column_done\@:
	movem.l	(sp)+,d3/d5-d7/a1
	add.l	d3,d6
	move.l	(sp),d1
	add.l	d1,V_DOWN(sp)
	move.l	d7,d1
	lsl.l	#\2,d1
	add.l	d1,d5
	move.l	a6,d1
	lsl.l	#\2,d1
	add.l	d1,U_DOWN(sp)
	lea	\1(a1),a1
	lea	\1(a5),a5
	lea	\1(a4),a4
	cmpa.w	#TM_SCENE_WIDTH,a4
	bne	column\@
	bra	filled
	endm

; SIZE_OF register makes it positive, by the flags that it has just set.
SIZE_OF	macro
	bpl.s	positive\@
	neg.l	\1
positive\@:
	endm

	TM_CODE

; TmFillSky: a C function, which fill.h describes.
; In:      the cell, on the stack
; Changes: d0-d1/a0-a1
TmFillSky:
	movem.l	d2-d7/a2-a6,-(sp)
	movea.l	12*4(sp),a6
	movem.w	TM_SKY_WIDTH_BITS(a6),d0-d1
	INTERPOLATE	0,16,d5,d7
	INTERPOLATE	2,23,d6,d3
	movem.l	TM_SKY_PIXELS(a6),d2/a0/a2	; and the texture and the spans
	moveq	#1,d1
	lsl.w	d0,d1
	move.l	a2,d0
	bne	any_cell
	cmpi.w	#16,d1
	bcs	any_cell
	move.l	d3,d0			; n pixels may share if (n - 1) * |dv| <= |du|
	asr.l	#23-16,d0
	SIZE_OF	d0
	move.l	d7,d4
	SIZE_OF	d4
	add.l	d0,d4
	movea.l	d4,a1
	moveq	#1,d4			; the pixels that share
share_more:
	add.l	d0,d0
	cmp.l	a1,d0
	bgt.s	shared
	add.w	d4,d4
	cmpi.w	#16,d4
	bne.s	share_more
shared:	cmpi.w	#1,d4
	beq	any_cell

; d5, d7 = u and its step; d6, d3 = v and its step for a group, in 8.24; a4 = the bytes between
; rows; a5 = the row past the last; a6 = the turns of a row, less one
	movea.l	d2,a1
	move.w	TM_SKY_ROWS+2(a6),d0
	mulu.w	#TM_SCENE_WIDTH,d0
	lea	(a1,d0.l),a5
	movea.w	#TM_SCENE_WIDTH,a4
	suba.w	d1,a4
	lsr.w	#4,d1
	movea.w	d1,a6
	subq.l	#1,a6
	adda.l	#TM_FILL_MIDDLE,a0	; as the index is signed
	add.l	d6,d6
	sub.l	d3,d6
	muls.l	d4,d3
	add.l	d3,d6			; v at the middle of the first group
	bchg	#31,d6
	add.l	d3,d3
	addi.l	#$8000,d3		; rounds what is cut off
	move.l	(sp)+,d0
	move.l	(sp)+,d1
	add.l	d1,d1
	move.l	d1,-(sp)
	muls.l	d4,d0
	add.l	d0,d0
	move.l	d0,-(sp)
	subq.w	#4,d4
	beq	fours
	bcs	twos
	move.l	V_DOWN(sp),d0
	SIZE_OF	d0
	swap	d0
	cmpi.w	#MOST_FALL,d0
	bcc	no_copies
	move.l	d7,d1			; a copy is under half a pixel out if 2 * |u down| <= |v down * du|
	SIZE_OF	d1
	lsr.l	#8,d1
	mulu.w	d1,d0
	move.l	U_DOWN(sp),d1
	add.l	d1,d1
	SIZE_OF	d1
	cmp.l	d0,d1
	bhi	no_copies
	move.l	#1<<24,d0
	subq.w	#4,d4
	beq	columns_of_eight
	LEVEL_COLUMNS	16,4
columns_of_eight:
	LEVEL_COLUMNS	8,3
no_copies:
	subq.w	#4,d4
	beq	eights
	LEVEL_ROWS	16
eights:	LEVEL_ROWS	8
fours:	LEVEL_ROWS	4
twos:	LEVEL_ROWS	2

part:	movea.l	d5,a1
	movem.w	(a1,d6.w*4),d4-d5
	sub.w	d4,d5
	ble	next_row
	movea.l	d7,a1
	adda.l	d4,a1
	tst.w	d4
	beq.s	begin
	move.l	a4,d2
	mulu.l	d4,d2
	add.l	d2,d0
	move.l	a5,d2
	mulu.l	d4,d2
	add.l	d2,d1
	bra.s	begin

; a2, a3 = u and v; a4, a5 = their steps; d6 = the row, under the width; d7 = its pixels
any_cell:
	movea.l	d5,a2
	movea.l	d6,a3
	movea.l	d7,a4
	movea.l	d3,a5
	lea	$4000(a5),a5		; rounds what JOIN cuts off
	move.l	d2,d7
	move.w	d1,d6
	swap	d6
	clr.w	d6
	moveq	#0,d4
row:	move.l	a2,d0
	move.l	a3,d1
	move.l	TM_SKY_SPANS(a6),d5
	bne.s	part
	movea.l	d7,a1
	move.l	d6,d5
	swap	d5
begin:	JOIN	d0,d1
	move.l	a4,d2
	move.l	a5,d3
	JOIN	d2,d3
	subq.w	#8,d5
	bcs.s	rest
eight:
	rept	8
	PLAIN_PIXEL			; 18
	endr
	subq.w	#8,d5			; 2
	bcc.s	eight			; 6
rest:	addq.w	#7,d5
	bmi.s	next_row
one:	PLAIN_PIXEL
	dbra	d5,one
next_row:
	adda.l	(sp),a5
	adda.l	V_DOWN(sp),a3
	adda.l	DU_DOWN(sp),a4
	adda.l	U_DOWN(sp),a2
	addi.l	#TM_SCENE_WIDTH,d7
	addq.w	#1,d6
	cmp.w	TM_SKY_ROWS+2(a6),d6
	bne	row
filled:	lea	LOCALS(sp),sp
	movem.l	(sp)+,d2-d7/a2-a6
	rts
