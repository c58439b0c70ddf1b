; Chunky to planar, all by blitter. Every blit is the same masked merge of two sources, one of them
; shifted. Think of a bit's place as a number: the word's index, then four bits within the word.
; A pass exchanges one bit of the index with one within the word, until the plane's number is all in
; the index and the pixel's all in the word.
;
; The passes that pick alternate words have to be one word wide. They leave each word of a group in
; a stream of its own, so that the last pass is as wide as the picture and can write to any bitmap.
;
; lib/c2p_tables/cost.c predicts the time of these recipes, and must change with them.

	include	sections.i
	include	hardware.i
	include	blit.i
	include	c2p.i

	xdef	TmC2p
	xref	TmBlitJob

GENTLE_MERGE	equ	$07ac		; D = C where BLTADAT is set, else B

; Offsets into `bases`.
CHUNKY		equ	0
SCRATCH		equ	4
SCREEN		equ	8

; A line of a recipe. A group is 16 screen pixels, and a stream has one word for each group.
LINE_PLANES	equ	0		; the fewest planes that need it; 0 ends the recipe
LINE_FROM	equ	1
LINE_TO		equ	2
LINE_A		equ	3		; a word of the group or, for the screen, a stream
LINE_B		equ	4
LINE_D		equ	5		; a stream or a plane
LINE_STRIDE	equ	6		; words from one row of the blit to the next
LINE_WORDS	equ	7
LINE_ROWS	equ	8		; for each group
LINE_SHIFT	equ	9		; B to the right or, if negative, A to the left
LINE_MASK	equ	10
LINE_BYTES	equ	12

; MERGE from,words,mask: drops copies of bits, and so halves the data.
MERGE	macro
	dc.b	1,\1,SCRATCH,0,\2,0,2*\2,\2,4,0
	dc.w	\3
	endm

; SPLIT from,stride,word,stream,shift,mask: one word of the group and the one half a group later
; give the upper planes' stream, and the lower planes' half a group later.
SPLIT	macro
	dc.b	3,\1,SCRATCH,\3,\3+\2/2,\4,\2,1,1,\5
	dc.w	\6
	dc.b	1,\1,SCRATCH,\3,\3+\2/2,\4+\2/2,\2,1,1,-\5
	dc.w	\6
	endm

; PLANES lower plane,stream,stream,shift,mask
PLANES	macro
	dc.b	\1+2,SCRATCH,SCREEN,\2,\3,\1+1,0,0,0,\4
	dc.w	\5
	dc.b	\1+1,SCRATCH,SCREEN,\2,\3,\1,0,0,0,-\4
	dc.w	\5
	endm

; QUADS from,first stream
QUADS	macro
	SPLIT	\1,4,0,\2,8,$ff00
	SPLIT	\1,4,1,\2+1,8,$ff00
	PLANES	2,\2,\2+1,4,$f0f0
	PLANES	0,\2+2,\2+3,4,$f0f0
	dc.w	0
	endm

	TM_CODE

; TmC2p: queues the conversion of a chunky buffer to planes. It leaves the buffer as it is.
; In:      a2 = tm_c2p *converter; a0 = const void *chunky; a1 = void *planes: the first
; Out:     d0.w = tm_ticket ticket: for TmBlitWait
; Changes: d0
; C:       tm_c2p_queue
TmC2p:
	movem.l	d1/a0-a1,-(sp)
	tst.w	TM_C2P_STEPS(a2)
	bne.s	c2p_queue
	bsr	plan
c2p_queue:
	move.l	a0,d0
	move.l	a1,d1
	movea.l	a2,a1
	lea	job_begin(pc),a0
	bsr.w	TmBlitJob
	movem.l	(sp)+,d1/a0-a1
	rts

