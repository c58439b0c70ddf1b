; Slides the window a pixel in each frame, as the preview does.
	.include "vcs.inc"
	.include "kernels/logo.inc"
	VCS_PART Init, Update, Draw

	.segment "ALIGNED"
	.include "art.inc"

	.code
Init:	LOGO_USE LOGO
	lda	#OPENING
	sta	LogoOpening
	jmp	LogoInit

Update:	ldx	LogoPlace
	inx
	cpx	#LOGO_WIDTH-OPENING+1
	bcc	:+
	ldx	#0
:	stx	LogoPlace
	rts

Draw:	VCS_BEAM_ON
	BITMAP_WAIT LOGO_TOP-LOGO_LEAD
	jsr	LogoDraw
	.include "mark.inc"
