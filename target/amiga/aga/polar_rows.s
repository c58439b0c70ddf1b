; Plays polar zooms of version 1, whose pieces run along the rows of the screen's upper half. They
; give 32 pixels at a time, and the 32 opposite them.

	include	sections.i
	include	formats/polar.i
	include	c2p8.i

	xdef	TmPolarRows,TmPolarRowsCoarse	; not for C
	xref	TmPolarAim

	offset	0
upper_pixels:	ds.b	TM_POLAR_GROUP
lower_pixels:	ds.b	TM_POLAR_GROUP
constants:	ds.l	5		; d4-d5, d7, a0 and a5 of the pieces' loop
upper_place:	ds.l	1
lower_place:	ds.l	1
plane_step:	ds.l	1
put_groups:	ds.l	1		; the code that takes the pixels
groups_left:	ds.w	1
width:		ds.w	1
row_done:	ds.w	2		; in pixels
LOCALS:

STORE	macro
	move.l	\1,0(a1,a5.l*4)
	move.l	\2,(a1)
	ifne	\3-4
	adda.l	a5,a1
	endc
	endm

	TM_CODE

; TmPolarRowsCoarse, TmPolarRows: as TmPolarDrawCoarse and TmPolarDraw.
; Changes: all
TmPolarRowsCoarse:
	lea	put_coarse(pc),a3
	moveq	#2,d4			; log2 of the screen's pixels for each byte
	bra.s	draw
TmPolarRows:
	lea	put_planes(pc),a3
	moveq	#3,d4
draw:	lea	-LOCALS(sp),sp
	move.l	a3,put_groups(sp)
	move.l	d2,plane_step(sp)
	move.l	a0,upper_place(sp)
	move.w	TM_POLAR_AT_WIDTH(a1),d2
	move.w	d2,width(sp)
	clr.w	row_done(sp)
	mulu.w	TM_POLAR_AT_HEIGHT(a1),d2
	move.l	d2,d3
	divu.w	#2*TM_POLAR_GROUP,d3
	move.w	d3,groups_left(sp)
	lsr.l	d4,d2
	adda.l	d2,a0
	move.l	a0,lower_place(sp)

	movea.l	a2,a0
	moveq	#0,d5
	bsr.w	TmPolarAim
	movea.l	d0,a5
	move.l	d1,d4
	subq.w	#1,d4
	move.l	d1,d5
	lsr.w	#1,d5
	movem.l	d4-d5/d7/a0/a5,constants(sp)
	movea.l	a1,a4
	adda.l	TM_POLAR_AT_PIECES(a1),a4
	lea	lower_pixels(sp),a6

; Each of d0 and d1 has one coordinate's whole part below the other's fraction, so the carry of one
; ADDX goes to the next. V's fraction runs a pixel ahead.
draw_groups:
	movem.l	constants(sp),d4-d5/d7/a0/a5
	movea.l	sp,a2
	lea	lower_pixels+TM_POLAR_GROUP(sp),a3
draw_piece:
	movem.l	(a4)+,d0-d3/d6
	add.l	a5,d1			; the zoom's fraction, and the angle's whole part
	addx.l	d7,d0			; the angle's fraction
	addx.l	d3,d1
draw_pixels:				; 45 cycles for two pixels
	movea.l	0(a0,d0.w*4),a1
	and.w	d4,d1
	addx.l	d2,d0
	move.b	0(a1,d1.w),(a2)+
	eor.w	d5,d1			; half a turn on
	move.b	0(a1,d1.w),-(a3)
	addx.l	d3,d1
	dbra	d6,draw_pixels
	cmpa.l	a6,a2
	bne.s	draw_piece

	movem.l	upper_place(sp),a2-a3/a5
	movea.l	put_groups(sp),a1
	movea.l	sp,a0
	jmp	(a1)
draw_next:
	movem.l	a2-a3,upper_place(sp)
	subq.w	#1,groups_left(sp)
	bne.s	draw_groups
	lea	LOCALS(sp),sp
	rts

; Keeps the even pixels. Of every two rows, the one nearer to the middle is written over the other.
put_coarse:
	lea	lower_pixels+TM_POLAR_GROUP(sp),a1
	moveq	#TM_POLAR_GROUP/2-1,d0
put_pixels:
	move.b	(a0),(a2)+
	addq.l	#2,a0
	subq.l	#2,a1
	move.b	(a1),-(a3)
	dbra	d0,put_pixels
	addi.w	#TM_POLAR_GROUP,row_done(sp)
	move.w	width(sp),d0
	cmp.w	row_done(sp),d0
	bne.s	draw_next
	neg.w	row_done(sp)		; it next reaches the width after two rows
	lsr.w	#1,d0
	suba.w	d0,a2
	adda.w	d0,a3
	bra.s	draw_next

put_planes:
	movea.l	a2,a1
	bsr.s	convert
	subq.l	#TM_POLAR_GROUP/8,a3
	movea.l	a6,a0
	movea.l	a3,a1
	bsr.s	convert
	addq.l	#TM_POLAR_GROUP/8,a2
	bra.s	draw_next

; In:      a0 = 32 pixels; a1 = their place in the first plane; a5 = bytes from plane to plane
; Changes: d0-d7, a1
convert:
	C2P8_GROUP
	rts
