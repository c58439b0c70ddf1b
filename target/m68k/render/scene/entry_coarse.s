; The coarse mode. A sprite's code has the screen's width built in, so the picture is drawn with its
; rows that far apart, and then copied.

	include	sections.i
	include	formats/fill.i
	include	entry.i

	xdef	TmSceneDrawCoarse	; not for C: it calls tm_scene_draw_coarse
	xdef	tm_scene_draw_coarse	; not for C: formats/scene.h has it
	xref	tm_scene_draw_spaced

	TM_CODE

; TmSceneDrawCoarse: draws a frame of a 3D scene as chunky pixels, at half the width and height.
; In:      a1 = 160x90 pixels; a2 = the scene; a3 = its work area; d0.l = the frame
; Changes: nothing
TmSceneDrawCoarse:
	DRAW_THROUGH	tm_scene_draw_coarse

tm_scene_draw_coarse:
	move.l	4*4(sp),-(sp)
	pea	room
	move.l	4*4(sp),-(sp)
	move.l	4*4(sp),-(sp)
	jsr	tm_scene_draw_spaced
	lea	4*4(sp),sp
	lea	room,a0
	movea.l	3*4(sp),a1
	movem.l	d2-d7/a2-a4,-(sp)
	moveq	#TM_SCENE_HEIGHT/2-1,d0
copy_row:
	rept	TM_SCENE_WIDTH/2/(10*4)
	movem.l	(a0)+,d1-d7/a2-a4
	movem.l	d1-d7/a2-a4,(a1)
	lea	10*4(a1),a1
	endr
	lea	TM_SCENE_WIDTH/2(a0),a0
	dbra	d0,copy_row
	movem.l	(sp)+,d2-d7/a2-a4
	rts

	TM_NBSS
room:	ds.b	TM_SCENE_PIXELS/2
