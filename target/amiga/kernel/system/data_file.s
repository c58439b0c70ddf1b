; Reading the demo's data: through AmigaDOS from the file beside the program or, when one part has
; been built alone, from a hunk of the program itself.
;
; Up to Kickstart 1.3 the system needs the blitter to read a floppy. Its registers cannot be saved, so
; it cannot be lent while a part has it. A file on a floppy is therefore read whole at the start.

	include	kernel/kernel.i
	include	kernel/exec.i

	xdef	TmOpenData,TmOpenNamed,TmCloseData,TmPlatformRead,TmReadData,TmPlatformRest
	xdef	TmPlatformFindDisk,TmPlatformOpenDisk
	xdef	TmIsOnFloppy

DRIVES		equ	4

	TM_CODE

; In: a4 = the table. Changes: d0-d5, a0-a1, a6
TmOpenData:
	bsr	find_floppy
	tst.l	TABLE_LINKED_DATA(a4)
	bne.s	data_done
	move.l	TABLE_DATA_NAME(a4),d1
	bsr.w	TmOpenNamed
	move.l	d0,file
	beq.w	data_failed
	tst.b	TmIsOnFloppy
	bne.s	read_whole
TmPlatformRest:
TmPlatformFindDisk:
TmPlatformOpenDisk:
data_done:
	rts

read_whole:
	move.l	file,d1
	moveq	#0,d2
	moveq	#OFFSET_END,d3
	jsr	LVO_SEEK(a6)
	move.l	file,d1
	jsr	LVO_SEEK(a6)		; which gives the place before it
	move.l	d0,position
	move.l	d0,whole_bytes
	ble.w	data_failed
	moveq	#MEMF_ANY,d1
	movea.l	EXEC_BASE.w,a6
	jsr	LVO_ALLOC_MEM(a6)
	move.l	d0,whole
	beq.s	read_whole_no_memory
	move.l	d0,TABLE_LINKED_DATA(a4)
	movea.l	d0,a0
	moveq	#0,d0
	move.l	whole_bytes,d1
	bsr	read_file
	bne.w	data_failed
	rts
read_whole_no_memory:
	cmpi.w	#PROGDIR_VERSION,LIB_VERSION(a6)
	bcc.s	data_done
	lea	floppy_text(pc),a0
	bra.w	TmPlatformFail

; Sets TmIsOnFloppy if the program's folder is served by the handler of DF0 to DF3.
find_floppy:
	movea.l	EXEC_BASE.w,a0
	movea.l	EXEC_THIS_TASK(a0),a0
	movea.l	TmDosBase,a6
	move.l	PROCESS_BOOT_HANDLER(a0),d2
	move.l	PROCESS_CURRENT_FOLDER(a0),d0
	cmpi.w	#PROGDIR_VERSION,LIB_VERSION(a6)
	bcs.s	find_floppy_lock
	move.l	PROCESS_HOME_FOLDER(a0),d0
find_floppy_lock:
	lsl.l	#2,d0
	beq.s	find_floppy_drives
	movea.l	d0,a0
	move.l	LOCK_HANDLER(a0),d2
find_floppy_drives:
	moveq	#DRIVES-1,d3
find_floppy_drive:
	move.l	#drive_name,d1
	jsr	LVO_DEVICE_PROC(a6)
	addq.b	#1,drive_number
	cmp.l	d0,d2
	dbeq	d3,find_floppy_drive
	seq	TmIsOnFloppy
	rts

; In: d1 = the place of a name in the table. Out: d0 = the file or 0, a6 = dos.library
; Changes: d1-d2, a0-a1
TmOpenNamed:
	movea.l	TmDosBase,a6
	add.l	TmTable,d1
	cmpi.w	#PROGDIR_VERSION,LIB_VERSION(a6)
	bcc.s	open_named_file
	addq.l	#PROGDIR_LETTERS,d1
open_named_file:
	move.l	#MODE_OLDFILE,d2
	jmp	LVO_OPEN(a6)

; Changes: d0-d1, a0-a1, a6
TmCloseData:
	move.l	whole,d0
	beq.s	close_file
	movea.l	d0,a1
	move.l	whole_bytes,d0
	movea.l	EXEC_BASE.w,a6
	jsr	LVO_FREE_MEM(a6)
close_file:
	move.l	file,d1
	beq.w	data_done
	movea.l	TmDosBase,a6
	jmp	LVO_CLOSE(a6)

; In: d0 = the offset, d1 = bytes (both multiples of 4); a0 = an even address
; Changes: d0-d7, a0-a4, a6
TmPlatformRead:
	cmpi.l	#FEED_SLICE_BYTES,d1
	bls.w	TmReadData
	movem.l	d0-d1/a0,-(sp)
	move.l	#FEED_SLICE_BYTES,d1
	bsr.w	TmReadData
	movem.l	(sp)+,d0-d1/a0
	move.l	#FEED_SLICE_BYTES,d2
	add.l	d2,d0
	sub.l	d2,d1
	adda.l	d2,a0
	bsr.w	TmLauncherAlive
	bra.w	TmPlatformRead

; The same in one go, with no turn for the music.
TmReadData:
	movea.l	TmTable,a4
	move.l	TABLE_LINKED_DATA(a4),d2
	beq.s	read_from_disk
	movea.l	a0,a1
	movea.l	d2,a0
	adda.l	d0,a0
	move.l	d1,d0
	bra.w	TmCopy
read_from_disk:
	move.b	TmMayBegin,d6		; first, since the vertical blank turns it into the other
	or.b	TmPartRuns,d6
	bne.s	read_beside_part
	movem.l	d0-d1/a0,-(sp)
	REGISTERS
	bsr.w	TmReturnBlitter
	movem.l	(sp)+,d0-d1/a0
	bsr.s	read_file
	sne	d6
	bsr.w	TmBorrowBlitter
	tst.b	d6
	bra.s	read_judge
read_beside_part:
	bsr.s	read_file
read_judge:
	beq.w	data_done
data_failed:
	move.l	a4,d0
	add.l	TABLE_DATA_NAME(a4),d0
	addq.l	#PROGDIR_LETTERS,d0
	lea	unreadable_text(pc),a0
	bsr.w	TmFormatText
	bra.w	TmPlatformFail

; In: as TmReadData. Out: Z set if all was read. Changes: d0-d5, a0-a1, a6
read_file:
	move.l	d1,d4
	move.l	a0,d5
	movea.l	TmDosBase,a6
	move.l	d0,d2
	add.l	d1,d0
	move.l	position,d1
	move.l	d0,position
	cmp.l	d1,d2
	beq.s	read_file_here		; a seek takes the system's time even if it goes nowhere
	move.l	file,d1
	moveq	#OFFSET_BEGINNING,d3
	jsr	LVO_SEEK(a6)
	tst.l	d0
	bmi.s	read_file_done
read_file_here:
	move.l	file,d1
	move.l	d5,d2
	move.l	d4,d3
	jsr	LVO_READ(a6)
	cmp.l	d4,d0
read_file_done:
	rts

drive_name:
	dc.b	'DF'
drive_number:
	dc.b	'0:',0
unreadable_text:
	dc.b	'The file % is missing or cannot be read.',0
floppy_text:
	dc.b	'There is too little memory to run this demo from a floppy. Copy it to a hard disk.',0
	even

	TM_BSS
file:	ds.l	1
position:	ds.l	1
whole:	ds.l	1			; a floppy's file in memory, or 0
whole_bytes:	ds.l	1
TmIsOnFloppy:	ds.b	1
	even
