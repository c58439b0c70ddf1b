; Plays a table from cycle-reduce or hex-table. No pixel is drawn: all motion is a choice of frame
; and a new palette. A texel has ten bits a channel, so the layers add up in one instruction.

	include	sections.i
	include	cycle.i

	xdef	TmCycleFrame,TmCyclePalette,TmCyclePaletteOcs

ENTRY_SHIFT	equ	3
	ifne	(1<<ENTRY_SHIFT)-TM_CYCLE_ENTRY_BYTES
	an_entry_has_changed_size
	endc
FIELD_MASK	equ	(1<<TM_CYCLE_CHANNEL_BITS)-1

; Mixes the lowest field of d0 by the gain in d3 with a channel of the light by the glow in d4.
CHANNEL	macro
	move.w	d0,d1
	and.w	d6,d1
	mulu.w	d3,d1
	move.w	\1,d2
	mulu.w	d4,d2
	add.l	d2,d1
	lsr.l	#8,d1
	cmpi.w	#255,d1
	shi	d2
	or.b	d2,d1
	move.b	d1,\2(a3)
	endm

	TM_CODE

; TmCycleFrame: finds the planes that a colour-cycling table shows at a given time.
; In:      a4 = const tm_cycle_file *cycle; a1 = const void *frames: the planes of all of them
;          d0.w = uint16_t time: in frames
; Out:     a1 = const void *planes
; Changes: a1
TmCycleFrame:
	move.l	d0,-(sp)
	andi.l	#$ffff,d0
	divu.w	TM_CYCLE_FRAMES(a4),d0
	swap	d0
	bra.s	frame_next
frame_skip:
	adda.l	TM_CYCLE_FRAME_BYTES(a4),a1
frame_next:
	dbra	d0,frame_skip
	move.l	(sp)+,d0
	rts

; TmCyclePalette: works out a colour-cycling table's colours at a given time, as $00RRGGBB longs.
; In:      a3 = uint32_t *room: for a long for each colour
;          a4 = const tm_cycle_file *cycle; d0.w = uint16_t time: in frames
; Out:     a1 = uint32_t *colors; d1.w = count
; Changes: a1, d1
TmCyclePalette:
	movem.l	d0/d2-d7/a0/a2-a3/a5-a6,-(sp)
	moveq	#0,d2
	move.w	d0,d2
	divu.w	TM_CYCLE_FRAMES(a4),d2
	move.w	d2,d3
	mulu.w	TM_CYCLE_V_STEP(a4),d3	; what the finished loops add to V
	swap	d2
	mulu.w	TM_CYCLE_COLORS(a4),d2
	lsl.l	#ENTRY_SHIFT,d2
	moveq	#TM_LAYER_BYTES,d1
	mulu.w	TM_CYCLE_LAYER_COUNT(a4),d1
	add.l	d1,d2
	lea	TM_CYCLE_LAYERS(a4,d2.l),a6	; the frame's entries

	movea.l	a3,a1
	move.w	TM_CYCLE_COLORS(a4),d1
	subq.w	#1,d1
clear_sum:
	clr.l	(a1)+
	dbra	d1,clear_sum

	lea	TM_CYCLE_LAYERS(a4),a5
	move.w	TM_CYCLE_LAYER_COUNT(a4),-(sp)
next_layer:
	bsr.w	add_layer
	lea	TM_LAYER_BYTES(a5),a5
	subq.w	#1,(sp)
	bne.s	next_layer
	addq.l	#2,sp

	moveq	#0,d1
	move.b	TM_CYCLE_LIGHT+1(a4),d1
	movea.w	d1,a0
	move.b	TM_CYCLE_LIGHT+2(a4),d1
	movea.w	d1,a2
	move.b	TM_CYCLE_LIGHT+3(a4),d1
	movea.w	d1,a5
	moveq	#TM_CYCLE_CHANNEL_BITS,d5
	move.w	#FIELD_MASK,d6
	move.w	TM_CYCLE_COLORS(a4),d7
	subq.w	#1,d7
	movea.l	a3,a1
light_color:				; about 650 cycles a colour
	addq.l	#4,a6
	move.w	(a6)+,d3
	move.w	(a6)+,d4
	move.l	(a3),d0
	CHANNEL	a5,3
	lsr.l	d5,d0
	CHANNEL	a2,2
	lsr.l	d5,d0
	CHANNEL	a0,1
	clr.b	(a3)
	addq.l	#4,a3
	dbra	d7,light_color
	move.w	TM_CYCLE_COLORS(a4),d1
	movem.l	(sp)+,d0/d2-d7/a0/a2-a3/a5-a6
	rts

; In:      a5 = the layer; a6 = the entries; a3 = the sums; d0.w = the time; d3.w = added to V
; Changes: d1-d2, d4-d7, a0-a2
add_layer:
	move.w	TM_LAYER_U_SPEED(a5),d4
	mulu.w	d0,d4
	add.w	TM_LAYER_U(a5),d4
	move.w	TM_LAYER_V_SPEED(a5),d5
	mulu.w	d0,d5
	add.w	TM_LAYER_V(a5),d5
	add.w	d3,d5
	movem.w	TM_LAYER_U_SHIFT(a5),d6-d7
	movea.l	a4,a2
	adda.l	TM_LAYER_TEXELS(a5),a2
	movea.l	a6,a0
	movea.l	a3,a1
	move.w	TM_CYCLE_COLORS(a4),d1
	subq.w	#1,d1
add_texel:				; 150 cycles a colour with 32x32 texels
	move.w	(a0)+,d2
	add.w	d5,d2
	lsr.w	d7,d2
	swap	d2
	move.w	(a0)+,d2
	add.w	d4,d2
	lsr.l	d6,d2
	lsl.l	#2,d2
	move.l	0(a2,d2.l),d2
	add.l	d2,(a1)+
	addq.l	#4,a0
	dbra	d1,add_texel
	rts

; Puts the nearest of the 16 levels to the byte at a0 below the digits in d0.
DIGIT	macro
	moveq	#0,d2
	move.b	(a0)+,d2
	move.w	d2,d3
	lsl.w	#4,d2
	sub.w	d3,d2
	addi.w	#135,d2			; (15x + 135) / 256 equals (x + 8) / 17
	lsr.w	#8,d2
	lsl.w	#4,d0
	or.w	d2,d0
	endm

; TmCyclePaletteOcs: works out a colour-cycling table's colours at a given time, as $0RGB words. The
; room must still hold a long for each colour.
; In:      a3 = uint32_t *room; a4 = const tm_cycle_file *cycle; d0.w = uint16_t time
; Out:     a1 = uint16_t *colors; d1.w = count
; Changes: a1, d1
TmCyclePaletteOcs:
	bsr.w	TmCyclePalette
	movem.l	d0-d3/a0-a1,-(sp)
	movea.l	a1,a0
	subq.w	#1,d1
narrow_color:				; 266 cycles a colour
	addq.l	#1,a0
	moveq	#0,d0
	DIGIT
	DIGIT
	DIGIT
	move.w	d0,(a1)+
	dbra	d1,narrow_color
	movem.l	(sp)+,d0-d3/a0-a1
	rts
