; Hands the soundtrack's cues to the player that each tune names, after booting its program on the DSP.

	include	kernel/kernel.i
	include	formats/dsp_tune.i

	xdef	TmPlatformMusicPrepare,TmPlatformMusicStart
	xdef	TmPlatformMusicFrame,TmPlatformMusicHold,TmPlatformMusicStop

; A player's routines. Each may change d0-d2 and a0-a2.
	offset	0
PREPARE:	ds.l	1		; a0 = the tune's data, d1.l = what to skip; no hardware
START:		ds.l	1		; the same, and d0.w = the volume of 64
FRAME:		ds.l	1		; d0.w = the volume. Out: d2.l = the ticks played, or -1
HOLD:		ds.l	1		; d0.b = not 0 to pause
PLAYER_BYTES:

	TM_CODE

TmPlatformMusicPrepare:
	move.l	d2,-(sp)
	bsr.s	find_tune
	bne.s	tune_is_damaged
	bsr.s	tune_arguments
	movea.l	(a1),a1			; PREPARE
	bra.s	call_player

TmPlatformMusicStart:
	move.l	d2,-(sp)
	move.w	d0,d2
	bsr.s	find_tune
	bne.s	tune_is_damaged
	move.l	a0,-(sp)
	move.w	DSP_TUNE_PRESCALE(a0),d0
	bsr.w	TmSoundConnect
	move.l	DSP_TUNE_PROGRAM_WORDS(a0),d0
	lea	DSP_TUNE_BYTES(a0),a0
	bsr.w	TmDspBoot
	movea.l	(sp)+,a0
	bsr.s	tune_arguments
	move.l	a1,player
	move.w	d2,d0
	movea.l	START(a1),a1
call_player:
	jsr	(a1)
	move.l	(sp)+,d2
	moveq	#0,d0
	rts
tune_is_damaged:
	move.l	(sp)+,d2
	moveq	#1,d0
	rts

; In: a2 = a starting cue. Out: a0 = its tune, and Z clear if that is none. Changes: d0
find_tune:
	move.l	CUE_MUSIC(a2),d0
	bsr.w	TmPoolAddress
	movea.l	d0,a0
	cmpi.l	#DSP_TUNE_MAGIC_VALUE,(a0)
	rts

; In: a0 = a tune, a2 = its cue. Out: a1 = its player, and a0 and d1 as that takes them
tune_arguments:
	move.w	DSP_TUNE_PLAYER(a0),d1
	mulu.w	#PLAYER_BYTES,d1
	lea	players(pc),a1
	adda.w	d1,a1
	adda.l	DSP_TUNE_DATA(a0),a0
	move.l	CUE_SKIP_TICKS(a2),d1
	rts

TmPlatformMusicFrame:
	movea.l	player,a0
	movea.l	FRAME(a0),a0
	jmp	(a0)

TmPlatformMusicHold:
	movem.l	d2/a0-a2,-(sp)
	movea.l	player,a0
	movea.l	HOLD(a0),a0
	jsr	(a0)
	movem.l	(sp)+,d2/a0-a2
	rts

TmPlatformMusicStop:
	move.l	d1,-(sp)
	bsr.w	TmSoundMute
	move.l	(sp)+,d1
	rts

; In the order of tm_dsp_player.
players:
	dc.l	TmModulePrepare,TmModuleStart,TmModuleFrame,TmModuleHold
	dc.l	TmLayer2Prepare,TmLayer2Start,TmLayer2Frame,TmLayer2Hold

	TM_BSS
player:	ds.l	1
