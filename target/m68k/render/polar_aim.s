; The zoom of a polar image is all in a table, made anew for each picture, of the row that each
; step of the radius shows. This multiplies and divides only in ways that a 68060 has.

	include	sections.i
	include	formats/polar.i

	xdef	TmPolarAim		; not for C

	TM_CODE

; TmPolarAim: fills that table, and gives what to add to each piece.
; In:      a1 = the file; a2 = the table; d0.l = the zoom; d1.w = the angle
;          d5.l = 1 to take each row of a loop from the next coarser level, else 0
; Out:     d0.l = the fraction of a row, above the angle's whole columns; d1.l = the columns
;          d7.l = the angle's fraction of a column, above 0
; Changes: d2-d6, a2-a4
TmPolarAim:
	move.w	TM_POLAR_AT_ANGLE_BITS(a1),d6	; a shift ignores TM_POLAR_IN_COLUMNS
	moveq	#0,d7
	move.w	d1,d7
	lsl.l	d6,d7
	bsr.s	aim
	swap	d0
	swap	d7
	move.w	d7,d0
	clr.w	d7
	moveq	#0,d1
	bset	d6,d1
	rts

; Out: d0.w = the fraction of a row that is left to add
aim:	move.l	TM_POLAR_AT_END(a1),d1
	moveq	#0,d3			; the level
	movea.l	d5,a3
	move.l	TM_POLAR_AT_LOOP_ROWS(a1),d5
	beq.s	aim_limit
	move.l	a3,d3
	divul.l	d1,d2:d0
	move.l	d2,d0
aim_limit:
	cmp.l	d1,d0
	bls.s	aim_kind
	move.l	d1,d0
aim_kind:
	lea	TM_POLAR_AT_LEVELS(a1),a3
	move.l	d0,d1
	clr.w	d1
	swap	d1			; whole octaves
	move.l	TM_POLAR_AT_OCTAVE_ROWS(a1),d2
	beq.w	aim_linear

	mulu.l	d2,d1
	mulu.w	d0,d2
	clr.w	d2
	swap	d2
	mulu.w	TM_POLAR_AT_OCTAVE_ROWS(a1),d0
	add.l	d2,d0
	add.l	d1,d0
	move.l	d0,d1
	clr.w	d1
	swap	d1			; the row at the corners
	cmp.l	d5,d1			; rounding can take a loop to its very end
	bne.s	aim_start
	moveq	#0,d1
aim_start:
	movem.l	d0/d7,-(sp)
	moveq	#0,d2			; the step
aim_level:
	lea	TM_POLAR_AT_LEVELS(a1),a4
	movea.l	0(a4,d3.w*8),a4
	adda.l	a1,a4
	addq.l	#4,a3

; A run of steps ends with the level, or where a loop goes round.
aim_run:
	move.l	(a3),d4
	sub.l	d2,d4
	move.l	d5,d0
	sub.l	d1,d0			; 0 or huge if it is no loop
	beq.s	aim_count
	cmp.l	d0,d4
	bls.s	aim_count
	move.l	d0,d4
aim_count:
	move.l	d1,d0
	lsl.l	d6,d0
	lsr.l	d3,d0			; the place among the level's texels
	add.l	d4,d1
	add.l	d4,d2
	movem.l	d1-d2,-(sp)
	moveq	#0,d7
	bset	d6,d7
	move.l	d7,d2
	neg.l	d2
	lsr.l	d3,d7
	subq.w	#1,d4
aim_step:				; 19 cycles
	move.l	d0,d1
	and.l	d2,d1
	add.l	a4,d1
	move.l	d1,(a2)+
	add.l	d7,d0
	dbra	d4,aim_step
	movem.l	(sp)+,d1-d2
	cmp.l	d5,d1
	bne.s	aim_next
	moveq	#0,d1
aim_next:
	cmp.l	(a3),d2
	bne.s	aim_run
	addq.l	#4,a3
	cmpi.w	#TM_POLAR_LOG_LEVELS-1,d3
	beq.s	aim_test
	addq.l	#1,d3
aim_test:
	cmp.w	TM_POLAR_AT_STEPS(a1),d2
	bne.s	aim_level
	movem.l	(sp)+,d0/d7
	rts

aim_linear:
	movea.l	a1,a4
	adda.l	0(a3,d1.l*8),a4
	move.w	#2593,d1		; a cubic for two to the power of minus the fraction
	mulu.w	d0,d1
	swap	d1
	move.w	#15144,d2
	sub.w	d1,d2
	mulu.w	d0,d2
	swap	d2
	move.w	#45319,d1
	sub.w	d2,d1
	mulu.w	d0,d1
	clr.w	d1
	swap	d1
	move.l	#$10000,d0
	sub.l	d1,d0			; rows in half a step
	move.l	d0,d1
	add.l	d1,d1
	moveq	#TM_POLAR_SCALE_BITS,d3
	move.w	TM_POLAR_AT_STEPS(a1),d2
	subq.w	#1,d2
aim_scaled:
	move.l	d0,d4
	lsr.l	d3,d4
	lsl.l	d6,d4
	add.l	a4,d4
	move.l	d4,(a2)+
	add.l	d1,d0
	dbra	d2,aim_scaled
	moveq	#0,d0
	rts
