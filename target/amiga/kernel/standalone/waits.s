; The loops in which a stand-alone part waits. Their stubs hold two copies of the loop's body.
;
; A loop that reads the beam is tried with a pretended beam, line after line, until it would end;
; the part then sleeps until that line. Any other loop is tried once, and again whenever the part
; has been woken. One that cannot be served in either way gets its own instruction back.

	include	standalone.i

	xdef	TmWaitsInit,TmWaitBegin,TmWaitNext,TmWaitEnd,TmWaitForFrame,TmWaitsInFrame

MOST_WAITS	equ	8		; in a frame; more are a raster effect, which needs exact lines
LEAST_WAKING	equ	8		; lines from the alarm until the part runs
MOST_WAKING	equ	48
LONGEST_SPIN	equ	96
SHORTEST_SLEEP	equ	6
LENIENT_LINES	equ	16		; by which a wait may end late and still count
FOLLOWING_LINES	equ	8		; after one wait, in which the next is taken to begin at once
SR_LEVEL3	equ	3		; in the status register's high byte
NO_HINT		equ	-1
BRANCH_BYTES	equ	4		; after the record, to the copy that reads the pretended beam

	TM_CODE

; Changes: d0-d1
TmWaitsInit:
	move.w	#LEAST_WAKING,waking_lines
	sf	is_waiting
	bsr.w	TmNow
	move.l	d0,end_time
	rts

; The part has drawn a picture, unless this is the same wait again. Changes: d0-d1
enter_wait:
	bset	#0,is_waiting
	bne.s	enter_wait_done
	addq.w	#1,TmWaitsInFrame
	move.l	TM_FRAME(a5),first_frame
	move.l	end_time,d0
	bra.w	TmPictureDone
enter_wait_done:
	rts

TmWaitForFrame:
	bsr.s	enter_wait
	move.l	first_frame,d0
	cmp.l	TM_FRAME(a5),d0
	bne	end_now
	subq.l	#2,a0
	moveq	#0,d0
	bra.w	TmSleep

TmWaitBegin:
	btst	#SR_SUPERVISOR,CALLER_SR(sp)
	bne.s	begin_natively
	move.l	a0,site
	clr.w	wakers
	move.l	SITE_ADDRESS(a0),d0
	moveq	#-3,d1
	and.l	d0,d1
	cmpi.l	#CUSTOM+VPOSR,d1
	beq.s	begin_beam
	cmpi.l	#CUSTOM+INTENAR,d1
	beq.s	begin_requests
	cmpi.l	#CIAA-1,d0		; the mouse button
	beq.s	begin_memory
	swap	d0
	cmpi.w	#CUSTOM>>16,d0
	beq.s	begin_natively
	cmpi.w	#CIAA>>16,d0
	bne.s	begin_memory
begin_natively:
	bra.w	TmCallNatively

begin_requests:
	move.w	#LEVEL3_BITS,wakers
; No interrupt may come between the loop's test and the sleep.
begin_memory:
	bsr	enter_wait
	sf	reads_beam
	ori.b	#SR_LEVEL3,CALLER_SR(sp)
	lea	SITE_BYTES+BRANCH_BYTES(a0),a0
	bra.w	TmCallDone

begin_beam:
	cmpi.w	#MOST_WAITS,TmWaitsInFrame
	bcc.s	begin_natively
	bsr	enter_wait
	st	reads_beam
	sf	has_left_hint
	sf	has_slept
	bsr.w	TmNow
	move.l	d0,d1
	sub.l	end_time,d1
	subq.l	#1,d1
	cmpi.l	#FOLLOWING_LINES,d1
	bcc.s	begin_beam_time
	sub.l	d1,d0
begin_beam_time:
	move.l	d0,start_time
search_afresh:
	movea.l	site,a0
	lea	SITE_BYTES(a0),a0
	clr.w	lines_ahead
	sf	is_before_hint
	move.l	start_time,d0
	sub.l	TmUptime,d0
	bpl.s	pretend
	addi.w	#LINES_PER_FRAME,d0

; In: d0.w = a line, of this frame or the next
pretend:
	cmpi.w	#LINES_PER_FRAME,d0
	bcs.s	pretend_line
	subi.w	#LINES_PER_FRAME,d0
pretend_line:
	move.w	d0,line
	ext.l	d0
	lsl.l	#8,d0
	move.l	VPOSR(a6),d1
	andi.l	#$fffe0000,d1
	or.l	d1,d0
	move.l	#$100,d1
	movea.l	site,a1
	btst	#1,SITE_ADDRESS+3(a1)	; VHPOSR, and not VPOSR
	beq.s	pretend_store
	swap	d0
	swap	d1
pretend_store:
	movem.l	d0-d1,SITE_VALUE(a1)	; and SITE_STEP
	moveq	#1,d0
	tst.w	SITE_HINT(a1)
	bpl.s	pretend_lines
	move.w	#LINES_PER_FRAME,d0
	sub.w	line,d0
pretend_lines:
	move.w	d0,SITE_LINES(a1)
	move.w	d0,lines_given
	bra.w	TmCallDone

; Follows the stub. In: d0.w = -1 if it has counted the last line off, else 0. Out: a1 = the site
catch_up:
	movea.l	site,a1
	add.w	lines_given,d0
	sub.w	SITE_LINES(a1),d0
	add.w	d0,line
	add.w	d0,lines_ahead
	move.w	SITE_LINES(a1),lines_given
	rts

; The loop would go round again.
TmWaitNext:
	tst.b	reads_beam
	bne.s	next_line
	andi.b	#$ff-SR_LEVEL3,CALLER_SR(sp)
	move.w	INTREQR(a6),d0
	not.w	d0
	and.w	wakers,d0

