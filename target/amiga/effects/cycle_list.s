; The copper list for one moment of a table from cycle-reduce or hex-table.

	include	sections.i
	include	hardware.i
	include	display.i

	xdef	TmCopperCycle,TmCopperCycleOcs,TmCopperReflect

; CYCLE_LIST palette,fade,copper: the three routines for one depth of colour.
CYCLE_LIST	macro
	movem.l	d0-d1/d3/a1,-(sp)
	jsr	TmCopperMode
	jsr	TmCycleFrame
	jsr	TmCopperPlanes
	jsr	\1
	cmpi.w	#TM_FULL,d2
	beq.s	bright\@
	moveq	#0,d3
	jsr	\2
bright\@:
	moveq	#0,d0
	jsr	\3
	movem.l	(sp)+,d0-d1/d3/a1
	rts
	endm

	TM_CODE

; TmCopperCycle: begins a copper list with the mode, and with a table's planes and 24-bit colours
; for a given time.
; In:      a0 = void *list: room for it in chip RAM; a2 = const tm_mode *mode
;          a4 = const tm_cycle_file *cycle; a1 = const void *frames: the planes of all of them
;          a3 = uint32_t *room: for a long for each colour; d0.w = uint16_t time: in frames
;          d2.w = level: from 0 for black to TM_FULL
; Out:     a0, d7 = the list so far
; Changes: a0, d7
TmCopperCycle:
	CYCLE_LIST TmCyclePalette,TmFadePaletteAga,TmCopperPaletteAga

; TmCopperCycleOcs: begins a copper list with the mode, and with a table's planes and 12-bit colours
; for a given time. Its arguments are those of TmCopperCycle.
; In:      a0 = void *list; a2 = const tm_mode *mode; a4 = const tm_cycle_file *cycle
;          a1 = const void *frames; a3 = uint32_t *room; d0.w = uint16_t time; d2.w = level
; Out:     a0, d7 = the list so far
; Changes: a0, d7
TmCopperCycleOcs:
	CYCLE_LIST TmCyclePaletteOcs,TmFadePalette,TmCopperPalette

; TmCopperReflect: makes a copper list mirror the window's upper half into the lower half. It takes
; 24 bytes of the list.
; In:      a0, d7 = the list so far; a2 = const tm_mode *mode
; Changes: a0, d7
TmCopperReflect:
	movem.l	d0-d1,-(sp)
	move.w	TM_MODE_LINES(a2),d0
	lsr.w	#1,d0
	add.w	TM_MODE_TOP(a2),d0
	subq.w	#1,d0
	move.w	TM_MODE_FETCHED(a2),d1
	neg.w	d1
	bsr.s	set_modulos		; the middle row comes twice
	addq.w	#1,d0
	sub.w	TM_MODE_ROW_STEP(a2),d1
	bsr.s	set_modulos
	movem.l	(sp)+,d0-d1
	rts

set_modulos:
	jsr	TmCopperWait
	move.w	#BPL1MOD,(a0)+
	move.w	d1,(a0)+
	move.w	#BPL2MOD,(a0)+
	move.w	d1,(a0)+
	rts
