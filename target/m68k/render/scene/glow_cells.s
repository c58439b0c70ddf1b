; The loops of the glow. They are called as C functions, which fill.h describes:
; In: the arguments on the stack. Changes: d0-d1/a0-a1.
;
; The table's rows are copied to a multiple of 256, so that a pixel can be put straight into the low
; byte of an address. A group of four pixels that all have the commonest colour is done at once.

	include	sections.i
	include	formats/fill.i

	xdef	TmSampleGlow,TmFillGlow	; not for C: fill.h has them

CELL		equ	TM_SCENE_GLOW_CELL
COLUMNS		equ	TM_GLOW_GRID_COLUMNS
BELOW		equ	2*(COLUMNS+1)	; in the grid's levels
LAST_ROWS	equ	TM_SCENE_HEIGHT-(TM_GLOW_GRID_ROWS-1)*CELL

; SAMPLE_CELLS spacing: with as many lines, and the sum brought up to 16 samples
SAMPLE_CELLS	macro
cell\@:	movea.l	a0,a3
	moveq	#0,d1
	rept	\1
	move.b	(a3),d0			; 6
	move.b	(a1,d0.w),d0		; 9
	add.w	d0,d1			; 2
	move.b	\1(a3),d0
	move.b	(a1,d0.w),d0
	add.w	d0,d1
	move.b	2*\1(a3),d0
	move.b	(a1,d0.w),d0
	add.w	d0,d1
	move.b	3*\1(a3),d0
	move.b	(a1,d0.w),d0
	add.w	d0,d1
	adda.l	a4,a3
	endr
	ifeq	\1-2
	add.w	d1,d1
	endc
	move.w	d1,(a2)+
	lea	4*\1(a0),a0
	dbra	d2,cell\@
	endm

; In a cell, a0 = the pixel; d1 = the address of its row of the table, with a fraction in the low
; byte; d2 = its step from group to group; d3 = the same at the left; d4, d5 = the steps of d2 and
; d3 down; d6 = the rows, less one; d7 = a group of the common colour; a2 = what it becomes.

MIXED_GROUP	macro
	move.l	d1,d0			; 2
	rept	4
	move.b	(a0),d0			; 6
	movea.l	d0,a1			; 2
	move.b	(a1),(a0)+		; 7
	endr
	endm

COMMON_GROUP	macro
	move.w	d1,d0			; 2
	lsr.w	#8,d0			; 4
	move.l	(a2,d0.w*4),(a0)+	; 10
	endm

; NEXT_GROUP condition,place goes there if the next group is common, or if it is not.
NEXT_GROUP	macro
	add.l	d2,d1			; 2
	cmp.l	(a0),d7			; 6
	b\1.s	\2			; 4
	endm

; NEXT_ROW groups,loop,exit
NEXT_ROW	macro
	add.l	d5,d3
	add.l	d4,d2
	lea	TM_SCENE_WIDTH-4*\1(a0),a0
	dbra	d6,\2
	bra.w	\3
	endm

; CELLS groups,bits: the cells of a grid, with so many groups to a row, and so many bits in their
; side. a3 = the levels; a4 = the cell; a5 = the table; a6 = the cells left
; in the row; (sp) = the rows of pixels left.
CELLS	macro
	move.l	#(TM_SCENE_HEIGHT*\1/4)<<16,-(sp)
cells\@:
	movea.w	#COLUMNS,a6
cell\@:	moveq	#TM_SCENE_GLOW_NEUTRAL,d0
	cmp.b	(a3),d0
	bne.s	lit\@
	cmp.b	2(a3),d0
	bne.s	lit\@
	cmp.b	BELOW(a3),d0
	bne.s	lit\@
	cmp.b	BELOW+2(a3),d0
	bne.s	lit\@
next\@:	addq.l	#2,a3
	lea	4*\1(a4),a4
	subq.l	#1,a6
	tst.w	a6
	bne.s	cell\@
	addq.l	#2,a3
	lea	4*\1*(TM_SCENE_WIDTH-COLUMNS)(a4),a4
	subi.w	#4*\1,(sp)
	bgt.s	cells\@
	addq.l	#4,sp
	bra	glowed

