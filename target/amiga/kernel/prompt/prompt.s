; The part that asks for the second disk in a layout that brings none of its own. Both of its lines
; are drawn once, and the copper shows one of them in the middle of the screen.

	include	kernel/kernel.i
	include	kernel/message.i

LINES		equ	2*GLYPH_ROWS
TOP		equ	$2c+(256-LINES)/2
COPPER_HIGH	equ	6
COPPER_LOW	equ	10

	TM_ENTRY

	move.l	#setup,TM_SETUP(a0)
	move.l	#blank,TM_VBLANK(a0)
	lea	text(pc),a2
	lea	plane,a4
	bra.w	TmDrawMessage

setup:
	lea	list(pc),a0
	lea	copper,a1
	move.l	a1,d2
	moveq	#list_end-list,d0
	bsr.w	TmCopy
	bsr.s	blank
	move.l	d2,COP1LC(a6)
	move.w	#BPLCON0_PLANE+BPLCON0_COLOR,BPLCON0(a6)
	move.l	#(TOP*256+$81)*65536+(TOP+LINES)*256+$c1,DIWSTRT(a6)
	move.w	#$fff,COLOR00+2(a6)
	rts

blank:
	move.l	#plane+MESSAGE_TOP,d0
	tst.l	TM_DISK_WANTED(a5)
	beq.s	blank_point
	addi.l	#MESSAGE_PITCH,d0
blank_point:
	move.w	d0,copper+COPPER_LOW
	swap	d0
	move.w	d0,copper+COPPER_HIGH
	rts

list:
	dc.w	(TOP-1)*256+1,$fffe
	dc.w	BPL1PT,0,BPL1PT+2,0
	dc.w	DMACON,SETCLR+DMAF_RASTER
	dc.w	$ffff,$fffe
list_end:

text:
	dc.b	'              Loading',NEWLINE
	dc.b	'           Insert disk 2',0
	even

	TM_NBSS_CHIP
copper:	ds.b	list_end-list
plane:	ds.b	MESSAGE_LINES*MESSAGE_ROW_BYTES
