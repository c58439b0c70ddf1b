; Sprite pointers. All eight need one on every frame, or the unused ones run on through memory.

	include	sections.i
	include	hardware.i
	include	display.i

	xdef	TmCopperSprites

SPRITES		equ	8

	TM_CODE

; TmCopperSprites: makes a copper list show the given sprites, blank the others, and switch sprite
; DMA on. It must come before any wait or AGA palette, since the hardware reads the pointers on line
; 25.
; In:      a0 = the list so far; a1 = void *const *sprites: their addresses, 0 for none
;          d1.w = count: 0 to 8
; Changes: a0
TmCopperSprites:
	movem.l	d0-d2/a1,-(sp)
	move.w	#SPR0PT,d2
sprites_next:
	subq.w	#1,d1
	bmi.s	sprites_blank
	move.l	(a1)+,d0
	bne.s	sprites_point
sprites_blank:
	move.l	#blank_sprite,d0
sprites_point:
	rept	2
	move.w	d2,(a0)+
	swap	d0
	move.w	d0,(a0)+
	addq.w	#2,d2
	endr
	cmpi.w	#SPR0PT+4*SPRITES,d2
	bne.s	sprites_next
	TM_COPPER_MOVE DMACON,SETCLR+DMAF_SPRITE
	movem.l	(sp)+,d0-d2/a1
	rts

	TM_BSS_CHIP
blank_sprite:
	ds.l	4			; two control words, at the widest fetch
