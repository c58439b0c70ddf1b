; A scroller of smooth polygons: the outline of a flat mesh, bent along a ribbon.

	include	sections.i
	include	bitplanes.i
	include	mesh.i

	xdef	TmScrollerOutline,TmScrollerDraw

MARGIN		equ	32*TM_SMOOTH_PIXEL	; the farthest that a point may lean
WIDTH		equ	TM_CANVAS_WIDTH*TM_SMOOTH_PIXEL
TABLE		equ	2*TM_RIBBON_LENGTH

	TM_CODE

; TmScrollerOutline: lists the outline of a scroller's mesh, which is the edges that have a face on
; one side only.
; In:      a3 = void *outline: room for 2 bytes, and 8 for each edge of the mesh
;          a1 = const void *mesh: a bare one
; Changes: nothing
TmScrollerOutline:
	movem.l	d0-d4/a0/a2/a4,-(sp)
	MESH_LIST TM_MESH_AT_EDGES,a0
	MESH_LIST TM_MESH_AT_KEYS,a2
	clr.w	(a3)
	lea	2(a3),a4
	move.w	TM_MESH_EDGES(a1),d4
	bra.s	outline_next
outline_edge:
	movem.w	(a0)+,d0-d3
	tst.w	d3
	bpl.s	outline_next
	mulu.w	#TM_MESH_VERTEX_BYTES,d0
	mulu.w	#TM_MESH_VERTEX_BYTES,d1
	move.l	0(a2,d0.l),d0
	move.l	0(a2,d1.l),d1
	cmp.l	d0,d1
	bge.s	outline_write		; the left end first
	exg	d0,d1
outline_write:
	move.l	d0,(a4)+
	move.l	d1,(a4)+
	addq.w	#1,(a3)
outline_next:
	dbra	d4,outline_edge
	movem.l	(sp)+,d0-d4/a0/a2/a4
	rts

; BEND x,y: from the mesh to the screen. Changes: d4, a1
BEND	macro
	sub.w	a2,\1
	move.w	\1,d4
	asr.w	#2,d4
	add.w	a3,d4
	andi.w	#TM_RIBBON_LENGTH-1,d4
	lea	0(a4,d4.w*2),a1
	asl.w	#2,\2
	move.w	TABLE(a1),d4
	muls.w	\2,d4
	swap	d4
	add.w	d4,\1
	muls.w	2*TABLE(a1),\2
	swap	\2
	neg.w	\2
	add.w	(a1),\2
	endm

; TmScrollerDraw: draws the visible part of a scroller on the canvas, for TmSmoothShow to fill.
; In:      a3 = const void *outline
;          a4 = const int16_t *ribbon: tables of the middle's y in 16ths of a pixel, and of the
;          lean and the height in 16384ths
;          d0.w = x: the mesh's, at the screen's left edge; d1.w = entry: the tables', there
; Changes: nothing
TmScrollerDraw:
	movem.l	d0-d7/a0-a3,-(sp)
	movea.l	a3,a0
	movea.w	d0,a2
	movea.w	d1,a3
	move.w	d0,d5
	subi.w	#MARGIN,d5
	move.w	d0,d6
	addi.w	#WIDTH+MARGIN,d6
	move.w	(a0)+,d7
	bra.s	scroller_next
scroller_edge:
	cmp.w	(a0),d6
	blt.s	scroller_skip
	cmp.w	4(a0),d5
	bgt.s	scroller_skip
	movem.w	(a0),d0-d3
	BEND	d0,d1
	BEND	d2,d3
	moveq	#TM_SMOOTH_SOLID,d4
	jsr	TmSmoothEdge
scroller_skip:
	addq.l	#8,a0
scroller_next:
	dbra	d7,scroller_edge
	movem.l	(sp)+,d0-d7/a0-a3
	rts
