; Fades $0RGB words from a flat colour. A channel has only 16 values, so each is worked out once and
; then looked up, which makes a whole gradient cheap to fade.

	include	sections.i
	include	display.i

	xdef	TmFadePalette

REDS		equ	0		; the tables on the stack, a byte for each value
GREENS		equ	16
BLUES		equ	32
TABLE_BYTES	equ	48

	TM_CODE

; TmFadePalette: mixes a palette of 12-bit colours with one flat colour. It rounds to the nearest
; step.
; In:      a3 = uint16_t *room: for the result, which may be a1
;          a1 = const uint16_t *colors; d1.w = count
;          d3.w = uint16_t flat: that colour; d2.w = level: from 0 for it to TM_FULL
; Out:     a1 = uint16_t *result
; Changes: a1
TmFadePalette:
	cmpi.w	#TM_FULL,d2
	beq.s	fade_full
	movem.l	d0-d1/d3-d6/a0/a3,-(sp)
	lea	-TABLE_BYTES(sp),sp
	movea.l	sp,a0
	ror.w	#8,d3
	moveq	#1,d5
	bsr.s	make_table
	rol.w	#4,d3
	moveq	#16,d5
	bsr.s	make_table
	rol.w	#4,d3
	moveq	#1,d5
	bsr.s	make_table
	moveq	#0,d0
	bra.s	fade_next
fade_color:				; 106 cycles a colour
	moveq	#15,d4
	and.b	(a1)+,d4
	move.b	REDS(sp,d4.w),(a3)+
	move.b	(a1)+,d0
	moveq	#15,d4
	and.b	d0,d4
	lsr.b	#4,d0
	move.b	GREENS(sp,d0.w),d0
	or.b	BLUES(sp,d4.w),d0
	move.b	d0,(a3)+
fade_next:
	dbra	d1,fade_color
	lea	TABLE_BYTES(sp),sp
	movem.l	(sp)+,d0-d1/d3-d6/a0/a3
	movea.l	a3,a1
	rts

fade_full:
	movem.l	d0-d1/a3,-(sp)
	bra.s	full_next
full_color:				; 34 cycles a colour
	move.w	#$0fff,d0
	and.w	(a1)+,d0
	move.w	d0,(a3)+
full_next:
	dbra	d1,full_color
	movem.l	(sp)+,d0-d1/a3
	movea.l	a3,a1
	rts

; In:      a0 = the table; d3 = the flat value in its low digit; d5.w = one step in the table
; Changes: d0, d4, d6, a0
make_table:
	move.w	#TM_FULL,d4
	sub.w	d2,d4
	moveq	#15,d0
	and.w	d3,d0
	mulu.w	d0,d4
	addi.w	#TM_FULL/2,d4
	move.w	d4,d0
	lsr.w	#8,d0
	mulu.w	d5,d0			; the whole steps, while d4.b keeps the fraction
	moveq	#15,d6
table_entry:				; 32 or 34 cycles
	move.b	d0,(a0)+
	add.b	d2,d4
	bcc.s	table_next
	add.b	d5,d0
table_next:
	dbra	d6,table_entry
	rts
