; Antialiased polygons in bitplanes. A shape is drawn into four planes, each of which samples the
; pixels at another point of a rotated grid; the palette turns the count of set planes into coverage.
; A fifth plane, sampled in the middle, is the glass of a glenz.
;
; An edge flips one bit in each column that it crosses, on a canvas in fast RAM. Showing the canvas
; carries those flips downwards, 32 columns at a time, so shapes fill by the even-odd rule.

	include	sections.i
	include	bitplanes.i

	xdef	TmSmoothEdge,TmSmoothShow

ROW		equ	256		; bytes of the canvas, with the five planes side by side
GLENZ		equ	4*TM_CANVAS_ROW
STRIPS		equ	TM_CANVAS_WIDTH/32
PIXEL		equ	TM_SMOOTH_PIXEL

; A strip's mark is two words: its rows with flips begin so far above the bottom, and end above
; this row. Both only grow, and zeros mean none.

	TM_CODE

; TmSmoothEdge: draws one edge of a closed outline on the canvas, for TmSmoothShow to fill. The edge
; may run in either direction. It is clipped.
; In:      d0.w, d1.w, d2.w, d3.w = x1, y1, x2, y2: its ends, in 16ths of a pixel, within 1023
;          pixels of the corner
;          d4.w = paints: those that change across it
; Changes: nothing
TmSmoothEdge:
	movem.l	d0-d7/a0-a6,-(sp)
	cmp.w	d0,d2
	beq.s	edge_done
	bgt.s	edge_rightwards
	exg	d0,d2
	exg	d1,d3
edge_rightwards:
	tst.w	d2
	ble.s	edge_done
	cmpi.w	#TM_CANVAS_WIDTH*PIXEL,d0
	bge.s	edge_done
	movea.w	d0,a2
	movea.w	d2,a3
	movea.w	d1,a4
	lea	samples(pc),a5
	lea	samples_end(pc),a6
	lsr.w	#1,d4
	bcs.s	edge_solid
	lea	glenz_sample(pc),a5
edge_solid:
	bne.s	edge_glenz
	lea	glenz_sample(pc),a6
edge_glenz:
	move.w	d3,d7
	sub.w	d1,d7
	swap	d7
	clr.w	d7
	move.l	a3,d4
	sub.l	a2,d4
	divs.l	d4,d7			; the slope, in 16.16
	bsr.w	mark_strips
	bra.s	edge_next
edge_sample:
	bsr.s	flip_columns
edge_next:
	cmpa.l	a6,a5
	bcs.s	edge_sample
edge_done:
	movem.l	(sp)+,d0-d7/a0-a6
	rts

; In:      a2, a4 = the left end; a3 = the right end's x; d7.l = the slope; a5 = a sample;
;          d6.b = not 0 if the edge may leave the rows
; Changes: d0-d5, a0, a5
flip_columns:
	movem.w	(a5)+,d2-d3/a0
	moveq	#PIXEL-1,d0
	sub.l	d2,d0
	move.l	d0,d5
	add.l	a2,d0
	asr.l	#4,d0			; the first column
	bpl.s	flip_from
	moveq	#0,d0
flip_from:
	add.l	a3,d5
	asr.l	#4,d5			; the one after the last
	cmpi.w	#TM_CANVAS_WIDTH,d5
	ble.s	flip_to
	move.w	#TM_CANVAS_WIDTH,d5
flip_to:
	sub.w	d0,d5
	ble.s	flip_done
	subq.w	#1,d5
	move.l	d0,d1
	lsl.l	#4,d1
	add.l	d2,d1
	sub.l	a2,d1
	muls.l	d7,d1
	asr.l	#4,d1
	neg.l	d3
	add.l	a4,d3
	moveq	#12,d2
	asl.l	d2,d3
	add.l	d3,d1
	addi.l	#$ffff,d1		; the whole part is the first row whose sample is not above
	adda.l	#canvas,a0
	moveq	#7,d2
	and.w	d0,d2
	moveq	#-128,d4
	lsr.b	d2,d4
	lsr.w	#3,d0
	tst.b	d6
	bne.s	flip_clipped
flip_column:				; 7 instructions a column
	move.l	d1,d2
	lsr.l	#8,d2
	move.b	d0,d2
	eor.b	d4,0(a0,d2.l)
	add.l	d7,d1
	ror.b	#1,d4
	dbcs	d5,flip_column
	addq.w	#1,d0
	subq.w	#1,d5
	bpl.s	flip_column
flip_done:
	rts

flip_clipped:
	move.l	d1,d2
	bpl.s	flip_below_top
	moveq	#0,d2
flip_below_top:
	lsr.l	#8,d2
	cmpi.l	#TM_CANVAS_HEIGHT*ROW,d2
	bcc.s	flip_skip
	move.b	d0,d2
	eor.b	d4,0(a0,d2.l)
flip_skip:
	add.l	d7,d1
	ror.b	#1,d4
	dbcs	d5,flip_clipped
	addq.w	#1,d0
	subq.w	#1,d5
	bpl.s	flip_clipped
	rts

; In: d0-d3 = the ends, from left to right. Out: d6.b for flip_columns. Changes: d0-d3, a0
mark_strips:
	moveq	#0,d6
	cmp.w	d1,d3
	bge.s	mark_sorted
	exg	d1,d3
