; Logs the raster lines that each conversion of 320x256 pixels takes, with the display and the
; interrupts off.

	include	part.i
	include	hardware.i
	include	aga.i

WIDTH		equ	320
ROWS		equ	256
PLANE		equ	WIDTH*ROWS/8

	TM_ENTRY
	move.l	#measure,TM_MAIN(a0)
	rts

; TIME routine,width,plane step,row step
TIME	macro
	move.w	#INTF_INTEN,INTENA(a6)
	bsr.w	read_clock
	move.l	d0,d7
	lea	pixels,a0
	lea	planes,a1
	move.l	#\2,d0
	move.w	#ROWS,d1
	move.l	#\3,d2
	move.l	#\4,d3
	jsr	\1
	bsr.w	read_clock
	move.w	#SETCLR+INTF_INTEN,INTENA(a6)
	sub.l	d7,d0
	lea	name\@(pc),a0
	jsr	TM_LOG(a5)
	bra.s	timed\@
name\@:	dc.b	'\5',0
	even
timed\@:
	endm

measure:
	move.w	#DMAF_RASTER,DMACON(a6)
	clr.b	CIAB+CIA_TODLO		; starts the count of lines
	TIME	TmCpuC2p8,WIDTH,PLANE,WIDTH/8,eight
	TIME	TmCpuC2p8,WIDTH,WIDTH/8,WIDTH,interleaved
	TIME	TmCpuC2p8Wide,WIDTH/2,PLANE,WIDTH/8,wide
	TIME	TmCpuC2p4,WIDTH,PLANE,WIDTH/8,four
	TIME	TmCpuC2pSprites,WIDTH,TM_WIDE_SPRITE_ROW*ROWS+TM_WIDE_SPRITE_EXTRA,0,sprites
measured:
	bra.s	measured

; Out: d0.l = the count
read_clock:
	moveq	#0,d0
	move.b	CIAB+CIA_TODHI,d0
	lsl.l	#8,d0
	move.b	CIAB+CIA_TODMID,d0
	lsl.l	#8,d0
	move.b	CIAB+CIA_TODLO,d0
	rts

	TM_NBSS
pixels:	ds.b	WIDTH*ROWS

	TM_NBSS_CHIP
planes:	ds.b	8*PLANE
