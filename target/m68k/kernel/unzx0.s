; The ZX0 decoder. Most blocks are a few bytes long, so lengths of one, two and three have paths
; of their own, and longer ones jump into a ladder of moves.
;
; d0 holds the unread bits, followed by a 1 that marks their end. They can only run out at a
; number's control bit, where the mark looks like a stop; so only stops are checked for it.
;
; lib/pack/zx0_read.c predicts this routine's time, and must change with it.

	xdef	TmUnpackZx0

ZX0_REFILL	macro
	move.b	(a0)+,d0
	addx.b	d0,d0
	endm

; Reads the rest of a length into d1, and moves that many bytes. Arguments: a prefix for the
; labels, the source register, the ladder's length, and where to go with more than that.
ZX0_RUN		macro
\1_more:
	add.b	d0,d0			; 4
	bcs.s	\1_odd			; 8
	moveq	#2,d1			; 4
	add.b	d0,d0			; 4
	bcc.s	\1_digit		; 8
	bne.s	\1_two			; 10
\1_refill:
	ZX0_REFILL
	bcc.s	\1_digit
	bra.s	\1_choose
\1_odd:
	moveq	#3,d1
	add.b	d0,d0
	bcc.s	\1_digit
	bne.s	\1_three
	bra.s	\1_refill
\1_digit:
	add.b	d0,d0			; 4
	addx.w	d1,d1			; 4
	add.b	d0,d0			; 4
	bcc.s	\1_digit		; 10
	beq.s	\1_refill
\1_choose:
	moveq	#\3,d3			; 4
	sub.w	d1,d3			; 4
	bcs.s	\4			; 8
\1_jump:
	add.w	d3,d3			; 4
	jmp	\1_ladder(pc,d3.w)	; 14
\1_ladder:
	rept	\3-3
	move.b	(\2)+,(a1)+		; 12
	endr
\1_three:
	move.b	(\2)+,(a1)+
\1_two:
	move.b	(\2)+,(a1)+
\1_one:
	move.b	(\2)+,(a1)+
	endm

; TmUnpackZx0: unpacks a ZX0 stream, without checking it for damage. Either address may be odd.
; Re-entrant.
; In:      a0 = const void *stream; a1 = void *destination
; Out:     a1 = void *end: of the output
; Changes: d0-d1/a0-a1
TmUnpackZx0:
	movem.l	d2-d4/a2,-(sp)
	moveq	#-128,d0		; no bits, only the mark
	moveq	#-1,d2			; the offset, negated
	bra.w	zx0_literals

zx0_done:
	movem.l	(sp)+,d2-d4/a2
	rts

zx0_to_copy_long:
	bra.w	zx0_copy_long

zx0_offset_refill:
	ZX0_REFILL
	bcc.s	zx0_offset_digit
	bra.s	zx0_offset_high

zx0_offset_near:
	beq.s	zx0_offset_refill	; 8
	move.b	(a0)+,d2		; 8
	asr.w	#1,d2			; 8
	lea	(a1,d2.w),a2		; 12
	bcs.s	zx0_copy_two		; 10
	bra.s	zx0_copy_first

; The number's bits are stored inverted, so gathering them behind ones gives -1 - number.
zx0_offset:
	moveq	#-2,d2			; 4
	add.b	d0,d0			; 4
	bcs.s	zx0_offset_near		; 8
zx0_offset_digit:
	add.b	d0,d0			; 4
	addx.b	d2,d2			; 4
	add.b	d0,d0			; 4
	bcc.s	zx0_offset_digit	; 10
	beq.s	zx0_offset_refill	; 8
zx0_offset_high:
	addq.b	#1,d2			; 4
	beq.s	zx0_done		; 8
	move.b	d2,-(sp)		; 8   a pushed byte lands in the high half of a word
	move.w	(sp)+,d2		; 8
	move.b	(a0)+,d2		; 8
	asr.l	#1,d2			; 10  out falls the length's first control bit
	lea	(a1,d2.w),a2		; 12
	bcs.s	zx0_copy_two		; 10
zx0_copy_first:
	move.b	(a2)+,(a1)+
	ZX0_RUN	zx0_copy,a2,17,zx0_to_copy_long
	add.b	d0,d0			; 4
	bcs.s	zx0_offset		; 10

zx0_literals:
	add.b	d0,d0			; 4
	bcc.s	zx0_literal_more	; 8
	bne.s	zx0_literal_one		; 10
	ZX0_REFILL
	bcs.s	zx0_literal_one
	ZX0_RUN	zx0_literal,a0,9,zx0_literal_long
	add.b	d0,d0			; 4
	bcs.w	zx0_offset		; 10

	lea	(a1,d2.w),a2		; a repeat
	add.b	d0,d0
	bcc.w	zx0_copy_more
	bne.w	zx0_copy_one
	ZX0_REFILL
	bcc.w	zx0_copy_more
	bra.w	zx0_copy_one

; In the loops below, d3 starts as the ladder's length less the run's, and ends as a rung for the rest.
zx0_literal_long:
	rept	8
	move.b	(a0)+,(a1)+		; 12
	endr
	addq.w	#8,d3			; 4
	bcc.s	zx0_literal_long	; 10
	bra.s	zx0_literal_jump

zx0_copy_long:
	move.w	d2,d4
	asr.w	#1,d4
	bcc.s	zx0_copy_wide
	addq.w	#1,d4
	beq.s	zx0_copy_wide
zx0_copy_bytes:
	rept	8
	move.b	(a2)+,(a1)+		; 12
	endr
	addq.w	#8,d3			; 4
	bcc.s	zx0_copy_bytes		; 10
	bra.w	zx0_copy_jump

; An even offset can move words, and so can an offset of 1, as 2, once two bytes are written.
; Stepping back to an even address and redoing a byte takes the same time at any alignment.
zx0_copy_wide:
	move.b	(a2)+,(a1)+
	move.b	(a2)+,(a1)+
	move.w	a1,d4
	andi.w	#1,d4
	suba.w	d4,a1
	moveq	#-2,d1
	and.w	d2,d1
	lea	(a1,d1.w),a2
	not.w	d3
	moveq	#16,d1
zx0_copy_words:
	rept	8
	move.w	(a2)+,(a1)+		; 12
	endr
	sub.w	d1,d3			; 4
	bcc.s	zx0_copy_words		; 10
	lea	-1(a1,d4.w),a1
	lea	(a1,d2.w),a2
	neg.w	d3
	bra.w	zx0_copy_jump
