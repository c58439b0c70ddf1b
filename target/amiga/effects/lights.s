; Lamps that are switched by ranges of the palette, for pictures from palette-lights.

	include	sections.i
	include	hardware.i
	include	display.i

	xdef	TmLightsMix,TmCopperSplit
	xref	TmBlendPalette,TmCopperWait

LINE_END	equ	$de
ANY_LINE	equ	$80fe		; a wait's mask; the line's top bit is always compared

	TM_CODE

; TmLightsMix: makes the palette for a picture whose lights each have a brightness of their own.
; In:      a3 = uint16_t *room: for the result
;          a1, a4 = const uint16_t *off, const uint16_t *on; d1.w = colors: the entries of each
;          a0 = const tm_light *lights: three words each, for its first colour, count and level
;          d0.w = count: of the lights
; Out:     a1 = uint16_t *result
; Changes: a1
TmLightsMix:
	movem.l	d0-d3/a0/a2-a5,-(sp)
	movea.l	a3,a2
	movea.l	a4,a5
	bra.s	mix_copy_next
mix_copy:
	move.w	(a1)+,(a3)+
mix_copy_next:
	dbra	d1,mix_copy
	bra.s	mix_next
mix_light:
	movem.w	(a0)+,d1-d3
	add.w	d1,d1
	lea	0(a2,d1.w),a3
	lea	0(a5,d1.w),a4
	movea.l	a3,a1
	move.w	d2,d1
	move.w	d3,d2
	beq.s	mix_next
	jsr	TmBlendPalette
mix_next:
	dbra	d0,mix_light
	movea.l	a2,a1
	movem.l	(sp)+,d0-d3/a0/a2-a5
	rts

; TmCopperSplit: makes a copper list change some colours on the right of every line. The copper runs
; in a loop, so the list takes 116 bytes and 32 more for each colour, whatever the height. It uses
; COP2LC, and must come after the palette and any other wait. The left colours must already be set.
; In:      a0, d7 = the list so far; a2 = const tm_mode *mode
;          a1, a3 = const uint16_t *left, const uint16_t *right: the colours
;          d0.w = first: the first register's number; d1.w = count: 1 to 12
;          d2.w = column: from 32. They all change within 16 pixels of it, and 16 more for each,
;          and that must be in the window.
; Changes: a0, d7
TmCopperSplit:
	movem.l	d0/d2-d6/a4,-(sp)
	add.w	d0,d0
	addi.w	#COLOR00,d0
	movea.w	d0,a4
	add.w	TM_MODE_LEFT(a2),d2
	addq.w	#2,d2
	lsr.w	#1,d2
	ori.w	#1,d2
	move.w	TM_MODE_TOP(a2),d0
	jsr	TmCopperWait
	move.w	d0,d4
	add.w	TM_MODE_LINES(a2),d4
	move.w	#128,d3			; the copper can neither mask bit 7 of the line nor see bit 8
	bsr.s	add_loop
	move.w	#255,d3
	bsr.s	add_loop
	addq.w	#1,d3
	bsr.s	add_loop
	move.w	d4,d3
	bsr.s	add_loop
	move.w	d4,d7
	movem.l	(sp)+,d0/d2-d6/a4
	rts

; Adds a loop for the lines from d0.w up to d3.w, as far as the window's end, d4.w.
; Changes: d0, d3, d5, d6, a0
add_loop:
	cmp.w	d4,d3
	bls.s	loop_lines
	move.w	d4,d3
loop_lines:
	cmp.w	d0,d3
	bls.s	loop_done
	moveq	#8,d5
	add.l	a0,d5
	move.w	#COP2LC+2,(a0)+
	move.w	d5,(a0)+
	swap	d5
	move.w	#COP2LC,(a0)+
	move.w	d5,(a0)+
	andi.w	#$80,d0
	move.b	d0,(a0)+
	move.b	d2,(a0)+
	move.w	#ANY_LINE,(a0)+
	exg	a1,a3
	bsr.s	add_colors
	move.b	d0,(a0)+
	move.b	#LINE_END+1,(a0)+
	move.w	#ANY_LINE,(a0)+
	TM_COPPER_MOVE NOOP,0		; the window's last pixels are still to come
	exg	a1,a3
	bsr.s	add_colors
	move.b	d3,(a0)+		; a skip, once the loop's lines are over
	move.b	#1,(a0)+
	move.w	#$ffff,(a0)+
	TM_COPPER_MOVE COPJMP2,0
	move.w	d3,d0
loop_done:
	rts

add_colors:
	move.l	a1,-(sp)
	move.w	a4,d5
	move.w	d1,d6
	subq.w	#1,d6
add_color:				; 34 cycles
	move.w	d5,(a0)+
	move.w	(a1)+,(a0)+
	addq.w	#2,d5
	dbra	d6,add_color
	movea.l	(sp)+,a1
	rts
