; Cross-fades between two palettes of $0RGB words.

	include	sections.i
	include	display.i

	xdef	TmBlendPalette

; Adds to d5 how far the channel under a mask moves from d3 to d4, without its fraction.
CHANNEL	macro
	move.w	#\1,d0
	move.w	d0,d6
	and.w	d4,d0
	and.w	d3,d6
	sub.w	d6,d0
	muls.w	d2,d0
	addi.l	#(\1)/15*(TM_FULL/2),d0
	asr.l	#8,d0
	andi.w	#-((\1)/15),d0
	add.w	d0,d5
	endm

	TM_CODE

; TmBlendPalette: mixes two palettes of 12-bit colours. It rounds to the nearest step.
; In:      a3 = uint16_t *room: for the result, which may be either palette
;          a1, a4 = const uint16_t *from, const uint16_t *to: at level 0 and at TM_FULL
;          d1.w = count; d2.w = level
; Out:     a1 = uint16_t *result
; Changes: a1
TmBlendPalette:
	movem.l	d0-d1/d3-d6/a3-a4,-(sp)
	bra.s	blend_next
blend_color:				; about 400 cycles a colour
	move.w	(a1)+,d3
	move.w	(a4)+,d4
	move.w	d3,d5
	CHANNEL	$f00
	CHANNEL	$0f0
	CHANNEL	$00f
	move.w	d5,(a3)+
blend_next:
	dbra	d1,blend_color
	movem.l	(sp)+,d0-d1/d3-d6/a3-a4
	movea.l	a3,a1
	rts