; NEXT_STEP mask register,first modulo,first source: falls through when the job has ended.
; In: a1 = the next step; d1.w = blits of 1024 rows left in this one, d0.w = their BLTSIZE
NEXT_STEP	macro
	dbra	d1,job_more		; 14
	tst.w	(a1)			; 8
	beq.s	steps_done\@		; 8
	move.l	(a1)+,BLTCON0(a6)	; 24
	move.w	(a1)+,\1(a6)		; 16
	move.l	(a1)+,\2(a6)		; 24
	move.w	(a1)+,BLTDMOD(a6)	; 16
	move.w	(a1)+,d0		; 8
	move.l	bases(pc,d0.w),d0	; 18
	add.l	(a1)+,d0		; 14
	move.l	d0,\3(a6)		; 16
	add.l	(a1)+,d0		; 14
	move.l	d0,BLTBPT(a6)		; 16
	move.w	(a1)+,d0		; 8
	move.l	bases(pc,d0.w),d0	; 18
	add.l	(a1)+,d0		; 14
	move.l	d0,BLTDPT(a6)		; 16
	move.w	(a1)+,d0		; 8
	move.w	d0,BLTSIZE(a6)		; 12
	andi.w	#63,d0
	move.w	(a1)+,d1
	rts
steps_done\@:
	endm

job_begin:
	lea	bases(pc),a0
	move.l	d0,(a0)+
	move.l	TM_C2P_SCRATCH(a1),(a0)+
	move.l	d1,(a0)
	moveq	#-1,d0
	move.l	d0,BLTAFWM(a6)
	moveq	#0,d1
	tst.b	TM_C2P_PLANES(a1)	; TM_C2P_GENTLE
	lea	TM_C2P_STEPS(a1),a1
	bne.s	gentle_begin
	lea	job_next(pc),a0
job_next:
	NEXT_STEP BLTCDAT,BLTBMOD,BLTAPT
job_done:
	suba.l	a0,a0
	rts
job_more:
	move.w	d0,BLTSIZE(a6)
	rts

bases:	dc.l	0,0,0

; With the mask in A, every fourth slot is idle. With priority, the CPU gets exactly those.
gentle_begin:
	move.w	#SETCLR+DMAF_BLITHOG,DMACON(a6)
	lea	gentle_next(pc),a0
gentle_next:
	NEXT_STEP BLTADAT,BLTCMOD,BLTCPT
	move.w	#DMAF_BLITHOG,DMACON(a6)
	bra.s	job_done

; Turns the format's recipe into steps, in the order in which job_next reads them.
; In: a2 = the converter. Changes: nothing
plan:
	movem.l	d0-d7/a0-a1/a3-a4,-(sp)
	move.w	TM_C2P_FORMAT(a2),d0
	add.w	d0,d0
	lea	recipes(pc),a0
	adda.w	0(a0,d0.w),a0
	lea	TM_C2P_STEPS(a2),a1
plan_line:
	move.b	LINE_PLANES(a0),d0
	beq.s	plan_done
	cmp.b	TM_C2P_PLANES+1(a2),d0
	bhi.s	plan_next
	bsr.s	measure
	bsr	write_step
plan_next:
	lea	LINE_BYTES(a0),a0
	bra.s	plan_line
plan_done:
	clr.w	(a1)
	movem.l	(sp)+,d0-d7/a0-a1/a3-a4
	rts

FIELD	macro
	moveq	#0,\2
	move.b	\1(a0),\2
	endm

; In:  a0 = a line, a2 = the converter
; Out: d2, d3, d4 = offsets of A, B and D; d5 = bytes in a row; d6 = rows;
;      a3, a4 = bytes from row to row in the sources and in D
measure:
	move.w	TM_C2P_WIDTH(a2),d5
	lsr.w	#4,d5
	move.w	d5,d7
	mulu.w	TM_C2P_ROWS(a2),d7	; groups
	FIELD	LINE_A,d2
	FIELD	LINE_B,d3
	FIELD	LINE_D,d4
	cmpi.b	#SCREEN,LINE_TO(a0)
	beq.s	measure_screen
	mulu.w	d7,d4
	add.l	d4,d4
	FIELD	LINE_WORDS,d5
	add.w	d5,d5
	FIELD	LINE_ROWS,d6
	mulu.w	d7,d6
	FIELD	LINE_STRIDE,d0
	movea.w	d0,a3
	adda.w	d0,a3
	movea.w	d5,a4
	bra.s	measure_done
