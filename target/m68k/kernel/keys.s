; Development keys, on a disk built with --keys: Space pauses, F1 shows raster-time bars and F2 the
; frame rate.

	include	kernel/kernel.i

	xdef	TmKeysFrame,TmToggleHold,TmShowBars

HELD_BY_KEY	equ	1		; a bit of TmHeld
RATE_FRAMES	equ	50

	TM_CODE

; Pauses or resumes. In: d0 = the bit of TmHeld that stands for the reason. Changes: d0-d1, a0-a1
TmToggleHold:
	bchg	d0,TmHeld
	bra.w	TmSoundtrackHold

; At each vertical blank, on a disk with FLAG_KEYS. Changes: d0-d2, a0-a2
TmKeysFrame:
	bsr.w	TmPlatformLastKey
	cmp.b	last_key,d0
	beq.s	keys_rate
	move.b	d0,last_key
	cmpi.b	#KEY_F1,d0
	bne.s	keys_f2
	not.b	TmShowBars
keys_f2:
	cmpi.b	#KEY_F2,d0
	bne.s	keys_space
	not.b	shows_rate
keys_space:
	cmpi.b	#KEY_SPACE,d0
	bne.s	keys_rate
	moveq	#HELD_BY_KEY,d0
	bsr.s	TmToggleHold
keys_rate:
	subq.w	#1,frames_to_count
	bgt.s	keys_show
	bsr	draw_rate
keys_show:
	tst.b	shows_rate
	bne.w	TmPlatformShowRate
	rts

draw_rate:
	move.w	#RATE_FRAMES,frames_to_count
	move.l	TmFramesDrawn,d2
	move.l	d2,d0
	sub.l	drawn_before,d2
	bcc.s	draw_rate_digits
	move.l	d0,d2			; a new part
draw_rate_digits:
	move.l	d0,drawn_before
	divu.w	#10,d2
	bsr.s	digit_glyph
	movea.l	a0,a1
	swap	d2
	bsr.s	digit_glyph
	bra.w	TmPlatformDrawRate

digit_glyph:
	moveq	#'0',d0
	add.w	d2,d0
	bra.w	TmGlyph

	TM_BSS
drawn_before:	ds.l	1
frames_to_count:	ds.w	1
last_key:	ds.b	1
TmShowBars:	ds.b	1
shows_rate:	ds.b	1
	even
