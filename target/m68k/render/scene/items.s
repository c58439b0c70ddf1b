; Draws the sorted items. It lights a face that lies wholly on the screen as light.h would, and
; hands it on in registers. What is left goes to C: clipping, and large triangles.

	include	sections.i
	include	formats/engine.i

	xdef	TmSceneDrawItems	; not for C: fill.h has it
	xref	tm_scene_draw_face,tm_scene_fill_face,tm_scene_draw_particle,TmOutlineEdge
	xref	TmSmallFlat,TmSmallMapped,TmSmallGlassRows,TmSmallPlainRows,TmSmallShadedRows
	xref	TmSmallSmoothRows,TmSmallBumpsRows,TmSmallTexturedBumpsRows

LEVEL_SHIFT	equ	TM_SCENE_NORMAL_BITS+TM_SCENE_ONE_BITS-7
MARGIN		equ	TM_SCENE_LIGHT_MARGIN

; On the stack
	offset	0
CORNERS:	ds.l	3
NEXT_ITEM:	ds.l	1
		ds.l	11+1		; the registers, and the return
STATE:		ds.l	1

; While a face is dressed, a4 = its surface; a5 = the face; a6 = the state; a1 = its pose;
; d6 = the winding that it does not have.

POSE	macro
	move.l	TM_SURFACE_OBJECT(a4),d3
	lsl.l	#6,d3
	movea.l	TM_STATE_POSES(a6),a1
	adda.l	d3,a1
	endm

; BEND: d2 = what the shapes add to the light. Changes d0-d1/d3-d4/a0/a3.
BEND	macro
	move.l	TM_SCENE_POSE_SHAPE_COUNT(a1),d2
	beq.s	straight\@
	bsr	bent_light
straight\@:
	endm

; LIT_BY result: the light times the three words at a0. Changes d0.
LIT_BY	macro
	move.w	(a0)+,\1
	muls.w	(a1),\1
	move.w	(a0)+,d0
	muls.w	2(a1),d0
	add.l	d0,\1
	move.w	(a0)+,d0
	muls.w	4(a1),d0
	add.l	d0,\1
	swap	\1
	asr.w	#LEVEL_SHIFT-16,\1
	endm

; LEVEL_OF light turns it into a level.
LEVEL_OF	macro
	add.w	d2,\1
	cmp.b	TM_SURFACE_FRONT+3(a4),d6
	bne.s	front\@
	neg.w	\1
front\@:
	addi.w	#TM_SCENE_LIGHT_LEVELS/2-MARGIN,\1
	cmpi.w	#TM_SCENE_LIGHT_LEVELS-1-2*MARGIN,\1
	bls.s	within\@
	sgt	\1
	andi.w	#TM_SCENE_LIGHT_LEVELS-1-2*MARGIN,\1
within\@:
	addq.w	#MARGIN,\1
	endm

; FACE_LEVEL: d3.w = the level of the face's own normal.
FACE_LEVEL	macro
	POSE
	BEND
	lea	TM_FACE_NORMAL(a5),a0
	LIT_BY	d3
	LEVEL_OF	d3
	endm

; CORNER_TEXEL result: the level of the corner's normal at a0, as a texel.
CORNER_TEXEL	macro
	move.b	(a0)+,\1
	ext.w	\1
	muls.w	(a1),\1
	move.b	(a0)+,d0
	ext.w	d0
	muls.w	2(a1),d0
	add.l	d0,\1
	move.w	(a0)+,d0
	muls.w	4(a1),d0
	add.l	d0,\1
	lsl.l	#16-TM_SCENE_ONE_BITS,\1
	swap	\1
	LEVEL_OF	\1
	lsl.w	#4,\1
	swap	\1
	clr.w	\1
	endm

; OUTLINE corner,next
OUTLINE	macro
	move.w	TM_FACE_NEIGHBOR+2*\1(a5),d0
	move.b	(a0,d0.w),d0
	and.b	d6,d0
	beq.s	inner\@
	move.l	CORNERS+4*\1(sp),d0
	move.l	CORNERS+4*\2(sp),d1
	bsr	outline
	movea.l	TM_STATE_WINDINGS(a6),a0
inner\@:
	endm

; WHOLLY_WITHIN place,limit, for a sprite whose radius is d3
WHOLLY_WITHIN	macro
	cmp.l	d3,\1
	blt.s	cut_off
	move.l	\1,d0
	add.l	d3,d0
	cmp.l	\2(a6),d0
	bge.s	cut_off
	endm

; IN_SECTION section,field,result
IN_SECTION	macro
	movea.l	TM_STATE_\1(a6),\3
	adda.l	TM_SURFACE_\2(a4),\3
	endm

	TM_CODE

