	include	chunky.i
