; Plays a volume stream on all four voices, from pieces in any memory, through a ring of two chunks
; in chip RAM. It needs only a caller for its interrupt routine, and knows nothing of parts.
;
; Paula queues addresses but not volumes, so the CPU must set those at the very sample where a chunk
; begins, and an interrupt's delay is several samples and varies. So the voices play the same bytes
; in blocks with different ends. Voice 0's blocks end early, and its interrupt is the alarm. The
; others end one word into the next chunk: Paula raises a voice's request as its last word starts,
; so voice 1's comes exactly at the edge, and the routine, already running, watches for it.

	include	hardware.i
	include	sections.i
	include	stream.i

	xdef	TmStreamStart,TmStreamFeed,TmStreamWanted,TmStreamInterrupt,TmStreamStop
	xdef	TmStreamSetVolume,TmStreamPosition

LEAD		equ	8		; samples from the alarm to the edge
WORD		equ	2
INTF_ALARM	equ	1<<INTB_AUD0
INTB_EDGE	equ	INTB_AUD0+1
INTF_EDGE	equ	1<<INTB_EDGE

; Each side's ring has a copy of its end before it and of its start after it, for the blocks that
; reach across the wrap.
RING_BYTES	equ	2*STREAM_CHUNK
SIDE_BYTES	equ	LEAD+RING_BYTES+LEAD

; A read of a CIA takes at least 5 colour clocks on any CPU, and a stopped voice may play two more
; words, of up to 2 x 887.
STOP_READS	equ	720

ADKF_MODULATION	equ	$00ff
FULL_VOLUME	equ	64

	offset	0
HEADER		ds.b	PIECE_HEADER	; the first piece's
POSITION	ds.l	1		; the next chunk to copy into the ring
HELD		ds.l	4		; number and address of an even piece, and of an odd one
VOLUMES		ds.w	4		; of the chunk that waits in the ring
WAITING		ds.w	1		; its offset there
CHUNK_BYTES	ds.w	1
RIGHT_SIDE	ds.w	1		; from the left ring to the right one; 0 in mono
FADED		ds.w	1		; 64 less the master volume
STATE_BYTES	ds.b	0

; FADE_SIDE voice,voice: by d2.w 64ths, rounded
FADE_SIDE	macro
	move.w	VOLUMES+2*\1(a1),d0
	add.w	VOLUMES+2*\2(a1),d0
	mulu.w	d2,d0
	addi.w	#FULL_VOLUME/2,d0
	lsr.w	#6,d0
	move.w	d0,d1
	lsr.w	#1,d1
	sub.w	d1,d0
	move.w	d0,VOLUMES+2*\1(a1)
	move.w	d1,VOLUMES+2*\2(a1)
	endm

	TM_CODE

; TmStreamStart: starts to play a stream from a given chunk. It stops any other stream, and turns
; the switchable filter off. The chunk asked for is heard one chunk's time after the call. From then
; on the stream keeps time: whatever has not been fed when it is due is silent.
; In:      a0 = const void *piece: any of the stream, which is also fed
;          d0.l = chunk: the one to begin with
; Out:     d0.l = result: 0 or STREAM_BAD_PIECE
; Changes: d0-d1/a0-a1
TmStreamStart:
	movem.l	d2/a2/a6,-(sp)
	move.l	d0,d2
	movea.l	a0,a2
	bsr.w	TmStreamStop
	moveq	#STREAM_BAD_PIECE,d0
	move.w	a2,d1
	lsr.w	#1,d1
	bcs.w	start_done
	cmpi.l	#STREAM_MAGIC,(a2)
	bne.w	start_done

	lea	ring,a0
	move.w	#2*SIDE_BYTES/4-1,d0
start_clear:
	clr.l	(a0)+
	dbra	d0,start_clear
	move.w	#STOP_READS,d0
start_wait:
	tst.b	CIAA+CIA_PRA
	dbra	d0,start_wait

	lea	state,a1
	movem.l	(a2),d0-d1/a0/a6
	movem.l	d0-d1/a0/a6,HEADER(a1)
	move.l	d2,POSITION(a1)
	moveq	#-1,d0
	move.l	d0,HELD(a1)
	move.l	d0,HELD+8(a1)
	clr.l	VOLUMES(a1)
	clr.l	VOLUMES+4(a1)
	move.w	#STREAM_CHUNK,WAITING(a1)
	move.w	#CHUNK_VOLUMES+STREAM_CHUNK,CHUNK_BYTES(a1)
	clr.w	RIGHT_SIDE(a1)
	cmpi.w	#1,PIECE_SIDES(a2)
	beq.s	start_voices
	addi.w	#STREAM_CHUNK,CHUNK_BYTES(a1)
	move.w	#SIDE_BYTES,RIGHT_SIDE(a1)

; A silent block comes first, shorter for voice 0. Its start brings the first interrupt.
start_voices:
	movea.l	a2,a0
	bsr.w	TmStreamFeed
	lea	CUSTOM,a6
	lea	AUD0(a6),a0
	moveq	#4-1,d0
