; A 2x2 true-colour screen with an echo. In place of a copy of each row, the line below it shows that
; row of the picture before last, with red and blue exchanged.
;
; Four pictures lie side by side in one bitmap, the ring, so the modulos can hop between two of them.

	include	part.i
	include	hardware.i
	include	display.i
	include	c2p.i
	include	plasma.i

	xdef	TmEchoMake,TmCopperEcho,TmEchoFade
	xref	TmCopperWait,TmCopperHamFade

HAM_CONTROL	equ	BPLCON0_HAM+BPLCON0_COLOR
BACK		equ	TM_ECHO_SLOTS/2	; slots from a picture to its echo, either way round

	TM_CODE

; TmEchoMake: prepares the ring, the bitmap that holds an echoing screen's four pictures. The ring
; must start as zeros.
; In:      a1 = void *ring; a2 = const tm_mode *mode: the ring's; a5 = the kernel
; Changes: nothing
TmEchoMake:
	tst.l	TM_AGA(a5)
	beq.s	make_done
	movem.l	d0-d4/a0-a1,-(sp)
	bsr.s	find_zeros
	adda.l	d0,a1
	lea	0(a1,d0.l),a0
	move.w	#TM_HAM_PLANE5,d1
	move.w	#TM_HAM_PLANE6,d2
	move.w	TM_MODE_LINES(a2),d3
	subq.w	#1,d3
make_half_row:				; the first two slots plain, the others exchanged
	move.w	TM_MODE_FETCHED(a2),d4
	subq.w	#1,d4
make_word:
	move.w	d1,(a1)+
	move.w	d2,(a0)+
	dbra	d4,make_word
	exg	d1,d2
	dbra	d3,make_half_row
	movem.l	(sp)+,d0-d4/a0-a1
make_done:
	rts

; Moves a1 on by four planes. Out: d0 = the bytes of a plane
find_zeros:
	move.l	TM_MODE_PLANE_STEP(a2),d0
	rept	4
	adda.l	d0,a1
	endr
	rts

; Moves a1 on to slot d0.w. Changes: d0
find_slot:
	mulu.w	TM_MODE_FETCHED(a2),d0
	adda.l	d0,a1
	rts

; TmEchoFade: fades an echoing screen by rewriting the plane pointers that TmCopperEcho added. They
; are at the head of what that routine wrote.
; In:      a0 = tm_move *head: that place in the list; a2 = const tm_mode *mode: the ring's
;          a1 = const void *ring; d0.w = slot; d2.w = level: from 0 for black to TM_FULL
; Changes: a0
TmEchoFade:
	movem.l	d0/a1/a3,-(sp)
	bsr.s	find_slot
	movea.l	a1,a3
	bsr.s	find_zeros
	exg	a1,a3
	jsr	TmCopperHamFade
	movem.l	(sp)+,d0/a1/a3
	rts

; TmCopperEcho: makes a copper list show one of the ring's pictures, with the picture before last as
; its echo. It shows a slot on the mode's lines, and the echo is the slot two before it. The list
; must have set the window, and must get here after the fetch of the line above.
; In:      a0, d7 = the list so far: it grows by up to TM_ECHO_HEAD, and TM_ECHO_LINE for each line
;          a2 = const tm_mode *mode: the ring's; a1 = const void *ring; d0.w = slot
;          a5 = the kernel
; Changes: a0, d7
TmCopperEcho:
	movem.l	d0-d6/a1,-(sp)
	move.w	#TM_FULL,d2
	bsr.s	TmEchoFade
	move.w	TM_MODE_FETCHED(a2),d4
	move.w	d4,d3			; the modulo that leads to the echo,
	move.w	d4,d5			; and the one that leads back
	move.w	#BPL1PT+4*4,d1		; the registers of AGA's control planes
	move.w	#BPL1PT+5*4,d2
	add.w	d4,d4
	add.w	d4,d4
	cmpi.w	#BACK,d0
	bcs.s	echo_after
	sub.w	d4,d3
	add.w	d4,d5
	exg	d1,d2
echo_after:
	tst.l	TM_AGA(a5)
	bne.s	echo_aga
	TM_COPPER_MOVE BPLCON0,7*BPLCON0_PLANE+HAM_CONTROL
	bra.s	echo_lines
echo_aga:
	TM_COPPER_MOVE BPLCON0,6*BPLCON0_PLANE+HAM_CONTROL
	bsr.s	find_slot
	bsr.s	find_zeros
	bsr.s	point_to_next
	move.w	d2,d1
	bsr.s	point_to_next
echo_lines:
	move.w	TM_MODE_TOP(a2),d0
	move.w	TM_MODE_LINES(a2),d6
	move.w	#TM_HAM_PLANE5,d1
	move.w	#TM_HAM_PLANE6,d2
echo_line:
	jsr	TmCopperWait
	move.w	#BPL5DAT,(a0)+
	move.w	d1,(a0)+
	move.w	#BPL6DAT,(a0)+
	move.w	d2,(a0)+
	move.w	#BPL1MOD,(a0)+
	move.w	d3,(a0)+
	move.w	#BPL2MOD,(a0)+
	move.w	d3,(a0)+
	exg	d1,d2
	exg	d3,d5
	addq.w	#1,d0
	subq.w	#1,d6
	bne.s	echo_line
	movem.l	(sp)+,d0-d6/a1
	rts

; Moves a1 on by d0 bytes, and points register d1.w there. Changes: d1, a0
point_to_next:
	adda.l	d0,a1
	move.l	a1,-(sp)
	move.w	d1,(a0)+
	move.w	(sp)+,(a0)+
	addq.w	#2,d1
	move.w	d1,(a0)+
	move.w	(sp)+,(a0)+
	rts
