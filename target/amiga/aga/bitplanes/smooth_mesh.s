; A turning mesh as smooth polygons. Opaque faces are solid from the front, and see-through ones are
; glenz from behind, so the far side shows through the near one. An edge between equal paints costs
; nothing.

	include	sections.i
	include	bitplanes.i
	include	mesh.i

	xdef	TmSmoothMesh

TURN		equ	1024
FOCAL_SHIFT	equ	12		; 256 pixels, in 16ths

	TM_CODE

; TmSmoothMesh: draws a mesh's outlines on the canvas, for TmSmoothShow to fill.
; In:      a1 = const void *mesh: a bare one, of at most TM_SMOOTH_MOST vertices and faces
;          a3 = const tm_smooth_pose *pose
;          a4 = const int16_t *sine: 1280 words of the amplitude 16384, 1024 to the turn
; Changes: nothing
TmSmoothMesh:
	movem.l	d0-d7/a0-a6,-(sp)
	bsr.s	project
	lea	points,a3
	lea	paints+1,a4		; face -1 has none
	bsr.w	paint_faces
	MESH_LIST TM_MESH_AT_EDGES,a0
	move.w	TM_MESH_EDGES(a1),d7
	moveq	#0,d4
	bra.s	mesh_next
mesh_edge:
	movem.w	(a0)+,d0/d2/d5-d6
	move.b	0(a4,d5.w),d4
	move.b	0(a4,d6.w),d6
	eor.b	d6,d4
	beq.s	mesh_next
	movem.w	0(a3,d0.w*4),d0-d1
	movem.w	0(a3,d2.w*4),d2-d3
	jsr	TmSmoothEdge
mesh_next:
	dbra	d7,mesh_edge
	movem.l	(sp)+,d0-d7/a0-a6
	rts

; ROTATE u,v,angle: turns u towards v. The angle points at a sine. d6 = 14. Changes: d3-d5
ROTATE	macro
	move.w	(\3),d3
	move.w	2*TURN/4(\3),d5
	move.w	d3,d4
	muls.w	\2,d3
	muls.w	\1,d4
	muls.w	d5,\1
	muls.w	d5,\2
	sub.l	d3,\1
	add.l	d4,\2
	asr.l	d6,\1
	asr.l	d6,\2
	endm

; Fills `points`.
project:
	move.w	TM_POSE_YAW(a3),d0
	andi.w	#TURN-1,d0
	lea	0(a4,d0.w*2),a5
	move.w	TM_POSE_PITCH(a3),d0
	andi.w	#TURN-1,d0
	lea	0(a4,d0.w*2),a6
	MESH_LIST TM_MESH_AT_KEYS,a0
	move.w	TM_MESH_VERTICES(a1),d7
	moveq	#TM_MESH_VERTEX_BYTES,d0
	mulu.w	d7,d0
	mulu.w	TM_POSE_KEY(a3),d0
	adda.l	d0,a0
	lea	points,a2
	moveq	#14,d6
	bra.s	project_next
project_vertex:
	movem.w	(a0)+,d0-d2
	ROTATE	d2,d0,a5
	ROTATE	d1,d2,a6
	neg.w	d2
	add.w	TM_POSE_DISTANCE(a3),d2
	add.w	TM_POSE_X(a3),d0
	add.w	TM_POSE_Y(a3),d1
	muls.w	#1<<FOCAL_SHIFT,d0
	muls.w	#-(1<<FOCAL_SHIFT),d1
	divs.w	d2,d0
	divs.w	d2,d1
	addi.w	#TM_CANVAS_WIDTH/2*TM_SMOOTH_PIXEL,d0
	addi.w	#TM_CANVAS_HEIGHT/2*TM_SMOOTH_PIXEL,d1
	move.w	d0,(a2)+
	move.w	d1,(a2)+
project_next:
	dbra	d7,project_vertex
	rts

; In: a3 = the points; a4 = room for the paints
paint_faces:
	MESH_LIST TM_MESH_AT_FACES,a0
	MESH_LIST TM_MESH_AT_MATERIALS,a2
	movea.l	a4,a5
	move.w	TM_MESH_FACES(a1),d7
	bra.s	paint_next
paint_face:
	movem.w	(a0),d0/d2/d4/d6
	lea	TM_MESH_FACE_BYTES(a0),a0
	movem.w	0(a3,d0.w*4),d0-d1
	movem.w	0(a3,d2.w*4),d2-d3
	movem.w	0(a3,d4.w*4),d4-d5
	sub.w	d0,d2
	sub.w	d1,d3
	sub.w	d0,d4
	sub.w	d1,d5
	muls.w	d5,d2
	muls.w	d4,d3
	cmp.l	d3,d2
	slt	d0			; anticlockwise on the screen
	moveq	#TM_SMOOTH_SOLID,d1
	cmpi.w	#TM_MESH_OPAQUE,TM_MESH_OPACITY(a2,d6.w*4)
	beq.s	paint_write
	not.b	d0
	moveq	#TM_SMOOTH_GLENZ,d1
paint_write:
	and.b	d1,d0
	move.b	d0,(a5)+
paint_next:
	dbra	d7,paint_face
	rts

	TM_BSS
points:	ds.l	TM_SMOOTH_MOST
paints:	ds.b	TM_SMOOTH_MOST+2
