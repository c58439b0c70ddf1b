; Casts a ray over square or hexagonal columns. It goes from side to side of the cells, not in even
; steps, so edges are straight and do not shimmer. The ray keeps the distance to each side through
; which it can leave, and crossing one moves all three by a constant.
;
; A pipe's rays are parallel, and those that start at the same place in their cells cross the same
; sides at the same depths. The first of them notes its path, and they all follow the notes.
;
; Each loop fits the 68020's cache of 256 bytes.

	include	sections.i
	include	terrain.i
	include	terrain_ray.i

	xdef	TmTerrainPrepareColumns	; not for C: a step of TmTerrainDraw
	xref	TmTerrainTurn,TmTerrainAim

RIM_SEARCH	equ	16		; steps of depth
NEVER_HIDDEN	equ	$7fff
MOST_NOTES	equ	512		; twice what a heading of the right length needs

; A crossing on a path. It starts like an entry of the file's depths.
	offset	0
note_scale:	ds.w	1
note_shades:	ds.w	1
note_wall:	ds.w	1
note_cell:	ds.w	1		; the one entered, or negative after the last
NOTE:

; The loops need a6, and find the record through the stack pointer.
CALLED		equ	4
NESTED		equ	8

; CROSS name,record: goes into the next cell, d3. Sets d6 to the distance, and a6 to the wall's shade. Goes
; to name_last instead, if that would be past the depth at a1, from which the distances count.
CROSS	macro
	cmp.l	d2,d0
	blt.s	\1_first
\1_not_first:
	cmp.l	d2,d1
	blt.s	\1_second
	lea	\2+draw_ahead(sp),a6
	move.l	d2,d6
	bpl.s	\1_last
\1_cross:
	add.l	(a6)+,d0
	add.l	(a6)+,d1
	add.l	(a6)+,d2
	add.w	(a6)+,d3
	and.w	TM_TERRAIN_MASK(a4),d3
	endm

; CROSS_AGAIN name,record: ends the loop that CROSS began.
CROSS_AGAIN	macro
	cmp.l	d2,d0
	bge.s	\1_not_first
\1_first:
	lea	\2+draw_first(sp),a6
	move.l	d0,d6
	bmi.s	\1_cross
	bra.s	\1_last
\1_second:
	lea	\2+draw_second(sp),a6
	move.l	d1,d6
	bmi.s	\1_cross
\1_last:
	endm

; Sets a2 to the depth of that crossing.
DEPTH	macro
	lsr.l	#STEP_BITS,d6
	lea	0(a1,d6.w*4),a2
	endm

; REACH entry,eye: sets d6 to where that column ends at the depth a2, and compares the filled part.
REACH	macro
	move.w	\1,d6
	clr.b	d6
	lsr.w	#4,d6
	RISE	d6,\2,(a2)
	cmp.w	d4,d6
	endm

; Turns the entry d7 into four pixels of its tone at the depth a2.
COLOR	macro
	andi.w	#TM_TERRAIN_TONES-1,d7
	movea.w	note_shades(a2),a5
	adda.l	a4,a5
	move.l	0(a5,d7.w*4),d7
	endm

; Fills the strip up to d6 with d7.
FILL_SPAN	macro
	lea	0(a3,d4.w),a5
	sub.w	d6,d4
fill\@:	move.l	d7,(a5)+
	addq.w	#4,d4
	bmi.s	fill\@
	move.w	d6,d4
	endm

; PAINT limit,full: paints the entry d7 up to d6, or goes to `full` if that is as far as the limit.
PAINT	macro
	COLOR
	cmp.w	\1,d6
	bge.s	\2
	FILL_SPAN
	endm

; ENTER name,eye: leaves the entry d5 for that of the cell d3. If either may show at their common
; side, it goes to SHOW.
ENTER	macro
	move.w	d5,d7
	move.w	0(a0,d3.w*2),d5
	cmp.w	d7,d5
	bhi.w	\1_higher
	REACH	d7,\2
	bgt.s	\1_paint
	endm

; SHOW name,eye,limit,wall's shade,spare: paints the top of the entry d7, and the wall of d5 if that
; is higher. It stands before name_next, to save a branch.
SHOW	macro
\1_higher:
	REACH	d5,\2
	ble.s	\1_next
	move.w	d6,\5
	REACH	d7,\2
	ble.s	\1_wall
	PAINT	\3,\1_full
\1_wall:
	move.w	\5,d6
	move.w	d5,d7
	add.w	\4,d7
\1_paint:
	PAINT	\3,\1_full
	endm

	TM_CODE

; TmTerrainPrepareColumns: see terrain_ray.i.
; Out:     a0 = the routine that casts a ray
TmTerrainPrepareColumns:
	movea.l	draw_depths(a6),a1
	move.l	TM_TERRAIN_LAST_DEPTH(a4),d0
	move.l	d0,d1
	tst.b	TM_TERRAIN_PARALLEL(a4)
	bne.s	rim_found
	tst.w	TM_TERRAIN_EYE(a4)
	bgt.s	rim_found
	move.l	d0,d2
find_rim:				; seen from below, all sinks where the scale falls
	subi.w	#RIM_SEARCH,d2
	bmi.s	rim_found
	move.w	0(a1,d2.w*4),d3
	cmp.w	4*RIM_SEARCH(a1,d2.w*4),d3
	ble.s	rim_found
	moveq	#RIM_SEARCH,d1
	add.w	d2,d1
	bra.s	find_rim
rim_found:
	lea	0(a1,d1.l*4),a1
	move.l	a1,draw_rim(a6)
	clr.l	draw_behind(a6)
	sub.l	d1,d0
	beq.s	prepare_aim
	bsr.s	list_behind
