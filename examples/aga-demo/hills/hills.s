; Hills: four height maps in turn, all drawn by one routine. Each gets a quarter of the part.

	include	part.i
	include	chunky.i
	include	terrain.i

SCENES		equ	4
SCENE_BYTES	equ	10
FADE_STEP	equ	8		; levels a frame

; What one of the three screens holds, so that what stays is not written again.
	offset	0
note_screen:	ds.l	1
note_terrain:	ds.l	1
note_level:	ds.w	1
NOTE:

	TM_ENTRY
	move.l	#draw,TM_MAIN(a0)
	jmp	TmChunkyInit

draw:	move.l	TM_LENGTH(a5),d3
	addq.l	#SCENES-1,d3
	divu.w	#SCENES,d3		; the frames of a scene
	move.l	TM_FRAME(a5),d4
	divu.w	d3,d4
	cmpi.w	#SCENES,d4
	bcc.s	draw_done		; the next part is late
	moveq	#SCENE_BYTES,d0
	mulu.w	d4,d0
	lea	scenes(pc),a2
	adda.w	d0,a2
	movea.l	(a2)+,a4
	clr.w	d4
	swap	d4
	move.l	d4,d0
	bsr.w	move_camera
	lea	notes-NOTE,a3
draw_find:
	lea	NOTE(a3),a3
	cmpa.l	(a3),a0
	beq.s	draw_found
	tst.l	(a3)
	bne.s	draw_find
	move.l	a0,(a3)
draw_found:
	bsr.s	draw_pixels

	move.w	d3,d2			; the distance to the scene's nearer end
	sub.w	d4,d2
	cmp.w	d4,d2
	bls.s	draw_fade
	move.w	d4,d2
draw_fade:
	mulu.w	#FADE_STEP,d2
	cmpi.l	#TM_FULL,d2
	bls.s	draw_palette
	move.w	#TM_FULL,d2
draw_palette:
	cmpa.l	note_terrain(a3),a4
	bne.s	draw_colors
	cmp.w	note_level(a3),d2
	beq.s	draw_done
draw_colors:
	move.l	a4,note_terrain(a3)
	move.w	d2,note_level(a3)
	lea	TM_TERRAIN_PALETTE(a4),a1
	jsr	TmChunkyPalette
draw_done:
	rts

; In:      a0 = the screen; a3 = its note; a4 = the terrain
; Changes: d0-d2, a1
draw_pixels:
	lea	pixels,a1
	cmpi.l	#TM_FAST_CPU,TM_CPU_SPEED(a5)
	bge.s	draw_fine
	jsr	TmTerrainDrawCoarse
	jmp	TmChunkyConvertCoarse
draw_fine:
	jsr	TmTerrainDraw
	cmpa.l	note_terrain(a3),a4
	beq.s	draw_ground
	jmp	TmChunkyConvert
draw_ground:				; the screen has this sky already
	jsr	TmTerrainSkyRows
	jmp	TmChunkyConvertBelow

SCENE	macro
	dc.l	\1
	dc.w	\2,\3,\4
	endm

scenes:	SCENE	meadows,2500,-14000,90
	SCENE	basalt,2000,-4500,90
	SCENE	pipe,2200,-5000,40
	SCENE	mirror,900,-1500,200

	include	camera.i

	TM_DATA
meadows:
	incbin	"meadows.raw"
basalt:	incbin	"basalt.raw"
pipe:	incbin	"pipe.raw"
mirror:	incbin	"mirror.raw"

	TM_BSS
notes:	ds.b	3*NOTE

	TM_NBSS
pixels:	ds.b	TM_CHUNKY_PIXELS
