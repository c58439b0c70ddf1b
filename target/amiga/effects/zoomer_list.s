; The zoomer's copper lists. They scale vertically, with a modulo of one row or two for each line.

	include	effects/zoomer_state.i

	xdef	TmZoomerList,TmZoomerFade
	xdef	TmZoomerShow			; not for C: a step of TmZoomerDraw
	xref	TmZoomerState,TmZoomerColors,TmZoomerBlit
	xref	TmCopperMode,TmCopperSprites,TmCopperEnd,TmSpritePlace,TmFadePalette

MOST_PLANES	equ	5
FOREGROUND_FIRST	equ	$0040	; BPLCON2; its zeros put the sprites behind both layers
LINE_START	equ	$07
LINE_END	equ	$df		; past the fetch, and the one place that also crosses line 255

; Offsets of values from LIST_CONTROL.
AT_BPLCON0	equ	2
AT_POINTERS	equ	6
POINTER_BYTES	equ	8
AT_COLORS	equ	AT_POINTERS+MOST_PLANES*POINTER_BYTES
AT_BACKGROUND	equ	AT_COLORS+4*(TM_ZOOM_REGISTERS-1)+4
AT_ODD_MODULO	equ	AT_BACKGROUND+8
AT_EVEN_MODULO	equ	AT_ODD_MODULO+4
LINE_BYTES	equ	12

	TM_CODE

; TmZoomerList: builds one of the zoomer's two copper lists. The list is black until it has been
; drawn.
; In:      a0 = void *list: TM_ZOOMER_LIST bytes of chip RAM, and TM_ZOOMER_LINE for each line
;          a2 = const tm_mode *mode: of the zoom's width and height; a5 = the kernel
; Changes: nothing
TmZoomerList:
	movem.l	d0-d3/d7/a0-a1/a3-a4,-(sp)
	lea	TmZoomerState,a4
	move.l	a0,-(sp)
	jsr	TmCopperMode
	bsr	add_sprites
	TM_COPPER_MOVE BPLCON2,FOREGROUND_FIRST
	move.w	#BPLCON1,(a0)+
	moveq	#$11,d0
	mulu.w	TM_MODE_LEAD(a2),d0
	move.w	d0,(a0)+
	move.l	a0,d0
	sub.l	(sp)+,d0
	move.w	d0,LIST_CONTROL(a4)
	TM_COPPER_MOVE BPLCON0,BPLCON0_COLOR
	move.w	#BPL1PT,d0
	moveq	#2*MOST_PLANES-1,d1
	bsr.s	add_moves
	move.w	#COLOR00+2,d0
	moveq	#TM_ZOOM_REGISTERS-2,d1
	bsr.s	add_moves

	move.w	TM_MODE_TOP(a2),d0
	bsr.s	add_background
	subq.w	#1,d0
	move.w	HEIGHT(a4),d1
	subq.w	#1,d1
list_line:
	moveq	#LINE_END-256,d2
	bsr.s	add_wait
	TM_COPPER_MOVE BPL1MOD,0
	TM_COPPER_MOVE BPL2MOD,0
	addq.w	#1,d0
	dbra	d1,list_line
	bsr.s	add_wait
	addq.w	#1,d0
	bsr.s	add_background
	jsr	TmCopperEnd
	movem.l	(sp)+,d0-d3/d7/a0-a1/a3-a4
	rts

; Colour 0 is set only on the lines of the picture, which leaves black bars above and below it.
add_background:
	moveq	#LINE_START,d2
	bsr.s	add_wait
	TM_COPPER_MOVE COLOR00,0
	rts

; In: d0.b = the line; d2.b = the place on it
add_wait:
	move.b	d0,(a0)+
	move.b	d2,(a0)+
	move.w	#$fffe,(a0)+
	rts

; Zeros for d1.w + 1 registers from d0.w on.
add_moves:
	move.w	d0,(a0)+
	clr.w	(a0)+
	addq.w	#2,d0
	dbra	d1,add_moves
	rts

; The sprites follow the IDs, in attached pairs from left to right.
add_sprites:
	lea	-32(sp),sp
	movea.l	sp,a3
	movea.l	INDEX(a4),a1
	moveq	#2*TM_ZOOM_ID_BYTES,d3
	mulu.w	TM_ZOOM_LEVELS(a1),d3
	pea	TM_ZOOM_IDS(a1,d3.w)
	movem.w	TM_ZOOM_SPRITE_X(a1),d0-d3
	movea.l	(sp)+,a1
	move.w	d3,-(sp)
	bra.s	sprites_next
