; Zooms into a polar image and turns it; see docs/effects/polar.md.
;
; The file's straight pieces run down the columns of the screen's top left quarter. Each place on
; them gives four pixels, one in each quarter, which all come from the same row of texels. They go
; into two strips, 32 pixels wide, from the left and the right of the screen, whose rows are from
; its top and its bottom by turns. Going down a column, it costs nothing to put the columns in the
; order that is the quickest to convert.
;
; Each machine supplies these:
;
; TmPolarShift		a long: log2 of the pixels in a byte of a row of planes
; TmPolarConvert	converts every second row of a strip, and spoils those. It keeps all registers.
;			a0 = the first; a1 = its place in the first plane; d1.l = the rows
;			d2.l, d3.l = bytes from plane to plane, and from row to row
; TmPolarRows, TmPolarRowsCoarse	stand in for the two routines below if the file is of version 1

	include	sections.i
	include	formats/polar.i

	xdef	TmPolarDraw,TmPolarDrawCoarse
	xref	TmPolarAim,TmPolarShift,TmPolarConvert,TmPolarRows,TmPolarRowsCoarse

OCTET		equ	8		; columns

; The work area. The two strips follow the table of rows.
	offset	0
zoom_offset:	ds.l	1		; d0 and d7 from TmPolarAim
angle_fraction:	ds.l	1
column_mask:	ds.w	1
columns_left:	ds.w	1
column_end:	ds.l	1
column_step:	ds.l	1		; from one column's place in a strip to the next one's
strip_bytes:	ds.l	1
left_strip:	ds.l	1
right_strip:	ds.l	1
left_place:	ds.l	1		; where the strips go
right_place:	ds.l	1
plane_step:	ds.l	1
row_step:	ds.l	1
half_rows:	ds.l	1
bottom_row:	ds.l	1		; its offset
group_step:	ds.l	1		; from one strip's place to the next one's
ROWS		equ	TM_POLAR_WORK_HEAD

; Each of d0 to d2 has a number's whole part below the next one's fraction, so the carry of one ADDX
; goes to the next. They are V, the mirrored U and U, and V's fraction runs a pixel ahead.
FOUR_PIXELS	macro
	movea.l	ROWS(a0,d0.w*4),a1
	and.w	d6,d2
	and.w	d6,d1
	move.b	0(a1,d2.w),(a2)
	adda.l	a5,a2
	eor.w	d7,d2			; half a turn on
	move.b	0(a1,d1.w),(a3)
	adda.l	a5,a3
	eor.w	d7,d1
	move.b	0(a1,d1.w),(a2)
	adda.l	a5,a2
	addx.l	d3,d0
	move.b	0(a1,d2.w),(a3)
	adda.l	a5,a3
	addx.l	d4,d1
	addx.l	d5,d2
	endm

; COPY_ROW place on the left. In: a1 = a row of the strip; a3 = bytes to the place on the right
COPY_ROW	macro
	move.l	(a1)+,(\1)
	move.l	(a1)+,4(\1)
	move.l	(a1)+,0(\1,a3.l)
	move.l	(a1)+,4(\1,a3.l)
	lea	TM_POLAR_GROUP-2*OCTET(a1),a1
	endm

; ENTER routine for version 1
ENTER	macro
	movem.l	d0-d7/a0-a6,-(sp)
	pea	leave(pc)
	btst	#0,TM_POLAR_AT_ANGLE_BITS(a1)	; TM_POLAR_IN_COLUMNS
	beq.w	\1
	endm

	TM_CODE

; TmPolarDraw: draws a polar zoom into planes, at a given zoom and angle. The picture's rows follow
; one another without gaps.
; In:      a0 = void *planes: the first; d2.l = plane_step: in bytes, on the Amiga only
;          a1 = const void *file; a2 = void *work: room for NAME_WORK_BYTES
;          d0.l = zoom: 65536 to an octave. Past NAME_END it stops, or a loop goes round.
;          d1.w = uint16_t angle: 65536 to a turn to the left
; Changes: nothing
TmPolarDraw:
	ENTER	TmPolarRows
	move.l	d2,plane_step(a2)
	move.l	TmPolarShift(pc),d3
	moveq	#TM_POLAR_GROUP,d2
	lsr.l	d3,d2
	move.l	d2,group_step(a2)
	moveq	#4,d2
	moveq	#0,d5
	move.w	TM_POLAR_AT_HEIGHT(a1),d4
	bsr.w	begin
	addq.l	#4,a4
	move.l	group_step(a0),d0
	sub.l	d0,right_place(a0)
fine_strips:
	movem.l	left_strip(a0),a2-a3
	moveq	#TM_POLAR_GROUP/OCTET,d0
	move.l	left_place(a0),d1
	cmp.l	right_place(a0),d1
	bne.s	fine_draw
	movea.l	a2,a3			; a strip in the very middle is its own mirror image
	moveq	#TM_POLAR_GROUP/OCTET/2,d0
fine_draw:
	move.l	a3,-(sp)
	lea	TM_POLAR_GROUP-1(a3),a3
fine_octet:
	move.l	d0,-(sp)
	bsr.w	draw_octet
	move.l	(sp)+,d0
	lea	1-TM_POLAR_GROUP(a2),a2
	lea	TM_POLAR_GROUP-1(a3),a3
	subq.w	#1,d0
	bne.s	fine_octet

	movea.l	(sp)+,a2
	movea.l	right_place(a0),a1
	bsr.s	convert_strip
	cmpa.l	left_strip(a0),a2
	beq.s	fine_done
	movea.l	left_strip(a0),a2
	movea.l	left_place(a0),a1
	bsr.s	convert_strip
	move.l	group_step(a0),d0
	bsr.w	move_inwards
	bls.s	fine_strips
