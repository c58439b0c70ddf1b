; What the copper adds to a tunnel: the mirrored lower half, and the floor of sprites with its light.

	include	sections.i
	include	hardware.i
	include	display.i
	include	formats/uv_table.i

	xdef	TmCopperMirror,TmCopperFloorSprites,TmCopperFloor,TmCopperFloorScroll

; The floor is the file of uv-table --floor-out; see docs/formats/uv-table.md.
; Its sprites are attached, though they lie side by side. So the four pairs share their colours:
; the even sprites have 17 and 18, and the odd ones 20 and 24.
EVEN_MIDDLE	equ	COLOR00+2*17
EVEN_EDGE	equ	COLOR00+2*18
ODD_MIDDLE	equ	COLOR00+2*20
ODD_EDGE	equ	COLOR00+2*24
ATTACHED_BIT	equ	7
FLOOR_LINE	equ	12		; bytes of the list: a wait and two moves

WINDOW_END	equ	$de		; in colour clocks; 16 colours then fit in the border

	TM_CODE

; TmCopperMirror: makes a copper list mirror the window's upper half into the lower half, in other
; colours. It takes 36 bytes of the list, and 4 for each colour. Not for modes that repeat rows.
; In:      a0, d7 = the list so far; a2 = const tm_mode *mode
;          a1 = const uint16_t *colors: the lower half's; d1.w = count
; Changes: a0, d7
TmCopperMirror:
	movem.l	d0-d2,-(sp)
	move.w	TM_MODE_LINES(a2),d0
	lsr.w	#1,d0
	add.w	TM_MODE_TOP(a2),d0
	subq.w	#1,d0
	bsr.w	TmCopperWait
	move.w	TM_MODE_FETCHED(a2),d2
	neg.w	d2
	bsr.s	add_modulos		; the last row comes twice
	move.w	#WINDOW_END,d1
	bsr.w	TmCopperWaitAt
	moveq	#0,d0
	move.w	6(sp),d1
	bsr.w	TmCopperPalette
	sub.w	TM_MODE_ROW_STEP(a2),d2
	bsr.s	add_modulos
	movem.l	(sp)+,d0-d2
	rts

add_modulos:
	move.w	#BPL1MOD,(a0)+
	move.w	d2,(a0)+
	move.w	#BPL2MOD,(a0)+
	move.w	d2,(a0)+
	rts

; TmCopperFloorSprites: places the sprites of a tunnel's floor, and adds their pointers to a copper
; list. It adds them as TmCopperSprites does.
; In:      a0 = the list so far; a2 = const tm_mode *mode; a1 = void *floor: in chip memory
; Changes: a0
TmCopperFloorSprites:
	movem.l	d0-d4/a1/a3,-(sp)
	lea	-4*TM_FLOOR_SPRITES(sp),sp
	movea.l	sp,a3
	movem.w	TM_FLOOR_AT_LEFT(a1),d0-d2
	move.w	d2,d3
	lsl.w	#2,d3
	lea	TM_FLOOR_AT_ENTRIES(a1),a1
	adda.w	d3,a1
	moveq	#TM_FLOOR_SPRITES-1,d4
sprites_next:
	move.l	a1,(a3)+
	btst	#0,d4
	bne.s	sprites_place
	bset	#ATTACHED_BIT,3(a1)
sprites_place:
	bsr.w	TmSpritePlace
	lea	8(a1,d3.w),a1
	addi.w	#16,d0
	dbra	d4,sprites_next
	movea.l	sp,a1
	moveq	#TM_FLOOR_SPRITES,d1
	bsr.w	TmCopperSprites
	lea	4*TM_FLOOR_SPRITES(sp),sp
	movem.l	(sp)+,d0-d4/a1/a3
	rts

; TmCopperFloor: adds the light for each line of a tunnel's floor to a copper list. It takes 12
; bytes of the list, and 12 for each line.
; In:      a0, d7 = the list so far; a2 = const tm_mode *mode; a1 = const void *floor
;          d0.w = v: the texture's scroll; d2.w = level: from 0 for the fog's colour to TM_FULL
; Changes: a0, d7
TmCopperFloor:
	movem.l	d0-d6/a1/a3-a4,-(sp)
	bsr	find_lights
	bsr	add_edge

	move.w	#TM_FULL,d4
	sub.w	d2,d4
	lsr.w	#4,d4
	add.w	d4,d4			; what the fade takes off each line's level
	move.w	TM_FLOOR_AT_TOP(a1),d0
	add.w	TM_MODE_TOP(a2),d0
	lea	TM_FLOOR_AT_ENTRIES(a1),a1
	subq.w	#1,d6
	move.l	#EVEN_MIDDLE*$10000,d1
	move.l	#ODD_MIDDLE*$10000,d2
	move.l	#$01000000,d5		; from one line's wait to the next
