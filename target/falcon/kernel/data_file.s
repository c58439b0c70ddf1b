; Reading the demo's data: through TOS from the file beside the program, or from the program itself.

	include	kernel/kernel.i

	xdef	TmOpenData,TmPlatformRead,TmPlatformRest,TmPlatformFindDisk,TmPlatformOpenDisk
	xdef	TmPlatformOpenStream,TmPlatformErrands

FOPEN		equ	$3d
FREAD		equ	$3f
FSEEK		equ	$42

	TM_CODE

; In: a4 = the table. Out: Z clear and a0 = why, if that fails. Changes: d0-d2, a0-a2
TmOpenData:
	move.l	TABLE_DATA_NAME(a4),d0
	beq.s	data_done
	clr.w	-(sp)			; for reading
	pea	0(a4,d0.l)
	GEMDOS	FOPEN,6
	move.w	d0,file
	bmi.s	describe_failure
	moveq	#0,d0
TmPlatformRest:
TmPlatformFindDisk:
TmPlatformOpenDisk:
TmPlatformOpenStream:
TmPlatformErrands:
data_done:
	rts

; In: a4 = the table. Out: a0 = the message, Z clear
describe_failure:
	move.l	a4,d0
	add.l	TABLE_DATA_NAME(a4),d0
	lea	unreadable_text(pc),a0
	bsr.w	TmFormatText
	moveq	#1,d0
	rts

TmPlatformRead:
	movea.l	TmTable,a4
	move.l	TABLE_LINKED_DATA(a4),d2
	beq.s	read_file
	movea.l	a0,a1
	movea.l	d2,a0
	adda.l	d0,a0
	move.l	d1,d0
	bra.w	TmCopy
read_file:
	move.l	d1,d3
	movem.l	d1/a0,-(sp)		; for FREAD
	move.w	file,-(sp)
	clr.w	-(sp)			; from the start
	move.w	file,-(sp)
	move.l	d0,-(sp)
	st	TmInSystem
	GEMDOS	FSEEK,8
	move.l	d0,d4
	GEMDOS	FREAD,10
	sf	TmInSystem
	tst.l	d4
	bmi.s	read_failed
	cmp.l	d3,d0
	beq.s	data_done
read_failed:
	bsr.s	describe_failure
	bra.w	TmFatal

unreadable_text:
	dc.b	'The file % is missing or cannot be read. Keep it beside the program.',0
	even

	TM_BSS
file:	ds.w	1
