; The greetings: the moon speaks them, among hearts that sway as they rise.
	.include "vcs.inc"
	.include "kernels/outline.inc"
	VCS_PART Init, Update, Draw

	.segment "ALIGNED"
	.include "moon.inc"
	OUTLINE_KERNEL MOON

	.rodata
	.include "words.inc"

	.code
Init:	SCROLLER_USE WORDS
	jmp	OutlineInit

Update:	jsr	ScrollerStep
	lda	VcsFrame
	lsr
	and	#$70		; eight hues in turn, none of which is grey on either standard
	clc
	adc	#$20
	tay
	ldx	#SCROLLER_ROWS-1
:	tya
	ora	Shine,x
	sta	ScrollerColors,x
	dex
	bpl	:-

	lda	VcsFrame
	lsr
	lsr
	and	#31
	tay
	lda	Sway,y
	sta	OutlineSway
	jmp	OutlineUpdate

Draw:	VCS_BEAM_ON
	BITMAP_WAIT MOON_TOP-OUTLINE_LEAD
	jsr	OutlineDraw
	VCS_BEAM_OFF
	rts

	.rodata
Shine:	.byte	10, 12, 14, 14, 12, 10, 8
Sway:	.lobytes 0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 5, 5, 4, 3, 2, 1
	.lobytes 0, -1, -2, -3, -4, -5, -5, -6, -6, -6, -5, -5, -4, -3, -2, -1
