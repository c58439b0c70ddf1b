; Casts a ray over hills. Each step blends four entries of the map, and the tone runs on evenly from
; step to step, so the steps can be long and grow with the distance.
;
; All rays step at the same depths. A step that lies deep below what is drawn will not show in the
; next few rays either, and waits those out; the file's caution says for how many.
;
; One loop finds the spans that show and another paints them, so that each fits the 68020's cache.

	include	sections.i
	include	terrain.i
	include	terrain_ray.i

	xdef	TmTerrainPrepareSmooth	; not for C: a step of TmTerrainDraw

BELOW		equ	2*TM_TERRAIN_MAP_ROW
LANES		equ	$00ff00ff
FRACTION_BITS	equ	7
GENTLE		equ	2<<FRACTION_BITS	; a slope of the tone at which two pixels may share one
NEVER_SKIP	equ	15
MOST_STEPS	equ	128

	offset	0
step_wait:	ds.w	1
step_scale:	ds.w	1
step_shades:	ds.w	1
step_tone:	ds.w	1
STEP:

SPAN		equ	16		; the entry, the step, two fractions and the end

	offset	0
plan_first:	ds.w	1		; how far the first step is from the point behind the camera
plan_behind:	ds.w	1		; how far the camera is
plan_growth:	ds.w	1
plan_last:	ds.w	1		; the steps but one
plan_caution:	ds.w	1
PLAN:

	offset	0
origin_x:	ds.l	1
origin_y:	ds.l	1
caution:	ds.w	1
limit:		ds.w	1
LOCALS:

; BLEND byte: sets d2 to that byte of the entries at a5, in 128ths, for the fractions in d0 and d1.
; The left and the right pair share one multiplication. Changes: d3
BLEND	macro
	move.l	\1-1(a5),d2
	move.l	\1-1+BELOW(a5),d3
	and.l	d5,d2
	and.l	d5,d3
	sub.l	d2,d3
	mulu.l	d1,d3
	lsl.l	#FRACTION_BITS,d2
	add.l	d2,d3
	move.w	d3,d2
	swap	d3
	sub.w	d3,d2
	muls.w	d0,d2
	add.l	d2,d2
	swap	d2
	add.w	d3,d2
	endm

; AXIS speed,camera,origin,far: the point behind the camera, and the way from there to the first step.
AXIS	macro
	move.w	\1,d2
	muls.w	plan_behind(a0),d2
	asr.l	#5,d2
	sub.l	d2,\2
	move.l	\2,\3(sp)
	muls.w	plan_first(a0),\1
	asr.l	#5,\1
	movea.l	\1,\4
	endm

; Moves a2 and a3 on by a step.
ADVANCE	macro
	move.l	a2,d0
	asr.l	d6,d0
	adda.l	d0,a2
	move.l	a3,d0
	asr.l	d6,d0
	adda.l	d0,a3
	addq.l	#STEP,a1
	dbra	d7,next_step
	endm

; TONE_SPAN: takes the span at a6. Sets d0 to the tone before it, d2 to that at its end, d6 to its
; end and a5 to its shades.
TONE_SPAN	macro
	movea.l	(a6)+,a1
	move.l	(a6)+,d1
	move.w	(a6)+,d0
	move.w	(a6)+,d6
	BLEND	1
	move.w	d2,step_tone(a1)
	move.w	step_tone-STEP(a1),d0
	movea.l	a4,a5
	adda.w	step_shades(a1),a5
	endm

; SLOPE place,count: turns d2 into the tone's change for each, and a5 to the colour whose turn it is.
SLOPE	macro
	sub.w	d0,d2
	ext.l	d2
	divs.w	\2,d2
	add.w	d7,\1
	andi.w	#1,\1
	adda.w	\1,a5
	subq.w	#1,\2
	endm

; NEXT_TONE: moves the tone d0 on, and sets d3 to its whole part.
NEXT_TONE	macro
	add.w	d2,d0
	move.w	d0,d3
	lsr.w	#FRACTION_BITS,d3
	endm

	TM_CODE

; TmTerrainPrepareSmooth: see terrain_ray.i. The depths grow by a share of their distance from a
; point behind the camera. They start just before the highest hill could show.
; Out:     a0 = the routine that casts a ray
TmTerrainPrepareSmooth:
	lea	plan,a0
	moveq	#0,d0
	move.b	TM_TERRAIN_CAUTION(a4),d0
	bne.s	plan_cautious
	moveq	#NEVER_SKIP,d0
plan_cautious:
	move.w	d0,plan_caution(a0)
	move.w	TM_TERRAIN_GROWTH(a4),d6
	moveq	#TM_TERRAIN_SMOOTH_STEP,d5
	lsl.w	d6,d5
	move.w	d5,plan_behind(a0)
	sub.w	draw_coarse(a6),d6
	move.w	d6,plan_growth(a0)
	movea.l	draw_depths(a6),a2
	move.l	d5,d2
	swap	d2
plan_unseen:
	move.l	d2,d3
	bsr.s	grow
	bhi.s	plan_start
	move.w	#TM_TERRAIN_HIGHEST,d1
	RISE	d1,TM_TERRAIN_EYE(a4),<0(a2,d0.w*4)>
	add.w	TM_TERRAIN_HORIZON(a4),d1
	ble.s	plan_unseen
plan_start:
	move.l	d3,d2
	clr.w	d2
	swap	d3
	move.w	d3,plan_first(a0)
	move.w	d3,d0
	sub.w	d5,d0
	lea	steps,a1
	clr.w	step_tone(a1)
	addq.l	#STEP,a1
	moveq	#-1,d7
