; Sorts the items by the two bytes of their keys, the lower one first.

	include	sections.i
	include	formats/engine.i

	xdef	TmSceneSortItems	; not for C: fill.h has it

; Each digit has a word for the higher byte and one for the lower, so that one sum serves both.
DIGITS	equ	256
HIGH	equ	0
LOW	equ	2

; DEAL byte,word deals the d2+1 items at a0 out to a1.
DEAL	macro
	move.w	d2,d3
deal\@:	move.b	\1(a0),d0
	lea	\2(sp,d0.w*4),a2
	move.w	(a2),d1
	addq.w	#1,(a2)
	move.l	(a0)+,(a1,d1.w*4)
	dbra	d3,deal\@
	endm

	TM_CODE

; TmSceneSortItems: a C function, which fill.h describes.
; In:      the state, on the stack
; Changes: d0-d1/a0-a1
TmSceneSortItems:
	movem.l	d2-d3/a2-a3,-(sp)
	movea.l	5*4(sp),a3
	move.l	TM_STATE_ITEMS_END(a3),d2
	movea.l	TM_STATE_ITEMS(a3),a0
	sub.l	a0,d2
	beq	sorted
	lsr.l	#2,d2
	subq.w	#1,d2
	moveq	#0,d0
	moveq	#DIGITS/8-1,d3
clear:
	rept	8
	move.l	d0,-(sp)
	endr
	dbra	d3,clear

	move.w	d2,d3
count:	move.b	(a0)+,d0
	addq.w	#1,HIGH(sp,d0.w*4)
	move.b	(a0),d0
	addq.w	#1,LOW(sp,d0.w*4)
	addq.l	#3,a0
	dbra	d3,count

	movea.l	sp,a0
	suba.l	a1,a1
	moveq	#DIGITS/4-1,d3
add_up:
	rept	4
	move.l	(a0),d1
	move.l	a1,(a0)+
	adda.l	d1,a1
	endr
	dbra	d3,add_up

	movea.l	TM_STATE_ITEMS(a3),a0
	movea.l	TM_STATE_SPARE_ITEMS(a3),a1
	DEAL	1,LOW
	movea.l	a1,a0
	movea.l	TM_STATE_ITEMS(a3),a1
	DEAL	0,HIGH
	lea	4*DIGITS(sp),sp
sorted:	movem.l	(sp)+,d2-d3/a2-a3
	rts
