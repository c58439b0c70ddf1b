; Resets the DSP, boots it and sends it words. All of this needs supervisor mode.

	include	sections.i
	include	dsp.i

	xdef	TmDspReset,TmDspBoot,TmDspSend,TmDspAwait

PSG_SELECT	equ	$ffff8800	; reading it gives the selected register
PSG_WRITE	equ	$ffff8802
PSG_PORT_A	equ	14
PORT_DSP_RESET	equ	4		; a bit number
RESET_READS	equ	100		; of a slow port, so that the pulse is long on any processor
PATIENCE	equ	200000		; reads of the port: over 50 ms

	TM_CODE

; Ends the DSP's program. It then waits for another. Changes: d0-d1
TmDspReset:
	move.w	sr,-(sp)
	ori.w	#$700,sr
	move.b	#PSG_PORT_A,PSG_SELECT.w
	move.b	PSG_SELECT.w,d0
	bclr	#PORT_DSP_RESET,d0
	move.b	d0,PSG_WRITE.w
	bset	#PORT_DSP_RESET,d0
	bsr.s	hold_port
	bclr	#PORT_DSP_RESET,d0
	bsr.s	hold_port
	move.w	(sp)+,sr
	rts

hold_port:
	move.b	d0,PSG_WRITE.w
	moveq	#RESET_READS-1,d1
hold_port_wait:
	tst.b	PSG_SELECT.w
	dbra	d1,hold_port_wait
	rts

; In: a0 = a program from scripts/assemble-dsp.sh, d0.l = its words. Changes: d0-d1, a0
TmDspBoot:
	move.l	d0,-(sp)
	bsr.s	TmDspReset
	move.l	(sp)+,d0

; Sends words, waiting for room before each.
; In: a0 = words of three bytes, d0.l = how many, not 0. Out: a0 = their end. Changes: d0
TmDspSend:
	DSP_PUT	-1(a0)
	addq.l	#3,a0
	subq.l	#1,d0
	bne.s	TmDspSend
	rts

; For DSP_AWAIT. In: on the stack, the bit's number as a long. Changes: nothing
TmDspAwait:
	movem.l	d0-d1,-(sp)
	move.l	12(sp),d0
	move.l	#PATIENCE,d1
await_bit:
	btst	d0,DSP_STATUS.w
	bne.s	await_done
	subq.l	#1,d1
	bne.s	await_bit
	lea	silent_text(pc),a0
	bra.w	TmFatal
await_done:
	movem.l	(sp)+,d0-d1
	rts

silent_text:
	dc.b	'The DSP does not answer. On an emulator, switch it on.',0
	even
