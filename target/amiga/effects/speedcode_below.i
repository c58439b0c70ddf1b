; The part of speedcode.s that looks for a word of pairs among those that the code has already stored.
; It compares the table's channels, in which a2-a4 point to the group.

; TRY_BELOW bytes: leaves for below_same if the word d2 pixels on has the same texels.
TRY_BELOW	macro
	cmp.w	0(a0,d2.w),d0		; 14
	bne.s	below_other\@		; 10
	cmp.w	0(a5,d2.w),d1
	bne.s	below_other\@
	bsr	compare_rest
	bne.s	below_other\@
	moveq	#\1,d2
	bra	below_same
below_other\@:
	endm

; TRY_ROW: the three words round the one that is d4 pixels on.
TRY_ROW	macro
	move.w	d4,d2
	TRY_BELOW 0
	add.w	d3,d2
	TRY_BELOW 2
	swap	d3
	add.w	d3,d2
	swap	d3
	TRY_BELOW -2
	endm

; Fetches a whole word from the buffer, if one of the two rows below has it near by.
; In: d0, d1 = its pairs; a0 = their place in the keys. Out: Z set if it has. Changes: d2
copy_from_below:
	move.w	GROUPS_LEFT(a6),d2
	cmp.w	COPIES_FROM(a6),d2
	bcc.s	below_none
	move.l	d0,d2
	or.l	d1,d2
	andi.l	#BOTH,d2
	beq.s	below_seek
below_none:
	moveq	#1,d2
	rts
below_seek:
	movem.l	d0-d1/d3-d4/a0/a5,-(sp)
	move.w	a0,d0
	sub.w	a6,d0
	subi.w	#KEYS,d0
	lsr.w	#2,d0			; the first pixel's place in its group
	lea	0(a2,d0.w),a0
	lea	0(a3,d0.w),a5
	move.l	#-4*$10000+2,d3		; the pixels to the next word, and from there to the one before
	move.w	HALF_GROUP(a6),d1
	tst.w	d0
	beq.s	below_at_edge
	addq.w	#2,d0
	cmp.w	d1,d0
	bne.s	below_rows
	add.w	d1,d3
below_at_edge:
	swap	d3
	sub.w	d1,d3
	swap	d3
below_rows:
	move.w	(a0),d0
	move.w	(a5),d1
	move.w	ROW_PIXELS(a6),d4
	TRY_ROW
	add.w	d4,d4
	TRY_ROW
	movem.l	(sp)+,d0-d1/d3-d4/a0/a5
	rts
below_same:
	cmp.w	ROW_PIXELS(a6),d4
	beq.s	below_write
	add.w	ROW_BYTES(a6),d2
below_write:
	add.w	ROW_BYTES(a6),d2
	move.w	d7,d0
	lsr.w	#8,d0
	subi.w	#BATCH_BYTES,d0		; from a5 to this word
	add.w	d0,d2
	move.w	d7,(a1)
	addi.w	#OP_MOVE_W+OP_FROM_BUFFER,(a1)+
	move.w	d2,(a1)+
	movem.l	(sp)+,d0-d1/d3-d4/a0/a5
	moveq	#0,d2
	rts

COMPARE_PAIR	macro
	move.w	(a0),d0
	cmp.w	0(a0,d2.w),d0
	bne.s	compare_done
	endm

; Compares U and V of the second pair, and the layers of both.
; In: a0 = the first pair's U, d2 = the pixels to the other word. Out: Z set if they are the same
compare_rest:
	movem.l	d0/a0,-(sp)
	adda.w	HALF_GROUP(a6),a0
	COMPARE_PAIR
	suba.l	a2,a0
	adda.l	a3,a0
	COMPARE_PAIR
	suba.l	a3,a0
	adda.l	a4,a0
	COMPARE_PAIR
	suba.w	HALF_GROUP(a6),a0
	move.w	(a0),d0
	cmp.w	0(a0,d2.w),d0
compare_done:
	movem.l	(sp)+,d0/a0
	rts
