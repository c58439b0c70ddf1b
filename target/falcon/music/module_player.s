; Feeds a module's score to the mixer on the DSP. The score is the mixer's own messages, so all that
; is left to do here is to keep its queue full, and to follow a page's message with that page.
; The routines need supervisor mode, and change d0-d2 and a0-a2.

	include	kernel/kernel.i
	include	formats/dsp_tune.i
	include	formats/dsp_score.i
	include	dsp.i

	xdef	TmModulePrepare,TmModuleStart,TmModuleFrame,TmModuleHold

PAGE_MESSAGE_WORDS	equ	1+SCORE_PAGE_WORDS
FRAME_FRAMES	equ	DSP_CLOCK_HZ/DSP_CLOCK_DIVIDER/(SCORE_PRESCALE+1)/50	; of sound, in one of the demo
VISIT_FRAMES	equ	FRAME_FRAMES*17/16	; fills the queue slowly, since the mixer waits during a visit
BURST_WORDS	equ	8
ANSWER_TICKS_MASK	equ	(1<<(24-SCORE_ANSWER_TICKS))-1
ANSWER_PLACE_MASK	equ	(1<<SCORE_RAN_DRY)-1

	offset	0
SCORE:		ds.l	1
BANK:		ds.l	1
NEXT:		ds.l	1		; message
TICKS:		ds.l	1		; that the mixer has begun
ANSWERED_TICKS:	ds.w	1
QUEUE_END:	ds.w	1
ALLOWED:	ds.w	1		; sound frames that may still be sent
ORDERS:		ds.l	1		; the volume, SCORE_PAUSES and SCORE_SKIPS
STATE_BYTES:

; Turns a block's first word into its frames, as a long.
BLOCK_FRAMES	macro
	lsr.l	#SCORE_FRAMES/2,\1
	lsr.l	#SCORE_FRAMES/2,\1
	andi.l	#SCORE_BLOCK_LIMIT,\1
	endm

; Tells the mixer that d0.l words follow. In: a1 = DSP_DATA, a2 = the state. Changes: d1
ANNOUNCE	macro
	DSP_PUT	d0
	move.w	QUEUE_END(a2),d1
	add.w	d0,d1
	cmpi.w	#SCORE_QUEUE_WORDS,d1
	bcs.s	announced\@
	subi.w	#SCORE_QUEUE_WORDS,d1
announced\@:
	move.w	d1,QUEUE_END(a2)
	endm

END_VISIT	macro
	DSP_PUT	#-1
	endm

	TM_CODE

; Finds the last key before a tick, and the pages that the DSP would have by then. Only the first
; tune of a build skips any ticks, so one record of this is enough.
; In: a0 = the score's header, d1.l = ticks to skip
TmModulePrepare:
	tst.l	d1
	beq.w	module_done
	move.l	d3,-(sp)
	move.l	SCORE_LOOP_TICK(a0),d3
	sub.l	d3,d1
	bcs.s	prepare_opening
	move.l	SCORE_TICKS(a0),d0
	sub.l	d3,d0
	divul.l	d0,d2:d1
	move.l	d2,d1
	add.l	d3,d1
	move.l	d1,d2
	andi.w	#-SCORE_KEY_TICKS,d2
	cmp.l	d3,d2
	bcc.s	prepare_key
	move.l	d3,d2
	bra.s	prepare_key
prepare_opening:
	add.l	d3,d1
	move.l	d1,d2
	andi.w	#-SCORE_KEY_TICKS,d2
prepare_key:
	sub.l	d2,d1
	move.w	d1,ticks_past_key
	lea	SCORE_HEADER_BYTES(a0),a1
	lea	slot_messages,a2
prepare_message:
	move.l	-1(a1),d0
	btst	#SCORE_IS_PAGE,d0
	beq.s	prepare_block
	move.l	d0,d1
	add.l	d1,d1
	swap	d1
	andi.w	#$ff,d1			; the slot
	move.l	d0,(a2,d1.w*4)
	addq.l	#DSP_WORD_BYTES,a1
	bra.s	prepare_message
prepare_block:
	btst	#SCORE_STARTS_TICK,d0
	beq.s	prepare_pass
	subq.l	#1,d2
	bcs.s	prepare_done
prepare_pass:
	andi.w	#SCORE_BLOCK_LIMIT,d0
	adda.w	d0,a1
	lea	DSP_WORD_BYTES(a1,d0.w*2),a1
	bra.s	prepare_message
