; Shows the files "pixelsN" and, in 8 planes, "colorsN" in mode N, which the assembler gets as MODE.

	include	falcon.i

	TM_ENTRY
	move.l	#setup,TM_SETUP(a0)
	rts

setup:
	moveq	#MODE,d0
	jsr	TM_SET_VIDEO(a5)
	lea	pixels_id(pc),a0
	jsr	TM_FIND_FILE(a5)
	move.l	d0,TM_SCREEN1(a5)
	ifeq	BITS-8
	lea	colors_id(pc),a0
	jsr	TM_FIND_FILE(a5)
	movea.l	d0,a0
	moveq	#0,d0
	move.w	#256,d1
	jsr	TM_SET_COLORS(a5)
	endc
	rts

pixels_id:
	dc.b	'pixels',('0'+MODE),0
colors_id:
	dc.b	'colors',('0'+MODE),0
