; Most triangles are small, and cost more to set up than to fill. These fillers do the whole job,
; with u and v as 8.8 numbers in one register. They have the same edges as triangle.c.

	include	sections.i
	include	small.i

	xdef	TmFillSmall	; not for C: fill.h has it
	xdef	TmSmallFlat,TmSmallMapped,TmSmallGlassRows,TmSmallPlainRows	; not for C: items.s uses them
	xdef	TmSmallSmoothRows,TmSmallShadedRows,TmSmallBumpsRows,TmSmallTexturedBumpsRows	; not for C: items.s uses them

	TM_CODE

; TmFillSmall: a C function, which fill.h describes.
; In:      the job, on the stack
; Out:     d0 = 0 if the triangle is too large, and was not drawn
; Changes: d0-d1/a0-a1
TmFillSmall:
	movem.l	d2-d7/a2-a6,-(sp)
	movea.l	12*4(sp),a6
	movem.w	(a6),d0-d5
	sub.w	d0,d2
	sub.w	d1,d3
	sub.w	d0,d4
	sub.w	d1,d5
	muls.w	d5,d2
	muls.w	d3,d4
	cmp.l	d4,d2
	sge	d6
	addq.b	#TM_SCENE_CLOCKWISE,d6	; or one less
	movem.l	(a6),d0-d5/d7		; the corners, their texels and the kind
	movea.l	TM_SMALL_PIXELS(a6),a4
	movem.l	TM_SMALL_TEXTURE(a6),a0/a2	; and the table
	tst.w	d7
	bne.s	job_mapped
	move.b	(a2),d3
	bsr.w	TmSmallFlat
	bra.s	job_done
job_mapped:
	movea.l	a0,a3
	movea.l	a2,a5
	cmpi.w	#TM_SMALL_BUMPS,d7
	bcs.s	job_ready
	movea.l	TM_SMALL_NORMALS(a6),a0
	beq.s	job_ready
	movea.l	TM_SMALL_LIGHTS(a6),a2
job_ready:
	movea.l	rows_routines-4(pc,d7.w*4),a1
	bsr.w	TmSmallMapped
job_done:
	sne	d1
	moveq	#1,d0
	and.b	d1,d0
	movem.l	(sp)+,d2-d7/a2-a6
	rts

rows_routines:
	dc.l	TmSmallGlassRows,TmSmallPlainRows,TmSmallShadedRows,TmSmallBumpsRows
	dc.l	TmSmallTexturedBumpsRows

too_large:
	moveq	#0,d0
	rts

; TmSmallFlat: fills a triangle with one colour, if it is small.
; In:      d0, d1, d2 = its corners; d6.b = the winding that they do not have; d3.b = the colour
;          a4 = the pixels
; Out:     Z set if it is too large
; Changes: all registers
TmSmallFlat:
	ARRANGE	FLAT
	movea.l	d0,a0
	movea.l	d1,a2
	movea.l	d2,a3
	COUNT_ROWS
	cmp.w	d1,d2
	bcs	flat_bends_left
	move.w	d1,d7
	movea.w	d2,a5
	suba.w	d1,a5
	tst.w	d2
	beq	drawn
	FLAT_HALVES	a2,d2,d4,a3,d0,d1
flat_bends_left:
	move.w	d2,d7
	movea.w	d1,a5
	suba.w	d2,a5
	FLAT_HALVES	a3,d0,d1,a2,d2,d4

; A row jumps into these. Rounding may leave its right end one before its left, which skips the moveq.
	rept	2*TM_SMALL_SIZE+1
	move.b	d3,(a1)+		; 4
	endr
flat_row_end:
	moveq	#0,d6
	add.l	d1,d0
	addx.w	d6,d0
	add.l	d4,d2
	addx.w	d6,d2
	dbra	d7,flat_row
drawn:	moveq	#1,d7
	rts

