; Shows picture.chunky with picture.pal on the ready-made screen, converting it again and again.
; From frame 25 to frame 49 it shows the first of those bytes as a coarse picture. From frame 50 the
; level is DIMMED, and from frame 75 the last colour is black.

	include	part.i
	include	chunky.i

	TM_ENTRY
	move.l	#draw,TM_MAIN(a0)
	jmp	TmChunkyInit

draw:	move.w	#TM_FULL,d2
	lea	palette,a1
	move.l	TM_FRAME(a5),d0
	cmpi.l	#50,d0
	bcs.s	draw_colors
	move.w	#DIMMED,d2
	cmpi.l	#75,d0
	bcs.s	draw_colors
	clr.l	4*255(a1)
draw_colors:
	jsr	TmChunkyPalette
	lea	pixels,a1
	subi.l	#25,d0
	cmpi.l	#25,d0
	bcs.s	draw_coarse
	jmp	TmChunkyConvert
draw_coarse:
	jmp	TmChunkyConvertCoarse

	TM_DATA
palette:
	incbin	"picture.pal"
pixels:	incbin	"picture.chunky"
