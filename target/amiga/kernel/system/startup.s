; The demo as an AmigaDOS program: allocates the two pools, borrows the display, runs the launcher
; as an ordinary process, and gives everything back.

	include	kernel/kernel.i
	include	kernel/exec.i

	xdef	TmStartUp,TmLinkedTable,TmDosBase,TmPlatformEnd,TmPlatformFail,TmPlatformFlushCaches
	xdef	TmGraphicsBase

	TM_ENTRY

; SYSTEM base,function: calls a library and leaves its base in a6.
SYSTEM	macro
	movea.l	\1,a6
	jsr	\2(a6)
	endm

TmStartUp:
	movem.l	d2-d7/a2-a6,-(sp)
	move.l	sp,entry_stack
	movea.l	EXEC_BASE.w,a6
	movea.l	EXEC_THIS_TASK(a6),a2
	tst.l	PROCESS_CLI(a2)
	bne.s	startup_libraries
	lea	PROCESS_PORT(a2),a0
	jsr	LVO_WAIT_PORT(a6)
	lea	PROCESS_PORT(a2),a0
	jsr	LVO_GET_MSG(a6)
	move.l	d0,workbench_message
startup_libraries:
	move.l	PROCESS_WINDOW(a2),old_window
	moveq	#-1,d0			; no requesters, since nobody could see them
	move.l	d0,PROCESS_WINDOW(a2)
	lea	dos_name(pc),a1
	moveq	#0,d0
	jsr	LVO_OPEN_LIBRARY(a6)
	move.l	d0,TmDosBase
	lea	graphics_name(pc),a1
	moveq	#0,d0
	jsr	LVO_OPEN_LIBRARY(a6)
	move.l	d0,TmGraphicsBase

	movea.l	TmLinkedTable(pc),a4
	move.l	TABLE_CHIP_POOL_BYTES(a4),d0
	moveq	#MEMF_CHIP,d1
	jsr	LVO_ALLOC_MEM(a6)
	move.l	d0,-(sp)
	move.l	TABLE_OTHER_POOL_BYTES(a4),d0
	moveq	#MEMF_ANY,d1
	jsr	LVO_ALLOC_MEM(a6)
	movea.l	(sp)+,a0
	movea.l	d0,a1
	move.w	EXEC_CPU_FLAGS(a6),d0
	REGISTERS
	bsr.w	TmAmigaInit
	bsr.w	TmProbeBoot
	tst.l	TmChipPool
	beq.s	startup_no_memory
	tst.l	TmOtherPool
	beq.s	startup_no_memory
	bsr.w	TmMeasureSpeed
	bsr.w	TmOpenData
	bsr.w	TmBorrowTimers
	bsr.w	TmBorrowAudio

	movea.l	TmGraphicsBase,a6
	move.l	GFX_VIEW(a6),old_view
	suba.l	a1,a1
	bsr	load_view
	REGISTERS
	move.w	DMACONR(a6),old_dma
	st	has_display
	bsr.w	TmBorrowInterrupts
	bsr.w	TmSwitchToPal
	beq.w	TmLaunch
	bra.w	TmPlatformFail

startup_no_memory:
	bsr.w	TmDescribeMemory

; The launcher cannot go on. In: a0 = why
TmPlatformFail:
	move.l	a0,failure

TmPlatformEnd:
	movea.l	entry_stack,sp
	REGISTERS
	moveq	#0,d7
	moveq	#INSPECT_END,d0
	bsr.w	TmPlatformInspect
	tst.b	has_display
	beq.s	end_timers
	bsr.w	TmReturnInterrupts
	move.w	#DMAF_RASTER+DMAF_COPPER+DMAF_SPRITE+DMAF_AUDIO,DMACON(a6)
	movea.l	TmGraphicsBase,a0
	move.l	GFX_COPPER_START(a0),COP1LC(a6)
	; BEAMCON0 cannot be read. A view of another scan rate sets it again by itself.
	moveq	#0,d0
	btst	#DISPLAY_PAL,GFX_DISPLAY_FLAGS+1(a0)
	beq.s	end_standard
	moveq	#BEAMCON0_PAL,d0
