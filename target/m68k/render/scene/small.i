; The steps of small.s. The cycles beside the loops are the 68020's, from its cache, with no wait
; for memory.

	include	fill.i
	include	edge.i

SIZE	equ	TM_SMALL_SIZE*16	; in subpixels

; On the stack, for a mapped triangle
	offset	0
LEFT_STEP:	ds.l	1
RIGHT_STEP:	ds.l	1
ACROSS:		ds.l	1		; the values' steps, with u above v
DOWN:		ds.l	1
TO_MIDDLE:	ds.l	1		; the upper rows' bytes, in the high word
UPPER_ROWS:	ds.w	1		; times 256
LOWER_ROWS:	ds.w	1
TOP:		ds.l	1		; the corners
RIGHT:		ds.l	1
LEFT:		ds.l	1
TO_RIGHT:	ds.l	1		; from the top corner
TO_LEFT:	ds.l	1
ROWS_ROUTINE:	ds.l	1
MORE_TABLES:	ds.l	2
LOCALS:

; EXCHANGE kind,first,second,first,second exchanges two corners and their texels, by the numbers of
; their registers.
EXCHANGE	macro
	exg	d\2,d\3
	ifc	\1,MAPPED
	exg	d\4,d\5
	endc
	endm

; ARRANGE kind puts the top corner in d0, and then the others clockwise. It goes to too_large if
; they are not within SIZE of it. Changes d6 and d7.
ARRANGE	macro
	cmpi.b	#TM_SCENE_CLOCKWISE,d6
	bne.s	clockwise\@
	EXCHANGE	\1,1,2,4,5
clockwise\@:
	cmp.w	d0,d1
	blt.s	not_first\@
	cmp.w	d0,d2
	bge.s	arranged\@
third\@:
	EXCHANGE	\1,0,2,3,5
	bra.s	turn\@
not_first\@:
	cmp.w	d1,d2
	blt.s	third\@
	EXCHANGE	\1,0,1,3,4
turn\@:	EXCHANGE	\1,1,2,4,5
arranged\@:
	move.l	#SIZE<<16,d6
	sub.l	d0,d6
	move.l	d6,d7
	add.l	d1,d6
	add.l	d2,d7
	or.l	d7,d6
	andi.l	#$f800fc00,d6		; x within SIZE to each side, and y within SIZE
	bne	too_large
	endm

; COUNT_ROWS: from the corners in d0 to d2, a4 = the top row, and d1 and d2 = the rows down to the
; right and the left corner.
COUNT_ROWS	macro
	addq.w	#7,d0
	addq.w	#7,d1
	addq.w	#7,d2
	lsr.w	#4,d0
	lsr.w	#4,d1
	lsr.w	#4,d2
	sub.w	d0,d1
	sub.w	d0,d2
	lsl.w	#6,d0
	adda.w	d0,a4
	lea	(a4,d0.w*4),a4
	endm

; TO_OFFSET rows,result,spare gives their bytes in the high word.
TO_OFFSET	macro
	moveq	#0,\2
	move.w	\1,\2
	TIMES_WIDTH	\2,\3
	swap	\2
	endm

; FLAT_EDGE from,to,place,step,half: both results have their fractions on top.
FLAT_EDGE	macro
	EDGE	\1,\2,\3,\4,d5
	ifc	\5,LOWER
	add.l	a6,\3
	endc
	swap	\3
	swap	\4
	addi.w	#TM_SCENE_WIDTH,\4
	endm

; FLAT_HALVES bent corner,its place,its step,other corner,its place,its step
; In: d7 = the upper rows; a5 = the lower ones
FLAT_HALVES	macro
	FLAT_EDGE	a0,\4,\5,\6,UPPER
	TO_OFFSET	d7,d6,d5
	movea.l	d6,a6
	subq.w	#1,d7
	bmi.s	lower\@
	FLAT_EDGE	a0,\1,\2,\3,UPPER
	bsr	flat_row
lower\@:
	move.w	a5,d7
	subq.w	#1,d7
	bmi	drawn
	FLAT_EDGE	\1,\4,\2,\3,LOWER
	bra	flat_row
	endm