; TmSceneDrawItems: a C function, which fill.h describes.
; In:      the state, on the stack
; Changes: d0-d1/a0-a1
TmSceneDrawItems:
	movem.l	d2-d7/a2-a6,-(sp)
	movea.l	12*4(sp),a6
	move.l	TM_STATE_ITEMS(a6),-(sp)
	lea	-NEXT_ITEM(sp),sp
	bra	item

all_drawn:
	lea	NEXT_ITEM+4(sp),sp
	movem.l	(sp)+,d2-d7/a2-a6
	rts

particle:
	move.l	d7,d0
	sub.l	TM_STATE_FACE_COUNT(a6),d0
	mulu.w	#TM_PARTICLE_BYTES,d0
	movea.l	TM_STATE_PARTICLES(a6),a0
	lea	TM_PARTICLE_X(a0,d0.l),a0
	movem.w	(a0)+,d1-d2
	moveq	#0,d3
	move.b	(a0)+,d3		; the size
	moveq	#0,d4
	move.b	(a0)+,d4		; the fade
	moveq	#0,d0
	move.b	(a0)+,d0
	mulu.w	#TM_EMITTER_BYTES,d0
	movea.l	TM_STATE_EMITTERS(a6),a3
	adda.l	d0,a3
	lsl.w	#3,d3			; a third of a sprite's record
	lea	TM_EMITTER_SPRITES(a3,d3.w*2),a2
	adda.w	d3,a2
	move.l	TM_SPRITE_RECORD_RADIUS(a2),d3
	WHOLLY_WITHIN	d1,TM_STATE_WIDTH
	WHOLLY_WITHIN	d2,TM_STATE_HEIGHT
	move.b	(a0),d3			; the kind
	movea.l	TM_SPRITE_RECORD_CODE(a2,d3.w*4),a2
	adda.l	TM_STATE_WORDS(a6),a2
	cmpi.w	#TM_SCENE_SKIP_TABLE,(a2)
	bne.s	code_found
	move.w	2(a2,d4.w*2),d0
	lea	(a2,d0.w*2),a2
code_found:
	movea.l	TM_STATE_BYTES(a6),a1
	adda.l	TM_EMITTER_BLENDS(a3),a1
	lsl.w	#8,d4
	adda.w	d4,a1
	movea.l	TM_STATE_PIXELS(a6),a0
	adda.w	d1,a0
	lsl.w	#6,d2
	adda.w	d2,a0
	lea	(a0,d2.w*4),a0
	jsr	(a2)
	bra.s	item

cut_off:
	lea	tm_scene_draw_particle,a0
	bra.s	in_c
clipped:
	lea	tm_scene_draw_face,a0
	bra.s	in_c
large:	movea.l	STATE(sp),a6
	movea.l	NEXT_ITEM(sp),a0
	moveq	#0,d7
	move.w	-2(a0),d7
	lea	tm_scene_fill_face,a0
in_c:	move.l	d7,-(sp)
	move.l	a6,-(sp)
	jsr	(a0)
	addq.l	#8,sp

item:	movea.l	STATE(sp),a6
	movea.l	NEXT_ITEM(sp),a0
	cmpa.l	TM_STATE_ITEMS_END(a6),a0
	beq	all_drawn
	addq.l	#4,NEXT_ITEM(sp)
	moveq	#0,d7
	move.w	2(a0),d7
	cmp.l	TM_STATE_FACE_COUNT(a6),d7
	bcc	particle
	move.l	d7,d0
	lsl.l	#5,d0
	movea.l	TM_STATE_FACES(a6),a5
	adda.l	d0,a5
	movem.w	(a5),d0-d2
	movea.l	TM_STATE_VERTICES(a6),a0
	lsl.l	#5,d0
	lsl.l	#5,d1
	lsl.l	#5,d2
	lea	(a0,d0.l),a1
	lea	(a0,d1.l),a2
	lea	(a0,d2.l),a3
	move.w	TM_VERTEX_BEYOND(a1),d0
	or.w	TM_VERTEX_BEYOND(a2),d0
	or.w	TM_VERTEX_BEYOND(a3),d0
	bne.s	clipped
	movea.l	sp,a0
	move.l	TM_VERTEX_SCREEN(a1),(a0)+
	move.l	TM_VERTEX_SCREEN(a2),(a0)+
	move.l	TM_VERTEX_SCREEN(a3),(a0)
	movea.l	TM_STATE_WINDINGS(a6),a0
	adda.l	d7,a0
	move.b	(a0),d0
	lsr.b	#TM_SCENE_WAITING_SHIFT,d0
	move.b	d0,(a0)
	moveq	#TM_SCENE_NO_FACE,d6
	sub.b	d0,d6
	moveq	#0,d0
	move.w	TM_FACE_SURFACE(a5),d0
	lsl.l	#6,d0
	movea.l	TM_STATE_SURFACES(a6),a4
	adda.l	d0,a4
	move.l	TM_SURFACE_FILLER(a4),d7
	beq	flat
	cmpi.w	#TM_SCENE_TEXTURED,d7
	bne.s	filler_chosen
	move.l	TM_VERTEX_Z(a1),d0	; as in is_shallow
	move.l	TM_VERTEX_Z(a2),d1
	sub.l	d0,d1
	bpl.s	second_depth
	neg.l	d1
