; Lays a terrain's strips out as the picture. Where that has a symmetry, one entry of the table
; serves for several pixels. The coarse picture takes every other entry of every other row.

	include	sections.i
	include	terrain.i
	include	terrain_ray.i

	xdef	TmTerrainLayOut		; not for C: a step of TmTerrainDraw

QUARTER		equ	TM_TERRAIN_QUARTER
MIDDLE		equ	3*QUARTER/2	; from which a word's offset reaches into every quarter
BAND		equ	TM_TERRAIN_BAND

; Each of these does four entries of the table. A coarse picture passes over the ones between.
PASS_OVER	macro
	ifne	\1
	addq.l	#2,a0
	endc
	endm

WHOLE	macro
	rept	4
	move.w	(a0)+,d0
	PASS_OVER	\1
	move.b	0(a6,d0.l),(a1)+
	endr
	endm

QUARTERS	macro
	rept	4
	movea.w	(a0)+,a5
	PASS_OVER	\1
	adda.l	a6,a5
	move.b	-MIDDLE(a5),(a1)+
	move.b	QUARTER-MIDDLE(a5),-(a2)
	move.b	2*QUARTER-MIDDLE(a5),(a3)+
	move.b	3*QUARTER-MIDDLE(a5),-(a4)
	endr
	endm

MIRRORED	macro
	rept	4
	movea.w	(a0)+,a5
	PASS_OVER	\1
	adda.l	a6,a5
	move.b	(a5),(a1)+
	endr
	move.l	-4(a1),d0
	move.l	d0,(a3)+
	rol.w	#8,d0
	swap	d0
	rol.w	#8,d0
	move.l	d0,-(a2)
	move.l	d0,-(a4)
	endm

; ROW four entries,coarse: does d1.w entries, a multiple of 8.
ROW	macro
row\@:
	\1	\2
	\1	\2
	subq.w	#8,d1
	bne.w	row\@
	rts
	endm

	TM_CODE

; TmTerrainLayOut: for TmTerrainDraw alone; see terrain_ray.i.
; In:      a3 = the strips
TmTerrainLayOut:
	movea.l	a4,a0
	adda.l	TM_TERRAIN_TABLE(a4),a0
	movea.l	draw_pixels(a6),a1
	move.w	draw_coarse(a6),d5
	movem.w	TM_TERRAIN_WIDTH(a4),d6-d7
	move.l	d6,d4
	mulu.w	d5,d4			; the entries in a row that is left out
	lsr.w	d5,d6
	lsr.w	d5,d7
	move.w	TM_TERRAIN_LAYOUT(a4),d2
	cmpi.w	#TM_LAYOUT_BAND,d2
	beq.w	lay_band
	movem.l	a4/a6,-(sp)
	movea.l	a3,a6
	cmpi.w	#TM_LAYOUT_WHOLE,d2
	bne.s	lay_symmetric

	move.w	TM_TERRAIN_RAY_COUNT(a4),d0
	mulu.w	TM_TERRAIN_LENGTH(a4),d0
	clr.b	0(a6,d0.l)		; what lies round a ball
	lea	whole_rows(pc),a2
	movea.l	0(a2,d5.w*4),a2
whole_next:
	move.w	d6,d1
	jsr	(a2)
	lea	0(a0,d4.l*2),a0
	subq.w	#1,d7
	bne.s	whole_next
	movem.l	(sp)+,a4/a6
	rts

lay_symmetric:
	lea	mirrored_rows(pc),a5
	cmpi.w	#TM_LAYOUT_MIRRORED,d2
	beq.s	symmetric_start
	lea	quarters_rows(pc),a5
	lea	MIDDLE(a6),a6
	lea	QUARTER-1(a6),a2
	clr.b	-MIDDLE(a2)		; what lies round a ball
	clr.b	QUARTER-MIDDLE(a2)
	clr.b	2*QUARTER-MIDDLE(a2)
	clr.b	3*QUARTER-MIDDLE(a2)
symmetric_start:
	move.l	0(a5,d5.w*4),d3
	move.w	d6,d0
	mulu.w	d7,d0
	lea	0(a1,d0.l),a4
	move.l	d6,d2
	lsr.w	#1,d2
symmetric_next:				; a row from the top and one from the bottom, from both ends
	lea	0(a1,d6.l),a2
	movea.l	a4,a3
	suba.l	d6,a3
	move.w	d2,d1
	movea.l	d3,a5
	jsr	(a5)
	adda.l	d4,a0
	adda.l	d2,a1
	suba.l	d2,a4
	subq.w	#2,d7
	bne.s	symmetric_next
	movem.l	(sp)+,a4/a6
	rts

whole_rows:
	dc.l	whole_fine,whole_coarse
