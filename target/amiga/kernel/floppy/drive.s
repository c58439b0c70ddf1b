; The floppy drive, run wholly by interrupts. It reads track after track into two buffers, track t
; into buffer t&1, for as long as one is free. Each wait is a one-shot of CIA-A's timer B, after
; which drive_next goes on. The delays are those that real drives need, on an NTSC clock too.

	include	kernel/kernel.i

	xdef	TmDriveInit,TmDriveTimerDone,TmDriveBlockDone
	xdef	TmDriveWant,TmDriveWantAgain,TmDriveHasTrack,TmDriveHome,TmPlatformRest
	xdef	TmDriveForget,TmDriveRests,TmDriveHasDisk,TmDriveTurn,TmDriveNudge,TmPlatformOpenDisk

TICKS_PER_MS	equ	716
SIDE_TICKS	equ	TICKS_PER_MS/10+1
STEP_TICKS	equ	3*TICKS_PER_MS
SETTLE_TICKS	equ	18*TICKS_PER_MS		; also before a step in the other direction
POLL_TICKS	equ	20*TICKS_PER_MS
SPIN_UP_POLLS	equ	25			; 500 ms; some drives never say that they are ready
READ_POLLS	equ	25			; two and a half turns
HOMING_STEPS	equ	85
MFM_SYNC	equ	$4489
DSKLEN_OFF	equ	$4000
DSKLEN_READ	equ	$8000
ADK_DISK_BITS	equ	$7f00
ADK_MFM_SYNC	equ	$1500
SELECT_BITS	equ	$78
INWARD		equ	1
OUTWARD		equ	-1
DRIVE_PORT	equ	CIAB+CIA_PRB
DRIVE_STATUS	equ	CIAA+CIA_PRA

	TM_CODE

; Changes: d0, a0
TmDriveInit:
	move.b	#$ff,CIAB+CIA_DDRB
	ori.b	#SELECT_BITS,DRIVE_PORT
	move.b	#$ff,DRIVE_PORT
	move.w	#DSKLEN_OFF,DSKLEN(a6)
	move.w	#ADK_DISK_BITS,ADKCON(a6)
	move.w	#SETCLR+ADK_MFM_SYNC,ADKCON(a6)
	move.w	#MFM_SYNC,DSKSYNC(a6)
	move.w	#SETCLR+DMAF_MASTER+DMAF_DISK,DMACON(a6)
	bsr.s	TmDriveForget
	movea.l	TmTable,a0
	move.l	TABLE_DATA_END(a0),d0
drive_set_end:
	subq.l	#1,d0
	divu.w	#DISK_TRACK_BYTES,d0
	move.w	d0,last_track
	rts

; Lets the drive read on past the label. In: d0 = the end of the disk's data. Changes: d0-d1, a0
TmPlatformOpenDisk:
	bsr.s	drive_set_end
	bra.s	drive_wake

; For a drive at rest, which may be another one or hold another disk. Only track 0 can be read.
TmDriveForget:
	clr.w	last_track
	clr.b	direction
	move.w	#-2,wanted_track	; so that no track counts as read or under way
	move.w	#-1,next_track

; Has the head find cylinder 0 before the next read.
TmDriveHome:
	st	must_home
	rts

; Asks for a track, and gives up the buffers of those before it.
; In: d0.w = the track. Changes: d1, a0
TmDriveWant:
	cmp.w	wanted_track,d0
	blt.s	drive_want_again
	cmp.w	next_track,d0
	bgt.s	drive_want_again
	move.w	d0,wanted_track
	bra.s	drive_wake

; The same, but reads the track afresh.
TmDriveWantAgain:
drive_want_again:
	move.w	d0,d1
	swap	d1
	move.w	d0,d1
	move.l	d1,wanted_track		; and next_track, in one instruction
	bra.s	drive_wake

; Out: Z clear once the wanted track is in its buffer. Changes: d0
TmDriveHasTrack:
	move.w	next_track,d0
	cmp.w	wanted_track,d0
	rts

