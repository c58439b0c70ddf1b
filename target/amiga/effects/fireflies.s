; A swarm of 1024 dots on a plane of its own. The blitter turns their places into one bchg each;
; running that code draws them, and running it again two frames later rubs them out.
;
; A place is a long: x as 9.7 bits, then y as 8.8, so the world is 512 by 256 and wraps around.
; One add moves a dot; y's carry into x is less than the noise.

	include	part.i
	include	hardware.i
	include	display.i
	include	blit.i
	include	zoomer.i

	xdef	TmFirefliesPrepare,TmFirefliesFewer,TmFirefliesInit,TmFirefliesLines,TmFirefliesDraw
	xref	TmCopperWait

ROW_BYTES	equ	64
CODE		equ	TM_FIREFLIES_PLANE	; in a screen
SPEEDS		equ	4*TM_FIREFLIES		; from the places
STEERED		equ	TM_FIREFLIES/8		; in each frame
NOISE		equ	1024			; words at which a frame's kicks may begin
BCHG_D0		equ	$0168			; bchg d0,n(a0); the register counts from bit 9
OP_RTS		equ	$4e75
A_OR_B_AND_C	equ	$f8
A_OR_C		equ	$fa
MAKE_OFFSETS	equ	2*TM_BLIT_SHIFT+TM_BLIT_USE_A+TM_BLIT_USE_B+TM_BLIT_USE_D+A_OR_B_AND_C
MAKE_OPCODES	equ	2*TM_BLIT_SHIFT+TM_BLIT_USE_A+TM_BLIT_USE_D+A_OR_C

	TM_CODE

; TmFirefliesPrepare: makes the table of random kicks that scatter the fireflies. It touches no
; hardware, and takes two frames.
; In:      d0.w = strongest: 1 to 255. The swarm is about half that many pixels wide.
; Changes: nothing
TmFirefliesPrepare:
	movem.l	d0-d2/a0,-(sp)
	move.w	#4*TM_FIREFLIES,bytes
	move.w	d0,d1
	add.w	d1,d1
	lea	noise,a0
	move.w	#NOISE+2*STEERED-1,d2
prepare_kick:				; 230 cycles
	bsr.s	random
	muls.w	d1,d0
	addi.l	#$8000,d0
	swap	d0
	move.w	d0,(a0)+
	dbra	d2,prepare_kick
	movem.l	(sp)+,d0-d2/a0
	rts

; TmFirefliesFewer: reduces the number of fireflies, which makes the swarm cheaper to draw. Call it
; between TmFirefliesPrepare and TmFirefliesInit.
; In:      d0.w = dots: a power of two, from 16 to TM_FIREFLIES
; Changes: nothing
TmFirefliesFewer:
	move.w	d0,bytes
	lsl.w	bytes
	lsl.w	bytes
	rts

; Out: d0.w
random:
	move.w	seed,d0
	mulu.w	#25173,d0
	addi.w	#13849,d0
	move.w	d0,seed
	rts

; TmFirefliesInit: gathers the fireflies in one point, and clears both of their planes. It takes
; most of a frame.
; In:      a1 = void *memory: TM_FIREFLIES_BYTES of chip RAM; d0.w, d1.w = x, y; a6 = CUSTOM
; Changes: nothing
TmFirefliesInit:
	movem.l	d0-d2/a0-a2,-(sp)
	move.w	#SETCLR+DMAF_BLITTER,DMACON(a6)
	bsr.s	clear_screen
	lea	TM_FIREFLIES_SCREEN(a1),a0
	move.l	a0,places
	lea	SPEEDS(a0),a2
	lsl.w	#7,d0
	swap	d0
	move.w	d1,d0
	lsl.w	#8,d0
	moveq	#0,d1
	move.w	#TM_FIREFLIES/4-1,d2
init_dots:				; 106 cycles for four dots
	rept	4
	move.l	d0,(a0)+
	move.l	d1,(a2)+
	endr
	dbra	d2,init_dots
	movea.l	a2,a1
	bsr.s	clear_screen
	bsr.s	wait_blitter
	movem.l	(sp)+,d0-d2/a0-a2
	rts

; The screen at a1 has no dots yet, so its code must rub out nothing.
clear_screen:
	bsr.s	wait_blitter
	move.l	#TM_BLIT_ZERO*$10000,BLTCON0(a6)
	move.w	#0,BLTDMOD(a6)
	move.l	a1,BLTDPT(a6)
	move.w	#256*64+ROW_BYTES/2,BLTSIZE(a6)
	move.w	#OP_RTS,CODE(a1)
	move.w	bytes,d2
	lea	CODE(a1),a0
	move.w	#OP_RTS,0(a0,d2.w)
	rts

; Changes: d2
wait_blitter:
	moveq	#-1,d2
	tst.w	DMACONR(a6)
wait_busy:
	btst	#DMAB_BLTBUSY-8,DMACONR(a6)
	dbeq	d2,wait_busy
	rts

; TmFirefliesLines: makes a copper list point one plane at the fireflies on each line, so that the
; other planes may have any width. Call it as the last step of the list's work.
; In:      a0, d7 = the list so far; a2 = const tm_mode *mode
;          a1 = const void *screen: of dots; d0.w = plane: from 0
; Changes: a0, d7
TmFirefliesLines:
	movem.l	d0-d3,-(sp)
	lsl.w	#2,d0
	move.w	#BPL1PT,d1
	add.w	d0,d1
	move.l	a1,d2
	move.w	TM_MODE_TOP(a2),d0
	move.w	TM_MODE_LINES(a2),d3
	subq.w	#1,d3
