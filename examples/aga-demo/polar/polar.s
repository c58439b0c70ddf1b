; The sea of mills: an endless zoom into a spiral of islands, swaying as it falls.

	include	part.i
	include	chunky.i
	include	zoom.i
	include	sway.i

SPEED		equ	512		; a frame; 65536 is an octave
FADE_FRAMES	equ	60

	TM_ENTRY
	move.l	#draw,TM_MAIN(a0)
	jmp	TmChunkyInit

draw:	move.l	TM_FRAME(a5),d3
	moveq	#FADE_FRAMES,d0
	moveq	#FADE_FRAMES,d1
	jsr	TmFadeLevel
	lea	zoom+ZOOM_PALETTE,a1
	jsr	TmChunkyPalette

	move.l	d3,d0
	mulu.l	#SPEED,d0
	divul.l	#SWAY_LENGTH,d1:d3
	lea	sway(pc),a1
	move.w	0(a1,d1.w*2),d1
	lea	zoom,a1
	lea	work,a2
	cmpi.l	#TM_FAST_CPU,TM_CPU_SPEED(a5)
	blt.s	draw_coarse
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

sway:	incbin	"sway.raw"

	TM_DATA
zoom:	incbin	"zoom.raw"

	TM_NBSS
work:	ds.b	ZOOM_WORK_BYTES
pixels:	ds.b	TM_COARSE_PIXELS
