; The display. A part's calls only note what it wants, since a main routine cannot reach the
; hardware and a change in mid-picture would show. The next blank carries it out.

	include	kernel/kernel.i
	include	kernel/video.i

	xdef	TmFindMonitor,TmChooseMonitor,TmSetVideo,TmSetColors,TmShowScreen,TmUpdateMode
	xdef	TmUpdateColors,TmPlatformReset,TmMode,TmShownScreen

MONITOR_BITS	equ	$c0
VGA_PLUGGED	equ	$80
SYNC_50		equ	2

	TM_CODE

; Out: Z set if the monitor is monochrome. Changes: d0, a0
TmFindMonitor:
	move.b	FALCON_MONITOR,d0
	andi.b	#MONITOR_BITS,d0
	beq.s	video_done
	cmpi.b	#VGA_PLUGGED,d0
	seq	d0
	andi.w	#MONITOR_VGA_60,d0

; In: d0.w = its number. Out: Z clear. Changes: d0, a0
TmChooseMonitor:
	mulu.w	#MONITOR_BYTES,d0
	lea	TmMonitors(pc),a0
	adda.w	d0,a0
	move.l	a0,monitor
	move.w	MONITOR_IS_VGA(a0),TM_IS_VGA+2(a5)
	move.w	MONITOR_RATE(a0),TM_REFRESH_RATE+2(a5)
video_done:
	rts

; The service TM_SET_VIDEO.
TmSetVideo:
	cmpi.w	#TM_VIDEO_MODES,d0
	bcc.s	set_video_refused
	mulu.w	#MODE_BYTES,d0
	movea.l	monitor,a0
	movea.l	MONITOR_MODES(a0),a0
	adda.w	d0,a0
	move.l	a0,wanted_mode
	movem.w	MODE_WIDTH(a0),d0-d1
	rts
set_video_refused:
	lea	mode_text(pc),a0
	bra.w	TmFatal

; The service TM_SET_COLORS.
TmSetColors:
	cmpi.w	#COLORS,d1
	bhi.s	set_colors_refused
	lea	colors,a1
	lea	0(a1,d0.w*4),a1
	add.w	d1,d0
	bcs.s	set_colors_refused
	cmpi.w	#COLORS,d0
	bls.s	set_colors_test
set_colors_refused:
	lea	colors_text(pc),a0
	bra.w	TmFatal
set_colors_next:
	move.l	(a0)+,(a1)+
set_colors_test:
	dbra	d1,set_colors_next
	cmp.w	colors_due,d0
	bls.s	video_done
	move.w	d0,colors_due
	rts

; The service TM_SHOW_SCREEN. A screen outside the chip pool would work until it met fast RAM.
TmShowScreen:
	move.l	a0,d0
	sub.l	TmChipPool,d0
	movea.l	TmTable,a1
	cmp.l	TABLE_CHIP_POOL_BYTES(a1),d0
	bcc.s	show_screen_refused
	andi.w	#3,d0
	bne.s	show_screen_refused
	move.l	a0,TmShownScreen
	; The counter may have been loaded for this picture already. If it still stands at the old
	; screen, it is moved too. Once it runs, that would start the picture again part of the way down.
	move.b	VIDEL_COUNT_LOW,d0
	sub.b	VIDEL_BASE_LOW,d0
	move.b	VIDEL_COUNT_MIDDLE,d1
	sub.b	VIDEL_BASE_MIDDLE,d1
	or.b	d1,d0
	move.b	VIDEL_COUNT_HIGH,d1
	sub.b	VIDEL_BASE_HIGH,d1
	move.b	TmShownScreen+1,VIDEL_BASE_HIGH
	move.b	TmShownScreen+2,VIDEL_BASE_MIDDLE
	move.b	TmShownScreen+3,VIDEL_BASE_LOW
	or.b	d1,d0
	bne.s	show_screen_done
	move.b	TmShownScreen+1,VIDEL_COUNT_HIGH
	move.b	TmShownScreen+2,VIDEL_COUNT_MIDDLE
	move.b	TmShownScreen+3,VIDEL_COUNT_LOW
