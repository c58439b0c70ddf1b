; Expands a table from uv-table into unrolled code. lib/c2p_tables/speedcode.c makes the same bytes
; and explains the choices; the two must change together.
;
; The code reads texels through a0-a4 and fills the buffer from its end through -(a5). After each
; segment it returns if a5 has reached a6. A pixel is known by a key: its register's number in the
; upper word, and its displacement, or an odd number if it is blank, in the lower.

	include	part.i
	include	effects/speedcode.i

	xdef	TmSpeedcodeMake

KEY_ZERO	equ	1
KEY_SKIP	equ	3
NO_KEY		equ	5
BOTH		equ	$10001
LONGEST_SKIP	equ	$4000
BATCH_BYTES	equ	16		; of the pairs that wait in registers

; Parts of instructions.
OP_REGISTER	equ	$0200		; times the number of the destination
OP_D7		equ	7*OP_REGISTER
OP_MOVE_B	equ	$1000
OP_MOVE_W	equ	$3000
OP_OR_FOR_MOVE_B	equ	$8000-OP_MOVE_B
OP_OR_FOR_MOVE_W	equ	$8040-OP_MOVE_W
OP_FROM_WHOLE	equ	$28		; d16(a0); a1 has the left pixels and a2 the right
OP_FROM_LAST	equ	$15		; (a5)
OP_FROM_BUFFER	equ	$2d		; d16(a5)
OP_TO_BUFFER	equ	$0b00		; -(a5)
OP_MOVEQ	equ	$7000
OP_CLR_B	equ	$4200
OP_MOVEM_W	equ	$48a5
OP_LEA_BUFFER	equ	$4bed
OP_CMPA_END	equ	$bbce
OP_BNE_RTS	equ	$66024e75

; The frame on the stack, at a6.
ROW_KEYS	equ	0		; a long for each value of V
KEYS		equ	1024		; of one group
HEADER		equ	KEYS+64
INDEX		equ	HEADER+4	; the last entry written
GROUPS_LEFT	equ	INDEX+4		; in this segment
SKIP		equ	GROUPS_LEFT+2	; bytes that a5 has yet to move
BATCH		equ	SKIP+2		; d4 and d5 of group_of_halves,
LOADS		equ	BATCH+4		; and the keys of its loads
LEFT_SHIFT	equ	LOADS+7*4	; bytes from a texel to the word with its left pixel's bits
COPIES_FROM	equ	LEFT_SHIFT+2	; with fewer groups left than this, words are sought below
ROW_PIXELS	equ	COPIES_FROM+2
ROW_BYTES	equ	ROW_PIXELS+2	; in the buffer
HALF_GROUP	equ	ROW_BYTES+2	; pixels
FRAME_BYTES	equ	HALF_GROUP+2

	TM_CODE

; TmSpeedcodeMake: expands a table from uv-table into speedcode, the unrolled code that draws it. It
; leaves the table unpacked, and needs it no longer.
; In:      a1 = void *code: room for NAME_CODE_BYTES; a0 = void *table
;          a5 = the kernel: it flushes the caches
; Changes: nothing
TmSpeedcodeMake:
	movem.l	d0-d7/a0-a6,-(sp)
	lea	-FRAME_BYTES(sp),sp
	movea.l	sp,a6
	movea.l	a1,a5
	move.l	a1,HEADER(a6)
	moveq	#TM_UV_HEADER_BYTES/2-1,d0
make_header:
	move.w	(a0)+,(a1)+
	dbra	d0,make_header
	bsr	make_row_keys
	bsr	measure

	move.w	TM_UV_AT_GROUPS(a5),d7
	mulu.w	TM_UV_AT_ROWS(a5),d7
	move.l	d7,d0
	divu.w	TM_UV_AT_SEGMENT(a5),d0
	mulu.w	#4,d0
	adda.l	d0,a1
	move.l	a1,INDEX(a6)
	mulu.w	TM_UV_AT_GROUP(a5),d7
	bsr	sum_deltas
	movea.l	a0,a2			; the ends of U, V and the layers
	bsr	sum_deltas
	movea.l	a0,a3
	bsr	sum_deltas
	movea.l	a0,a4
	movea.l	a2,a0
	bsr	follow_walk
	movea.l	a3,a0
	bsr	follow_walk
	clr.w	SKIP(a6)
	clr.l	BATCH(a6)
	move.w	#OP_D7,d7
	bsr	break_run

