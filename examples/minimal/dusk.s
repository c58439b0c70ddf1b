; A part in assembly: a sky of copper lines that fades in, holds and fades out.

	include	part.i
	include	display.i
	include	hardware.i
	include	sky.i				; from palette-gradient --symbols

TOP	equ	44

	TM_ENTRY
	TM_DRAW_LISTS draw,list1,list2		; one list is written while the other is shown
	rts

draw:	moveq	#25,d0				; frames to fade in
	moveq	#50,d1				; and out
	jsr	TmFadeLevel
	lea	sky(pc),a1
	lea	faded,a3
	move.w	#SKY_LINES,d1
	moveq	#$000,d3
	jsr	TmFadePalette

	moveq	#0,d7				; a new list
	moveq	#TOP,d0
	move.w	#COLOR00,d2
	jsr	TmCopperLines
	jmp	TmCopperEnd

sky:	incbin	"sky.raw"

	TM_COPPER_LIST list1,8*SKY_LINES+16
	TM_COPPER_LIST list2,8*SKY_LINES+16

	TM_BSS
faded:	ds.w	SKY_LINES