quarters_rows:
	dc.l	quarters_fine,quarters_coarse
mirrored_rows:
	dc.l	mirrored_fine,mirrored_coarse

whole_fine:
	ROW	WHOLE,0
whole_coarse:
	ROW	WHOLE,1
quarters_fine:
	cmpi.w	#QUARTER-1,2*7(a0)	; are the next 8 pixels outside a ball?
	bne.s	quarters_inside
	moveq	#0,d0
	rept	2
	move.l	d0,(a1)+
	move.l	d0,-(a2)
	move.l	d0,(a3)+
	move.l	d0,-(a4)
	endr
	lea	2*8(a0),a0
	subq.w	#8,d1
	bne.s	quarters_fine
	rts
quarters_inside:
	ROW	QUARTERS,0
quarters_coarse:
	ROW	QUARTERS,1
mirrored_fine:
	ROW	MIRRORED,0
mirrored_coarse:
	ROW	MIRRORED,1

; BAND_PIXELS offset: four pixels of a row, and on to the same ones in the next band.
BAND_PIXELS	macro
	move.b	\1(a2),(a1)+
	move.b	\1(a3),(a1)+
	move.b	\1(a4),(a1)+
	move.b	\1(a5),(a1)+
	adda.l	d4,a1
	endm

; BAND_BACK bytes: moves down the four strips.
BAND_BACK	macro
	lea	-\1(a2),a2
	lea	-\1(a3),a3
	lea	-\1(a4),a4
	lea	-\1(a5),a5
	endm

; BAND_STRIP register: the next entry's place in the strips.
BAND_STRIP	macro
	move.w	(a0),d0
	adda.w	d5,a0
	lea	0(a6,d0.l),\1
	endm

; In:      a0 = the table; a1 = the pixels; a3 = the strips; d5.w = coarse; d6.l, d7.w = the size
lay_band:
	move.w	TM_TERRAIN_HEIGHT(a4),d2
	lea	TM_TERRAIN_SKY-1(a4,d2.w),a2
	moveq	#0,d3			; the row of the fine picture
	moveq	#1,d4
	add.w	d5,d4
	sub.w	draw_top(a6),d2
sky_row:
	cmp.w	d2,d3
	bge.s	band_start
	move.b	(a2),d0
	suba.w	d4,a2
	move.b	d0,d1
	lsl.w	#8,d1
	move.b	d0,d1
	move.w	d1,d0
	swap	d1
	move.w	d0,d1
	move.w	d6,d0
sky_pixels:
	rept	4
	move.l	d1,(a1)+
	endr
	subi.w	#16,d0
	bne.s	sky_pixels
	add.w	d4,d3
	subq.w	#1,d7
	bne.s	sky_row
	rts

band_start:
	moveq	#BAND,d2
	lsr.w	d5,d2			; the picture's rows in a band
	move.w	d2,d1
band_row:
	movem.l	d0-d7/a0-a6,-(sp)
	bsr.s	lay_rows_alike
	movem.l	(sp)+,d0-d7/a0-a6
	adda.l	d6,a1
	add.w	d4,d3
	subq.w	#1,d7
	beq.s	band_done
	subq.w	#1,d1
	bne.s	band_row
band_done:
	rts

; Does the row d3 at a1, and the same row of every later band. d7.w rows are left.
lay_rows_alike:
	moveq	#BAND-1,d0
	and.w	d3,d0
	sub.w	d0,d3
	movea.l	a3,a6
	suba.w	d3,a6
	mulu.w	TM_TERRAIN_WIDTH(a4),d0
	lea	0(a0,d0.l*2),a0
	move.w	d4,d5
	add.w	d5,d5
	move.w	d2,d4
	mulu.w	d6,d4
	subq.l	#4,d4
	add.w	d2,d7
	subq.w	#1,d7
	divu.w	d2,d7			; the bands
	moveq	#3,d3
	and.w	d7,d3
	lsr.w	#2,d7
	move.l	a1,d2
band_columns:
	movea.l	d2,a1
	BAND_STRIP a2
	BAND_STRIP a3
	BAND_STRIP a4
	BAND_STRIP a5
	move.w	d7,d1
	bra.s	band_four_test
band_four:				; 25 instructions for 16 pixels
	BAND_PIXELS 0
	BAND_PIXELS -BAND
	BAND_PIXELS -2*BAND
	BAND_PIXELS -3*BAND
	BAND_BACK 4*BAND
band_four_test:
	dbra	d1,band_four
	move.w	d3,d1
	bra.s	band_one_test
band_one:
	BAND_PIXELS 0
	BAND_BACK BAND
band_one_test:
	dbra	d1,band_one
	addq.l	#4,d2
	subq.w	#4,d6
	bne.w	band_columns
	rts
