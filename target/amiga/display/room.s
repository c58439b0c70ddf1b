; Stops the demo when a list has outgrown its TM_COPPER_LIST. The macro leaves a record of each
; list, and the linker gathers them. A list is in cleared memory, and no instruction is all
; zeros, so its last long tells whether anything has been written that far.

	include	part.i
	include	display.i

	xdef	TmCopperCheck			; not for C: TmCopperEnd goes on to it
	xref	TmCopperRooms

NAME_LETTERS	equ	32
MESSAGE_BYTES	equ	128

; The library is linked last, so this follows all the records.
	TM_GATHERED copper_rooms
rooms_end:

	TM_CODE

; In:      a0 = the end of the list that has just been written; a5 = the kernel
; Changes: nothing
TmCopperCheck:
	movem.l	a1-a2,-(sp)
	lea	TmCopperRooms,a1
	bra.s	check_next
check_list:				; 70 cycles
	movea.l	TM_ROOM_GUARD(a1),a2
	tst.l	(a2)
	bne.s	overflow
	lea	TM_ROOM_BYTES(a1),a1
check_next:
	cmpa.l	#rooms_end,a1
	bcs.s	check_list
	movem.l	(sp)+,a1-a2
	rts

overflow:
	move.l	a0,d0
	lea	-MESSAGE_BYTES(sp),sp
	movea.l	sp,a0
	lea	words(pc),a3
	bsr.s	put_words
	movea.l	TM_ROOM_NAME(a1),a4
	exg	a3,a4
	moveq	#NAME_LETTERS,d1
	bsr.s	put_letters
	movea.l	a4,a3
	bsr.s	put_words
	bsr.s	put_bytes
	bsr.s	put_words
	move.l	a2,d0
	bsr.s	put_bytes
	bsr.s	put_words
	clr.b	(a0)
	movea.l	sp,a0
	jmp	TM_FAIL(a5)

; Copies the text at a3 to a0, or at most d1.w letters of it.
put_words:
	moveq	#-1,d1
put_letters:
	move.b	(a3)+,(a0)+
	dbeq	d1,put_letters
	subq.l	#1,a0
	rts

; Writes to a0, in decimal, the size that the list needs for its guard to be at d0.l.
put_bytes:
	sub.l	TM_ROOM_LIST(a1),d0
	addq.l	#4,d0
put_number:
	divu.w	#10,d0
	swap	d0
	move.w	d0,-(sp)
	clr.w	d0
	swap	d0
	beq.s	put_digit
	bsr.s	put_number
put_digit:
	moveq	#'0',d0
	add.w	(sp)+,d0
	move.b	d0,(a0)+
	rts

words:	dc.b	'The copper list ',0
	dc.b	' needs ',0
	dc.b	' bytes, and has ',0
	dc.b	'; raise its TM_COPPER_LIST.',0
	even
