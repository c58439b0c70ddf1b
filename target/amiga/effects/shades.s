; Dithered gradients, written into a copper list by the blitter.
;
; A ramp holds one channel's 16 levels, each many times over. A blit that is one word wide walks it
; at any slope, set by the modulo. Three sources walk it at once, shifted into red, green and blue.
; Even and odd lines take a blit each, half a level apart, which is the dither.

	include	sections.i
	include	hardware.i
	include	blit.i

	xdef	TmShadesPrepare,TmShades

FINE		equ	16		; words of the ramp for one step of an 8-bit channel
LEVEL		equ	17*FINE
ZERO		equ	2*(LEVEL+LEVEL/4)	; the ramp has a spare level at each end, for rounded slopes
A_OR_B_OR_C	equ	$fe
MIX		equ	4*TM_BLIT_SHIFT+TM_BLIT_USE_A+TM_BLIT_USE_B+TM_BLIT_USE_C+TM_BLIT_USE_D+A_OR_B_OR_C

	TM_CODE

; TmShadesPrepare: makes the ramp of levels from which TmShades blits its gradients. It touches no
; hardware.
; Changes: nothing
TmShadesPrepare:
	movem.l	d0-d1/a0,-(sp)
	lea	ramp+2*2*LEVEL,a0
	moveq	#0,d0
prepare_level:
	addi.w	#$100,d0
	move.w	#LEVEL-1,d1
	cmpi.w	#$f00,d0
	bne.s	prepare_word
	move.w	#2*LEVEL-1,d1
prepare_word:
	move.w	d0,(a0)+
	dbra	d1,prepare_word
	cmpi.w	#$f00,d0
	bne.s	prepare_level
	movem.l	(sp)+,d0-d1/a0
	rts

; CHANNEL start,modulo: finds the place in the ramp, and the bytes from there to two lines down.
CHANNEL	macro
	moveq	#0,d0
	moveq	#0,\2
	move.b	(a1)+,d0
	move.b	(a4)+,\2
	sub.w	d0,\2
	asl.w	#6,\2
	muls.w	d6,\2
	addi.l	#$8000,\2
	swap	\2
	add.w	\2,\2
	lsl.w	#5,d0
	lea	ramp+ZERO,\1
	adda.w	d0,\1
	endm

; NEXT_LINE start,step: moves on by one line and half a level, and makes the step a modulo.
NEXT_LINE	macro
	move.w	\2,d0
	asr.w	#1,d0
	lea	LEVEL(\1),\1
	adda.w	d0,\1			; the blitter drops an address's lowest bit
	subq.w	#2,\2
	endm

; TmShades: blits dithered gradients between 24-bit colours into a copper list. It fills
; neighbouring moves, line after line. The blitter must not be in use by the queue. It is idle
; afterwards.
; In:      a0 = uint16_t *value: that of the first line's first move
;          d0.w = line_bytes: of the list
;          a1, a4 = const uint32_t *top, const uint32_t *bottom: $00RRGGBB colours for the first
;          line, and for the one after the last
;          d1.w = colors: 1 or more; d2.w = lines: even, 2 to 256; a6 = CUSTOM
; Changes: nothing
TmShades:
	movem.l	d0-d7/a0-a5,-(sp)
	bsr	wait_blitter
	move.l	#MIX*$10000+8*TM_BLIT_SHIFT,BLTCON0(a6)
	move.l	#-1,BLTAFWM(a6)
	move.w	d0,-(sp)
	add.w	d0,d0
	subq.w	#2,d0
	move.w	d0,BLTDMOD(a6)
	move.l	#$8000,d6
	divu.w	d2,d6
	lsl.w	#5,d2
	addq.w	#1,d2			; BLTSIZE
	subq.w	#1,d1
shades_color:				; about 950 cycles, and four bus slots a line for the blitter
	addq.l	#1,a1
	addq.l	#1,a4
	CHANNEL	a2,d3
	CHANNEL	a3,d4
	CHANNEL	a5,d5
	bsr.s	point_sources
	move.l	a0,BLTDPT(a6)
	NEXT_LINE a2,d3
	NEXT_LINE a3,d4
	NEXT_LINE a5,d5
	move.w	d3,BLTCMOD(a6)
	move.w	d4,BLTAMOD(a6)
	move.w	d5,BLTBMOD(a6)
	move.w	d2,BLTSIZE(a6)
	adda.w	(sp),a0
	bsr.s	point_sources
	move.l	a0,BLTDPT(a6)
	move.w	d2,BLTSIZE(a6)
	suba.w	(sp),a0
	addq.l	#4,a0
	dbra	d1,shades_color
	bsr.s	wait_blitter
	addq.l	#2,sp
	movem.l	(sp)+,d0-d7/a0-a5
	rts

point_sources:
	bsr.s	wait_blitter
	move.l	a2,BLTCPT(a6)
	move.l	a3,BLTAPT(a6)
	move.l	a5,BLTBPT(a6)
	rts

; The blits are short, so the blitter may have the whole bus meanwhile. Changes: d7
wait_blitter:
	moveq	#-1,d7
	move.w	#SETCLR+DMAF_BLITHOG,DMACON(a6)
wait_busy:
	btst	#DMAB_BLTBUSY-8,DMACONR(a6)
	dbeq	d7,wait_busy
	move.w	#DMAF_BLITHOG,DMACON(a6)
	rts

	TM_BSS_CHIP
ramp:	ds.w	18*LEVEL
