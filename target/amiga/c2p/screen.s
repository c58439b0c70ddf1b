; A chunky screen for the blitter's converter. The kernel's screens are its two or three
; lists. These are written once and have the same layout, so a picture only renews the colours.

	include	c2p_screen.i
	include	hardware.i

	xdef	TmC2pScreenPrepare

HAM_FADE_BYTES	equ	32		; that TmCopperHamFade adds
LAST_SWAP_LINE	equ	305		; that TM_SWAP_AT takes

	TM_CODE

; TmC2pScreenPrepare: sets a part up so that its main routine draws into a chunky buffer. It gives
; the part black screens, and puts the conversion and the fade round that routine. Call it last in
; the part's entry.
; In:      a0 = tm_routines *part: with its main routine; a1 = tm_c2p_screen *screen
;          a2 = const void *palette: $0RGB words, which true colour does not need
;          d0.w, d1.w = fade_in, fade_out: in frames, or 0 for none; a5 = the kernel
; Changes: nothing
TmC2pScreenPrepare:
	movem.l	d0-d7/a0-a4,-(sp)
	movea.l	a1,a4
	move.l	a4,screen
	move.l	a2,TM_C2P_SCREEN_PALETTE(a4)
	movem.w	d0-d1,TM_C2P_SCREEN_FADES(a4)
	move.l	TM_MAIN(a0),TM_C2P_SCREEN_DRAW(a4)
	move.l	#main,TM_MAIN(a0)
	move.l	TM_C2P_SCREEN_LISTS(a4),TM_SCREEN1(a0)
	move.l	TM_C2P_SCREEN_LISTS+4(a4),TM_SCREEN2(a0)
	move.l	TM_C2P_SCREEN_LISTS+8(a4),TM_SCREEN3(a0)
	move.l	TM_SCREEN3(a0),TM_NO_WAIT(a0)
	move.l	TM_C2P_SCREEN_FLAGS(a4),d0
	andi.l	#TM_C2P_SWAP_AT_FOOT,d0
	beq.s	prepare_setup
	bsr	find_foot
	cmpi.w	#LAST_SWAP_LINE,d0
	bhi.s	prepare_setup
	move.l	TM_SETUP(a0),d0
	or.l	TM_VBLANK(a0),d0
	bne.s	prepare_setup
	move.l	#swap_at_foot,TM_SETUP(a0)
	move.l	#show_next_frame,TM_VBLANK(a0)
prepare_setup:
	tst.l	TM_SETUP(a0)
	bne.s	prepare_vblank
	move.l	#TmBlitSetup,TM_SETUP(a0)
prepare_vblank:
	tst.l	TM_VBLANK(a0)
	bne.s	prepare_lists
	move.l	#TmCopperShow,TM_VBLANK(a0)
prepare_lists:
	movea.l	TM_C2P_SCREEN_LISTS(a4),a0
	bsr.s	write_list
	movea.l	TM_C2P_SCREEN_LISTS+4(a4),a0
	bsr.s	write_list
	move.l	TM_C2P_SCREEN_LISTS+8(a4),d0
	beq.s	prepare_done
	movea.l	d0,a0
	bsr.s	write_list
prepare_done:
	movem.l	(sp)+,d0-d7/a0-a4
	rts

; In: a0 = a list, a4 = the screen
write_list:
	bsr	choose_side
	moveq	#0,d2
	move.l	TM_C2P_SCREEN_HEAD(a4),d0
	beq.s	write_mode
	movem.l	d2/d6/a4-a6,-(sp)
	bsr	call_part
	movem.l	(sp)+,d2/d6/a4-a6
	move.l	TM_C2P_SCREEN_FLAGS(a4),d5
	andi.l	#TM_C2P_HEAD_IN_D0,d5
	beq.s	write_mode
	movea.l	d0,a0
write_mode:
	lea	TM_C2P_SCREEN_MODE(a4),a2
	jsr	TmCopperMode
	movea.l	d6,a1
	jsr	TmCopperPlanes
	move.l	TM_C2P_SCREEN_FLAGS(a4),d5
	move.w	#TM_HAM,d0
	and.w	d5,d0
	beq.s	write_colors
	movea.l	TM_C2P_SCREEN_CONTROL(a4),a1
	jsr	TmCopperHam
write_colors:
	move.l	a0,d0
	sub.l	TM_C2P_SCREEN_LIST(a4),d0
	move.w	d0,TM_C2P_SCREEN_FADE_AT(a4)
	bsr	add_colors
	andi.l	#TM_C2P_BORDERS,d5
	bne.s	write_resting
	jsr	TmCopperRepeatRows
	jmp	TmCopperEnd
