; A triple-buffered screen of 320x180 pixels in 256 colours. Each buffer's copper list carries its
; own palette, so colours and pixels always change together.

	include	part.i
	include	display.i
	include	chunky_screen.i

	xdef	TmChunkyInit,TmChunkyPalette,TmChunkyConvert,TmChunkyConvertCoarse
	xdef	TmChunkyAimFine,TmChunkyScreens	; not for C: chunky_sparse.s uses them

COLORS		equ	256
BANK_COLORS	equ	32
CHANNEL_VALUES	equ	256
PALETTE_MOVES	equ	4*TM_MODE_MOVE_COUNT+4+8*8	; after the mode and the view
HALF_BANK_BYTES	equ	4+4*BANK_COLORS		; the moves for the high digits, or for the low ones
FMODE_VALUE	equ	4*1+2		; in a list, as TM_MODE orders its moves
BPL1MOD_VALUE	equ	4*6+2
ROW_BYTES	equ	TM_CHUNKY_WIDTH/8

; Bits of FMODE. Under the second, BPL1MOD and BPL2MOD serve all planes, on alternate lines.
FETCH64		equ	$0003
SCAN_TWICE	equ	$4000

	TM_CODE

; TmChunkyInit: gives a part three black screens, and the routine that shows them.
; In:      a0 = tm_routines *part; a5 = the kernel
; Changes: nothing
TmChunkyInit:
	movem.l	d0-d2/d7/a0-a4,-(sp)
	move.l	#TmCopperShow,TM_VBLANK(a0)
	st	TM_NO_WAIT+3(a0)
	lea	TM_SCREEN1(a0),a3
	lea	TM_SCREEN3+4(a0),a4
	move.l	#TmChunkyScreens+7,d2
	andi.w	#-8,d2			; for the 64-bit fetch
	lea	mode(pc),a2
	moveq	#0,d0
	move.w	#COLORS,d1
init_screen:
	move.l	d2,(a3)+
	movea.l	d2,a0
	lea	TM_CHUNKY_BITMAP(a0),a1
	jsr	TmCopperMode
	jsr	TmCopperPlanes
	lea	colors,a1
	jsr	TmCopperPaletteAga
	jsr	TmCopperEnd
	movea.l	d2,a0
	move.l	#-1,SCREEN_EDITION(a0)	; none
	clr.l	SCREEN_NOTES(a0)
	exg	d0,d2
	bsr.s	TmChunkyPalette		; at level 0
	exg	d0,d2
	addi.l	#SCREEN_BYTES,d2
	cmpa.l	a4,a3
	bne.s	init_screen
	movem.l	(sp)+,d0-d2/d7/a0-a4
	rts

; TmChunkyPalette: sets the colours of one screen. It is quick if the screen has them already.
; In:      a0 = void *screen; a1 = const uint32_t *colors: all 256
;          d2.w = level: from 0 for black to TM_FULL
; Changes: nothing
TmChunkyPalette:
	movem.l	d0-d4/a0-a2,-(sp)
	bsr.s	note_colors
	cmp.w	level,d2
	beq.s	palette_check
	bsr.w	note_level
palette_check:
	move.l	edition,d0
	cmp.l	SCREEN_EDITION(a0),d0
	beq.s	palette_done
	move.l	d0,SCREEN_EDITION(a0)
	lea	PALETTE_MOVES+4+2(a0),a0	; the first colour's value
	lea	colors,a1
	lea	digits,a2
	moveq	#0,d0
	moveq	#COLORS/BANK_COLORS-1,d4
palette_bank:
	moveq	#BANK_COLORS-1,d3
palette_color:				; 76 cycles
	move.w	(a1)+,d2
	move.b	d2,d0
	move.l	0(a2,d0.w*4),d1
	lsl.l	#4,d1
	move.b	(a1)+,d0
	or.l	0(a2,d0.w*4),d1
	lsl.l	#4,d1
	move.b	(a1)+,d0
	or.l	0(a2,d0.w*4),d1
	move.w	d1,HALF_BANK_BYTES(a0)
	swap	d1
	move.w	d1,(a0)
	addq.l	#4,a0
	dbra	d3,palette_color
	lea	HALF_BANK_BYTES+4(a0),a0
	dbra	d4,palette_bank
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

; Begins a new edition at the level in d2.w, rounding as TmFadePaletteAga does.
; Changes: d0-d1, d3, a2
note_level:
	addq.l	#1,edition
	move.w	d2,level
	lea	digits,a2
	move.l	#TM_FULL/2,d0
	move.w	#CHANNEL_VALUES-1,d3
level_value:
	move.l	d0,d1
	lsl.l	#4,d1
	lsr.w	#8,d1
	lsr.w	#4,d1
	move.l	d1,(a2)+
	add.w	d2,d0
	dbra	d3,level_value
	rts

; TmChunkyConvert: sets the pixels of one screen.
; In:      a0 = void *screen; a1 = const uint8_t *pixels: TM_CHUNKY_PIXELS of them
; Changes: nothing
TmChunkyConvert:
	movem.l	d0-d3/a0-a1,-(sp)
	move.l	#TM_CHUNKY_WIDTH,d0
	move.w	#TM_CHUNKY_HEIGHT,d1
	bsr.w	TmChunkyAimFine
	jsr	TmCpuC2p8
	movem.l	(sp)+,d0-d3/a0-a1
	rts

; TmChunkyConvertCoarse: the same with pixels of 2x2. The screen shows each row of its planes on two
; lines, until TmChunkyConvert is next called for it.
; In:      a0 = void *screen; a1 = const uint8_t *pixels: TM_COARSE_PIXELS of them
; Changes: nothing
TmChunkyConvertCoarse:
	movem.l	d0-d3/a0-a1,-(sp)
	move.w	#FETCH64+SCAN_TWICE,FMODE_VALUE(a0)
	move.w	#-ROW_BYTES,BPL1MOD_VALUE(a0)
	move.l	#TM_COARSE_WIDTH,d0
	moveq	#TM_COARSE_HEIGHT,d1
	bsr.s	aim_at_planes
	jsr	TmCpuC2p8Wide
	movem.l	(sp)+,d0-d3/a0-a1
	rts

; TmChunkyAimFine: makes a screen show fine pixels, and readies it for new ones.
; In:      a0 = the screen; a1 = the pixels
; Out:     a0-a1, d2-d3 = what a TmCpuC2p routine takes
; Changes: nothing else
TmChunkyAimFine:
	move.w	#FETCH64,FMODE_VALUE(a0)
	clr.w	BPL1MOD_VALUE(a0)
aim_at_planes:
	clr.l	SCREEN_NOTES(a0)
	lea	TM_CHUNKY_BITMAP(a0),a0
	exg	a0,a1
	move.l	#TM_CHUNKY_PLANE,d2
	moveq	#ROW_BYTES,d3
	rts

mode:	TM_MODE	TM_CHUNKY_WIDTH,TM_CHUNKY_HEIGHT,8,TM_FETCH64+TM_BLACK_BORDER

	TM_BSS
; The last palette that was given. Each change of it begins a new edition, and each screen knows
; which edition its list holds.
edition:
	ds.l	1
colors:	ds.l	COLORS
digits:	ds.l	CHANNEL_VALUES		; each at that level, with its two digits in a word each
level:	ds.w	1

	TM_NBSS_CHIP
TmChunkyScreens:
	ds.b	SCREEN_COUNT*SCREEN_BYTES+8
