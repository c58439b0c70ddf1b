; A fade that is worked out in advance, for a part with no time to spare for one.

	include	sections.i
	include	display.i

	xdef	TmFadeSteps,TmFadeStep
	xref	TmFadePalette,TmFadeLevel

STEP		equ	TM_FULL/TM_FADE_STEPS

	TM_CODE

; TmFadeSteps: precalculates a palette for each step of a fade from black. The last one has the
; colours as they are.
; In:      a3 = uint16_t *steps: room for TM_FADE_STEPS + 1 palettes
;          a1 = const void *colors: $0RGB words; d1.w = count
; Changes: nothing
TmFadeSteps:
	movem.l	d2-d3/a0/a3,-(sp)
	movea.l	a1,a0
	moveq	#0,d2
	moveq	#$000,d3
steps_next:
	jsr	TmFadePalette
	movea.l	a0,a1
	adda.w	d1,a3
	adda.w	d1,a3
	addi.w	#STEP,d2
	cmpi.w	#TM_FULL,d2
	bls.s	steps_next
	movem.l	(sp)+,d2-d3/a0/a3
	rts

; TmFadeStep: returns the step of TmFadeSteps that the part's fade in or fade out has reached. It
; follows TmFadeLevel.
; In:      d0.w = frames: of the fade in, and of the fade out; a5 = the kernel
; Out:     d0.w = step: 0 to TM_FADE_STEPS
; Changes: d0
TmFadeStep:
	movem.l	d1-d2,-(sp)
	move.w	d0,d1
	jsr	TmFadeLevel
	moveq	#STEP,d0
	divu.w	d0,d2
	move.w	d2,d0
	movem.l	(sp)+,d1-d2
	rts
