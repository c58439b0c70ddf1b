	include	part.i
	TM_NEEDS_FALCON
