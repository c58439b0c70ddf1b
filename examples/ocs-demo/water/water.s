; The lake under the moon. A drop falls every two bars, and its rings spread through the reflection.

	include	c2p_screen.i
	include	water.i
	include	sky.i
	include	reflection.i
	include	splash.i

WIDTH		equ	160		; in chunky pixels
ROWS		equ	56
HORIZON		equ	24
DROP_ROW	equ	28
CREST		equ	200
MARGIN_X	equ	(REFLECTION_WIDTH-WIDTH)/2
MARGIN_Y	equ	(REFLECTION_HEIGHT-ROWS)/2

SKY_TOP		equ	16
CLOUD_LINES	equ	57
MIDDLE		equ	(SKY_WIDTH-320)/2
DRIFT		equ	MIDDLE-16	; the most that the first line moves, to either side
WATER_TOP	equ	SKY_TOP+SKY_HEIGHT+1

PERIOD		equ	192		; frames from drop to drop
FIRST_DROP	equ	48
PICTURE		equ	2		; frames
SPLASH_STEP	equ	3		; frames for each of the splash's
FALL_SPEED	equ	7
SURFACE		equ	42		; the water's row in a frame of the splash
SPLASH_X	equ	WIDTH-SPLASH_WIDTH/2
SPLASH_Y	equ	WATER_TOP-SKY_TOP+2*DROP_ROW-SURFACE
COPY_HOLDS	equ	SPLASH_FRAME_BYTES	; after a copy of a frame: its number, plus 1
COPY_BYTES	equ	COPY_HOLDS+8
FADE_FRAMES	equ	30
FLAGS		equ	TM_HAM+TM_ROWS_X2+TM_C2P_BORDERS+TM_C2P_THREE_SCREENS+TM_C2P_CPU_FIRST

	TM_WATER_SIZE WATER_BYTES,WIDTH,ROWS

	TM_ENTRY
	move.l	#prepare,TM_PRECALC(a0)
	move.l	#draw,TM_MAIN(a0)
	lea	screen,a1
	move.l	#begin_list,TM_C2P_SCREEN_HEAD(a1)
	moveq	#FADE_FRAMES,d0
	moveq	#FADE_FRAMES,d1
	jmp	TmC2pScreenPrepare

prepare:
	lea	pond(pc),a1
	jmp	TmWaterMake

; The sky comes before the screen's own instructions.
begin_list:
	bsr.s	find_list
	bsr.s	color_sky
	moveq	#0,d5
	bsr.s	scroll_sky
	move.w	screen+TM_C2P_SCREEN_MODE+TM_MODE_TOP,d0
	subq.w	#1,d0
	jmp	TmCopperWait

; In: a1 = the screen. Out: a0 = its list, a2 = the sky's mode, a4 = that list's copy of a splash frame
find_list:
	movea.l	TM_C2P_SCREEN_LIST(a1),a0
	move.w	TM_C2P_SCREEN_SIDE(a1),d0
	mulu.w	#COPY_BYTES,d0
	lea	splashes,a4
	adda.w	d0,a4
	lea	sky_mode(pc),a2
	rts

; In: what find_list gives; d2 = the fade's level. Out: a0 = the list so far
color_sky:
	move.w	a0,d6
	jsr	TmCopperMode
	pea	SPLASH_SPRITE_BYTES(a4)
	pea	(a4)
	movea.l	sp,a1
	moveq	#SPLASH_CHANNELS,d1
	jsr	TmCopperSprites
	addq.l	#8,sp
	lea	palette(pc),a1
	lea	faded,a3
	moveq	#SKY_COLORS+SPLASH_COLORS,d1
	moveq	#0,d3
	jsr	TmFadePalette
	moveq	#0,d0
	jsr	TmCopperPalette
	sub.w	a0,d6
	neg.w	d6
	move.w	d6,scroll_at
	rts

; In: a0 = the list so far, a2 = the sky's mode, d5.w = the drift of the first line. Out: a0, d7
scroll_sky:
	lea	sky,a1
	move.w	d5,d0
	addi.w	#MIDDLE,d0
	moveq	#0,d1
	jsr	TmCopperView
	swap	d0
	move.w	#$8000,d0
	move.w	d5,d1
	muls.w	#-$10000/(CLOUD_LINES-1),d1
	moveq	#0,d7
	jsr	TmCopperRestBlitter
	moveq	#CLOUD_LINES,d2
	jmp	TmCopperLineScroll