end_standard:
	move.w	d0,BEAMCON0(a6)
	move.w	old_dma,d0
	andi.w	#DMAF_RASTER+DMAF_COPPER+DMAF_SPRITE+DMAF_BLITHOG,d0
	ori.w	#DMAF_BLITTER,d0
	bsr.w	TmRestartCopper
	movea.l	TmGraphicsBase,a6
	movea.l	old_view,a1
	bsr	load_view
end_timers:
	bsr.w	TmReturnAudio
	bsr.w	TmReturnTimers
	bsr.w	TmCloseData
	bsr	report_failure

	movea.l	EXEC_BASE.w,a6
	movea.l	TmLinkedTable(pc),a4
	move.l	TmChipPool,d1
	move.l	TABLE_CHIP_POOL_BYTES(a4),d0
	bsr.s	free_pool
	move.l	TmOtherPool,d1
	move.l	TABLE_OTHER_POOL_BYTES(a4),d0
	bsr.s	free_pool
	movea.l	TmGraphicsBase,a1
	jsr	LVO_CLOSE_LIBRARY(a6)
	movea.l	TmDosBase,a1
	jsr	LVO_CLOSE_LIBRARY(a6)
	movea.l	EXEC_THIS_TASK(a6),a0
	move.l	old_window,PROCESS_WINDOW(a0)
	move.l	workbench_message,d2
	beq.s	end_status
	jsr	LVO_FORBID(a6)		; or Workbench could unload this code before it has returned
	movea.l	d2,a1
	jsr	LVO_REPLY_MSG(a6)
end_status:
	movem.l	(sp)+,d2-d7/a2-a6
	move.l	failure,d0
	beq.s	end_done
	moveq	#RETURN_FAIL,d0
end_done:
	rts

; In: d1 = the pool or 0, d0 = its size
free_pool:
	tst.l	d1
	beq.s	end_done
	movea.l	d1,a1
	jmp	LVO_FREE_MEM(a6)

; In: a1 = a view, a6 = graphics.library. An interlaced one takes two frames to change.
load_view:
	jsr	LVO_LOAD_VIEW(a6)
	jsr	LVO_WAIT_TOF(a6)
	jmp	LVO_WAIT_TOF(a6)

report_failure:
	move.l	failure,d2
	beq.s	end_done
	movea.l	d2,a0
	moveq	#0,d7
	bsr.w	TmReportFatal
	SYSTEM	TmDosBase,LVO_OUTPUT
	move.l	d0,d4
	beq.s	end_done
	movea.l	d2,a0
report_failure_measure:
	tst.b	(a0)+
	bne.s	report_failure_measure
	move.b	#NEWLINE,-1(a0)
	move.l	a0,d3
	sub.l	d2,d3
	move.l	d4,d1
	jmp	LVO_WRITE(a6)

; Makes written code safe to run. Changes: d0-d1, a0-a1
TmPlatformFlushCaches:
	move.l	a6,-(sp)
	movea.l	EXEC_BASE.w,a6
	cmpi.w	#CACHE_VERSION,LIB_VERSION(a6)
	bcs.s	flush_caches_done
	jsr	LVO_CACHE_CLEAR(a6)
flush_caches_done:
	movea.l	(sp)+,a6
	rts

TmLinkedTable:
	dc.l	0			; adf-build points this at the table's hunk
dos_name:
	dc.b	'dos.library',0
graphics_name:
	dc.b	'graphics.library',0
	even

	TM_BSS
entry_stack:	ds.l	1
workbench_message:	ds.l	1
old_window:	ds.l	1
TmDosBase:	ds.l	1
TmGraphicsBase:	ds.l	1
old_view:	ds.l	1
failure:	ds.l	1
old_dma:	ds.w	1
has_display:	ds.b	1
	even
