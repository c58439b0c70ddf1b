; Starts a ray over square or hexagonal columns. A cell has up to three pairs of sides. The ray can
; leave through the side that faces it most squarely, which is "ahead", or through a flank.
; A ray that runs opposite to the one before, as on a ball, needs no divisions.

	include	sections.i
	include	terrain.i
	include	terrain_ray.i

	xdef	TmTerrainTurn,TmTerrainAim	; not for C: steps of TmTerrainDraw

HALF_CELL	equ	TM_TERRAIN_ONE/2
LENGTH_BITS	equ	15		; a cell's length along the ray
HEAD_START	equ	64		; keeps rounding from putting a side behind the camera
NEVER		equ	$40000000
NO_STEP		equ	$8080		; once round the largest map, both ways
FACES		equ	TM_TERRAIN_FACE_COUNT
FACE_IN_ENTRIES	equ	4
FACE_STEPS	equ	8

; One side of the first cell. Each pair has the side along its normal, and then the other.
	offset	0
wall_room:	ds.l	1		; how far the start is from it
wall_step:	ds.w	1
wall_shade:	ds.w	1
WALL:
PAIR		equ	2*WALL

	offset	0
normals:	ds.w	4		; of two pairs, as a ray at heading 0 sees them
placed_for:	ds.l	1		; the ray's offset for which the rest holds
first_cell:	ds.l	1
first_depth:	ds.l	1		; the camera's distance
opposite:	ds.w	2		; to the last ray's direction, or 0
exits:		ds.l	3		; the last ray's distances
walls:		ds.b	FACES*PAIR
START:

; SPEED speed,wall: makes the speed positive and at least 1, and picks the side that it runs to.
SPEED	macro
	tst.l	\1
	bgt.s	speed\@
	beq.s	still\@
	addq.l	#WALL,\2
	neg.l	\1
	bra.s	speed\@
still\@:
	moveq	#1,\1
speed\@:
	endm

; MEET speed,wall,exit: turns the speed into the distance for half a cell. Changes: d3
MEET	macro
	move.l	(\2)+,\3
	divu.l	\1,\3
	add.l	a6,\3
	move.l	#HALF_CELL*(1<<LENGTH_BITS),d3
	divu.l	\1,d3
	move.l	d3,\1
	endm

; CROSSING wall,three moves: writes a SIDE.
CROSSING	macro
	move.l	\2,(a5)+
	move.l	\3,(a5)+
	move.l	\4,(a5)+
	move.l	(\1),(a5)+
	endm

; REVERSE side,its own move,exit: turns it round.
REVERSE	macro
	move.l	\1+\2(a6),\3
	sub.l	(a0)+,\3
	add.l	d5,\3
	move.w	d6,d7
	sub.w	\1+side_step(a6),d7
	move.w	d7,\1+side_step(a6)
	endm

	TM_CODE

; TmTerrainTurn: prepares for a picture; see terrain_ray.i.
; In:      d1.l = the depth from which distances are to count
TmTerrainTurn:
	lea	start,a0
	lsl.l	#STEP_BITS,d1
	moveq	#HEAD_START,d0
	sub.l	d1,d0
	move.l	d0,first_depth(a0)
	lea	TM_TERRAIN_FACES(a4),a1
	movem.w	TM_TERRAIN_COS(a4),d2-d3
	moveq	#1,d7
turn_normal:
	move.w	d2,d0
	DOT	d0,d3,(a1),2(a1),d6
	move.w	d0,(a0)+
	move.w	d3,d0
	neg.w	d0
	DOT	d0,d2,(a1),2(a1),d6
	move.w	d0,(a0)+
	lea	TM_TERRAIN_FACE_BYTES(a1),a1
	dbra	d7,turn_normal
	lea	start,a0
	moveq	#0,d0
	bra.w	place

; TmTerrainAim: starts one ray.
; In:      a2 = the ray in the file
; Out:     d0.l, d1.l = the distances of the flanks; d2.l = that of the side ahead
;          d3.w = the first cell; and the sides in the record
; Changes: d5-d7, a0-a2, a5
TmTerrainAim:
	lea	start,a0
	move.l	4(a2),d0
	cmp.l	placed_for(a0),d0
	beq.s	aim_placed
	bsr.w	place
aim_placed:
	move.l	(a2),d0
	cmp.l	opposite(a0),d0
	beq.w	aim_opposite
	move.l	a6,-(sp)
	lea	draw_ahead(a6),a5
	movea.l	first_depth(a0),a6
	move.w	(a2),d5
	move.w	d5,d6
	lea	opposite(a0),a1
	move.w	d5,d1
	neg.w	d1
	move.w	d1,(a1)+
	move.w	d0,d1
	neg.w	d1
	move.w	d1,(a1)
	DOT	d5,d0,(a0)+,(a0)+,d1	; the speeds along two normals
	DOT	d6,d0,(a0)+,(a0)+,d1
	lea	walls-placed_for(a0),a0
	lea	PAIR(a0),a1
	cmpi.w	#TM_CELLS_HEX,TM_TERRAIN_CELLS(a4)
	bne.w	aim_square

	lea	PAIR(a1),a2		; the three speeds add up to 0, and the flanks' have one sign
	move.l	d5,d0
	eor.l	d6,d0
	bpl.s	aim_flanks
	move.l	d5,d7
	add.l	d6,d7
	neg.l	d7
	exg	a1,a2
	exg	d6,d7
	move.l	d5,d0
	eor.l	d6,d0
	bpl.s	aim_flanks
	exg	a0,a2
	move.l	d7,d5
aim_flanks:				; d5, a0 and d6, a1 are the flanks, and a2 lies ahead
	tst.l	d5
	bmi.s	aim_against
	addq.l	#WALL,a2
