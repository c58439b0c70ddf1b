; The transform from an object's space to the view.

	include	sections.i
	include	formats/engine.i

	xdef	TmSceneAim	; not for C: fill.h has it

POSITION	equ	9*4		; in a track's channels

; ADD_OFFSET axis,factor adds the factor's share of the way to the object to d3. d4 = the zoom.
ADD_OFFSET	macro
	move.l	4*\1(sp),d5
	lsl.l	d4,d5
	move.w	d5,d6
	lsl.l	#16-TM_SCENE_ONE_BITS,d5
	swap	d5
	muls.w	\2,d5
	add.l	d5,d3
	andi.w	#(1<<TM_SCENE_ONE_BITS)-1,d6
	muls.w	\2,d6
	add.l	d6,d7
	endm

; MATRIX_COLUMN column
MATRIX_COLUMN	macro
	move.w	d0,d5
	muls.w	4*\1+2(a1),d5
	move.w	d1,d6
	muls.w	4*\1+14(a1),d6
	add.l	d6,d5
	move.w	d2,d6
	muls.w	4*\1+26(a1),d6
	add.l	d6,d5
	add.l	a4,d5
	lsl.l	#16-TM_SCENE_ONE_BITS,d5
	swap	d5
	move.w	d5,(a2)+
	endm

	TM_CODE

; TmSceneAim: a C function, which fill.h describes.
; In:      the arguments, on the stack
; Changes: d0-d1/a0-a1
TmSceneAim:
	movem.l	d2-d7/a2-a6,-(sp)
	movem.l	12*4(sp),a0-a3/a5
	movea.w	#1<<(TM_SCENE_ONE_BITS-1),a4
	lea	POSITION(a0),a6
	movem.l	POSITION(a1),d0-d2
	sub.l	(a6),d0
	sub.l	4(a6),d1
	sub.l	8(a6),d2
	movem.l	d0-d2,-(sp)
row:	movem.l	(a0)+,d0-d2
	MATRIX_COLUMN	0
	MATRIX_COLUMN	1
	MATRIX_COLUMN	2
	move.l	(a3)+,d4
	move.w	a5,d5
	sub.w	d4,d5
	move.w	d5,(a2)+
	moveq	#0,d3
	moveq	#0,d7
	ADD_OFFSET	0,d0
	ADD_OFFSET	1,d1
	ADD_OFFSET	2,d2
	moveq	#TM_SCENE_ONE_BITS,d5
	asr.l	d5,d7
	add.l	d7,d3
	move.l	d3,(a2)+
	cmpa.l	a6,a0
	bne	row
	lea	3*4(sp),sp
	movem.l	(sp)+,d2-d7/a2-a6
	rts
