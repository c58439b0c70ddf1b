; Plays the Rocket tracks that motion-table writes; docs/formats/tracks.md has the format and the sums.

	include	sections.i
	include	formats/tracks.i

	xdef	TmTracks,TmTrack

; Brings the frame in d0.l into the range of an unsigned word.
LIMIT_FRAME	macro
	cmpi.l	#TM_TRACK_LAST_FRAME,d0
	bls.s	limited\@
	tst.l	d0
	spl	d0
	ext.w	d0
limited\@:
	endm

	TM_CODE

; TmTracks: works out the value of every Rocket track at a given frame.
; In:      a3 = int16_t *values: room for one for each track
;          a1 = const void *tracks; d0.l = frame
; Changes: nothing
TmTracks:
	movem.l	d0-d5/a0-a1/a3,-(sp)
	LIMIT_FRAME
	move.w	(a1)+,d5
	subq.w	#1,d5
tracks_next:
	bsr.s	play_track
	move.w	d1,(a3)+
	dbra	d5,tracks_next
	movem.l	(sp)+,d0-d5/a0-a1/a3
	rts

; TmTrack: returns the value of one Rocket track at a given frame.
; In:      a1 = const void *tracks; d0.l = frame
;          d1.w = track: its _AT_ symbol
; Out:     d0.w = value
; Changes: d0
TmTrack:
	movem.l	d1-d4/a0-a1,-(sp)
	LIMIT_FRAME
	mulu.w	#TM_TRACK_BYTES/2,d1
	lea	TM_TRACKS_HEADER_BYTES(a1,d1.l),a1
	bsr.s	play_track
	move.w	d1,d0
	movem.l	(sp)+,d1-d4/a0-a1
	rts

; In: a1 = the track's entry, d0.w = the frame. Out: d1.w = the value, a1 = the next entry.
; Changes: d2-d4, a0
play_track:
	movea.l	a1,a0
	movem.l	(a1)+,d1-d3		; the way to the pieces, the stride and the rest
	adda.l	d1,a0
	moveq	#TM_PIECE_BYTES,d4
track_search:				; 54 to 60 cycles for each halving
	cmp.w	TM_PIECE_FRAME(a0,d3.l),d0
	bcs.s	track_halve
	adda.l	d3,a0
track_halve:
	lsr.l	#1,d2
	move.l	d2,d3
	cmp.l	d4,d2
	bcc.s	track_search

	move.l	TM_PIECE_DATA(a0),d1
	move.b	TM_PIECE_DEGREE(a0),d4
	beq.s	track_done
	move.w	d0,d2
	sub.w	(a0),d2
	move.b	TM_PIECE_SHIFT(a0),d3
	lsl.w	d3,d2			; the time, as a fraction
	adda.l	d1,a0
	move.l	(a0)+,d1
	subq.w	#1,d4
track_factor:				; about 170 cycles
	move.w	d1,d3
	mulu.w	d2,d3
	clr.w	d3
	swap	d3
	add.l	(a0)+,d3
	swap	d1
	tst.w	d1
	bpl.s	track_high
	swap	d3			; mulu takes a negative word for 65536 more
	sub.w	d2,d3
	swap	d3
track_high:
	mulu.w	d2,d1
	add.l	d3,d1
	dbra	d4,track_factor
	asr.l	#TM_TRACK_FRACTION_BITS,d1
track_done:
	rts