fine_done:
	rts

leave:	movem.l	(sp)+,d0-d7/a0-a6
	rts

; In:      a0 = the work area; a2 = a strip; a1 = its place in the first plane
; Changes: d1-d3, a1
convert_strip:
	move.l	half_rows(a0),d1
	movem.l	plane_step(a0),d2-d3
	exg	a0,a2
	bsr.w	TmPolarConvert
	lea	TM_POLAR_GROUP(a0),a0
	adda.l	bottom_row(a2),a1
	neg.l	d3
	bsr.w	TmPolarConvert
	lea	-TM_POLAR_GROUP(a0),a0
	exg	a0,a2
	rts

; TmPolarDrawCoarse: draws a polar zoom as chunky pixels at half its width and height, for
; TmChunkyConvertCoarse.
; In:      a0 = uint8_t *pixels: a byte for each, row after row
;          a1 = const void *file; a2 = void *work: room for NAME_WORK_BYTES
;          d0.l = zoom; d1.w = uint16_t angle
; Changes: nothing
TmPolarDrawCoarse:
	ENTER	TmPolarRowsCoarse
	moveq	#1,d2
	moveq	#1,d3
	moveq	#1,d5
	move.w	TM_POLAR_AT_HEIGHT(a1),d4
	lsr.w	#1,d4
	bsr.w	begin
	movea.l	(a4),a4
	adda.l	a1,a4
	subq.l	#OCTET,right_place(a0)
coarse_strips:
	movea.l	left_strip(a0),a2
	lea	2*OCTET-1(a2),a3	; one strip has room for both sides
	bsr.w	draw_octet

	movem.l	left_place(a0),a2-a3
	suba.l	a2,a3
	movea.l	bottom_row(a0),a6
	adda.l	a2,a6
	movem.l	row_step(a0),d4-d5
	movea.l	left_strip(a0),a1
coarse_copy:
	COPY_ROW a2
	COPY_ROW a6
	adda.l	d4,a2
	suba.l	d4,a6
	subq.w	#1,d5
	bne.s	coarse_copy
	moveq	#OCTET,d0
	bsr.s	move_inwards
	bls.s	coarse_strips
	rts

; In:      a0 = the work area; d0.l = by how many bytes the strips' places move
; Out:     the condition LS while they have not passed each other
; Changes: d0
move_inwards:
	add.l	d0,left_place(a0)
	sub.l	d0,right_place(a0)
	move.l	left_place(a0),d0
	cmp.l	right_place(a0),d0
	rts

; Fills in the work area, with right_place at the end of the first row.
; In:      a0-a2, d0-d1 = as for TmPolarDraw; d2.l = column_step; d4.w = the picture's rows
;          d3.l = log2 of the file's width over the bytes of a row; d5.l = as for TmPolarAim
; Out:     a0 = the work area; a4 = the file's table
; Changes: d0-d7, a2-a3
begin:	exg	a0,a2
	move.l	d2,column_step(a0)
	moveq	#0,d2
	move.w	TM_POLAR_AT_WIDTH(a1),d2
	lsr.l	d3,d2
	move.l	d2,row_step(a0)
	lea	0(a2,d2.l),a3
	movem.l	a2-a3,left_place(a0)
	ext.l	d4
	subq.l	#1,d4
	mulu.w	d4,d2
	move.l	d2,bottom_row(a0)
	lsr.l	#1,d4
	addq.l	#1,d4
	move.l	d4,half_rows(a0)
	addq.l	#1,d4
	lsr.l	#1,d4			; pieces have an even length
	mulu.w	#4*TM_POLAR_GROUP,d4
	move.w	TM_POLAR_AT_STEPS(a1),d2
	lea	ROWS(a0,d2.w*4),a2
	lea	0(a2,d4.l),a3
	movem.l	d4/a2-a3,strip_bytes(a0)

	lea	ROWS(a0),a2
	bsr.w	TmPolarAim
	movem.l	d0/d7,zoom_offset(a0)
	subq.w	#1,d1
	move.w	d1,column_mask(a0)
	movea.l	a1,a4
	adda.l	TM_POLAR_AT_PIECES(a1),a4
	rts

; Draws eight columns and their mirror images.
; In:      a0 = the work area; a4 = the pieces; a2, a3 = the first one's places in the strips
; Out:     a2-a4 = the same for a ninth
; Changes: d0-d7, a1, a5-a6
draw_octet:
	move.w	#OCTET,columns_left(a0)
	movea.w	#TM_POLAR_GROUP,a5
	move.w	column_mask(a0),d7
	addq.w	#1,d7
	lsr.w	#1,d7
draw_column:
	move.l	a2,d0
	add.l	strip_bytes(a0),d0
	move.l	d0,column_end(a0)
draw_piece:				; 70 cycles for each piece
	movem.l	(a4)+,d0-d5/a6
	adda.l	a2,a6
	add.l	zoom_offset(a0),d2
	move.l	angle_fraction(a0),d6
	addx.l	d6,d0
	move.w	zoom_offset+2(a0),d6
	addx.l	d6,d1
	addx.l	d5,d2
	move.w	column_mask(a0),d6
draw_pixels:				; 152 for eight pixels
	FOUR_PIXELS
	FOUR_PIXELS
	cmpa.l	a6,a2
	bne.s	draw_pixels
	cmpa.l	column_end(a0),a2
	bne.w	draw_piece

	movem.l	column_step(a0),d0-d1
	adda.l	d0,a2
	suba.l	d0,a3
	suba.l	d1,a2
	suba.l	d1,a3
	subq.w	#1,columns_left(a0)
	bne.w	draw_column
	rts
