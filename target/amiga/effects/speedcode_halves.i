; The part of speedcode.s that writes TM_CODE_TWINS and TM_CODE_NEIGHBORS, in which each of two pixels
; has half of a word's bits. Words gather in a batch, whose n-th load goes to register 7 - n.
;
; d3 = the key that was stored last; d6 = that of the last load, if only a merge has used it
; d4 = the loads so far; d5 = bit n if load n is merged with the next, and bit 8 + n if it is stored

MOST_LOADS	equ	7
SHORTEST_RUN	equ	3		; of words that `movem` loads faster

OP_AND_W	equ	$c040
OP_EOR_W	equ	$b140
OP_MOVEM_FROM	equ	$4ca8

; Eight pixels.
group_of_halves:
	lea	KEYS+32(a6),a0
	movem.w	BATCH(a6),d4-d5
halves_word:
	move.l	-(a0),d1
	move.l	-(a0),d0
	btst	#0,d0
	bne.s	halves_compare
	add.w	LEFT_SHIFT(a6),d0
halves_compare:
	cmp.l	d0,d1
	bne.s	halves_merged
	subq.l	#KEY_SKIP,d1
	beq.s	halves_alone
	moveq	#MOST_LOADS,d1
	bsr.s	add_left
	move.l	#NO_KEY*BOTH,d6
	subq.l	#KEY_ZERO,d0
	beq.s	halves_next
	cmpi.w	#1,d4
	bne.s	halves_next
	addq.l	#KEY_ZERO,d0		; it would only begin a batch
	moveq	#0,d4
	moveq	#0,d5
halves_alone:
	bsr.s	write_batch
	move.w	#OP_MOVE_W+OP_TO_BUFFER+OP_FROM_WHOLE,d1
	moveq	#2,d4
	bsr	single
	moveq	#0,d4
	bra.s	halves_next
halves_merged:
	moveq	#MOST_LOADS-1,d1
	bsr.s	add_left
	bset	d4,d5
	move.l	4(a0),d6
	addq.w	#1,d4
	move.l	d6,4(a5)
halves_next:
	lea	KEYS(a6),a5
	cmpa.l	a5,a0
	bne.s	halves_word
	cmpi.w	#1,GROUPS_LEFT(a6)
	bne.s	halves_done
	bsr.s	write_batch
halves_done:
	movem.w	d4-d5,BATCH(a6)
	rts

; In: d0 = the left pixel's key, d1 = the last load that may be. Out: a5 = its place. Changes: d1-d2
add_left:
	cmp.l	d0,d6
	beq.s	left_shared
	subq.w	#1,d1
	cmp.w	d1,d4
	bls.s	left_new
left_full:
	bsr.s	write_batch
left_new:
	addq.w	#1,d4
	bra.s	left_store
left_shared:
	cmp.w	d1,d4
	bhi.s	left_full
left_store:
	move.w	d4,d1
	lsl.w	#2,d1
	lea	LOADS-4(a6),a5
	adda.w	d1,a5
	move.l	d0,(a5)
	moveq	#8,d1
	add.w	d4,d1
	bset	d1,d5
	rts

; Changes: d1-d2, a5
write_batch:
	tst.w	d4
	bne.s	batch_begin
	rts
batch_begin:
	move.l	d0,-(sp)
	bsr	flush_skip
	lea	LOADS(a6),a5
	moveq	#MOST_LOADS,d3		; the register after the next
batch_load:
	move.l	(a5)+,d0
	moveq	#1,d1			; the run's length
	btst	#0,d0
	bne.s	batch_zero
	move.l	d0,d2
	bra.s	batch_test
batch_longer:
	addq.w	#1,d1
	addq.l	#4,a5
	move.w	d2,d6
batch_test:
	cmp.w	d4,d1
	beq.s	batch_run
	subq.w	#2,d2
	bvs.s	batch_run
	cmp.l	(a5),d2
	beq.s	batch_longer
batch_run:
	swap	d0
	cmpi.w	#SHORTEST_RUN-1,d1
	bhi.s	batch_many
	bne.s	batch_one
	subq.l	#4,a5
batch_one:
	addi.w	#OP_MOVE_W+OP_FROM_WHOLE,d0
	subq.w	#1,d3
	move.w	d3,d2
	ror.w	#7,d2
	add.w	d2,d0
	swap	d0
	move.l	d0,(a1)+
	subq.w	#1,d4
	bne.s	batch_load
	bra.s	batch_merges
batch_zero:
	subq.w	#1,d3
	move.w	d3,d2
	ror.w	#7,d2
	addi.w	#OP_MOVEQ,d2
	move.w	d2,(a1)+
	bra.s	batch_next
batch_many:
	addi.w	#OP_MOVEM_FROM,d0
	move.w	d0,(a1)+
	moveq	#1,d2
	lsl.w	d1,d2
	subq.w	#1,d2
	sub.w	d1,d3
	lsl.w	d3,d2
	move.w	d2,(a1)+
	move.w	d6,(a1)+
batch_next:
	sub.w	d1,d4
	bne.s	batch_load

batch_merges:
	lea	merges-4(pc),a5
	move.b	d5,d2
	lsr.b	#1,d2
batch_merge:
	addq.l	#4,a5
	lsr.b	#1,d2
	bcc.s	batch_unmerged
	move.l	(a5),(a1)+
	move.w	(a5),(a1)+
	bra.s	batch_merge
batch_unmerged:
	bne.s	batch_merge
	clr.b	d5
	cmpi.w	#$200,d5		; the first load is always stored
	beq.s	batch_single
	move.w	#OP_MOVEM_W,(a1)+
	move.w	d5,(a1)+
	bra.s	batch_done
batch_single:
	move.w	#OP_MOVE_W+OP_TO_BUFFER+MOST_LOADS-1,(a1)+
batch_done:
	moveq	#0,d5
	move.l	#NO_KEY*BOTH,d3
	move.l	d3,d6
	move.l	(sp)+,d0
	rts

; Each gives a register the right pixel's bits of the one below it.
merges:
MERGED	set	MOST_LOADS-1
	rept	MOST_LOADS-1
	dc.w	OP_EOR_W+(MERGED-1)*OP_REGISTER+MERGED,OP_AND_W+MERGED*OP_REGISTER+7
MERGED	set	MERGED-1
	endr