sprites_place:
	jsr	TmSpritePlace
	move.l	a1,(a3)+
	rept	4
	adda.w	d2,a1
	endr
	addq.l	#8,a1
	btst	#0,d3
	bne.s	sprites_next
	addi.w	#16,d0
sprites_next:
	dbra	d3,sprites_place
	move.w	(sp)+,d1
	movea.l	sp,a1
	jsr	TmCopperSprites
	lea	32(sp),sp
	rts

; TmZoomerShow: for TmZoomerDraw; brings a list up to date.
; In:      a0 = the list; a4 = the state
; Changes: d0-d5, a0-a3
TmZoomerShow:
	lea	PICTURE(a4),a3
	move.w	LAYER_PLANES(a3),d0
	beq.s	show_done
	adda.w	LIST_CONTROL(a4),a0
	lea	AT_POINTERS(a0),a1
	move.w	ROW_BYTES(a4),d4
	ext.l	d4
	tst.w	FOREGROUND+LAYER_PLANES(a4)
	bne.s	show_both
	move.w	d0,d1
	ror.w	#4,d0
	ori.w	#BPLCON0_COLOR,d0
	move.w	d0,AT_BPLCON0(a0)
	moveq	#POINTER_BYTES,d5
	bsr.s	point_planes
	bra.s	show_lines
show_both:
	move.w	#MOST_PLANES*BPLCON0_PLANE+BPLCON0_DUAL+BPLCON0_COLOR,AT_BPLCON0(a0)
	moveq	#3,d1
	moveq	#2*POINTER_BYTES,d5
	bsr.s	point_planes
	lea	FOREGROUND(a4),a3
	lea	AT_POINTERS+POINTER_BYTES(a0),a1
	moveq	#2,d1
	cmp.w	LAYER_PLANES(a3),d1
	beq.s	show_foreground
	moveq	#0,d4			; three and one is not a mode, so a single plane goes in twice
show_foreground:
	bsr.s	point_planes
show_lines:
	move.l	#TM_BLIT_COPY*$10000,BLTCON0(a6)
	moveq	#-1,d0
	move.l	d0,BLTAFWM(a6)
	moveq	#LINE_BYTES-2,d0
	move.l	d0,BLTAMOD(a6)
	lea	AT_EVEN_MODULO(a0),a1
	bsr.s	copy_lines
	lea	PICTURE(a4),a3
	lea	AT_ODD_MODULO(a0),a1
	bsr.s	copy_lines

	tst.w	OLD_COLORS(a4)
	bne.s	show_colors
show_done:
	rts

; In: a1 = the first pointer; d1.w = how many; d4.l, d5.w = the steps in the bitmap and the list
point_planes:
	move.l	LAYER_SHOWN(a3),d0
	add.l	LAYER_TOP(a3),d0
point_plane:
	move.w	d0,4(a1)
	swap	d0
	move.w	d0,(a1)
	swap	d0
	add.l	d4,d0
	adda.w	d5,a1
	subq.w	#1,d1
	bne.s	point_plane
	rts

copy_lines:
	move.l	LAYER_LINES(a3),BLTAPT(a6)
	move.l	a1,BLTDPT(a6)
	moveq	#1,d1
	move.w	HEIGHT(a4),d2
	jmp	TmZoomerBlit

show_colors:
	subq.w	#1,OLD_COLORS(a4)
	lea	TmZoomerColors,a1
write_colors:
	move.w	(a1)+,AT_BACKGROUND(a0)
	lea	AT_COLORS(a0),a0
	moveq	#TM_ZOOM_REGISTERS-2,d0
show_color:				; 30 cycles a colour
	move.w	(a1)+,(a0)
	addq.l	#4,a0
	dbra	d0,show_color
	rts

; TmZoomerFade: darkens the copper list that TmZoomerDraw has just made. It takes about 5% of a
; frame.
; In:      a0 = void *list; d2.w = level: from 0 for black to TM_FULL, which costs nothing
; Changes: nothing
TmZoomerFade:
	cmpi.w	#TM_FULL,d2
	beq.s	fade_done
	movem.l	d0-d1/d3/a0-a1/a3,-(sp)
	lea	-2*TM_ZOOM_REGISTERS(sp),sp
	movea.l	sp,a3
	lea	TmZoomerColors,a1
	moveq	#TM_ZOOM_REGISTERS,d1
	moveq	#$000,d3
	jsr	TmFadePalette
	lea	TmZoomerState,a3
	move.w	#2,OLD_COLORS(a3)	; for when the fade stops
	adda.w	LIST_CONTROL(a3),a0
	bsr.s	write_colors
	lea	2*TM_ZOOM_REGISTERS(sp),sp
	movem.l	(sp)+,d0-d1/d3/a0-a1/a3
fade_done:
	rts
