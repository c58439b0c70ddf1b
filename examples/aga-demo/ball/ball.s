; The ball: a sun of columns, drawn into sprites over the morning in tiles. It floats at 50 frames a
; second, however long a picture of it takes.

	include	part.i
	include	display.i
	include	hardware.i
	include	aga.i
	include	terrain.i
	include	ball.i
	include	tiles.i

SPRITES		equ	2*BALL_WIDTH/64
SPRITE_BYTES	equ	TM_WIDE_SPRITE_ROW*BALL_HEIGHT+TM_WIDE_SPRITE_EXTRA
ATTACHED	equ	$80
BALL_FIRST	equ	240		; colour
BALL_BANKS	equ	$00ff		; in BPLCON4, for that
LIST_BYTES	equ	1536
LISTED		equ	LIST_BYTES+SPRITES*SPRITE_BYTES	; a word: 1 more than the level of the list's colours
SCREEN_BYTES	equ	LISTED+8

	TM_ENTRY
	move.l	#screen1,TM_SCREEN1(a0)
	move.l	#screen2,TM_SCREEN2(a0)
	move.l	#screen3,TM_SCREEN3(a0)
	st	TM_NO_WAIT+3(a0)
	move.l	#draw,TM_MAIN(a0)
	move.l	#show,TM_VBLANK(a0)
	rts

; SWAY frequency,reach,middle,result
SWAY	macro
	move.l	TM_FRAME(a5),\4
	mulu.w	#\1,\4
	andi.w	#TURN-1,\4
	move.w	0(a1,\4.w*2),\4
	muls.w	#4*\2,\4
	swap	\4
	addi.w	#\3,\4
	endm

show:	jsr	TmCopperShow
	lea	sine(pc),a1
	SWAY	2,60,(TILES_WIDTH-BALL_WIDTH)/2,d0
	SWAY	5,24,(TILES_HEIGHT-BALL_HEIGHT)/2,d1
	lea	mode(pc),a2
	lea	LIST_BYTES(a0),a1
	move.w	#BALL_HEIGHT,d2
	moveq	#SPRITES/2-1,d3
show_pair:
	jsr	TmSpritePlace
	lea	SPRITE_BYTES(a1),a1
	ori.w	#ATTACHED,8(a1)
	jsr	TmSpritePlace
	lea	SPRITE_BYTES(a1),a1
	addi.w	#64,d0
	dbra	d3,show_pair
	rts

draw:	lea	ball,a4
	lea	motion(pc),a2
	move.l	TM_FRAME(a5),d0
	bsr.w	move_camera
	movea.l	a0,a3
	bsr.w	draw_ball
	lea	pixels,a0
	lea	LIST_BYTES(a3),a1
	move.l	#BALL_WIDTH,d0
	move.w	#BALL_HEIGHT,d1
	move.l	#SPRITE_BYTES,d2
	jsr	TmCpuC2pSprites

	moveq	#50,d0
	moveq	#50,d1
	jsr	TmFadeLevel
	moveq	#1,d0
	add.w	d2,d0
	cmp.w	LISTED(a3),d0
	bne.s	draw_list
	rts
draw_list:
	move.w	d0,LISTED(a3)
	moveq	#SPRITES-1,d0
	lea	pointers,a0
list_sprite:
	move.l	a1,(a0)+
	lea	SPRITE_BYTES(a1),a1
	dbra	d0,list_sprite
	movea.l	a3,a0
	lea	mode(pc),a2
	jsr	TmCopperMode
	TM_COPPER_MOVE BPLCON4,BALL_BANKS
	lea	pointers,a1
	moveq	#SPRITES,d1
	jsr	TmCopperSprites
	lea	tiles,a1
	jsr	TmCopperPlanes

	lea	palette,a1
	moveq	#0,d0
	move.w	#TILES_COLORS,d1
	bsr.s	add_colors
	lea	TM_TERRAIN_PALETTE(a4),a1
	move.w	#BALL_FIRST,d0
	moveq	#BALL_COLORS,d1
	bsr.s	add_colors
	jmp	TmCopperEnd

add_colors:
	lea	faded,a3
	moveq	#0,d3
	jsr	TmFadePaletteAga
	jmp	TmCopperPaletteAga

; Changes: d0-d2, a0-a2
draw_ball:
	lea	pixels,a1
	cmpi.l	#TM_FAST_CPU,TM_CPU_SPEED(a5)
	blt.s	draw_coarse
	jmp	TmTerrainDraw
draw_coarse:				; a sprite's pixels cannot be made larger, so each is written 2x2
	movea.l	a1,a0
	lea	coarse,a1
	jsr	TmTerrainDrawCoarse
	moveq	#BALL_HEIGHT/2-1,d2
enlarge_row:
	lea	BALL_WIDTH(a0),a2
	moveq	#BALL_WIDTH/16-1,d1
enlarge_pixels:
	rept	8
	move.b	(a1)+,d0
	move.b	d0,(a0)+
	move.b	d0,(a0)+
	endr
	rept	4
	move.l	-BALL_WIDTH(a2),(a2)+
	endr
	dbra	d1,enlarge_pixels
	movea.l	a2,a0
	dbra	d2,enlarge_row
	rts

mode:	TM_MODE	TILES_WIDTH,TILES_HEIGHT,TILES_PLANES,TM_FETCH64+TM_SPRITES64+TM_BLACK_BORDER
motion:	dc.w	5000,-1800,160

	include	hills/camera.i

	TM_DATA
ball:	incbin	"ball.raw"
palette:
	incbin	"tiles.pal"

	TM_DATA_CHIP
tiles:	incbin	"tiles.raw"

	TM_COPPER_LIST screen1,LIST_BYTES
	ds.b	SCREEN_BYTES-LIST_BYTES
	TM_COPPER_LIST screen2,LIST_BYTES
	ds.b	SCREEN_BYTES-LIST_BYTES
	TM_COPPER_LIST screen3,LIST_BYTES
	ds.b	SCREEN_BYTES-LIST_BYTES

	TM_BSS
pointers:
	ds.l	SPRITES
faded:	ds.l	TILES_COLORS

	TM_NBSS
pixels:	ds.b	BALL_WIDTH*BALL_HEIGHT
coarse:	ds.b	BALL_WIDTH*BALL_HEIGHT/4
