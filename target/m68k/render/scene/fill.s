; The fillers whose values change evenly, and the background. They are called as C
; functions: In: the arguments on the stack. Changes: d0-d1/a0-a1.

	include	sections.i
	include	fill.i
	include	formats/engine.i

	xdef	TmFillFlat,TmFillGlass,TmFillAffine,TmFillAffineShaded,TmFillBumps	; not for C: fill.h has them
	xdef	TmFillTexturedBumps,TmFillBackground	; not for C: fill.h has them

CHUNK	equ	TM_SCENE_WIDTH/2	; of the background: a coarse row

; PLAIN_ROWS pixels: a trapezoid without values. The macro \1 draws d1 pixels at a1.
PLAIN_ROWS	macro
	movem.l	d2-d6/a2,-(sp)
	movea.l	7*4(sp),a0
	movem.l	(a0),d2-d4		; the rows, and both edges
	movea.l	TM_FILL_TABLE(a0),a2
	\1_SETUP
rows\@:	move.l	d3,d0
	swap	d0
	move.l	d4,d1
	swap	d1
	sub.w	d0,d1
	ble.s	empty\@
	movea.l	TM_FILL_SCREEN(a0),a1
	adda.w	d0,a1
	\1
empty\@:
	add.l	TM_FILL_LEFT_STEP(a0),d3
	add.l	TM_FILL_RIGHT_STEP(a0),d4
	subq.w	#1,d2
	bne.s	rows\@
	movem.l	d3-d4,TM_FILL_LEFT(a0)
	movem.l	(sp)+,d2-d6/a2
	rts
	endm

FLAT_SETUP	macro
	move.b	(a2),d5
	lsl.w	#8,d5
	move.b	(a2),d5
	move.w	d5,d6
	swap	d5
	move.w	d6,d5
	endm

FLAT	macro
	lsr.w	#1,d1
	bcc.s	pairs\@
	move.b	d5,(a1)+
pairs\@:
	lsr.w	#1,d1
	bcc.s	count\@
	move.w	d5,(a1)+
	bra.s	count\@
four\@:	move.l	d5,(a1)+		; 4
count\@:
	dbra	d1,four\@		; 6
	endm

GLASS_SETUP	macro
	moveq	#0,d6
	endm

GLASS	macro
	subq.w	#1,d1
pixel\@:
	GLASS_PIXEL			; 16
	dbra	d1,pixel\@		; 6
	endm

; MAPPED_ROWS span,source,table: a trapezoid with u and v, which are kept in a4 and a5.
; The macro \1 draws d5+1 pixels at a1, with a0 and a2 loaded from the fields \2 and \3.
MAPPED_ROWS	macro
	movem.l	d2-d7/a2-a6,-(sp)
	movea.l	12*4(sp),a6
	movea.l	\2(a6),a0
	movea.l	\3(a6),a2
	move.l	TM_FILL_LEFT(a6),d7
	movea.l	TM_FILL_RIGHT(a6),a3
	movem.l	TM_FILL_VALUES(a6),a4-a5
	movem.l	TM_FILL_ACROSS(a6),d2-d3
	addi.l	#128,d3			; rounds what SPLICE cuts off
	SPLICE	d2,d3
	moveq	#0,d4
	moveq	#0,d6
rows\@:	move.l	d7,d0
	swap	d0
	move.l	a3,d5
	swap	d5
	sub.w	d0,d5
	subq.w	#1,d5
	bmi.s	empty\@
	movea.l	TM_FILL_SCREEN(a6),a1
	adda.w	d0,a1
	move.l	a4,d0
	move.l	a5,d1
	SPLICE	d0,d1
	\1
empty\@:
	adda.l	TM_FILL_RIGHT_STEP(a6),a3
	adda.l	TM_FILL_DOWN(a6),a4
	adda.l	TM_FILL_DOWN+4(a6),a5
	move.w	d7,d0
	add.l	TM_FILL_LEFT_STEP(a6),d7
	cmp.w	d0,d7
	bcc.s	level\@
	adda.l	TM_FILL_ACROSS(a6),a4
	adda.l	TM_FILL_ACROSS+4(a6),a5
level\@:
	subq.w	#1,TM_FILL_ROWS+2(a6)
	bne.s	rows\@
	movem.l	d7/a3,TM_FILL_LEFT(a6)
	movem.l	a4-a5,TM_FILL_VALUES(a6)
	movem.l	(sp)+,d2-d7/a2-a6
	rts
	endm

AFFINE	macro
pixel\@:
	PLAIN_PIXEL			; 18
	dbra	d5,pixel\@		; 6
	endm

AFFINE_SHADED	macro
pixel\@:
	SHADED_PIXEL			; 27
	dbra	d5,pixel\@		; 6
	endm

BUMPS	macro
pixel\@:
	BUMPS_PIXEL			; 27
	dbra	d5,pixel\@		; 6
	endm

TEXTURED_BUMPS	macro
	movem.l	a4-a5,-(sp)
	movem.l	TM_FILL_TEXTURE(a6),a4-a5	; and the table
pixel\@:
	TEXTURED_BUMPS_PIXEL		; 45
	dbra	d5,pixel\@		; 6
	movem.l	(sp)+,a4-a5
	endm

	TM_CODE

TmFillFlat:
	PLAIN_ROWS	FLAT
TmFillGlass:
	PLAIN_ROWS	GLASS
TmFillAffine:
	MAPPED_ROWS	AFFINE,TM_FILL_TEXTURE,TM_FILL_TABLE
TmFillAffineShaded:
	MAPPED_ROWS	AFFINE_SHADED,TM_FILL_TEXTURE,TM_FILL_TABLE
TmFillBumps:
	MAPPED_ROWS	BUMPS,TM_FILL_NORMALS,TM_FILL_TABLE
TmFillTexturedBumps:
	MAPPED_ROWS	TEXTURED_BUMPS,TM_FILL_NORMALS,TM_FILL_LIGHTS

TmFillBackground:
	movem.l	d2-d7/a2-a4,-(sp)
	movem.l	10*4(sp),a1-a2
	move.l	a2,d1
	mulu.l	#$01010101,d1
	movea.l	TM_STATE_PIXELS(a1),a0
	move.w	#2*TM_SCENE_HEIGHT-1,d0
	movea.w	#2*CHUNK,a4
	tst.l	TM_STATE_COARSE(a1)
	beq.s	background_sized
	moveq	#TM_SCENE_HEIGHT/2-1,d0
	movea.w	#3*CHUNK,a4
background_sized:
	lea	CHUNK(a0),a0
	move.l	d1,d2
	move.l	d1,d3
	move.l	d1,d4
	move.l	d1,d5
	move.l	d1,d6
	move.l	d1,d7
	movea.l	d1,a1
	movea.l	d1,a2
	movea.l	d1,a3
background_chunk:
	rept	CHUNK/(10*4)
	movem.l	d1-d7/a1-a3,-(a0)
	endr
	adda.l	a4,a0
	dbra	d0,background_chunk
	movem.l	(sp)+,d2-d7/a2-a4
	rts
