; The demo as a TOS program: finds memory for the two pools, takes the machine over, runs the
; launcher, and gives everything back.
;
; Hatari can start a program with no TOS. Then there is no cookie jar, and few calls work.

	include	kernel/kernel.i

	xdef	TmStartUp,TmLinkedTable,TmPlatformEnd,TmFailed,TmPlatformStandalone,TmAwaitBlanks

CCONWS		equ	$09
CNECIN		equ	$08
SUPER		equ	$20
MXALLOC		equ	$44
MSHRINK		equ	$4a
PTERM		equ	$4c
VSYNC		equ	37		; of the XBIOS
ST_RAM_ONLY	equ	0
FAST_RAM_FIRST	equ	3

COOKIE_JAR	equ	$5a0
FAST_RAM_END	equ	$5a4
FAST_RAM	equ	$1000000
BASEPAGE_TOP	equ	4
BASEPAGE_BSS	equ	24
BASEPAGE_BSS_BYTES	equ	28
FALCON_VIDEO	equ	3		; the high word of the cookie _VDO
POOL_ALIGNMENT	equ	16
RELEASE_BLANKS	equ	20
PACKET_BLANKS	equ	2
MOUSE_ON	equ	$08		; commands to the keyboard
MOUSE_OFF	equ	$12
LAUNCHER_STACK_BYTES	equ	3*STACK_BYTES	; interrupts come on top of a part's set-up

	TM_ENTRY

; Up to the test for a Falcon, this must run on a 68000.
TmStartUp:
	movea.l	4(sp),a3		; the basepage
	lea	launcher_stack,sp
	clr.l	-(sp)
	GEMDOS	SUPER,4
	lea	TmKernel(pc),a5
	movea.l	TmLinkedTable(pc),a4
	moveq	#CPU_68030,d0
	move.l	d0,TM_CPU(a5)
	move.l	BASEPAGE_BSS(a3),d7
	add.l	BASEPAGE_BSS_BYTES(a3),d7
	move.l	COOKIE_JAR,has_tos
	beq.s	startup_without_tos
	bsr	check_machine
	bsr	allocate_pools
	bra.s	startup_pools

startup_without_tos:
	move.l	d7,d6
	add.l	TABLE_CHIP_POOL_BYTES(a4),d7
	addi.l	#POOL_ALIGNMENT,d7
	move.l	BASEPAGE_TOP(a3),d1
	cmp.l	d1,d7
	bhi	no_memory
	tst.l	FAST_RAM_END
	beq.s	startup_other_pool
	move.l	#FAST_RAM,d7
	move.l	FAST_RAM_END,d1
startup_other_pool:
	moveq	#POOL_ALIGNMENT,d0
	add.l	d7,d0
	add.l	TABLE_OTHER_POOL_BYTES(a4),d0
	cmp.l	d1,d0
	bhi	no_memory

; In: d6, d7 = the pools
startup_pools:
	moveq	#POOL_ALIGNMENT-1,d0
	add.l	d0,d6
	add.l	d0,d7
	not.l	d0
	and.l	d0,d6
	and.l	d0,d7
	movea.l	d6,a0
	movea.l	d7,a1
	bsr.w	TmKernelInit
	bsr.w	TmFindMonitor
	lea	monitor_text(pc),a0
	beq	refuse
	bsr.w	TmOpenData
	bne	refuse
	bsr.w	TmReportOpen
	bsr.w	TmProbeBoot
	bsr	quieten_keyboard
	bsr.w	TmTakeMachine
	bsr.w	TmSoundOpen
	bsr.w	TmMeasureSpeed
	bsr.w	TmMenu
	bra.w	TmLaunch

; Fills in TM_CPU. Changes: d0-d2, a0-a1
check_machine:
	movea.l	has_tos,a1
	lea	machine_text(pc),a0
	moveq	#0,d2
check_cookie:
	move.l	(a1)+,d0
	beq.s	check_video
	move.l	(a1)+,d1
	cmpi.l	#'_CPU',d0
	bne.s	check_other_cookie
	cmpi.w	#10*CPU_68030,d1
	bls.s	check_other_cookie
	addq.l	#1,TM_CPU(a5)
