; Chunky to planar for the Falcon, whose planes take turns word by word; render/chunky_screen.s lists
; these routines. A long takes eight cycles on the 16-bit bus, so writes are spread among the merges.

	include	sections.i
	include	merge_steps.i
	include	render/chunky_screen.i

	xdef	TmChunkyPutRun,TmChunkyPutCoarse,TmChunkyMakeFine	; not for C

GROUP		equ	16		; pixels, and bytes

; WRITE_TWICE register,offset: each of its pairs of bits has the same pixel of two planes.
WRITE_TWICE	macro
	MERGE_FIRST \1,\1,1,d4
	move.l	\1,\2+4(a0)
	move.l	\1,\2+4+TM_CHUNKY_WIDTH(a0)
	eor.l	d7,\1
	MERGE_SECOND \1,1
	move.l	\1,\2(a0)
	move.l	\1,\2+TM_CHUNKY_WIDTH(a0)
	endm

	TM_CODE

; A turn writes the last turn's planes 4 to 7. The first writes back the bytes before the run.
TmChunkyPutRun:
	lea	TM_CHUNKY_BITMAP-GROUP/2(a0),a0
	adda.l	d1,a0
	movem.l	(a0),a2-a3
	lea	0(a1,d0.l),a4
	move.l	#BIT_MASK,d4
	move.l	#BYTE_MASK,d5
	movea.l	#NIBBLE_MASK,a5
	movea.l	#PAIR_MASK,a6
run_group:				; about 170 cycles
	move.l	a5,d6
	move.l	(a1)+,d0
	move.l	(a1)+,d1
	MERGE	d0,d1,4,d6
	move.l	(a1)+,d2
	move.l	(a1)+,d3
	MERGE	d2,d3,4,d6
	move.l	a6,d6
	MERGE	d1,d3,8,d5,a2,(a0)+
	MERGE	d1,d3,1,d4,a3,(a0)+
	MERGE_WORDS d3,d1
	MERGE	d3,d1,2,d6
	MERGE	d0,d2,8,d5,d1,(a0)+
	MERGE	d0,d2,1,d4,d3,(a0)+
	MERGE_WORDS d2,d0
	MERGE	d2,d0,2,d6
	movea.l	d0,a2
	movea.l	d2,a3
	cmpa.l	a4,a1
	bne.w	run_group
	movem.l	a2-a3,(a0)
TmChunkyMakeFine:
	rts

; VGA shows every row twice as it is, so the video chip cannot double them for us.
TmChunkyPutCoarse:
	lea	TM_CHUNKY_BITMAP(a0),a0
	move.l	#NIBBLE_MASK,d2
	move.l	#PAIR_MASK,d3
	move.l	#BIT_MASK,d4
	move.l	#BYTE_MASK,d5
	lea	TM_COARSE_PIXELS(a1),a4
coarse_row:
	moveq	#TM_CHUNKY_WIDTH/GROUP-1,d6
coarse_group:				; about 155 cycles
	move.l	(a1)+,d0
	move.l	(a1)+,d1
	MERGE	d0,d1,8,d5
	MERGE	d0,d1,2,d3
	MERGE	d0,d1,1,d4
	MERGE_WORDS d1,d0
	MERGE	d1,d0,4,d2
	WRITE_TWICE	d0,0
	WRITE_TWICE	d1,8
	lea	GROUP(a0),a0
	dbra	d6,coarse_group
	lea	TM_CHUNKY_WIDTH(a0),a0
	cmpa.l	a4,a1
	bne.w	coarse_row
	rts
