; Converts three pictures of pictures.chunky in turn and in different ways, each for HOLD frames.

	include	part.i
	include	chunky.i

	TM_ENTRY
	move.l	#draw,TM_MAIN(a0)
	jmp	TmChunkyInit

draw:	move.w	#TM_FULL,d2
	lea	palette,a1
	jsr	TmChunkyPalette
	move.l	TM_FRAME(a5),d0
	divu.w	#HOLD,d0
	lea	turns,a1
	movem.l	0(a1,d0.w*8),a1-a2
	jmp	(a2)

	TM_DATA
turns:	dc.l	pixels,TmChunkyConvertSparse
	dc.l	pixels+TM_CHUNKY_PIXELS,TmChunkyConvertSparse
	dc.l	pixels,TmChunkyConvert
	dc.l	pixels+TM_CHUNKY_PIXELS,TmChunkyConvertSparse
	dc.l	pixels,TmChunkyConvertCoarse
	dc.l	pixels+TM_CHUNKY_PIXELS,TmChunkyConvertSparse
	dc.l	pixels+2*TM_CHUNKY_PIXELS,TmChunkyConvertSparse
palette:
	incbin	"grey.pal"
pixels:	incbin	"pictures.chunky"
