; A rotozoomer in true colour. Every row takes the same steps through the texture, so they are
; written once for each picture into a run of instructions, one for each pixel.

	include	part.i
	include	plasma.i

	xdef	TmRotozoom

WRAP		equ	TM_ROTO_TEXTURE-2
PIXEL_CODE	equ	4

; A walk has u, its step and its bend in d2, d3 and d4, and those of v in d5, d6 and d7. v is kept
; as 8.24, which puts its whole part where a row's offset needs it.
; TEXEL gives in d0.w the offset of the walk's texel, and takes a step.
TEXEL	macro
	move.l	d5,d0			; 4
	swap	d0			; 4
	clr.b	d0			; 4
	move.l	d2,d1			; 4
	swap	d1			; 4
	add.w	d1,d0			; 4
	add.w	d1,d0			; 4
	andi.w	#WRAP,d0		; 8
	add.l	d3,d2			; 8
	add.l	d4,d3			; 8
	add.l	d6,d5			; 8
	add.l	d7,d6			; 8
	endm

	TM_CODE

; TmRotozoom: draws a rotated and zoomed texture into a true-colour chunky buffer. The texture
; repeats, one row higher for each repeat to the right.
; In:      a0 = void *chunky: a buffer of TM_HAM_BYTES_2X2
;          a1 = const uint16_t *texture: 128x128 texels-ham-bytes, twice over
;          a2 = const tm_roto_view *view: its width is a multiple of 8 up to TM_ROTO_WIDEST
;          a5 = the kernel
; Changes: nothing
TmRotozoom:
	movem.l	d0-d7/a0-a4/a6,-(sp)
	movea.l	a1,a4
	move.w	TM_ROTO_WIDTH(a2),d0
	lea	TM_ROTO_RIGHT(a2),a3
	bsr	begin_walk
	lea	row_end(pc),a6
	mulu.w	#PIXEL_CODE,d0
	suba.w	d0,a6
	lea	2(a6),a1
	lea	row_end(pc),a3
write_group:
PIXEL	set	0
	rept	4
	TEXEL
	ifne	PIXEL&1
	addq.w	#1,d0
	endc
	move.w	d0,2*PIXEL*PIXEL_CODE(a1)
PIXEL	set	PIXEL+1
	endr
	addq.l	#PIXEL_CODE,a1		; the second four pixels lie between the first
	move.w	a1,d0
	sub.w	a6,d0
	btst	#2,d0
	bne	write_group
	lea	6*PIXEL_CODE(a1),a1
	cmpa.l	a3,a1
	bcs	write_group
	move.l	a0,-(sp)
	jsr	TM_FLUSH_CACHES(a5)
	movea.l	(sp)+,a0

	move.w	TM_ROTO_ROWS(a2),d0
	lea	TM_ROTO_DOWN(a2),a3
	bsr	begin_walk
	movea.w	d0,a3
	add.l	TM_ROTO_AT(a2),d2
	move.l	TM_ROTO_AT+4(a2),d0
	lsl.l	#8,d0
	add.l	d0,d5
next_row:
	TEXEL
	lea	0(a4,d0.w),a1
	jmp	(a6)
	rept	TM_ROTO_WIDEST
	move.b	2(a1),(a0)+		; 16
	endr
row_end:
	subq.w	#1,a3
	move.w	a3,d0
	bne	next_row
	movem.l	(sp)+,d0-d7/a0-a4/a6
	rts

; Begins a walk that will pass 0, with the given step, when it is half done.
; In:  a3 = the steps and the bends; d0.w = the length
; Out: d2-d7. Changes: d1
begin_walk:
	moveq	#0,d2
	moveq	#0,d5
	movem.l	(a3),d3/d6
	movem.l	8(a3),d4/d7
	lsl.l	#8,d6
	lsl.l	#8,d7
	move.w	d0,d1
	lsr.w	#1,d1
	bra.s	walk_test
walk_back:				; 42 cycles
	sub.l	d4,d3
	sub.l	d3,d2
	sub.l	d7,d6
	sub.l	d6,d5
walk_test:
	dbra	d1,walk_back
	rts
