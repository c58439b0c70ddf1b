; Shows frames FIRST, FIRST+STEP... of scene.raw, each for HOLD frames, and at 2x2 if COARSE.

	include	part.i
	include	display.i
	include	aga.i
	include	scene.i

	TM_ENTRY
	move.l	#draw,TM_MAIN(a0)
	jmp	TmChunkyInit

	TM_CODE

draw:	lea	pixels,a1
	lea	scene,a2
	lea	work,a3
	move.l	TM_FRAME(a5),d0
	divu.w	#HOLD,d0
	mulu.w	#STEP,d0
	addi.l	#FIRST,d0
	ifne	COARSE
	jsr	TmSceneDrawCoarse
	jsr	TmChunkyConvertCoarse
	else
	jsr	TmSceneDraw
	jsr	TmChunkyConvert
	endc
	move.w	#TM_FULL,d2
	movea.l	a2,a1
	jmp	TmChunkyPalette

	TM_DATA
scene:	incbin	"scene.raw"

	TM_BSS
work:	ds.b	SCENE_WORK_BYTES

	TM_NBSS
pixels:	ds.b	TM_CHUNKY_PIXELS
