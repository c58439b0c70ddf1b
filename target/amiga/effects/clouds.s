; Two layers of cloud in perspective, behind a horizon and above their reflection, with no pixel
; drawn. The clouds are the odd planes and the land the even ones.
;
; Modulos pick a row for each line. Lowering the scroll register along a line drops up to 15 pixels,
; which narrows the clouds from one prescaled copy to the next.

	include	sections.i
	include	hardware.i
	include	display.i
	include	clouds.i

	xdef	TmCloudsPrepare,TmCloudsMove,TmCloudsPaint
	xref	TmCloudsScale,TmShadesPrepare,TmShades,TmCopperMode,TmCopperEnd

MOST_LINES	equ	256
MOST_LAKE	equ	96
PHASES		equ	64
FETCHED		equ	TM_CLOUDS_WIDTH/8
LAND_ROW	equ	80
ZONES		equ	7		; of three words each, with a scroll value of its own
LINE_END	equ	$df		; with the bit that marks a wait
SKY_COLORS	equ	COLOR00+2*2	; where the land is 1

; Offsets of values in the list: from its start, and in a line.
POINTERS	equ	4*TM_MODE_MOVE_COUNT+2
LAND_COLORS	equ	POINTERS+5*8
LINES		equ	LAND_COLORS-2+3*8*4
CLOUD_MODULO	equ	6
LAND_MODULO	equ	10
COLORS		equ	18

	TM_CODE

; TmCloudsPrepare: makes the scaled copies of the clouds, and a black copper list. It touches no
; hardware.
; In:      a1 = const tm_clouds *scene; a2 = const tm_mode *mode; a5 = the kernel
; Changes: nothing
TmCloudsPrepare:
	movem.l	d0-d7/a0-a4,-(sp)
	jsr	TmShadesPrepare
	bsr.s	make_sky
	bsr	make_lake
	bsr	make_list
	movem.l	(sp)+,d0-d7/a0-a4
	rts

; Out: d0.w = 16 times the copy for line d5.w of the sky, plus the pixels to drop
narrowing:
	moveq	#16*TM_CLOUDS_COPIES,d0
	mulu.w	d5,d0
	divu.w	TM_CLOUDS_SKY(a1),d0
	rts

; Notes each line's offsets, and makes a copy whenever its last line is past.
make_sky:
	lea	offsets,a0
	movea.l	TM_CLOUDS_DEPTHS(a1),a3
	moveq	#0,d5
	moveq	#0,d6			; the copy so far,
	move.w	(a3),d1			; and its first row
sky_line:
	bsr.s	narrowing
	lsr.w	#4,d0
	move.w	d0,d2
	mulu.w	TM_CLOUDS_ROWS(a1),d2
	cmp.w	TM_CLOUDS_SKY(a1),d5
	bne.s	sky_depth
	subq.l	#2,a3
sky_depth:
	add.w	(a3)+,d2
	cmp.w	d0,d6
	beq.s	sky_offsets
	exg	d0,d6
	jsr	TmCloudsScale
	move.w	d2,d1
sky_offsets:
	mulu.w	#TM_CLOUDS_ROW,d2
	move.w	d2,(a0)+		; only differences count, so a word will do
	moveq	#LAND_ROW,d0
	mulu.w	d5,d0
	move.w	d0,(a0)+
	addq.w	#1,d5
	cmp.w	TM_CLOUDS_SKY(a1),d5
	bls.s	sky_line
	rts

; Out: d4.w = the lake's lines
lake_lines:
	move.w	TM_MODE_LINES(a2),d4
	sub.w	TM_CLOUDS_SKY(a1),d4
	rts

; Out: d5.w = the line of the sky that line d6.w of the lake mirrors. Changes: d0
mirrored:
	move.w	TM_CLOUDS_SKY(a1),d5
	move.w	d5,d0
	mulu.w	d6,d0
	divu.w	d4,d0
	sub.w	d0,d5
	subq.w	#1,d5
	rts

; Works out the lake's modulos for each phase of the ripple, from the sky's last line on.
make_lake:
	bsr.s	lake_lines
	lea	offsets,a3
	movea.l	TM_CLOUDS_WAVE(a1),a4
	moveq	#0,d6
lake_line:
	bsr.s	mirrored
	moveq	#48,d1			; waves grow longer towards the viewer,
	add.w	d6,d1
	move.l	#$20000,d2
	divu.w	d1,d2
	moveq	#16,d3			; and higher
	move.w	d3,d1
	add.w	d6,d3
	add.w	d4,d1
	lsl.l	#8,d3
	divu.w	d1,d3
	move.w	d6,d0
	lsl.w	#2,d0
	lea	ripples,a0
	adda.w	d0,a0
	moveq	#PHASES-1,d7
