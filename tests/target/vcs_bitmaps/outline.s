	.include "vcs.inc"
	.include "kernels/outline.inc"
	VCS_PART Init, Update, Draw

	.segment "ALIGNED"
	.include "art.inc"
	.include "words.inc"
	OUTLINE_KERNEL OUTLINE

	.code
Init:	SCROLLER_USE WORDS
	lda	#<SWAY
	sta	OutlineSway
	jmp	OutlineInit

Update:	jsr	ScrollerStep
	jmp	OutlineUpdate

Draw:	VCS_BEAM_ON
	BITMAP_WAIT OUTLINE_TOP-OUTLINE_LEAD
	jsr	OutlineDraw
	.include "mark.inc"
