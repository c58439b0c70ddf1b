; The Falcon's side of the chunky screen's colours; render/chunky_screen.s lists these routines. A
; screen begins with its palette, which is loaded as the screen is shown.

	include	falcon.i
	include	render/chunky_screen.i

	xdef	TmChunkyPrepare,TmChunkyDisplay,TmChunkyAtLevel,TmChunkyPutColors	; not for C

SIX_BITS	equ	63*65536/255	; of a step of eight

	TM_CODE

TmChunkyDisplay:
	move.l	a0,-(sp)
	lea	TM_CHUNKY_BITMAP(a0),a0
	jsr	TM_SHOW_SCREEN(a5)
	moveq	#TM_VIDEO_320X180X8,d0	; here, since the set-up routine is the part's own
	jsr	TM_SET_VIDEO(a5)
	movea.l	(sp)+,a0
	move.l	SCREEN_EDITION(a0),d0
	cmp.l	shown_edition,d0
	bne.s	load_colors
TmChunkyPrepare:
	rts
load_colors:
	move.l	d0,shown_edition
	moveq	#0,d0
	move.w	#COLORS,d1
	jmp	TM_SET_COLORS(a5)

TmChunkyAtLevel:
	move.w	d2,d3
	mulu.w	#SIX_BITS,d3
	lsr.l	#8,d3
	move.l	#$8000,d0		; rounds to the nearest
	lea	samples,a2
level_value:
	move.l	d0,d1
	swap	d1
	lsl.b	#2,d1
	move.b	d1,(a2)+
	add.l	d3,d0
	cmpa.l	#samples+CHANNEL_VALUES,a2
	bne.s	level_value
	rts

TmChunkyPutColors:
	lea	samples,a2
	moveq	#0,d0
	moveq	#0,d2
	move.w	#COLORS-1,d3
put_color:
	addq.l	#1,a1
	move.b	(a1)+,d0
	move.b	0(a2,d0.w),d1
	lsl.w	#8,d1
	move.b	(a1)+,d0
	move.b	0(a2,d0.w),d1
	move.w	d1,(a0)+
	move.b	(a1)+,d0
	move.b	0(a2,d0.w),d2
	move.w	d2,(a0)+
	dbra	d3,put_color
	rts

	TM_BSS
shown_edition:
	ds.l	1
samples:
	ds.b	CHANNEL_VALUES		; what the register takes for each, at the level in force