floor_wait:
	bsr.w	TmCopperWait
	move.l	-(a0),d3
floor_line:
	move.l	d3,(a0)+		; 12
	move.w	(a1)+,d1		; 8
	sub.w	d4,d1			; 4
	bcc.s	floor_light		; 10
	clr.w	d1
floor_light:
	add.w	(a1)+,d1		; 8
	move.w	0(a4,d1.w),d1		; 14
	move.w	d1,d2			; 4
	move.l	d1,(a0)+		; 12
	move.l	d2,(a0)+		; 12
	add.l	d5,d3			; 8
	dbcs	d6,floor_line		; 10
	move.w	#256,d0			; the line whose wait has overflowed, if any is left
	subq.w	#1,d6
	bpl.s	floor_wait
	movem.l	(sp)+,d0-d6/a1/a3-a4
	rts

; TmCopperFloorScroll: rewrites the lines that TmCopperFloor added, for another scroll of the
; texture. It works only at TM_FULL, and takes less time than that routine.
; In:      a0 = void *moves: where that began to write, at TM_FULL too
;          a2 = const tm_mode *mode; a1 = const void *floor; d0.w = v
; Changes: nothing
TmCopperFloorScroll:
	movem.l	d0-d1/d6/a0-a1/a4,-(sp)
	bsr.s	find_lights
	move.w	#256,d0
	sub.w	TM_FLOOR_AT_TOP(a1),d0
	sub.w	TM_MODE_TOP(a2),d0	; the lines before the wait for the end of line 255
	lea	TM_FLOOR_AT_ENTRIES(a1),a1
	lea	FLOOR_LINE+2(a0),a0	; past the edge's moves and a wait, to a colour
	cmp.w	d6,d0
	bge.s	scroll_rest
	tst.w	d0
	ble.s	scroll_crossed
	sub.w	d0,d6
	bsr.s	scroll_lines
scroll_crossed:
	cmpi.w	#EVEN_MIDDLE,-2(a0)	; the list may have passed that line before the floor
	beq.s	scroll_rest
	addq.l	#4,a0
scroll_rest:
	move.w	d6,d0
	bsr.s	scroll_lines
	movem.l	(sp)+,d0-d1/d6/a0-a1/a4
	rts

scroll_line:
	move.w	(a1)+,d1		; 8
	add.w	(a1)+,d1		; 8
	move.w	0(a4,d1.w),d1		; 14
	move.w	d1,(a0)			; 8
	move.w	d1,4(a0)		; 12
	lea	FLOOR_LINE(a0),a0	; 8
scroll_lines:
	dbra	d0,scroll_line		; 10
	rts

; In: a1 = the floor, d0 = the scroll. Out: a4 = its first row of lights, d6 = the lines
; Changes: d0-d1
find_lights:
	move.w	TM_FLOOR_AT_LINES(a1),d6
	moveq	#4+4*TM_FLOOR_SPRITES,d1
	mulu.w	d6,d1
	lea	TM_FLOOR_AT_ENTRIES+8*TM_FLOOR_SPRITES(a1),a4
	adda.l	d1,a4
	mulu.w	#2*TM_FLOOR_LEVELS,d0
	adda.l	d0,a4
	rts

; In: a1 = the floor; a4 = lights, of which level 0 is the fog; d2 = the fade
; Changes: d0-d1, d3, a3
add_edge:
	movem.l	d0/a1,-(sp)
	movea.l	sp,a3			; the place of d0 holds the result
	addq.l	#TM_FLOOR_AT_EDGE,a1
	moveq	#1,d1
	move.w	(a4),d3
	bsr.w	TmFadePalette
	move.w	#EVEN_EDGE,(a0)+
	move.w	(a1),(a0)+
	move.w	#ODD_EDGE,(a0)+
	move.w	(a1),(a0)+
	movem.l	(sp)+,d0/a1
	rts
