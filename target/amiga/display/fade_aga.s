; Fades and cross-fades of $00RRGGBB longs.

	include	sections.i
	include	display.i

	xdef	TmFadePaletteAga,TmBlendPaletteAga

; Writes the byte that lies the level's share of the way from a0's to a1's.
CHANNEL	macro
	moveq	#0,d0
	move.b	(a1)+,d0
	move.b	(a0)+,d4
	sub.w	d4,d0
	muls.w	d2,d0
	addi.w	#TM_FULL/2,d0
	lsr.w	#8,d0
	add.b	d4,d0
	move.b	d0,(a3)+
	endm

	TM_CODE

; TmFadePaletteAga: mixes a palette of 24-bit colours with one flat colour. It rounds to the nearest
; step.
; In:      a3 = uint32_t *room: for the result, which may be a1
;          a1 = const uint32_t *colors; d1.w = count
;          d3.l = uint32_t flat: that colour; d2.w = level: from 0 for it to TM_FULL
; Out:     a1 = uint32_t *result
; Changes: a1
TmFadePaletteAga:
	movem.l	d3/d5/a0,-(sp)
	movea.l	sp,a0			; the flat colour, read again and again
	moveq	#4,d5
	bsr.s	mix
	movem.l	(sp)+,d3/d5/a0
	rts

; TmBlendPaletteAga: mixes two palettes of 24-bit colours. It rounds to the nearest step.
; In:      a3 = uint32_t *room: for the result, which may be either palette
;          a1, a4 = const uint32_t *from, const uint32_t *to: at level 0 and at TM_FULL
;          d1.w = count; d2.w = level
; Out:     a1 = uint32_t *result
; Changes: a1
TmBlendPaletteAga:
	movem.l	d5/a0,-(sp)
	movea.l	a1,a0
	movea.l	a4,a1
	moveq	#0,d5
	bsr.s	mix
	movem.l	(sp)+,d5/a0
	rts

; In: a0, a1 = the colours at level 0 and at TM_FULL; d5.w = how far a0 steps back after each
mix:
	movem.l	d0-d1/d4/a3,-(sp)
	moveq	#0,d4
	bra.s	mix_next
mix_color:				; about 380 cycles a colour
	addq.l	#1,a0
	addq.l	#1,a1
	clr.b	(a3)+
	CHANNEL
	CHANNEL
	CHANNEL
	suba.w	d5,a0
mix_next:
	dbra	d1,mix_color
	movem.l	(sp)+,d0-d1/d4/a3
	movea.l	a3,a1
	rts