prepare_done:
	move.l	a1,key_block
	move.l	(sp)+,d3
module_done:
	rts

; In: a0 = the score's header, d0.w = the volume of 64, d1.l = ticks to skip, as prepared
TmModuleStart:
	lea	state,a2
	move.l	a0,(a2)			; SCORE
	movea.l	a0,a1
	adda.l	SCORE_BANK(a0),a1
	move.l	a1,BANK(a2)
	lea	SCORE_HEADER_BYTES(a0),a1
	move.l	a1,NEXT(a2)
	clr.l	TICKS(a2)
	clr.l	ANSWERED_TICKS(a2)	; and QUEUE_END
	clr.l	ORDERS(a2)
	DSP_AWAIT DSP_FLAG
	tst.l	d1
	beq.s	start_playing
	move.w	d0,-(sp)
	bsr.w	seek
	move.w	(sp)+,d0
start_playing:
	move.w	#FRAME_FRAMES,ALLOWED(a2)
	bra.w	TmModuleFrame

; Fills the slots, and has the mixer pass the blocks from the key to the wanted tick. The demo's clock
; runs meanwhile, so it then passes as many more as make up for that.
; In: d1.l = that tick, a2 = the state
seek:
	movem.l	d3-d5,-(sp)
	moveq	#0,d4
	move.w	ticks_past_key,d4
	sub.l	d4,d1
	move.l	d1,TICKS(a2)
	move.l	key_block,NEXT(a2)
	move.l	#1<<SCORE_SKIPS,ORDERS(a2)
	move.w	#SCORE_SLOTS-1,d3
seek_slot:
	lea	slot_messages,a0
	move.l	(a0,d3.w*4),d5
	beq.s	seek_next_slot
	bsr.w	begin_visit
	move.l	d5,d0
	bsr.w	send_page
	END_VISIT
	DSP_AWAIT DSP_FLAG
seek_next_slot:
	dbra	d3,seek_slot

	moveq	#0,d5			; sound frames since the wanted tick began
seek_block:
	movea.l	NEXT(a2),a0
seek_header:
	move.l	-1(a0),d0
	addq.l	#DSP_WORD_BYTES,a0
	btst	#SCORE_IS_PAGE,d0
	bne.s	seek_header
	btst	#SCORE_STARTS_TICK,d0
	beq.s	seek_count
	subq.l	#1,d4
seek_count:
	tst.l	d4
	bpl.s	seek_pass
	BLOCK_FRAMES d0
	move.l	d0,d1
	add.l	d5,d1
	add.l	d1,d5			; twice the block's middle
	PLATFORM_LINE d0
	mulu.w	#2*FRAME_FRAMES,d0
	divu.l	#LINES_PER_FRAME,d0
	cmp.l	d0,d5
	bcc.s	seek_done
	move.l	d1,d5
seek_pass:
	move.w	#1,ALLOWED(a2)
	bsr.w	visit
	DSP_AWAIT DSP_FLAG
	bra.s	seek_block
seek_done:
	clr.l	ORDERS(a2)
	movem.l	(sp)+,d3-d5
	rts

; In: d0.b = not 0 to pause
TmModuleHold:
	lea	state,a2
	bclr	#SCORE_PAUSES-8,ORDERS+2(a2)
	tst.b	d0
	beq.s	hold_tell
	bset	#SCORE_PAUSES-8,ORDERS+2(a2)
hold_tell:
	bsr.w	begin_visit
	END_VISIT
	rts

; In: d0.w = the volume of 64. Out: d2.l = the ticks begun
TmModuleFrame:
	lea	state,a2
	movea.l	(a2),a0			; SCORE
	mulu.w	SCORE_GAIN(a0),d0
	andi.w	#1<<SCORE_PAUSES,ORDERS+2(a2)
	or.w	d0,ORDERS+2(a2)
	addi.w	#VISIT_FRAMES,ALLOWED(a2)

; Sends the messages for which there is room.
; In: a2 = the state. Out: d2.l = the ticks begun
visit:
	movem.l	d3/a3,-(sp)
	move.w	ALLOWED(a2),d3
	bsr.w	begin_visit
	movea.l	NEXT(a2),a3
