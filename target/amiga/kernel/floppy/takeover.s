; From the bootblock to the launcher: finds the two pools, ends the system, and moves the kernel
; to its planned place. Memory is seized, not allocated, because the AROS ROM leaves no slow RAM
; free. All up to takeover_placed runs wherever the bootblock put it.

	include	kernel/kernel.i
	include	kernel/exec.i

	xdef	TmTakeOver,TmDriveUnit,TmDrivesFitted,TmPlatformFlushCaches,TmFlushTrap

MOVER		equ	$100		; among the unused vectors, below either pool's contents
MOVER_STACK	equ	$400
REGION_STEP	equ	$10000
HIDDEN_CHIP_TOP	equ	$80000
SPARE_PLACE	equ	$20000		; for the kernel when the machine is too small
VECTOR_LINE_F	equ	$2c
CACR_68020	equ	$0009		; instruction cache on, and cleared
CACR_68040	equ	$8000		; instruction cache on

	TM_ENTRY

; In: a2 = the boot drive's request, a3 = this code, a4 = the table, a6 = Exec. Does not return.
TmTakeOver:
	bsr	find_boot_drive
	bsr	find_pools
	move.w	EXEC_CPU_FLAGS(a6),d6
	lea	takeover_supervisor(pc),a5
	jmp	LVO_SUPERVISOR(a6)

; Later Kickstarts boot from any drive.
; Out: d7.b = the one whose unit the request names, and in the byte above a bit for each that is there
find_boot_drive:
	lea	-IO_DISK_BYTES(sp),sp
	move.w	#$100,d7
	moveq	#3,d3
find_boot_drive_try:
	moveq	#IO_DISK_BYTES-2,d0
find_boot_drive_copy:
	move.w	0(a2,d0.w),0(sp,d0.w)
	subq.w	#2,d0
	bpl.s	find_boot_drive_copy
	lea	trackdisk_name(pc),a0
	move.l	d3,d0
	movea.l	sp,a1
	moveq	#0,d1
	jsr	LVO_OPEN_DEVICE(a6)
	tst.b	d0
	bne.s	find_boot_drive_next
	move.l	IO_UNIT(sp),d2
	movea.l	sp,a1
	jsr	LVO_CLOSE_DEVICE(a6)
	moveq	#8,d0
	add.w	d3,d0
	bset	d0,d7
	cmp.l	IO_UNIT(a2),d2
	bne.s	find_boot_drive_next
	move.b	d3,d7
find_boot_drive_next:
	subq.w	#1,d3
	bne.s	find_boot_drive_try
	lea	IO_DISK_BYTES(sp),sp
	rts

; The chip pool begins at 0. The other is the first region outside chip RAM that is large enough,
; which is the fastest, or else the rest of chip RAM.
; Out: d5 = the other pool, d4 = 0 if the machine is too small
find_pools:
	movea.l	EXEC_MEMORY_LIST(a6),a0
	move.l	TABLE_OTHER_POOL_BYTES(a4),d2	; still to be found
	moveq	#0,d3			; the top of chip RAM
	moveq	#1,d4
	btst	#FLAG_HIDE_MEMORY,TABLE_FLAGS+3(a4)
	beq.s	find_pools_search
	move.l	#HIDDEN_CHIP_TOP,d3
	bra.s	find_pools_in_chip
find_pools_chip:
	cmp.l	d3,d0
	bls.s	find_pools_next
	move.l	d0,d3
find_pools_next:
	movea.l	(a0),a0
find_pools_search:
	tst.l	(a0)
	beq.s	find_pools_searched
	; The system keeps a little at both ends of a region for itself.
	move.l	REGION_UPPER(a0),d0
	addi.l	#REGION_STEP-1,d0
	clr.w	d0
	btst	#MEMB_CHIP,REGION_ATTRIBUTES+1(a0)
	bne.s	find_pools_chip
	btst	#MEMB_FAST,REGION_ATTRIBUTES+1(a0)	; AROS lists its ROM as well
	beq.s	find_pools_next
	tst.l	d2
	beq.s	find_pools_next
	move.l	REGION_LOWER(a0),d5
	clr.w	d5
	sub.l	d5,d0
	cmp.l	d2,d0
	bcs.s	find_pools_next
	moveq	#0,d2
	bra.s	find_pools_next
find_pools_searched:
	tst.l	d2
	beq.s	find_pools_check
find_pools_in_chip:
	move.l	TABLE_CHIP_POOL_BYTES(a4),d5
find_pools_check:
	add.l	TABLE_CHIP_POOL_BYTES(a4),d2
	cmp.l	d2,d3
	bcc.s	find_pools_done
	moveq	#0,d4
find_pools_done:
	rts

takeover_supervisor:
	move.w	#$2700,sr
	lea	CUSTOM,a6
	move.w	#ALL_BITS,INTENA(a6)
	move.w	#ALL_BITS,DMACON(a6)
	move.w	#0,COLOR00(a6)
	bra	plain_processor
takeover_plain:
	lea	MOVER_STACK.w,sp

	move.l	TABLE_KERNEL_ADDRESS(a4),d3
	bclr	#31,d3
	beq.s	takeover_in_chip
	add.l	d5,d3