; d0, d1 = the left edge and its step; d2, d4 = the right; d6.w = 0; d7 = the rows, less one
flat_row:
	lea	(a4,d0.w),a1
	move.w	d0,d5
	sub.w	d2,d5
	jmp	flat_row_end(pc,d5.w*2)

; TmSmallMapped: fills a triangle through a routine for its rows, if it is small.
; In:      as TmSmallFlat, but d3, d4, d5 = the corners' texels; a1 = the routine
;          a0, a2 = the tables of its pixel in fill.i, and a3, a5 = that pixel's a4 and a5
; Out:     Z set if it is too large
; Changes: all registers
TmSmallMapped:
	ARRANGE	MAPPED
	move.l	d1,d6
	sub.l	d0,d6
	move.l	d2,d7
	sub.l	d0,d7
	movem.l	d0-d2/d6-d7/a1/a3/a5,-(sp)
	COUNT_ROWS
	cmp.w	d1,d2
	bcs.s	halves_found
	exg	d1,d2
halves_found:
	tst.w	d1
	beq	no_rows
	sub.w	d2,d1
	TO_OFFSET	d2,d0,d6
	lsl.w	#8,d1
	move.w	d1,-(sp)
	lsl.w	#8,d2
	move.w	d2,-(sp)
	move.l	d0,-(sp)
	lea	-TO_MIDDLE(sp),sp

	muls.w	TO_RIGHT(sp),d7
	move.w	TO_LEFT(sp),d0
	muls.w	TO_RIGHT+2(sp),d0
	move.l	d7,d2
	sub.l	d0,d2
	lsr.l	#2,d2
	addq.l	#1,d2			; rounding up keeps the values between the corners'
	movea.w	#8,a3
	suba.w	TOP(sp),a3
	moveq	#8,d7
	sub.w	TOP+2(sp),d7
	andi.w	#15,d7

	move.l	d3,d6			; v, which a smooth face lacks
	lsl.l	#4,d6
	movea.l	d6,a5
	suba.l	a6,a6
	movea.l	a6,a1
	cmp.w	d3,d4
	bne.s	find_v
	cmp.w	d3,d5
	beq.s	v_found
find_v:	GRADIENTS
	movea.l	d0,a6
	asr.l	#4,d6
	adda.l	d6,a5
v_found:
	move.l	a1,DOWN(sp)
	swap	d3
	swap	d4
	swap	d5
	GRADIENTS
	lsl.l	#8,d6
	lsl.l	#4,d6
	clr.w	d6
	adda.l	d6,a5
	move.w	a1,d1
	swap	d1
	clr.w	d1
	add.l	d1,DOWN(sp)
	move.l	d0,d3
	ror.l	#8,d3
	move.w	#$ff00,d2		; no rows yet
	move.b	d3,d2
	andi.l	#$ff000000,d3
	move.w	a6,d3
	swap	d0
	clr.w	d0
	add.l	a6,d0
	move.l	d0,ACROSS(sp)

	moveq	#0,d4
	moveq	#0,d6
	moveq	#0,d7
	move.w	LEFT+2(sp),d0
	cmp.w	RIGHT+2(sp),d0
	bcs	mapped_bends_left
	MAPPED_HALVES	RIGHT,LEFT
mapped_bends_left:
	MAPPED_HALVES	LEFT,RIGHT
mapped_drawn:
	lea	TOP(sp),sp
no_rows:
	lea	LOCALS-TOP(sp),sp
	moveq	#1,d0
	rts

TmSmallGlassRows:
	ROWS_OF	GLASS_PIXEL
TmSmallSmoothRows:
	ROWS_OF	SMOOTH_PIXEL
TmSmallPlainRows:
	ROWS_OF	PLAIN_PIXEL
TmSmallShadedRows:
	ROWS_OF	SHADED_PIXEL
TmSmallBumpsRows:
	ROWS_OF	BUMPS_PIXEL
TmSmallTexturedBumpsRows:
	ROWS_OF	TEXTURED_BUMPS_PIXEL