; In: d0.b = not 0 if the motor may stop, 0 to have it turning. Changes: d1, a0
TmPlatformRest:
	cmp.b	resting,d0
	beq.s	drive_done
	move.b	d0,resting
drive_wake:
	tst.l	drive_next		; a busy drive looks again by itself
	bne.s	drive_done
	lea	drive_decide(pc),a0
	moveq	#SIDE_TICKS,d1

; Goes on at a0 after d1.w ticks.
drive_wait:
	move.b	#CIACR_ONESHOT,CIAA+CIA_CRB
	move.l	a0,drive_next
	move.b	d1,CIAA+CIA_TBLO
	lsr.w	#8,d1
	move.b	d1,CIAA+CIA_TBHI	; in one-shot mode this starts the timer
drive_done:
	rts

; The timer's interrupt. Changes: d0-d1, a0-a1
TmDriveTimerDone:
	btst	#0,CIAA+CIA_CRB		; running again: the signal was left over from an earlier wait
	bne.s	drive_done
	move.l	drive_next,d0
	beq.s	drive_done
	clr.l	drive_next
	movea.l	d0,a0
	jmp	(a0)

; The disk block interrupt, at level 2. Changes: d0-d1, a0-a1
TmDriveBlockDone:
	move.b	#CIACR_ONESHOT,CIAA+CIA_CRB
	clr.l	drive_next
; After a timeout too the track is handed over; its reader finds the sectors missing.
drive_read_over:
	move.w	#DSKLEN_OFF,DSKLEN(a6)
	ACKNOWLEDGE #INTF_DSKBLK
	move.w	reading_track,d0
	cmp.w	next_track,d0
	bne.s	drive_decide
	addq.w	#1,next_track

drive_decide:
	move.w	next_track,d0
	cmp.w	last_track,d0
	bhi.s	drive_stop_motor
	move.w	d0,d1
	sub.w	wanted_track,d1
	subq.w	#2,d1
	bcs.w	drive_seek
	tst.b	resting
	bne.s	drive_stop_motor
	tst.b	motor_turns
	beq.s	drive_start_motor
	rts

; A drive takes its motor bit at the moment when it is selected.
drive_stop_motor:
	sf	motor_turns
	ori.b	#SELECT_BITS,DRIVE_PORT
	bset	#CIABB_DSKMOTOR,DRIVE_PORT
	bsr.s	drive_select
drive_deselect:
	ori.b	#SELECT_BITS,DRIVE_PORT
	rts

drive_select:
	moveq	#CIABB_DSKSEL0,d0
	add.b	TmDriveUnit,d0
	bclr	d0,DRIVE_PORT
	rts

drive_start_motor:
	st	motor_turns
	bclr	#CIABB_DSKMOTOR,DRIVE_PORT
	bsr.s	drive_select
	move.b	#SPIN_UP_POLLS,polls_left
drive_spin:
	lea	drive_spin_poll(pc),a0
	move.w	#POLL_TICKS,d1
	bra	drive_wait
drive_spin_poll:
	btst	#CIAAB_DSKREADY,DRIVE_STATUS
	beq	drive_decide
	subq.b	#1,polls_left
	bne.s	drive_spin
	bra	drive_decide

; In: d0.w = the track
drive_seek:
	tst.b	motor_turns
	beq.s	drive_start_motor
	move.w	d0,reading_track
	bclr	#0,must_home
	beq.s	drive_seek_target
	st	homing
	move.b	#HOMING_STEPS,cylinder
drive_seek_target:
	lsr.w	#1,d0
	tst.b	homing
	beq.s	drive_seek_compare
	moveq	#0,d0
drive_seek_compare:
	moveq	#INWARD,d1
	cmp.b	cylinder,d0
	beq	drive_arrived
	bhi.s	drive_step
	moveq	#OUTWARD,d1
	btst	#CIAAB_DSKTRACK0,DRIVE_STATUS
	bne.s	drive_step
	clr.b	cylinder
drive_homed:
	sf	homing
	bra	drive_decide

