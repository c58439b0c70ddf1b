; Moves an object's vertices into the view, and lists its faces. Each of the two loops fits in the
; 68020's cache, with what is rare kept outside it.

	include	sections.i
	include	formats/engine.i
	include	item.i

	xdef	TmSceneListMesh	; not for C: fill.h has it

; On the stack
	offset	0
NEAREST:	ds.l	1
SHAPE_BYTES:	ds.l	1
END_FACE:	ds.l	1
		ds.l	11+1		; the registers, and the return
STATE:		ds.l	1
MESH:		ds.l	1

; APPLY_ROW result: the row at a1 times d0 to d2. Changes d6.
APPLY_ROW	macro
	move.w	d0,\1
	muls.w	(a1)+,\1
	move.w	d1,d6
	muls.w	(a1)+,d6
	add.l	d6,\1
	move.w	d2,d6
	muls.w	(a1)+,d6
	add.l	d6,\1
	move.w	(a1)+,d6
	asr.l	d6,\1
	add.l	(a1)+,\1
	move.l	\1,(a2)+
	endm

; WITHIN value,exit goes there unless it lies within z of 0. d1 = twice z.
WITHIN	macro
	move.l	\1,d6
	add.l	d5,d6
	cmp.l	d1,d6
	bhi.s	\2
	endm

; FIND_SIDES value,lower,upper adds those planes to d0, with d5 = z and d2 = -z.
FIND_SIDES	macro
	cmp.l	d2,\1
	bge.s	not_low\@
	ori.w	#\2,d0
not_low\@:
	cmp.l	d5,\1
	ble.s	not_high\@
	ori.w	#\3,d0
not_high\@:
	endm

; ADD_MOVE offset,coordinate, with the weight in d3
ADD_MOVE	macro
	move.w	\1(a0),d4
	muls.w	d3,d4
	lsl.l	#16-TM_SCENE_WEIGHT_BITS,d4
	swap	d4
	add.w	d4,\2
	endm

	TM_CODE

; TmSceneListMesh: a C function, which fill.h describes.
; In:      the arguments, on the stack
; Changes: d0-d1/a0-a1
TmSceneListMesh:
	movem.l	d2-d7/a2-a6,-(sp)
	movem.l	12*4(sp),a1/a3
	move.l	TM_MESH_JOB_FIRST_FACE(a3),d0
	add.l	TM_MESH_JOB_FACE_COUNT(a3),d0
	move.l	d0,-(sp)
	move.l	TM_MESH_JOB_VERTEX_COUNT(a3),d7
	moveq	#3*2,d0
	mulu.w	d7,d0
	move.l	d0,-(sp)
	move.l	TM_STATE_NEAREST(a1),-(sp)
	movem.l	TM_STATE_COARSE(a1),d0-d2	; and the width and height
	neg.l	d0
	movea.l	d0,a4			; all ones if z is to be doubled
	lsl.l	#3,d1
	movea.l	d1,a5			; the centre, in subpixels
	lsl.l	#3,d2
	movea.l	d2,a6
	movem.l	TM_MESH_JOB_SOURCE(a3),a0/a2	; and the vertices
	movea.l	TM_MESH_JOB_POSE(a3),a1
	subq.w	#1,d7
	tst.l	TM_SCENE_POSE_SHAPE_COUNT(a1)
	beq	vertex
	bset	#31,d7
	bra	vertex

add_shapes:
	movea.l	TM_MESH_JOB_POSE(a3),a1
	move.l	TM_SCENE_POSE_SHAPE_COUNT(a1),d6
	addq.l	#TM_SCENE_POSE_WEIGHTS,a1
	move.l	a0,d5
add_shape:
	adda.l	SHAPE_BYTES(sp),a0
	move.w	(a1)+,d3
	beq.s	shape_added
	move.l	-6(a0),d4		; a shape often leaves most vertices alone
	or.w	-2(a0),d4
	tst.l	d4
	beq.s	shape_added
	ADD_MOVE	-6,d0
	ADD_MOVE	-4,d1
	ADD_MOVE	-2,d2
shape_added:
	subq.w	#1,d6
	bne.s	add_shape
	movea.l	d5,a0
	bra.s	shaped

vertex:	move.w	(a0)+,d0
	move.w	(a0)+,d1
	move.w	(a0)+,d2
	tst.l	d7
	bmi.s	add_shapes
shaped:	movea.l	a3,a1
	APPLY_ROW	d3
	APPLY_ROW	d4
	APPLY_ROW	d5
	moveq	#0,d0
	move.l	d5,d1
	add.l	d1,d1
	cmp.l	NEAREST(sp),d5
	blt.s	too_near
	WITHIN	d3,outside
	WITHIN	d4,outside
project:
	move.l	a4,d6
	and.l	d5,d6
	add.l	d6,d5
	move.l	d3,d6			; times half the width in subpixels: 5 * 512
	lsl.l	#2,d3
	add.l	d6,d3
	lsl.l	#8,d3
	add.l	d3,d3
	divs.l	d5,d3
	add.w	a5,d3
	move.w	d3,(a2)+
	move.l	d4,d6			; and half the height: 5 * 9 * 32
	lsl.l	#2,d4
	add.l	d6,d4
	move.l	d4,d6
	lsl.l	#3,d4
	add.l	d6,d4
	lsl.l	#5,d4
	divs.l	d5,d4
	add.w	a6,d4
	move.w	d4,(a2)+
