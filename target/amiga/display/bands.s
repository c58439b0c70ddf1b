; Bands: a stretch of a list with room for a few moves on every second line, in which gradients and
; palette splits can be changed in place.

	include	sections.i
	include	hardware.i
	include	display.i

	xdef	TmBandsWrite,TmBandsPaint,TmPointPlane

; A band waits for the end of the line above. For line 256, that is the wait which the copper needs
; in any case.
LINE_END	equ	$df

	TM_CODE

; TmBandsWrite: writes bands into a copper list, as room for moves that are filled in later. Each
; band is a wait and some idle moves.
; In:      a0 = tm_move *at; d0.w = top: an even raster line; d1.w = bands; d2.w = moves: in each
; Out:     a0 = tm_move *end
; Changes: a0
TmBandsWrite:
	movem.l	d0-d3,-(sp)
	subq.w	#1,d0
	bra.s	write_next
write_band:
	move.b	d0,(a0)+
	move.b	#LINE_END,(a0)+
	move.w	#$fffe,(a0)+
	addq.w	#2,d0
	move.w	d2,d3
	bra.s	idle_next
idle_move:
	TM_COPPER_MOVE NOOP,0
idle_next:
	dbra	d3,idle_move
write_next:
	dbra	d1,write_band
	movem.l	(sp)+,d0-d3
	rts

; TmBandsPaint: makes one move of each band set a colour register, to values from a table.
; In:      a0 = tm_move *move: the first; d0.w = step: the moves from one to the next
;          d1.w = color: the register's number; a1 = const uint16_t *values; d2.w = count
; Changes: nothing
TmBandsPaint:
	movem.l	d0-d2/a0-a1,-(sp)
	lsl.w	#2,d0
	subq.w	#2,d0
	add.w	d1,d1
	addi.w	#COLOR00,d1
	bra.s	paint_next
paint_move:				; 38 cycles
	move.w	d1,(a0)+
	move.w	(a1)+,(a0)
	adda.w	d0,a0
paint_next:
	dbra	d2,paint_move
	movem.l	(sp)+,d0-d2/a0-a1
	rts

; TmPointPlane: writes the two copper moves that set one plane's pointer.
; In:      a0 = tm_move *at; d0.w = plane: from 0; a1 = const void *address
; Out:     a0 = tm_move *end
; Changes: a0
TmPointPlane:
	move.l	d0,-(sp)
	move.l	a1,-(sp)
	lsl.w	#2,d0
	addi.w	#BPL1PT,d0
	move.w	d0,(a0)+
	move.w	(sp)+,(a0)+
	addq.w	#2,d0
	move.w	d0,(a0)+
	move.w	(sp)+,(a0)+
	move.l	(sp)+,d0
	rts
