; Puts a small table effect on a picture of five interleaved planes, as a job of the blitter queue:
; three planes of colour from the converter and two of tone from the bob, all through the bob's mask.
; Each blit is a word wider than the droplet, to make room for the shift.

	include	sections.i
	include	hardware.i
	include	blit.i
	include	droplet.i

	xdef	TmDropletDraw,TmDropletErase

PLANES		equ	5
COLOR_PLANES	equ	3		; the bob has as many: the mask and the tones

	TM_CODE

; TmDropletDraw: queues the blits that save the background under a droplet and then draw the
; droplet. Its last drawing must have ended.
; In:      a0 = tm_droplet *droplet
;          d0.w = x: from 0 to less than the bitmap's width less the droplet's
;          d1.w = y: any; d2.w = frame: of the bobs
; Out:     d0.w = tm_ticket ticket: for TmBlitWait
; Changes: d0
TmDropletDraw:
	movem.l	d1-d4/a0-a1,-(sp)
	movea.l	a0,a1
	move.w	TM_DROPLET_ROWS(a1),d4
	mulu.w	d4,d2
	add.w	d1,d4			; the line below it
	cmp.w	TM_DROPLET_LINES(a1),d4
	ble.s	draw_top
	move.w	TM_DROPLET_LINES(a1),d4
draw_top:
	moveq	#0,d3			; rows cut off the top
	tst.w	d1
	bpl.s	draw_clipped
	sub.w	d1,d3
	moveq	#0,d1
draw_clipped:
	sub.w	d1,d4
	bpl.s	draw_sources
	moveq	#0,d4
draw_sources:
	move.w	d4,TM_DROPLET_SHOWN(a1)
	moveq	#2*COLOR_PLANES,d4
	mulu.w	TM_DROPLET_WORDS(a1),d4
	add.w	d3,d2
	mulu.w	d4,d2
	add.l	TM_DROPLET_BOBS(a1),d2
	mulu.w	d4,d3
	add.l	TM_DROPLET_PLANES(a1),d3
	move.l	d3,TM_DROPLET_COLORS(a1)
	move.l	d2,TM_DROPLET_MASK(a1)

	mulu.w	#PLANES,d1
	mulu.w	TM_DROPLET_ROW_BYTES(a1),d1
	add.l	TM_DROPLET_BITMAP(a1),d1
	ext.l	d0
	ror.l	#4,d0
	movea.l	d1,a0
	adda.w	d0,a0
	adda.w	d0,a0
	move.l	a0,TM_DROPLET_AT(a1)
	swap	d0
	move.w	d0,TM_DROPLET_SHIFT(a1)
	lea	job_save(pc),a0
	bsr.w	TmBlitJob
	movem.l	(sp)+,d1-d4/a0-a1
	rts

; TmDropletErase: queues the blits that restore the background under a droplet's last drawing, if
; there was one.
; In:      a0 = tm_droplet *droplet
; Out:     d0.w = tm_ticket ticket: for TmBlitWait
; Changes: d0
TmDropletErase:
	movem.l	d1/a0-a1,-(sp)
	movea.l	a0,a1
	move.l	TM_DROPLET_AT(a1),d0
	move.w	TM_DROPLET_SHOWN(a1),d1
	lea	job_erase(pc),a0
	bsr.w	TmBlitJob
	movem.l	(sp)+,d1/a0-a1
	rts

; In: a1 = the droplet; d0 = the place and d1.w = the rows, as they were when this was queued
job_erase:
	tst.w	d1
	beq.s	job_done
	move.l	TM_DROPLET_UNDER(a1),BLTAPT(a6)
	move.l	d0,BLTDPT(a6)
	bsr.s	begin_copy
	move.l	d0,BLTAMOD(a6)
	move.w	d1,BLTSIZE(a6)
	lea	job_done(pc),a0
	rts
job_done:
	suba.l	a0,a0
	rts

; In: d1.w = rows. Out: d0.l = the bitmap's modulo, d1.w = BLTSIZE
begin_copy:
	move.l	#TM_BLIT_COPY*$10000,BLTCON0(a6)
	moveq	#-1,d0
	move.l	d0,BLTAFWM(a6)
	mulu.w	#PLANES*64,d1
	move.w	TM_DROPLET_WORDS(a1),d0
	addq.w	#1,d0
	add.w	d0,d1
	add.w	d0,d0
	neg.w	d0
	add.w	TM_DROPLET_ROW_BYTES(a1),d0
	ext.l	d0
	rts

job_save:
	move.w	TM_DROPLET_SHOWN(a1),d1
	beq.s	job_done
	move.l	TM_DROPLET_AT(a1),BLTAPT(a6)
	move.l	TM_DROPLET_UNDER(a1),BLTDPT(a6)
	bsr.s	begin_copy
	swap	d0
	move.l	d0,BLTAMOD(a6)
	move.w	d1,BLTSIZE(a6)
	lea	job_cut(pc),a0
	rts

; In: the upper word of d0 = the modulo of the copy
job_cut:
	swap	d0
	move.w	TM_DROPLET_ROW_BYTES(a1),d1
	lsl.w	#2,d1
	add.w	d1,d0			; past the other four planes
	move.w	d0,BLTCMOD(a6)
	move.w	d0,BLTDMOD(a6)
	move.w	TM_DROPLET_WORDS(a1),d0
	lsl.w	#2,d0
	subq.w	#2,d0
	move.w	d0,BLTAMOD(a6)
	move.w	d0,BLTBMOD(a6)
	move.w	#0,BLTALWM(a6)
	move.w	TM_DROPLET_SHIFT(a1),d0
	move.w	d0,BLTCON1(a6)
	ori.w	#TM_BLIT_CUT,d0
	move.w	d0,BLTCON0(a6)
	moveq	#0,d1
	lea	job_plane(pc),a0

; In: d1.w = the plane
job_plane:
	cmpi.w	#PLANES,d1
	beq	job_done
	move.w	TM_DROPLET_ROW_BYTES(a1),d0
	mulu.w	d1,d0
	add.l	TM_DROPLET_AT(a1),d0
	move.l	d0,BLTCPT(a6)
	move.l	d0,BLTDPT(a6)
	move.l	TM_DROPLET_MASK(a1),BLTAPT(a6)
	move.w	d1,d0
	cmpi.w	#COLOR_PLANES,d1
	bcc.s	plane_tone
	mulu.w	TM_DROPLET_WORDS(a1),d0
	add.l	d0,d0
	add.l	TM_DROPLET_COLORS(a1),d0
	bra.s	plane_start
plane_tone:
	subq.w	#COLOR_PLANES-1,d0
	mulu.w	TM_DROPLET_WORDS(a1),d0
	add.l	d0,d0
	add.l	TM_DROPLET_MASK(a1),d0
plane_start:
	move.l	d0,BLTBPT(a6)
	move.w	TM_DROPLET_SHOWN(a1),d0
	lsl.w	#6,d0
	add.w	TM_DROPLET_WORDS(a1),d0
	addq.w	#1,d0
	move.w	d0,BLTSIZE(a6)
	addq.w	#1,d1
	rts
