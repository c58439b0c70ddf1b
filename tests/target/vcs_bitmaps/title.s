	.include "vcs.inc"
	.include "kernels/title.inc"
	VCS_PART Init, Update, Draw

	.segment "ALIGNED"
	.include "art.inc"
	TITLE_KERNEL DrawTitle, TITLE

	.code
Init:	TITLE_USE TITLE
Update:	rts

Draw:	VCS_BEAM_ON
	BITMAP_WAIT TITLE_TOP-TITLE_LEAD
	jsr	DrawTitle
	.include "mark.inc"
