; A plasma in true colour: a radial wave and two linear ones add up to one of 64 colours.
;
; A word of TM_HAM_BYTES_2X2 holds two pixels, four apart. So do the words of the waves here, each
; pixel in bits 1 to 6 of its byte. One addition then serves both, with bit 0 to catch the carry,
; and one look-up in a table of all pairs of colours gives the finished word.

	include	sections.i
	include	plasma.i
	include	root.i

	xdef	TmPlasmaMake,TmPlasmaDraw

; The memory.
WIDTH		equ	0
ROWS		equ	2
WAVE		equ	4		; twice over
PAIRS		equ	WAVE+4*TM_PLASMA_WAVE
FIELD		equ	TM_PLASMA_FIXED	; the radial wave, from its centre's row outwards

PAIRS_ROW	equ	512
ODD_PAIRS	equ	128		; for the pixels that set blue
BOTH		equ	$7e7e
APART		equ	4

	TM_CODE

; TmPlasmaMake: makes the plasma's tables from its colours and waves. The waves' bytes count in
; colours, and wrap round.
; In:      a1 = void *memory: of TM_PLASMA_SIZE; a0 = const uint16_t *colors: 64 texels-ham-bytes
;          a2, a3 = const void *radial, const void *linear: the waves
;          d0.w = width: a multiple of 8 up to 248; d1.w = rows: up to 256
; Changes: nothing
TmPlasmaMake:
	movem.l	d0-d7/a0-a4,-(sp)
	movem.w	d0-d1,WIDTH(a1)
	bsr.s	make_wave
	bsr.s	make_pairs
	bsr	make_field
	movem.l	(sp)+,d0-d7/a0-a4
	rts

make_wave:
	lea	WAVE(a1),a4
	moveq	#0,d2
	moveq	#APART,d3
	move.w	#2*TM_PLASMA_WAVE-1,d4
wave_word:
	move.b	0(a3,d2.w),d0
	lsl.w	#8,d0
	move.b	0(a3,d3.w),d0
	add.w	d0,d0
	andi.w	#BOTH,d0
	move.w	d0,(a4)+
	addq.b	#1,d2
	addq.b	#1,d3
	dbra	d4,wave_word
	rts

make_pairs:
	moveq	#0,d2
pairs_row:
	movea.l	a0,a3
	move.w	0(a0,d2.w),d0		; the first pixel's even byte,
	move.w	d0,d1
	lsl.w	#8,d1			; and its odd one
	moveq	#TM_PLASMA_COLORS-1,d3
pairs_word:
	move.b	(a3)+,d0
	move.b	(a3)+,d1
	move.w	d1,ODD_PAIRS(a4)
	move.w	d0,(a4)+
	dbra	d3,pairs_word
	lea	PAIRS_ROW-2*TM_PLASMA_COLORS(a4),a4
	addq.w	#2,d2
	cmpi.w	#2*TM_PLASMA_COLORS,d2
	bne.s	pairs_row
	rts

; A row has APART spare words, then x from -width to width, then three more.
make_field:
	move.w	WIDTH(a1),d7
	moveq	#0,d6			; y
field_row:
	lea	2*APART(a4,d7.w),a4
	adda.w	d7,a4
	lea	2(a4),a3
	move.w	d6,d1
	lsl.w	#2,d1			; the distance, in quarters
	move.w	d1,d0
	mulu.w	d0,d0			; its square
	moveq	#16,d3			; and the step to the next one
	move.w	d7,d5
field_pixel:
	RAISE_ROOT d0,d1,d2
	move.w	#TM_PLASMA_RINGS-1,d2
	and.w	d1,d2
	move.b	0(a2,d2.w),d2
	add.b	d2,d2
	andi.b	#BOTH&255,d2
	subq.l	#2,a3
	move.b	d2,(a3)
	move.b	d2,1-2*APART(a3)
	move.b	d2,(a4)
	move.b	d2,1-2*APART(a4)
	addq.l	#2,a4
	add.l	d3,d0
	addi.w	#32,d3
	dbra	d5,field_pixel
	addq.l	#6,a4
	addq.w	#1,d6
	cmp.w	ROWS(a1),d6
	bls.s	field_row
	rts

ADD_WAVES	macro
	add.w	(a2)+,\1		; 8
	add.w	d6,\1			; 4
	and.w	d7,\1			; 4
	move.w	0(\2,\1.w),(a0)+	; 18
	endm

; The variables of a picture, on the stack.
LEFT_WORDS	equ	0		; a long
FROM_CENTRE	equ	4
ACROSS		equ	6
SLANT		equ	8
DOWN		equ	10
PHASE		equ	12
ROWS_LEFT	equ	14
VARIABLES	equ	16

; TmPlasmaDraw: draws the plasma into a true-colour chunky buffer. A pixel's colour is
; radial(distance from the centre) + linear(x + across + y * slant) + linear(2 * y + down) + phase.
; In:      a0 = void *chunky: a buffer of TM_HAM_BYTES_2X2; a1 = void *memory
;          d0.w, d1.w = x, y: the centre, from 0 to the width and from 0 to the rows
;          d2.w, d3.w = across, slant: as 8.8; d4.b, d5.b = uint8_t down, uint8_t phase
; Changes: nothing
TmPlasmaDraw:
	movem.l	d0-d7/a0-a5,-(sp)
	movea.l	a1,a5
	move.w	ROWS(a5),-(sp)
	add.w	d5,d5
	neg.w	d1
	movem.w	d1-d5,-(sp)
	move.w	WIDTH(a5),d4
	sub.w	d4,d0
	add.w	d0,d0
	adda.l	#FIELD+2*APART,a1
	suba.w	d0,a1
	move.l	a1,-(sp)
	lea	PAIRS(a5),a3
	lea	ODD_PAIRS(a3),a4
	move.w	#BOTH,d7
	lsr.w	#3,d4
	subq.w	#1,d4
draw_row:
	move.w	FROM_CENTRE(sp),d0
	bpl.s	draw_below
	neg.w	d0
draw_below:
	addq.w	#1,FROM_CENTRE(sp)
	move.w	d4,d1
	lsl.w	#5,d1
	addi.w	#32+16,d1
	mulu.w	d1,d0
	add.l	LEFT_WORDS(sp),d0
	movea.l	d0,a1

	moveq	#0,d0
	move.b	ACROSS(sp),d0
	add.w	d0,d0
	lea	WAVE(a5,d0.w),a2
	move.w	SLANT(sp),d0
	add.w	d0,ACROSS(sp)

	moveq	#0,d0
	move.b	DOWN+1(sp),d0
	addq.w	#2,DOWN(sp)
	add.w	d0,d0
	move.b	WAVE(a5,d0.w),d0
	add.w	PHASE(sp),d0
	move.b	d0,d6
	lsl.w	#8,d6
	move.b	d0,d6
	and.w	d7,d6
	move.w	d4,d5
draw_group:				; 190 cycles for eight pixels
	movem.w	(a1)+,d0-d3		; 28
	ADD_WAVES d0,a3
	ADD_WAVES d1,a4
	ADD_WAVES d2,a3
	ADD_WAVES d3,a4
	addq.l	#2*APART,a1		; 8
	addq.l	#2*APART,a2		; 8
	dbra	d5,draw_group		; 10
	subq.w	#1,ROWS_LEFT(sp)
	bne	draw_row
	lea	VARIABLES(sp),sp
	movem.l	(sp)+,d0-d7/a0-a5
	rts
