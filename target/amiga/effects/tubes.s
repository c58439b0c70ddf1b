; Two groups of bars, each of which lights a range of the palette on the lines that it covers.
;
; The copper needs the splits of all bars in order. A bar drops its levels into a slot for each line
; and group, so one walk down the slots finds them sorted, however the bars cross or overlap.

	include	sections.i
	include	hardware.i
	include	display.i
	include	tubes.i

	xdef	TmTubesBar,TmCopperTubes
	xref	TmCopperWait

MOST_LINES	equ	288
LINE_START	equ	$05		; with the bit that marks a wait
MOVE_CODE	equ	6		; bytes of code for one colour

	TM_CODE

; TmTubesBar: adds a bar of light to those that TmCopperTubes will write next. Where bars of a group
; overlap, the higher level shows.
; In:      a2 = const tm_mode *mode; a1 = const uint8_t *levels: one for each line
;          d0.w = row: the first, which may lie outside the window; d1.w = lines
;          d2.w = group: 0 or 1
; Changes: nothing
TmTubesBar:
	movem.l	d0-d1/a0-a1,-(sp)
	add.w	d0,d1
	cmp.w	TM_MODE_LINES(a2),d1
	ble.s	bar_top
	move.w	TM_MODE_LINES(a2),d1
bar_top:
	tst.w	d0
	bpl.s	bar_inside
	suba.w	d0,a1
	moveq	#0,d0
bar_inside:
	sub.w	d0,d1
	ble.s	bar_done
	subq.w	#1,d1
	add.w	d0,d0
	add.w	d2,d0
	lea	slots,a0
	adda.w	d0,a0
bar_line:				; 50 cycles a line
	move.b	(a1)+,d0
	cmp.b	(a0),d0
	bls.s	bar_next
	move.b	d0,(a0)
bar_next:
	addq.l	#2,a0
	dbra	d1,bar_line
bar_done:
	movem.l	(sp)+,d0-d1/a0-a1
	rts

; GROUP first,count,colours,writer: sets up one group, and pushes its first register.
GROUP	macro
	move.w	\1(a3),d0
	add.w	d0,d0
	move.w	d0,d2
	addi.w	#COLOR00,d2
	move.w	d2,-(sp)
	moveq	#-MOVE_CODE,d2
	muls.w	\2(a3),d2
	lea	moves_end(pc),\4
	adda.w	d2,\4
	lea	0(a1,d0.w),\3
	endm

; SPLIT level,colours,register,writer: 80 cycles, and 24 a colour.
SPLIT	macro
	moveq	#0,d0
	move.b	\1(a2),d0
	lsl.w	d6,d0
	lea	0(\2,d0.w),a1
	move.w	\3(sp),d2
	jsr	(\4)
	endm

; TmCopperTubes: adds the colour changes of all bars from TmTubesBar to a copper list, and then
; forgets the bars. The list must already have set the palette of level 0.
; In:      a0, d7 = the list so far; a2 = const tm_mode *mode
;          a1 = const uint16_t *palettes: a whole one for each level
;          a3 = const tm_tubes_ranges *ranges
; Changes: a0, d7
TmCopperTubes:
	movem.l	d0-d6/a1-a6,-(sp)
	GROUP	TM_TUBES_FIRST2,TM_TUBES_COUNT2,a4,a6
	GROUP	TM_TUBES_FIRST1,TM_TUBES_COUNT1,a3,a5
	moveq	#5,d6			; half-brite has no more registers than five planes
	cmp.w	TM_MODE_PLANES(a2),d6
	bls.s	tubes_lines
	move.w	TM_MODE_PLANES(a2),d6
tubes_lines:
	addq.w	#1,d6			; from a level to its palette's offset
	move.w	TM_MODE_LINES(a2),d1
	move.w	TM_MODE_TOP(a2),d4
	add.w	d1,d4
	subq.w	#1,d4			; the last raster line
	lea	slots,a2
	moveq	#0,d3			; both levels on the line above
tubes_next:
	subq.w	#1,d1
	bmi.s	tubes_clear
tubes_same:				; 18 cycles a line
	cmp.w	(a2)+,d3
	dbne	d1,tubes_same
	beq.s	tubes_clear
	move.w	d4,d0
	sub.w	d1,d0
	move.w	d0,d5
	eor.w	d7,d5
	andi.w	#256,d5
	bne.s	tubes_cross
	move.b	d0,(a0)+
	move.b	#LINE_START,(a0)+
	move.w	#$fffe,(a0)+
tubes_waited:
	move.w	d3,d5
	move.w	-2(a2),d3
	eor.w	d3,d5
	cmpi.w	#$ff,d5
	bls.s	tubes_second
	SPLIT	-2,a3,0,a5
	tst.b	d5
	beq.s	tubes_next
tubes_second:
	SPLIT	-1,a4,2,a6
	bra.s	tubes_next
tubes_cross:
	jsr	TmCopperWait
	bra.s	tubes_waited

tubes_clear:
	lea	slots+2*MOST_LINES,a2
	movem.l	zeros(pc),d0-d5
	rept	MOST_LINES/12
	movem.l	d0-d5,-(a2)
	endr
	addq.l	#4,sp
	movem.l	(sp)+,d0-d6/a1-a6
	rts

	rept	TM_TUBES_COLORS
	move.w	d2,(a0)+
	move.w	(a1)+,(a0)+
	addq.w	#2,d2
	endr
moves_end:
	rts

zeros:	dcb.l	6,0

	TM_BSS
slots:	ds.b	2*MOST_LINES
