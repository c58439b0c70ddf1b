; Palettes of $00RRGGBB longs. AGA shows its 256 colours to the bus in banks of 32, and takes each
; colour in two writes: the high digits, which also set the low ones, and then the low digits.

	include	sections.i
	include	hardware.i
	include	display.i

	xdef	TmCopperPaletteAga,TmLoadPaletteAga

BANK_COLORS	equ	32
LOW_DIGITS	equ	$0200		; in BPLCON3
BANK_BYTES	equ	2*(4+4*BANK_COLORS)+4

	TM_CODE

; TmCopperPaletteAga: adds 24-bit colours for AGA to a copper list. It takes 8 bytes of the list for
; each colour and each bank, and 4 that select bank 0 again.
; In:      a0 = the list so far; a2 = const tm_mode *mode; a1 = const uint32_t *colors
;          d0.w = first: 0 to 255; d1.w = count
; Changes: a0
TmCopperPaletteAga:
	movem.l	d0-d6/a1/a3,-(sp)
	bra.s	copper_next_bank
copper_bank:
	bsr.s	count_in_bank
	move.w	d0,d3
	andi.w	#256-BANK_COLORS,d3
	lsl.w	#8,d3
	or.w	TM_MODE_BPLCON3(a2),d3
	move.w	#BPLCON3,(a0)+
	move.w	d3,(a0)+
	move.w	d2,d4
	lsl.w	#2,d4
	lea	0(a0,d4.w),a3
	move.w	#BPLCON3,(a3)+
	ori.w	#LOW_DIGITS,d3
	move.w	d3,(a3)+
	moveq	#BANK_COLORS-1,d3
	and.w	d0,d3
	add.w	d3,d3
	addi.w	#COLOR00,d3
	add.w	d2,d0
	sub.w	d2,d1
	subq.w	#1,d2
copper_color:				; 178 cycles a colour
	move.w	(a1)+,d4		; 00Rr
	move.w	d4,d5
	lsl.w	#4,d4
	lsl.w	#8,d5
	move.b	(a1)+,d4		; 0RGg
	move.b	d4,d5
	lsl.b	#4,d5			; Rrg0
	andi.b	#$f0,d4
	move.b	(a1),d6
	lsr.b	#4,d6
	or.b	d6,d4			; 0RGB
	moveq	#15,d6
	and.b	(a1)+,d6
	andi.w	#$0ff0,d5
	or.b	d6,d5			; 0rgb
	move.w	d3,(a0)+
	move.w	d4,(a0)+
	move.w	d3,(a3)+
	move.w	d5,(a3)+
	addq.w	#2,d3
	dbra	d2,copper_color
	movea.l	a3,a0
copper_next_bank:
	tst.w	d1
	bne.s	copper_bank
	move.l	TM_MODE_MOVES(a2),(a0)+	; the mode's own BPLCON3
	movem.l	(sp)+,d0-d6/a1/a3
	rts

; Out: d2.w = how many of the d1 colours from d0 on lie in the first one's bank
count_in_bank:
	moveq	#-BANK_COLORS,d2
	or.w	d0,d2
	neg.w	d2
	cmp.w	d1,d2
	bls.s	count_done
	move.w	d1,d2
count_done:
	rts

; TmLoadPaletteAga: writes 24-bit colours straight into AGA's colour registers. The copper must not
; write colours or BPLCON3 meanwhile.
; In:      a2 = const tm_mode *mode; a1 = const uint32_t *colors; d0.w = first; d1.w = count
;          a6 = CUSTOM
; Changes: nothing
TmLoadPaletteAga:
	movem.l	d0-d3/a0-a1/a3,-(sp)
	lea	-BANK_BYTES(sp),sp
	bra.s	load_next_bank
load_bank:
	bsr.s	count_in_bank
	exg	d1,d2
	movea.l	sp,a0
	bsr.w	TmCopperPaletteAga
	movea.l	sp,a3
load_move:				; 42 cycles a write
	move.w	(a3)+,d3
	move.w	(a3)+,0(a6,d3.w)
	cmpa.l	a0,a3
	bne.s	load_move
	add.w	d1,d0
	sub.w	d1,d2
	lsl.w	#2,d1
	adda.w	d1,a1
	move.w	d2,d1
load_next_bank:
	tst.w	d1
	bne.s	load_bank
	lea	BANK_BYTES(sp),sp
	movem.l	(sp)+,d0-d3/a0-a1/a3
	rts
