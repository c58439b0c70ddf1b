; Shows still.raw from hex-table with the camera that it was written with; in pixels of 2x2 if COARSE.

	include	part.i
	include	display.i
	include	aga.i
	include	terrain.i

	TM_ENTRY
	move.l	#draw,TM_MAIN(a0)
	jmp	TmChunkyInit

draw:	lea	terrain,a4
	lea	pixels,a1
	ifne	COARSE
	jsr	TmTerrainDrawCoarse
	jsr	TmChunkyConvertCoarse
	else
	jsr	TmTerrainDraw
	jsr	TmChunkyConvert
	endc
	lea	TM_TERRAIN_PALETTE(a4),a1
	move.w	#TM_FULL,d2
	jmp	TmChunkyPalette

	TM_DATA
terrain:
	incbin	"still.raw"

	TM_NBSS
pixels:	ds.b	TM_CHUNKY_PIXELS