lake_phase:
	andi.w	#255,d2
	move.w	d2,d0
	add.w	d0,d0
	move.w	0(a4,d0.w),d0
	muls.w	d3,d0
	swap	d0
	add.w	d5,d0
	bpl.s	lake_above
	moveq	#0,d0
lake_above:
	move.w	TM_CLOUDS_SKY(a1),d1
	subq.w	#1,d1
	cmp.w	d1,d0
	bls.s	lake_inside
	move.w	d1,d0
lake_inside:
	lsl.w	#2,d0
	tst.w	d6
	bne.s	lake_step
	lsl.w	#2,d1
	move.l	0(a3,d1.w),(a0)
lake_step:
	move.l	0(a3,d0.w),4(a0)	; the next line starts from these offsets
	rept	2
	moveq	#-FETCHED,d0
	add.w	4(a0),d0
	sub.w	(a0),d0
	move.w	d0,(a0)+
	endr
	lea	4*MOST_LAKE(a0),a0
	addq.w	#256/PHASES,d2
	dbra	d7,lake_phase
	addq.w	#1,d6
	cmp.w	d4,d6
	bne	lake_line
	rts

make_list:
	movea.l	TM_CLOUDS_LIST(a1),a0
	jsr	TmCopperMode
	move.l	#BPL1PT*$10000,d0
	moveq	#2*5-1,d1
list_pointer:
	move.l	d0,(a0)+
	addi.l	#2*$10000,d0
	dbra	d1,list_pointer
	move.w	#COLOR00,d2
	bsr	add_colors
	move.w	#COLOR00+2*8,d2
	bsr	add_colors
	move.w	#COLOR00+2*10,d2
	bsr	add_colors

	lea	offsets,a3
	moveq	#0,d7
list_line:
	move.w	d7,d5
	move.w	d7,d6
	sub.w	TM_CLOUDS_SKY(a1),d6
	bmi.s	list_add
	bsr	lake_lines
	bsr	mirrored
list_add:
	bsr.s	add_line
	addq.l	#4,a3
	addq.w	#1,d7
	cmp.w	TM_MODE_LINES(a2),d7
	bne.s	list_line
	jmp	TmCopperEnd

; In: d7.w = the line; d5.w = the line of the sky that it shows; a3 = its offsets, if in the sky
add_line:
	move.w	TM_MODE_TOP(a2),d3
	add.w	d7,d3
	lsl.w	#8,d3
	move.w	d3,(a0)
	addi.w	#LINE_END-$100,(a0)+	; this also takes the list past line 255
	move.w	#$fffe,(a0)+
	moveq	#-FETCHED,d0
	move.w	d0,d1
	add.w	4(a3),d0
	add.w	6(a3),d1
	sub.w	(a3),d0
	sub.w	2(a3),d1
	move.w	#BPL1MOD,(a0)+
	move.w	d0,(a0)+
	move.w	#BPL2MOD,(a0)+
	move.w	d1,(a0)+
	bsr	narrowing
	moveq	#15,d4
	and.w	d0,d4
	moveq	#3,d6
	mulu.w	d4,d6
	addi.w	#47,d6			; six times the zone's delay, which is 7 in the middle
	bsr.s	add_scroll
	move.w	#SKY_COLORS,d2
	bsr.s	add_colors
	lea	places(pc),a4
	moveq	#ZONES-2,d1
line_zone:
	move.b	(a4)+,d3
	move.w	d3,(a0)+
	move.w	#$fffe,(a0)+
	sub.w	d4,d6
	bsr.s	add_scroll
	dbra	d1,line_zone
	rts

add_scroll:
	move.l	d6,d0
	divu.w	#6,d0
	move.w	#BPLCON1,(a0)+
	move.w	d0,(a0)+
	rts

; Adds the eight registers from d2.w on that the clouds' planes reach, in black.
add_colors:
	lea	cloud_colors(pc),a4
	moveq	#8-1,d1
add_color:
	moveq	#0,d0
	move.b	(a4)+,d0
	add.w	d2,d0
	move.w	d0,(a0)+
	clr.w	(a0)+
	dbra	d1,add_color
	rts

cloud_colors:
	dc.b	2*0,2*1,2*4,2*5,2*16,2*17,2*20,2*21

; A word is lost if the delay changes while the beam is between the old and the new value. So delays
; of 7 and more change early in their word, and lesser ones late in the word before.
EARLY	equ	$35
LATE	equ	$31
places:	dc.b	EARLY+24,EARLY+48,EARLY+72,LATE+96,LATE+120,LATE+144