visit_message:
	move.l	-1(a3),d0
	btst	#SCORE_IS_PAGE,d0
	beq.s	visit_block
	subi.w	#PAGE_MESSAGE_WORDS,d2
	bmi.w	visit_done
	addq.l	#DSP_WORD_BYTES,a3
	bsr.w	send_page
	bra.s	visit_message
visit_block:
	move.l	d0,d1
	andi.l	#SCORE_BLOCK_LIMIT,d0
	addq.w	#1,d0
	sub.w	d0,d2
	bmi.w	visit_done
	BLOCK_FRAMES d1
	sub.w	d1,d3
	ANNOUNCE
	subq.w	#1,d0
	DSP_IF_OUTRUN visit_polled
visit_word:
	move.l	-1(a3),(a1)
	addq.l	#DSP_WORD_BYTES,a3
	dbra	d0,visit_word
visit_sent:
	cmpa.l	BANK(a2),a3
	bcs.s	visit_next
	movea.l	(a2),a3			; SCORE
	adda.l	SCORE_LOOP(a3),a3
visit_next:
	tst.w	d3
	bgt.w	visit_message
visit_done:
	END_VISIT
	cmpi.w	#FRAME_FRAMES,d3
	ble.s	visit_saved
	move.w	#FRAME_FRAMES,d3
visit_saved:
	move.w	d3,ALLOWED(a2)
	move.l	a3,NEXT(a2)
	move.l	TICKS(a2),d2
	movem.l	(sp)+,d3/a3
	rts
visit_polled:
	movea.l	a3,a0
	bsr.w	send_polled
	movea.l	a0,a3
	bra.w	visit_sent

; Gets the mixer's ear, gives it the orders, and counts the ticks that it has begun.
; In: a2 = the state. Out: d2.w = the words for which the queue has room, a1 = DSP_DATA
; Changes: d0-d1
begin_visit:
	move.b	#DSP_RUN_COMMAND,DSP_COMMAND.w
	lea	DSP_DATA.w,a1
	DSP_GET	d2
	move.l	ORDERS(a2),(a1)
	btst	#SCORE_RAN_DRY,d2
	beq.s	begin_ticks
	bsr.w	TmProbeDry
begin_ticks:
	move.l	d2,d0
	moveq	#SCORE_ANSWER_TICKS,d1
	lsr.l	d1,d0
	move.w	d0,d1
	sub.w	ANSWERED_TICKS(a2),d0
	move.w	d1,ANSWERED_TICKS(a2)
	andi.l	#ANSWER_TICKS_MASK,d0
	add.l	d0,TICKS(a2)
	andi.w	#ANSWER_PLACE_MASK,d2
	sub.w	QUEUE_END(a2),d2
	bgt.s	begin_done
	addi.w	#SCORE_QUEUE_WORDS,d2
begin_done:
	subq.w	#1,d2			; to tell full from empty
	rts

; In: d0.l = a page's message, a1 = DSP_DATA, a2 = the state. Changes: d0-d1, a0
send_page:
	movea.l	d0,a0
	move.l	#PAGE_MESSAGE_WORDS,d0
	ANNOUNCE
	move.l	a0,d0
	DSP_PUT	d0
	andi.w	#(1<<SCORE_SLOT)-1,d0
	mulu.w	#SCORE_PAGE_BYTES,d0
	movea.l	BANK(a2),a0
	adda.l	d0,a0
	move.w	#SCORE_PAGE_WORDS-1,d0
	DSP_IF_OUTRUN send_polled
	movem.l	a2-a3,-(sp)
	addq.l	#1,a1
	lea	1(a1),a2
	lea	2(a1),a3
	moveq	#SCORE_PAGE_WORDS/BURST_WORDS-1,d0
send_page_burst:
	rept	BURST_WORDS		; 21 cycles a word, where a long from an odd address takes 29
	move.b	(a0)+,(a1)
	move.b	(a0)+,(a2)
	move.b	(a0)+,(a3)
	endr
	dbra	d0,send_page_burst
	subq.l	#1,a1
	movem.l	(sp)+,a2-a3
	rts

; In: a0 = words, d0.w = their number less 1. Out: a0 = their end. Changes: d0
send_polled:
	DSP_PUT	-1(a0)
	addq.l	#DSP_WORD_BYTES,a0
	dbra	d0,send_polled
	rts

	TM_BSS
state:		ds.b	STATE_BYTES
key_block:	ds.l	1
slot_messages:	ds.l	SCORE_SLOTS
ticks_past_key:	ds.w	1
