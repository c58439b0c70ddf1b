; Particles that a field of velocities carries along. Each is a dot in one of four planes, so where
; they crowd more planes are set, and the palette makes that brighter. They are drawn in fast RAM,
; and only the lines that hold or held a dot go to the screen. Each also adds its colour to its line.

	include	sections.i
	include	bitplanes.i

	xdef	TmParticlesInit,TmParticlesEmit,TmParticlesDraw,TmParticlesGlow

; A particle. Places have six bits of fraction, so their high bytes are the field's cell.
X		equ	0
Y		equ	2		; negative once it is gone
DRIFT		equ	4		; a byte each for x and y, from 12 to 19
LIGHT		equ	8		; words: red, green, blue and 1
PARTICLE	equ	16
FRACTION	equ	6

COLUMNS		equ	TM_CANVAS_WIDTH/TM_PARTICLES_CELL
ROWS		equ	TM_CANVAS_HEIGHT/TM_PARTICLES_CELL
FIELD_ROW	equ	512
FASTEST		equ	112		; added to the field, so that with a drift it is a byte about 128
ROW		equ	256		; bytes of the canvas, with the four planes side by side
PLANES_ROW	equ	4*TM_CANVAS_ROW
LINE		equ	8		; bytes of `lines`: the sums of LIGHT
RIGHT		equ	(TM_CANVAS_WIDTH-1)<<FRACTION
BOTTOM		equ	(TM_CANVAS_HEIGHT-1)<<FRACTION
BLUR		equ	3		; the glow falls by an eighth with each line

	TM_CODE

; TmParticlesInit: sets the field of velocities that carries the particles, and removes all
; particles.
; In:      a1 = const int8_t *field: x and y of each cell, in 32nds of a pixel a frame
;          d0.w = most: particles at once, a multiple of 4 from 4 to TM_PARTICLES_MOST
; Changes: nothing
TmParticlesInit:
	movem.l	d0-d2/a0-a1,-(sp)
	move.w	d0,count
	clr.w	oldest
	lea	particles,a0
init_particle:
	move.w	#-1,Y(a0)
	lea	PARTICLE(a0),a0
	subq.w	#1,d0
	bne.s	init_particle
	lea	field,a0
	moveq	#ROWS-1,d2
init_row:
	move.w	#2*COLUMNS-1,d1
init_speed:
	move.b	(a1)+,d0
	cmpi.b	#FASTEST,d0
	ble.s	init_not_over
	moveq	#FASTEST,d0
init_not_over:
	cmpi.b	#-FASTEST,d0
	bge.s	init_not_under
	moveq	#-FASTEST,d0
init_not_under:
	addi.b	#FASTEST,d0
	move.b	d0,(a0)+
	dbra	d1,init_speed
	lea	FIELD_ROW-2*COLUMNS(a0),a0
	dbra	d2,init_row
	movem.l	(sp)+,d0-d2/a0-a1
	rts

; TmParticlesEmit: replaces the oldest particles with new ones, within 4 pixels of a point.
; In:      d0.w, d1.w = x, y; d2.w = count; d3.w = uint16_t color: $0RGB
; Changes: nothing
TmParticlesEmit:
	movem.l	d0-d7/a0-a2,-(sp)
	bfextu	d3{20:4},d4
	bfextu	d3{24:4},d5
	swap	d4
	move.w	d5,d4
	movea.l	d4,a1
	moveq	#15,d4
	and.w	d3,d4
	swap	d4
	addq.w	#1,d4
	movea.l	d4,a2
	subq.w	#4,d0
	subq.w	#4,d1
	lsl.w	#FRACTION,d0
	lsl.w	#FRACTION,d1
	move.l	seed,d7
	move.w	oldest,d6
	bra.s	emit_next
