; The Amiga's side of the chunky screen; render/chunky_screen.s lists these routines. A screen
; begins with its copper list, which sets its palette.

	include	part.i
	include	display.i
	include	render/chunky_screen.i

	xdef	TmChunkyPrepare,TmChunkyDisplay,TmChunkyAtLevel,TmChunkyPutColors	; not for C
	xdef	TmChunkyPutRun,TmChunkyPutCoarse,TmChunkyMakeFine	; not for C
	xref	TmCpuC2p8Row

BANK_COLORS	equ	32
PALETTE_MOVES	equ	4*TM_MODE_MOVE_COUNT+4+8*8	; after the mode and the view
HALF_BANK_BYTES	equ	4+4*BANK_COLORS		; the moves for the high digits, or for the low ones
FMODE_VALUE	equ	4*1+2		; in a list, as TM_MODE orders its moves
BPL1MOD_VALUE	equ	4*6+2
ROW_BYTES	equ	TM_CHUNKY_WIDTH/8

; Bits of FMODE. Under the second, BPL1MOD and BPL2MOD serve all planes, on alternate lines.
FETCH64		equ	$0003
SCAN_TWICE	equ	$4000

	TM_CODE

TmChunkyPrepare:
	lea	mode(pc),a2
	lea	TM_CHUNKY_BITMAP(a0),a1
	moveq	#0,d0
	move.w	#COLORS,d1
	jsr	TmCopperMode
	jsr	TmCopperPlanes
	lea	digits,a1		; any colours
	jsr	TmCopperPaletteAga
	jmp	TmCopperEnd

TmChunkyDisplay:
	jmp	TmCopperShow

TmChunkyPutColors:
	lea	PALETTE_MOVES+4+2(a0),a0	; the first colour's value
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
	rts

; It rounds as TmFadePaletteAga does.
TmChunkyAtLevel:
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

TmChunkyPutRun:
	lsr.l	#3,d1
	lea	TM_CHUNKY_BITMAP(a0),a0
	adda.l	d1,a0
	exg	a0,a1
	move.l	#TM_CHUNKY_PLANE,d2
	jmp	TmCpuC2p8Row

TmChunkyPutCoarse:
	move.w	#FETCH64+SCAN_TWICE,FMODE_VALUE(a0)
	move.w	#-ROW_BYTES,BPL1MOD_VALUE(a0)
	lea	TM_CHUNKY_BITMAP(a0),a0
	exg	a0,a1
	move.l	#TM_COARSE_WIDTH,d0
	moveq	#TM_COARSE_HEIGHT,d1
	move.l	#TM_CHUNKY_PLANE,d2
	moveq	#ROW_BYTES,d3
	jmp	TmCpuC2p8Wide

TmChunkyMakeFine:
	move.w	#FETCH64,FMODE_VALUE(a0)
	clr.w	BPL1MOD_VALUE(a0)
	rts

mode:	TM_MODE	TM_CHUNKY_WIDTH,TM_CHUNKY_HEIGHT,8,TM_FETCH64+TM_BLACK_BORDER

	TM_BSS
digits:	ds.l	CHANNEL_VALUES		; each at the level in force, with its two digits in a word each
