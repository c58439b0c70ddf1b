; Fills 300 KB of chip RAM and much other RAM with ones, and writes across both in every frame.

	include	part.i

	TM_ENTRY
	move.l	#main,TM_MAIN(a0)
	move.l	#setup,TM_SETUP(a0)
	move.l	#1,TM_SCREEN1(a0)
	rts

setup:	moveq	#4,d1
	bra.s	fill
main:	move.l	#4000,d1
fill:	lea	chip,a0
	lea	other,a1
	moveq	#0,d0
	moveq	#-1,d2
fill_long:
	move.l	d2,0(a0,d0.l)
	move.l	d2,0(a1,d0.l)
	add.l	d1,d0
	cmpi.l	#300000,d0
	bcs.s	fill_long
	rts

	TM_LATE_NBSS_CHIP
chip:	ds.b	300000
	TM_NBSS
other:	ds.b	300000