emit_particle:
	lea	particles,a0
	move.w	d6,d3
	add.w	d3,d3
	lea	0(a0,d3.w*8),a0
	mulu.l	#1664525,d7
	addi.l	#1013904223,d7
	bfextu	d7{0:9},d3
	bfextu	d7{9:9},d4
	add.w	d0,d3
	add.w	d1,d4
	cmpi.w	#RIGHT,d3
	bcc.s	emit_outside
	cmpi.w	#BOTTOM,d4
	bcs.s	emit_inside
emit_outside:
	moveq	#-1,d4
emit_inside:
	movem.w	d3-d4,X(a0)
	mulu.l	#1664525,d7
	move.l	d7,d3
	swap	d3
	andi.w	#$0707,d3
	addi.w	#$0c0c,d3
	move.w	d3,DRIFT(a0)
	movem.l	a1-a2,LIGHT(a0)
	addq.w	#1,d6
	cmp.w	count,d6
	bcs.s	emit_next
	moveq	#0,d6
emit_next:
	dbra	d2,emit_particle
	move.l	d7,seed
	move.w	d6,oldest
	movem.l	(sp)+,d0-d7/a0-a2
	rts

; TmParticlesDraw: moves the particles, and draws them.
; In:      a1 = void *bitmap: four interleaved planes, zeros at first
;          a3 = void *marks: its TM_PARTICLES_MARKS bytes, likewise
;          d0.w = frames: since the last call, up to 32
; Changes: nothing
TmParticlesDraw:
	movem.l	d0-d7/a0-a6,-(sp)
	movem.l	a1/a3,-(sp)
	lea	steps,a4
	movea.l	a4,a0
	add.w	d0,d0
	move.w	d0,d1
	muls.w	#-128,d1
	move.w	#256-1,d2
draw_step:
	move.w	d1,(a0)+
	add.w	d0,d1
	dbra	d2,draw_step
	lea	lines,a5
	movea.l	a5,a0
	move.w	#TM_CANVAS_HEIGHT-1,d2
draw_dark:
	clr.l	(a0)+
	clr.l	(a0)+
	dbra	d2,draw_dark

	lea	field,a3
	lea	canvas,a2
	lea	particles,a6
	moveq	#0,d3
	move.w	#RIGHT,d5
	move.w	#BOTTOM,d6
draw_plane:
	movea.l	a6,a0
	move.w	count,d7
	lsr.w	#2,d7
	subq.w	#1,d7
	bsr.s	move_particle
	lea	TM_CANVAS_ROW(a2),a2
	lea	PARTICLE(a6),a6
	cmpa.l	#particles+4*PARTICLE,a6
	bne.s	draw_plane
	movem.l	(sp)+,a1/a3
	bsr.w	copy_lines
	movem.l	(sp)+,d0-d7/a0-a6
	rts

; Moves every fourth particle from a0 on, d7 + 1 in all, and draws them in the plane at a2.
move_particle:				; 36 instructions a particle
	move.w	Y(a0),d1
	bmi.s	move_next
	move.w	(a0),d0
	move.w	d1,d2
	move.b	(a0),d2
	move.w	0(a3,d2.w*2),d2
	add.w	DRIFT(a0),d2
	move.b	d2,d3
	add.w	0(a4,d3.w*2),d1
	lsr.w	#8,d2
	add.w	0(a4,d2.w*2),d0
	cmp.w	d5,d0
	bcc.s	move_gone
	cmp.w	d6,d1
	bcc.s	move_gone
	move.w	d0,(a0)
	move.w	d1,Y(a0)
	lsr.w	#FRACTION,d0
	lsr.w	#FRACTION,d1
	lea	0(a5,d1.w*8),a1
	move.l	LIGHT(a0),d2
	add.l	d2,(a1)+
	move.l	LIGHT+4(a0),d2
	add.l	d2,(a1)
	moveq	#15,d2
	and.w	d0,d2
	move.l	#$c0000000,d4
	lsr.l	d2,d4
	lsr.w	#4,d0
	lsl.w	#7,d1
	add.w	d0,d1
	lea	0(a2,d1.w*2),a1
	or.l	d4,(a1)
	or.l	d4,ROW(a1)