plan_step:
	clr.w	(a1)+
	move.l	0(a2,d0.w*4),(a1)+
	clr.w	(a1)+
	addq.w	#1,d7
	bsr.s	grow
	bls.s	plan_step
	move.w	d7,plan_last(a0)
	lea	cast(pc),a0
	rts

; Moves the distance d2 on, sets d0.w to its depth, and compares the last depth with that.
grow:	move.l	d2,d0
	lsr.l	d6,d0
	add.l	d0,d2
	move.l	d2,d0
	swap	d0
	sub.w	d5,d0
	cmp.w	TM_TERRAIN_LAST_DEPTH+2(a4),d0
	rts

cast:	movem.l	d4/a3/a6,-(sp)
	lea	-LOCALS(sp),sp
	lea	plan,a0
	movem.w	TM_TERRAIN_COS(a4),d6-d7
	move.w	d7,d1
	DOT	d1,d6,(a2),2(a2),d2
	neg.w	d7
	DOT	d6,d7,(a2),2(a2),d2
	move.l	TM_TERRAIN_X(a4),d0
	add.l	4(a2),d0
	AXIS	d6,d0,origin_x,a2
	move.l	TM_TERRAIN_Y(a4),d0
	AXIS	d1,d0,origin_y,a3
	move.w	plan_caution(a0),caution(sp)
	move.w	draw_limit(a6),limit(sp)
	move.w	plan_growth(a0),d6
	move.w	plan_last(a0),d7
	move.l	#LANES,d5
	movea.l	draw_map(a6),a0
	lea	steps+STEP,a1
	lea	spans,a6
next_step:
	subq.w	#1,(a1)
	bpl.w	step_done
	move.l	a2,d0
	add.l	origin_x(sp),d0
	move.l	a3,d2
	add.l	origin_y(sp),d2
	lsr.l	#8,d2
	moveq	#0,d1
	move.b	d2,d1
	lsr.w	#8-FRACTION_BITS,d1
	move.l	d0,d3
	swap	d3
	move.b	d3,d2
	lsr.w	#1,d0
	and.w	TM_TERRAIN_MASK(a4),d2
	lea	0(a0,d2.w*2),a5
	BLEND	0
	lsr.w	#FRACTION_BITS-4,d2
	RISE	d2,TM_TERRAIN_EYE(a4),step_scale(a1)
step_compare:
	cmp.w	d4,d2
	ble.s	step_hidden
	cmp.w	limit(sp),d2
	bgt.s	step_beyond
	move.w	d2,d4
	move.l	a5,(a6)+
	move.l	a1,(a6)+
	move.l	d1,(a6)+
	move.w	d0,(a6)+
	move.w	d2,(a6)+
	ADVANCE
	bra.s	paint
step_beyond:
	move.w	limit(sp),d2
	bra.s	step_compare
step_hidden:
	neg.w	d2
	add.w	d4,d2
	move.w	caution(sp),d3
	lsr.w	d3,d2
	move.w	d2,(a1)
	move.b	1(a5),d1		; its tone is not worth blending
	lsl.w	#FRACTION_BITS,d1
	move.w	d1,step_tone(a1)
step_done:
	ADVANCE

paint:	clr.l	(a6)
	lea	LOCALS(sp),sp
	movem.l	(sp),d4/a3/a6
	move.w	draw_odd(a6),d7
	move.w	draw_coarse(a6),d0
	lea	spans,a6
	bne.w	paint_coarse
	sub.w	d4,d7
	bra.s	next_span

gentle:	add.w	d2,d0
	add.w	d2,d2
	sub.w	d2,d0
	lsr.w	#1,d1
gentle_pair:
	NEXT_TONE
	move.w	0(a5,d3.w*4),(a2)+	; a shade is two colours that take turns
	dbra	d1,gentle_pair
next_span:
	move.l	(a6)+,d0
	beq.w	painted
	movea.l	d0,a5
	TONE_SPAN
	lea	0(a3,d4.w),a2
	move.w	d6,d1
	sub.w	d4,d1
	SLOPE	d4,d1
	move.w	d6,d4
	move.w	d2,d3
	addi.w	#GENTLE-1,d3
	cmpi.w	#2*GENTLE-1,d3
	bcs.s	gentle
steep_pair:
	NEXT_TONE
	move.b	0(a5,d3.w*4),(a2)+
	subq.w	#1,d1
	bmi.s	next_span
	NEXT_TONE
	move.b	1(a5,d3.w*4),(a2)+
	dbra	d1,steep_pair
	bra.w	next_span
painted:
	movem.l	(sp)+,d0/a3/a6
	rts

; Here a pixel is a word of the strip, and belongs to the span that holds its first byte.
paint_coarse:
	adda.w	d4,a3
	movea.w	d4,a0			; the strip's start
	movea.l	a3,a2
coarse_span:
	move.l	(a6)+,d0
	beq.w	painted
	movea.l	d0,a5
	TONE_SPAN
	move.w	d4,d3
	move.w	d6,d4
	sub.w	a0,d3
	addq.w	#1,d3
	lsr.w	#1,d3
	sub.w	a0,d6
	addq.w	#1,d6
	lsr.w	#1,d6
	sub.w	d3,d6
	beq.s	coarse_span
	SLOPE	d3,d6
	lea	1(a5),a1
coarse_pixel:
	NEXT_TONE
	move.b	0(a5,d3.w*4),d3
	move.b	d3,(a2)+
	move.b	d3,(a2)+
	exg	a5,a1
	dbra	d6,coarse_pixel
	bra.w	coarse_span

	TM_NBSS
plan:	ds.b	PLAN
steps:	ds.b	MOST_STEPS*STEP
spans:	ds.b	MOST_STEPS*SPAN