make_segment:
	movea.l	INDEX(a6),a0
	move.l	a1,-(a0)
	move.l	a0,INDEX(a6)
	movea.l	HEADER(a6),a0
	move.w	TM_UV_AT_SEGMENT(a0),GROUPS_LEFT(a6)
make_group:
	bsr	make_keys
	movea.l	HEADER(a6),a0
	cmpi.w	#TM_CODE_WORDS,TM_UV_AT_CODE(a0)
	beq.s	make_words
	bhi.s	make_bytes
	bsr	group_of_pairs
	bra.s	make_group_done
make_words:
	bsr	group_of_words
	bra.s	make_group_done
make_halves:
	bsr	group_of_halves
	bra.s	make_group_done
make_bytes:
	cmpi.w	#TM_CODE_BYTES,TM_UV_AT_CODE(a0)
	bne.s	make_halves
	bsr	group_of_bytes
make_group_done:
	cmpi.w	#LONGEST_SKIP,SKIP(a6)
	bcs.s	make_next
	bsr	flush_skip
make_next:
	subq.w	#1,GROUPS_LEFT(a6)
	bne.s	make_group
	bsr	break_run
	bsr	flush_skip
	move.w	#OP_CMPA_END,(a1)+
	move.l	#OP_BNE_RTS,(a1)+
	moveq	#TM_UV_HEADER_BYTES,d0
	add.l	HEADER(a6),d0
	cmp.l	INDEX(a6),d0
	bne.s	make_segment
	lea	FRAME_BYTES(sp),sp
	movem.l	13*4(sp),a5-a6
	jsr	TM_FLUSH_CACHES(a5)
	movem.l	(sp)+,d0-d7/a0-a6
	rts

; In: a5 = the header. Changes: d0-d1
measure:
	moveq	#0,d0
	cmpi.w	#TM_CODE_NEIGHBORS,TM_UV_AT_CODE(a5)
	bne.s	measure_rows
	move.w	TM_UV_AT_LAYERS(a5),d0
	add.w	d0,d0
measure_rows:
	move.w	d0,LEFT_SHIFT(a6)
	move.w	TM_UV_AT_GROUP(a5),d0
	move.w	d0,HALF_GROUP(a6)
	lsr.w	HALF_GROUP(a6)
	move.w	TM_UV_AT_GROUPS(a5),d1
	mulu.w	d1,d0
	move.w	d0,ROW_PIXELS(a6)
	mulu.w	TM_UV_AT_GROUP_BYTES(a5),d1
	move.w	d1,ROW_BYTES(a6)
	clr.w	COPIES_FROM(a6)
	cmpi.w	#BATCH_BYTES,d1
	bls.s	measure_done
	move.w	TM_UV_AT_SEGMENT(a5),d0
	rept	2
	sub.w	TM_UV_AT_GROUPS(a5),d0
	bcs.s	measure_done
	endr
	move.w	d0,COPIES_FROM(a6)
measure_done:
	rts

; In: a5 = the header. Changes: d0-d2, a2-a3
make_row_keys:
	lea	TM_UV_AT_STRIPS(a5),a2
	movea.l	a6,a3
	moveq	#0,d0
	move.w	TM_UV_AT_STRIP_COUNT(a5),d2
row_keys_strip:
	move.w	#UV_BIAS,d0
	move.w	TM_UV_STRIP_ROWS(a2),d1
row_keys_row:
	move.l	d0,(a3)+
	add.w	TM_UV_STRIP_ROW_BYTES(a2),d0
	subq.w	#1,d1
	bne.s	row_keys_row
	addi.l	#$10000,d0
	lea	TM_UV_STRIP_BYTES(a2),a2
	subq.w	#1,d2
	bne.s	row_keys_strip
	rts

; Turns a channel's deltas into values, and clears its distances so that this happens only once.
; In: a0 = the channel, d7 = the pixels. Out: a0 = its end. Changes: d0-d2, a4-a5
sum_deltas:
	move.l	(a0),d0
	clr.l	(a0)+
	move.l	(a0),d2
	clr.l	(a0)+
	lea	TM_UV_CHANNEL_BYTES-TM_UV_CHANNEL_STORED(a0),a0
	bsr.s	sum_pass
	move.l	d2,d0
	bsr.s	sum_pass
	adda.l	d7,a0
	rts

