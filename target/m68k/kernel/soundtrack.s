; Carries out the table's music cues on their frames, and follows the tune's rows for the parts.

	include	kernel/kernel.i

	xdef	TmSoundtrackInit,TmSoundtrackPrepare,TmSoundtrackFrame,TmSoundtrackHold,TmSoundtrackEnd
	xdef	TmCuesDone,TmCuesAllowed,TmTunePlays,TmSoundtrackLinger,TmTuneWaits

FULL_VOLUME	equ	64

	TM_CODE

; In: a4 = the table. Changes: a0
TmSoundtrackInit:
	movea.l	a4,a0
	adda.l	TABLE_CUES(a4),a0
	move.l	a0,next_cue
	rts

; At each vertical blank. Changes: d0-d2, a0-a2
TmSoundtrackFrame:
	movea.l	next_cue,a2
	move.l	TM_DEMO_FRAME(a5),d0
	cmp.l	(a2),d0			; CUE_FRAME
	blt.s	soundtrack_play
	move.l	TmCuesDone,d0
	cmp.l	TmCuesAllowed,d0
	bcc.s	soundtrack_play		; its tune is late
	addi.l	#CUE_BYTES,next_cue
	bsr	run_cue
	addq.l	#1,TmCuesDone
	bra.s	TmSoundtrackFrame

soundtrack_play:
	tst.b	TmTunePlays
	beq.w	soundtrack_done
	move.w	volume,d0
	move.l	volume_step,d1
	beq.s	follow_music
	add.l	d1,volume
	cmpi.w	#FULL_VOLUME,d0
	bcs.s	follow_music
	tst.l	d1
	bmi.s	follow_music
	clr.l	volume_step
follow_music:
	bsr.w	TmPlatformMusicFrame
	tst.l	d2
	bmi.s	soundtrack_done
	subq.l	#1,d2
	move.l	d2,TM_SONG_TICK(a5)
follow_rows_test:
	cmp.l	next_row_tick,d2
	blt.s	soundtrack_done
	movea.l	run,a0
	addq.l	#1,TM_ROW(a5)
	subq.b	#1,rows_left
	bne.s	follow_rows_length
	addq.l	#RUN_BYTES,a0
	tst.b	RUN_ROWS(a0)
	bne.s	follow_rows_run
	movea.l	RUN_BYTES(a0),a0
	adda.l	rows,a0
follow_rows_run:
	move.l	a0,run
	move.b	(a0),TM_POSITION+3(a5)	; RUN_POSITION
	move.b	RUN_FIRST_ROW(a0),TM_ROW+3(a5)
	move.b	RUN_ROWS(a0),rows_left
follow_rows_length:
	moveq	#0,d0
	move.b	RUN_TICKS(a0),d0
	add.l	d0,next_row_tick
	bra.s	follow_rows_test
soundtrack_done:
	rts

; In place of TmSoundtrackFrame while the clock stands still: no cue comes, and no fade goes on.
TmSoundtrackLinger:
	tst.b	TmTunePlays
	beq.s	soundtrack_done
	move.w	volume,d0
	moveq	#0,d1
	bra	follow_music

; In: a2 = the cue
run_cue:
	move.l	CUE_VOLUME(a2),volume
	move.l	CUE_VOLUME_STEP(a2),volume_step
	move.l	CUE_KIND(a2),d0
	subq.w	#CUE_FADE,d0
	beq.s	soundtrack_done
	subq.w	#CUE_STOP-CUE_FADE,d0
	beq.w	TmSoundtrackEnd
	bpl.s	run_cue_start		; a stream has no rows

	move.l	CUE_ROWS(a2),d0
	bsr.w	TmPoolAddress
	move.l	d0,rows
	subq.l	#RUN_BYTES,d0
	move.l	d0,run
	move.b	#1,rows_left
	clr.l	next_row_tick
run_cue_start:
	st	TmTunePlays
	move.w	volume,d0
	bsr.w	TmPlatformMusicStart
check_tune:
	tst.l	d0
	beq.w	soundtrack_done
	lea	damaged_text(pc),a0
	bra.w	TmFatal

; For the launcher, once a tune is loaded. In: d0 = its starting cue. Changes: d0-d1, a0-a2
TmSoundtrackPrepare:
	mulu.w	#CUE_BYTES,d0
	movea.l	TmTable,a2
	adda.l	TABLE_CUES(a2),a2
	adda.l	d0,a2
	bsr.w	TmPlatformMusicPrepare
	bra.s	check_tune

; Changes: d0, a0
TmSoundtrackEnd:
	tst.b	TmTunePlays
	sf	TmTunePlays
	bne.w	TmPlatformMusicStop
	rts

; Pauses or resumes the tune, as TmHeld and TmTuneWaits say. Changes: d0-d1
TmSoundtrackHold:
	tst.b	TmTunePlays
	beq.s	hold_done
	move.b	TmHeld,d0
	or.b	TmTuneWaits,d0
	sne	d0
	cmp.b	paused,d0
	beq.s	hold_done
	move.b	d0,paused
	bra.w	TmPlatformMusicHold
hold_done:
	rts

damaged_text:
	dc.b	'The tune has been overwritten in memory.',0
	even

	TM_BSS
next_cue:	ds.l	1
TmCuesDone:	ds.l	1
TmCuesAllowed:	ds.l	1
volume:		ds.l	1		; 16.16
volume_step:	ds.l	1
rows:		ds.l	1
run:		ds.l	1
next_row_tick:	ds.l	1
rows_left:	ds.b	1
TmTunePlays:	ds.b	1
TmTuneWaits:	ds.b	1		; for the second disk
paused:		ds.b	1
	even
