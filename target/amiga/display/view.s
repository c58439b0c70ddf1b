; Plane pointers and the scroll register: which part of a bitmap the window shows.

	include	sections.i
	include	hardware.i
	include	display.i

	xdef	TmCopperPlanes,TmCopperView,TmCopperLayers

PLANE_POINTER	equ	4		; from one plane's registers to the next one's

	TM_CODE

; TmCopperPlanes: makes a copper list show a bitmap from its top left corner.
; In:      a0 = the list so far; a2 = const tm_mode *mode; a1 = const void *bitmap
; Changes: a0
TmCopperPlanes:
	movem.l	d0-d1,-(sp)
	moveq	#0,d0
	moveq	#0,d1
	bsr.s	TmCopperView
	movem.l	(sp)+,d0-d1
	rts

; TmCopperView: makes a copper list show a bitmap from any x and y. Without TM_SCROLL, x counts in
; whole fetches.
; In:      a0 = the list so far; a2 = const tm_mode *mode; a1 = const void *bitmap
;          d0.w, d1.w = x, y
; Changes: a0
TmCopperView:
	movem.l	d0-d1/d4-d6,-(sp)
	muls.w	TM_MODE_ROW_STEP(a2),d1
	add.l	a1,d1
	move.w	#BPL1PT,d4
	moveq	#PLANE_POINTER,d5
	bsr.s	point_planes
	move.w	d0,d1
	lsl.w	#4,d1
	or.w	d1,d0
	move.w	#BPLCON1,(a0)+
	move.w	d0,(a0)+
	movem.l	(sp)+,d0-d1/d4-d6
	rts

; TmCopperLayers: makes a copper list show the two bitmaps of a TM_LAYERS mode, each from its own x
; and y. Each is placed as by TmCopperView.
; In:      a0 = the list so far; a2 = const tm_mode *mode
;          a1, d0.w, d1.w = const void *first, x1, y1: planes 0, 2, 4 and 6, the first playfield
;          a3, d2.w, d3.w = const void *second, x2, y2: planes 1, 3, 5 and 7
; Changes: a0
TmCopperLayers:
	movem.l	d0-d6,-(sp)
	muls.w	TM_MODE_ROW_STEP(a2),d1
	add.l	a1,d1
	move.w	#BPL1PT,d4
	moveq	#2*PLANE_POINTER,d5
	bsr.s	point_planes
	exg	d0,d2
	move.w	d3,d1
	muls.w	TM_MODE_ROW_STEP+2(a2),d1
	add.l	a3,d1
	move.w	#BPL1PT+PLANE_POINTER,d4
	bsr.s	point_planes
	lsl.w	#4,d0
	or.w	d2,d0
	move.w	#BPLCON1,(a0)+
	move.w	d0,(a0)+
	movem.l	(sp)+,d0-d6
	rts

; In:      d0.w = x; d1.l = the row's address; d4.w = the first register; d5.w = the step to the next
; Out:     d0.w = BPLCON1 for the first playfield
; Changes: d1, d4, d6, a0
point_planes:
	move.w	TM_MODE_GROUP(a2),d6
	subq.w	#1,d6
	sub.w	TM_MODE_LEAD(a2),d0
	neg.w	d0
	and.w	d0,d6			; the delay that takes x to the start of a fetch
	sub.w	d6,d0
	asr.w	#3,d0
	ext.l	d0
	sub.l	d0,d1

	move.w	TM_MODE_PLANES(a2),d0
	lsl.w	#2,d0
	addi.w	#BPL1PT,d0
	bra.s	point_test
point_plane:				; 88 cycles a plane
	move.w	d4,(a0)+
	swap	d1
	move.w	d1,(a0)+
	addq.w	#2,d4
	move.w	d4,(a0)+
	swap	d1
	move.w	d1,(a0)+
	subq.w	#2,d4
	add.w	d5,d4
	add.l	TM_MODE_PLANE_STEP(a2),d1
point_test:
	cmp.w	d0,d4
	bcs.s	point_plane

; Counted in hires pixels, the delay's bit 0 goes to bit 9, bits 1-4 to 0-3 and bits 5-6 to 10-11.
	moveq	#0,d0
	btst	#6,TM_MODE_FLAGS(a2)	; TM_HIRES
	beq.s	point_lores
	lsr.w	#1,d6
	bcc.s	point_lores
	move.w	#$0200,d0
point_lores:
	moveq	#15,d1
	and.w	d6,d1
	sub.w	d1,d6
	lsl.w	#6,d6
	or.w	d6,d0
	or.w	d1,d0
	rts