sum_pass:
	move.l	d7,d1
	sub.l	d0,d1
	ble.s	sum_done
	tst.l	d0
	beq.s	sum_done
	movea.l	a0,a4
	lea	0(a0,d0.l),a5
sum_odd:
	moveq	#7,d0
	and.w	d1,d0
	beq.s	sum_test
	move.b	(a4)+,d0
	add.b	d0,(a5)+
	subq.l	#1,d1
	bra.s	sum_odd
sum_eight:
	rept	8
	move.b	(a4)+,d0		; 8
	add.b	d0,(a5)+		; 12
	endr
sum_test:
	subq.l	#8,d1
	bpl.s	sum_eight
sum_done:
	rts

WALK_PIXEL	macro
	cmp.b	0(a3,d4.l),d1		; 14
	bcc.s	walk_blank\@		; 8
	add.b	(a1)+,d0		; 8
	move.b	d0,(a3)			; 8
walk_blank\@:
	adda.l	d2,a3			; 8
	endm

; Puts the bytes of a channel that is stored along a walk in their places, only once.
; In: a0 = its end, a4 = that of the layers, d7 = the pixels, a1 = room. Changes: d0-d6, a0, a5
follow_walk:
	move.l	a4,d4
	sub.l	a0,d4			; from a pixel to its layer
	suba.l	d7,a0
	lea	-TM_UV_CHANNEL_BYTES(a0),a5
	move.l	TM_UV_CHANNEL_STORED(a5),d0
	beq	walk_done
	clr.l	TM_UV_CHANNEL_STORED(a5)
	movem.l	d7/a1-a4,-(sp)
	movea.l	a0,a2
	movea.l	a1,a3
walk_copy:
	move.l	(a2)+,(a3)+
	subq.l	#4,d0
	bgt.s	walk_copy
	moveq	#0,d0			; the value
	moveq	#1,d1			; the last layer that is blank
	move.l	TM_UV_CHANNEL_INNER+TM_UV_LOOP_STEP(a5),d2
	move.w	TM_UV_CHANNEL_INNER(a5),d3	; the first turn takes what does not divide by four
	neg.w	d3
	andi.w	#3,d3
	mulu.w	#(walk_turned-walk_four)/4,d3
	lea	walk_four(pc),a4
	adda.w	d3,a4
	move.w	TM_UV_CHANNEL_INNER(a5),d7
	subq.w	#1,d7
	lsr.w	#2,d7
	move.w	TM_UV_CHANNEL_OUTER(a5),d6
walk_outer:
	movea.l	a0,a2
	move.w	TM_UV_CHANNEL_MIDDLE(a5),d5
walk_middle:
	movea.l	a2,a3
	move.w	d7,d3
	jmp	(a4)
walk_four:
	WALK_PIXEL
	WALK_PIXEL
	WALK_PIXEL
	WALK_PIXEL
walk_turned:
	dbra	d3,walk_four
	adda.l	TM_UV_CHANNEL_MIDDLE+TM_UV_LOOP_STEP(a5),a2
	subq.w	#1,d5
	bne.s	walk_middle
	adda.l	TM_UV_CHANNEL_OUTER+TM_UV_LOOP_STEP(a5),a0
	subq.w	#1,d6
	bne.s	walk_outer
	movem.l	(sp)+,d7/a1-a4
walk_done:
	rts

; READ_KEYS layered: the loop of make_keys, and its return.
READ_KEYS	macro
keys_next\@:
	moveq	#0,d0			; 4
	move.b	-(a4),d0		; 10
	subq.w	#2,d0			; 4
	bmi.s	keys_blank\@		; 8
	moveq	#0,d1			; 4
	move.b	-(a2),d1		; 10
	ifne	\1
	mulu.w	d2,d1			; 42
	add.w	d0,d1			; 4
	endc
	add.w	d1,d1			; 4
	move.b	-(a3),d0		; 10
	add.w	d0,d0			; 4
	add.w	d0,d0			; 4
	move.l	ROW_KEYS(a6,d0.w),d0	; 18
	add.w	d1,d0			; 4
	move.l	d0,-(a0)		; 12
	dbra	d3,keys_next\@	; 10
	move.l	(sp)+,d3
	rts
keys_blank\@:
	subq.l	#1,a2
	subq.l	#1,a3
	moveq	#KEY_SKIP,d1
	addq.w	#1,d0
	bne.s	keys_store\@
	moveq	#KEY_ZERO,d1
keys_store\@:
	move.l	d1,-(a0)
	dbra	d3,keys_next\@
	move.l	(sp)+,d3
	rts
	endm

