; Draws a height map from hex-table. Each ray fills a strip of pixels, and the file's table lays the
; strips out as a landscape, pipe, ball or mirror.

	include	sections.i
	include	terrain.i
	include	terrain_ray.i

	xdef	TmTerrainDraw,TmTerrainDrawCoarse,TmTerrainSkyRows
	xref	TmTerrainPrepareColumns,TmTerrainPrepareSmooth,TmTerrainLayOut

	offset	0
		ds.b	DRAW_SHARED
cast:		ds.l	1
next_ray:	ds.l	1
rays_end:	ds.l	1
next_strip:	ds.l	1		; in the file's list, or 0 if the strips lie in a row
strip:		ds.l	1
from:		ds.w	1		; where the picture's need of it begins
stride:		ds.w	1
doubled:	ds.w	2		; 1 if a ray serves for two
LOCALS:

; Copies from a0 to a1 for the pixels of a strip from d4 to its top, and up to four more.
COPY_TO_TOP	macro
	sub.w	draw_top(a6),d4
copy\@:	move.l	(a0)+,(a1)+
	addq.w	#4,d4
	bmi.s	copy\@
	endm

	TM_CODE

; TmTerrainDrawCoarse: draws a terrain as chunky pixels at half the width and half the height of
; TmTerrainDraw.
; In:      a1 = uint8_t *pixels: room for them; a4 = const tm_terrain_file *terrain
; Changes: nothing
TmTerrainDrawCoarse:
	movem.l	d0-d7/a0-a3/a5-a6,-(sp)
	moveq	#1,d0
	bra.s	draw

; TmTerrainDraw: draws a terrain as its file's camera sees it, with a byte for each pixel.
; In:      a1 = uint8_t *pixels: room for them; a4 = const tm_terrain_file *terrain
; Changes: nothing
TmTerrainDraw:
	movem.l	d0-d7/a0-a3/a5-a6,-(sp)
	moveq	#0,d0
draw:	lea	-LOCALS(sp),sp
	movea.l	sp,a6
	move.w	d0,draw_coarse(a6)
	move.w	d0,doubled(a6)
	move.l	a1,draw_pixels(a6)
	movea.l	a4,a0
	adda.l	TM_TERRAIN_MAP(a4),a0
	move.l	a0,draw_map(a6)
	movea.l	a4,a1
	adda.l	TM_TERRAIN_DEPTHS(a4),a1
	move.l	a1,draw_depths(a6)
	movea.l	a4,a0
	adda.l	TM_TERRAIN_RAYS(a4),a0
	move.l	a0,next_ray(a6)
	move.w	TM_TERRAIN_RAY_COUNT(a4),d0
	lea	0(a0,d0.w*TM_TERRAIN_RAY_BYTES),a0
	move.l	a0,rays_end(a6)
	move.l	a0,next_strip(a6)
	move.w	TM_TERRAIN_LENGTH(a4),d1
	addq.w	#TM_TERRAIN_STRIP_GAP,d1
	cmpi.w	#TM_LAYOUT_QUARTERS,TM_TERRAIN_LAYOUT(a4)
	beq.s	choose_cells
	clr.l	next_strip(a6)		; as if a strip before the first had been filled
	subq.w	#TM_TERRAIN_STRIP_GAP,d1
	lea	strips,a3
	suba.w	d1,a3
	move.l	a3,strip(a6)
	move.w	#1,draw_odd(a6)
	bsr.w	TmTerrainSkyRows
	neg.w	d0
	add.w	d1,d0
	move.w	d0,draw_top(a6)
	clr.w	from(a6)
choose_cells:
	move.w	d1,stride(a6)
	lea	TmTerrainPrepareColumns,a0
	cmpi.w	#TM_CELLS_SMOOTH,TM_TERRAIN_CELLS(a4)
	bne.s	prepare
	lea	TmTerrainPrepareSmooth,a0
	clr.w	doubled(a6)		; hills have few rays, and take longer steps instead
prepare:
	jsr	(a0)
	move.l	a0,cast(a6)
	movea.l	next_ray(a6),a2
	bra.s	find_strip

strip_in_a_row:
	movea.w	stride(a6),a3
	adda.l	strip(a6),a3
	moveq	#0,d4
	move.w	draw_top(a6),d0
	moveq	#1,d1
	sub.w	draw_odd(a6),d1
	bra.s	cast_ray
find_strip:
	move.l	next_strip(a6),d0
	beq.s	strip_in_a_row
	movea.l	d0,a0
	lea	strips,a3
	adda.l	(a0)+,a3
	move.w	(a0)+,d4
	move.w	(a0)+,d0
	move.w	(a0)+,d1
	move.l	a0,next_strip(a6)
	move.w	d4,from(a6)
	move.w	d0,draw_top(a6)
cast_ray:				; a3 = the strip; d4, d0 = from where to where; d1 = odd
	move.l	a3,strip(a6)
	move.w	d1,draw_odd(a6)
	and.w	doubled(a6),d1
	bne.s	ray_done
	move.w	TM_TERRAIN_HORIZON(a4),d1
	adda.w	d1,a3
	sub.w	d1,d4
	sub.w	d1,d0
	move.w	d0,draw_limit(a6)
	movea.l	cast(a6),a0
	jsr	(a0)
	movea.l	strip(a6),a3
	add.w	TM_TERRAIN_HORIZON(a4),d4
	lea	TM_TERRAIN_SKY(a4,d4.w),a0
	lea	0(a3,d4.w),a1
	COPY_TO_TOP
	tst.w	doubled(a6)
	beq.s	ray_done
	move.w	from(a6),d4
	lea	0(a3,d4.w),a0
	movea.w	stride(a6),a1
	adda.l	a0,a1
	COPY_TO_TOP
ray_done:
	movea.l	next_ray(a6),a2
	addq.l	#TM_TERRAIN_RAY_BYTES,a2
	move.l	a2,next_ray(a6)
	cmpa.l	rays_end(a6),a2
	bne.w	find_strip

	lea	strips,a3
	jsr	TmTerrainLayOut
	lea	LOCALS(sp),sp
	movem.l	(sp)+,d0-d7/a0-a3/a5-a6
	rts

; TmTerrainSkyRows: returns how many rows at the top of a landscape show only the sky. That holds
; wherever the camera goes at its present eye and horizon. For other views that is 0.
; In:      a4 = const tm_terrain_file *terrain
; Out:     d0.w = rows
; Changes: d0
TmTerrainSkyRows:
	cmpi.w	#TM_LAYOUT_BAND,TM_TERRAIN_LAYOUT(a4)
	bne.s	no_sky
	cmpi.w	#TM_TERRAIN_HIGHEST,TM_TERRAIN_EYE(a4)
	blt.s	no_sky
	move.l	TM_TERRAIN_LAST_DEPTH(a4),d0	; seen from above, a peak reaches highest there
	lsl.l	#2,d0
	add.l	TM_TERRAIN_DEPTHS(a4),d0
	move.w	0(a4,d0.l),-(sp)
	move.w	#TM_TERRAIN_HIGHEST,d0
	RISE	d0,TM_TERRAIN_EYE(a4),(sp)+
	add.w	TM_TERRAIN_HORIZON(a4),d0
	bpl.s	sky_above
	moveq	#0,d0
sky_above:
	neg.w	d0
	add.w	TM_TERRAIN_LENGTH(a4),d0
	bpl.s	sky_done
no_sky:	moveq	#0,d0
sky_done:
	rts

	TM_NBSS
strips:	ds.b	4*TM_TERRAIN_QUARTER
