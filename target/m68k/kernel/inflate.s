; The DEFLATE decoder. A code is looked up by the stream's next 10 bits (literals and lengths) or
; 8 bits (distances) in two tables of bytes: one gives its length and kind, the other its value.
; The few longer codes go on bit by bit. inflate_tables.i builds the tables for each block.
;
; The low word of d0 always holds the next 16 bits. Up to 15 more wait in its high word, and d1.b
; is minus their number. Bits are fetched two bytes at a time, so the stream may be anywhere.
;
; lib/pack/deflate_cycles.c predicts this routine's time, and must change with it.

	include	formats/ordered.i

	xdef	TmUnpackDeflate

LITERAL_WIDTH	equ	10
LITERAL_SLOTS	equ	1<<LITERAL_WIDTH
DISTANCE_WIDTH	equ	8
DISTANCE_SLOTS	equ	1<<DISTANCE_WIDTH

; A code's kind is added to its length in the first table.
KIND_OTHER	equ	$80		; value: offset in inflate_lengths; alone, marks a longer code
KIND_SHORT	equ	$c0		; a copy of 3 to 10 bytes; value: offset in inflate_ladder

; Below a code's first table lie two arrays of words, by code length, and below them its symbols
; in the order of their codes, each as a kind and a value.
CODE_COUNTS	equ	-32		; how many codes have this length
CODE_ENDS	equ	-64		; where their symbols end, from the first table

; The workspace.
	offset	0
WORK_IS_LAST	ds.w	1
WORK_LITERALS	ds.w	1		; how many symbols each code has
WORK_DISTANCES	ds.w	1
WORK_LENGTHS	ds.b	288+32		; each symbol's code length, doubled
		ds.b	2*288-CODE_ENDS
WORK_LITERAL	ds.b	2*LITERAL_SLOTS
		ds.b	2*32-CODE_ENDS
WORK_DISTANCE	ds.b	2*DISTANCE_SLOTS
WORK_SIZE	ds.b	0

	section	.text

	ifgt	WORK_SIZE-INFLATE_WORKSPACE
	fail	INFLATE_WORKSPACE_is_too_small
	endc

; The same, from a2, which points at the literal table.
IS_LAST		equ	WORK_IS_LAST-WORK_LITERAL
LITERAL_COUNT	equ	WORK_LITERALS-WORK_LITERAL
DISTANCE_COUNT	equ	WORK_DISTANCES-WORK_LITERAL
CODE_LENGTHS	equ	WORK_LENGTHS-WORK_LITERAL
DISTANCE_CODE	equ	WORK_DISTANCE-WORK_LITERAL

; Puts the stream's next two bytes in d0.w. A pushed byte lands in the high half of a word.
INFLATE_FETCH	macro
	move.b	(a0)+,d3		; 8
	move.b	(a0)+,-(sp)		; 12
	move.w	(sp)+,d0		; 8
	move.b	d3,d0			; 4
	endm

; Drops d3.b bits. Each use needs an INFLATE_REFILL of the same name nearby.
INFLATE_DROP	macro
	add.b	d3,d1			; 4
	bgt.s	\1_refill		; 8
	lsr.l	d3,d0			; 8 + 2 a bit
\1_dropped:
	endm

; Shifts until the high word is empty, fills it, and shifts the rest of the way: 72 cycles more.
INFLATE_REFILL	macro
\1_refill:
	sub.b	d1,d3
	lsr.l	d3,d0
	swap	d0
	INFLATE_FETCH
	swap	d0
	lsr.l	d1,d0
	subi.b	#16,d1
	bra.s	\1_dropped
	endm

INFLATE_LOOK_UP	macro
	move.w	d0,d2			; 4
	and.w	d6,d2			; 4
	move.b	(a2,d2.w),d3		; 14
	endm

; Follows a code that is longer than its table is wide. Arguments: the table's register and width.
; In:  d4 = the code's rank among the table's unfinished ones
; Out: d3 = its length and kind, d2 = the offset of its symbol from the table
INFLATE_WALK	macro
	moveq	#\2,d3
	move.w	d0,d2
	lsr.w	d3,d2
	lea	CODE_COUNTS+2*\2+2(\1),a6
inflate_walk\@:
	addq.b	#1,d3			; 4
	lsr.w	#1,d2			; 8
	addx.w	d4,d4			; 4
	sub.w	(a6)+,d4		; 8
	bcc.s	inflate_walk\@		; 10
	move.w	CODE_ENDS-CODE_COUNTS-2(a6),d2
	add.w	d4,d2
	add.w	d4,d2
	moveq	#0,d4
	add.b	(\1,d2.w),d3
	endm

; TmUnpackDeflate: unpacks a bare DEFLATE stream, without checking it for damage. Either address may
; be odd. It may read three bytes past the stream's end. Re-entrant, given a workspace for each
; caller.
; In:      a0 = const void *stream; a1 = void *destination
;          a2 = void *workspace: INFLATE_WORKSPACE bytes at an even address
; Out:     a1 = void *end: of the output
; Changes: d0-d1/a0-a1
TmUnpackDeflate:
	movem.l	d2-d7/a2-a6,-(sp)
	lea	WORK_LITERAL(a2),a2
	lea	DISTANCE_CODE(a2),a4
	clr.w	IS_LAST(a2)
inflate_restart:
	INFLATE_FETCH
	moveq	#0,d1