; Reads a group, from its last pixel. In: a2-a4 = U, V and the layers. Changes: d0-d2, a0, a2-a4
make_keys:
	movea.l	HEADER(a6),a0
	move.w	TM_UV_AT_GROUP(a0),d0
	move.w	TM_UV_AT_LAYERS(a0),d2
	lsl.w	#2,d0
	lea	KEYS(a6),a0
	adda.w	d0,a0
	lsr.w	#2,d0
	move.l	d3,-(sp)
	move.w	d0,d3
	subq.w	#1,d3
	cmpi.w	#1,d2
	bne.s	keys_layered
	READ_KEYS 0
keys_layered:
	READ_KEYS 1

; From here on: a1 = the code; d7 = the next word's register, as a destination;
; d3, d4 = the upper and lower pair of the last word, and d5, d6 those of the one before it.

flush_skip:
	move.w	SKIP(a6),d2
	beq.s	flush_done
	neg.w	d2
	move.w	#OP_LEA_BUFFER,(a1)+
	move.w	d2,(a1)+
	clr.w	SKIP(a6)
flush_done:
	rts

; Stores the words that wait in registers, and forgets them. Changes: d2
break_run:
	move.l	#NO_KEY*BOTH,d3
	move.l	d3,d4
	move.l	d3,d5
	move.l	d3,d6
	rol.w	#7,d7
	subq.w	#6,d7
	bgt.s	break_done
	beq.s	break_one
	neg.w	d7
	moveq	#2,d2
	lsl.w	d7,d2
	subq.w	#1,d2
	lsl.w	#8,d2
	move.w	#OP_MOVEM_W,(a1)+
	move.w	d2,(a1)+
	bra.s	break_done
break_one:
	move.w	#OP_MOVE_W+OP_TO_BUFFER+7,(a1)+
break_done:
	move.w	#OP_D7,d7
	rts

; FETCH pair,move,or: the instructions that bring two pixels, not both blank.
FETCH	macro
	move.w	d7,d2
	addi.w	#\2+OP_FROM_WHOLE,d2
	swap	d2
	move.w	\1,d2			; the instruction for the right pixel
	swap	\1
	cmp.w	\1,d2
	beq.s	fetch_last\@
	addi.l	#2*$10000,d2
	btst	#0,\1
	bne.s	fetch_last\@
	move.w	d7,(a1)
	addi.w	#\2+OP_FROM_WHOLE+1,(a1)+
	move.w	\1,(a1)+
	btst	#0,d2
	bne.s	fetch_done\@
	addi.l	#\3*$10000,d2
fetch_last\@:
	move.l	d2,(a1)+
fetch_done\@:
	swap	\1
	endm

; IF_DRAWN pair,label
IF_DRAWN	macro
	move.l	\1,d2
	swap	d2
	and.w	\1,d2
	lsr.w	#1,d2
	bcc.s	\2
	endm

; In: d2 = the instruction, plus 1 or 2 for the last word's register or the one before it
copy_register:
	move.w	d7,(a1)
	rol.w	#7,d7
	add.w	d7,d2
	ror.w	#7,d7
	andi.w	#~8,d2
	or.w	d2,(a1)+
	rts

group_of_pairs:
	move.w	TM_UV_AT_GROUP(a0),d0
	add.w	d0,d0
	lea	KEYS(a6),a0
	adda.w	d0,a0			; the end of the left half
	lea	0(a0,d0.w),a5		; and of the right
pairs_word:
	move.w	-6(a0),d0
	swap	d0
	move.w	-2(a0),d0
	move.w	-6(a5),d1
	swap	d1
	move.w	-2(a5),d1
	subq.l	#8,a0
	subq.l	#8,a5
	cmpi.l	#KEY_SKIP*BOTH,d0
	bne.s	pairs_drawn
	cmp.l	d0,d1
	bne.s	pairs_drawn
	bsr	break_run
	addq.w	#2,SKIP(a6)
	bra	pairs_next
pairs_drawn:
	tst.w	SKIP(a6)
	beq.s	pairs_high
	bsr	flush_skip
pairs_high:
	cmp.l	d3,d0
	bne.s	pairs_high_older
	move.w	#OP_MOVE_W+1,d2
	bsr.s	copy_register
	cmp.l	d4,d1
	bra	pairs_low
