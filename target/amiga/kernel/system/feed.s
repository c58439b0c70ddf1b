; A volume stream as the demo's music. The launcher reads its pieces into a ring of slots, between
; its steps and while it waits; the vertical blank hands them to the player.

	include	kernel/kernel.i
	include	stream.i

	xdef	TmPlatformOpenStream,TmPlatformErrands,TmFeedStart,TmFeedFrame,TmFeedHold,TmFeedStop

	offset	0
FEED_OFFSET	ds.l	1		; of the next piece on the disk
FEED_LEFT	ds.l	1		; bytes from there on
FEED_PIECE_BYTES	ds.l	1
FEED_SLOTS	ds.l	1
FEED_READ	ds.l	1		; pieces

	TM_CODE

; For the launcher: sets a feed up, and fills its slots.
; In: a2 = the feed; d0-d3 = its first four fields. Changes: d0-d1
TmPlatformOpenStream:
	movem.l	d0-d3,(a2)
	clr.l	FEED_READ(a2)
open_test:
	cmp.l	FEED_READ(a2),d3
	beq.s	feed_done
	tst.l	FEED_LEFT(a2)
	beq.s	feed_done
	bsr.s	read_piece
	bra.s	open_test

; In: a2 = the feed. Changes: nothing
read_piece:
	movem.l	d0-d7/a0-a6,-(sp)
	move.l	FEED_READ(a2),d0
	bsr.s	find_slot
	movem.l	(a2),d0-d2
	cmp.l	d2,d1
	bls.s	read_piece_sized
	move.l	d2,d1
read_piece_sized:
	add.l	d1,FEED_OFFSET(a2)
	sub.l	d1,FEED_LEFT(a2)
	bsr.w	TmReadData
	movem.l	(sp)+,d0-d7/a0-a6
	addq.l	#1,FEED_READ(a2)
feed_done:
	rts

; In: a2 = the feed, d0.l = a piece's number. Out: a0 = its slot. Changes: d0
find_slot:
	divu.w	FEED_SLOTS+2(a2),d0
	swap	d0
	mulu.w	FEED_PIECE_BYTES+2(a2),d0
	lea	FEED_HEADER_BYTES(a2,d0.l),a0
	rts

; Out: d0.l = the piece that the player has got to
find_due:
	bsr.w	TmStreamPosition
	lsr.l	#5,d0			; FEED_PIECE_CHUNKS
	rts

; A read that ran into a changeover would make the next part late.
; Out: a2 = the feed; Z clear if a piece should be read now. Changes: d0
is_hungry:
	move.l	TmFeed,d0
	beq.s	feed_done
	movea.l	d0,a2
	tst.l	FEED_LEFT(a2)
	beq.s	feed_done
	bsr.s	find_due
	add.l	FEED_SLOTS(a2),d0
	cmp.l	FEED_READ(a2),d0
	bls.s	not_hungry
	tst.b	TmPartRuns
	beq.s	hungry_unless_late
	move.l	TmPart,d0
	exg	d0,a0
	tst.b	PART_FEED_RESTS(a0)
	exg	d0,a0
	bne.s	not_hungry
hungry_unless_late:
	tst.b	TmMayStop
	beq.s	hungry_unless_between
	move.l	TmStopFrame,d0
	sub.l	TM_DEMO_FRAME(a5),d0
	cmpi.l	#FEED_QUIET_FRAMES,d0
	blt.s	not_hungry
hungry_unless_between:
	move.b	TmMayBegin,d0
	or.b	TmPartRuns,d0
	rts
not_hungry:
	moveq	#0,d0
	rts

; Fills the free slots, and then refreshes the parameters.
TmPlatformErrands:
	movem.l	d0/a0/a2/a5-a6,-(sp)
	REGISTERS
refill_test:
	tst.b	TmQuitting
	bne.s	refill_done
	bsr.s	is_hungry
	beq.s	refill_done
	movea.l	TmPart,a0
	move.b	PART_YIELDS(a0),TmMainYields
	bsr.w	read_piece
	bra.s	refill_test
refill_done:
	sf	TmMainYields
	sf	TmFeedHungry
	movem.l	(sp)+,d0/a0/a2/a5-a6
	bra.w	TmParametersRefresh

; In: a2 = the feed, d0.w = the volume. Changes: d0-d1, a0-a1
TmFeedStart:
	bsr.w	TmStreamSetVolume
	move.l	a2,TmFeed
	andi.w	#$ffff-INTF_AUDIO,TmPartInterrupts
	moveq	#0,d0

; In: a2 = the feed, d0.l = the chunk
play_from:
	move.l	FEED_READ(a2),d1
	beq.s	frame_done
	movea.l	d0,a1
	lsr.l	#5,d0
	subq.l	#1,d1
	cmp.l	d1,d0
	bls.s	play_from_slot
	move.l	d1,d0
play_from_slot:
	bsr.w	find_slot
	move.l	a1,d0
	bra.w	TmStreamStart

; At each vertical blank while it plays. In: d0.w = the volume. Changes: d0-d1, a0-a2
TmFeedFrame:
	bsr.w	TmStreamSetVolume
	bsr.w	is_hungry
	sne	TmFeedHungry
	bsr.w	TmStreamPosition
	move.l	FEED_READ(a2),d1
	lsl.l	#5,d1			; FEED_PIECE_CHUNKS
	cmp.l	d1,d0
	bhi.w	TmProbeDry
	bsr.w	TmStreamWanted
	cmp.l	FEED_READ(a2),d0
	bcc.s	frame_done		; also if none is wanted
	bsr.w	find_slot
	bra.w	TmStreamFeed
frame_done:
	rts

; In: d0.b = not 0 to pause, 0 to go on. Changes: d0-d1
TmFeedHold:
	movem.l	a0-a2,-(sp)
	bsr.w	TmStreamStop
	tst.b	d0
	bne.s	hold_done
	movea.l	TmFeed,a2
	bsr.w	TmStreamPosition
	bsr.s	play_from
hold_done:
	movem.l	(sp)+,a0-a2
	rts

; Changes: a0
TmFeedStop:
	bsr.w	TmStreamStop
	clr.l	TmFeed
	sf	TmFeedHungry
	ori.w	#INTF_AUDIO,TmPartInterrupts
	rts
