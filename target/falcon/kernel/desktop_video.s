; Saves the desktop's display, and puts it back.
;
; With fewer than eight planes, writing to a colour from 16 on spoils the first 16. So the display
; has eight from the end of saving until the colours are back. Hatari does not mind either way.

	include	kernel/kernel.i
	include	kernel/video.i

	xdef	TmSaveVideo,TmRestoreVideo,TmSteadyVideo

FALCON_DEPTHS	equ	VIDEL_8_PLANES+VIDEL_16_BITS+VIDEL_1_PLANE
LEAST_FALCON_HHT	equ	$b0	; the modes of an ST count in longer units

	TM_CODE

; Changes: d0-d1, a0-a2
TmSaveVideo:
	move.w	VIDEL_SHIFT,old_shift
	move.b	VIDEL_ST_SHIFT,old_st_shift
	; Whichever of those two was written last is in force, and that cannot be read.
	move.w	#FALCON_DEPTHS,d0
	and.w	old_shift,d0
	bne.s	save_registers
	cmpi.w	#LEAST_FALCON_HHT,VIDEL_HHT
	scs	d0
	or.b	old_st_shift,d0
	move.b	d0,was_st_mode
save_registers:
	lea	save_word(pc),a2
	bsr.s	each_color
	bsr.s	each_word
	lea	bytes(pc),a0
save_byte:
	movea.w	(a0)+,a2
	move.b	(a2),(a1)+
	tst.w	(a0)
	bne.s	save_byte
	move.w	#VIDEL_8_PLANES,VIDEL_SHIFT
	rts

; Changes: d0-d1, a0-a2
TmRestoreVideo:
	move.w	#VIDEL_8_PLANES,VIDEL_SHIFT
	lea	restore_word(pc),a2
	bsr.s	each_color
	move.w	old_shift,VIDEL_SHIFT
	tst.b	was_st_mode
	beq.s	restore_registers
	move.b	old_st_shift,VIDEL_ST_SHIFT	; which changes some of the others
restore_registers:
	bsr.s	each_word
	lea	bytes(pc),a0
restore_byte:
	movea.w	(a0)+,a2
	move.b	(a1)+,(a2)
	tst.w	(a0)
	bne.s	restore_byte
	rts

; Calls a2 with a3 = each word of the palette, and a1 = its copy. Out: a1 = the next copy
each_color:
	lea	palette(pc),a0
	lea	copies,a1
	bra.s	each_listed

; The same for the other registers that are words. In: a1 = the next copy
each_word:
	lea	words(pc),a0
each_listed:
	move.l	a3,-(sp)
each_run:
	movea.w	(a0)+,a3
	move.w	(a0)+,d0
each_in_run:
	jsr	(a2)
	subq.w	#1,d0
	bne.s	each_in_run
	tst.w	(a0)
	bne.s	each_run
	movea.l	(sp)+,a3
	rts

save_word:
	move.w	(a3)+,(a1)+
	rts

restore_word:
	move.w	(a1)+,(a3)+
	rts

; A change to two colours can leave the picture distorted, until it is made again at a blank.
; TOS must be running. Changes: d0-d3, a0-a2
TmSteadyVideo:
	cmpi.w	#VIDEL_1_PLANE,old_shift
	bne.s	steady_done
	moveq	#1,d3
	bsr.w	TmAwaitBlanks
	clr.w	VIDEL_SHIFT
	moveq	#1,d3
	bsr.w	TmAwaitBlanks
	move.w	old_shift,VIDEL_SHIFT
steady_done:
	rts

WORDS	set	0

; RUN first register,words
RUN	macro
	dc.w	\1,\2
WORDS	set	WORDS+\2
	endm

palette:
	RUN	VIDEL_COLORS,2*COLORS
	dc.w	0
words:
	RUN	VIDEL_HHT,6
	RUN	VIDEL_VFT,6
	RUN	VIDEL_LINE_GAP,2
	RUN	VIDEL_CONTROL,2
	RUN	VIDEL_ST_COLORS,16
	dc.w	0
bytes:
	dc.w	VIDEL_BASE_HIGH,VIDEL_BASE_MIDDLE,VIDEL_BASE_LOW,VIDEL_SYNC,VIDEL_SCROLL
bytes_end:
	dc.w	0

	TM_BSS
old_shift:	ds.w	1
copies:		ds.b	2*WORDS+(bytes_end-bytes)/2
old_st_shift:	ds.b	1
was_st_mode:	ds.b	1
	even
