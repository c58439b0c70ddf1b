; Rings that spread from a drop. Inside a ring the blitter takes the picture from a little way off.
;
; Rings are 16 pixels apart and grow by one a frame, so the mask of 16 frames ago lacks only the
; newest outer ring. Each frame adds that one to a ring of 16 masks, and takes the fourth before it
; away, so the masks are empty again when the drop has died. They hold the lower half; the upper half
; reads them backwards.

	include	sections.i
	include	hardware.i
	include	blit.i
	include	ripples.i

	xdef	TmRipplesPrepare,TmRipplesDraw
	xref	TmBlitJob

MIDDLE		equ	TM_RIPPLES_WIDTH/2
ROWS		equ	TM_RIPPLES_HEIGHT/2
MASK_ROW	equ	TM_RIPPLES_WIDTH/8
THICKNESS	equ	8		; at most; a ring loses a pixel for each THINNING that it grows
THINNING	equ	12
LIGHTEN		equ	TM_BLIT_USE_A+TM_BLIT_USE_C+TM_BLIT_USE_D+$fa	; D = A or C
RADIUS		equ	MIDDLE-8	; what the shifter brings in from the row before stays outside
TRAIN		equ	TM_RIPPLES_LIFE-1-RADIUS

; One half of a picture, for the queue.
HALF_MASK	equ	0
HALF_MOVED	equ	4
HALF_STILL	equ	8
HALF_SCREEN	equ	12
HALF_MASK_MOD	equ	16
HALF_MOD	equ	18
HALF_SHIFT	equ	20
HALF_SIZE	equ	22
HALF_STEP	equ	24		; to the next plane
HALF_SHEEN	equ	28
HALF_BYTES	equ	30

	TM_CODE

; TmRipplesPrepare: works out the outlines of the rings that spread from a drop. It touches no
; hardware.
; Changes: nothing
TmRipplesPrepare:
	movem.l	d0-d4/a0-a1,-(sp)
	lea	widths+THICKNESS*(ROWS+1),a0
	moveq	#0,d0			; the radius
prepare_ring:
	move.w	d0,d1			; half the width
	move.w	d0,d4
	mulu.w	d4,d4
	moveq	#0,d2			; the row
prepare_row:				; rings are 9/16 as high as wide
	move.w	d2,d3
	add.w	d3,d3
	addq.w	#1,d3
	mulu.w	d3,d3
	lsl.l	#6,d3
	divu.w	#81,d3
	movea.w	d3,a1
prepare_narrow:
	move.w	d1,d3
	beq.s	prepare_store
	mulu.w	d3,d3
	add.w	a1,d3
	cmp.w	d4,d3
	bls.s	prepare_store
	subq.w	#1,d1
	bra.s	prepare_narrow
prepare_store:
	move.b	d1,(a0)+
	addq.w	#1,d2
	cmpi.w	#ROWS+1,d2
	bne.s	prepare_row
	addq.w	#1,d0
	cmpi.w	#RADIUS,d0
	bls.s	prepare_ring
	movem.l	(sp)+,d0-d4/a0-a1
	rts

; TmRipplesDraw: queues the blits that draw the next frame of a drop's rings. Give it every age from
; 0 to TM_RIPPLES_LIFE - 1 in turn, and let the blits finish in between. By then it has left all
; screens as it found them.
; In:      a0 = void *screen: a copy of the surface; a1 = const tm_ripples_pond *pond
;          d0.w, d1.w = x, y: the drop's, with x a multiple of 16; d2.w = age
;          d3.w, d4.w = right, down: how far the rings move the picture, 0 to 8 to the right
; Changes: nothing
TmRipplesDraw:
	movem.l	d0-d7/a0-a4,-(sp)
	move.w	d2,d7
	bsr	find_mask
	cmpi.w	#RADIUS,d2
	bls.s	draw_box
	moveq	#RADIUS,d2
draw_box:
	moveq	#9,d5
	mulu.w	d2,d5
	lsr.w	#4,d5
	addq.w	#1,d5			; the rows of a half
	addi.w	#8+15,d2
	lsr.w	#4,d2
	add.w	d2,d2			; the words of a row, and so the bytes of half of it
	lea	halves,a2
	move.w	d5,d6
	lsl.w	#6,d6
	add.w	d2,d6
	move.w	d6,HALF_SIZE(a2)
	ror.w	#4,d3
	move.w	d3,HALF_SHIFT(a2)
	move.w	TM_RIPPLES_ROW_BYTES(a1),d6
	ext.l	d6
	move.l	d6,HALF_STEP(a2)
	mulu.w	TM_RIPPLES_PLANES(a1),d6	; from row to row
	lsr.w	#3,d0
	sub.w	d2,d0
	mulu.w	d6,d1
	movea.l	d1,a3
	adda.w	d0,a3			; the offset of the lower half
	muls.w	d6,d4
	lea	MASK_ROW/2(a4),a4
	suba.w	d2,a4
	add.w	d2,d2
	move.w	d6,HALF_MOD(a2)
	sub.w	d2,HALF_MOD(a2)
	move.l	HALF_MOD(a2),HALF_BYTES+HALF_MOD(a2)
	move.w	HALF_SIZE(a2),HALF_BYTES+HALF_SIZE(a2)
	move.l	HALF_STEP(a2),HALF_BYTES+HALF_STEP(a2)
	moveq	#MASK_ROW,d3
	bsr.s	queue_half

	lea	HALF_BYTES(a2),a2
	mulu.w	d5,d6
	suba.l	d6,a3
	subq.w	#1,d5
	mulu.w	d3,d5
	adda.w	d5,a4
	neg.w	d3
	bsr.s	queue_half

	addq.w	#1,d7			; the next frame's mask is made while the blitter works
	bsr.s	find_mask
	bsr	flip_ring
	subi.w	#TRAIN,d7
	bsr	flip_ring
	movem.l	(sp)+,d0-d7/a0-a4
	rts

