; Keeps the stream player fed, in a part whose layout lists the pieces as its "streams".

	include	part.i
	include	stream.i

	xdef	TmStreamServe
	xref	TmStreamStart,TmStreamFeed,TmStreamWanted

HALF_FRAME	equ	35525		; colour clocks

	TM_CODE

; TmStreamServe: starts and feeds a stream whose pieces the layout loads. Call it every tick or
; frame. It starts the stream, in step with the part's frames, once the first piece is there, and
; then feeds each piece that has arrived.
; In:      a0 = char *id: the first piece's, such as 'song000', whose digits it overwrites
;          a5 = the kernel
; Changes: d0-d1/a0-a1
TmStreamServe:
	move.l	a0,-(sp)
	tst.b	started
	bne.s	serve_next
	jsr	TM_FIND_FILE(a5)
	tst.l	d0
	beq.s	serve_done
	movea.l	d0,a0
	move.w	TM_FRAME+2(a5),d0
	mulu.w	#HALF_FRAME,d0
	lsr.l	#8,d0			; over half a chunk's samples
	divu.w	PIECE_PERIOD(a0),d0
	andi.l	#$ffff,d0
	st	started
	jsr	TmStreamStart
	bra.s	serve_check

serve_next:
	jsr	TmStreamWanted
	tst.l	d0
	bmi.s	serve_done
	movea.l	(sp),a1
serve_end:
	tst.b	(a1)+
	bne.s	serve_end
	subq.l	#1,a1
	moveq	#3-1,d1
serve_digit:
	divu.w	#10,d0
	swap	d0
	addi.b	#'0',d0
	move.b	d0,-(a1)
	clr.w	d0
	swap	d0
	dbra	d1,serve_digit
	movea.l	(sp),a0
	jsr	TM_FIND_FILE(a5)
	tst.l	d0
	beq.s	serve_done
	movea.l	d0,a0
	jsr	TmStreamFeed
serve_check:
	subq.l	#STREAM_BAD_PIECE,d0
	bne.s	serve_done
	lea	bad_piece_text(pc),a0
	jsr	TM_FAIL(a5)
serve_done:
	addq.l	#4,sp
	rts

bad_piece_text:
	dc.b	'A file is not a piece of this volume stream.',0
	even

	TM_BSS
started:	ds.w	1
