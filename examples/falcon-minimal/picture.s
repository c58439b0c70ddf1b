; Shows a picture of 256 colours, and fades it in and out.

	include	falcon.i
	include	picture.i

FADE_FRAMES	equ	32
FADE_SHIFT	equ	5

	TM_ENTRY
	move.l	#setup,TM_SETUP(a0)
	move.l	#fade,TM_MAIN(a0)
	move.l	#pixels,TM_SCREEN1(a0)
	rts

setup:
	moveq	#TM_VIDEO_320X240X8,d0
	jmp	TM_SET_VIDEO(a5)

; The brightness is the number of frames to the nearer end of the part.
fade:
	move.l	TM_FRAME(a5),d2
	move.l	TM_LENGTH(a5),d0
	sub.l	d2,d0
	ble.s	fade_done
	cmp.l	d2,d0
	bge.s	fade_limit
	move.l	d0,d2
fade_limit:
	moveq	#FADE_FRAMES,d0
	cmp.l	d2,d0
	bge.s	fade_colors
	move.l	d0,d2
fade_colors:
	lea	palette,a0
	lea	faded,a1
	move.w	#4*PICTURE_COLORS-1,d1
fade_byte:
	moveq	#0,d0
	move.b	(a0)+,d0
	mulu.w	d2,d0
	lsr.w	#FADE_SHIFT,d0
	move.b	d0,(a1)+
	dbra	d1,fade_byte
	lea	faded,a0
	moveq	#0,d0
	move.w	#PICTURE_COLORS,d1
	jsr	TM_SET_COLORS(a5)
fade_done:
	rts

	TM_DATA
palette:	incbin	"picture.pal"

	TM_DATA_CHIP
pixels:	incbin	"picture.raw"

	TM_BSS
faded:	ds.l	PICTURE_COLORS
