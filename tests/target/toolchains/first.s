; dialect-specific: a part as it is written for vasm, with sections of every spelling. It logs where
; each lies, and second.s shows a band.

	include	part.i
	include	display.i

	section	start,code
	move.l	#setup,TM_SETUP(a0)
	rts

	section	rest,code
setup:	lea	places,a3
.next:	move.l	(a3)+,d0
	beq.s	.show
	lea	.text(pc),a0
	jsr	TM_LOG(a5)
	bra.s	.next
.show:	jmp	show
.text:	dc.b	"chip",0

	section	lists,data
places:	dc.l	in_code,in_data,in_bss,by_word,by_number,bare,uncleared,late,second_chip,0
	TM_COPPER_LIST unused,8

	section	routine,code_c
in_code:	rts
	section	gfx,data_c
in_data:	dc.l	1
	section	screens,BSS_C
in_bss:	ds.b	4
	section	words,data,chip
by_word:	dc.l	1
	section	numbers,bss,$10002
by_number:	ds.b	4
	data_c
bare:	dc.l	1
	TM_NBSS_CHIP
uncleared:	ds.b	4
	TM_LATE_BSS_CHIP
late:	ds.b	4