lit\@:	movem.w	(a3),d1-d2
	movem.w	BELOW(a3),d3-d4
	move.l	d3,d5
	sub.l	d1,d2
	sub.l	d5,d4
	sub.l	d2,d4
	addi.l	#1<<(2*\2-3),d4
	asr.l	#2*\2-2,d4
	asr.l	#\2-2,d2
	sub.l	d1,d5
	asr.l	#\2,d5
	move.l	a5,d3
	add.l	d1,d3
	movea.l	a4,a0
	moveq	#4*\1-1,d6
	cmp.w	(sp),d6
	bcs.s	whole\@
	moveq	#LAST_ROWS*\1/4-1,d6
	bra.s	row\@
whole\@:				; looking for common groups is a waste if no corner is one
	cmp.l	(a0),d7
	beq.s	row\@
	cmp.l	4*(\1-1)(a0),d7
	beq.s	row\@
	cmp.l	(4*\1-1)*TM_SCENE_WIDTH(a0),d7
	beq.s	row\@
	cmp.l	(4*\1-1)*TM_SCENE_WIDTH+4*(\1-1)(a0),d7
	bne	full\@

row\@:	move.l	d3,d1
	cmp.l	(a0),d7
	bne.s	mixed0\@
	COMMON_GROUP
	NEXT_GROUP	ne,mixed1\@
common1\@:
	COMMON_GROUP
	ifeq	\1-4
	NEXT_GROUP	ne,mixed2\@
common2\@:
	COMMON_GROUP
	NEXT_GROUP	ne,mixed3\@
common3\@:
	COMMON_GROUP
	endc
	NEXT_ROW	\1,row\@,next\@
mixed0\@:
	MIXED_GROUP
	NEXT_GROUP	eq,common1\@
mixed1\@:
	MIXED_GROUP
	ifeq	\1-4
	NEXT_GROUP	eq,common2\@
mixed2\@:
	MIXED_GROUP
	NEXT_GROUP	eq,common3\@
mixed3\@:
	MIXED_GROUP
	endc
	NEXT_ROW	\1,row\@,next\@

full\@:	move.l	d3,d1
	rept	\1-1
	MIXED_GROUP
	add.l	d2,d1
	endr
	MIXED_GROUP
	NEXT_ROW	\1,full\@,next\@
	endm

	TM_CODE

TmSampleGlow:
	movem.l	d2/a2-a4,-(sp)
	movem.l	5*4(sp),a0-a2/a4
	moveq	#0,d0
	moveq	#COLUMNS-1,d2
	tst.l	9*4(sp)
	bne	sample_coarse
	SAMPLE_CELLS	4
	bra	sampled
sample_coarse:
	SAMPLE_CELLS	2
sampled:
	movem.l	(sp)+,d2/a2-a4
	rts

TmFillGlow:
	movem.l	d2-d7/a2-a6,-(sp)
	movea.l	12*4(sp),a6
	move.l	#table_room+255,d0
	clr.b	d0
	movea.l	d0,a5
	lea	common_groups,a2
	movem.w	TM_GLOW_GRID_COMMON(a6),d4-d6	; and the lowest and highest rows
	sub.w	d5,d6
	lsl.w	#8,d5
	movea.l	TM_GLOW_GRID_TABLE(a6),a0
	adda.l	d5,a0
	lea	(a5,d5.l),a1
	move.l	#$01010101,d7
copy_row:
	moveq	#0,d1
	move.b	(a0,d4.w),d1
	mulu.l	d7,d1
	move.w	a1,d0
	lsr.w	#8,d0
	move.l	d1,(a2,d0.w*4)
	rept	256/4
	move.l	(a0)+,(a1)+
	endr
	dbra	d6,copy_row

	mulu.l	d4,d7
	lea	TM_GLOW_GRID_LEVELS(a6),a3
	movea.l	TM_GLOW_GRID_PIXELS(a6),a4
	tst.w	TM_GLOW_GRID_COARSE(a6)
	bne	glow_coarse
	CELLS	4,4
glow_coarse:
	CELLS	2,3
glowed:	movem.l	(sp)+,d2-d7/a2-a6
	rts

	TM_NBSS
common_groups:				; by the second byte of a row's address
	ds.l	256
table_room:
	ds.b	(TM_SCENE_GLOW_ROWS+1)*256