; In: d0.b = the cylinder to reach, d1.b = the direction
drive_step:
	cmp.b	direction,d1
	beq.s	drive_pulse
	bset	#CIABB_DSKDIR,DRIVE_PORT
	move.b	d1,direction
	bmi.s	drive_reverse
	bclr	#CIABB_DSKDIR,DRIVE_PORT
drive_reverse:
	lea	drive_decide(pc),a0
	move.w	#SETTLE_TICKS,d1
	bra	drive_wait
drive_pulse:
	bsr.w	drive_send_step
	st	unsettled
	add.b	d1,cylinder
	tst.b	homing
	bne.s	drive_step_on
	cmp.b	cylinder,d0
	beq.s	drive_arrived
drive_step_on:
	lea	drive_decide(pc),a0
	move.w	#STEP_TICKS,d1
	bra	drive_wait

drive_arrived:
	tst.b	homing			; the sensor never answered; the reads will tell
	bne.s	drive_homed
	bset	#CIABB_DSKSIDE,DRIVE_PORT
	btst	#0,reading_track+1
	beq.s	drive_settle
	bclr	#CIABB_DSKSIDE,DRIVE_PORT
drive_settle:
	lea	drive_read(pc),a0
	moveq	#SIDE_TICKS,d1
	bclr	#0,unsettled
	beq	drive_wait
	move.w	#SETTLE_TICKS,d1
	bra	drive_wait

drive_read:
	move.w	reading_track,d0
	bsr.w	TmTrackBuffer
	move.l	a0,DSKPT(a6)
	move.w	#INTF_DSKBLK,INTREQ(a6)
	move.w	#DSKLEN_READ+TRACK_BUFFER_BYTES/2,DSKLEN(a6)
	move.w	#DSKLEN_READ+TRACK_BUFFER_BYTES/2,DSKLEN(a6)
	move.b	#READ_POLLS+1,polls_left
drive_read_poll:
	subq.b	#1,polls_left
	beq	drive_read_over
	lea	drive_read_poll(pc),a0
	move.w	#POLL_TICKS,d1
	bra	drive_wait

; Out: Z clear once the drive has stopped. Changes: d0
TmDriveRests:
	move.b	motor_turns,d0
	bne.s	drive_rests_tell
	tst.l	drive_next
drive_rests_tell:
	seq	d0
	tst.b	d0
	rts

; The next three are for a drive at rest, and change d0. 18 ms must pass before and after a nudge.
; Out: Z clear unless a disk has been taken out since the last step with one in
TmDriveHasDisk:
	bsr	drive_select
	move.b	DRIVE_STATUS,d0
	bsr	drive_deselect
	btst	#CIAAB_DSKCHANGE,d0
	rts

; Picks a direction in which the head has room for a step.
TmDriveTurn:
	bsr	drive_select
	bset	#CIABB_DSKDIR,DRIVE_PORT
	btst	#CIAAB_DSKTRACK0,DRIVE_STATUS
	bne	drive_deselect
	bclr	#CIABB_DSKDIR,DRIVE_PORT
	bra	drive_deselect

TmDriveNudge:
	bsr	drive_select
	bsr.s	drive_send_step
	bra	drive_deselect

drive_send_step:
	bclr	#CIABB_DSKSTEP,DRIVE_PORT
	tst.b	DRIVE_PORT		; a CIA access takes 1.4 us on any processor
	bset	#CIABB_DSKSTEP,DRIVE_PORT
	rts

	TM_BSS
drive_next:	ds.l	1		; 0 while the drive is idle
wanted_track:	ds.w	1
next_track:	ds.w	1		; those from wanted_track up to this one have been read
reading_track:	ds.w	1
last_track:	ds.w	1
cylinder:	ds.b	1
direction:	ds.b	1		; of the last step; 0 before the first
unsettled:	ds.b	1
must_home:	ds.b	1
homing:		ds.b	1
motor_turns:	ds.b	1
resting:	ds.b	1
polls_left:	ds.b	1
