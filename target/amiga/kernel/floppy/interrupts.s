; The vectors of a machine that has been taken over.

	include	kernel/kernel.i

	xdef	TmInstallInterrupts,TmPlatformHalfFrame,TmPlatformEnd,TmPlatformFail
	xdef	TmPlatformEnterMain,TmPlatformLeaveMain,TmPlatformPendingBlank,TmCountFrame

LAST_VECTOR	equ	63
HALF_FRAME	equ	7105		; CIA ticks
HANDSHAKE_READS	equ	64		; of a CIA, 1.4 us each; the keyboard needs 85 us
KERNEL_INTERRUPTS	equ	INTF_DSKBLK+INTF_SOFT+INTF_PORTS+INTF_VERTB+INTF_EXTER

	TM_CODE

; Changes: d0, a0-a1
TmInstallInterrupts:
	lea	FIRST_FAULT*4,a0
	lea	TmFaults(pc),a1
	moveq	#FIRST_FAULT,d0
install_faults:
	move.l	a1,(a0)+
	cmpi.w	#LAST_NAMED_FAULT,d0
	bhi.s	install_faults_next
	addq.l	#4,a1
install_faults_next:
	addq.w	#1,d0
	cmpi.w	#LAST_VECTOR,d0
	bls.s	install_faults
	move.l	#TmLineA,VECTOR_LINE_A.w
	move.l	#level1,VECTOR_LEVEL1.w
	move.l	#level2,VECTOR_LEVEL2.w
	move.l	#level3,VECTOR_LEVEL3.w
	move.l	#level4,VECTOR_LEVEL4.w
	move.l	#TmMusicInterrupt,VECTOR_LEVEL6.w
	move.l	#TmFlushTrap,VECTOR_TRAP0+4*TRAP_FLUSH
	move.l	#TmMainDone,VECTOR_TRAP0+4*TRAP_MAIN_DONE

	lea	CIAB,a0
	moveq	#CIAICR_TA+CIAICR_TB,d0
	bsr.s	reset_cia
	lea	CIAA,a0
	moveq	#CIAICR_TA+CIAICR_TB+CIAICR_SP,d0
	bsr.s	reset_cia
	move.b	#CIACR_ONESHOT,CIA_CRA(a0)
	move.b	#HALF_FRAME&255,CIA_TALO(a0)
	move.b	#HALF_FRAME/256,CIA_TAHI(a0)
	bsr.w	TmDriveInit

	bsr.w	TmPlatformReset
	ACKNOWLEDGE #ALL_BITS
	move.w	#SETCLR+INTF_INTEN+KERNEL_INTERRUPTS,INTENA(a6)
	rts

; Stops both timers. In: a0 = the CIA, d0 = the interrupts that it may raise
reset_cia:
	move.b	#CIAICR_ALL,CIA_ICR(a0)
	move.b	#0,CIA_CRA(a0)
	move.b	#0,CIA_CRB(a0)
	tst.b	CIA_ICR(a0)
	ori.b	#CIAICR_SET,d0
	move.b	d0,CIA_ICR(a0)
	rts

level1:
	move.w	#SR_TIMED,sr		; neither the drive's timer nor a part may come between
	movem.l	d0-d1/a0-a1/a6,-(sp)
	lea	CUSTOM,a6
	ACKNOWLEDGE #INTF_SOFT
	btst	#INTB_DSKBLK,INTREQR+1(a6)
	beq.s	level1_soft
	bsr.w	TmDriveBlockDone
level1_soft:
	movem.l	(sp)+,d0-d1/a0-a1/a6
	bclr	#0,TmForegroundWanted
	bne.w	TmForeground
	rte

level2:
	movem.l	d0-d2/a0-a1/a5-a6,-(sp)
	REGISTERS
	move.b	CIAA+CIA_ICR,d2
	ACKNOWLEDGE #INTF_PORTS
	btst	#CIAICRB_TB,d2
	beq.s	level2_key
	bsr.w	TmDriveTimerDone
level2_key:
	btst	#CIAICRB_SP,d2
	beq.s	level2_tick
	bset	#CIACRB_SPMODE,CIAA+CIA_CRA
	moveq	#HANDSHAKE_READS-1,d0
level2_handshake:
	tst.b	CIAA+CIA_PRA
	dbra	d0,level2_handshake
	bclr	#CIACRB_SPMODE,CIAA+CIA_CRA
level2_tick:
	btst	#CIAICRB_TA,d2
	beq.s	level2_done
	move.w	#SR_TIMED,sr		; a part's routines never interrupt each other
	movem.l	d3-d7/a2-a4,-(sp)
	bsr.w	TmHalfFrame
	movem.l	(sp)+,d3-d7/a2-a4
level2_done:
	movem.l	(sp)+,d0-d2/a0-a1/a5-a6
	rte

; One cause a time; any other raises the interrupt again.
level3:
	movem.l	d0-d1/a0-a1/a5-a6,-(sp)
	REGISTERS
	move.w	INTREQR(a6),d0
	and.w	INTENAR(a6),d0
	moveq	#INTF_COPER+INTF_VERTB,d1
	and.w	d0,d1
	bne.s	level3_timed
	add.b	d0,d0			; INTB_BLIT
	bpl.s	interrupt_done
	bsr.w	TmBlitterInterrupt
interrupt_done:
	movem.l	(sp)+,d0-d1/a0-a1/a5-a6
	rte
level3_timed:
	btst	#INTB_COPER,d0
	beq.s	level3_blank
	ACKNOWLEDGE #INTF_COPER
	bsr.w	TmCopperInterrupt
	bra.s	interrupt_done
level3_blank:
	ACKNOWLEDGE #INTF_VERTB
	move.l	6*4+2(sp),d0
	movem.l	d2-d7/a2-a4,-(sp)
	bsr.w	TmVerticalBlank
	movem.l	(sp)+,d2-d7/a2-a4
	movem.l	(sp)+,d0-d1/a0-a1/a5-a6
	rte

level4:
	movem.l	d0-d1/a0-a1/a5-a6,-(sp)
	REGISTERS
	bsr.w	TmAudioInterrupt
	bra.s	interrupt_done

; The vertical blank of a stand-alone part.
TmCountFrame:
	bra.w	TmVerticalBlank

; Has TmHalfFrame called in half a frame's time.
TmPlatformHalfFrame:
	ori.b	#CIACR_START+CIACR_LOAD,CIAA+CIA_CRA
TmPlatformEnterMain:
TmPlatformLeaveMain:
	rts

; Out: Z clear if a vertical blank has come that the kernel has not yet counted
TmPlatformPendingBlank:
	tst.l	TmStandalone
	bne.w	TmStandalonePending
	btst	#INTB_VERTB,INTREQR+1(a6)
	rts

; There is nothing to return to.
TmPlatformEnd:
	bra.w	TmPlatformEnd

; The launcher cannot go on. In: a0 = why
TmPlatformFail:
	bra.w	TmFatal
