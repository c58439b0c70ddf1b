; Moves an emitter's particles on, and lists those in sight.

	include	sections.i
	include	formats/engine.i
	include	item.i

	xdef	TmSceneListSwarm	; not for C: fill.h has it
	xref	tm_scene_give_birth

FIELD_BITS	equ	4

; On the stack
	offset	0
LAYER:		ds.l	1		; times 16
NUMBER:		ds.l	1		; of the item
		ds.l	11+1		; the registers, and the return
STATE:		ds.l	1
SWARM:		ds.l	1

; MOVE_ON axis adds the speed to the place, and appends the field's cell there to d1. d2 = the
; field's drift; d3 = its scale.
MOVE_ON	macro
	move.l	TM_PARTICLE_SPEED+4*\1(a2),d0
	add.l	(a0),d0
	move.l	d0,(a0)+
	asr.l	d3,d0
	add.w	d2,d0
	andi.w	#(1<<FIELD_BITS)-1,d0
	lsl.w	#FIELD_BITS,d1
	add.w	d0,d1
	endm

; AWAY axis,result: from the camera, d6 frames into the step. It adds the bits that it needs to d3.
AWAY	macro
	move.l	TM_PARTICLE_SPEED+4*\1(a2),\2
	muls.l	d6,\2
	asr.l	#TM_SCENE_STEP_BITS,\2
	add.l	4*\1(a2),\2
	asr.l	#4,\2
	sub.l	TM_STATE_CAMERA+9*4+4*\1(a6),\2
	move.l	\2,d4
	add.l	d4,d4
	eor.l	\2,d4
	or.l	d4,d3
	endm

; TO_VIEW axis,result, from d0 to d2. a0 = the bits to drop, but for the zoom shift at a1.
TO_VIEW	macro
	move.w	d0,\2
	muls.w	TM_STATE_CAMERA+3*4*\1+2(a6),\2
	move.w	d1,d6
	muls.w	TM_STATE_CAMERA+3*4*\1+6(a6),d6
	add.l	d6,\2
	move.w	d2,d6
	muls.w	TM_STATE_CAMERA+3*4*\1+10(a6),d6
	add.l	d6,\2
	move.l	a0,d6
	sub.l	(a1)+,d6
	asr.l	d6,\2
	endm

; WITHIN_REACH place, which is d0. d1 = twice that.
WITHIN_REACH	macro
	move.l	\1,d6
	add.l	d0,d6
	cmp.l	d1,d6
	bhi	next
	add.l	d5,\1
	endm

	TM_CODE

; TmSceneListSwarm: a C function, which fill.h describes.
; In:      the arguments, on the stack
; Changes: d0-d1/a0-a1
TmSceneListSwarm:
	movem.l	d2-d7/a2-a6,-(sp)
	movea.l	12*4(sp),a6
	movea.l	13*4(sp),a4
	movem.l	(a4),d7/a2-a3		; the clock, the particles and the emitter
	move.l	TM_STATE_FACE_COUNT(a6),d0
	add.l	TM_EMITTER_FIRST(a3),d0
	move.l	d0,-(sp)
	move.l	TM_EMITTER_LAYER(a3),d0
	lsl.l	#4,d0
	move.l	d0,-(sp)
	bra.s	particle

born:	move.l	d4,TM_PARTICLE_BIRTH(a2)
	move.l	a2,-(sp)
	move.l	a4,-(sp)
	move.l	a6,-(sp)
	jsr	tm_scene_give_birth
	lea	3*4(sp),sp
	bra.s	alive

; a5 = its age; d4 = its birth; d5 = the steps that it should have finished; d6 = its age too
particle:
	move.l	d7,d6
	clr.w	d6
	swap	d6
	cmp.l	TM_EMITTER_LIFE(a3),d6
	bcs.s	aged
	sub.l	TM_EMITTER_LIFE(a3),d6
aged:	movea.l	d6,a5
	move.l	TM_SWARM_FRAME(a4),d4
	sub.l	d6,d4
	move.l	d6,d5
	lsr.l	#TM_SCENE_STEP_BITS,d5
	cmp.l	TM_PARTICLE_BIRTH(a2),d4
	bne.s	born
	move.l	TM_PARTICLE_STEPS(a2),d0
	subq.l	#1,d0			; none yet is as bad as too many
	cmp.l	d5,d0
	bhi.s	born