takeover_in_chip:
	tst.w	d4
	bne.s	takeover_move
	move.l	#SPARE_PLACE,d3
takeover_move:
	movea.l	d3,a2			; BSS
	movea.l	d3,a1
	adda.l	TABLE_KERNEL_BSS_BYTES(a4),a1
	movea.l	a3,a0
	move.l	a4,d0
	sub.l	a3,d0
	add.l	TABLE_BYTES(a4),d0
	suba.l	a3,a4
	adda.l	a1,a4			; the table
	movea.l	a1,a3			; the code

	lea	mover_end(pc),a5
	lea	MOVER+mover_end-mover,a6
	moveq	#(mover_end-mover)/2-1,d1
takeover_copy_mover:
	move.w	-(a5),-(a6)
	dbra	d1,takeover_copy_mover
	jmp	(a6)

; Moves d0 bytes from a0 to a1. The two may overlap, which is why this runs from elsewhere.
mover:
	cmpa.l	a0,a1
	bhi.s	mover_downward
mover_upward:
	move.l	(a0)+,(a1)+
	subq.l	#4,d0
	bne.s	mover_upward
	bra.s	mover_done
mover_downward:
	adda.l	d0,a0
	adda.l	d0,a1
mover_downward_loop:
	move.l	-(a0),-(a1)
	subq.l	#4,d0
	bne.s	mover_downward_loop
mover_done:
	jmp	takeover_placed-TmTakeOver(a3)
mover_end:

; Turns off the MMU and the caches, and puts the vectors at 0. In: d6 = the CPU flags
; It is no subroutine, since the MMU may have had the stack elsewhere.
plain_processor:
	btst	#CPU_68010,d6
	beq.s	plain_processor_done
	btst	#CPU_68040,d6
	beq.s	plain_processor_68030
	moveq	#0,d0
	dc.w	CPUSHA_BOTH
	dc.w	MOVEC_TO,D0_CACR
	dc.w	CPUSHA_BOTH
	dc.w	MOVEC_TO,D0_TC
	bra.s	plain_processor_vectors
plain_processor_68030:
	btst	#CPU_68020,d6
	beq.s	plain_processor_vectors
	moveq	#0,d0
	dc.w	MOVEC_TO,D0_CACR
	btst	#CPU_68030,d6
	beq.s	plain_processor_vectors
	; A 68EC030 has no MMU, and may refuse the instruction.
	dc.w	MOVEC_FROM,D0_VBR
	movea.l	d0,a0
	lea	plain_processor_no_mmu(pc),a1
	move.l	a1,VECTOR_LINE_F(a0)
	movea.l	sp,a1
	clr.l	-(sp)
	movea.l	sp,a0
	dc.w	PMOVE_FROM_A0,PMOVE_TC
plain_processor_no_mmu:
	movea.l	a1,sp
plain_processor_vectors:
	moveq	#0,d0
	dc.w	MOVEC_TO,D0_VBR
plain_processor_done:
	bra	takeover_plain

; In: a2 = BSS, a3 = code, a4 = the table, d4-d7 as above
takeover_placed:
	movea.l	a3,a0
	adda.l	TABLE_KERNEL_RELOCATIONS(a4),a0
	movea.l	a3,a1
	move.l	a3,d0
	bsr.w	TmRelocate
	move.l	a2,d0
	bsr.w	TmRelocate
	movea.l	a2,a0
	move.l	TABLE_KERNEL_BSS_BYTES(a4),d0
	bsr.w	TmClear

	lea	supervisor_stack,sp
	lea	launcher_stack,a0
	move.l	a0,usp
	REGISTERS
	move.w	d7,TmDrivesFitted	; and TmDriveUnit
	suba.l	a0,a0
	movea.l	d5,a1
	move.w	d6,d0
	bsr.w	TmAmigaInit
	bsr.w	TmInstallInterrupts
	move.w	#0,sr
	bsr.w	TmPlatformFlushCaches
	bsr.w	TmProbeBoot
	tst.w	d4
	beq.s	takeover_too_small
	bsr.w	TmMeasureSpeed
	bsr.w	TmSwitchToPal
	beq.w	TmLaunch
	bra.w	TmFatal

takeover_too_small:
	bsr.w	TmDescribeMemory
	bra.w	TmFatal

; Makes written code safe to run, and leaves the instruction cache on. Changes: d0
TmPlatformFlushCaches:
	trap	#TRAP_FLUSH
	rts

TmFlushTrap:
	move.l	TmKernel+TM_CPU,d0
	subq.w	#2,d0
	bcs.s	flush_trap_done
	subq.w	#2,d0
	bcc.s	flush_trap_68040
	moveq	#CACR_68020,d0
	bra.s	flush_trap_set
flush_trap_68040:
	dc.w	CPUSHA_BOTH
	move.l	#CACR_68040,d0
flush_trap_set:
	dc.w	MOVEC_TO,D0_CACR
flush_trap_done:
	rte

trackdisk_name:
	dc.b	'trackdisk.device',0
	even

	TM_BSS
	ds.b	STACK_BYTES
supervisor_stack:
	ds.b	STACK_BYTES
launcher_stack:
TmDrivesFitted:
	ds.b	1
TmDriveUnit:				; that is being read
	ds.b	1
	even