check_other_cookie:
	cmpi.l	#'_VDO',d0
	bne.s	check_cookie
	move.l	d1,d2
	bra.s	check_cookie
check_video:
	swap	d2
	cmpi.w	#FALCON_VIDEO,d2
	bne.s	refuse
	rts

; In: a3 = the basepage, d7 = the program's end. Out: d6, d7 = the pools
allocate_pools:
	sub.l	a3,d7
	move.l	d7,-(sp)
	move.l	a3,-(sp)
	clr.w	-(sp)
	GEMDOS	MSHRINK,10
	moveq	#ST_RAM_ONLY,d1
	move.l	TABLE_CHIP_POOL_BYTES(a4),d0
	bsr.s	allocate
	move.l	d7,d6
	moveq	#FAST_RAM_FIRST,d1
	move.l	TABLE_OTHER_POOL_BYTES(a4),d0
allocate:
	move.w	d1,-(sp)
	addi.l	#POOL_ALIGNMENT,d0
	move.l	d0,-(sp)
	GEMDOS	MXALLOC,6
	move.l	d0,d7
	ble.s	no_memory
	rts

no_memory:
	movem.l	TABLE_CHIP_POOL_BYTES(a4),d0-d1
	add.l	d0,d1
	moveq	#10,d2
	lsr.l	d2,d0
	lsr.l	d2,d1
	addq.l	#1,d0
	addq.l	#1,d1
	exg	d0,d1
	lea	memory_text(pc),a0
	bsr.w	TmFormatText

; Ends before the machine has been touched. In: a0 = why
refuse:
	st	TmFailed
	move.l	a0,-(sp)
	GEMDOS	CCONWS,4
	tst.l	has_tos
	beq.s	terminate
	pea	key_text(pc)
	GEMDOS	CCONWS,4
	GEMDOS	CNECIN,0
	bra.s	terminate

; TOS must see the release of the key that started the demo, or it repeats that key afterwards.
; It must also take the mouse's last packet, whose second half would pass for keys such as Esc.
; Changes: d0-d3, a0-a2
quieten_keyboard:
	tst.l	has_tos
	beq.s	await_done
	moveq	#RELEASE_BLANKS,d3
	bsr.s	await_blank
	moveq	#MOUSE_OFF,d0
	bsr.w	TmTellKeyboard
	moveq	#PACKET_BLANKS,d3

; Waits through TOS. In: d3.w = how many, not 0. Changes: d0-d3, a0-a2
TmAwaitBlanks:
await_blank:
	move.w	#VSYNC,-(sp)
	trap	#14
	addq.l	#2,sp
	subq.w	#1,d3
	bne.s	await_blank
await_done:
	rts

; Also reached from the keyboard's interrupt, after a fatal error.
TmPlatformEnd:
	lea	launcher_stack,sp
	REGISTERS
	moveq	#0,d7
	moveq	#INSPECT_END,d0
	bsr.w	TmPlatformInspect
	bsr.w	TmReturnMachine
	tst.l	has_tos			; without one, nothing would take a vertical blank
	beq.s	terminate
	move.w	#SR_LAUNCHER,sr
	moveq	#MOUSE_ON,d0
	bsr.w	TmTellKeyboard
	bsr.w	TmSteadyVideo

; TOS frees the pools and closes the file.
terminate:
	moveq	#1,d0
	and.b	TmFailed,d0
	move.w	d0,-(sp)
	GEMDOS	PTERM,2

TmPlatformStandalone:
	lea	standalone_text(pc),a0
	bra.w	TmFatal

TmLinkedTable:
	dc.l	0			; adf-build points this at the table
machine_text:
	dc.b	'This demo needs an Atari Falcon.',0
memory_text:
	dc.b	'This demo needs # KB of free memory, # KB of it in ST RAM.',13,NEWLINE
	dc.b	'Start it with fewer colours and no accessories.',0
monitor_text:
	dc.b	'This demo needs a colour monitor.',0
standalone_text:
	dc.b	'A stand-alone part needs an Amiga.',0
key_text:
	dc.b	13,NEWLINE,'Press a key.',0
	even

	TM_BSS
	ds.b	LAUNCHER_STACK_BYTES
launcher_stack:
has_tos:	ds.l	1		; its cookie jar, or 0
TmFailed:	ds.b	1
	even