start_voice:
	move.w	#STREAM_CHUNK/WORD,AUD_LEN(a0)
	move.w	PIECE_PERIOD(a2),AUD_PER(a0)
	lea	AUD_SIZE(a0),a0
	dbra	d0,start_voice
	move.w	#(STREAM_CHUNK-LEAD)/WORD,AUD0+AUD_LEN(a6)
	lea	ring+LEAD+STREAM_CHUNK+WORD,a0
	move.l	a0,AUD0+AUD_LC(a6)
	bsr.w	queue_others
	bset	#CIAAB_FILTEROFF,CIAA+CIA_PRA
	move.w	#ADKF_MODULATION,ADKCON(a6)
	move.w	#INTF_AUDIO,INTREQ(a6)
	move.w	#SETCLR+INTF_ALARM,INTENA(a6)
	move.w	#SETCLR+DMAF_MASTER+DMAF_AUDIO,DMACON(a6)
	moveq	#0,d0
start_done:
	movem.l	(sp)+,d2/a2/a6
	rts

; TmStreamFeed: hands the player a piece of the stream, either the one being played or the next. Its
; memory must stay until its last chunk has begun to play. The interrupt may come at any point of
; this routine.
; In:      a0 = const void *piece
; Out:     d0.l = result: 0, STREAM_BAD_PIECE or STREAM_NOT_DUE
; Changes: d0-d1/a1
TmStreamFeed:
	lea	state,a1
	move.w	a0,d0
	lsr.w	#1,d0
	bcs.s	feed_bad
	moveq	#PIECE_NUMBER-2,d1
feed_compare:
	move.w	0(a0,d1.w),d0
	cmp.w	HEADER(a1,d1.w),d0
	bne.s	feed_bad
	subq.w	#2,d1
	bpl.s	feed_compare
	bsr.s	find_due
	bmi.s	feed_not_due
	move.w	PIECE_NUMBER(a0),d1
	sub.w	d1,d0
	addq.w	#1,d0
	cmpi.w	#1,d0
	bhi.s	feed_not_due
	move.w	d1,d0
	bsr.s	find_held
	move.l	a0,HELD+4(a1,d1.w)	; the number makes it valid, so that comes last
	move.w	d0,HELD(a1,d1.w)
	moveq	#0,d0
	rts
feed_bad:
	moveq	#STREAM_BAD_PIECE,d0
	rts
feed_not_due:
	moveq	#STREAM_NOT_DUE,d0
	rts

; Out: N set after the end; else d0.w = the piece that is due, and the chunk within it above that
find_due:
	move.l	POSITION(a1),d0
	cmp.l	HEADER+PIECE_ALL_CHUNKS(a1),d0
	bcc.s	find_ended
	divu.w	HEADER+PIECE_CHUNKS(a1),d0
	rts
find_ended:
	moveq	#STREAM_ENDED,d0
	rts

; In: d0.w = a piece's number. Out: d1.w = the offset of its entry in HELD; Z set if it is there
find_held:
	moveq	#1,d1
	and.w	d0,d1
	lsl.w	#3,d1
	cmp.w	HELD(a1,d1.w),d0
	rts

; TmStreamWanted: returns the number of the piece that TmStreamFeed should be given next.
; Out:     d0.l = number: or STREAM_CONTENT if none is needed yet, or STREAM_ENDED before the start,
;          after a stop, or once the last chunk is in the ring, two chunks' time before silence
; Changes: d0-d1/a1
TmStreamWanted:
	lea	state,a1
	bsr.s	find_due
	bmi.s	wanted_done
	ext.l	d0
	bsr.s	find_held
	bne.s	wanted_done
	addq.w	#1,d0
	bsr.s	find_held
	beq.s	wanted_none
	move.w	d0,d1
	mulu.w	HEADER+PIECE_CHUNKS(a1),d1
	cmp.l	HEADER+PIECE_ALL_CHUNKS(a1),d1
	bcs.s	wanted_done
wanted_none:
	moveq	#STREAM_CONTENT,d0
wanted_done:
	rts

; TmStreamPosition: returns the number of the next chunk that the player will take. It is done with
; all chunks before that one.
; Out:     d0.l = chunk
; Changes: d0
TmStreamPosition:
	move.l	state+POSITION,d0
	rts

; TmStreamSetVolume: sets the stream's master volume. That is 64 at first, and lasts across starts.
; A change is heard within two chunks.
; In:      d0.w = volume: 0 to 64. A value beyond either end counts as that end.
; Changes: d0
TmStreamSetVolume:
	subi.w	#FULL_VOLUME,d0
	neg.w	d0
	bpl.s	set_volume_store
	moveq	#0,d0
set_volume_store:
	move.w	d0,state+FADED
	rts

