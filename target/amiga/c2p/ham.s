; True colour from four planes: hold-and-modify with control bits that never change.
;
; Told to show seven planes, OCS and ECS fetch four and show six, the last two from their data
; registers. AGA would fetch seven, so there the control bits are two real planes.

	include	part.i
	include	hardware.i
	include	display.i
	include	c2p.i

	xdef	TmCopperHam,TmCopperHamFade

HAM_CONTROL	equ	BPLCON0_HAM+BPLCON0_COLOR

	TM_CODE

; TmCopperHam: makes a copper list show a four-plane mode in true colour. Call it before the list's
; first wait.
; In:      a0 = the list so far: it grows by up to 20 bytes
;          a2 = const tm_mode *mode
;          a1 = void *control: chip memory for the planes that only AGA needs, as
;          docs/effects/c2p.md says
;          a5 = the kernel
; Changes: a0
TmCopperHam:
	tst.l	TM_AGA(a5)
	bne.s	ham_aga
	TM_COPPER_MOVE BPLCON0,7*BPLCON0_PLANE+HAM_CONTROL
	TM_COPPER_MOVE BPL5DAT,TM_HAM_PLANE5
	TM_COPPER_MOVE BPL6DAT,TM_HAM_PLANE6
	rts

; The modulos are those of the other planes, so each control plane is as large as they are.
ham_aga:
	movem.l	d0-d3/a1,-(sp)
	TM_COPPER_MOVE BPLCON0,6*BPLCON0_PLANE+HAM_CONTROL
	moveq	#0,d0
	move.w	TM_MODE_LINES(a2),d0
	subq.w	#1,d0
	divu.w	TM_MODE_REPEAT(a2),d0
	addq.w	#1,d0
	mulu.w	TM_MODE_ROW_STEP(a2),d0
	move.w	#BPL1PT+4*4,d2
	move.w	#TM_HAM_PLANE5,d3
	bsr.s	control_plane
	move.w	#TM_HAM_PLANE6,d3
	bsr.s	control_plane
	movem.l	(sp)+,d0-d3/a1
	rts

; In: d0 = bytes, d2 = the pointer register, d3 = the pattern, a1 = the memory. Moves d2 and a1 on.
control_plane:
	move.l	a1,d1
	bsr.s	add_pointer
	move.l	d0,d1
control_fill:
	move.w	d3,(a1)+
	subq.l	#2,d1
	bne.s	control_fill
	rts

; TmCopperHamFade: dims a true-colour picture by adding other pointers for its four planes to a
; copper list. Each plane that takes the place of the one below it halves the brightness, so there
; are five levels.
; In:      a0 = the list so far: after TmCopperPlanes. It grows by 32 bytes.
;          a2 = const tm_mode *mode; a1 = const void *bitmap; a3 = const void *zeros: a plane of them
;          d2.w = level: from 0 for black to TM_FULL
; Changes: a0
TmCopperHamFade:
	movem.l	d0-d4/a1,-(sp)
	move.w	d2,d3
	lsr.w	#6,d3			; planes to show
	moveq	#4,d0
	sub.w	d3,d0
	bra.s	fade_skip
fade_skip_plane:
	adda.l	TM_MODE_PLANE_STEP(a2),a1
fade_skip:
	dbra	d0,fade_skip_plane
	move.w	#BPL1PT,d2
	moveq	#3,d4
fade_plane:
	move.l	a3,d1
	subq.w	#1,d3
	bmi.s	fade_point
	move.l	a1,d1
	adda.l	TM_MODE_PLANE_STEP(a2),a1
fade_point:
	bsr.s	add_pointer
	dbra	d4,fade_plane
	movem.l	(sp)+,d0-d4/a1
	rts

; In: d1 = an address, d2 = the pointer register, which it moves on
add_pointer:
	rept	2
	move.w	d2,(a0)+
	swap	d1
	move.w	d1,(a0)+
	addq.w	#2,d2
	endr
	rts
