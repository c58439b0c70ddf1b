; Saves the desktop's display, and puts it back.

	include	kernel/kernel.i
	include	kernel/video.i

	xdef	TmSaveVideo,TmRestoreVideo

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
	bsr.s	each_word
	lea	bytes(pc),a0
save_byte:
	movea.w	(a0)+,a2
	move.b	(a2),(a1)+
	tst.w	(a0)
	bne.s	save_byte
	rts

; Changes: d0-d1, a0-a2
TmRestoreVideo:
	move.w	old_shift,VIDEL_SHIFT
	tst.b	was_st_mode
	beq.s	restore_registers
	move.b	old_st_shift,VIDEL_ST_SHIFT	; which changes some of the others
restore_registers:
	lea	restore_word(pc),a2
	bsr.s	each_word
	lea	bytes(pc),a0
restore_byte:
	movea.w	(a0)+,a2
	move.b	(a1)+,(a2)
	tst.w	(a0)
	bne.s	restore_byte
	rts

; Calls a2 with a3 = each register that is a word, and a1 = its copy. Out: a1 = the next copy
each_word:
	move.l	a3,-(sp)
	lea	words(pc),a0
	lea	copies,a1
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

WORDS	set	0

; RUN first register,words
RUN	macro
	dc.w	\1,\2
WORDS	set	WORDS+\2
	endm

words:
	RUN	VIDEL_HHT,6
	RUN	VIDEL_VFT,6
	RUN	VIDEL_LINE_GAP,2
	RUN	VIDEL_CONTROL,2
	RUN	VIDEL_ST_COLORS,16
	RUN	VIDEL_COLORS,2*COLORS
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