; TmStreamStop: stops the stream, and switches off the voices and their interrupts. No piece is read
; after it.
; Changes: a0
TmStreamStop:
	lea	CUSTOM,a0
	move.w	#INTF_AUDIO,INTENA(a0)
	move.w	#DMAF_AUDIO,DMACON(a0)
	move.w	#0,AUD0+AUD_VOL(a0)
	move.w	#0,AUD1+AUD_VOL(a0)
	move.w	#0,AUD2+AUD_VOL(a0)
	move.w	#0,AUD3+AUD_VOL(a0)
	move.w	#INTF_AUDIO,INTREQ(a0)
	clr.l	state+HEADER+PIECE_ALL_CHUNKS
	rts

; TmStreamInterrupt: serves voice 0's audio interrupt for the stream's player. Call it at level 4,
; having acknowledged voice 0's request and no other.
; In:      a6 = CUSTOM
; Changes: d0-d1/a0-a1
TmStreamInterrupt:
	movem.l	d2-d7/a2,-(sp)
	lea	state,a1
	movem.w	VOLUMES(a1),d2-d5
	lea	INTREQR(a6),a0
	moveq	#INTB_EDGE-8,d1
	move.w	HEADER+PIECE_PERIOD(a1),d7
	move.w	d7,d0
	mulu.w	#LEAD,d0		; no turn takes less than a colour clock
	move.w	d0,d6
interrupt_watch:
	btst	d1,(a0)			; 8
	dbne	d0,interrupt_watch	; 10
	move.w	d2,AUD0+AUD_VOL(a6)	; 12 each, where a sample lasts 2 x the period
	move.w	d3,AUD1+AUD_VOL(a6)
	move.w	d4,AUD2+AUD_VOL(a6)
	move.w	d5,AUD3+AUD_VOL(a6)
	move.w	#INTF_EDGE,INTREQ(a6)
	cmp.w	d0,d6
	bne.s	interrupt_queue

; The request was there already. After a long hold-up it can be an old one, with the true edge
; still to come; left standing, that would make every later volume early.
	add.w	d7,d7
interrupt_recheck:
	tst.b	CIAA+CIA_PRA
	btst	d1,(a0)
	dbne	d7,interrupt_recheck
	move.w	#INTF_EDGE,INTREQ(a6)

interrupt_queue:
	eori.w	#STREAM_CHUNK,WAITING(a1)
	lea	ring+LEAD,a2
	adda.w	WAITING(a1),a2
	lea	WORD-LEAD(a2),a0
	move.l	a0,AUD0+AUD_LC(a6)
	move.w	#STREAM_CHUNK/WORD,AUD0+AUD_LEN(a6)
	lea	WORD(a2),a0
	bsr.w	queue_others

	clr.l	VOLUMES(a1)
	clr.l	VOLUMES+4(a1)
	bsr.w	find_due
	bmi.s	interrupt_done
	addq.l	#1,POSITION(a1)
	bsr.w	find_held
	bne.s	interrupt_done
	swap	d0
	mulu.w	CHUNK_BYTES(a1),d0
	movea.l	HELD+4(a1,d1.w),a0
	lea	PIECE_HEADER(a0,d0.l),a0
	move.b	(a0)+,VOLUMES+1(a1)
	move.b	(a0)+,VOLUMES+3(a1)
	move.b	(a0)+,VOLUMES+5(a1)
	move.b	(a0)+,VOLUMES+7(a1)
	tst.w	FADED(a1)
	beq.s	interrupt_copy
	bsr.s	fade_volumes
interrupt_copy:
	bsr.w	copy_side
	tst.w	RIGHT_SIDE(a1)
	beq.s	interrupt_done
	lea	SIDE_BYTES(a2),a2
	bsr.w	copy_side
interrupt_done:
	movem.l	(sp)+,d2-d7/a2
	rts

; Scales each side's sum, which keeps the half steps. Changes: d0-d2
fade_volumes:
	moveq	#FULL_VOLUME,d2
	sub.w	FADED(a1),d2
	bpl.s	fade_sides
	moveq	#0,d2
fade_sides:
	FADE_SIDE 0,3
	FADE_SIDE 1,2
	rts

; In: a0 = a block of the left ring, for voices 1 to 3. Changes: a0
queue_others:
	move.l	a0,AUD3+AUD_LC(a6)
	adda.w	RIGHT_SIDE(a1),a0
	move.l	a0,AUD1+AUD_LC(a6)
	move.l	a0,AUD2+AUD_LC(a6)
	rts

; In: a0 = samples, a2 = their place in a ring. Out: a0 after them. Changes: d0-d7
copy_side:
COPIED	set	0
	rept	STREAM_CHUNK/32
	movem.l	(a0)+,d0-d7		; 76
	movem.l	d0-d7,COPIED(a2)	; 76
COPIED	set	COPIED+32
	endr
	tst.w	WAITING(a1)
	bne.s	copy_end
	move.w	(a2),RING_BYTES(a2)
	rts
copy_end:
	movem.l	d6-d7,-STREAM_CHUNK-LEAD(a2)
	rts

	TM_BSS
state:	ds.b	STATE_BYTES

	TM_NBSS_CHIP
ring:	ds.b	2*SIDE_BYTES
