; The bitmap zoomer: follows the scripts of zoomer-order, which has planned every frame's work.

	include	effects/zoomer_state.i

	xdef	TmZoomerInit,TmZoomerDraw
	xdef	TmZoomerState,TmZoomerColors	; not for C: the zoomer's own
	xref	TmZoomerBand,TmZoomerStrip,TmZoomerCopy,TmZoomerLeft,TmZoomerRight,TmZoomerShow

	TM_CODE

; TmZoomerInit: prepares the bitmap zoomer to play a zoom from zoomer-order. It touches no hardware.
; In:      a1 = void *index: the .zoom file, in chip RAM
;          a3 = void *work: NAME_WORK_BYTES of chip RAM
; Changes: nothing
TmZoomerInit:
	movem.l	d0-d1/a0-a4,-(sp)
	lea	TmZoomerState,a4
	movea.l	a4,a0
	moveq	#STATE_BYTES/2-1,d0
init_clear:
	clr.w	(a0)+
	dbra	d0,init_clear
	move.l	a1,INDEX(a4)
	lea	TM_ZOOM_IDS(a1),a0
	move.l	a0,NEXT_IDS(a4)
	move.w	TM_ZOOM_LEVELS(a1),LEVELS_LEFT(a4)
	move.w	TM_ZOOM_WIDTH(a1),d0
	lsr.w	#3,d0
	move.w	d0,ROW_BYTES(a4)
	move.w	TM_ZOOM_HEIGHT(a1),d1
	move.w	d1,HEIGHT(a4)
	move.w	d1,d0
	lsl.w	#4,d0			; two rows to a line, four planes, two bytes
	move.w	d0,STRIP_BYTES(a4)

	move.l	a3,SPARE(a4)
	adda.l	TM_ZOOM_SPARE_BYTES(a1),a3
	move.l	a3,COLUMN(a4)
	adda.w	d0,a3
	bsr.s	init_layer
	lea	FOREGROUND(a4),a4
	bsr.s	init_layer
	movem.l	(sp)+,d0-d1/a0-a4
	rts

init_layer:
	move.l	a3,LAYER_STRIPS(a4)
	adda.w	d0,a3
	lea	2(a3,d0.w),a3
	move.l	a3,LAYER_LINES(a4)
	adda.w	d1,a3
	lea	2(a3,d1.w),a3
	rts

; TmZoomerDraw: draws the picture of the zoom that is due at the current frame. If it is behind, it
; goes on through the frames until one of them flips a buffer. While a level is still loading, the
; picture stays as it is.
; In:      a0 = void *list: the one that is not on the screen, from TmZoomerList
;          a5 = the kernel; a6 = CUSTOM
; Out:     d0.l = void *picture: 0, or once the zoom is over the top row of its last picture,
;          which is interleaved
; Changes: d0
TmZoomerDraw:
	movem.l	d1-d7/a0-a4,-(sp)
	move.l	a0,-(sp)
	lea	TmZoomerState,a4
	move.w	#SETCLR+DMAF_BLITTER+DMAF_BLITHOG,DMACON(a6)
	sf	FLIPPED(a4)
draw_next:
	movea.l	INDEX(a4),a1
	move.l	TM_FRAME(a5),d7
	sub.l	TM_ZOOM_START(a1),d7
	cmp.l	PLAYED(a4),d7
	blt.s	draw_show
	bsr.s	find_script
	beq.s	draw_show
	movea.l	SCRIPT(a4),a2
	bsr	play_frame
	move.l	a2,SCRIPT(a4)
	addq.l	#1,PLAYED(a4)
	tst.b	FLIPPED(a4)
	beq.s	draw_next
draw_show:
	movea.l	(sp)+,a0
	jsr	TmZoomerShow
	move.w	#DMAF_BLITHOG,DMACON(a6)
	moveq	#0,d0
	move.l	LEVEL_END(a4),d1
	cmp.l	PLAYED(a4),d1
	bge.s	draw_done
	move.l	PICTURE+LAYER_SHOWN(a4),d0
	add.l	PICTURE+LAYER_TOP(a4),d0
draw_done:
	movem.l	(sp)+,d1-d7/a0-a4
	rts

; Opens the next level when its time has come, and drops any whose memory is no longer the part's.
; In:      d7.l = the frame that is due
; Out:     Z set if there is nothing to play
; Changes: d0-d3, a0-a1
find_script:
	move.l	LEVEL_END(a4),d2
	tst.w	LEVELS_LEFT(a4)
	bne.s	find_level
	cmp.l	PLAYED(a4),d2		; the last level also has a frame for its end
	sge	d0
	tst.b	d0
	rts
