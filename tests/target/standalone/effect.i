; What the stand-alone effects share. Each takes the machine as a coder's own start-up would.

	include	part.i
	include	hardware.i

; REPORT name,source: changes d0-d1 and a0-a1.
REPORT	macro
	move.l	\2,d0
	lea	name\@(pc),a0
	movea.l	kernel(pc),a1
	jsr	TM_LOG(a1)
	bra.s	reported\@
name\@:	dc.b	'\1',0
	even
reported\@:
	endm

	TM_DATA_CHIP
list:	dc.w	BPLCON0,$0200,COLOR00,$0f0
	dc.w	$6407,$fffe,INTREQ,SETCLR+INTF_COPER
	dc.w	$ffff,$fffe

	TM_ENTRY
	move.l	a5,kernel
	lea	CUSTOM,a6
	move.w	#$7fff,d2
	move.w	d2,DMACON(a6)
	move.l	#$7fff7fff,INTENA(a6)
	move.w	d2,CUSTOM+ADKCON
	move.l	#list,COP1LC(a6)
	move.w	#SETCLR+DMAF_MASTER+DMAF_COPPER,DMACON(a6)
	bra.s	effect
kernel:	dc.l	0
effect:
