; A triple-buffered screen of 320x180 pixels in 256 colours. Each buffer carries its own palette, so
; colours and pixels always change together. Each machine supplies these routines, which take
; a0 = the screen:
;
; TmChunkyPrepare	readies a new one. Changes: d0-d1, d7, a0-a2
; TmChunkyDisplay	shows it, as a vertical blank's routine
; TmChunkyAtLevel	makes later colours have the level in d2.w. Changes: d0-d1, d3, a2
; TmChunkyPutColors	gives it those at a1. Changes: d0-d4, a0-a2
; TmChunkyPutRun	converts d0.l pixels from a1 on, to d1.l pixels from its start; both are
;			multiples of 32. Changes: all
; TmChunkyPutCoarse	converts the coarse picture at a1. Changes: all
; TmChunkyMakeFine	undoes what that did to its mode. Changes: nothing

	include	part.i
	include	chunky_screen.i

	xdef	TmChunkyInit,TmChunkyShow,TmChunkyPalette
	xdef	TmChunkyConvert,TmChunkyConvertBelow,TmChunkyConvertCoarse
	xdef	TmChunkyScreens		; not for C: chunky_sparse.s uses it
	xref	TmChunkyPrepare,TmChunkyDisplay,TmChunkyAtLevel,TmChunkyPutColors
	xref	TmChunkyPutRun,TmChunkyPutCoarse,TmChunkyMakeFine

	TM_CODE

; TmChunkyInit: gives a part three black chunky screens, and the routine that shows them.
; In:      a0 = tm_routines *part; a5 = the kernel
; Changes: nothing
TmChunkyInit:
	movem.l	d0-d3/d7/a0-a4,-(sp)
	move.l	#TmChunkyDisplay,TM_VBLANK(a0)
	st	TM_NO_WAIT+3(a0)
	lea	TM_SCREEN1(a0),a3
	lea	TM_SCREEN3+4(a0),a4
	move.l	#TmChunkyScreens+7,d3
	andi.w	#-8,d3			; for AGA's 64-bit fetch
	moveq	#0,d2
init_screen:
	move.l	d3,(a3)+
	movea.l	d3,a0
	jsr	TmChunkyPrepare
	movea.l	d3,a0
	move.l	#-1,SCREEN_EDITION(a0)	; none
	clr.l	SCREEN_NOTES(a0)
	lea	colors,a1
	bsr.s	TmChunkyPalette
	addi.l	#SCREEN_BYTES,d3
	cmpa.l	a4,a3
	bne.s	init_screen
	movem.l	(sp)+,d0-d3/d7/a0-a4
	rts

; TmChunkyShow: shows one of the three chunky screens. A vertical blank's routine of your own must
; call it.
; In:      a0 = void *screen; a5 = the kernel; a6 = CUSTOM
; Changes: d0-d1, a0-a1
TmChunkyShow:
	jmp	TmChunkyDisplay

; TmChunkyPalette: sets the 256 colours of one screen, at a fade level. It is quick if the screen
; has them already.
; In:      a0 = void *screen; a1 = const uint32_t *colors: all 256
;          d2.w = level: from 0 for black to TM_FULL
; Changes: nothing
TmChunkyPalette:
	movem.l	d0-d4/a0-a2,-(sp)
	bsr.s	note_colors
	cmp.w	level,d2
	beq.s	palette_check
	addq.l	#1,edition
	move.w	d2,level
	jsr	TmChunkyAtLevel
palette_check:
	move.l	edition,d0
	cmp.l	SCREEN_EDITION(a0),d0
	beq.s	palette_done
	move.l	d0,SCREEN_EDITION(a0)
	lea	colors,a1
	jsr	TmChunkyPutColors
palette_done:
	movem.l	(sp)+,d0-d4/a0-a2
	rts

; Copies the colours at a1, and begins a new edition if any has changed.
; Changes: d0, a1-a2
note_colors:
	lea	colors,a2
	move.w	#COLORS-1,d0
colors_compare:
	cmpm.l	(a1)+,(a2)+
	dbne	d0,colors_compare
	beq.s	colors_done
	addq.l	#1,edition
	subq.l	#4,a1
	subq.l	#4,a2
colors_copy:
	move.l	(a1)+,(a2)+
	dbra	d0,colors_copy
colors_done:
	rts

; TmChunkyConvert: converts a whole chunky picture into the planes of one screen.
; In:      a0 = void *screen; a1 = const uint8_t *pixels: TM_CHUNKY_PIXELS of them
; Changes: nothing
TmChunkyConvert:
	movem.l	d0-d7/a0-a6,-(sp)
	moveq	#0,d1
	bra.s	convert_from

; TmChunkyConvertBelow: converts a chunky picture into a screen, except for its top rows. Those stay
; as TmChunkyConvert last set them.
; In:      a0 = void *screen; a1 = const uint8_t *pixels: TM_CHUNKY_PIXELS of them
;          d0.w = rows: that are left alone
; Changes: nothing
TmChunkyConvertBelow:
	movem.l	d0-d7/a0-a6,-(sp)
	move.w	d0,d1
	mulu.w	#TM_CHUNKY_WIDTH,d1
convert_from:
	move.l	#TM_CHUNKY_PIXELS,d0
	sub.l	d1,d0
	ble.s	converted
	adda.l	d1,a1
	clr.l	SCREEN_NOTES(a0)
	jsr	TmChunkyMakeFine
	jsr	TmChunkyPutRun
converted:
	movem.l	(sp)+,d0-d7/a0-a6
	rts

; TmChunkyConvertCoarse: converts a half-size chunky picture into a screen, as pixels of 2x2. On AGA
; it then shows each row of its planes on two lines, until TmChunkyConvert is next called for it.
; In:      a0 = void *screen; a1 = const uint8_t *pixels: TM_COARSE_PIXELS of them
; Changes: nothing
TmChunkyConvertCoarse:
	movem.l	d0-d7/a0-a6,-(sp)
	clr.l	SCREEN_NOTES(a0)
	jsr	TmChunkyPutCoarse
	bra.s	converted

	TM_BSS
; The last palette that was given. Each change of it begins a new edition, and each screen knows
; which edition it holds.
edition:
	ds.l	1
colors:	ds.l	COLORS
level:	ds.w	1

	TM_NBSS_CHIP
TmChunkyScreens:
	ds.b	SCREEN_COUNT*SCREEN_BYTES+8
