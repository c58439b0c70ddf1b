; Palettes of $0RGB words, into a copper list or straight into the registers.

	include	sections.i
	include	hardware.i
	include	display.i

	xdef	TmCopperPalette,TmLoadPalette

	TM_CODE

; TmCopperPalette: adds 12-bit colours to a copper list. Each takes 4 bytes.
; In:      a0 = the list so far; a1 = const uint16_t *colors
;          d0.w = first: 0 to 31; d1.w = count
; Changes: a0
TmCopperPalette:
	movem.l	d0-d1/a1,-(sp)
	add.w	d0,d0
	addi.w	#COLOR00,d0
	bra.s	copper_next
copper_color:				; 34 cycles a colour
	move.w	d0,(a0)+
	move.w	(a1)+,(a0)+
	addq.w	#2,d0
copper_next:
	dbra	d1,copper_color
	movem.l	(sp)+,d0-d1/a1
	rts

; TmLoadPalette: writes 12-bit colours straight into the colour registers.
; In:      a1 = const uint16_t *colors; d0.w = first; d1.w = count; a6 = CUSTOM
; Changes: nothing
TmLoadPalette:
	movem.l	d1/a0-a1,-(sp)
	lea	COLOR00(a6),a0
	adda.w	d0,a0
	adda.w	d0,a0
	bra.s	load_next
load_color:				; 22 cycles a colour
	move.w	(a1)+,(a0)+
load_next:
	dbra	d1,load_color
	movem.l	(sp)+,d1/a0-a1
	rts
