; Logs the colour clocks that each conversion of 320x256 pixels takes, with the display off.

	include	part.i
	include	hardware.i
	include	aga.i

WIDTH		equ	320
ROWS		equ	256
PLANE		equ	WIDTH*ROWS/8
LINE_CLOCKS	equ	227
FRAME_LINES	equ	313

	TM_ENTRY
	move.l	#measure,TM_MAIN(a0)
	rts

; TIME routine,width,plane step,row step
TIME	macro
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
	TIME	TmCpuC2p8,WIDTH,PLANE,WIDTH/8,eight
	TIME	TmCpuC2p8,WIDTH,WIDTH/8,WIDTH,interleaved
	TIME	TmCpuC2p8Wide,WIDTH/2,PLANE,WIDTH/8,wide
	TIME	TmCpuC2p4,WIDTH,PLANE,WIDTH/8,four
	TIME	TmCpuC2pSprites,WIDTH,TM_WIDE_SPRITE_ROW*ROWS+TM_WIDE_SPRITE_EXTRA,0,sprites
measured:
	bra.s	measured

; Waits until the frame's count has surely caught up with the beam.
; Out:     d0.l = colour clocks since the part began
; Changes: d1-d2
read_clock:
	move.l	TM_FRAME(a5),d2
	move.l	VPOSR(a6),d1
	cmp.l	TM_FRAME(a5),d2
	bne.s	read_clock
	move.l	d1,d0
	lsr.l	#8,d0
	andi.l	#$1ff,d0
	beq.s	read_clock
	mulu.w	#FRAME_LINES,d2
	add.l	d2,d0
	mulu.l	#LINE_CLOCKS,d0
	andi.l	#$ff,d1
	add.l	d1,d0
	rts

	TM_NBSS
pixels:	ds.b	WIDTH*ROWS

	TM_NBSS_CHIP
planes:	ds.b	8*PLANE
