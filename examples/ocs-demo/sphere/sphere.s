; Inside the mill: a panorama in true colour at 2x2, looked round along a spline.

	include	c2p_screen.i
	include	table.i
	include	flight.i

FADE_FRAMES	equ	24
TURN		equ	360*16		; the flight's channels have four bits of fraction
BOTTOM		equ	100*16
FLAGS		equ	TM_HAM+TM_ROWS_X2+TM_C2P_BORDERS+TM_C2P_SWAP_AT_FOOT+TM_C2P_OWN_MEMORY

	TM_ENTRY
	move.l	#expand,TM_PRECALC(a0)
	move.l	#draw,TM_MAIN(a0)
	lea	screen,a1
	moveq	#FADE_FRAMES,d0
	moveq	#FADE_FRAMES,d1
	jmp	TmC2pScreenPrepare

expand:	lea	table,a0
	lea	code,a1
	jsr	TmSpeedcodeMake
	lea	texture_file,a0
	lea	texture,a1
	jmp	TmSpeedcodeTexture

draw:	bsr.s	aim
	lea	code,a1
	lea	texture,a2
	jmp	TmSpeedcodeDraw

; Out: d0-d3 = the scroll and the pan
aim:	lea	flight(pc),a1
	lea	place(pc),a3
	move.l	TM_FRAME(a5),d0
	jsr	TmSpline
	move.w	FLIGHT_AT_TURN(a3),d0
	addi.w	#TURN,d0
	mulu.w	#UV_TEXTURE_WIDTH,d0
	divu.w	#TURN,d0
	ext.l	d0
	divu.w	#UV_TEXTURE_WIDTH,d0
	swap	d0
	moveq	#0,d1
	moveq	#0,d2
	move.w	FLIGHT_AT_DOWN(a3),d3	; a curve may overshoot its keys
	bpl.s	aim_below_top
	moveq	#0,d3
aim_below_top:
	cmpi.w	#BOTTOM,d3
	bls.s	aim_pan
	move.w	#BOTTOM,d3
aim_pan:
	mulu.w	#UV_TABLE_ROWS-UV_ROWS,d3
	divu.w	#BOTTOM,d3
	rts

place:	dcb.w	FLIGHT_CHANNELS,0
flight:	incbin	"flight.raw"

	TM_C2P_SCREEN screen,UV_FORMAT,UV_PLANES,UV_SCREEN_WIDTH,UV_SCREEN_LINES,FLAGS

; The two files are needed only once, so what is made later takes their places.
	TM_DATA
texture:
table:	incbin	"table.raw"
	ds.b	UV_TEXTURE_BYTES-UV_TABLE_BYTES

	TM_DATA_CHIP
screen_memory:
texture_file:
	incbin	"texture.raw"
	ds.b	screen_MEMORY_BYTES-UV_TEXTURE_FILE_BYTES

	TM_NBSS
code:	ds.b	UV_CODE_BYTES
