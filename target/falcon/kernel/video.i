; The records of video_modes.s.

	offset	0
MODE_WIDTH:	ds.w	1
MODE_HEIGHT:	ds.w	1
MODE_SHIFT:	ds.w	1
MODE_LINE_WORDS:	ds.w	1
MODE_HALF_LINES:	ds.w	1	; that the picture covers
MODE_FLAGS:	ds.w	1		; for VIDEL_MODE
MODE_ACROSS:	ds.w	6		; from VIDEL_HHT on
MODE_BYTES:

	offset	0
MONITOR_MODES:	ds.l	1
MONITOR_IS_VGA:	ds.w	1
MONITOR_RATE:	ds.w	1
MONITOR_CONTROL:	ds.w	1
MONITOR_TOTAL:	ds.w	1		; these five are in half lines
MONITOR_BORDERS:	ds.w	2	; where the blanking begins and ends
MONITOR_SYNC:	ds.w	1
MONITOR_MIDDLE:	ds.w	1
MONITOR_BYTES:

; In the order of the menu
MONITOR_RGB_50	equ	0
MONITOR_VGA_60	equ	2
MONITORS	equ	4

LINES_TWICE	equ	1
INTERLACED	equ	2
HALF_PIXELS	equ	4
QUARTER_PIXELS	equ	8
BLACK_BORDER	equ	$8000		; not the chip's: blanking hides colour 0 above and below
COLORS		equ	256