alive:	move.l	TM_PARTICLE_STEPS(a2),d2
	cmp.l	d5,d2
	bhi	stepped

	addq.l	#1,TM_PARTICLE_STEPS(a2)
	move.l	d4,d0
	asr.l	#TM_SCENE_STEP_BITS,d0
	add.l	d0,d2
	asr.l	#3,d2
	move.l	TM_EMITTER_EDDY_SHIFT(a3),d3
	moveq	#0,d1
	movea.l	a2,a0
	MOVE_ON	0
	MOVE_ON	1
	MOVE_ON	2
	add.w	d1,d1
	movea.l	TM_SWARM_FIELD(a4),a1
	adda.l	d1,a1
	lea	(a1,d1.l*2),a1
	movem.l	TM_EMITTER_GRAVITY(a3),d1-d3	; and what is kept, and the turbulence
	sub.l	d1,4(a0)
	rept	3
	move.w	(a1)+,d0
	ext.l	d0
	muls.l	d3,d0
	move.l	(a0),d1
	muls.l	d2,d1
	add.l	d1,d0
	addi.l	#128,d0
	asr.l	#8,d0
	move.l	d0,(a0)+
	endr
	bra	alive

stepped:
	moveq	#(1<<TM_SCENE_STEP_BITS)-1,d0
	and.w	d0,d6
	move.l	#2<<TM_SCENE_ONE_BITS,d3
	AWAY	0,d0
	AWAY	1,d1
	AWAY	2,d2
	bfffo	d3{0:32},d4
	moveq	#16,d3
	sub.w	d4,d3
	asr.l	d3,d0
	asr.l	d3,d1
	asr.l	d3,d2
	movea.w	#TM_SCENE_ONE_BITS,a0
	suba.w	d3,a0
	movea.l	TM_SWARM_ZOOM_SHIFTS(a4),a1
	TO_VIEW	0,d3
	TO_VIEW	1,d4
	TO_VIEW	2,d5
	cmp.l	TM_STATE_NEAREST(a6),d5
	blt	next
	move.l	d5,d0
	lsr.l	#2,d0
	add.l	d5,d0
	move.l	d0,d1
	add.l	d1,d1
	WITHIN_REACH	d3
	WITHIN_REACH	d4
	move.l	TM_STATE_COARSE(a6),d0
	move.l	d5,d2
	lsl.l	d0,d2			; in the coarse mode all is as if twice as far
	move.l	d3,d0
	lsl.l	#2,d3
	add.l	d0,d3
	lsl.l	#5,d3			; times half the width
	divs.l	d2,d3
	muls.l	#TM_SCENE_HEIGHT/2,d4
	divs.l	d2,d4
	lea	TM_PARTICLE_X(a2),a0
	move.w	d3,(a0)+
	move.w	d4,(a0)+

	lea	TM_EMITTER_SPRITES-TM_SPRITE_RECORD_BYTES(a3),a1
	moveq	#-1,d0
size:	addq.w	#1,d0
	lea	TM_SPRITE_RECORD_BYTES(a1),a1
	cmp.l	(a1),d2
	blt.s	size
	move.b	d0,(a0)+

	move.l	TM_EMITTER_LIFE(a3),d2	; the fade follows the lesser of 4 ages and the time left
	move.w	d2,d1
	sub.w	a5,d1
	move.w	a5,d0
	lsl.w	#2,d0
	cmp.w	d0,d1
	bcs.s	fading
	move.w	d0,d1
fading:	add.w	d1,d1
	moveq	#TM_SCENE_STRENGTHS-1,d0
	cmp.w	d2,d1
	bcc.s	faded
	move.w	d1,d0
	lsl.l	#4,d0
	divu.w	d2,d0
faded:	move.b	d0,(a0)

	move.l	d5,d1
	add.l	d1,d1
	add.l	d5,d1
	move.l	d1,d3
	SORT_KEY	d1,d2,LAYER+2(sp),NUMBER+2(sp)
	movea.l	TM_STATE_ITEMS_END(a6),a0
	move.l	d1,(a0)
	addq.l	#4,TM_STATE_ITEMS_END(a6)
next:	add.l	TM_SWARM_SPACING(a4),d7
	move.l	TM_SWARM_STRIDE(a4),d0
	move.l	d0,d1
	lsl.w	#3,d1			; a fifth of a particle's record
	adda.w	d1,a2
	lea	(a2,d1.w*4),a2
	add.l	d0,NUMBER(sp)
	move.l	NUMBER(sp),d0
	cmp.l	TM_SWARM_END(a4),d0
	bcs	particle
	addq.l	#8,sp
	movem.l	(sp)+,d2-d7/a2-a6
	rts

	LIMIT_DEPTH	d1,d3
