; Routines whose cycles follow from Motorola's tables. HOG is 1 for a blit that has priority.

	include	part.i
	include	hardware.i

BLIT_ROWS	equ	100
BLIT_WORDS	equ	40
NOPS		equ	1000
LOGGED_FRAME	equ	40

	TM_ENTRY
	move.l	#setup,TM_SETUP(a0)
	move.l	#main,TM_MAIN(a0)
	move.l	#blank,TM_VBLANK(a0)
	rts

setup:
	lea	generated,a0
	move.w	#NOPS-1,d0
setup_write:
	move.w	#$4e71,(a0)+		; nop
	dbra	d0,setup_write
	move.w	#$4e75,(a0)		; rts
	move.w	#SETCLR+DMAF_BLITTER+HOG*DMAF_BLITHOG,DMACON(a6)
	rts

main:
	bsr	heavy
	bsr	divides
	bsr	light
	moveq	#100-1,d7
main_often:
	bsr	often
	dbra	d7,main_often
	jsr	generated
	bsr	blits
	cmpi.l	#LOGGED_FRAME,TM_FRAME(a5)
	bne	jumped_to
	move.l	VPOSR(a6),d0
	lea	beam_text(pc),a0
	jsr	TM_LOG(a5)
	bra	jumped_to

beam_text:
	dc.b	'beam',0
	even

; 3000 turns of 14 cycles
heavy:
	move.w	#3000-1,d0
	bra.s	heavy_test
heavy_turn:
	nop
heavy_test:
	dbra	d0,heavy_turn
	rts

; 100 turns of 150 cycles, in which the processor leaves the bus alone
divides:
	moveq	#100-1,d0
	moveq	#1,d2
divides_turn:
	moveq	#0,d1			; 4
	divu.w	d2,d1			; 136
	dbra	d0,divides_turn		; 10
	rts

; 1% of a frame: 350 nops
light:
	dcb.w	350,$4e71
	rts

; 100 calls of 15 nops
often:
	dcb.w	15,$4e71
	rts

; 500 turns of 10 cycles
jumped_to:
	move.w	#500-1,d0
jumped_turn:
	dbra	d0,jumped_turn
	rts

; 4000 words of 4 cycles
blits:
	move.l	#$01000000+HOG*$08f00000,BLTCON0(a6)
	clr.l	BLTAMOD(a6)
	move.l	#plane,BLTAPT(a6)
	move.l	#plane,BLTDPT(a6)
	move.w	#BLIT_ROWS*64+BLIT_WORDS,BLTSIZE(a6)
	tst.w	DMACONR(a6)
blits_wait:
	btst	#DMAB_BLTBUSY-8,DMACONR(a6)
	bne.s	blits_wait
	rts

; 700 turns of 10 cycles
blank:
	move.w	#700-1,d0
blank_turn:
	dbra	d0,blank_turn
	rts

	TM_BSS
generated:	ds.w	NOPS+1

	TM_BSS_CHIP
plane:	ds.w	BLIT_ROWS*BLIT_WORDS
