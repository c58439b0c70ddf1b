; Sixteen 24-bit colours of its own for every line. While a line shows one half of a bank of 32, the
; copper has that whole line to load the other half; one write to BPLCON4 then swaps them.

	include	sections.i
	include	hardware.i
	include	display.i
	include	bitplanes.i
	include	scale.i

	xdef	TmCopperBanks

COLORS		equ	16
LOW_DIGITS	equ	$0200		; in BPLCON3
HALF_BYTES	equ	4+4*COLORS	; of the list: BPLCON3, and one digit of each channel
SUMS		equ	512		; values that a channel and its tint can add up to

; Local variables, from a6.
CHANNELS	equ	0		; for each colour, three offsets from `digits`
MODULOS		equ	6*COLORS
LEVEL		equ	MODULOS+4
SELECT		equ	LEVEL+4		; a move to BPLCON3
SHOW		equ	SELECT+4	; moves to BPLCON4, for even and odd lines
PLAIN		equ	SHOW+8
LOCALS		equ	PLAIN+4

	TM_CODE

; TmCopperBanks: makes a copper list give each line a palette of 16 colours, with that line's tint
; added to it.
; In:      a0, d7 = the list so far
;          a2 = const tm_mode *mode; a3 = const tm_banks *banks
;          a1 = const uint32_t *tints: $00RRGGBB for each line
;          d0.w = top: the first raster line; d1.w = lines: at least 1
;          d2.w = level: from 0 for black to TM_FULL
; Changes: a0, d7
TmCopperBanks:
	movem.l	d0-d6/a1-a6,-(sp)
	lea	-LOCALS(sp),sp
	movea.l	sp,a6
	movea.l	a1,a5
	move.w	d0,d5
	move.w	d1,d6
	bsr.w	prepare
	move.l	TM_MODE_MOVES(a2),-(sp)
	move.l	#2*$10000,d4
banks_line:
	move.l	SELECT(a6),d0
	move.l	d0,(a0)+
	ori.w	#LOW_DIGITS,d0
	move.l	d0,HALF_BYTES-4(a0)
	moveq	#1,d2
	and.w	d5,d2
	lsl.w	#5,d2
	addi.w	#COLOR00,d2
	swap	d2
	movea.l	a6,a4
	lea	digits(pc),a1
	move.w	PLAIN(a6),d3
	beq.s	banks_tint
	movea.l	a1,a2
	movea.l	a1,a3
	bsr.w	next_color
banks_tint:
	move.l	(a5)+,d1
	move.l	LEVEL(a6),d0
	cmpi.w	#TM_FULL,d0
	beq.s	banks_bright
	bsr.w	scale
banks_bright:
	moveq	#0,d0
	move.b	d1,d0
	lea	0(a1,d0.w*4),a3
	lsr.w	#8,d1
	lea	0(a1,d1.w*4),a2
	swap	d1
	lea	0(a1,d1.w*4),a1
	moveq	#COLORS,d3
	sub.w	PLAIN(a6),d3
	bsr.s	next_color
	lea	HALF_BYTES(a0),a0

	move.w	d5,d0
	jsr	TmCopperWait
	andi.w	#1,d0
	move.l	SHOW(a6,d0.w*4),(a0)+
	move.l	MODULOS(a6),d0
	beq.s	banks_next
	movea.l	d0,a1
	move.l	#BPL1MOD*$10000,d0
	move.w	(a1)+,d0
	move.l	a1,MODULOS(a6)
	move.l	d0,(a0)+
	add.l	d4,d0
	move.l	d0,(a0)+
banks_next:
	addq.w	#1,d5
	subq.w	#1,d6
	bne.w	banks_line
	move.l	(sp)+,(a0)+
	lea	LOCALS(sp),sp
	movem.l	(sp)+,d0-d6/a1-a6
	rts

; In: a1-a3 = `digits`, moved on by each channel's tint; a4 = CHANNELS; d2 = the register, in the
; high word; d3.w = how many colours
write_color:				; 13 instructions a colour
	move.w	(a4)+,d0
	move.l	0(a1,d0.w),d1
	move.w	(a4)+,d0
	or.l	0(a2,d0.w),d1
	move.w	(a4)+,d0
	or.l	0(a3,d0.w),d1
	move.w	d1,d2
	move.l	d2,HALF_BYTES(a0)
	swap	d1
	move.w	d1,d2
	move.l	d2,(a0)+
	add.l	d4,d2
next_color:
	dbra	d3,write_color
	rts

scale:	SCALE_COLOR d0,d1,d3
	rts

; Fills in the local variables. Changes: d0-d4, a1, a4
prepare:
	moveq	#0,d0
	move.w	d2,d0
	move.l	d0,LEVEL(a6)
	move.l	TM_BANKS_MODULOS(a3),MODULOS(a6)
	move.w	TM_BANKS_PLAIN(a3),PLAIN(a6)
	move.w	TM_BANKS_FIRST(a3),d1
	move.w	d1,d2
	lsl.w	#8,d2
	move.l	TM_MODE_MOVES(a2),SELECT(a6)
	or.w	d2,SELECT+2(a6)
	lsr.w	#4,d1
	mulu.w	TM_BANKS_USER(a3),d1
	addi.l	#BPLCON4*$10000,d1
	move.l	d1,SHOW(a6)
	add.w	TM_BANKS_USER(a3),d1
	move.l	d1,SHOW+4(a6)

	movea.l	TM_BANKS_PALETTE(a3),a1
	movea.l	a6,a4
	moveq	#COLORS-1,d4
prepare_color:
	move.l	(a1)+,d1
	bsr.s	scale
	swap	d1
	moveq	#0,d2
prepare_channel:
	move.b	d1,d2
	move.w	d2,d3
	lsl.w	#2,d3
	move.w	d3,(a4)+
	rol.l	#8,d1
	addi.w	#SUMS,d2
	cmpi.w	#3*SUMS,d2
	bcs.s	prepare_channel
	dbra	d4,prepare_color
	rts

; DIGITS shift: for each sum, limited to 255, a word with its high digit and one with its low digit.
DIGITS	macro
VALUE	set	0
	rept	256
	dc.w	(VALUE/16)<<\1,(VALUE&15)<<\1
VALUE	set	VALUE+1
	endr
	dcb.w	2*(SUMS-256),15<<\1
	endm

digits:	DIGITS	8
	DIGITS	4
	DIGITS	0