aim_against:
	SPEED	d5,a0
	SPEED	d6,a1
	move.l	d5,d7
	add.l	d6,d7
	MEET	d5,a0,d0
	MEET	d6,a1,d1
	MEET	d7,a2,d2
	add.l	d7,d3			; a crossing puts its own side off by a cell, and the others
	CROSSING a2,d5,d6,d3		; by half a cell; but a flank brings the other one nearer
	move.l	d5,d3
	add.l	d3,d3
	neg.l	d6
	CROSSING a0,d3,d6,d7
	neg.l	d5
	neg.l	d6
	add.l	d6,d6
	CROSSING a1,d5,d6,d7
aim_done:
	lea	start+exits,a0
	move.l	first_cell-exits(a0),d3
	move.l	d0,(a0)+
	move.l	d1,(a0)+
	move.l	d2,(a0)
	movea.l	(sp)+,a6
	rts

aim_square:				; a crossing moves only its own side
	SPEED	d5,a0
	SPEED	d6,a1
	cmp.l	d5,d6
	bhi.s	square_meet
	exg	d5,d6
	exg	a0,a1
square_meet:
	MEET	d5,a0,d0
	MEET	d6,a1,d2
	add.l	d5,d5
	add.l	d6,d6
	moveq	#0,d1
	CROSSING a1,d1,d1,d6
	CROSSING a0,d5,d1,d1
	move.l	#NEVER,d1
	move.l	#2*NEVER,side_moves+4(a5)
	bra.w	aim_done

aim_opposite:				; each side is the rest of a cell away, and the crossings are as long
	clr.l	opposite(a0)
	move.l	first_cell(a0),d3
	move.l	first_depth(a0),d5
	add.l	d5,d5
	move.w	#NO_STEP,d6
	lea	exits(a0),a0
	REVERSE	draw_first,0,d0
	REVERSE	draw_second,4,d1
	REVERSE	draw_ahead,8,d2
	rts

; IN_UNIT place: the entry in the middle of its unit of 2x2 in the high word, and the way from there
; in the low one.
IN_UNIT	macro
	move.l	\1,d5
	lsr.l	#2,d5
	andi.w	#2*TM_TERRAIN_ONE-1,d5
	subi.w	#TM_TERRAIN_ONE,d5
	bset	#16,\1
	move.w	d5,\1
	endm

; Finds the first cell and its walls.
; In:      a0 = the start; d0.l = the ray's offset
; Changes: d0-d3, d5-d7, a1
place:	move.l	d0,placed_for(a0)
	clr.l	opposite(a0)
	add.l	TM_TERRAIN_X(a4),d0
	move.l	TM_TERRAIN_Y(a4),d1
	IN_UNIT	d0
	IN_UNIT	d1
	lea	TM_TERRAIN_FACES+FACE_IN_ENTRIES(a4),a1
	move.w	d0,d5
	DOT	d5,d1,(a1),2(a1),d2	; how far it is from the centre along each normal
	move.w	d0,d6
	DOT	d6,d1,TM_TERRAIN_FACE_BYTES(a1),TM_TERRAIN_FACE_BYTES+2(a1),d2
	move.l	d1,d3
	lsr.l	#8,d3
	swap	d0
	move.b	d0,d3
	moveq	#0,d7
	moveq	#0,d2			; what a step adds along the other normals
	cmpi.w	#TM_CELLS_HEX,TM_TERRAIN_CELLS(a4)
	bne.s	place_try
	sub.w	d5,d7
	sub.w	d6,d7
	move.w	#HALF_CELL,d2
place_try:
	and.w	TM_TERRAIN_MASK(a4),d3
	move.l	d3,first_cell(a0)
	moveq	#0,d1
	lea	TM_TERRAIN_FACES+FACE_STEPS(a4),a1
place_pair:
	cmpi.w	#HALF_CELL,d5
	bgt.s	place_along
	cmpi.w	#-HALF_CELL,d5
	blt.s	place_against
	ext.l	d5
	move.l	#HALF_CELL,d0
	sub.l	d5,d0
	lsl.l	#8,d0
	lsl.l	#LENGTH_BITS-8,d0
	move.l	d0,walls(a0,d1.w*8)
	subi.l	#2*HALF_CELL*(1<<LENGTH_BITS),d0
	neg.l	d0
	move.l	d0,walls+WALL(a0,d1.w*8)
	move.w	(a1),walls+wall_step(a0,d1.w*8)
	move.w	2(a1),walls+WALL+wall_step(a0,d1.w*8)
	move.w	d1,d0
	lsr.w	#1,d0
	addq.w	#1,d0
	move.w	d0,walls+wall_shade(a0,d1.w*8)
	move.w	d0,walls+WALL+wall_shade(a0,d1.w*8)
	bsr.s	next_pair
	bne.s	place_pair
	rts
place_along:
	add.w	(a1),d3
	subi.w	#2*HALF_CELL,d5
	add.w	d2,d6
	add.w	d2,d7
	bra.s	place_again
place_against:
	add.w	2(a1),d3
	addi.w	#2*HALF_CELL,d5
	sub.w	d2,d6
	sub.w	d2,d7
place_again:
	bsr.s	next_pair
	bne.s	place_again
	bra.w	place_try

; Brings the next pair's distance into d5, and sets Z when the first is back there.
next_pair:
	exg	d5,d6
	exg	d6,d7
	lea	TM_TERRAIN_FACE_BYTES(a1),a1
	addq.w	#PAIR/8,d1
	cmpi.w	#FACES*PAIR/8,d1
	rts

	TM_NBSS
start:	ds.b	START
