; Waits for two lines in each frame with one routine, and reports how it fared. Then it returns.

	include	effect.i

	move.l	#$12345678,d5
	moveq	#0,d6			; lines by which the waits ended late, at the most
	move.w	#FRAMES-1,d7
	move.w	#270,d0
	bsr	wait_line
	move.l	TM_FRAME(a5),d4
frame:
	move.w	#120,d0
	bsr	wait_line
	move.w	#270,d0
	bsr	wait_line
	dbra	d7,frame

	move.l	TM_FRAME(a5),d3
	sub.l	d4,d3
	REPORT	beam.frames,d3
	REPORT	beam.late,d6
	REPORT	beam.register,d5
	REPORT	beam.tick,TM_SONG_TICK(a5)
	moveq	#DMAF_AUDIO,d3
	and.w	DMACONR(a6),d3
	REPORT	beam.voices,d3
	rts

wait_line:
	move.l	VPOSR(a6),d1
	lsr.l	#1,d1
	lsr.w	#7,d1
	cmp.w	d0,d1
	bne.s	wait_line
	move.b	VHPOSR(a6),d1
	sub.b	d0,d1
	cmp.b	d6,d1
	bls.s	wait_done
	move.b	d1,d6
wait_done:
	rts
