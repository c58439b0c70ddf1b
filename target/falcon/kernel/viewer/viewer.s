; The part that shows a picture on the Falcon. adf-build fills in its record.

	include	falcon.i
	include	formats/viewer.i
	include	render/chunky_screen.i

	xdef	TmViewerPicture,TmForFalcon

	TM_ENTRY
TmForFalcon:
	move.l	#setup,TM_SETUP(a0)
	move.l	#fade,TM_MAIN(a0)
	move.l	TmViewerPicture+TM_VIEWER_BITMAP,TM_SCREEN1(a0)
	rts

setup:	move.w	TmViewerPicture+TM_VIEWER_SCREEN,d0
	jmp	TM_SET_VIDEO(a5)

fade:	lea	TmViewerPicture,a1
	move.w	TM_VIEWER_FADE_IN(a1),d0
	move.w	TM_VIEWER_FADE_OUT(a1),d1
	jsr	TmFadeLevel
	cmp.w	level,d2
	bne.s	fade_colors
	rts
fade_colors:
	move.w	d2,level
	jsr	TmChunkyAtLevel
	movea.l	TM_VIEWER_FIELDS+TM_VIEWER_COLORS(a1),a1
	lea	faded,a0
	jsr	TmChunkyPutColors
	lea	faded,a0
	moveq	#0,d0
	move.w	#COLORS,d1
	jmp	TM_SET_COLORS(a5)

	TM_DATA
TmViewerPicture:
	dcb.b	TM_VIEWER_BYTES,0

	TM_BSS
faded:	ds.l	COLORS
level:	ds.w	1