; GRADIENTS takes one value of the three corners in d3.w to d5.w, and half the area in d2. It gives
; the step across in d0, and the step down in a1. d6 = 16 times the value's gain from the top corner
; to the top row's column 0, by the ways in a3 and d7.
GRADIENTS	macro
	sub.w	d3,d4
	sub.w	d3,d5
	move.w	d4,d0
	muls.w	TO_LEFT+2(sp),d0
	move.w	d5,d6
	muls.w	TO_RIGHT+2(sp),d6
	sub.l	d6,d0
	lsl.l	#6,d0
	divs.l	d2,d0
	move.w	d5,d1
	muls.w	TO_RIGHT(sp),d1
	move.w	d4,d6
	muls.w	TO_LEFT(sp),d6
	sub.l	d6,d1
	lsl.l	#6,d1
	divs.l	d2,d1
	movea.l	d1,a1
	move.l	a3,d6
	muls.l	d0,d6
	muls.l	d7,d1
	add.l	d1,d6
	endm

; The left edge is kept in d7, with its fraction on top. The values in a5 follow its pixel.
LEFT_EDGE	macro
	EDGE	\1(sp),\2(sp),d0,d1,d5
	ifc	\3,LOWER
	add.l	TO_MIDDLE(sp),d0
	endc
	swap	d0
	move.w	d0,d5
	sub.w	d7,d5
	ifc	\3,LOWER
	beq.s	placed\@
	endc
	ext.l	d5
	muls.l	ACROSS(sp),d5
	adda.l	d5,a5
placed\@:
	move.l	d0,d7
	movea.l	DOWN(sp),a6
	swap	d1
	move.w	d1,d5
	beq.s	sloped\@
	suba.l	ACROSS(sp),a6
	addq.w	#1,d5
	beq.s	sloped\@
	ext.l	d5
	muls.l	ACROSS(sp),d5
	adda.l	d5,a6
sloped\@:
	addi.w	#TM_SCENE_WIDTH,d1
	move.l	d1,LEFT_STEP(sp)
	endm

RIGHT_EDGE	macro
	EDGE	\1(sp),\2(sp),d0,d1,d5
	ifc	\3,LOWER
	add.l	TO_MIDDLE(sp),d0
	endc
	movea.l	d0,a3
	addi.l	#TM_SCENE_WIDTH<<16,d1
	move.l	d1,RIGHT_STEP(sp)
	endm

; MAPPED_HALVES bent side,other side
MAPPED_HALVES	macro
	\2_EDGE	TOP,\2,UPPER
	add.w	UPPER_ROWS(sp),d2
	bcc.s	lower\@
	\1_EDGE	TOP,\1,UPPER
	movea.l	ROWS_ROUTINE(sp),a1
	jsr	(a1)
lower\@:
	add.w	LOWER_ROWS(sp),d2
	bcc	mapped_drawn
	\1_EDGE	\1,\2,LOWER
	movea.l	ROWS_ROUTINE(sp),a1
	jsr	(a1)
	bra	mapped_drawn
	endm

; What PLAIN_PIXEL does where v is 0
SMOOTH_PIXEL	macro
	move.b	(a0,d0.w),(a1)+		; 10
	NEXT_TEXEL
	endm

; ROWS_OF pixel. The byte above d2's lowest counts the rows; a6 = the values' step down
; the left edge; a4 = the top row. Otherwise the registers are those of fill.i.
ROWS_OF	macro
row\@:	move.l	a3,d5
	swap	d5
	sub.w	d7,d5
	ble.s	empty\@
	lea	(a4,d7.w),a1
	move.l	a5,d0
	rol.l	#8,d0
	move.l	d0,d1
	move.w	a5,d1
	ifc	\1,TEXTURED_BUMPS_PIXEL
	move.l	a4,-(sp)
	move.l	a5,-(sp)
	movem.l	3*4+MORE_TABLES(sp),a4-a5
	endc
	subq.w	#1,d5
	lsr.w	#1,d5
	bcc.s	odd\@
two\@:	\1
odd\@:	\1
	dbra	d5,two\@		; 6
	ifc	\1,TEXTURED_BUMPS_PIXEL
	movea.l	(sp)+,a5
	movea.l	(sp)+,a4
	endc
empty\@:
	adda.l	4+RIGHT_STEP(sp),a3
	adda.l	a6,a5
	add.l	4+LEFT_STEP(sp),d7
	bcc.s	level\@
	addq.w	#1,d7
	adda.l	4+ACROSS(sp),a5
level\@:
	subi.w	#256,d2
	bcc.s	row\@
	rts
	endm
