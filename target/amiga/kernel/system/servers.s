; The kernel's interrupts while AmigaOS lives on. Most go through Exec and cia.resource. Level 1,
; one trap and the faults are taken at their vectors, because the kernel needs their stack frames.
; The system keeps CIA-A's timers, so both ticks of a frame come at its vertical blank.

	include	kernel/kernel.i
	include	kernel/exec.i

	xdef	TmBorrowTimers,TmReturnTimers,TmBorrowInterrupts,TmReturnInterrupts
	xdef	TmBorrowBlitter,TmReturnBlitter,TmCountFrame
	xdef	TmPlatformHalfFrame,TmPlatformPendingBlank,TmPlatformEnterMain,TmPlatformLeaveMain

KEY_ESCAPE	equ	$45
AFTER_THE_SYSTEM	equ	-120	; a priority
VOICES		equ	4
BORROWED_BITS	equ	INTF_COPER+INTF_AUDIO
INTF_AUD0	equ	1<<INTB_AUD0
NODE_BYTES	equ	22
VECTORS		equ	8

	TM_CODE

; NODE routine[,data]: one of Exec's Interrupt structures.
NODE	macro
	dc.l	0,0
	dc.b	NT_INTERRUPT,AFTER_THE_SYSTEM
	dc.l	node_name,\2+0,\1
	endm

; Changes: d0-d2, a0-a2, a6
TmBorrowTimers:
	movea.l	EXEC_BASE.w,a6
	lea	ciab_name(pc),a1
	jsr	LVO_OPEN_RESOURCE(a6)
	move.l	d0,ciab_base
	movea.l	d0,a6
	lea	timer_nodes(pc),a2
borrow_timer:
	move.l	timers_held,d0
	movea.l	a2,a1
	jsr	LVO_ADD_ICR_VECTOR(a6)
	lea	timers_busy_text(pc),a0
	tst.l	d0
	bne.w	TmPlatformFail
	lea	NODE_BYTES(a2),a2
	addq.l	#1,timers_held
	cmpi.l	#2,timers_held
	bne.s	borrow_timer
timers_done:
	rts

; Changes: d0-d1, a0-a1, a6
TmReturnTimers:
	subq.l	#1,timers_held
	bmi.s	timers_done
	move.l	timers_held,d0
	moveq	#NODE_BYTES,d1
	mulu.w	d0,d1
	lea	timer_nodes(pc),a1
	adda.w	d1,a1
	movea.l	ciab_base,a6
	jsr	LVO_REM_ICR_VECTOR(a6)
	bra.s	TmReturnTimers

; Changes: d0-d3, a0-a3
TmBorrowInterrupts:
	move.w	INTENAR(a6),old_enabled
	bsr.w	TmBorrowBlitter
	bsr.w	TmPlatformReset
	bsr	swap_handlers
	moveq	#INTB_COPER,d0
	lea	copper_node(pc),a1
	jsr	LVO_ADD_INT_SERVER(a6)
	moveq	#INTB_VERTB,d0
	lea	blank_node(pc),a1
	jsr	LVO_ADD_INT_SERVER(a6)
	REGISTERS
	move.w	#BORROWED_BITS,INTENA(a6)
	rts

; Changes: d0-d3, a0-a3
TmReturnInterrupts:
	move.w	#INTF_INTEN,INTENA(a6)
	bsr.w	TmQuit
	bsr.w	TmSoundtrackEnd
	move.w	#SETCLR+INTF_INTEN,INTENA(a6)
	bsr.w	TmReturnBlitter
	movea.l	EXEC_BASE.w,a6
	moveq	#INTB_VERTB,d0
	lea	blank_node(pc),a1
	jsr	LVO_REM_INT_SERVER(a6)
	moveq	#INTB_COPER,d0
	lea	copper_node(pc),a1
	jsr	LVO_REM_INT_SERVER(a6)
	bsr	swap_handlers
	REGISTERS
	move.w	old_enabled,d0
	andi.w	#BORROWED_BITS,d0
	ori.w	#SETCLR,d0
	move.w	d0,INTENA(a6)
	rts

; Takes the blitter with its interrupt, as a part expects to find them. Changes: d0-d1, a0-a1
TmBorrowBlitter:
	movea.l	TmGraphicsBase,a6
	jsr	LVO_OWN_BLITTER(a6)
	jsr	LVO_WAIT_BLIT(a6)
	PLATFORM_BASE
	move.w	INTENAR(a6),old_blitter_enabled
	move.w	#INTF_BLIT,INTENA(a6)
	move.w	#DMAF_BLITHOG,DMACON(a6)
	move.w	#SETCLR+DMAF_BLITTER,DMACON(a6)
	bsr.s	swap_blitter_handler
	ori.w	#INTF_BLIT,TmPartInterrupts
	bra.w	TmPlatformSettle

; Changes: d0-d1, a0-a1
TmReturnBlitter:
	bsr.w	TmPlatformSettle
	andi.w	#$ffff-INTF_BLIT,TmPartInterrupts
	bsr.s	swap_blitter_handler
	moveq	#INTF_BLIT,d0
	and.w	old_blitter_enabled,d0
	ori.w	#SETCLR,d0
	move.w	d0,INTENA(a6)
	movea.l	TmGraphicsBase,a6
	jsr	LVO_DISOWN_BLITTER(a6)
	PLATFORM_BASE
	rts