lines_next:				; 260 cycles a line
	jsr	TmCopperWait
	rept	2
	move.w	d1,(a0)+
	swap	d2
	move.w	d2,(a0)+
	eori.w	#2,d1
	endr
	addi.l	#ROW_BYTES,d2
	addq.w	#1,d0
	dbra	d3,lines_next
	movem.l	(sp)+,d0-d3
	rts

; TmFirefliesDraw: moves the swarm of fireflies on by a frame, and draws it.
; In:      a1 = void *screen: the one that is not shown, at the memory's start or
;          TM_FIREFLIES_SECOND past it
;          d0.w, d1.w = x, y: the place that draws the swarm; a5 = the kernel; a6 = CUSTOM
; Changes: nothing
TmFirefliesDraw:
	movem.l	d0-d7/a0-a4,-(sp)
	movea.l	a1,a4
	bsr	flip_dots
	movea.l	places,a3
	lea	SPEEDS(a3),a0
	movea.l	a3,a1
	movea.l	a1,a2
	adda.w	bytes,a2
draw_move:				; 484 cycles for 16 dots
	rept	2
	movem.l	(a0)+,d0-d7
	add.l	d0,(a1)+
	add.l	d1,(a1)+
	add.l	d2,(a1)+
	add.l	d3,(a1)+
	add.l	d4,(a1)+
	add.l	d5,(a1)+
	add.l	d6,(a1)+
	add.l	d7,(a1)+
	endr
	cmpa.l	a2,a1
	bne.s	draw_move

	; The offset is y / 256 * 64 + x / 1024. The CPU steers meanwhile, which moves no dot.
	bsr	wait_blitter
	move.l	#MAKE_OFFSETS*$10000+10*TM_BLIT_SHIFT,BLTCON0(a6)
	move.l	#$ff00ff00,BLTAFWM(a6)
	move.w	#ROW_BYTES-1,BLTCDAT(a6)
	move.w	#2,BLTBMOD(a6)
	move.l	#$00020002,BLTAMOD(a6)
	lea	2(a3),a0
	move.l	a0,BLTAPT(a6)
	move.l	a3,BLTBPT(a6)
	lea	CODE+2(a4),a0
	move.l	a0,BLTDPT(a6)
	bsr	blit_dots
	movem.l	(sp),d0-d1
	bsr	steer
	bsr	wait_blitter

	; The register is x's low three bits.
	move.l	#MAKE_OPCODES*$10000+TM_BLIT_DESCEND,BLTCON0(a6)
	move.l	#$03800380,BLTAFWM(a6)
	move.w	#BCHG_D0,BLTCDAT(a6)
	lea	-4(a3),a0
	adda.w	bytes,a0
	move.l	a0,BLTAPT(a6)
	lea	CODE-4(a4),a0
	adda.w	bytes,a0
	move.l	a0,BLTDPT(a6)
	bsr.s	blit_dots
	bsr	wait_blitter
	jsr	TM_FLUSH_CACHES(a5)
	bsr.s	flip_dots
	movem.l	(sp)+,d0-d7/a0-a4
	rts

; Starts a blit of one word for each dot. Changes: d0
blit_dots:
	move.w	bytes,d0
	lsl.w	#4,d0			; 1024 rows are written as 0
	addq.w	#1,d0
	move.w	d0,BLTSIZE(a6)
	rts

flip_dots:				; 16 cycles a dot
	moveq	#7,d0
	moveq	#6,d1
	moveq	#5,d2
	moveq	#4,d3
	moveq	#3,d4
	moveq	#2,d5
	moveq	#1,d6
	moveq	#0,d7
	movea.l	a4,a0
	jmp	CODE(a4)

; STEER target: takes a quarter off a speed, and adds a kick and 1/128 of the way to the target.
STEER	macro
	move.w	(a1)+,d2
	sub.w	\1,d2
	asr.w	#5,d2
	add.w	(a0),d2
	asr.w	#2,d2
	sub.w	(a2)+,d2
	sub.w	d2,(a0)+
	endm

; Steers the eighth of the swarm whose turn it is towards d0.w, d1.w.
steer:
	lsl.w	#7,d0
	move.w	d0,d3
	lsl.w	#8,d1
	bsr	random
	lsr.w	#6,d0
	add.w	d0,d0
	lea	noise,a2
	adda.w	d0,a2
	move.w	bytes,d2
	move.w	d2,d4
	lsr.w	#3,d4
	move.w	turn,d0
	add.w	d4,d0
	subq.w	#1,d2
	and.w	d2,d0
	move.w	d0,turn
	lea	0(a3,d0.w),a1
	lea	SPEEDS(a1),a0
	move.w	d4,d0
	lsr.w	#2,d0
	subq.w	#1,d0
steer_dot:				; 146 cycles a dot
	STEER	d3
	STEER	d1
	dbra	d0,steer_dot
	rts

	TM_BSS
places:	ds.l	1			; the speeds follow them, and then the second screen
bytes:	ds.w	1			; of the places in use
turn:	ds.w	1
seed:	ds.w	1
noise:	ds.w	NOISE+2*STEERED