second_depth:
	move.l	TM_VERTEX_Z(a3),d2
	sub.l	d0,d2
	bpl.s	third_depth
	neg.l	d2
third_depth:
	or.l	d2,d1
	lsl.l	#3,d1
	cmp.l	d0,d1
	blt.s	filler_chosen
	moveq	#TM_SCENE_PERSPECTIVE,d7
filler_chosen:
	neg.l	d7
	tst.l	TM_STATE_COARSE(a6)
	bne.s	mapped

; d7 = a flat face's colour, or else minus the filler
outlines:
	tst.l	TM_STATE_ANTIALIAS(a6)
	beq.s	outlined
	movea.l	TM_STATE_WINDINGS(a6),a0
	OUTLINE	0,1
	OUTLINE	1,2
	OUTLINE	2,0
outlined:
	tst.w	d7
	bmi.s	mapped
	move.w	d7,d3
	movem.l	(sp),d0-d2
	movea.l	TM_STATE_PIXELS(a6),a4
	bsr	TmSmallFlat
	bne	item
	bra	large

mapped:	IN_SECTION	BYTES,TABLE,a2
	jmp	fillers(pc,d7.w*4)
	bra.w	textured_bumps
	bra.w	bumps
	bra.w	textured
	bra.w	large
	bra.w	textured
	bra.w	glass
	bra.w	smooth
fillers:

flat:	IN_SECTION	BYTES,TABLE,a2
	tst.l	TM_SURFACE_IS_LIT(a4)
	beq.s	flat_color
	FACE_LEVEL
	adda.w	d3,a2
flat_color:
	move.b	(a2),d7
	bra	outlines

smooth:	POSE
	BEND
	lea	TM_FACE_CORNER(a5),a0
	CORNER_TEXEL	d3
	CORNER_TEXEL	d4
	CORNER_TEXEL	d5
	movea.l	a2,a0
	lea	TmSmallSmoothRows,a1
	bra	fill

glass:	lea	TmSmallGlassRows,a1
	moveq	#0,d3
	moveq	#0,d4
	moveq	#0,d5
	bra	fill

textured:
	lea	TmSmallPlainRows,a1
	tst.l	TM_SURFACE_IS_LIT(a4)
	beq.s	shaded
	FACE_LEVEL
	lsr.w	#3,d3
	lsl.w	#8,d3
	adda.w	d3,a2
	lea	TmSmallShadedRows,a1
shaded:	IN_SECTION	BYTES,TEXTURE,a0
	bra.s	texels

textured_bumps:
	POSE
	move.w	TM_SCENE_POSE_LIGHT_ANGLE(a1),d0
	movem.l	TM_FACE_CORNER(a5),d3-d5
	movea.l	a2,a5
	IN_SECTION	BYTES,TEXTURE,a3
	IN_SECTION	WORDS,NORMALS,a0
	IN_SECTION	WORDS,LIGHTS,a2
	lea	(a2,d0.w*2),a2
	lea	TmSmallTexturedBumpsRows,a1
	bra.s	fill

bumps:	POSE
	adda.w	TM_SCENE_POSE_LIGHT_ANGLE(a1),a2
	IN_SECTION	WORDS,NORMALS,a0
	lea	TmSmallBumpsRows,a1
texels:	movem.l	TM_FACE_CORNER(a5),d3-d5
fill:	movem.l	(sp),d0-d2
	movea.l	TM_STATE_PIXELS(a6),a4
	bsr	TmSmallMapped
	bne	item
	bra	large

outline:
	cmpi.b	#TM_SCENE_CLOCKWISE,d6
	beq	TmOutlineEdge
	exg	d0,d1
	bra	TmOutlineEdge

; In: d2 = the number of shapes
bent_light:
	move.l	a5,d0
	sub.l	TM_STATE_FACES(a6),d0
	lsr.l	#4,d0			; twice the face's number
	mulu.w	d2,d0
	movea.l	TM_STATE_WORDS(a6),a0
	adda.l	TM_SCENE_POSE_BENDS(a1),a0
	adda.l	d0,a0
	lea	(a0,d0.l*2),a0
	lea	TM_SCENE_POSE_WEIGHTS(a1),a3
	move.w	d2,d4
	moveq	#0,d2
bend:	move.w	(a3)+,d1
	bne.s	weighted
	addq.l	#3*2,a0
	bra.s	bent
weighted:
	LIT_BY	d3
	muls.w	d1,d3
	add.l	d3,d2
bent:	subq.w	#1,d4
	bne.s	bend
	lsl.l	#16-TM_SCENE_WEIGHT_BITS,d2
	swap	d2
	rts
