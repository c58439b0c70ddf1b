; When a part's screens are handed round: at the vertical blank, or on a line of its choice. A picture
; that is finished after that line is taken at once, for as long as the frame lasts. The alarm is only
; set while no main routine runs, so a part that needs all the time does not pay for it.

	include	kernel/kernel.i

	xdef	TmSwapAt,TmSwapReset,TmSwapFrame,TmSwapIfDue,TmSwapTime

WAKING_LINES	equ	3		; from the alarm to TmSwapIfDue
SHORTEST_SLEEP	equ	2
LINES_TO_MAIN	equ	3		; that a 68000 takes from the swap to that routine

	TM_CODE

; The service TM_SWAP_AT.
TmSwapAt:
	cmpi.w	#FIRST_SWAP_LINE,d0
	bcs.s	TmSwapReset
	cmpi.w	#LAST_SWAP_LINE,d0
	bhi.s	TmSwapReset
	move.w	d0,swap_line
	rts

TmSwapReset:
	sf	swap_is_owed
	clr.w	swap_line
	rts

; At each vertical blank of a running part. Changes: all but a5-a6
TmSwapFrame:
	move.w	swap_line,d0
	beq.s	swap_at_blank
	move.b	swap_is_owed,d1
	st	swap_is_owed
	tst.l	TM_FRAME(a5)
	beq.s	swap_first
	tst.b	d1
	beq.s	swap_later
	tst.l	TM_VBLANK(a5)
	beq.s	swap_later
	; The last frame had no swap, but the part's routine is called in each.
	bsr.w	TmScreensShown
	bsr	call_blank
swap_later:
	RASTER_BAR $000
	tst.b	TmMainRuns
	bne.w	TmScreensBusy
	bra.s	set_alarm

swap_first:
	bsr.s	set_alarm
swap_at_blank:
	move.l	TmUptime,TmSwapTime
	bsr.s	swap
	bra.w	TmWakeIfWanted

set_alarm:
	move.w	swap_line,d0
	beq.s	swap_not_due
	subq.w	#WAKING_LINES+LINES_TO_MAIN,d0
	bra.w	TmPlatformAlarm

; In the foreground, at SR_TIMED, while no main routine runs. Changes: all but a5-a6
TmSwapIfDue:
	tst.b	swap_is_owed
	bne.s	swap_look
swap_not_due:
	rts
swap_look:
	PLATFORM_LINE d1
	move.w	swap_line,d0
	sub.w	d1,d0
	tst.l	TM_CPU(a5)
	bne.s	swap_compare
	tst.l	TM_VBLANK(a5)
	bne.s	swap_compare
	subq.w	#LINES_TO_MAIN,d0
swap_compare:
	tst.w	d0
	ble.s	swap_on_line
	cmpi.w	#WAKING_LINES+LINES_TO_MAIN+SHORTEST_SLEEP,d0
	ble.s	swap_look
	bra.s	set_alarm
swap_on_line:
	cmpi.w	#LAST_SWAP_LINE+2,d1
	bhi.s	swap_not_due
	add.l	TmUptime,d1
	move.l	d1,TmSwapTime
	sf	swap_is_owed
	RASTER_BAR $f00
swap:
	bsr.w	TmScreensShow
	bsr.s	call_blank
	RASTER_BAR $000
	bra.w	TmScreensDraw

; In: a0 = the screen to show
call_blank:
	move.l	TM_VBLANK(a5),d0
	beq.s	call_blank_done
	movea.l	d0,a1
	move.l	a0,-(sp)		; for C
	jsr	(a1)
	addq.l	#4,sp
	REGISTERS
call_blank_done:
	rts

	TM_BSS
TmSwapTime:	ds.l	1		; of the last swap
swap_line:	ds.w	1		; or 0
swap_is_owed:	ds.b	1		; on that line, in this frame
	even
