; Measures the processor against the beam, for parts that choose their detail by it.

	include	kernel/kernel.i

	xdef	TmMeasureSpeed

TRIAL_LINES	equ	128
TRIALS	equ	3			; an interrupt only slows one, so the fastest counts
TURN_STEPS	equ	26		; so that an A500 makes 100 turns in a trial
MOST_TURNS	equ	9999
CPU_68040	equ	4

	TM_CODE

; Fills in TM_CPU_SPEED. Changes: d0-d4
TmMeasureSpeed:
	; Every 68040 is fast, but an emulated one may keep no time with the beam.
	cmpi.l	#CPU_68040,TM_CPU(a5)
	bcs.s	speed_trials
	move.w	#TM_FAST_CPU,TM_CPU_SPEED+2(a5)
speed_trials:
	moveq	#TRIALS-1,d3
speed_trial:
	PLATFORM_LINE d1
	move.w	#MOST_TURNS-1,d2
speed_turn:
	moveq	#TURN_STEPS-1,d0
speed_step:
	add.w	d4,d4			; 4
	add.w	d4,d4			; 4
	dbra	d0,speed_step		; 10
	PLATFORM_LINE d0
	sub.w	d1,d0
	bcc.s	speed_lines
	addi.w	#LINES_PER_FRAME,d0
speed_lines:
	cmpi.w	#TRIAL_LINES,d0
	dbcc	d2,speed_turn
	move.w	#MOST_TURNS,d0
	sub.w	d2,d0
	cmp.w	TM_CPU_SPEED+2(a5),d0
	bls.s	speed_next
	move.w	d0,TM_CPU_SPEED+2(a5)
speed_next:
	dbra	d3,speed_trial
	rts