; POINT plane: gives a plane the address in d0.
POINT	macro
	move.w	d0,POINTERS+8*\1+4(a0)
	swap	d0
	move.w	d0,POINTERS+8*\1(a0)
	swap	d0
	endm

; TmCloudsMove: scrolls the two layers of cloud, and ripples the lake. The list may be on show, if
; this is called at the top of the frame.
; In:      a1 = const tm_clouds *scene; a2 = const tm_mode *mode
;          d0.w, d1.w = low, high: the rows by which each layer has come nearer
;          d2.w = phase: the ripple's, of which 64 are one wave
; Changes: nothing
TmCloudsMove:
	movem.l	d0/d4/a0/a3,-(sp)
	movea.l	TM_CLOUDS_LIST(a1),a0
	bsr	first_row
	POINT	0
	addi.l	#FETCHED,d0
	POINT	2
	move.w	d1,d0
	bsr	first_row
	addi.l	#2*FETCHED,d0
	POINT	4
	move.l	TM_CLOUDS_LAND(a1),d0
	subq.l	#2,d0			; the first word lies left of the window
	POINT	1
	addi.l	#LAND_ROW/2,d0
	POINT	3

	moveq	#PHASES-1,d0
	and.w	d2,d0
	mulu.w	#4*(MOST_LAKE+1),d0
	lea	ripples,a3
	adda.w	d0,a3
	moveq	#TM_CLOUDS_LINE,d0
	mulu.w	TM_CLOUDS_SKY(a1),d0
	lea	LINES-TM_CLOUDS_LINE(a0),a0
	adda.l	d0,a0
	bsr	lake_lines
	subq.w	#1,d4
move_line:				; 50 cycles
	move.w	(a3)+,CLOUD_MODULO(a0)
	move.w	(a3)+,LAND_MODULO(a0)
	lea	TM_CLOUDS_LINE(a0),a0
	dbra	d4,move_line
	movem.l	(sp)+,d0/d4/a0/a3
	rts

; Out: d0.l = the address of the top line's row, for a layer that has moved by d0.w. Changes: a3
first_row:
	andi.l	#$ffff,d0
	divu.w	TM_CLOUDS_ROWS(a1),d0
	swap	d0
	movea.l	TM_CLOUDS_DEPTHS(a1),a3
	add.w	(a3),d0
	mulu.w	#TM_CLOUDS_ROW,d0
	add.l	TM_CLOUDS_MEMORY(a1),d0
	rts

; TmCloudsPaint: writes the land's colours into the copper list, and eight colours for each line. It
; uses TmShades.
; In:      a1 = const tm_clouds *scene; a2 = const tm_mode *mode
;          a3 = const uint32_t *colors: TM_CLOUDS_COLORS of them; a6 = CUSTOM
; Changes: nothing
TmCloudsPaint:
	movem.l	d0-d4/a0-a1/a4,-(sp)
	movea.l	TM_CLOUDS_LIST(a1),a0
	lea	4*5*8(a3),a4
	moveq	#3-1,d2
paint_land:
	move.w	(a4)+,d0
	lsl.w	#4,d0
	move.b	(a4)+,d0
	lsl.w	#4,d0
	move.b	(a4)+,d0
	lsr.w	#4,d0
	rept	8
	move.w	d0,LAND_COLORS(a0)
	addq.l	#4,a0
	endr
	dbra	d2,paint_land

	bsr	lake_lines
	move.w	TM_CLOUDS_SKY(a1),d2
	lsr.w	#1,d2
	movea.l	TM_CLOUDS_LIST(a1),a0
	lea	LINES+COLORS(a0),a0
	movea.l	a3,a1
	bsr.s	paint_band
	bsr.s	paint_band
	lea	4*8(a1),a1
	move.w	d4,d2
	bsr.s	paint_band
	movem.l	(sp)+,d0-d4/a0-a1/a4
	rts

; Shades d2.w lines from the colours at a1 to the next eight, and moves a0 and a1 on.
paint_band:
	lea	4*8(a1),a4
	moveq	#TM_CLOUDS_LINE,d0
	moveq	#8,d1
	jsr	TmShades
	mulu.w	d2,d0
	adda.l	d0,a0
	movea.l	a4,a1
	rts

	TM_BSS
offsets:
	ds.l	MOST_LINES+1		; for each line of the sky: into the copies, and into the land

	TM_NBSS
ripples:
	ds.l	PHASES*(MOST_LAKE+1)
