; The decoder of ordered streams; docs/formats/ordered.md has the format. Bitmaps are unpacked into
; the workspace, and go from there to their places. All else is unpacked where it belongs.
;
; lib/pack/ordered_read.c predicts this routine's time, and must change with it.

	include	formats/ordered.i

	xdef	TmUnpackOrdered
	xref	TmUnpackZx0,TmUnpackDeflate

; Unpacking in place overwrites a section's header, so its walk is copied to the stack.
	offset	0
WALK_RETURN		ds.l	1
WALK_OUTER_COUNT	ds.w	1
WALK_OUTER_STEP		ds.l	1
WALK_MIDDLE_COUNT	ds.w	1
WALK_MIDDLE_STEP	ds.l	1
WALK_INNER_COUNT	ds.w	1
WALK_INNER_STEP		ds.l	1
WALK_LINE		ds.l	1	; where the outer loop has got to
WALK_LINE_BYTES		ds.l	1	; of pixels, for one turn of it
WALK_END		ds.b	0

	section	.text

WALK_BYTES	equ	WALK_END-WALK_OUTER_COUNT
WALK_HEADER	equ	3*(2+4)		; the counts and steps; vasm needs a plain number for rept

; TmUnpackOrdered: unpacks an ordered stream from amiga-pack, without checking it for damage. All
; three addresses must be even. It may read one byte past the stream's end. Re-entrant, given a
; workspace for each caller.
; In:      a0 = const void *stream; a1 = void *destination
;          a2 = void *workspace: of the size that amiga-pack gives
; Out:     a1 = void *end: of the output
; Changes: d0-d1/a0-a1
TmUnpackOrdered:
	movem.l	d2-d7/a2-a6,-(sp)
	movea.l	a1,a5
	adda.l	4(a0),a1
	move.l	a1,-(sp)
	lea	8(a0),a4
ordered_section:
	moveq	#0,d7
	move.b	(a4)+,d7		; the order
	beq.s	ordered_done
	move.b	(a4)+,d6		; the packer
	movea.l	(a4)+,a3
	adda.l	a5,a3			; its place
	moveq	#1,d5
	add.l	(a4)+,d5
	andi.w	#-2,d5			; its stream, with the padding
	cmpi.w	#ORDER_BYTES,d7
	bcc.s	ordered_walk
	movea.l	a3,a1
	bsr.s	ordered_unpack
	subq.w	#ORDER_PLAIN,d7
	bra.s	ordered_pass_test
ordered_pass:
	bsr.s	ordered_sum
ordered_pass_test:
	dbra	d7,ordered_pass
	bra.s	ordered_section

ordered_done:
	movea.l	(sp)+,a1
	movem.l	(sp)+,d2-d7/a2-a6
	rts

ordered_walk:
	lea	WALK_HEADER(a4),a4
	movea.l	a4,a0
	adda.l	d5,a0
	movem.l	a0/a2/a5,-(sp)
	move.l	d0,-(sp)		; room for WALK_LINE_BYTES
	move.l	a3,-(sp)
	movea.l	a4,a0
	rept	WALK_HEADER/2
	move.w	-(a0),-(sp)
	endr
	lea	INFLATE_WORKSPACE(a2),a1
	bsr.s	ordered_unpack
	lea	INFLATE_WORKSPACE(a2),a0
	bsr.w	ordered_spread
	lea	WALK_BYTES(sp),sp
	movem.l	(sp)+,d0/a2/a5
	movea.l	d0,a4
	bra.s	ordered_section

; In: a4 = a section's stream, d5 = its bytes, d6 = its packer, a1 = where it goes, a2 = workspace
; Out: a4 = the next section, a1 = the end of the output
ordered_unpack:
	movea.l	a4,a0
	adda.l	d5,a4
	subq.b	#ORDERED_ZX0,d6
	beq.w	TmUnpackZx0
	bra.w	TmUnpackDeflate

; Turns the differences from a3 up to a1 into their running sums.
ordered_sum:
	movea.l	a3,a0
	move.l	a1,d1
	sub.l	a3,d1
	moveq	#7,d2
	and.w	d1,d2
	lsr.l	#3,d1
	lsl.w	#2,d2
	neg.w	d2
	moveq	#0,d0
	jmp	ordered_sum_test(pc,d2.w)
ordered_sum_eight:
	rept	8
	add.b	(a0),d0			; 8
	move.b	d0,(a0)+		; 8
	endr
ordered_sum_test:
	subq.l	#1,d1			; 8
	bcc.s	ordered_sum_eight	; 10: 18.25 a byte
	rts

; Carries out the walk on the stack. In: a0 = the ordered bytes, d7 = the order
ordered_spread:
	movea.l	WALK_MIDDLE_STEP(sp),a2
	movea.l	WALK_INNER_STEP(sp),a4
	move.w	WALK_INNER_COUNT(sp),d0
	subq.w	#ORDER_BYTES,d7
	bne.s	ordered_pixels

	moveq	#7,d1
	and.w	d0,d1
	lsr.w	#3,d0
	lsl.w	#2,d1
	lea	ordered_bytes_test(pc),a5
	suba.w	d1,a5
ordered_bytes_line:
	movea.l	WALK_LINE(sp),a1
	move.w	WALK_MIDDLE_COUNT(sp),d2
	subq.w	#1,d2
