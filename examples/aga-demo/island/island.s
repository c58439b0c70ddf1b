; The mill on an island above the clouds: a 3D scene, played as it was exported.

	include	part.i
	include	chunky.i
	include	scene.i

FADE_FRAMES	equ	60

	TM_ENTRY
	move.l	#draw,TM_MAIN(a0)
	jmp	TmChunkyInit

	TM_CODE

draw:	lea	pixels,a1
	lea	scene,a2
	lea	work,a3
	move.l	TM_FRAME(a5),d0
	cmpi.l	#TM_FAST_CPU,TM_CPU_SPEED(a5)
	bcs.s	coarse
	jsr	TmSceneDraw
	jsr	TmChunkyConvert
	bra.s	fade
coarse:	jsr	TmSceneDrawCoarse
	jsr	TmChunkyConvertCoarse
fade:	moveq	#FADE_FRAMES,d0
	moveq	#FADE_FRAMES,d1
	jsr	TmFadeLevel
	movea.l	a2,a1			; a scene begins with its palette
	jmp	TmChunkyPalette

	TM_DATA
scene:	incbin	"scene.raw"

	TM_BSS
work:	ds.b	SCENE_WORK_BYTES

	TM_NBSS
pixels:	ds.b	TM_CHUNKY_PIXELS
