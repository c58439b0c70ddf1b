; Smooths silhouettes. It walks down a steep edge, or along a flat one with x and y exchanged, and
; each pixel just outside takes 0 to 4 quarters of the colour inside, by how near the edge passes.

	include	sections.i
	include	formats/engine.i
	include	edge.i

	xdef	TmSceneOutline,TmSceneSmoothOutlines	; not for C: fill.h has them
	xdef	TmOutlineEdge	; not for C: items.s uses it

PIXEL	equ	$10000
EIGHTH	equ	PIXEL/8

; TRACE outward,limit takes the points in d0 and d1, with the way along in their low words. It gives
; d0.w = the column of the first pixel past the edge, under its fraction; d1 = the slope;
; d2 = the rows; d3 = the first; a3 = the way outward, which is \1 if the edge runs forwards.
TRACE	macro
	movea.w	#\1,a3
	cmp.w	d0,d1
	bge.s	forwards\@
	exg	d0,d1
	movea.w	#-(\1),a3
forwards\@:
	moveq	#7,d2
	moveq	#7,d3
	add.w	d1,d2
	add.w	d0,d3
	lsr.w	#4,d2
	lsr.w	#4,d3
	sub.w	d3,d2
	beq	nothing
	movea.l	d1,a0
	EDGE	d0,d1,d0,d1,d4
	move.l	\2(a6),d5
	subq.w	#1,d5
	swap	d5
	move.l	a0,d4			; neither end may be at the screen's side
	subi.l	#9*PIXEL,d4
	lsr.l	#4,d4
	cmp.l	d5,d4
	bcc.s	trim\@
	cmpi.l	#PIXEL,d0
	bcs.s	trim\@
	cmp.l	d5,d0
	bcs.s	within\@
trim\@:	bsr	trim
	beq	nothing
within\@:
	swap	d0
	endm

; NEXT_PIXEL loop
NEXT_PIXEL	macro
	adda.w	d4,a0
	add.w	d1,d0
	bcc.s	straight\@
	adda.l	a3,a0
straight\@:
	dbra	d2,\1
	endm

; ON_SCREEN place,exit goes there if the pixels on both its sides are. Changes d4.
ON_SCREEN	macro
	move.l	\1,d4
	subi.l	#PIXEL,d4
	cmp.l	d5,d4
	bcs.s	\2
	endm

	TM_CODE

; TmSceneOutline: a C function, which fill.h describes.
; In:      the arguments, on the stack
; Changes: d0-d1/a0-a1
TmSceneOutline:
	movem.l	d2-d5/d7/a2-a3/a6,-(sp)
	movem.l	9*4(sp),a0-a3
	movea.l	a0,a6
	move.l	(a1),d0
	move.l	(a2),d1
	move.l	a3,d7
	bsr.s	TmOutlineEdge
	movem.l	(sp)+,d2-d5/d7/a2-a3/a6
nothing:
	rts

; TmOutlineEdge: the same, with registers.
; In:      d0, d1 = from and to; d7.w = the colour; a6 = the state
; Changes: d0-d5/a0-a3
TmOutlineEdge:
	move.w	d1,d2
	sub.w	d0,d2
	bpl.s	height_found
	neg.w	d2
height_found:
	swap	d0
	swap	d1
	move.w	d1,d3
	sub.w	d0,d3
	bpl.s	width_found
	neg.w	d3
width_found:
	move.w	d2,d4
	or.w	d3,d4
	cmpi.w	#TM_SCENE_SHORT_EDGE,d4
	bcc.s	long_enough
	tst.l	TM_STATE_COARSE(a6)
	bne.s	nothing
long_enough:
	cmp.w	d3,d2
	bcc	steep
	TRACE	TM_SCENE_WIDTH,TM_STATE_HEIGHT
	TIMES_WIDTH	d0,d4
	moveq	#1,d4
	bra	traced
steep:	swap	d0
	swap	d1
	TRACE	-1,TM_STATE_WIDTH
	TIMES_WIDTH	d3,d4
	move.w	#TM_SCENE_WIDTH,d4
traced:	add.w	d0,d3
	swap	d0
	move.w	a3,d5
	bpl.s	turned
	add.w	d5,d3
	not.w	d0
	neg.l	d1
turned:	cmpi.l	#PIXEL,d1
	bcs.s	stepped
	beq.s	diagonal
	neg.w	d5
diagonal:
	add.w	d5,d4
stepped:
	subq.w	#1,d2
	movea.l	TM_STATE_PIXELS(a6),a0
	adda.l	d3,a0
	moveq	#0,d5
	move.w	d7,d5
	bmi.s	note