ordered_bytes_cell:
	movea.l	a1,a3			; 4
	move.w	d0,d1			; 4
	jmp	(a5)			; 8
ordered_bytes_eight:
	rept	8
	move.b	(a0)+,(a3)		; 12
	adda.l	a4,a3			; 8
	endr
ordered_bytes_test:
	dbra	d1,ordered_bytes_eight	; 10: 21.25 a byte
	adda.l	a2,a1			; 8
	dbra	d2,ordered_bytes_cell	; 10
	move.l	WALK_OUTER_STEP(sp),d1
	add.l	d1,WALK_LINE(sp)
	subq.w	#1,WALK_OUTER_COUNT(sp)
	bne.s	ordered_bytes_line
	rts

; Sixteen pixels become a word of each plane by exchanges between two registers. MERGE gives the
; first the high bits of both, in groups of so many, and the second the low ones.
; Arguments: the two registers, the bits in a group, the mask of the low groups. Changes: d4
MERGE	macro
	move.l	\2,d4			; 4
	lsr.l	#\3,d4			; 8 and 2 a bit
	eor.l	\1,d4			; 8
	and.l	\4,d4			; 8, or 16 for a number
	eor.l	d4,\1			; 8
	ifeq	\3-1
	add.l	d4,d4			; 8
	else
	lsl.l	#\3,d4			; 8 and 2 a bit
	endc
	eor.l	d4,\2			; 8
	endm

MERGE_WORDS	macro
	swap	\2			; 4
	move.w	\1,d4			; 4
	move.w	\2,\1			; 4
	move.w	d4,\2			; 4
	swap	\2			; 4
	endm

; Two registers in which each byte has four bits of two pixels, four pixels apart.
FOUR_PLANES	macro
	MERGE	\1,\2,8,#$00ff00ff
	MERGE	\1,\2,1,d7
	MERGE_WORDS \1,\2
	MERGE	\1,\2,2,d6
	endm

; The planes are stored from the last to the first, by a jump into a ladder of these.
TWO_PLANES_BYTES	equ	12
ONE_PLANE_BYTES		equ	4
STORE_PLANES	macro
	swap	\1			; 4
	move.w	\1,(a3)			; 8
	suba.l	a4,a3			; 8
	swap	\1			; 4
	move.w	\1,(a3)			; 8
	suba.l	a4,a3			; 8
	endm

; PIXEL_LOOPS prefix, bytes of a cell as a shift. In: d1 = how far to jump before the ladder's end
PIXEL_LOOPS	macro
	lea	\1_stored(pc),a5
	suba.w	d1,a5
	lsl.l	#\2,d2
	move.l	d2,WALK_LINE_BYTES(sp)
\1_line:
	movea.l	WALK_LINE(sp),a1
	movea.l	a0,a6
	adda.l	WALK_LINE_BYTES(sp),a6
\1_cell:
	movea.l	a1,a3			; 4
	endm

END_PIXEL_LOOPS	macro
\1_stored:
	adda.l	a2,a1			; 8
	cmpa.l	a6,a0			; 6
	bne.w	\1_cell			; 10
	move.l	WALK_OUTER_STEP(sp),d0
	add.l	d0,WALK_LINE(sp)
	subq.w	#1,WALK_OUTER_COUNT(sp)
	bne.w	\1_line
	rts
	endm

ordered_pixels:
	move.l	#$0f0f0f0f,d5
	move.l	#$33333333,d6
	move.l	#$55555555,d7
	moveq	#0,d1
	move.l	a4,d2
	move.w	d0,d3
	moveq	#ONE_PLANE_BYTES,d4
	bra.s	ordered_plane_test
ordered_plane:
	add.l	d2,WALK_LINE(sp)	; towards the last plane
ordered_plane_test:
	add.w	d4,d1
	eori.w	#TWO_PLANES_BYTES,d4	; 4 and 8 in turn
	subq.w	#1,d3
	bne.s	ordered_plane
	moveq	#0,d2
	move.w	WALK_MIDDLE_COUNT(sp),d2
	cmpi.w	#ORDERED_NIBBLE_PLANES,d0
	bhi.w	ordered_deep

	PIXEL_LOOPS ordered_nibbles,3
	move.l	(a0)+,d0		; 12
	move.l	(a0)+,d1		; 12
	MERGE	d0,d1,8,#$00ff00ff
	MERGE	d0,d1,2,d6
	MERGE_WORDS d0,d1
	MERGE	d0,d1,4,d5
	MERGE	d0,d1,1,d7
	MERGE_WORDS d0,d1
	jmp	(a5)			; 8
	STORE_PLANES d0
	STORE_PLANES d1
	END_PIXEL_LOOPS ordered_nibbles

ordered_deep:
	PIXEL_LOOPS ordered_deep,4
	movem.l	(a0)+,d0-d3		; 44
	MERGE	d0,d1,4,d5
	MERGE	d2,d3,4,d5
	FOUR_PLANES d0,d2
	FOUR_PLANES d1,d3
	jmp	(a5)			; 8
	STORE_PLANES d0
	STORE_PLANES d2
	STORE_PLANES d1
	STORE_PLANES d3
	END_PIXEL_LOOPS ordered_deep