mark_sorted:
	asr.w	#4,d1
	subq.w	#1,d1
	bpl.s	mark_top
	moveq	#0,d1
	moveq	#1,d6
mark_top:
	asr.w	#4,d3
	addq.w	#2,d3
	bgt.s	mark_not_above
	moveq	#1,d3
mark_not_above:
	cmpi.w	#TM_CANVAS_HEIGHT,d3
	ble.s	mark_bottom
	move.w	#TM_CANVAS_HEIGHT,d3
	moveq	#1,d6
mark_bottom:
	neg.w	d1
	addi.w	#TM_CANVAS_HEIGHT,d1
	asr.w	#8,d0
	asr.w	#1,d0
	bpl.s	mark_left
	moveq	#0,d0
mark_left:
	lsr.w	#8,d2
	lsr.w	#1,d2
	cmpi.w	#STRIPS,d2
	bcs.s	mark_right
	moveq	#STRIPS-1,d2
mark_right:
	sub.w	d0,d2
	lea	marks,a0
	lea	0(a0,d0.w*4),a0
mark_strip:
	cmp.w	(a0)+,d1
	ble.s	mark_end
	move.w	d1,-2(a0)
mark_end:
	cmp.w	(a0)+,d3
	ble.s	mark_next
	move.w	d3,-2(a0)
mark_next:
	dbra	d2,mark_strip
	rts

; CARRY sum,canvas offset,bitmap offset
CARRY	macro
	move.l	\2(a0),d4
	beq.s	fill_same\@
	eor.l	d4,\1
	clr.l	\2(a0)
fill_same\@:
	move.l	\1,\3(a2)
	endm

; TmSmoothShow: fills the outlines on the canvas into a screen, as antialiased polygons. It also
; erases the screen's last picture, and empties the canvas.
; In:      a1 = void *planes: four, one after another
;          a4 = void *glenz: that plane, or 0 if the paint is not used
;          a3 = void *marks: the screen's TM_SMOOTH_MARKS bytes. All three are zeros at first.
; Changes: nothing
TmSmoothShow:
	movem.l	d0-d7/a0-a3/a5,-(sp)
	lea	marks,a5
	moveq	#0,d7			; the strip's offset in a row
show_strip:
	movem.w	(a3),d5-d6
	movem.w	(a5),d0-d1
	move.l	(a5),(a3)+
	clr.l	(a5)+
	cmp.w	d0,d5
	bge.s	show_top
	move.w	d0,d5
show_top:
	cmp.w	d1,d6
	bge.s	show_bottom
	move.w	d1,d6
show_bottom:
	subi.w	#TM_CANVAS_HEIGHT,d5
	add.w	d5,d6			; rows
	ble.s	show_next
	neg.w	d5			; the first one
	movea.l	a1,a2
	bsr.s	begin_strip
	move.w	d6,-(sp)
	bsr.s	fill_samples
	move.w	(sp)+,d6
	move.l	a4,d0
	beq.s	show_next
	movea.l	a4,a2
	bsr.s	begin_strip
	bsr.w	fill_glenz
show_next:
	addq.w	#4,d7
	cmpi.w	#TM_CANVAS_ROW,d7
	bne.s	show_strip
	movem.l	(sp)+,d0-d7/a0-a3/a5
	rts

; Moves a2, and points a0 in the canvas, to row d5 of strip d7. Clears the sums.
begin_strip:
	move.w	d5,d0
	mulu.w	#TM_CANVAS_ROW,d0
	add.l	d7,d0
	adda.l	d0,a2
	moveq	#0,d0
	move.w	d5,d0
	lsl.l	#8,d0
	add.l	d7,d0
	lea	canvas,a0
	adda.l	d0,a0
	moveq	#0,d0
	moveq	#0,d1
	moveq	#0,d2
	moveq	#0,d3
	rts

fill_samples:				; 16 instructions for 32 pixels with no edge
	CARRY	d0,0,0
	CARRY	d1,TM_CANVAS_ROW,TM_CANVAS_PLANE
	CARRY	d2,2*TM_CANVAS_ROW,2*TM_CANVAS_PLANE
	CARRY	d3,3*TM_CANVAS_ROW,3*TM_CANVAS_PLANE
	lea	ROW(a0),a0
	lea	TM_CANVAS_ROW(a2),a2
	subq.w	#1,d6
	bne.s	fill_samples
	rts

fill_glenz:
	CARRY	d0,GLENZ,0
	lea	ROW(a0),a0
	lea	TM_CANVAS_ROW(a2),a2
	subq.w	#1,d6
	bne.s	fill_glenz
	rts

; x and y within the pixel, and the plane. No two share a row or a column of the grid, so edges near
; the level and near the upright both pass through all five coverages.
samples:
	dc.w	6,2,0
	dc.w	14,6,TM_CANVAS_ROW
	dc.w	2,10,2*TM_CANVAS_ROW
	dc.w	10,14,3*TM_CANVAS_ROW
glenz_sample:
	dc.w	8,8,GLENZ
samples_end:

	TM_BSS
canvas:	ds.b	ROW*TM_CANVAS_HEIGHT
marks:	ds.b	TM_SMOOTH_MARKS