pairs_high_older:
	cmp.l	d5,d0
	bne.s	pairs_high_new
	move.w	#OP_MOVE_W+2,d2
	bsr	copy_register
	cmp.l	d6,d1
	bra.s	pairs_low
pairs_high_new:
	bsr	copy_from_below
	beq	pairs_store
	IF_DRAWN d0,pairs_high_fetch
	move.w	d7,(a1)
	addi.w	#OP_MOVEQ,(a1)+
	bra.s	pairs_high_done
pairs_high_fetch:
	FETCH	d0,OP_MOVE_W,OP_OR_FOR_MOVE_W
pairs_high_done:
	cmp.l	d0,d1
pairs_low:
	beq.s	pairs_store
	move.w	#OP_MOVE_B+1,d2
	cmp.l	d4,d1
	beq.s	pairs_low_copy
	addq.w	#1,d2
	cmp.l	d6,d1
	bne.s	pairs_low_new
pairs_low_copy:
	bsr	copy_register
	bra.s	pairs_store
pairs_low_new:
	IF_DRAWN d1,pairs_low_fetch
	move.w	d7,d2
	rol.w	#7,d2
	addi.w	#OP_CLR_B,d2
	move.w	d2,(a1)+
	bra.s	pairs_store
pairs_low_fetch:
	FETCH	d1,OP_MOVE_B,OP_OR_FOR_MOVE_B
pairs_store:
	move.l	d3,d5
	move.l	d4,d6
	move.l	d0,d3
	move.l	d1,d4
	subi.w	#OP_REGISTER,d7
	bpl.s	pairs_next
	move.l	#OP_MOVEM_W*$10000+$ff00,(a1)+
	move.w	#OP_D7,d7
pairs_next:
	move.l	a0,d0
	sub.l	a6,d0
	cmpi.w	#KEYS,d0
	bne	pairs_word
	rts

; One pixel, from memory to memory.
; In: d0 = its key; d1 = the instruction without its source; d4 = its bytes; d3 = the last key
; The key is one more for the odd pixels of TM_CODE_BYTES, whose texel is the second byte; then d5 = 1.
single:
	cmpi.l	#KEY_SKIP,d0		; 14
	bls.s	single_small		; 8
single_drawn:
	tst.w	SKIP(a6)		; 12
	beq.s	single_texel		; 10
	bsr	flush_skip
single_texel:
	move.l	d0,d2			; 4
	swap	d2			; 4
	add.w	d5,d0			; 4
	cmp.l	d0,d3			; 6
	beq.s	single_again		; 8
	move.l	d0,d3			; 4
	add.w	d1,d2			; 4
	move.w	d2,(a1)+		; 8
	move.w	d0,(a1)+		; 8
	rts				; 16
single_again:
	moveq	#OP_FROM_LAST-OP_FROM_WHOLE,d2
	add.w	d1,d2
	move.w	d2,(a1)+
	rts
single_small:
	btst	#0,d0
	beq.s	single_drawn
	move.l	#NO_KEY*BOTH,d3
	cmpi.w	#KEY_SKIP,d0
	bne.s	single_zero
	add.w	d4,SKIP(a6)
	rts
single_zero:
	bsr	flush_skip
	moveq	#7-OP_FROM_WHOLE,d2
	add.w	d1,d2
	move.w	d2,(a1)+
	rts

group_of_words:
	move.w	TM_UV_AT_GROUP(a0),d6
	move.w	d6,d0
	lsl.w	#2,d0
	lea	KEYS(a6),a0
	adda.w	d0,a0
	move.w	#OP_MOVE_W+OP_TO_BUFFER+OP_FROM_WHOLE,d1
	moveq	#2,d4
	moveq	#0,d5
	subq.w	#1,d6
words_next:
	move.l	-(a0),d0
	bsr.s	single
	dbra	d6,words_next
	rts

; Eight pixels, whose bytes lie in the order 0, 4, 1, 5, 2, 6, 3, 7.
group_of_bytes:
	lea	KEYS+16(a6),a0
	move.w	#OP_MOVE_B+OP_TO_BUFFER+OP_FROM_WHOLE,d1
	moveq	#1,d4
	moveq	#3,d6
bytes_next:
	moveq	#1,d5
	and.w	d6,d5
	move.l	12(a0),d0
	bsr	single
	move.l	-(a0),d0
	bsr	single
	dbra	d6,bytes_next
	rts

	include	effects/speedcode_halves.i
	include	effects/speedcode_below.i
