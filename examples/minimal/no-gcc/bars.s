; bars.c in assembly. The Makefile takes this one if there is no C compiler.

	include	part.i
	include	display.i
	include	hardware.i

FIRST_LINE	equ	76
LINES		equ	176
BARS		equ	3
SHADES		equ	15
BOUNCE_FRAMES	equ	128

	TM_ENTRY
	TM_DRAW_LISTS draw,list1,list2		; one list is written while the other is shown
	rts

draw:	lea	colors,a1
	movea.l	a1,a2
	move.w	#LINES-1,d0
draw_clear:
	clr.w	(a2)+
	dbf	d0,draw_clear

	move.l	TM_FRAME(a5),d4
	moveq	#1,d2				; the dimmest shade of this bar's colour
	moveq	#BARS-1,d5
draw_bar:
	moveq	#BOUNCE_FRAMES-1,d0
	and.w	d4,d0
	subi.w	#BOUNCE_FRAMES/2,d0
	muls	d0,d0
	lsr.w	#5,d0
	add.w	d0,d0
	lea	2(a1,d0.w),a2			; the bar's first line
	lea	4*SHADES-2(a2),a3		; and its end
	move.w	d2,d3
	moveq	#SHADES-1,d0
draw_shade:
	or.w	d3,(a2)+
	or.w	d3,-(a3)
	add.w	d2,d3
	dbf	d0,draw_shade
	lsl.w	#4,d2
	addi.w	#14,d4
	dbf	d5,draw_bar

	moveq	#0,d7				; a new list
	moveq	#FIRST_LINE,d0
	move.w	#LINES+1,d1
	move.w	#COLOR00,d2
	jsr	TmCopperLines
	jmp	TmCopperEnd

	TM_COPPER_LIST list1,1500
	TM_COPPER_LIST list2,1500

	TM_BSS
colors:	ds.w	LINES+1				; the last line stays black
