; Builds the texture that speedcode reads from the compact file that uv-table writes.

	include	sections.i
	include	formats/uv_table.i

	xdef	TmSpeedcodeTexture

; TAKE_LEFT_BITS size: from the word or long before a2 into that before a1.
TAKE_LEFT_BITS	macro
	move.\1	-(a2),d0
	move.\1	-(a1),d1
	eor.\1	d1,d0
	and.\1	d2,d0
	eor.\1	d0,(a1)
	endm

	TM_CODE

; TmSpeedcodeTexture: expands a texture's file into the form that speedcode reads. The file is then
; no longer needed.
; In:      a1 = void *texture: room for NAME_TEXTURE_BYTES; a0 = const void *file
; Changes: nothing
TmSpeedcodeTexture:
	movem.l	d0-d7/a0-a4,-(sp)
	movea.l	a1,a4
	move.w	(a0)+,-(sp)		; the left pixels' bits, or how far they move
	move.w	(a0)+,d7		; strips
	move.w	(a0)+,d6		; words to look up
	movea.l	a0,a3
	adda.w	d6,a0
	adda.w	d6,a0
texture_strip:
	movem.w	(a0)+,d2-d5		; words and spare words in a row; rows and spare rows
	move.l	a1,-(sp)
texture_row:
	movea.l	a1,a2
	move.w	d2,d1
	subq.w	#1,d1
	tst.w	d6
	beq.s	texture_words
texture_bytes:
	moveq	#0,d0			; 4
	move.b	(a0)+,d0		; 8
	add.w	d0,d0			; 4
	move.w	0(a3,d0.w),(a1)+	; 18
	dbra	d1,texture_bytes	; 10
	bra.s	texture_spare
texture_words:
	move.w	(a0)+,(a1)+
	dbra	d1,texture_words
texture_spare:
	move.w	d3,d1
	bsr.s	repeat
	subq.w	#1,d4
	bne.s	texture_row

	movea.l	(sp)+,a2
	add.w	d3,d2
	bra.s	texture_spare_rows
texture_spare_row:
	move.w	d2,d1
	bsr.s	repeat
texture_spare_rows:
	dbra	d5,texture_spare_row
	move.l	a0,d0
	addq.l	#1,d0
	andi.b	#$fe,d0
	movea.l	d0,a0
	subq.w	#1,d7
	bne.s	texture_strip

	move.w	(sp)+,d2
	beq.s	texture_done
	move.l	a1,d3
	sub.l	a4,d3
	tst.w	d2
	bpl.s	texture_neighbors
	lea	0(a1,d3.l),a2
texture_halves:
	move.w	(a4)+,d0		; 8
	move.w	d0,d1			; 4
	and.w	d2,d0			; 4
	eor.w	d0,d1			; 4
	move.w	d0,(a1)+		; 8
	move.w	d1,(a2)+		; 8
	subq.l	#2,d3			; 8
	bne.s	texture_halves		; 10
texture_done:
	movem.l	(sp)+,d0-d7/a0-a4
	rts

repeat_word:
	move.w	(a2)+,(a1)+		; 12
repeat:
	dbra	d1,repeat_word		; 10
	rts

texture_neighbors:
	movea.l	a1,a2
neighbors_pad:
	clr.w	(a1)+
	subq.w	#2,d2
	bne.s	neighbors_pad
	move.l	#TM_UV_LEFT_BITS*$10001,d2
	bra.s	neighbors_test
neighbors_word:
	TAKE_LEFT_BITS w
	subq.l	#2,d3
	beq.s	texture_done
neighbors_test:
	moveq	#15,d0
	and.w	d3,d0
	bne.s	neighbors_word
neighbors_eight:
	rept	4
	TAKE_LEFT_BITS l			; 64
	endr
	subi.l	#16,d3
	bne.s	neighbors_eight
	bra.s	texture_done
