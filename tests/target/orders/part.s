; Unpacks picture.ordered in place with the library's routine, and shows it.

	include	part.i
	include	display.i
	include	picture.i
	include	packed.i

LIST_BYTES	equ	TM_COPPER_BASICS+4*PICTURE_COLORS

	TM_ENTRY
	move.l	#unpack,TM_PRECALC(a0)
	move.l	#draw,TM_MAIN(a0)
	move.l	#TmCopperShow,TM_VBLANK(a0)
	move.l	#lists,TM_SCREEN1(a0)
	move.l	#lists+LIST_BYTES,TM_SCREEN2(a0)
	rts

unpack:	lea	planes+PACKED_LEAD,a0
	lea	planes,a1
	lea	workspace,a2
	jmp	TmUnpackOrdered

draw:	lea	planes,a1
	lea	mode(pc),a2
	jsr	TmCopperMode
	jsr	TmCopperPlanes
	moveq	#0,d0
	moveq	#PICTURE_COLORS,d1
	lea	colors(pc),a1
	jsr	TmCopperPalette
	jmp	TmCopperEnd

mode:	TM_MODE	PICTURE_WIDTH,PICTURE_HEIGHT,PICTURE_PLANES,TM_PLAIN
colors:	incbin	"picture.pal"

	TM_DATA_CHIP
planes:	ds.b	PACKED_LEAD
	incbin	"picture.ordered"

	TM_BSS_CHIP
lists:	ds.b	2*LIST_BYTES

	TM_BSS
workspace:
	ds.b	PACKED_WORKSPACE
