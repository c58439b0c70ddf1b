; The block that a5 points to, with the calls that a part can make; and the table and the pools,
; which the rest of the kernel shares.

	include	kernel/kernel.i

	xdef	TmKernel,TmKernelInit,TmTable,TmChipPool,TmOtherPool,TmFlags,TmPoolAddress

JMP_LONG	equ	$4ef9

	TM_CODE

; SERVICE routine: spelt out, since the assembler would choose a shorter jump.
SERVICE	macro
	dc.w	JMP_LONG
	dc.l	\1
	endm

TmKernel:
	dcb.b	TM_FIND_FILE,0
	SERVICE	find_file
	SERVICE	TmEndPart
	SERVICE	TmPlatformFlushCaches
	SERVICE	TmLog
	SERVICE	TmFatal
	dc.l	0			; TM_DISK_WANTED
	SERVICE	TmSwapAt
	SERVICE	TmWaitFrame
	SERVICE	TmPlatformStandalone
	dc.l	0			; TM_CPU_SPEED
	PLATFORM_SERVICES

; In: a0 = the chip pool, a1 = the other pool, a4 = the table. Changes: d0, a0
TmKernelInit:
	move.l	a0,TmChipPool
	move.l	a1,TmOtherPool
	move.l	a4,TmTable
	move.b	TABLE_FLAGS+3(a4),TmFlags
	bsr.w	TmProbeInit
	bsr.w	TmSoundtrackInit
	bra.w	TmSequencerInit

; In: d0 = an address as the table writes it. Out: d0 = the real one
TmPoolAddress:
	bclr	#31,d0
	bne.s	pool_address_other
	add.l	TmChipPool,d0
	rts
pool_address_other:
	add.l	TmOtherPool,d0
	rts

find_file:
	movem.l	a2-a3,-(sp)
	move.l	TmTable,d1
	movea.l	d1,a1
	adda.l	TABLE_FILES(a1),a1
	bra.s	find_file_test
find_file_compare:
	add.l	d1,d0
	movea.l	d0,a2
	movea.l	a0,a3
find_file_letter:
	move.b	(a2)+,d0
	cmp.b	(a3)+,d0
	bne.s	find_file_next
	tst.b	d0
	bne.s	find_file_letter
	move.l	FILE_SIZE(a1),d1
	movem.l	(sp)+,a2-a3
	move.l	FILE_PLACE(a1),d0
	rts
find_file_next:
	lea	FILE_BYTES(a1),a1
find_file_test:
	move.l	(a1),d0			; FILE_NAME
	bne.s	find_file_compare
	move.l	a0,d0
	lea	no_file_text(pc),a0
	bsr.w	TmFormatText
	bra.w	TmFatal

no_file_text:
	dc.b	'The layout has no file called %.',0
	even

	TM_BSS
TmTable:	ds.l	1
TmChipPool:	ds.l	1
TmOtherPool:	ds.l	1
TmFlags:	ds.b	1
	even