move_next:
	lea	4*PARTICLE(a0),a0
	dbra	d7,move_particle
	rts
move_gone:
	move.w	#-1,Y(a0)
	bra.s	move_next

; Moves the canvas to the bitmap at a1, whose marks are at a3, and leaves it empty.
copy_lines:
	lea	canvas,a0
	moveq	#0,d1
	moveq	#0,d4
	move.w	#TM_CANVAS_HEIGHT-1,d7
copy_line:
	move.w	d1,d0			; a dot reaches into the next line
	move.w	LINE-2(a5),d1
	addq.l	#LINE,a5
	move.b	(a3),d2
	or.w	d1,d0
	sne	(a3)
	or.b	(a3)+,d2
	beq.s	copy_skip
	moveq	#PLANES_ROW/40-1,d0
copy_plane:
	rept	10
	move.l	(a0),(a1)+
	move.l	d4,(a0)+
	endr
	dbra	d0,copy_plane
	lea	ROW-PLANES_ROW(a0),a0
	dbra	d7,copy_line
	rts
copy_skip:
	lea	ROW(a0),a0
	lea	PLANES_ROW(a1),a1
	dbra	d7,copy_line
	rts

; BLUR_STEP: moves d1.l towards d0.l.
BLUR_STEP	macro
	sub.l	d1,d0
	asr.l	#BLUR,d0
	add.l	d0,d1
	endm

; TmParticlesGlow: makes a tint for each line from the particles' glow and the sky's colour. It
; blurs the light of the last picture's lines, down and then up, and adds the sky.
; In:      a3 = uint32_t *room: for a long for each line, zeros at first
;          a1 = const uint32_t *sky: $00RRGGBB for each line
; Out:     a1 = uint32_t *tints: for TmCopperBanks
; Changes: a1
TmParticlesGlow:
	movem.l	d0-d4/a0/a2/a4,-(sp)
	moveq	#0,d4
glow_channel:
	lea	lines,a0
	lea	0(a0,d4.w*2),a0
	lea	blurred,a2
	moveq	#0,d1
	move.w	#TM_CANVAS_HEIGHT-1,d3
glow_down:
	moveq	#0,d0
	move.w	(a0),d0
	addq.l	#LINE,a0
	lsl.l	#8,d0
	BLUR_STEP
	move.l	d1,(a2)+
	dbra	d3,glow_down

	lea	1(a1,d4.w),a0
	lea	1(a3,d4.w),a4
	moveq	#0,d2
	move.w	#4*(TM_CANVAS_HEIGHT-1),d3
glow_up:
	move.l	-(a2),d0
	BLUR_STEP
	move.l	d1,d0
	lsr.l	#8,d0
	move.b	0(a0,d3.w),d2
	add.w	d2,d0
	cmpi.w	#255,d0
	bls.s	glow_write
	moveq	#-1,d0
glow_write:
	move.b	d0,0(a4,d3.w)
	subq.w	#4,d3
	bpl.s	glow_up
	addq.w	#1,d4
	cmpi.w	#3,d4
	bne.s	glow_channel
	movem.l	(sp)+,d0-d4/a0/a2/a4
	movea.l	a3,a1
	rts

	TM_BSS
canvas:	ds.b	ROW*TM_CANVAS_HEIGHT
lines:	ds.b	LINE*TM_CANVAS_HEIGHT
blurred:
	ds.l	TM_CANVAS_HEIGHT
steps:	ds.w	256			; how far each speed goes in this picture
seed:	ds.l	1
count:	ds.w	1
oldest:	ds.w	1
field:	ds.b	FIELD_ROW*ROWS
particles:
	ds.b	PARTICLE*TM_PARTICLES_MOST
