; Logs the hundredths of a second that REPEATS pictures take on the Falcon's chunky screen, and that
; they would take if each pixel were looked up for a 16-bit screen.

	include	part.i
	include	chunky.i

REPEATS		equ	20

	TM_ENTRY
	move.l	#measure,TM_MAIN(a0)
	move.l	#no_tick,TM_TICK(a0)
	jmp	TmChunkyInit

; TIME routine,name
TIME	macro
	move.l	TM_TICKS(a5),d7
	moveq	#REPEATS-1,d6
again\@:
	movea.l	a4,a0
	lea	pixels,a1
	jsr	\1
	dbra	d6,again\@
	move.l	TM_TICKS(a5),d0
	sub.l	d7,d0
	lea	name\@(pc),a0
	jsr	TM_LOG(a5)
	bra.s	timed\@
name\@:	dc.b	'\2',0
	even
timed\@:
	endm

measure:
	movea.l	a0,a4
	TIME	TmChunkyConvert,fine
	TIME	TmChunkyConvertCoarse,coarse
	TIME	look_up,fine_words
	TIME	look_up_coarse,coarse_words
	TIME	fade,palette
	jsr	TM_END_PART(a5)
measured:
	bra.s	measured
no_tick:
	rts

fade:	move.w	d6,d2
	lea	colors,a1
	jmp	TmChunkyPalette

look_up:
	lea	words,a0
	lea	colors,a2
	moveq	#0,d0
	move.w	#TM_CHUNKY_PIXELS/16-1,d1
look_up_next:
	rept	16
	move.b	(a1)+,d0
	move.w	0(a2,d0.w*2),(a0)+
	endr
	dbra	d1,look_up_next
	rts

look_up_coarse:
	lea	words,a0
	lea	colors,a2
	moveq	#0,d0
	moveq	#TM_COARSE_HEIGHT-1,d3
look_up_row:
	lea	2*TM_CHUNKY_WIDTH(a0),a3
	moveq	#TM_COARSE_WIDTH/16-1,d1
look_up_blocks:
	rept	16
	move.b	(a1)+,d0
	move.l	0(a2,d0.w*4),d2
	move.l	d2,(a0)+
	move.l	d2,(a3)+
	endr
	dbra	d1,look_up_blocks
	movea.l	a3,a0
	dbra	d3,look_up_row
	rts

	TM_DATA
pixels:	incbin	"photo.chunky"

	TM_BSS
colors:	ds.l	256

	TM_NBSS_CHIP
words:	ds.w	TM_CHUNKY_PIXELS
