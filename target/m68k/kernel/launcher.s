; Works through the script. adf-build has settled every address and the order of all steps, so
; nothing here allocates or decides.

	include	kernel/kernel.i
	include	formats/ordered.i

	xdef	TmLaunch,TmScriptPlace

	TM_CODE

; NUMBER dn and ADDRESS an: take the step's next long. ADDRESS changes d0.
NUMBER	macro
	move.l	(a4)+,\1
	endm

ADDRESS	macro
	bsr	next_address
	movea.l	d0,\1
	endm

; A dry run leaves out the steps that play a part or wait for one.
RETURN_IF_DRY	macro
	btst	#FLAG_DRY,TmFlags
	bne.w	step_done
	endm

; STEP routine
STEP	macro
	dc.w	\1-steps
	endm

; Runs the demo, and ends at TmPlatformEnd.
TmLaunch:
	movea.l	TmTable,a4
	adda.l	TABLE_SCRIPT(a4),a4
launch_step:
	move.l	a4,TmScriptPlace
	REGISTERS
	bsr.w	TmLauncherAlive
	bsr.w	TmProbeStep
	move.w	(a4)+,d0
	add.w	d0,d0
	move.w	steps(pc,d0.w),d0
	jsr	steps(pc,d0.w)
	bra.s	launch_step

steps:
	STEP	step_end
	STEP	step_read
	STEP	step_unzx0
	STEP	step_inflate
	STEP	step_copy
	STEP	step_clear
	STEP	step_relocate
	STEP	step_enter
	STEP	step_precalc
	STEP	step_publish
	STEP	step_await_frame
	STEP	step_await_cues
	STEP	step_allow_cues
	STEP	step_ready
	STEP	step_stop
	STEP	step_begin
	STEP	step_prepare_tune
	STEP	step_open_stream
	STEP	step_change_disk
	STEP	step_unpack_ordered

next_address:
	move.l	(a4)+,d0
	bra.w	TmPoolAddress

; Calls a3, which may change any register. a0 and a1 are on the stack as well, for C.
call_out:
	movem.l	a0-a1/a4,-(sp)
	jsr	(a3)
	movem.l	(sp)+,a0-a1/a4
	REGISTERS
	rts

; Out: a2 = the routines of the part whose number is next, d7 = that number
next_routines:
	NUMBER	d7
	move.w	d7,d0
	mulu.w	#PART_BYTES,d0
	movea.l	TmTable,a2
	add.l	TABLE_PARTS(a2),d0
	lea	PART_ROUTINES(a2,d0.l),a2
	rts

step_end:
	bsr.w	TmFinishDemo
	bra.w	TmPlatformEnd

step_read:
	bsr.w	TmNow
	move.l	d0,-(sp)
	NUMBER	d2
	NUMBER	d1
	ADDRESS	a0
	move.l	d1,-(sp)
	move.l	d2,d0
	lea	TmPlatformRead(pc),a3
	bsr.s	call_out
	movem.l	(sp)+,d2-d3
	moveq	#EVENT_READ,d1
	bra.w	TmProbeDuration

step_unzx0:
	lea	TmUnpackZx0(pc),a3
	bra.s	unpack
step_unpack_ordered:
	lea	TmUnpackOrdered(pc),a3
	ADDRESS	a2
	bra.s	unpack
step_inflate:
	lea	TmUnpackDeflate(pc),a3
	lea	inflate_workspace,a2
unpack:
	ADDRESS	a0
	ADDRESS	a1
	bra	call_out

step_copy:
	ADDRESS	a0
	ADDRESS	a1
	NUMBER	d0
	bra.w	TmCopy

step_clear:
	ADDRESS	a0
	NUMBER	d0
	bra.w	TmClear

step_relocate:
	ADDRESS	a0
	ADDRESS	a1
	moveq	#4-1,d2
step_relocate_list:
	bsr	next_address
	bsr.w	TmRelocate
	dbra	d2,step_relocate_list
	rts

step_enter:
	bsr.w	TmPlatformFlushCaches
	bsr	next_routines
	ADDRESS	a3
	movea.l	TmTable,a0
	move.l	TABLE_LINKED_PART(a0),d0
	beq.s	step_enter_call
	movea.l	d0,a3
step_enter_call:
	movea.l	a2,a0
	bra	call_out

step_precalc:
	bsr	next_routines
	ADDRESS	a0
	ADDRESS	a1
	move.l	(a2),d0			; TM_PRECALC
	beq.s	step_done
	movea.l	d0,a3
	bsr.w	TmNow
	movem.l	d0/d7,-(sp)
	bsr	call_out
	bsr.w	TmPlatformFlushCaches
	move.l	(sp)+,d3
	move.l	(sp)+,d2
	moveq	#EVENT_PRECALC,d1
	bra.w	TmProbeDuration

step_publish:
	NUMBER	d1
	mulu.w	#FILE_BYTES,d1
	movea.l	TmTable,a0
	add.l	TABLE_FILES(a0),d1
	NUMBER	d0
	beq.s	step_publish_place
	bsr.w	TmPoolAddress
step_publish_place:
	move.l	d0,FILE_PLACE(a0,d1.l)
step_done:
	rts

step_await_frame:
	NUMBER	d7
	RETURN_IF_DRY
	bra.w	TmAwaitFrame

step_await_cues:
	NUMBER	d7
	RETURN_IF_DRY
	lea	cues_are_done(pc),a0
	bra.w	TmWaitUntil
cues_are_done:
	cmp.l	TmCuesDone,d7
	sle	d0
	tst.b	d0
	rts

step_allow_cues:
	NUMBER	TmCuesAllowed
	rts

step_ready:
	NUMBER	d2
	moveq	#0,d3
	moveq	#EVENT_READY,d1
	bra.w	TmProbeDuration

step_prepare_tune:
	NUMBER	d0
	bra.w	TmSoundtrackPrepare

step_open_stream:
	ADDRESS	a2
	movem.l	(a4)+,d0-d3
	bra.w	TmPlatformOpenStream

step_change_disk:
	movem.l	(a4)+,d5-d7
	lea	TmChangeDisk(pc),a3
	bra	call_out

step_stop:
	RETURN_IF_DRY
	lea	TmStopPart(pc),a3
	bra	call_out

step_begin:
	RETURN_IF_DRY
	lea	TmBeginPart(pc),a3
	bra	call_out

	TM_BSS
TmScriptPlace:	ds.l	1
inflate_workspace:
	ds.b	INFLATE_WORKSPACE
