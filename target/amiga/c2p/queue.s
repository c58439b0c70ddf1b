; The blitter queue. A job is a routine with three arguments. The blitter's interrupt calls it; it
; starts one blit and names the routine to call when that has ended, so a job can be any length.
;
; Jobs are numbered as they arrive, and the number picks a place in a ring.

	include	part.i
	include	hardware.i
	include	blit.i

	xdef	TmBlitSetup,TmBlitJob,TmBlitWait,TmBlitFinish,TmBlitInterrupt

JOB_BYTES	equ	16		; d0, d1, a0, a1
PATIENCE	equ	48000		; raster lines
POLLS		equ	32		; between two looks at the beam, which counts lines in a byte

	TM_CODE

; TmBlitSetup: starts an empty blitter queue, and hooks the blitter's interrupt for it. Call it in
; TM_SETUP.
; In:      a5 = const volatile void *kernel; a6 = CUSTOM
; Changes: nothing
TmBlitSetup:
	move.l	a5,kernel
	clr.l	added			; and finished
	move.l	#interrupt_idle,routine
	move.l	#TmBlitInterrupt,TM_ON_BLITTER(a5)
	move.w	#SETCLR+INTF_BLIT,INTENA(a6)
	rts

; TmBlitJob: queues a routine of your own that starts blits. With a full queue it first waits for a
; place.
; In:      a0 = void (*routine)(void): in assembly
;          a1 = void *data; d0.l, d1.l = first, second: the routine is given these three
; Out:     d0.w = tm_ticket ticket: for TmBlitWait
; Changes: d0
TmBlitJob:
	movem.l	d2/a2,-(sp)
job_try:
	move.w	#INTF_INTEN,CUSTOM+INTENA
	tst.w	CUSTOM+INTENAR		; a fast processor must not run ahead of that write
	move.w	added(pc),d2
	sub.w	finished(pc),d2
	cmpi.w	#TM_BLIT_JOBS,d2
	bcs.s	job_store
	move.w	#SETCLR+INTF_INTEN,CUSTOM+INTENA
	move.l	d0,d2
	move.w	added(pc),d0
	subi.w	#TM_BLIT_JOBS-1,d0
	bsr	TmBlitWait
	move.l	d2,d0
	bra.s	job_try
job_store:
	moveq	#TM_BLIT_JOBS-1,d2
	and.w	added(pc),d2
	lsl.w	#4,d2
	lea	ring(pc),a2
	adda.w	d2,a2
	movem.l	d0-d1/a0-a1,(a2)
	lea	added(pc),a2
	addq.w	#1,(a2)
	move.w	(a2),d0
	move.w	d0,d2
	sub.w	finished(pc),d2
	subq.w	#1,d2
	bne.s	job_done
	move.w	#SETCLR+INTF_BLIT,CUSTOM+INTREQ
job_done:
	move.w	#SETCLR+INTF_INTEN,CUSTOM+INTENA
	movem.l	(sp)+,d2/a2
	rts

; TmBlitFinish: waits until the blitter queue is empty. Not for interrupts.
; Changes: nothing
TmBlitFinish:
	move.l	d0,-(sp)
	move.w	added(pc),d0
	bsr	TmBlitWait
	move.l	(sp)+,d0
	rts

; TmBlitWait: waits until a queued job, and so every earlier one, has ended. Not for interrupts.
; In:      d0.w = tm_ticket ticket: the job's, or 0 before the first job
; Changes: nothing
TmBlitWait:
	movem.l	d1-d5/a0,-(sp)
	lea	finished(pc),a0
	move.w	#PATIENCE,d2
	moveq	#1,d4
wait_test:
	move.w	(a0),d3
	move.w	added(pc),d1		; counted back from the newest, so old tickets stay good
	move.w	d1,d5
	sub.w	d0,d1
	sub.w	d3,d5
	cmp.w	d5,d1
	bcc.s	wait_done
	move.w	#SETCLR+DMAF_BLITTER,CUSTOM+DMACON	; in case TmCopperRestBlitter has paused it
	swap	d2
	move.b	CUSTOM+VHPOSR,d2
	moveq	#0,d1
	moveq	#POLLS-1,d5
wait_idle:
	rept	6
	divs.w	d4,d1			; 150 cycles in which the blitter has the bus to itself
	endr
	cmp.w	(a0),d3			; 8
	dbne	d5,wait_idle		; 10
	move.b	CUSTOM+VHPOSR,d1
	sub.b	d2,d1
	swap	d2
	sub.w	d1,d2
	bcc.s	wait_test
	movea.l	kernel(pc),a5
	lea	stuck_text(pc),a0
	jsr	TM_FAIL(a5)
wait_done:
	movem.l	(sp)+,d1-d5/a0
	rts

; TmBlitInterrupt: serves the blitter's interrupt for the queue, as the part's TM_ON_BLITTER
; routine.
; In:      a5 = the kernel; a6 = CUSTOM
; Changes: d0-d1, a0-a1
TmBlitInterrupt:
	btst	#DMAB_BLITTER,DMACONR+1(a6)	; 16
	beq.s	interrupt_resting	; 8
interrupt_awake:
	movem.l	current(pc),d0-d1/a0-a1	; 48
interrupt_call:
	jsr	(a0)			; 16
	cmpa.w	#TM_BLIT_DONE,a0	; 10
	beq.s	interrupt_finished	; 8
	movem.l	d0-d1/a0-a1,current	; 48
interrupt_done:
	rts				; 16

; The interrupt comes just before a blit's last write. If the copper has paused the blitter between
; the two, new registers would spoil that write, and the next blit's interrupt could be lost.
interrupt_resting:
	move.w	#SETCLR+DMAF_BLITTER,DMACON(a6)
	tst.l	DMACONR(a6)
	tst.l	DMACONR(a6)
	move.w	#DMAF_BLITTER,DMACON(a6)
	bra.s	interrupt_awake

; Stands in for the routine while no job has begun.
interrupt_idle:
	addq.l	#4,sp
	tst.w	DMACONR(a6)		; the first Agnus is late in raising the busy bit
	btst	#DMAB_BLTBUSY-8,DMACONR(a6)
	bne.s	interrupt_done		; the end of the part's own blit will call again
	move.w	#INTF_BLIT,INTREQ(a6)	; in case it has ended only now
	bra.s	interrupt_next
interrupt_finished:
	lea	finished(pc),a0
	addq.w	#1,(a0)
interrupt_next:
	move.w	finished(pc),d0
	cmp.w	added(pc),d0
	beq.s	interrupt_empty
	andi.w	#TM_BLIT_JOBS-1,d0
	lsl.w	#4,d0
	movem.l	ring(pc,d0.w),d0-d1/a0-a1
	bra.s	interrupt_call
interrupt_empty:
	move.l	#interrupt_idle,routine
	rts

kernel:		dc.l	0
current:	dc.l	0,0		; the job whose blit is running: d0, d1,
routine:	dc.l	0,0		; a0 and a1
added:		dc.w	0
finished:	dc.w	0
ring:		dcb.b	TM_BLIT_JOBS*JOB_BYTES,0

stuck_text:
	dc.b	'The blitter queue is stuck: no TmBlitSetup, or a wait in an interrupt.',0
	even
