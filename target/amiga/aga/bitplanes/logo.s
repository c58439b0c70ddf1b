; A logo of wide sprites with a tint for each line, over two pictures that are both on the screen
; all the time: the palette alone decides how much of each is seen.

	include	sections.i
	include	hardware.i
	include	display.i
	include	aga.i
	include	bitplanes.i
	include	scale.i

	xdef	TmCopperLogo,TmCrossFade

FROM_COLORS	equ	16
LOGO_FIRST	equ	FROM_COLORS*TM_LOGO_TO_COLORS
SPRITE_WIDTH	equ	64
ATTACHED	equ	$80
CONTROL_LINE	equ	26		; DMA has read the sprites' own control words by then

	TM_CODE

; TmCrossFade: makes the palette that blends a picture in planes 0 to 3 with another in the planes
; above.
; In:      a3 = uint32_t *room: for 16 times d1 longs
;          a1 = const uint32_t *first: its 16 colours
;          a4 = const uint32_t *second; d1.w = count: its colours, 1 to 16
;          d2.w, d3.w = first_level, second_level: which add up to TM_FULL at most
; Out:     a1 = uint32_t *result
; Changes: a1
TmCrossFade:
	movem.l	d0-d5/a0/a3-a4,-(sp)
	ext.l	d2
	ext.l	d3
	lea	-4*FROM_COLORS(sp),sp
	movea.l	sp,a0
	moveq	#FROM_COLORS-1,d5
cross_from:
	move.l	(a1)+,d0
	SCALE_COLOR d2,d0,d4
	move.l	d0,(a0)+
	dbra	d5,cross_from
	movea.l	a3,a1
cross_to:
	move.l	(a4)+,d0
	SCALE_COLOR d3,d0,d4
	movea.l	sp,a0
	moveq	#FROM_COLORS-1,d5
cross_pair:				; 4 instructions a colour
	move.l	(a0)+,d4
	add.l	d0,d4
	move.l	d4,(a3)+
	dbra	d5,cross_pair
	subq.w	#1,d1
	bne.s	cross_to
	lea	4*FROM_COLORS(sp),sp
	movem.l	(sp)+,d0-d5/a0/a3-a4
	rts

; TmCopperLogo: begins a copper list with the mode, two cross-faded pictures and a logo of sprites.
; In:      a0 = void *list: room for it in chip RAM
;          a2 = const tm_mode *mode: of 8 planes, with TM_SPRITES64
;          a4 = const tm_logo *logo; a1 = const uint32_t *tints: one for each line of the logo
;          d0.w, d1.w = x, y: of the logo, with y from 0 on
;          d2.w = level: from 0 for black to TM_FULL
;          d3.w = share: the second picture's, likewise
; Out:     a0, d7 = the list so far
; Changes: a0, d7
TmCopperLogo:
	movem.l	d0-d5/a1/a3,-(sp)
	jsr	TmCopperMode
	move.w	d1,d5
	move.w	TM_MODE_LINES(a2),d4
	sub.w	d1,d4			; the lines of the logo that are in the window
	cmp.w	TM_LOGO_HEIGHT(a4),d4
	ble.s	logo_clipped
	move.w	TM_LOGO_HEIGHT(a4),d4
logo_clipped:
	bsr.s	point_sprites
	bsr.w	show_pictures
	tst.w	d4
	ble.s	logo_done
	bsr.w	place_sprites

	lea	banks,a3
	move.l	TM_LOGO_PALETTE(a4),TM_BANKS_PALETTE(a3)
	move.w	#TM_BANKS_SPRITES,TM_BANKS_USER(a3)
	move.w	#LOGO_FIRST,TM_BANKS_FIRST(a3)
	move.w	TM_LOGO_PLAIN(a4),TM_BANKS_PLAIN(a3)
	move.w	TM_MODE_TOP(a2),d0
	add.w	d5,d0
	move.w	d4,d1
	jsr	TmCopperBanks
logo_done:
	movem.l	(sp)+,d0-d5/a1/a3
	rts

; With no line to show, d4.w <= 0, the sprites are blank.
point_sprites:
	movem.l	d0-d2/a1,-(sp)
	move.w	TM_LOGO_HEIGHT(a4),d2
	mulu.w	#TM_WIDE_SPRITE_ROW,d2
	addi.l	#TM_WIDE_SPRITE_EXTRA,d2
	move.l	TM_LOGO_SPRITES(a4),d0
	lea	pointers,a1
	moveq	#8-1,d1
point_sprite:
	move.l	d0,(a1)+
	add.l	d2,d0
	dbra	d1,point_sprite
	lea	pointers,a1
	tst.w	d4
	sgt	d1
	and.w	TM_LOGO_PAIRS(a4),d1
	add.w	d1,d1
	jsr	TmCopperSprites
	movem.l	(sp)+,d0-d2/a1
	rts

show_pictures:
	movem.l	d0-d3/a1/a4,-(sp)
	movea.l	TM_LOGO_BITMAP(a4),a1
	jsr	TmCopperPlanes
	mulu.w	d2,d3
	lsr.l	#8,d3
	sub.w	d3,d2
	movea.l	TM_LOGO_FROM(a4),a1
	movea.l	TM_LOGO_TO(a4),a4
	lea	colors,a3
	moveq	#TM_LOGO_TO_COLORS,d1
	bsr.w	TmCrossFade
	moveq	#0,d0
	move.w	#LOGO_FIRST,d1
	jsr	TmCopperPaletteAga
	movem.l	(sp)+,d0-d3/a1/a4
	rts

; The copper does this, so that the sprites and their tints always move in the same frame.
; In: d0.w, d5.w = x, y; d4.w = the lines
place_sprites:
	movem.l	d2-d3/d6,-(sp)
	movea.w	d0,a3
	moveq	#CONTROL_LINE,d0
	jsr	TmCopperWait
	move.w	d5,d1
	move.w	d4,d2
	move.w	#SPR0POS,d3
	move.w	TM_LOGO_PAIRS(a4),d6
place_pair:
	move.w	a3,d0
	jsr	TmSpriteControl
	bsr.s	write_control
	ori.w	#ATTACHED,d0
	bsr.s	write_control
	lea	SPRITE_WIDTH(a3),a3
	subq.w	#1,d6
	bne.s	place_pair
	movem.l	(sp)+,d2-d3/d6
	rts

write_control:
	rept	2
	move.w	d3,(a0)+
	swap	d0
	move.w	d0,(a0)+
	addq.w	#2,d3
	endr
	addq.w	#4,d3
	rts

	TM_BSS
colors:	ds.l	LOGO_FIRST
pointers:
	ds.l	8
banks:	ds.b	TM_BANKS_BYTES