; A chain of blits would lose the time that waking takes at each link.
sleep_unless_blitting:
	btst	#INTB_BLIT,TmPartEnables+1
	beq.w	TmSleep
	btst	#DMAB_BLTBUSY-8,DMACONR(a6)
	beq.w	TmSleep
	bra.w	TmCallDone

; With a hint, only the lines that have its low byte are tried, each after the line before it.
next_line:
	moveq	#-1,d0
	bsr.s	catch_up
	moveq	#1,d1
	move.w	SITE_HINT(a1),d0
	bmi.s	next_step
	bclr	#0,is_before_hint
	bne.s	next_step
	move.w	d0,d1
	sub.w	line,d1
	subq.b	#1,d1
	andi.w	#$ff,d1
	add.w	line,d1
	cmpi.w	#LINES_PER_FRAME-1,d1
	bcs.s	next_hint
	move.w	#LINES_PER_FRAME-1,d1
	add.w	d0,d1
next_hint:
	sub.w	line,d1
	sne	d0
	andi.b	#1,d0
	move.b	d0,is_before_hint
	bne.s	next_step
	moveq	#1,d1
next_step:
	add.w	d1,lines_ahead
	move.w	line,d0
	add.w	d1,d0
	cmpi.w	#LINES_PER_FRAME,lines_ahead
	bls	pretend
	movea.l	a1,a0
	tst.w	SITE_HINT(a1)
	bmi	begin_natively
forget_hint:
	move.w	#NO_HINT,SITE_HINT(a1)
	bra	search_afresh

; The loop would end. After a sleep the part makes this call again.
TmWaitEnd:
	tst.b	reads_beam
	bne.s	end_beam
	andi.b	#$ff-SR_LEVEL3,CALLER_SR(sp)
end_now:
	bsr.w	TmNow
	move.l	d0,end_time
end_wait:
	sf	is_waiting
	bra.w	TmCallDone

end_beam:
	moveq	#0,d0
	bsr	catch_up
	tst.b	is_before_hint
	bne	forget_hint
	moveq	#0,d1
	move.w	lines_ahead,d1
	beq.s	end_beam_time
	bset	#0,has_left_hint
	bne.s	end_beam_time
	move.w	SITE_NEXT_HINT(a1),SITE_HINT(a1)
	move.b	line+1,SITE_NEXT_HINT+1(a1)
	clr.b	SITE_NEXT_HINT(a1)
end_beam_time:
	add.l	start_time,d1
	move.l	d1,end_time
	bsr.w	TmNow
	move.l	end_time,d1
	sub.l	d0,d1			; lines to go
	bgt.s	end_beam_early
	tst.b	has_slept
	beq.s	end_beam_late
	move.w	waking_lines,d0		; a slow system takes longer to wake it
	sub.w	d1,d0
	cmpi.w	#MOST_WAKING,d0
	bhi.s	end_beam_late
	move.w	d0,waking_lines
end_beam_late:
	addi.w	#LENIENT_LINES,d1
	bpl	end_wait
	movea.l	(a1),a0			; one of the part's interrupts has run past the line
	bra.w	TmCallDone

end_beam_early:
	sub.l	TmUptime,d0		; the present line
	add.w	d0,d1
	sub.w	waking_lines,d1
	cmpi.w	#LINES_PER_FRAME+FIRST_WAKE_LINE,d1
	bge.s	end_sleep		; the next frame wakes it
	cmpi.w	#LAST_WAKE_LINE,d1
	ble.s	end_wake_line
	move.w	#LAST_WAKE_LINE,d1
end_wake_line:
	addq.w	#SHORTEST_SLEEP,d0
	cmp.w	d0,d1
	blt.s	end_spin
	cmpi.w	#FIRST_WAKE_LINE,d1
	blt.s	end_spin
	move.w	d1,d0
	movea.l	a0,a1
	bsr.w	TmWakeAt
	movea.l	a1,a0
end_sleep:
	st	has_slept
	subq.l	#2,a0
	moveq	#0,d0
	bra	sleep_unless_blitting

end_spin:
	move.l	usp,a1
	move.l	a0,-(a1)
	move.w	CALLER_SR(sp),-(a1)
	move.l	a1,usp
	lea	spin(pc),a0
	bra	end_wait

; In user mode, so that the part's interrupts go on. The two words of the beam are read one after
; the other, so a line counts once it has been read twice.
spin:
	movem.l	d0-d1,-(sp)
	moveq	#-1,d0
spin_read:
	move.w	d0,d1
	move.l	CUSTOM+VPOSR,d0
	lsr.l	#8,d0
	andi.w	#$1ff,d0
	cmp.w	d0,d1
	bne.s	spin_read
	sub.w	line,d1
	bpl.s	spin_compare
	addi.w	#LINES_PER_FRAME,d1
spin_compare:
	cmpi.w	#LINES_PER_FRAME-LONGEST_SPIN,d1
	bcc.s	spin_read
	movem.l	(sp)+,d0-d1
	rtr

	TM_BSS
site:		ds.l	1
start_time:	ds.l	1
end_time:	ds.l	1		; of the last wait
first_frame:	ds.l	1
lines_ahead:	ds.w	1		; from the start to the pretended line
line:		ds.w	1
lines_given:	ds.w	1		; to the stub, to try
wakers:		ds.w	1
waking_lines:	ds.w	1
TmWaitsInFrame:	ds.w	1
is_waiting:	ds.b	1
reads_beam:	ds.b	1
is_before_hint:	ds.b	1
has_left_hint:	ds.b	1
has_slept:	ds.b	1
	even
