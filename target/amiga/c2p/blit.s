; The everyday jobs for the blitter queue: any one blit, and a clear.

	include	sections.i
	include	hardware.i
	include	blit.i

	xdef	TmBlit,TmBlitClear
	xref	TmBlitJob

	TM_CODE

; TmBlit: queues a blit of any height. Its record must stay as it is until the blit has begun.
; In:      a0 = const tm_blit *blit
; Out:     d0.w = tm_ticket ticket: for TmBlitWait
; Changes: d0
; C:       tm_blit_queue
TmBlit:
	movem.l	a0-a1,-(sp)
	movea.l	a0,a1
	lea	blit_begin(pc),a0
	bsr.w	TmBlitJob
	movem.l	(sp)+,a0-a1
	rts

blit_begin:
	lea	BLTCON0(a6),a0
	rept	6
	move.l	(a1)+,(a0)+
	endr
	move.l	(a1)+,BLTCMOD(a6)
	move.l	(a1)+,BLTAMOD(a6)
	move.l	(a1)+,BLTCDAT(a6)
	move.w	(a1)+,BLTADAT(a6)
	moveq	#63,d0
	and.w	(a1)+,d0
	moveq	#0,d1
	move.w	(a1),d1
	lea	blit_rows(pc),a0

; Starts up to 1024 rows. The addresses run on from one blit to the next.
; In: d0.w = the width's bits of BLTSIZE, d1.l = the rows left
blit_rows:
	tst.l	d1
	beq.s	blit_done
	movea.w	d0,a1
	move.w	d1,d0
	lsl.w	#6,d0
	add.w	a1,d0
	move.w	d0,BLTSIZE(a6)
	move.w	a1,d0
	subq.l	#1,d1
	andi.w	#-1024,d1
	rts
blit_done:
	suba.l	a0,a0
	rts

; TmBlitClear: queues a job that fills chip memory with zeros.
; In:      a0 = void *memory; d0.l = uint32_t bytes: an even number
; Out:     d0.w = tm_ticket ticket: for TmBlitWait
; Changes: d0
TmBlitClear:
	movem.l	a0-a1,-(sp)
	movea.l	a0,a1
	lea	clear_begin(pc),a0
	bsr.w	TmBlitJob
	movem.l	(sp)+,a0-a1
	rts

; One short row, then rows of 64 words.
clear_begin:
	move.l	#TM_BLIT_ZERO*$10000,BLTCON0(a6)
	move.w	#0,BLTDMOD(a6)
	move.l	a1,BLTDPT(a6)
	lea	blit_rows(pc),a0
	lsr.l	#1,d0
	move.l	d0,d1
	lsr.l	#6,d1
	andi.w	#63,d0
	beq.s	blit_rows
	addi.w	#64,d0
	move.w	d0,BLTSIZE(a6)
	moveq	#0,d0
	rts
