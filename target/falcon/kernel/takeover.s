; Saves and takes the vectors, timers and caches, and puts them back.

	include	kernel/kernel.i

	xdef	TmTakeMachine,TmReturnMachine,TmPlatformFlushCaches,TmPlatformHalt

FIRST_VECTOR	equ	4*FIRST_FAULT
VECTORS_BYTES	equ	$400-FIRST_VECTOR
LINE_F		equ	11		; with which a 68040 or 68060 makes up for missing instructions
VECTOR_LINE	equ	$68
VECTOR_BLANK	equ	$70
VECTOR_MFP	equ	$100
MFP_OWN_END	equ	8		; each handler ends its own interrupt
TIMER_C_BY_64	equ	$50
TIMER_D_BITS	equ	$0f
ACIA_RECEIVE	equ	$96		; as TOS sets it
CACHES_ON	equ	$3111		; of a 68030
CACHES_CLEAR	equ	$0808
CPUSHA_BOTH	equ	$f4f8

	TM_CODE

; Changes: d0-d4, a0-a2
TmTakeMachine:
	move.w	#SR_ALONE,sr
	lea	FIRST_VECTOR,a0
	lea	old_vectors,a1
	move.l	#VECTORS_BYTES,d0
	bsr.w	TmCopy
	lea	mfp_registers(pc),a0
	lea	old_mfp,a1
take_mfp:
	movea.w	(a0)+,a2
	move.b	(a2),(a1)+
	tst.w	(a0)
	bne.s	take_mfp

	moveq	#LINE_F-FIRST_FAULT-1,d1
	movec	cacr,d0
	move.l	d0,old_caches
	cmpi.l	#CPU_68030,TM_CPU(a5)
	bne.s	take_faults
	move.l	#CACHES_ON+CACHES_CLEAR,d0
	movec	d0,cacr
	addq.w	#1,d1
take_faults:
	lea	FIRST_VECTOR,a0
	lea	TmFaults(pc),a1
take_fault:
	move.l	a1,(a0)+
	addq.l	#4,a1
	dbra	d1,take_fault
	move.l	#TmMainDone,VECTOR_TRAP0+4*TRAP_MAIN_DONE
	move.l	#flush_caches,VECTOR_TRAP0+4*TRAP_FLUSH
	move.l	#stay_supervisor,VECTOR_TRAP0+4*TRAP_SUPERVISOR
	move.l	#line_interrupt,VECTOR_LINE
	move.l	#TmBlankInterrupt,VECTOR_BLANK
	move.l	#TmTimerInterrupt,VECTOR_MFP+4*MFP_TIMER_C
	move.l	#TmKeysInterrupt,VECTOR_MFP+4*MFP_ACIA

	; This is TOS's own rate, which it finds unchanged afterwards.
	move.b	#VECTOR_MFP/4+MFP_OWN_END,MFP_VECTOR
	andi.b	#TIMER_D_BITS,MFP_CONTROL_CD
	move.b	#LINES_PER_QUARTER,MFP_DATA_C
	ori.b	#TIMER_C_BY_64,MFP_CONTROL_CD
	moveq	#(1<<MFP_TIMER_C)+(1<<MFP_ACIA),d0
	bsr.s	allow_only
	move.b	#ACIA_RECEIVE,ACIA_KEYS_CONTROL
	bsr.w	TmSaveVideo
	bsr.w	TmPlatformReset
	move.w	#SR_LAUNCHER,sr
	rts

; In: d0.b = the interrupts of the MFP's B registers
allow_only:
	clr.b	MFP_ENABLE_A
	clr.b	MFP_MASK_A
	move.b	d0,MFP_ENABLE_B
	move.b	d0,MFP_MASK_B
end_interrupts:
	clr.b	MFP_IN_SERVICE_A
	clr.b	MFP_IN_SERVICE_B
	rts

; Changes: d0-d2, a0-a2
TmReturnMachine:
	move.w	#SR_ALONE,sr
	bsr.w	TmSoundClose
	bsr.w	TmRestoreVideo
	lea	mfp_registers(pc),a0
	lea	old_mfp,a1
return_mfp:
	movea.w	(a0)+,a2
	move.b	(a1)+,(a2)
	tst.w	(a0)
	bne.s	return_mfp
	bsr.s	end_interrupts
	bsr.w	TmPlatformFlushCaches
	move.l	old_caches,d0
	movec	d0,cacr
	lea	old_vectors,a0
	lea	FIRST_VECTOR,a1
	move.l	#VECTORS_BYTES,d0
	bra.w	TmCopy

TmPlatformFlushCaches:
	trap	#TRAP_FLUSH
	rts

flush_caches:
	cmpi.l	#CPU_68030,TmKernel+TM_CPU
	beq.s	flush_68030
	dc.w	CPUSHA_BOTH
	rte
flush_68030:
	movec	cacr,d0
	ori.w	#CACHES_CLEAR,d0
	movec	d0,cacr
	rte

; Leaves only the keyboard, which ends the program, and returns in supervisor mode.
TmPlatformHalt:
	movea.l	(sp)+,a3
	trap	#TRAP_SUPERVISOR
stay_supervisor:
	move.w	#SR_ALONE,sr
	lea	TmSpareStack,sp
	movem.l	a0/a3,-(sp)
	st	TmFailed
	moveq	#1<<MFP_ACIA,d0
	bsr	allow_only
	bsr.w	TmSoundClose
	movea.l	(sp)+,a0
	rts

; A main routine begins with every interrupt open, and this one would come on each line.
line_interrupt:
	ori.w	#SR_LAUNCHER&$0700,(sp)
	rte

mfp_registers:
	dc.w	MFP_CONTROL_A,MFP_CONTROL_B,MFP_VECTOR,MFP_ENABLE_A,MFP_ENABLE_B,MFP_MASK_A,MFP_MASK_B
mfp_registers_end:
	dc.w	0

	TM_BSS
old_vectors:	ds.b	VECTORS_BYTES
old_caches:	ds.l	1
old_mfp:	ds.b	(mfp_registers_end-mfp_registers)/2
	even