swap_blitter_handler:
	movea.l	EXEC_BASE.w,a6
	moveq	#INTB_BLIT,d0
	movea.l	blitter_node_out(pc),a1
	jsr	LVO_SET_INT_VECTOR(a6)
	move.l	d0,blitter_node_out
	PLATFORM_BASE
	rts

; Exchanges the system's handlers and vectors for those in the two lists. Out: a6 = Exec
swap_handlers:
	movea.l	EXEC_BASE.w,a6
	lea	handlers(pc),a2
	moveq	#INTB_AUD0,d2
swap_handler:
	move.l	d2,d0
	movea.l	(a2),a1
	jsr	LVO_SET_INT_VECTOR(a6)
	move.l	d0,(a2)+
	addq.w	#1,d2
	cmpi.w	#INTB_AUD0+VOICES,d2
	bne.s	swap_handler
	lea	swap_vectors(pc),a5
	jmp	LVO_SUPERVISOR(a6)

swap_vectors:
	move.w	#$2700,sr
	moveq	#0,d0
	btst	#CPU_68010,EXEC_CPU_FLAGS+1(a6)
	beq.s	swap_vectors_list
	dc.w	MOVEC_FROM,D0_VBR
swap_vectors_list:
	move.l	d0,TmVectorBase
	lea	vectors(pc),a2
	moveq	#VECTORS-1,d1
swap_vector:
	movea.l	d0,a0
	adda.w	(a2)+,a0
	move.l	(a0),d2
	move.l	(a2),(a0)
	move.l	d2,(a2)+
	dbra	d1,swap_vector
	rte

; The request is left standing, so the system's own handler runs next and acknowledges it. No
; vertical blank may come between the test and that, or its request would be lost, and a frame too.
level1:
	move.w	#SR_TIMED,sr
	bclr	#0,TmForegroundWanted
	bne.w	TmForeground
	move.l	level1_vector(pc),-(sp)
	rts

; In and changes: as TmVerticalBlank
TmCountFrame:
	bsr.w	TmVerticalBlank
	bsr.w	TmParametersFrame
	btst	#CIAAB_MOUSE,CIAA+CIA_PRA
	beq.w	TmQuit
	bsr.w	TmPlatformLastKey
	cmpi.b	#KEY_ESCAPE,d0
	beq.w	TmQuit
	rts

; The system acknowledges the vertical blank after its servers, so a new one cannot be told apart.
TmPlatformPendingBlank:
	tst.l	TmStandalone
	bne.w	TmStandalonePending
	rts

blank_server:
	movem.l	d2-d7/a2-a4,-(sp)
	REGISTERS
	moveq	#0,d0
	bsr	TmCountFrame
	movem.l	(sp)+,d2-d7/a2-a4
server_done:
	cmp.b	d0,d0			; Z lets the later servers run
TmPlatformHalfFrame:
	rts

copper_server:
	REGISTERS
	bsr.w	TmCopperInterrupt
	bra.s	server_done

blitter_handler:
	REGISTERS
	bra.w	TmBlitterInterrupt

; AROS has cleared the request by now, so the data of each node, in a1, names its voice.
audio_handler:
	REGISTERS
	move.l	a1,d0
	tst.l	TmFeed
	beq.w	TmAudioRequests
	ACKNOWLEDGE d0
	bra.w	TmStreamInterrupt

timer_a_handler:
	movem.l	a5-a6,-(sp)
	bsr.w	TmMusicTimerA
	movem.l	(sp)+,a5-a6
	rts

; Exec must not take the main routine for a task and switch away from it. Changes: a0
TmPlatformEnterMain:
	movea.l	EXEC_BASE.w,a0
	addq.b	#1,EXEC_FORBID_COUNT(a0)
	rts

; Exec switches tasks when it leaves an interrupt, so give it one. Changes: a0
TmPlatformLeaveMain:
	movea.l	EXEC_BASE.w,a0
	subq.b	#1,EXEC_FORBID_COUNT(a0)
	move.w	#SETCLR+INTF_SOFT,INTREQ(a6)
	rts

timer_nodes:
	NODE	timer_a_handler
	NODE	TmMusicTimerB
blank_node:
	NODE	blank_server
copper_node:
	NODE	copper_server
blitter_node:
	NODE	blitter_handler
audio0_node:
	NODE	audio_handler,INTF_AUD0
audio1_node:
	NODE	audio_handler,INTF_AUD0*2
audio2_node:
	NODE	audio_handler,INTF_AUD0*4
audio3_node:
	NODE	audio_handler,INTF_AUD0*8

blitter_node_out:			; whichever of the two is not installed
	dc.l	blitter_node
handlers:
	dc.l	audio0_node,audio1_node,audio2_node,audio3_node

; FAULT vector. The others belong to the system, which uses them to call and to emulate.
FAULT	macro
	dc.w	4*\1
	dc.l	TmFaults+4*(\1-2)
	endm

vectors:
	FAULT	3
	FAULT	4
	FAULT	5
	FAULT	6
	FAULT	7
	dc.w	VECTOR_LINE_A
	dc.l	TmLineA
	dc.w	VECTOR_TRAP0+4*TRAP_MAIN_DONE
	dc.l	TmMainDone
	dc.w	VECTOR_LEVEL1
level1_vector:
	dc.l	level1

node_name:
	dc.b	'Trackmill',0
ciab_name:
	dc.b	'ciab.resource',0
timers_busy_text:
	dc.b	'Another program is using the timers of CIA-B.',0
	even

	TM_BSS
ciab_base:	ds.l	1
timers_held:	ds.l	1
old_enabled:	ds.w	1
old_blitter_enabled:	ds.w	1
