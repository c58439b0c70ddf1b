; dialect-specific: the second source of first.s. BYTES is the room for its copper list.

	include	part.i
	include	display.i

	xdef	show,second_chip

	section	code,code
show:	lea	list,a0
	lea	mode(pc),a2
	jsr	TmCopperMode
	lea	plane,a1
	jsr	TmCopperPlanes
	TM_COPPER_MOVE $180,$00f
	TM_COPPER_MOVE $182,$ff0
	jsr	TmCopperEnd
	lea	list,a0
	jmp	TmCopperShow
mode:	TM_MODE	320,256,1,TM_PLAIN
	TM_COPPER_LIST list,BYTES

	section	gfx,data_c
second_chip:
plane:	dcb.b	40*64,$ff
	dcb.b	40*192,0
