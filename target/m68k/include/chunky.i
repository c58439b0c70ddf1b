	include	fade.i
