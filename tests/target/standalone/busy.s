; Never waits, and keeps all interrupts off.

	include	effect.i

work:	addq.l	#1,d0
	move.w	#$7fff,INTENA(a6)
	bra.s	work
