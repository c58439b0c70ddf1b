; Feeds a recording to layer2_decoder.a56, which decodes it on the DSP; see docs/formats/layer2.md.

	include	kernel/kernel.i
	include	formats/layer2.i
	include	dsp.i

	xdef	TmLayer2Prepare,TmLayer2Start,TmLayer2Frame,TmLayer2Hold

PAUSE_FLAG	equ	3		; in DSP_CONTROL
HUNGRY_FLAG	equ	3		; in DSP_STATUS
DRY_FLAG	equ	4
FIRST_BURSTS	equ	7		; four frames: a start in the middle uses up more than one at once

	TM_CODE

; In: a0 = the recording, d0.w = the volume of 64, d1.l = slots to leave out. Changes: d0-d2, a0-a2
TmLayer2Start:
	move.w	d0,volume
	move.w	LAYER2_BURST(a0),burst
	movea.l	a0,a2
	adda.l	LAYER2_END(a0),a2
	move.l	a2,limit
	lea	LAYER2_HEADER(a0),a1
	move.w	LAYER2_SET_UP_WORDS(a0),d2
start_set_up:
	DSP_PUT	(a1)+
	subq.w	#1,d2
	bne.s	start_set_up

	adda.l	LAYER2_FRAMES(a0),a0
	moveq	#LAYER2_FRAME_SLOTS,d2
	bra.s	start_skip_test
start_skip:
	sub.l	d2,d1
	move.w	(a0),d0
	lea	2(a0,d0.w*2),a0
	tst.w	d0
	bne.s	start_skip_test
	subq.l	#2,a0			; it is over already
	moveq	#0,d1
start_skip_test:
	cmp.l	d2,d1
	bcc.s	start_skip
	move.l	a0,next

; The filters need as many slots to fill as they delay the sound by.
	addi.w	#LAYER2_DELAY_SLOTS,d1
	DSP_PUT	d1
	DSP_AWAIT HUNGRY_FLAG
	moveq	#FIRST_BURSTS-1,d2
start_fill:
	bsr.s	send_message
	dbra	d2,start_fill
TmLayer2Prepare:
	rts

; 50 times a second. In: d0.w = the volume of 64. Out: d2.l = -1, for no ticks. Changes: d0, a0-a1
TmLayer2Frame:
	moveq	#-1,d2
	move.w	d0,volume
	btst	#DRY_FLAG,DSP_STATUS.w
	beq.s	send_message
	bsr.w	TmProbeDry
send_message:
	moveq	#0,d0			; which also clears the port's top byte for the burst
	move.w	volume,d0
	movea.l	next,a0
	cmpa.l	limit,a0
	bhi.s	message_send
	btst	#HUNGRY_FLAG,DSP_STATUS.w
	beq.s	message_send
	bset	#LAYER2_BURST_BIT,d0
message_send:
	DSP_AWAIT DSP_TOOK_ALL
	move.b	#DSP_RUN_COMMAND,DSP_COMMAND.w
	move.l	d0,DSP_DATA.w
	DSP_AWAIT DSP_TOOK_ALL
	btst	#LAYER2_BURST_BIT,d0
	beq.s	message_done

	lea	DSP_DATA+2.w,a1
	move.w	burst,d0
	DSP_IF_OUTRUN polled_burst

; The DSP takes a word sooner than a Falcon's own processor can write the next. 13 cycles a word.
	subq.w	#1,d0
burst_step:
	rept	LAYER2_BURST_STEP
	move.w	(a0)+,(a1)
	endr
	dbra	d0,burst_step
	bra.s	burst_done

polled_burst:
	mulu.w	#LAYER2_BURST_STEP,d0
polled_word:
	DSP_AWAIT DSP_HAS_ROOM
	move.w	(a0)+,(a1)
	subq.w	#1,d0
	bne.s	polled_word
burst_done:
	move.l	a0,next
message_done:
	rts

; In: d0.b = not 0 to pause, 0 to resume. Changes: d0
TmLayer2Hold:
	tst.b	d0
	sne	d0
	andi.b	#1<<PAUSE_FLAG,d0
	move.b	d0,DSP_CONTROL.w
	rts

	TM_BSS
next:	ds.l	1
limit:	ds.l	1
burst:	ds.w	1
volume:	ds.w	1
