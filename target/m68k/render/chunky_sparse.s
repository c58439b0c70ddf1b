; Converts a picture of which much stays plain, for the chunky screen. A group of 32 pixels is plain
; if it repeats its first four. A screen's note of each group holds those four, or NOT_PLAIN, so a
; plain group that the planes have already is passed over. The others are converted in runs.

	include	sections.i
	include	chunky_screen.i

	xdef	TmChunkyConvertSparse
	xref	TmChunkyScreens,TmChunkyMakeFine,TmChunkyPutRun

GROUP		equ	32		; pixels
GROUPS		equ	TM_CHUNKY_PIXELS/GROUP
NOT_PLAIN	equ	$01fe7f80	; four pixels that seldom repeat, and are always converted

; On the stack
	offset	0
SCREEN:		ds.l	1
PIXELS:		ds.l	1
LOCALS:

	TM_CODE

; TmChunkyConvertSparse: converts a whole chunky picture into a screen, and is faster than
; TmChunkyConvert if much of the picture stays plain.
; In:      a0 = void *screen; a1 = const uint8_t *pixels: TM_CHUNKY_PIXELS of them
; Changes: nothing
TmChunkyConvertSparse:
	movem.l	d0-d7/a0-a6,-(sp)
	move.l	#NOT_PLAIN,d1
	move.l	SCREEN_NOTES(a0),d0
	bne.s	noted
	move.l	a0,d0
	subi.l	#TmChunkyScreens,d0
	divu.w	#SCREEN_BYTES,d0
	mulu.w	#4*GROUPS,d0
	addi.l	#notes,d0
	movea.l	d0,a2
	move.w	#GROUPS-1,d2
forget:	move.l	d1,(a2)+
	dbra	d2,forget
noted:	jsr	TmChunkyMakeFine
	move.l	d0,SCREEN_NOTES(a0)
	movea.l	d0,a2
	lea	4*GROUPS(a2),a3
	movem.l	a0-a1,-(sp)
	movea.l	a1,a0
	movea.l	a0,a4
	bra.s	group

; a0 = the group; a2 = its note; a3 = the notes' end; a4 = where the run began
busy:	move.l	d1,d0
changed:
	move.l	d0,(a2)+
	lea	GROUP(a0),a0
	cmpa.l	a3,a2
	beq.s	all_seen
group:	move.l	(a0),d0
	cmp.l	GROUP-4(a0),d0
	bne.s	busy
	movem.l	4(a0),d2-d7
	eor.l	d0,d2
	eor.l	d0,d3
	eor.l	d0,d4
	eor.l	d0,d5
	eor.l	d0,d6
	eor.l	d0,d7
	or.l	d3,d2
	or.l	d4,d2
	or.l	d5,d2
	or.l	d6,d2
	or.l	d7,d2
	bne.s	busy
	cmp.l	(a2),d0
	bne.s	changed
	cmp.l	d1,d0
	beq.s	changed
	cmpa.l	a0,a4
	bne.s	run_ends
held:	lea	GROUP(a0),a0
	movea.l	a0,a4
	addq.l	#4,a2
	cmpa.l	a3,a2
	bne.s	group
	bra.s	converted

run_ends:
	bsr.s	convert_run
	move.l	#NOT_PLAIN,d1
	bra.s	held

all_seen:
	bsr.s	convert_run
converted:
	lea	LOCALS(sp),sp
	movem.l	(sp)+,d0-d7/a0-a6
	rts

; Converts the pixels from a4 up to a0. Keeps a0 and a2-a3.
convert_run:
	move.l	a0,d0
	sub.l	a4,d0
	move.l	a4,d1
	sub.l	4+PIXELS(sp),d1
	movem.l	a0/a2-a3,-(sp)
	movea.l	4*4+SCREEN(sp),a0
	movea.l	a4,a1
	jsr	TmChunkyPutRun
	movem.l	(sp)+,a0/a2-a3
	rts

	TM_NBSS
notes:	ds.l	SCREEN_COUNT*GROUPS