measure_screen:
	mulu.w	d7,d2
	mulu.w	d7,d3
	move.w	d4,d0
	moveq	#0,d4
	bra.s	measure_planes
measure_plane:
	add.l	TM_C2P_PLANE_STEP(a2),d4
measure_planes:
	dbra	d0,measure_plane
	add.w	d5,d5
	moveq	#0,d6
	move.w	TM_C2P_ROWS(a2),d6
	movea.w	d5,a3
	movea.w	TM_C2P_ROW_STEP(a2),a4
measure_done:
	add.l	d2,d2
	add.l	d3,d3
	rts

; In: what `measure` gives; a1 = the step, which it moves on
write_step:
	sub.l	d2,d3
	subq.l	#1,d6
	move.b	LINE_SHIFT(a0),d0
	bmi.s	step_left
	move.w	#TM_BLIT_MERGE,(a1)+
	andi.w	#15,d0
	ror.w	#4,d0
	move.w	d0,(a1)+
	bra.s	step_rest
step_left:				; only a descending blit shifts left; it starts at the end
	neg.b	d0
	andi.w	#15,d0
	ror.w	#4,d0
	ori.w	#TM_BLIT_MERGE,d0
	move.w	d0,(a1)+
	move.w	#TM_BLIT_DESCEND,(a1)+
	moveq	#0,d1
	move.w	d5,d1
	subq.w	#2,d1
	add.l	d1,d2
	add.l	d1,d4
	move.w	a3,d0
	mulu.w	d6,d0
	add.l	d0,d2
	move.w	a4,d0
	mulu.w	d6,d0
	add.l	d0,d4
step_rest:
	tst.b	TM_C2P_PLANES(a2)
	beq.s	step_mask
	bsr.s	make_gentle
step_mask:
	move.w	LINE_MASK(a0),(a1)+
	suba.w	d5,a3
	suba.w	d5,a4
	move.w	a3,(a1)+
	move.w	a3,(a1)+
	move.w	a4,(a1)+
	FIELD	LINE_FROM,d0
	move.w	d0,(a1)+
	move.l	d2,(a1)+
	move.l	d3,(a1)+
	move.b	LINE_TO(a0),d0
	move.w	d0,(a1)+
	move.l	d4,(a1)+
	move.w	d6,d0
	addq.w	#1,d0
	lsl.w	#6,d0
	lsr.w	#1,d5
	andi.w	#63,d5
	or.w	d5,d0
	move.w	d0,(a1)+
	lsr.l	#8,d6
	lsr.l	#2,d6
	move.w	d6,(a1)+
	rts

; Moves the mask to A, and the source that is not shifted to C.
; In: a1 = just past BLTCON0 and BLTCON1; d2 = A's offset, d3 = B's from that. Changes: d0, d2-d3
make_gentle:
	move.w	-4(a1),d0
	move.w	#GENTLE_MERGE,-4(a1)
	subi.w	#TM_BLIT_MERGE,d0	; A's shift
	beq.s	gentle_done
	move.w	#TM_BLIT_CUT-TM_BLIT_USE_A,-4(a1)
	or.w	d0,-2(a1)
	add.l	d3,d2
	neg.l	d3
gentle_done:
	rts

recipes:
	dc.w	words_1x1-recipes,words_2x2-recipes,pairs_1x1-recipes,pairs_2x2-recipes
	dc.w	quads_1x1-recipes
words_1x1:
	MERGE	CHUNKY,2,$cccc
	MERGE	SCRATCH,1,$aaaa
	QUADS	SCRATCH,4
words_2x2:
	MERGE	CHUNKY,1,$cccc
	QUADS	SCRATCH,4
quads_1x1:
	QUADS	CHUNKY,0
pairs_1x1:
	SPLIT	CHUNKY,4,0,0,4,$f0f0
	SPLIT	CHUNKY,4,1,1,4,$f0f0
	PLANES	2,0,1,2,$cccc
	PLANES	0,2,3,2,$cccc
	dc.w	0
pairs_2x2:
	SPLIT	CHUNKY,2,0,0,4,$f0f0
	PLANES	2,0,0,1,$aaaa
	PLANES	0,1,1,1,$aaaa
	dc.w	0