placed:	move.w	d0,(a2)
	lea	TM_VERTEX_BYTES-TM_VERTEX_BEYOND(a2),a2
	dbra	d7,vertex
	bra.s	list_faces

too_near:
	moveq	#TM_SCENE_NEAR+TM_SCENE_UNPROJECTED,d0
outside:
	move.l	d5,d2
	neg.l	d2
	FIND_SIDES	d3,TM_SCENE_LEFT,TM_SCENE_RIGHT
	FIND_SIDES	d4,TM_SCENE_ABOVE,TM_SCENE_BELOW
	cmpi.w	#TM_SCENE_UNPROJECTED,d0
	bcc.s	unprojected
	moveq	#TM_SCENE_GUARD,d2
	muls.l	d5,d2
	move.l	d2,d1
	add.l	d1,d1
	move.l	d3,d6
	add.l	d2,d6
	cmp.l	d1,d6
	bhi.s	unprojected
	add.l	d4,d2
	cmp.l	d1,d2
	bls	project
unprojected:
	ori.w	#TM_SCENE_UNPROJECTED,d0
	addq.l	#4,a2
	bra.s	placed

; a0 = the face; a1 to a3 = its vertices; a4 = the list; a6 = its winding; d7 = its number;
; d4 = the layer's part of a key; d5 = the latest surface, and d6 = the windings that it shows
list_faces:
	movea.l	STATE(sp),a1
	move.l	TM_MESH_JOB_FIRST_FACE(a3),d7
	move.l	TM_MESH_JOB_LAYER(a3),d4
	lsl.w	#4,d4
	move.l	d7,d0
	lsl.l	#5,d0
	movea.l	TM_STATE_FACES(a1),a0
	adda.l	d0,a0
	movea.l	TM_STATE_ITEMS_END(a1),a4
	movea.l	TM_STATE_VERTICES(a1),a5
	movea.l	TM_STATE_WINDINGS(a1),a6
	adda.l	d7,a6
new_surface:
	moveq	#0,d5
	move.w	TM_FACE_SURFACE(a0),d5
	move.l	d5,d6
	lsl.l	#6,d6
	movea.l	STATE(sp),a1
	movea.l	TM_STATE_SURFACES(a1),a1
	move.l	TM_SURFACE_SHOWN(a1,d6.l),d6
face:	cmp.w	TM_FACE_SURFACE(a0),d5
	bne.s	new_surface
	movem.w	(a0),d0-d2
	lsl.l	#5,d0
	lsl.l	#5,d1
	lsl.l	#5,d2
	lea	(a5,d0.l),a1
	lea	(a5,d1.l),a2
	lea	(a5,d2.l),a3
	move.w	TM_VERTEX_BEYOND(a1),d0
	or.w	TM_VERTEX_BEYOND(a2),d0
	or.w	TM_VERTEX_BEYOND(a3),d0
	bne.s	face_outside
find_winding:
	move.w	TM_VERTEX_SCREEN(a1),d0
	move.w	TM_VERTEX_SCREEN(a2),d1
	move.w	TM_VERTEX_SCREEN(a3),d2
	sub.w	d0,d1
	sub.w	d0,d2
	move.w	TM_VERTEX_SCREEN+2(a1),d0
	move.w	TM_VERTEX_SCREEN+2(a3),d3
	sub.w	d0,d3
	muls.w	d3,d1
	move.w	TM_VERTEX_SCREEN+2(a2),d3
	sub.w	d0,d3
	muls.w	d3,d2
	cmp.l	d2,d1
	slt	d0
	addq.b	#TM_SCENE_CLOCKWISE,d0	; or one less
	move.b	d0,d1
	and.b	d6,d1
	beq.s	face_done
	lsl.b	#TM_SCENE_WAITING_SHIFT,d0
list_face:
	move.l	TM_VERTEX_Z(a1),d1
	add.l	TM_VERTEX_Z(a2),d1
	add.l	TM_VERTEX_Z(a3),d1
	move.l	d1,d3
	SORT_KEY	d1,d2,d4,d7
	move.l	d1,(a4)+
face_done:
	move.b	d0,(a6)+
	lea	TM_FACE_BYTES(a0),a0
	addq.w	#1,d7
	cmp.w	END_FACE+2(sp),d7
	bne	face
	bra.s	listed

face_outside:
	move.w	d0,d1
	moveq	#TM_SCENE_UNKNOWN_WINDING,d0
	moveq	#TM_SCENE_PLANES,d2
	and.w	TM_VERTEX_BEYOND(a1),d2
	and.w	TM_VERTEX_BEYOND(a2),d2
	and.w	TM_VERTEX_BEYOND(a3),d2
	bne.s	face_done
	cmpi.w	#TM_SCENE_UNPROJECTED,d1
	bcc.s	list_face
	bra	find_winding

	LIMIT_DEPTH	d1,d3

listed:	movea.l	STATE(sp),a1
	move.l	a4,TM_STATE_ITEMS_END(a1)
	lea	3*4(sp),sp
	movem.l	(sp)+,d2-d7/a2-a6
	rts
