; The state in which every part finds the hardware: a black standard screen without planes or
; sprites, the copper and the blitter enabled, and no interrupt hooked.

	include	kernel/kernel.i

	xdef	TmPlatformReset,TmPlatformSettle,TmPlatformRestartPicture,TmSwitchToPal,TmPartInterrupts
	xdef	TmRestartCopper

BLITTER_PATIENCE	equ	50*LINES_PER_FRAME
ADK_MODULATION	equ	$00ff
LOWEST_PAL_LINE	equ	300
BEAM_PATIENCE	equ	2000000		; reads; several frames on any processor

	TM_CODE

; Leaves a running blit alone. Changes: d0-d1, a0-a1
TmPlatformReset:
	bsr.w	TmAlarmOff
	bsr.w	TmStandaloneEnd
	move.w	TmPartInterrupts(pc),INTENA(a6)
	move.w	#DMAF_RASTER+DMAF_COPPER+DMAF_SPRITE+DMAF_BLITHOG,DMACON(a6)
	lea	defaults(pc),a0
	moveq	#(defaults_end-defaults)/4-1,d1
reset_register:
	move.w	(a0)+,d0
	move.w	(a0)+,0(a6,d0.w)
	dbra	d1,reset_register

	moveq	#0,d0
	lea	COLOR00(a6),a0
	rept	16
	move.l	d0,(a0)+
	endr
	movea.l	TmChipPool,a0
	lea	CHIP_BLANK_SPRITE(a0),a0
	move.l	d0,(a0)
	move.l	d0,4(a0)
	lea	SPR0PT(a6),a1
	rept	8
	move.l	a0,(a1)+
	endr
	rept	8
	move.l	d0,(a1)			; SPRxPOS and SPRxCTL, which disarms the sprite
	addq.l	#8,a1
	endr
	lea	CHIP_BLANK_COPPER-CHIP_BLANK_SPRITE(a0),a0
	move.l	#$fffffffe,(a0)
	move.l	a0,COP1LC(a6)
	move.w	#DMAF_MASTER+DMAF_COPPER+DMAF_BLITTER,d0
	bsr.w	TmRestartCopper

	tst.b	TmTunePlays
	bne.s	reset_done
	move.w	#DMAF_AUDIO,DMACON(a6)
	moveq	#0,d0
	move.w	d0,AUD0+AUD_VOL(a6)
	move.w	d0,AUD1+AUD_VOL(a6)
	move.w	d0,AUD2+AUD_VOL(a6)
	move.w	d0,AUD3+AUD_VOL(a6)
reset_done:
	rts

TmPlatformRestartPicture:
	move.w	#DMAF_COPPER+DMAF_BLITTER,d0
	and.w	DMACONR(a6),d0

; A waiting copper that is restarted can put its address into a pointer of a running blit. So the
; blitter stands still until the copper has jumped, which a fast processor has to wait for.
; In: d0.w = the DMA channels to switch on afterwards. Changes: d0-d1
TmRestartCopper:
	move.w	#DMAF_COPPER+DMAF_BLITTER,DMACON(a6)
	move.w	d0,COPJMP1(a6)
	ori.w	#SETCLR,d0
	moveq	#-1-DMAF_BLITTER,d1
	and.w	d0,d1
	move.w	d1,DMACON(a6)
	tst.l	DMACONR(a6)
	tst.l	DMACONR(a6)
	move.w	d0,DMACON(a6)
	rts

; Lets the old part's last blit finish, since it may write to memory that is about to be reused.
; Changes: d0-d1
TmPlatformSettle:
	move.l	TmUptime,d1
	addi.l	#BLITTER_PATIENCE,d1
	tst.w	DMACONR(a6)		; the first Agnus is late in raising the busy bit
reset_blitter_wait:
	move.l	TmUptime,d0
	sub.l	d1,d0
	bpl.s	reset_blitter_idle
	btst	#DMAB_BLTBUSY-8,DMACONR(a6)
	bne.s	reset_blitter_wait
reset_blitter_idle:
	moveq	#-1,d0
	move.l	d0,BLTAFWM(a6)
	ACKNOWLEDGE TmPartInterrupts(pc)
	rts

; Asks for PAL, which an ECS or AGA chip grants, and watches two frames to see if it came.
; Out: Z set on PAL; else a0 = a message. Changes: d0-d2
TmSwitchToPal:
	move.w	#BEAMCON0_PAL,BEAMCON0(a6)
	move.w	VPOSR(a6),d0		; a system in interlace may have left short frames
	ori.w	#$8000,d0
	move.w	d0,VPOSW(a6)
	move.l	TmUptime,d1
	addi.l	#3*LINES_PER_FRAME,d1
	move.l	#BEAM_PATIENCE,d2
switch_to_pal_watch:
	PLATFORM_LINE d0
	subi.w	#LOWEST_PAL_LINE,d0
	cmpi.w	#LINES_PER_FRAME-LOWEST_PAL_LINE,d0
	bcs.s	switch_to_pal_done
	subq.l	#1,d2
	beq.s	switch_to_pal_failed
	cmp.l	TmUptime,d1
	bhi.s	switch_to_pal_watch
switch_to_pal_failed:
	lea	ntsc_text(pc),a0
	moveq	#1,d0
	rts
switch_to_pal_done:
	moveq	#0,d0
	rts

TmPartInterrupts:			; without a volume stream's voices, or a blitter that is lent
	dc.w	INTF_BLIT+INTF_COPER+INTF_AUDIO

defaults:
	dc.w	BPLCON0,BPLCON0_COLOR
	dc.w	BPLCON1,0
	dc.w	BPLCON2,$0024		; sprites in front
	dc.w	BPLCON3,$0c00
	dc.w	BPLCON4,$0011
	dc.w	FMODE,0
	dc.w	BPL1MOD,0
	dc.w	BPL2MOD,0
	dc.w	DIWSTRT,$2c81
	dc.w	DIWSTOP,$2cc1
	dc.w	DDFSTRT,$0038
	dc.w	DDFSTOP,$00d0
	dc.w	COPCON,0
	dc.w	ADKCON,ADK_MODULATION
defaults_end:

ntsc_text:
	dc.b	'This demo needs a PAL Amiga. This one is NTSC and cannot switch.',0
	even