write_resting:
	jsr	TmCopperRestBlitter
	jsr	TmCopperRepeatRows
	jsr	TmCopperWakeBlitter
	jmp	TmCopperEnd

; In: a4 = the screen. Out: d0.w = the line after its window
find_foot:
	move.w	TM_C2P_SCREEN_MODE+TM_MODE_TOP(a4),d0
	add.w	TM_C2P_SCREEN_MODE+TM_MODE_LINES(a4),d0
	rts

swap_at_foot:
	movea.l	screen,a4
	bsr.s	find_foot
	jsr	TM_SWAP_AT(a5)
	jmp	TmBlitSetup

show_next_frame:
	move.l	a0,COP1LC(a6)
	rts

; The blitter converts the last picture while the next one is drawn.
main:	movea.l	screen,a4
	bsr	choose_side
	movea.l	d6,a0
	movea.l	a4,a1
	jsr	TmC2pSwap
	move.l	a0,d5
	movem.w	TM_C2P_SCREEN_FADES(a4),d0-d1
	jsr	TmFadeLevel
	bsr.s	note_level
	movea.l	TM_C2P_SCREEN_LIST(a4),a0
	adda.w	TM_C2P_SCREEN_FADE_AT(a4),a0
	lea	TM_C2P_SCREEN_MODE(a4),a2
	bsr	add_colors
	move.l	a0,TM_C2P_SCREEN_TAIL(a4)
	movea.l	d5,a0
	move.l	TM_C2P_SCREEN_DRAW(a4),d0
	bsr.s	call_part
	jmp	TmBlitFinish

; Calls the routine at d0 with a0, which C finds on the stack, and with a1 = the screen.
call_part:
	move.l	a0,-(sp)
	movea.l	a4,a1
	movea.l	d0,a3
	jsr	(a3)
	addq.l	#4,sp
	rts

; In: d2 = the picture's level, a4 = the screen. Changes: d0-d1, a3
note_level:
	move.w	d2,TM_C2P_SCREEN_LEVEL(a4)
	movea.w	TM_C2P_SCREEN_SIDE(a4),a3
	adda.w	a3,a3
	adda.l	a4,a3
	move.w	d2,d0
	addq.w	#1,d0
	cmp.w	TM_C2P_SCREEN_WRITTEN(a3),d0
	seq	d1
	ext.w	d1
	move.w	d1,TM_C2P_SCREEN_STEADY(a4)
	move.w	d0,TM_C2P_SCREEN_WRITTEN(a3)
	rts

; In: a0 = a list, a4 = the screen. Out: d6 = that list's bitmap
choose_side:
	move.l	a0,TM_C2P_SCREEN_LIST(a4)
	moveq	#0,d0
	move.l	TM_C2P_SCREEN_BITMAPS(a4),d6
	cmpa.l	TM_C2P_SCREEN_LISTS(a4),a0
	beq.s	side_done
	moveq	#1,d0
	move.l	TM_C2P_SCREEN_BITMAPS+4(a4),d6
	cmpa.l	TM_C2P_SCREEN_LISTS+4(a4),a0
	beq.s	side_done
	moveq	#2,d0
	move.l	TM_C2P_SCREEN_BITMAPS+8(a4),d6
side_done:
	move.w	d0,TM_C2P_SCREEN_SIDE(a4)
	rts

; In: a0 = the list so far, a2 = the mode, a4 = the screen, d2 = a level, d6 = the bitmap
add_colors:
	move.w	#TM_HAM,d0
	and.w	TM_C2P_SCREEN_FLAGS+2(a4),d0
	beq.s	add_palette
	tst.w	TM_C2P_SCREEN_STEADY(a4)
	beq.s	add_pointers
	lea	HAM_FADE_BYTES(a0),a0
	rts
add_pointers:
	movea.l	d6,a1
	movea.l	TM_C2P_SCREEN_ZEROS(a4),a3
	jmp	TmCopperHamFade
add_palette:
	movea.l	TM_C2P_SCREEN_PALETTE(a4),a1
	cmpi.w	#TM_FULL,d2
	beq.s	add_faded
	lea	TM_C2P_SCREEN_FADED(a4),a3
	move.w	TM_C2P_SCREEN_COUNT(a4),d1
	moveq	#$000,d3
	jsr	TmFadePalette
add_faded:
	move.l	a1,TM_C2P_SCREEN_COLORS(a4)
	move.w	TM_MODE_PLANES(a2),d0
	moveq	#1,d1
	lsl.w	d0,d1
	moveq	#0,d0
	jmp	TmCopperPalette

	TM_BSS
screen:	ds.l	1