; Out: a4 = the mask for age d7.w. Changes: d5
find_mask:
	moveq	#15,d5
	and.w	d7,d5
	mulu.w	#ROWS*MASK_ROW,d5
	movea.l	TM_RIPPLES_MASKS(a1),a4
	adda.l	d5,a4
	rts

; In: a2 = the half; a3 = its offset; a4, d3.w = its mask and that one's step; d2.w = a row's bytes;
;     d4.l = the offset by which the picture moves down
queue_half:
	movem.l	a0-a1,-(sp)
	move.l	a4,HALF_MASK(a2)
	move.w	d3,HALF_MASK_MOD(a2)
	sub.w	d2,HALF_MASK_MOD(a2)
	adda.l	a3,a0
	move.l	a0,HALF_SCREEN(a2)
	move.l	TM_RIPPLES_SURFACE(a1),d0
	add.l	a3,d0
	move.l	d0,HALF_STILL(a2)
	sub.l	d4,d0
	move.l	d0,HALF_MOVED(a2)
	move.w	TM_RIPPLES_SHEEN(a1),HALF_SHEEN(a2)
	move.w	TM_RIPPLES_PLANES(a1),d1
	moveq	#0,d0
	movea.l	a2,a1
	lea	blit_plane(pc),a0
	jsr	TmBlitJob
	movem.l	(sp)+,a0-a1
	rts

; SOURCE field,register: points a channel at this plane. Changes: a0
SOURCE	macro
	movea.l	\1(a1),a0
	adda.l	d0,a0
	move.l	a0,\2(a6)
	endm

; The queue's job. In: a1 = the half; d0.l = the plane's offset; d1.w = the planes left
blit_plane:
	suba.l	a0,a0
	subq.w	#1,d1
	bmi.s	plane_done
	move.w	#TM_BLIT_CUT,BLTCON0(a6)
	lsr.w	HALF_SHEEN(a1)
	bcc.s	plane_start
	move.w	#LIGHTEN,BLTCON0(a6)
plane_start:
	move.w	HALF_SHIFT(a1),BLTCON1(a6)
	move.l	#-1,BLTAFWM(a6)
	move.l	HALF_MASK(a1),BLTAPT(a6)
	SOURCE	HALF_MOVED,BLTBPT
	SOURCE	HALF_STILL,BLTCPT
	SOURCE	HALF_SCREEN,BLTDPT
	move.l	HALF_MASK_MOD(a1),BLTAMOD(a6)	; and BLTDMOD
	move.w	HALF_MOD(a1),BLTBMOD(a6)
	move.w	HALF_MOD(a1),BLTCMOD(a6)
	move.w	HALF_SIZE(a1),BLTSIZE(a6)
	add.l	HALF_STEP(a1),d0
	lea	blit_plane(pc),a0
plane_done:
	rts

; SPAN from,to: flips the pixels of the row at a2 between two columns, given as twice their
; distance from the middle.
SPAN	macro
	move.w	0(a3,\1.w),d4
	move.w	0(a4,\1.w),d3
	move.w	0(a4,\2.w),d5
	bra.s	span_test\@
span_word\@:
	eor.w	d4,0(a2,d3.w)
	moveq	#-1,d4
	addq.w	#2,d3
span_test\@:
	cmp.w	d5,d3
	bne.s	span_word\@
	move.w	0(a3,\2.w),d5
	eor.w	d5,d4
	eor.w	d4,0(a2,d3.w)
	endm

; Flips the ring whose outer radius is d7.w in the mask at a4, if there is such a ring.
flip_ring:
	cmpi.w	#RADIUS,d7
	bhi	flip_none
	movem.l	d0-d1/d3-d5/a0-a4,-(sp)
	movea.l	a4,a2
	moveq	#RADIUS,d0
	sub.w	d7,d0
	divu.w	#THINNING,d0
	addq.w	#1,d0
	cmpi.w	#THICKNESS,d0
	bls.s	flip_outlines
	moveq	#THICKNESS,d0
flip_outlines:
	moveq	#ROWS+1,d5
	mulu.w	d5,d0
	mulu.w	d7,d5
	lea	widths+THICKNESS*(ROWS+1),a1
	adda.w	d5,a1
	movea.l	a1,a0
	suba.w	d0,a0			; the inner one
	lea	tails+2*MIDDLE(pc),a3
	lea	words+2*MIDDLE(pc),a4
	bra	flip_test
flip_row:				; about 350 cycles
	moveq	#0,d1
	move.b	(a0)+,d1
	add.w	d0,d0
	add.w	d1,d1
	SPAN	d1,d0
	neg.w	d0
	neg.w	d1
	SPAN	d0,d1
	lea	MASK_ROW(a2),a2
flip_test:
	moveq	#0,d0
	move.b	(a1)+,d0
	bne	flip_row
	movem.l	(sp)+,d0-d1/d3-d5/a0-a4
flip_none:
	rts

; For each column: the bits from it to its word's end, and that word's offset.
column	set	0
tails:
	rept	TM_RIPPLES_WIDTH
	dc.w	$ffff>>(column&15)
column	set	column+1
	endr
column	set	0
words:
	rept	TM_RIPPLES_WIDTH
	dc.w	column/16*2
column	set	column+1
	endr

	TM_BSS
halves:	ds.b	2*HALF_BYTES
widths:	ds.b	(THICKNESS+RADIUS+1)*(ROWS+1)	; from radius -THICKNESS; each outline ends with 0