inflate_block:
	tst.w	IS_LAST(a2)
	bne.s	inflate_done
	moveq	#3,d3
	bsr.w	inflate_bits
	moveq	#1,d3
	and.w	d2,d3
	move.w	d3,IS_LAST(a2)
	subq.w	#2,d2
	bcc.w	inflate_coded

	neg.b	d1			; stored: give back the whole bytes that d0 holds
	lsr.b	#3,d1
	ext.w	d1
	suba.w	d1,a0
	move.b	-1(a0),-(sp)
	move.w	(sp)+,d2
	move.b	-2(a0),d2
	addq.l	#2,a0
	bra.s	inflate_stored_next
inflate_stored_byte:
	move.b	(a0)+,(a1)+		; 12
inflate_stored_next:
	dbra	d2,inflate_stored_byte	; 10
	bra.s	inflate_restart

inflate_done:
	movem.l	(sp)+,d2-d7/a2-a6
	rts

	include	inflate_tables.i

; Three words for each of \2 symbols with \1 extra bits: a mask, the least value, and \1.
INFLATE_RANGES	macro
	rept	\2
	dc.w	(1<<\1)-1,inflate_base,\1
inflate_base	set	inflate_base+(1<<\1)
	endr
	endm

; Lengths from 11 up, less 11.
inflate_lengths	equ	*-6		; offset 0 stands for the end of the block
inflate_base	set	0
	INFLATE_RANGES 1,4
	INFLATE_RANGES 2,4
	INFLATE_RANGES 3,4
	INFLATE_RANGES 4,4
	INFLATE_RANGES 5,4
	dc.w	0,258-11,0

; From here on: a2, a3 = the literal tables; a4, a5 = the distance tables; d6 = LITERAL_SLOTS-1;
; d4.w and d5.w are below 256; the high word of d2 is 0.
inflate_long_literal:
	move.b	(a3,d2.w),d4
	INFLATE_WALK a2,LITERAL_WIDTH
	subi.w	#LITERAL_SLOTS-1,d2	; so that (a3,d2.w) is the symbol's value
	tst.b	d3
	bpl.w	inflate_literal
	bra.w	inflate_match

	INFLATE_REFILL inflate_other
inflate_other:
	addi.b	#KIND_SHORT-KIND_OTHER,d3
	beq.s	inflate_long_literal
	move.b	(a3,d2.w),d4
	INFLATE_DROP inflate_other
	tst.b	d4
	beq.w	inflate_block
	lea	inflate_lengths(pc),a6
	adda.w	d4,a6
	move.w	(a6)+,d7
	and.w	d0,d7
	add.w	(a6)+,d7
	move.w	(a6),d3
	INFLATE_DROP inflate_length
	moveq	#0,d5
	bra.w	inflate_distance
	INFLATE_REFILL inflate_length

; Moves eight bytes at a time, and leaves 3 to 10 for the ladder.
inflate_copy_long:
	rept	8
	move.b	(a6)+,(a1)+		; 12
	endr
	subq.w	#8,d7			; 4
	bcc.s	inflate_copy_long	; 10
	not.w	d7
	add.w	d7,d7
	jmp	inflate_ladder+2(pc,d7.w)

	INFLATE_REFILL inflate_literal
	INFLATE_REFILL inflate_match

inflate_to_other:
	bra.w	inflate_other

inflate_ladder:
	bra.s	inflate_copy_long
	rept	10
	move.b	(a6)+,(a1)+		; 12
	endr
inflate_symbol:
	INFLATE_LOOK_UP			; 22
	bmi.s	inflate_match		; 8
inflate_literal:
	move.b	(a3,d2.w),(a1)+		; 18
	INFLATE_DROP inflate_literal	; 20 + 2 a bit
	INFLATE_LOOK_UP			; 22
	bpl.s	inflate_literal		; 10
inflate_match:
	subi.b	#KIND_SHORT,d3		; 8
	bcs.s	inflate_to_other	; 8
	move.b	(a3,d2.w),d5		; 14
	INFLATE_DROP inflate_match	; 20 + 2 a bit
inflate_distance:
	move.b	d0,d4			; 4
	move.b	(a4,d4.w),d3		; 14
	bmi.s	inflate_long_distance	; 8
	move.b	(a5,d4.w),d4		; 14
inflate_distance_found:
	INFLATE_DROP inflate_distance	; 20 + 2 a bit
	lea	inflate_distances(pc,d4.w),a6	; 12
	move.w	(a6)+,d2		; 8
	and.w	d0,d2			; 4
	add.w	(a6)+,d2		; 8
	move.w	(a6),d3			; 8
	INFLATE_DROP inflate_extra	; 20 + 2 a bit
	move.l	a1,a6			; 4
	suba.l	d2,a6			; 8
	jmp	inflate_ladder(pc,d5.w)	; 14

	INFLATE_REFILL inflate_distance
	INFLATE_REFILL inflate_extra

inflate_long_distance:
	move.b	(a5,d4.w),d4
	INFLATE_WALK a4,DISTANCE_WIDTH
	move.b	1(a4,d2.w),d4
	bra.s	inflate_distance_found

inflate_distances:
inflate_base	set	1
	INFLATE_RANGES 0,2
inflate_width	set	0
	rept	14
	INFLATE_RANGES inflate_width,2
inflate_width	set	inflate_width+1
	endr
