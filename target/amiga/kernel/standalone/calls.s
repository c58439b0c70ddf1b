; The line A instructions of a stand-alone part, and its writes to the registers that it shares with
; the kernel.

	include	standalone.i

	xdef	TmLineA,TmCallDone,TmCallNatively,TmApplyInterrupts,TmPartEnables,TmSuspendedDma

LINE_A_FAULT	equ	TmFaults+4*(10-2)
PICTURE_DMA	equ	DMAF_RASTER+DMAF_COPPER+DMAF_BLITTER+DMAF_SPRITE
DMAB_MASTER	equ	9
INTB_INTEN	equ	14
ADK_AUDIO	equ	$00ff

	TM_CODE

; CALL routine
CALL	macro
	dc.w	\1-calls
	endm

TmLineA:
	ori.w	#SR_TIMED,sr
	movem.l	SAVED,-(sp)
	REGISTERS
	movea.l	CALLER_PC(sp),a0
	moveq	#0,d0
	move.w	(a0)+,d0
	move.l	TmStandalone,d1
	beq.s	line_a_start
	subi.w	#CALL_FIRST_SITE,d0
	bcs.s	line_a_call
	movea.l	d1,a0
	cmp.l	STANDALONE_SITES(a0),d0
	bcc.s	line_a_fault
	lsl.w	#2,d0
	movea.l	STANDALONE_BYTES(a0,d0.w),a0
TmCallDone:
	move.l	a0,CALLER_PC(sp)
	movem.l	(sp)+,SAVED
	rte

line_a_start:
	cmpa.l	#TmPlatformStandalone+2,a0
	beq.w	TmStandaloneStart
line_a_fault:
	movem.l	(sp)+,SAVED
	bra.w	LINE_A_FAULT

line_a_call:
	add.w	d0,d0
	lea	calls_end(pc),a1
	move.w	0(a1,d0.w),d0
	jmp	calls(pc,d0.w)

calls:
	CALL	line_a_fault
	CALL	TmStandaloneResume
	CALL	TmStandaloneReturn
	CALL	TmWaitForFrame
	CALL	call_write_word
	CALL	call_write_long
	CALL	call_vector
	CALL	TmWaitBegin
	CALL	TmWaitNext
	CALL	TmWaitEnd
calls_end:

call_write_long:
	movea.l	SITE_ADDRESS(a0),a1
	move.w	SITE_VALUE(a0),d0
	bsr.s	write_word
	addq.l	#2,a1
	move.w	SITE_VALUE+2(a0),d0
	bra.s	call_write_last
call_write_word:
	movea.l	SITE_ADDRESS(a0),a1
	move.w	SITE_VALUE(a0),d0
call_write_last:
	bsr.s	write_word
	suba.l	a6,a1
	cmpa.w	#NOOP,a1
	bls.s	call_write_done
	bsr.s	restore_site		; it only looked like a register
call_write_done:
	lea	SITE_BYTES(a0),a0
	bra	TmCallDone

call_vector:
	tst.l	TmVectorBase
	beq.w	TmCallNatively
	cmpi.l	#VECTOR_LEVEL3,SITE_ADDRESS(a0)
	beq.s	call_write_done

; Ends a call that turns out not to be needed. In: a0 = a site's record
TmCallNatively:
	bsr.s	restore_site
	movea.l	(a0),a0			; SITE_PLACE
	bra	TmCallDone

; Puts the part's own instruction back for good. In: a0 = a site's record. Changes: d0-d1, a1
restore_site:
	movea.l	(a0),a1			; SITE_PLACE
	move.w	SITE_OPCODE(a0),(a1)
	move.l	a0,-(sp)
	bsr.w	TmPlatformFlushCaches
	movea.l	(sp)+,a0
	rts

; Writes d0.w to a1, without the bits that are the kernel's. Changes: d0-d1
write_word:
	move.l	a1,d1
	subi.l	#CUSTOM+DMACON,d1
	beq.s	write_dma
	subq.l	#INTENA-DMACON,d1
	beq.s	write_enables
	subq.l	#INTREQ-INTENA,d1
	beq.s	write_requests
	subq.l	#ADKCON-INTREQ,d1
	bne.s	write_value
	andi.w	#SETCLR+ADK_AUDIO,d0
	bra.s	write_value
write_requests:
	moveq	#LEVEL3_BITS,d1
	or.w	TmPartInterrupts(pc),d1
	bra.s	write_masked

; The master switch stays on, and the part's channels are switched in its place.
write_dma:
	btst	#DMAB_MASTER,d0
	beq.s	write_dma_own
	move.w	TmSuspendedDma,d1
	clr.w	TmSuspendedDma
	tst.w	d0
	bmi.s	write_dma_with
	or.w	DMACONR(a6),d1
	or.w	d0,d1
	eor.w	d0,d1
	andi.w	#PICTURE_DMA,d1
	move.w	d1,TmSuspendedDma
write_dma_with:
	or.w	d1,d0
write_dma_own:
	move.w	#PICTURE_DMA+DMAF_BLITHOG,d1
	tst.b	TmTunePlays
	bne.s	write_masked
	ori.w	#DMAF_AUDIO,d1
write_masked:
	ori.w	#SETCLR,d1
	and.w	d1,d0
write_value:
	move.w	d0,(a1)
	rts

write_enables:
	or.w	d0,TmPartEnables
	tst.w	d0
	bmi.w	TmApplyInterrupts
	eor.w	d0,TmPartEnables

; Enables as much of level 3 as the part has asked for. Changes: d0-d1
TmApplyInterrupts:
	move.w	#LEVEL3_BITS,INTENA(a6)
	move.w	TmPartEnables,d0
	btst	#INTB_INTEN,d0
	beq.s	apply_done
	andi.w	#LEVEL3_BITS,d0
	ori.w	#SETCLR,d0
	move.w	d0,INTENA(a6)
apply_done:
	rts

	TM_BSS
TmPartEnables:	ds.w	1		; INTENA, as the part has set it
TmSuspendedDma:	ds.w	1		; channels that are on but for the master switch
