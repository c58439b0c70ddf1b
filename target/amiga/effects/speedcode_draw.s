; Runs the code that TmSpeedcodeMake has written.

	include	sections.i
	include	effects/speedcode.i

	xdef	TmSpeedcodeDraw

	TM_CODE

; TmSpeedcodeDraw: runs speedcode to fill a chunky buffer with a scrolled texture. Pixels that are
; blank in every view are left alone, so the buffer should start as zeros.
; In:      a0 = void *chunky; a1 = void *code
;          a2 = const void *texture: as TmSpeedcodeTexture has built it
;          d0.w, d1.w = u, v: the texture's scroll, from 0 to less than its size
;          d2.w, d3.w = x, y: the view's corner in the table, with x in whole NAME_PAN_STEPs
; Changes: nothing
TmSpeedcodeDraw:
	movem.l	d0-d7/a0-a6,-(sp)
	movea.l	a1,a6
	lea	-5*4(sp),sp		; a0-a4, for the code
	bsr	aim
	moveq	#0,d7			; only the code of pairs, which has no use for it, changes it
	cmpi.w	#TM_CODE_TWINS,TM_UV_AT_CODE(a6)
	bcs.s	draw_view
	move.w	#TM_UV_LEFT_BITS,d7
draw_view:
	move.w	TM_UV_AT_VIEW_GROUPS(a6),d4
	mulu.w	TM_UV_AT_GROUP_BYTES(a6),d4	; bytes for each call
	move.w	TM_UV_AT_VIEW_ROWS(a6),d5	; calls
	move.w	TM_UV_AT_GROUPS(a6),d6
	mulu.w	d6,d3
	cmp.w	TM_UV_AT_VIEW_GROUPS(a6),d6
	bne.s	draw_rows
	mulu.w	d5,d4			; whole rows follow one another, so one call does all
	mulu.w	d5,d6
	add.l	d6,d3
	divu.w	TM_UV_AT_SEGMENT(a6),d3
	lsl.l	#2,d3
	move.l	TM_UV_HEADER_BYTES-4(a6,d3.l),d0	; the last segment, where the code starts
	movea.l	a0,a6
	lea	0(a0,d4.l),a5
	movem.l	(sp)+,a0-a4
	bsr.s	draw_jump
	movem.l	(sp)+,d0-d7/a0-a6
	rts

draw_rows:
	andi.l	#$ffff,d2
	divu.w	TM_UV_AT_GROUP(a6),d2
	add.w	d2,d3
	add.w	TM_UV_AT_VIEW_GROUPS(a6),d3
	andi.l	#$ffff,d6
	divu.w	TM_UV_AT_SEGMENT(a6),d6
	lsl.w	#2,d6			; bytes of the index for each row
	divu.w	TM_UV_AT_SEGMENT(a6),d3
	mulu.w	#4,d3
	lea	TM_UV_HEADER_BYTES-4(a6),a5
	adda.l	d3,a5			; the entry of the first row's last segment
	movea.l	a0,a6
	movem.l	(sp)+,a0-a4
	move.w	d6,-(sp)
	move.w	d5,-(sp)
	move.l	d4,-(sp)
	move.l	a5,-(sp)

draw_call:
	movea.l	(sp),a5			; 12
	move.l	(a5),d0			; 12
	adda.w	10(sp),a5		; 16
	move.l	a5,(sp)			; 12
	movea.l	a6,a5			; 4
	adda.l	4(sp),a5		; 18
	bsr.s	draw_jump		; 18 + 28, and 14 more for the last stop
	adda.l	4(sp),a6		; 18
	subq.w	#1,8(sp)		; 16
	bne.s	draw_call		; 10
	lea	12(sp),sp
	movem.l	(sp)+,d0-d7/a0-a6
	rts
draw_jump:
	move.l	d0,-(sp)
	rts

; Works out the registers, above the return address. Changes: d4-d6, a2-a4
aim:
	lea	4(sp),a3
	lea	TM_UV_AT_STRIPS(a6),a4
	adda.l	#UV_BIAS,a2
	move.w	TM_UV_AT_STRIP_COUNT(a6),d6
	subq.w	#1,d6
	move.w	d0,d4			; U is in the first strip's texels
	bra.s	aim_scaled
aim_strip:
	move.w	TM_UV_STRIP_WIDTH(a4),d4
	mulu.w	d0,d4
	moveq	#0,d5
	move.w	TM_UV_AT_STRIPS+TM_UV_STRIP_WIDTH(a6),d5
	lsr.w	#1,d5
	add.l	d5,d4
	divu.w	TM_UV_AT_STRIPS+TM_UV_STRIP_WIDTH(a6),d4
aim_scaled:
	mulu.w	TM_UV_AT_LAYERS(a6),d4
	add.l	d4,d4
	move.w	TM_UV_STRIP_ROW_BYTES(a4),d5
	mulu.w	d1,d5
	add.l	d5,d4
	add.l	TM_UV_STRIP_OFFSET(a4),d4
	add.l	a2,d4
	move.l	d4,(a3)+
	lea	TM_UV_STRIP_BYTES(a4),a4
	dbra	d6,aim_strip
	tst.w	TM_UV_AT_CODE(a6)
	bne.s	aim_done
	rept	2			; pairs have a copy for the left pixels, and one for the right
	add.l	TM_UV_AT_TEXTURE_BYTES(a6),d4
	move.l	d4,(a3)+
	endr
aim_done:
	rts
