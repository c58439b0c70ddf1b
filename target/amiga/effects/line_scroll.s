; Scrolls each line by its own amount, so that a picture of a floor or a sky moves in perspective.

	include	sections.i
	include	hardware.i
	include	display.i

	xdef	TmCopperLineScroll

LINE_START	equ	$07

BEGIN_LINE	macro
	move.l	d3,(a0)+
	add.l	a3,d3
	move.l	a4,(a0)+
	move.b	delays(pc,d0.w),-1(a0)
	endm

	TM_CODE

; TmCopperLineScroll: makes a copper list scroll each of the window's first lines by its own amount.
; The lines below keep the scroll of the last of them. The mode is lores with TM_SCROLL and no wide
; fetch, and the lines end before raster line 255.
; In:      a0 = the list so far: after TmCopperView for the first line's x. It grows by
;          TM_LINE_SCROLL_LINE for each line.
;          a2 = const tm_mode *mode
;          d0.l, d1.l = x, step: the first line's, and what each line adds, as 16.16
;          d2.w = lines
; Changes: a0
TmCopperLineScroll:
	movem.l	d0-d7/a1/a3-a4,-(sp)
	move.w	TM_MODE_TOP(a2),d3
	lsl.w	#8,d3
	addq.w	#LINE_START,d3
	swap	d3
	move.w	#$fffe,d3
	move.l	#BPL1MOD*$10000,d6
	move.w	TM_MODE_ROW_STEP(a2),d6
	sub.w	TM_MODE_FETCHED(a2),d6
	move.l	#BPL2MOD*$10000,d7
	move.w	d6,d7
	movea.l	#$01000000,a3		; from one line's wait to the next
	movea.l	#BPLCON1*$10000,a4
	move.w	d0,d4			; the fraction
	swap	d0
	sub.w	TM_MODE_LEAD(a2),d0
	subq.w	#1,d0
	andi.w	#15,d0			; the place within a word
	move.l	d1,d5
	swap	d5
	subq.w	#2,d2
	bmi.s	scroll_last
scroll_line:				; 126 cycles
	BEGIN_LINE
	add.w	d1,d4
	addx.w	d5,d0
	cmpi.w	#15,d0
	bhi.s	scroll_word
	move.l	d6,(a0)+
	move.l	d7,(a0)+
	dbra	d2,scroll_line
scroll_last:
	BEGIN_LINE
	move.l	d6,(a0)+
	move.l	d7,(a0)+
	movem.l	(sp)+,d0-d7/a1/a3-a4
	rts

; The next line begins in another word.
scroll_word:
	movea.w	d0,a1
	asr.w	#4,d0
	add.w	d0,d0
	move.l	d6,(a0)+
	add.w	d0,-2(a0)
	move.l	d7,(a0)+
	add.w	d0,-2(a0)
	move.w	a1,d0
	andi.w	#15,d0
	dbra	d2,scroll_line
	bra.s	scroll_last

delays:	dc.b	$ff,$ee,$dd,$cc,$bb,$aa,$99,$88,$77,$66,$55,$44,$33,$22,$11,$00