draw:	move.l	a0,-(sp)
	bsr	find_list
	tst.w	TM_C2P_SCREEN_STEADY(a1)
	bne.s	draw_steady
	bsr	color_sky
	bra.s	draw_drift
draw_steady:
	adda.w	scroll_at(pc),a0
draw_drift:
	move.w	TM_FRAME+2(a5),d5
	mulu.w	#2*DRIFT,d5
	divu.w	TM_LENGTH+2(a5),d5
	cmpi.w	#2*DRIFT,d5		; a late successor lets the part run on
	bls.s	draw_sky
	move.w	#2*DRIFT,d5
draw_sky:
	subi.w	#DRIFT,d5
	bsr	scroll_sky

	moveq	#PICTURE,d0
	bsr.s	find_age
	bsr.s	place_splash
	moveq	#2*PICTURE,d0
	bsr.s	find_age
	mulu.w	#TM_WATER_RINGS,d0
	divu.w	#PERIOD,d0
	move.w	TM_FRAME+2(a5),d1
	add.w	d1,d1
	movea.l	(sp)+,a0
	lea	pond(pc),a1
	jmp	TmWaterDraw

; In: d0 = frames from now. Out: d0.w = frames since the last drop, by then
find_age:
	add.l	TM_FRAME(a5),d0
	addi.l	#PERIOD-FIRST_DROP,d0
	divu.w	#PERIOD,d0
	clr.w	d0
	swap	d0
	rts

; The first frame is the drop, which is above the screen for most of its fall.
; In: a2 = the sky's mode, a4 = the copy, d0.l = the age
place_splash:
	move.w	#SPLASH_Y,d1
	move.l	d0,d3
	divu.w	#SPLASH_STEP,d3
	addq.w	#1,d3
	cmpi.w	#SPLASH_FRAMES,d3
	bcs.s	splash_copy
	moveq	#0,d3
	subi.w	#PERIOD,d0
	muls.w	#FALL_SPEED,d0
	add.w	d0,d1
splash_copy:
	move.w	d3,d0
	addq.w	#1,d0
	cmp.w	COPY_HOLDS(a4),d0
	beq.s	splash_place
	move.w	d0,COPY_HOLDS(a4)
	mulu.w	#SPLASH_FRAME_BYTES,d3
	lea	splash,a0
	adda.w	d3,a0
	movea.l	a4,a1
	moveq	#SPLASH_FRAME_BYTES/8-1,d0
splash_rows:
	move.l	(a0)+,(a1)+
	move.l	(a0)+,(a1)+
	dbra	d0,splash_rows
splash_place:
	movea.l	a4,a1
	move.w	#SPLASH_X,d0
	moveq	#SPLASH_HEIGHT,d2
	jsr	TmSpritePlace
	lea	SPLASH_SPRITE_BYTES(a1),a1
	addi.w	#16,d0
	jmp	TmSpritePlace

scroll_at:
	dc.w	0			; bytes from a list's start to what scroll_sky writes
sky_mode:
	TM_MODE	320,SKY_HEIGHT,4,TM_INTERLEAVED+TM_SCROLL,SKY_WIDTH,SKY_HEIGHT,0,SKY_TOP
pond:	dc.w	WIDTH,ROWS,HORIZON,DROP_ROW,REFLECTION_ROW_BYTES,REFLECTION_BYTES,CREST
	dc.l	reflection+MARGIN_Y*REFLECTION_ROW_BYTES+2*MARGIN_X,rings,swell,water
palette:
	incbin	"sky.pal"
	incbin	"splash.pal"

	TM_C2P_SCREEN screen,TM_HAM_BYTES_2X2,4,2*WIDTH,2*ROWS,FLAGS,1200,0,WATER_TOP

	TM_DATA
rings:	incbin	"rings.raw"
swell:	incbin	"swell.raw"
splash:	incbin	"splash.raw"
reflection:
	incbin	"reflection.raw"
	incbin	"glint.raw"

	TM_DATA_CHIP
sky:	incbin	"sky.raw"

	TM_BSS_CHIP
splashes:
	ds.b	3*COPY_BYTES

	TM_NBSS
faded:	ds.w	SKY_COLORS+SPLASH_COLORS
water:	ds.b	WATER_BYTES
