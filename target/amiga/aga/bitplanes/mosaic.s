; Pixelation with a low-pass filter: each block is the mean of the pixels under it, so that nothing
; sparkles as the blocks grow. A table of sums gives any mean from its four corners. The sums wrap
; round in their words, which is harmless while a block's own sum fits.
; Only one row of each block is drawn, and the copper repeats it.

	include	sections.i
	include	bitplanes.i

	xdef	TmMosaicSums,TmMosaicDraw,TmMosaicModulos

SUMS_ROW	equ	2*(TM_CANVAS_WIDTH+1)
BITMAP_ROW	equ	4*TM_CANVAS_ROW

	TM_CODE

; TmMosaicSums: makes the table of a picture's sums, from which TmMosaicDraw takes each block's
; mean.
; In:      a3 = void *sums: room for TM_MOSAIC_SUMS bytes
;          a1 = const uint8_t *pixels: each from 0 to 15
; Changes: nothing
TmMosaicSums:
	movem.l	d0-d4/a0-a1/a3,-(sp)
	movea.l	a3,a0
	move.w	#TM_CANVAS_WIDTH,d0
sums_top:
	clr.w	(a3)+
	dbra	d0,sums_top
	moveq	#0,d1
	move.w	#TM_CANVAS_HEIGHT-1,d4
sums_row:
	move.w	(a0)+,d0
	move.w	d0,(a3)+
	move.w	#TM_CANVAS_WIDTH-1,d3
sums_pixel:				; 6 instructions a pixel
	move.b	(a1)+,d1
	add.w	d1,d0
	move.w	(a0)+,d2
	add.w	d0,d2
	move.w	d2,(a3)+
	dbra	d3,sums_pixel
	dbra	d4,sums_row
	movem.l	(sp)+,d0-d4/a0-a1/a3
	rts

; TmMosaicModulos: makes the table of modulos with which TmCopperBanks repeats the mosaic's rows.
; In:      a1 = int16_t *modulos: room for one for each line; d0.w = size: of a block
; Changes: nothing
TmMosaicModulos:
	movem.l	d1-d2/a1,-(sp)
	moveq	#TM_CANVAS_HEIGHT/2,d1
	bsr.w	first_size
	move.w	#TM_CANVAS_HEIGHT-1,d2
modulos_line:
	move.w	#-TM_CANVAS_ROW,(a1)+
	subq.w	#1,d1
	bne.s	modulos_next
	move.w	#BITMAP_ROW-TM_CANVAS_ROW,-2(a1)
	move.w	d0,d1
modulos_next:
	dbra	d2,modulos_line
	movem.l	(sp)+,d1-d2/a1
	rts

; TmMosaicDraw: draws the mosaic into four interleaved planes, with one row for each row of blocks.
; In:      a1 = void *bitmap; a3 = const void *sums
;          d0.w = size: of a block, 1 to TM_MOSAIC_LARGEST
; Changes: nothing
TmMosaicDraw:
	movem.l	d0-d7/a0-a6,-(sp)
	moveq	#TM_CANVAS_HEIGHT/2,d1
	bsr.s	first_size
	move.w	#TM_CANVAS_HEIGHT,d2
draw_row:				; d1 = its height; d2 = the lines left
	movem.l	d0-d2/a1/a3,-(sp)
	bsr.s	average_row
	movea.l	12(sp),a1
	lea	pixels,a0
	move.l	#TM_CANVAS_WIDTH,d0
	moveq	#1,d1
	moveq	#TM_CANVAS_ROW,d2
	moveq	#0,d3
	jsr	TmCpuC2p4
	movem.l	(sp)+,d0-d2/a1/a3
	lea	BITMAP_ROW(a1),a1
	sub.w	d1,d2
	mulu.w	#SUMS_ROW,d1
	adda.l	d1,a3
	move.w	d0,d1
	cmp.w	d2,d1
	bls.s	draw_row
	move.w	d2,d1
	bne.s	draw_row
	movem.l	(sp)+,d0-d7/a0-a6
	rts

; Four blocks meet in the middle of the picture, so the first one may be cut.
; In: d0.w = the size; d1.l = half the picture. Out: d1.w = the size of the first block
first_size:
	subq.l	#1,d1
	divu.w	d0,d1
	swap	d1
	addq.w	#1,d1
	rts

; Fills `pixels`. In: a3 = the sums along the top; d0.w = the size; d1.w = the height
average_row:
	movea.w	d0,a5
	movea.w	d1,a6
	mulu.w	#SUMS_ROW,d1
	move.l	d1,d5
	lea	pixels,a1
	lea	repeated(pc),a4
	moveq	#0,d6
	move.l	#TM_CANVAS_WIDTH/2,d1
	bsr.s	first_size
	move.w	d1,-(sp)
	move.w	d1,d3
	moveq	#1,d2
	bsr.s	average_blocks
	move.l	#TM_CANVAS_WIDTH,d2
	sub.w	(sp),d2
	sub.w	(sp),d2
	move.w	a5,d3
	divu.w	d3,d2
	bsr.s	average_blocks
	move.w	(sp)+,d3
	moveq	#1,d2

; In: d2.w = how many; d3.w = their width; a6 = their height; d5.l = the same in bytes of sums;
; d6.w = the sum of all to their left
average_blocks:
	move.w	a6,d4
	mulu.w	d3,d4
	move.l	d4,d7
	lsr.l	#1,d7
	bra.s	average_next
average_block:				; 12 instructions a block, and 3 for every 4 pixels
	lea	0(a3,d3.w*2),a3
	move.w	0(a3,d5.l),d0
	sub.w	(a3),d0
	move.l	d7,d1
	add.w	d0,d1
	sub.w	d6,d1
	move.w	d0,d6
	divu.w	d4,d1
	move.l	0(a4,d1.w*4),d1
	movea.l	a1,a0
	adda.w	d3,a1
average_fill:
	move.l	d1,(a0)+
	cmpa.l	a1,a0
	bcs.s	average_fill
average_next:
	dbra	d2,average_block
	rts

repeated:
VALUE	set	0
	rept	16
	dc.l	VALUE*$01010101
VALUE	set	VALUE+1
	endr

	TM_BSS
pixels:	ds.b	TM_CANVAS_WIDTH+4