prepare_aim:
	jsr	TmTerrainTurn
	lea	cast_alone(pc),a0
	tst.b	TM_TERRAIN_PARALLEL(a4)
	beq.s	prepared
	movea.l	a4,a2
	adda.l	TM_TERRAIN_RAYS(a4),a2
	bsr.w	note_path
	lea	cast_parallel(pc),a0
prepared:
	rts

; For each length of the filled part, finds the depth from which it hides even the highest column.
; In:      a1 = the rim; d0.l = the steps from there to the last depth
; Changes: d0, d2, d4-d6, a0, a2
list_behind:
	lea	behind,a0
	move.w	TM_TERRAIN_HORIZON(a4),d4
	lea	0(a0,d4.w*2),a2
	move.l	a2,draw_behind(a6)
	neg.w	d4
	move.w	TM_TERRAIN_LENGTH(a4),d5
behind_nearer:
	move.w	d0,d2
	move.w	#NEVER_HIDDEN,d6
	subi.w	#RIM_SEARCH,d0
	bmi.s	behind_length
	move.w	#TM_TERRAIN_HIGHEST,d6
	RISE	d6,TM_TERRAIN_EYE(a4),<0(a1,d0.w*4)>
behind_length:
	cmp.w	d4,d6
	ble.s	behind_nearer
	move.w	d2,(a0)+
	addq.w	#1,d4
	dbra	d5,behind_length
	rts

cast_alone:
	jsr	TmTerrainAim
	movea.l	draw_rim(a6),a1
	movea.l	draw_map(a6),a0
	move.w	0(a0,d3.w*2),d5
	bra.w	alone_next
alone_full:
	bra.w	fill_up
	SHOW	alone,TM_TERRAIN_EYE(a4),CALLED+draw_limit(sp),(a6),CALLED+draw_wall(sp)
alone_next:				; 120 cycles for a hidden cell, and 60 for each span
	CROSS	alone,CALLED
	DEPTH
	ENTER	alone,TM_TERRAIN_EYE(a4)
	CROSS_AGAIN alone,CALLED
	movea.l	a1,a2
	move.l	CALLED+draw_behind(sp),d6
	bne.s	cast_behind

; Paints the top of the entry d5, up to the depth at a2.
last_top:
	REACH	d5,TM_TERRAIN_EYE(a4)
	ble.s	cast_done
	move.w	d5,d7
	COLOR
	cmp.w	CALLED+draw_limit(sp),d6
	blt.s	fill_last
fill_up:
	move.w	CALLED+draw_limit(sp),d6
fill_last:
	FILL_SPAN
cast_done:
	lea	CALLED(sp),a6
	rts

; Behind a ball's rim, only the wall of a column that is higher than all before it can show.
cast_behind:
	movea.l	d6,a5
	moveq	#0,d6
	move.w	0(a5,d4.w*2),d6
	lea	0(a1,d6.w*4),a1
	lsl.l	#STEP_BITS,d6
	sub.l	d6,d0
	sub.l	d6,d1
	sub.l	d6,d2
	move.w	d5,d7
behind_try:
	REACH	d5,TM_TERRAIN_EYE(a4)
	ble.s	behind_next
	PAINT	CALLED+draw_limit(sp),fill_up
behind_next:				; 70 cycles
	CROSS	behind,CALLED
	cmp.w	0(a0,d3.w*2),d5
	bcs.s	behind_higher
	CROSS_AGAIN behind,CALLED
	lea	CALLED(sp),a6
	rts
behind_higher:
	DEPTH
	move.w	0(a0,d3.w*2),d5
	move.w	d5,d7
	add.w	(a6),d7
	bra.w	behind_try

cast_parallel:
	move.l	4(a2),d0
	sub.l	path_offset,d0
	move.l	d0,d1
	andi.l	#$1ffff,d1		; the cells repeat after two entries
	beq.s	parallel_follow
	bsr.w	note_path
	moveq	#0,d0
parallel_follow:
	movea.l	draw_map(a6),a0
	move.w	draw_limit(a6),d2
	swap	d0
	movea.w	d0,a6
	move.w	TM_TERRAIN_MASK(a4),d0
	move.w	TM_TERRAIN_EYE(a4),d1
	lea	path,a2
	move.w	note_cell(a2),d3
	add.w	a6,d3
	and.w	d0,d3
	move.w	0(a0,d3.w*2),d5
	bra.w	follow_next
follow_full:
	bra.w	fill_up
	SHOW	follow,d1,d2,note_wall(a2),a1
follow_next:				; 85 cycles for a hidden cell
	addq.l	#NOTE,a2
	move.w	note_cell(a2),d3
	bmi.s	follow_last
follow_enter:
	add.w	a6,d3
	and.w	d0,d3
	ENTER	follow,d1
	addq.l	#NOTE,a2
	move.w	note_cell(a2),d3
	bpl.s	follow_enter
follow_last:
	bra.w	last_top

note_path:
	move.l	4(a2),path_offset
	jsr	TmTerrainAim
	movea.l	draw_rim(a6),a1
	lea	path+note_cell,a0
	move.w	d3,(a0)+
	CROSS	note,NESTED
	DEPTH
	move.l	(a2),(a0)+
	move.w	(a6),(a0)+
	move.w	d3,(a0)+
	cmpa.l	#path+MOST_NOTES*NOTE,a0
	bcc.s	note_last
	CROSS_AGAIN note,NESTED
	move.l	(a1),(a0)+
	move.l	#-1,(a0)
	lea	NESTED(sp),a6
	rts

	TM_NBSS
behind:	ds.w	TM_TERRAIN_LAYOUT-TM_TERRAIN_SKY+1
path_offset:				; of the ray that noted the path
	ds.l	1
path:	ds.b	(MOST_NOTES+2)*NOTE
