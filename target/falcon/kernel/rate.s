; The frame rate for the development keys. With no sprites, it is drawn into the corner of whichever
; screen is shown.

	include	kernel/kernel.i
	include	kernel/video.i

	xdef	TmPlatformDrawRate,TmPlatformShowRate,TmOverlayRate

ROWS		equ	GLYPH_ROWS+2	; with a margin
PIXELS		equ	16
PLANES		equ	8
LINGERING_BLANKS	equ	2	; a frame may hold that many

	TM_CODE

TmPlatformDrawRate:
	lea	dots+2,a2
	moveq	#GLYPH_ROWS-1,d1
draw_rate_row:
	moveq	#0,d0
	move.b	(a1)+,d0
	lsl.w	#7,d0
	or.b	(a0)+,d0
	lsl.w	#2,d0
	move.w	d0,(a2)+
	dbra	d1,draw_rate_row
	rts

TmPlatformShowRate:
	move.b	#LINGERING_BLANKS,blanks_left
overlay_done:
	rts

; At the display's blank. Changes: d0-d3, a0-a3
TmOverlayRate:
	tst.b	blanks_left
	beq.s	overlay_done
	subq.b	#1,blanks_left
	movea.l	TmShownScreen,a0
	cmpa.l	TmChipPool,a0
	beq.s	overlay_done		; the part shows nothing
	movea.l	TmMode,a3
	lea	dots,a2
	moveq	#ROWS-1,d1
overlay_row:
	move.w	(a2)+,d0
	movea.l	a0,a1
	cmpi.w	#VIDEL_8_PLANES,MODE_SHIFT(a3)
	beq.s	overlay_planes
	moveq	#PIXELS-1,d2
overlay_pixel:
	add.w	d0,d0
	subx.w	d3,d3
	move.w	d3,(a1)+
	dbra	d2,overlay_pixel
	bra.s	overlay_next
overlay_planes:
	moveq	#PLANES-1,d2
overlay_plane:
	move.w	d0,(a1)+
	dbra	d2,overlay_plane
	move.l	#-1,VIDEL_COLORS+4*(COLORS-1)
overlay_next:
	adda.w	MODE_LINE_WORDS(a3),a0
	adda.w	MODE_LINE_WORDS(a3),a0
	dbra	d1,overlay_row
	rts

	TM_BSS
dots:		ds.w	ROWS
blanks_left:	ds.b	1
	even
