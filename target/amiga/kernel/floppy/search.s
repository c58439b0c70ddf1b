; Looks for the second disk in every drive. A drive says that a disk has been taken out until it
; steps with one in it, so an empty drive is stepped now and then, as the system does. A disk that
; has the wrong label is left at rest until it has been taken out.

	include	kernel/kernel.i

	xdef	TmPlatformFindDisk

LAST_DRIVE	equ	3
STEP_LINES	equ	2*LINES_PER_FRAME	; before a step, and after it
ROUND_LINES	equ	20*LINES_PER_FRAME

	TM_CODE

; Out: d2 = the drive that has it. Changes: all but a5-a6
TmPlatformFindDisk:
	bsr	await_rest
	clr.b	passed_over
	bsr	pass_over
find_disk_round:
	clr.b	TmDriveUnit
find_disk_drive:
	moveq	#0,d2
	move.b	TmDriveUnit,d2
	btst	d2,TmDrivesFitted
	beq.s	find_disk_next
	bsr.w	TmDriveHasDisk
	bne.s	find_disk_look
	bclr	d2,passed_over
	bsr.w	TmDriveTurn
	move.l	#STEP_LINES,d0
	bsr.s	pause
	bsr.w	TmDriveNudge
	move.l	#STEP_LINES,d0
	bsr.s	pause
	bsr.w	TmDriveHasDisk
	beq.s	find_disk_next
find_disk_look:
	btst	d2,passed_over
	bne.s	find_disk_next
	bsr.s	check_label
	beq.s	find_disk_done
find_disk_next:
	addq.b	#1,TmDriveUnit
	cmpi.b	#LAST_DRIVE,TmDriveUnit
	bls.s	find_disk_drive
	clr.b	TmDriveUnit
	moveq	#2,d0
	move.l	d0,TM_DISK_WANTED(a5)
	move.l	#ROUND_LINES,d0
	bsr.s	pause
	bra.s	find_disk_round
find_disk_done:
	moveq	#0,d2
	move.b	TmDriveUnit,d2
	rts

; In: d0 = scan lines, less up to a frame. Changes: d0-d1, a0-a1
pause:
	add.l	TmUptime,d0
	move.l	d0,pause_end
	lea	pause_is_over(pc),a0
	bra.w	TmIdleUntil
pause_is_over:
	move.l	TmUptime,d0
	sub.l	pause_end,d0
	spl	d0
	tst.b	d0
	rts

await_rest:
	lea	TmDriveRests(pc),a0
	bra.w	TmIdleUntil

; A disk that cannot be read, as when it is not yet seated, is tried again in the next round.
; Out: Z set if it is the second disk of this build
check_label:
	bsr.w	TmDriveForget
	lea	label,a0
	bsr.w	TmReadLabel
	move.w	d7,-(sp)
	bsr.s	await_rest
	tst.w	(sp)+
	bne.s	check_label_done
	bsr.s	pass_over
	cmpi.l	#LABEL_MAGIC_VALUE,label+LABEL_MAGIC
	bne.s	check_label_done
	movea.l	TmTable,a0
	move.l	label+LABEL_BUILD,d0
	cmp.l	TABLE_BUILD(a0),d0
check_label_done:
	rts

pass_over:
	move.b	TmDriveUnit,d0
	bset	d0,passed_over
	rts

	TM_BSS
label:		ds.b	LABEL_BYTES
pause_end:	ds.l	1
passed_over:	ds.b	1		; a bit for each drive whose disk is known
	even
