; Shows zoom.raw from polar-zoom at DEPTH and ANGLE, in 65536ths of an octave and of a turn.
; From frame COARSE_FROM on the picture is coarse.

	include	part.i
	include	chunky.i
	include	zoom.i

	TM_ENTRY
	move.l	#draw,TM_MAIN(a0)
	jmp	TmChunkyInit

draw:	move.w	#TM_FULL,d2
	lea	zoom+ZOOM_PALETTE,a1
	jsr	TmChunkyPalette
	move.l	#DEPTH,d0
	move.w	#ANGLE,d1
	lea	zoom,a1
	lea	work,a2
	cmpi.l	#COARSE_FROM,TM_FRAME(a5)
	bge.s	draw_coarse
	move.l	#TM_CHUNKY_PLANE,d2
	lea	TM_CHUNKY_BITMAP(a0),a0
	jmp	TmPolarDraw

draw_coarse:
	movea.l	a0,a3
	lea	pixels,a0
	jsr	TmPolarDrawCoarse
	movea.l	a0,a1
	movea.l	a3,a0
	jmp	TmChunkyConvertCoarse

	TM_DATA
zoom:	incbin	"zoom.raw"

	TM_NBSS
work:	ds.b	ZOOM_WORK_BYTES
pixels:	ds.b	TM_COARSE_PIXELS