find_level:
	movea.l	INDEX(a4),a1
	moveq	#0,d3
	move.w	TM_ZOOM_LEVEL_FRAMES(a1),d3
	moveq	#-TM_ZOOM_GRACE,d1
	add.l	d7,d1
	cmp.l	d2,d1
	blt.s	find_in_time
	move.l	d2,PLAYED(a4)
	sub.l	d3,d1
	cmp.l	d2,d1
	blt.s	find_open
	cmpi.w	#1,LEVELS_LEFT(a4)
	beq.s	find_open
	bsr.s	find_pass
	bra.s	find_script
find_in_time:
	cmp.l	PLAYED(a4),d2
	bne.s	find_done
find_open:
	movea.l	NEXT_IDS(a4),a0
	jsr	TM_FIND_FILE(a5)
	move.l	d0,BITMAPS(a4)
	beq.s	find_done
	movea.l	NEXT_IDS(a4),a0
	lea	TM_ZOOM_ID_BYTES(a0),a0
	jsr	TM_FIND_FILE(a5)
	move.l	d0,SCRIPT(a4)
	beq.s	find_done
find_pass:
	subq.w	#1,LEVELS_LEFT(a4)
	add.l	d3,LEVEL_END(a4)
	addi.l	#2*TM_ZOOM_ID_BYTES,NEXT_IDS(a4)
find_done:
	rts

; Each command is called with its number in d0.w, and may change d0-d7 and a0-a1.
play_frame:
	lea	PICTURE(a4),a3
	bra.s	play_next
play_command:				; 124 cycles
	move.w	d0,d1
	andi.w	#$0fff,d0
	eor.w	d0,d1
	rol.w	#6,d1
	movea.l	commands-4(pc,d1.w),a0
	jsr	(a0)
play_next:
	move.w	(a2)+,d0
	bne.s	play_command
	rts

commands:
	dc.l	choose_layer,start_level,row_above,row_below
	dc.l	TmZoomerBand,TmZoomerStrip,TmZoomerCopy,TmZoomerLeft,TmZoomerRight
	dc.l	flip,set_color

choose_layer:
	lea	FOREGROUND(a4),a3
	rts

start_level:
	move.w	d0,LAYER_PLANES(a3)
	beq.s	level_done
	mulu.w	ROW_BYTES(a4),d0
	move.w	d0,LAYER_ROW_STEP(a3)
	move.w	d0,d1
	sub.w	ROW_BYTES(a4),d1
	move.w	d1,LAYER_SINGLE(a3)
	add.w	d0,d1
	move.l	(a2)+,d0
	add.l	BITMAPS(a4),d0
	move.l	d0,LAYER_SHOWN(a3)
	move.l	(a2)+,d0
	add.l	SPARE(a4),d0
	move.l	d0,LAYER_HIDDEN(a3)
	clr.l	LAYER_TOP(a3)
	movea.l	LAYER_LINES(a3),a0
	move.w	HEIGHT(a4),d0
level_line:				; 18 cycles a line
	move.w	d1,(a0)+
	dbra	d0,level_line
level_done:
	rts

; The lines above the new row move up, and the first one's modulo falls off into the spare word.
row_above:
	movea.l	LAYER_LINES(a3),a1
	lea	-2(a1),a0
	bra.s	above_next
above_line:				; 22 cycles a line
	move.w	(a1)+,(a0)+
above_next:
	dbra	d0,above_line
	move.w	LAYER_SINGLE(a3),(a0)
	move.w	(a0),(a1)
	movea.l	LAYER_LINES(a3),a0
	moveq	#0,d0
	move.w	-(a0),d0
	add.w	ROW_BYTES(a4),d0
	add.l	d0,LAYER_TOP(a3)
	rts

row_below:
	move.w	HEIGHT(a4),d1
	movea.l	LAYER_LINES(a3),a0
	adda.w	d1,a0
	adda.w	d1,a0
	lea	-2(a0),a1
	sub.w	d0,d1
	subq.w	#1,d1
	bra.s	below_next
below_line:				; 24 cycles a line
	move.w	-(a1),-(a0)
below_next:
	dbra	d1,below_line
	move.w	LAYER_SINGLE(a3),(a1)
	move.w	(a1),-(a1)
	rts

flip:
	movem.l	LAYER_SHOWN(a3),d0-d1
	exg	d0,d1
	movem.l	d0-d1,LAYER_SHOWN(a3)
	st	FLIPPED(a4)
	rts

set_color:
	lea	TmZoomerColors,a0
	add.w	d0,d0
	move.w	(a2)+,0(a0,d0.w)
	move.w	#2,OLD_COLORS(a4)
	rts

	TM_BSS
TmZoomerState:
	ds.b	STATE_BYTES
TmZoomerColors:				; the registers as last drawn
	ds.w	TM_ZOOM_REGISTERS
