; The mill race: a lamplit culvert at 1x1. Only the upper half is drawn; the copper mirrors it in
; colder colours for the water, and a footbridge of sprites lies over that.

	include	c2p_screen.i
	include	table.i

COLORS		equ	16
FADE_FRAMES	equ	48
FLAGS		equ	TM_C2P_MIRROR+TM_C2P_THREE_SCREENS+TM_C2P_CPU_FIRST

	TM_ENTRY
	move.l	#expand,TM_PRECALC(a0)
	move.l	#draw,TM_MAIN(a0)
	lea	screen,a1
	move.l	#begin_list,TM_C2P_SCREEN_HEAD(a1)
	lea	palettes(pc),a2
	moveq	#FADE_FRAMES,d0
	moveq	#FADE_FRAMES,d1
	jmp	TmC2pScreenPrepare

expand:	lea	table,a0
	lea	code,a1
	jsr	TmSpeedcodeMake
	lea	texture_file,a0
	lea	texture,a1
	jmp	TmSpeedcodeTexture

begin_list:
	lea	TM_C2P_SCREEN_MODE(a1),a2
	lea	floor,a1
	jmp	TmCopperFloorSprites

draw:	movea.l	a0,a4
	bsr.s	finish_list
	move.l	TM_FRAME(a5),d1		; an arch passes on every other beat
	add.l	d1,d1
	divu.w	#3,d1
	andi.w	#UV_TEXTURE_HEIGHT-1,d1
	move.w	d1,scroll
	moveq	#0,d0
	moveq	#0,d2
	moveq	#0,d3
	movea.l	a4,a0
	lea	code,a1
	lea	texture,a2
	jmp	TmSpeedcodeDraw

; In: a1, a2, d2 = the screen, its mode and the fade's level
finish_list:
	movea.l	TM_C2P_SCREEN_TAIL(a1),a0
	cmpi.w	#TM_FULL,d2
	bne.s	write_tail
	tst.w	TM_C2P_SCREEN_STEADY(a1)
	beq.s	write_tail
	adda.w	floor_at(pc),a0		; between the fades, only the floor's light moves
	lea	floor,a1
	move.w	scroll(pc),d0
	jmp	TmCopperFloorScroll

write_tail:
	movea.l	a0,a3
	moveq	#0,d7
	jsr	TmCopperRestBlitter
	movea.l	TM_C2P_SCREEN_COLORS(a1),a1
	lea	2*COLORS(a1),a1
	moveq	#COLORS,d1
	jsr	TmCopperMirror
	move.w	a0,d0
	sub.w	a3,d0
	move.w	d0,floor_at
	lea	floor,a1
	move.w	scroll(pc),d0
	jsr	TmCopperFloor
	jsr	TmCopperWakeBlitter
	jmp	TmCopperEnd

floor_at:
	dc.w	0			; bytes from a list's tail
scroll:	dc.w	0			; of the picture that is being converted
palettes:
	incbin	"palettes.raw"

	TM_C2P_SCREEN screen,UV_FORMAT,UV_PLANES,UV_SCREEN_WIDTH,UV_SCREEN_LINES,FLAGS,1100

	TM_DATA
texture_file:
	incbin	"texture.raw"
texture:				; built over the table, once that has become code
table:	incbin	"table.raw"
	ds.b	UV_TEXTURE_BYTES-UV_TABLE_BYTES

	TM_DATA_CHIP
floor:	incbin	"floor.raw"

	TM_NBSS
code:	ds.b	UV_CODE_BYTES
