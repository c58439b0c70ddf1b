; The sound matrix: joins the DSP to the speakers, and puts back what the system had there.
; The volume stays as the viewer has set it.

	include	sections.i

	xdef	TmSoundOpen,TmSoundClose,TmSoundConnect,TmSoundMute

MATRIX_SOURCES	equ	$ffff8930
MATRIX_SINKS	equ	$ffff8932
MATRIX_PRESCALE	equ	$ffff8935
CODEC_INPUTS	equ	$ffff8937
CODEC_TRACKS	equ	$ffff8920

SOURCES_DSP	equ	$0091		; the DSP sends by the 25 MHz clock, without handshakes
SINKS_DSP	equ	$2011		; the codec takes from it
INPUTS_MATRIX	equ	2		; and not from the microphone or the PSG

	TM_CODE

; Changes: nothing
TmSoundOpen:
	move.l	MATRIX_SOURCES.w,old_routes
	move.b	MATRIX_PRESCALE.w,old_prescale
	move.b	CODEC_INPUTS.w,old_inputs
	move.b	CODEC_TRACKS.w,old_tracks
	rts

; Does nothing to a machine on which no tune has played. Changes: d0-d1
TmSoundClose:
	tst.b	was_used
	beq.s	close_done
	sf	was_used
	bsr.s	TmSoundMute
	move.w	old_routes,MATRIX_SOURCES.w
	move.w	old_routes+2,MATRIX_SINKS.w
	move.b	old_prescale,MATRIX_PRESCALE.w
	move.b	old_tracks,CODEC_TRACKS.w
	move.b	old_inputs,CODEC_INPUTS.w
close_done:
	rts

; In: d0.b = the prescale, which sets the rate. Changes: nothing
TmSoundConnect:
	st	was_used
	move.b	d0,MATRIX_PRESCALE.w
	move.w	#SOURCES_DSP,MATRIX_SOURCES.w
	move.w	#SINKS_DSP,MATRIX_SINKS.w
	move.b	#0,CODEC_TRACKS.w
	move.b	#INPUTS_MATRIX,CODEC_INPUTS.w
	rts

; Silences the codec, and ends the DSP's program. Changes: d0-d1
TmSoundMute:
	move.b	#0,CODEC_INPUTS.w
	bra.w	TmDspReset

	TM_BSS
old_routes:	ds.w	2
old_prescale:	ds.b	1
old_inputs:	ds.b	1
old_tracks:	ds.b	1
was_used:	ds.b	1
	even
