; Sprite positions, in lores pixels and lines from the window's top left corner.

	include	sections.i
	include	display.i

	xdef	TmSpriteControl,TmSpritePlace

FIRST_LINE	equ	26		; the first on which DMA can start a sprite
LAST_LINE	equ	311
LAST_POSITION	equ	511
ATTACHED	equ	$80

	TM_CODE

; TmSpriteControl: works out a sprite's control words from its position and height. A sprite that
; the hardware cannot place is parked left of every window.
; In:      a2 = const tm_mode *mode; d0.w, d1.w = x, y; d2.w = height
; Out:     d0.l = uint32_t control: SPRxPOS in the high word, SPRxCTL in the low
; Changes: d0
TmSpriteControl:
	movem.l	d1-d3,-(sp)
	add.w	TM_MODE_LEFT(a2),d0
	subq.w	#1,d0			; sprites count one pixel less than the window does
	add.w	TM_MODE_TOP(a2),d1
	cmpi.w	#LAST_POSITION,d0
	bhi.s	control_park
	cmpi.w	#FIRST_LINE,d1
	blt.s	control_park
	cmpi.w	#LAST_LINE,d1
	ble.s	control_pack
control_park:
	moveq	#0,d0
	moveq	#FIRST_LINE,d1
control_pack:
	add.w	d1,d2
	moveq	#0,d3			; gathers the three bits that do not fit their bytes
	lsl.w	#8,d1
	addx.b	d3,d3
	lsl.w	#8,d2
	addx.b	d3,d3
	lsr.w	#1,d0
	addx.b	d3,d3
	or.w	d1,d0
	swap	d0
	move.w	d2,d0
	move.b	d3,d0
	movem.l	(sp)+,d1-d3
	rts

; TmSpritePlace: moves a sprite by writing its control words. An attached sprite stays attached.
; In:      a1 = void *sprite; a2 = const tm_mode *mode: for its window and sprite width
;          d0.w, d1.w = x, y; d2.w = height
; Changes: nothing
TmSpritePlace:
	movem.l	d0-d1/a1,-(sp)
	bsr.s	TmSpriteControl
	swap	d0
	move.w	d0,(a1)
	swap	d0
	move.w	#TM_SPRITES32+TM_SPRITES64,d1
	and.w	TM_MODE_FLAGS(a2),d1
	lsr.w	#4,d1			; the width in bytes, if it is 4 or 8
	bne.s	place_second
	moveq	#2,d1
place_second:
	adda.w	d1,a1
	move.w	#ATTACHED,d1
	and.w	(a1),d1
	or.w	d1,d0
	move.w	d0,(a1)
	movem.l	(sp)+,d0-d1/a1
	rts
