; A triple-buffered screen of 320x180 pixels in 256 colours. Each buffer's copper list carries its
; own palette, so colours and pixels always change together.

	include	part.i
	include	display.i
	include	aga.i

	xdef	TmChunkyInit,TmChunkyPalette,TmChunkyConvert,TmChunkyConvertCoarse

COLORS		equ	256
SCREEN_BYTES	equ	TM_CHUNKY_BITMAP+TM_CHUNKY_PIXELS
PALETTE_MOVES	equ	4*TM_MODE_MOVE_COUNT+4+8*8	; after the mode and the view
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
	move.l	#screens+7,d2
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
	lea	faded,a1
	jsr	TmCopperPaletteAga
	jsr	TmCopperEnd
	addi.l	#SCREEN_BYTES,d2
	cmpa.l	a4,a3
	bne.s	init_screen
	movem.l	(sp)+,d0-d2/d7/a0-a4
	rts

; TmChunkyPalette: sets the colours of one screen.
; In:      a0 = void *screen; a1 = const uint32_t *colors: all 256
;          d2.w = level: from 0 for black to TM_FULL
; Changes: nothing
TmChunkyPalette:
	movem.l	d0-d1/d3/a0-a3,-(sp)
	move.w	#COLORS,d1
	cmpi.w	#TM_FULL,d2
	beq.s	palette_write
	lea	faded,a3
	moveq	#0,d3
	jsr	TmFadePaletteAga
palette_write:
	lea	PALETTE_MOVES(a0),a0
	lea	mode(pc),a2
	moveq	#0,d0
	jsr	TmCopperPaletteAga
	movem.l	(sp)+,d0-d1/d3/a0-a3
	rts

; TmChunkyConvert: sets the pixels of one screen.
; In:      a0 = void *screen; a1 = const uint8_t *pixels: TM_CHUNKY_PIXELS of them
; Changes: nothing
TmChunkyConvert:
	movem.l	d0-d3/a0-a1,-(sp)
	move.w	#FETCH64,FMODE_VALUE(a0)
	clr.w	BPL1MOD_VALUE(a0)
	move.l	#TM_CHUNKY_WIDTH,d0
	move.w	#TM_CHUNKY_HEIGHT,d1
	bsr.s	aim_at_planes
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

; In:      a0 = the screen; a1 = the pixels
; Out:     a0-a1, d2-d3 = what a TmCpuC2p routine takes
aim_at_planes:
	lea	TM_CHUNKY_BITMAP(a0),a0
	exg	a0,a1
	move.l	#TM_CHUNKY_PLANE,d2
	moveq	#ROW_BYTES,d3
	rts

mode:	TM_MODE	TM_CHUNKY_WIDTH,TM_CHUNKY_HEIGHT,8,TM_FETCH64+TM_BLACK_BORDER

	TM_BSS
faded:	ds.l	COLORS

	TM_NBSS_CHIP
screens:
	ds.b	3*SCREEN_BYTES+8