show_screen_done:
	rts
show_screen_refused:
	lea	screen_text(pc),a0
	bra.w	TmFatal

; Shows black: any memory at all, through a palette of nothing else.
TmPlatformReset:
	lea	colors,a0
	move.l	#4*COLORS,d0
	bsr.w	TmClear
	move.w	#COLORS,colors_due
	bsr	TmUpdateColors
	movea.l	TmChipPool,a0
	bsr	TmShowScreen
	moveq	#TM_VIDEO_320X240X8,d0
	bsr	TmSetVideo
	clr.w	VIDEL_LINE_GAP
	clr.b	VIDEL_SCROLL
	clr.l	TmMode

; Changes: d0-d1, a0-a1
TmUpdateMode:
	move.l	wanted_mode,d0
	cmp.l	TmMode,d0
	beq	video_done
	move.l	d0,TmMode
	movea.l	d0,a0
	movea.l	monitor,a1
	move.l	MODE_ACROSS(a0),VIDEL_HHT
	move.l	MODE_ACROSS+4(a0),VIDEL_HHT+4
	move.l	MODE_ACROSS+8(a0),VIDEL_HHT+8

	moveq	#INTERLACED,d1
	and.w	MODE_FLAGS(a0),d1
	lsr.w	#1,d1			; a field then has an odd number of half lines
	move.w	MONITOR_TOTAL(a1),d0
	sub.w	d1,d0
	move.w	d0,VIDEL_VFT
	move.l	MONITOR_BORDERS(a1),VIDEL_VBB
	move.w	MONITOR_SYNC(a1),VIDEL_VSS
	move.w	MODE_HALF_LINES(a0),d0
	lsr.w	#1,d0
	add.w	d0,d1
	move.w	MONITOR_MIDDLE(a1),d0
	sub.w	d1,d0
	move.w	d0,VIDEL_VDB
	add.w	MODE_HALF_LINES(a0),d0
	move.w	d0,VIDEL_VDE
	tst.w	MODE_FLAGS(a0)
	bpl.s	update_rate
	move.w	d0,VIDEL_VBB		; BLACK_BORDER
	move.w	VIDEL_VDB,VIDEL_VBE
update_rate:
	; Only Hatari heeds this register, and takes any write for 50 Hz.
	cmpi.w	#50,MONITOR_RATE(a1)
	bne.s	update_mode_depth
	ori.b	#SYNC_50,VIDEL_SYNC
update_mode_depth:
	move.w	MODE_SHIFT(a0),VIDEL_SHIFT
	move.w	MODE_LINE_WORDS(a0),VIDEL_LINE_WORDS
	move.w	MODE_FLAGS(a0),d0
	andi.w	#BLACK_BORDER-1,d0
	move.w	d0,VIDEL_MODE
	move.w	MONITOR_CONTROL(a1),VIDEL_CONTROL
	rts

; Changes: d0, a0-a1
TmUpdateColors:
	move.w	colors_due,d0
	clr.w	colors_due
	lea	colors,a0
	lea	VIDEL_COLORS,a1
	bra.s	update_colors_test
update_colors_next:
	move.l	(a0)+,(a1)+
update_colors_test:
	dbra	d0,update_colors_next
	rts

mode_text:
	dc.b	'TM_SET_VIDEO takes a TM_VIDEO_ constant.',0
colors_text:
	dc.b	'TM_SET_COLORS went beyond the 256 colours.',0
screen_text:
	dc.b	'A screen must lie in a chip section, such as TM_BSS_CHIP, at a multiple of 4.',0
	even

	TM_BSS
colors:		ds.l	COLORS
monitor:	ds.l	1
wanted_mode:	ds.l	1
TmMode:		ds.l	1		; the record of the one in force
TmShownScreen:	ds.l	1
colors_due:	ds.w	1		; from the first on