; d5 = the colour, above the pixel's; a1, a2 = the mixes for a quarter and a half
	lsl.w	#8,d5
	movea.l	TM_STATE_MIXES(a6),a1
	movea.l	a1,a2
	adda.l	#TM_SCENE_PAGE,a2
blend:	cmpi.w	#3*EIGHTH,d0
	bcc.s	blend_much
	cmpi.w	#EIGHTH,d0
	bcs.s	blended
	move.b	(a0),d5
	move.b	(a1,d5.l),(a0)
blended:
	NEXT_PIXEL	blend
	rts
blend_much:
	cmpi.w	#5*EIGHTH,d0
	bcc.s	blend_most
	move.b	(a0),d5
	move.b	(a2,d5.l),(a0)
	NEXT_PIXEL	blend
	rts
blend_most:
	cmpi.w	#7*EIGHTH,d0
	bcc.s	blend_all
	move.w	(a0),d3			; for its first byte
	move.b	d7,d3
	move.b	(a1,d3.l),(a0)
	NEXT_PIXEL	blend
	rts
blend_all:
	move.b	d7,(a0)
	NEXT_PIXEL	blend
	rts

note:	movea.l	TM_STATE_FRINGE_END(a6),a1
	move.l	a1,d5
	sub.l	TM_STATE_FRINGE(a6),d5
	cmpi.l	#TM_SCENE_FRINGE_BYTES-TM_OUTLINE_BYTES-TM_SCENE_WIDTH,d5
	bhi.s	noted
	move.w	d3,(a1)+
	move.w	d0,(a1)+
	move.w	d1,(a1)+
	move.w	d4,(a1)+
	move.w	a3,(a1)+
	move.w	d2,(a1)+
	moveq	#1,d5
	or.w	d2,d5
	lea	1(a1,d5.w),a2
	move.l	a2,TM_STATE_FRINGE_END(a6)
note_pixel:
	move.b	(a0),(a1)+
	NEXT_PIXEL	note_pixel
noted:	rts

; Drops the rows at both ends where the edge runs along the screen's side. Sets Z if none is left.
trim:	ON_SCREEN	d0,trim_end
	add.l	d1,d0
	addq.w	#1,d3
	subq.w	#1,d2
	bne.s	trim
	rts
trim_end:
	move.l	d2,d4
	muls.l	d1,d4
	add.l	d0,d4
	movea.l	d4,a0
trim_last:
	suba.l	d1,a0
	ON_SCREEN	a0,trimmed
	subq.w	#1,d2
	bra.s	trim_last
trimmed:
	tst.w	d2
	rts

; TmSceneSmoothOutlines: a C function, which fill.h describes.
; In:      the state, on the stack
; Changes: d0-d1/a0-a1
TmSceneSmoothOutlines:
	movem.l	d2-d7/a2-a6,-(sp)
	movea.l	12*4(sp),a6
	movea.l	TM_STATE_FRINGE(a6),a4
	movea.l	TM_STATE_MIXES(a6),a1
	movea.l	a1,a2
	adda.l	#TM_SCENE_PAGE,a2
	moveq	#0,d3
	moveq	#0,d5
smooth_edge:
	move.l	a4,d0
	addq.l	#1,d0
	andi.w	#-2,d0
	movea.l	d0,a4
	cmpa.l	TM_STATE_FRINGE_END(a6),a4
	beq	smoothed
	move.w	(a4)+,d3
	movea.l	TM_STATE_PIXELS(a6),a0
	adda.l	d3,a0
	movem.w	(a4)+,d0-d1/d4/d6
	movea.l	d6,a3
	neg.w	d6			; inward
	move.w	(a4)+,d2
smooth:	move.b	(a4)+,d3
	cmp.b	(a0),d3
	bne.s	smooth_next
	cmpi.w	#5*EIGHTH,d0
	bcc.s	smooth_most
	move.w	(a0,d6.w),d5		; for its first byte
	move.b	d3,d5
	cmpi.w	#3*EIGHTH,d0
	bcc.s	smooth_half
	cmpi.w	#EIGHTH,d0
	bcs.s	smooth_next
	move.b	(a1,d5.l),(a0)
smooth_next:
	NEXT_PIXEL	smooth
	bra.s	smooth_edge
smooth_half:
	move.b	(a2,d5.l),(a0)
	NEXT_PIXEL	smooth
	bra	smooth_edge
smooth_most:
	cmpi.w	#7*EIGHTH,d0
	bcc.s	smooth_all
	lsl.w	#8,d3
	move.b	(a0,d6.w),d3
	move.b	(a1,d3.l),(a0)
	NEXT_PIXEL	smooth
	bra	smooth_edge
smooth_all:
	move.b	(a0,d6.w),(a0)
	NEXT_PIXEL	smooth
	bra	smooth_edge
smoothed:
	movem.l	(sp)+,d2-d7/a2-a6
	rts
