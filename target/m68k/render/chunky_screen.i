; What the chunky screen's routines keep in each screen, just before its planes.

	include	chunky.i

COLORS		equ	256
CHANNEL_VALUES	equ	256
SCREEN_COUNT	equ	3
SCREEN_BYTES	equ	TM_CHUNKY_BITMAP+TM_CHUNKY_PIXELS
SCREEN_EDITION	equ	TM_CHUNKY_BITMAP-4	; of its palette
SCREEN_NOTES	equ	SCREEN_EDITION-4	; of its plain groups, or 0 if they do not hold
