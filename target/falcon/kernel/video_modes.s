; The timings of each mode and monitor. All use the 25.175 MHz clock, which accelerators leave alone.
; A line lasts 1608 clocks on RGB (1612 when interlaced) and 800 on VGA.

	include	kernel/kernel.i
	include	kernel/video.i

	xdef	TmMonitors

RGB_CONTROL	equ	$185
VGA_CONTROL	equ	$186

	TM_CODE

TmMonitors:
	dc.l	rgb_modes
	dc.w	0,50,RGB_CONTROL,625,613,47,619,327
	dc.l	rgb_modes
	dc.w	0,60,RGB_CONTROL,521,509,25,515,267
	dc.l	vga_modes
	dc.w	1,60,VGA_CONTROL,1049,1023,63,1045,543
	dc.l	vga_modes
	dc.w	1,50,VGA_CONTROL,1257,1127,167,1253,647

; MODE width,height,bits,half lines to a row,flags
MODE	macro
	dc.w	\1,\2
	ifeq	\3-8
	dc.w	VIDEL_8_PLANES
	else
	dc.w	VIDEL_16_BITS
	endc
	dc.w	\1*\3/16,\2*\4,\5
	endm

rgb_modes:
	MODE	288,100,16,4,LINES_TWICE
	dc.w	$c7,$a0,$1f,$013,$08b,$ab
	MODE	288,200,16,2,0
	dc.w	$c7,$a0,$1f,$013,$08b,$ab
	MODE	288,200,8,2,0
	dc.w	$c7,$a0,$1f,$001,$079,$ab
	MODE	576,400,8,1,INTERLACED+HALF_PIXELS
	dc.w	$191,$140,$3e,$025,$103,$156
	MODE	320,240,16,2,0
	dc.w	$c7,$a0,$1f,$003,$09b,$ab
	MODE	320,240,8,2,0
	dc.w	$c7,$a0,$1f,$2ba,$089,$ab
	MODE	640,480,8,1,INTERLACED+HALF_PIXELS
	dc.w	$191,$140,$3e,$005,$123,$156
	MODE	320,180,8,2,BLACK_BORDER
	dc.w	$c7,$a0,$1f,$2ba,$089,$ab

vga_modes:
	MODE	144,100,16,4,LINES_TWICE
	dc.w	$62,$46,$0a,$255,$03e,$4b
	MODE	288,200,16,4,LINES_TWICE+HALF_PIXELS
	dc.w	$c6,$8d,$15,$2bc,$07d,$96
	MODE	288,200,8,4,LINES_TWICE+HALF_PIXELS
	dc.w	$c6,$8d,$15,$2aa,$06b,$96
	MODE	576,400,8,2,QUARTER_PIXELS
	dc.w	$c6,$8d,$15,$2bb,$074,$96
	MODE	320,240,16,4,LINES_TWICE+HALF_PIXELS
	dc.w	$c6,$8d,$15,$2ac,$08d,$96
	MODE	320,240,8,4,LINES_TWICE+HALF_PIXELS
	dc.w	$c6,$8d,$15,$29a,$07b,$96
	MODE	640,480,8,2,QUARTER_PIXELS
	dc.w	$c6,$8d,$15,$2ab,$084,$96
	MODE	320,180,8,4,LINES_TWICE+HALF_PIXELS+BLACK_BORDER
	dc.w	$c6,$8d,$15,$29a,$07b,$96
