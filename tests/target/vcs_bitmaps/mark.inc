; Ends Draw by whitening the line on which the kernel has returned.
	lda	#$0e
	sta	COLUBK
	lda	#0
	sta	PF0
	VCS_BEAM_OFF
	lda	#0
	sta	COLUBK
	rts
