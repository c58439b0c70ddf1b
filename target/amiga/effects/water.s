; Water in true colour: rings from a drop, and a swell, displace a reflection.
;
; Each pixel's distance from the drop, in perspective, is written into code as an offset into a table
; of the radial wave. Sliding the table moves the rings. The drop falls on the middle column, so one
; look-up serves a pixel on each side. The swell moves whole rows.

	include	part.i
	include	water.i
	include	root.i

	xdef	TmWaterMake,TmWaterDraw

FLATNESS	equ	3		; a ring's width over its height, at the drop
LEVEL_BYTES	equ	TM_WATER_TABLES/TM_WATER_LEVELS
REACH		equ	128		; of a byte's displacement, to either side

GROUP		equ	8		; pixels
INDEXES		equ	10		; registers that can hold an offset into the texture

; After the tables, the memory has a record for each row, and then the code. A record holds the row's
; place in the swell, the swell's strength there, and where in the texture it has moved the row.
ROW_BYTES	equ	8

OP_ROW		equ	$2879		; movea.l record,a4
OP_RIGHT_HALF	equ	$47ec		; lea 2*REACH(a4),a3
OP_TO_MIDDLE	equ	$41e8		; lea width/2(a0),a0
OP_LEFT_HALF	equ	$2248		; movea.l a0,a1
OP_RINGS	equ	$4caa		; movem.w ring(a2),d0-...
OP_RING		equ	$302a		; move.w ring(a2),dn
OP_TO_ADDRESS	equ	$0040
OP_RIGHT	equ	$10f3		; move.b x(a3,dn.w),(a0)+	18 cycles
OP_LEFT		equ	$1334		; move.b -x(a4,dn.w),-(a1)	18
OP_RETURN	equ	$4e75
LOAD_CYCLES	equ	12
MOVEM_CYCLES	equ	16		; and 4 a register

; The frame on the stack, at a6. Each has a word for each pixel of a group.
RINGS		equ	0		; its offset into the tables
REGISTERS	equ	RINGS+2*GROUP	; the index that holds what is there, in the upper byte
FRAME_BYTES	equ	REGISTERS+2*GROUP

	TM_CODE

; TmWaterMake: makes the tables and the code with which TmWaterDraw draws a pond.
; In:      a1 = const tm_water_pond *pond; a5 = the kernel
; Changes: nothing
TmWaterMake:
	movem.l	d0-d7/a0-a6,-(sp)
	lea	-FRAME_BYTES(sp),sp
	movea.l	sp,a6
	movea.l	TM_WATER_MEMORY(a1),a0
	bsr.s	make_tables
	movea.l	a0,a5
	moveq	#ROW_BYTES,d0
	mulu.w	TM_WATER_ROWS(a1),d0
	adda.l	d0,a0
	moveq	#0,d7
make_next_row:
	bsr.s	make_row
	addq.w	#1,d7
	cmp.w	TM_WATER_ROWS(a1),d7
	bne.s	make_next_row
	move.w	#OP_RETURN,(a0)
	lea	FRAME_BYTES(sp),sp
	movem.l	13*4(sp),a5-a6
	jsr	TM_FLUSH_CACHES(a5)
	movem.l	(sp)+,d0-d7/a0-a6
	rts

; For each level, the wave as offsets into the texture, twice over.
make_tables:
	moveq	#1,d2
tables_level:
	movea.l	TM_WATER_RING_WAVE(a1),a2
	move.w	#TM_WATER_RINGS-1,d3
tables_entry:
	move.w	(a2)+,d1
	muls.w	d2,d1
	asr.l	#3,d1
	move.w	d1,d0
	addi.w	#128,d0
	asr.w	#8,d0
	muls.w	TM_WATER_STRIDE(a1),d0
	cmp.w	TM_WATER_CREST(a1),d1
	blt.s	tables_store
	add.w	TM_WATER_GLINT(a1),d0
tables_store:
	move.w	d0,2*TM_WATER_RINGS(a0)
	move.w	d0,(a0)+
	dbra	d3,tables_entry
	lea	2*TM_WATER_RINGS(a0),a0
	addq.w	#1,d2
	cmpi.w	#TM_WATER_LEVELS,d2
	bls.s	tables_level
	rts

; Distances are in half pixels of the drop's row.
; In: d7 = the row, a5 = its record, a0 = its code. Moves a5 and a0 on.
make_row:
	move.w	TM_WATER_HORIZON(a1),d0
	move.w	d0,d1
	add.w	d7,d0			; this row below the horizon,
	add.w	TM_WATER_DROP(a1),d1	; and the drop's
	move.w	d1,d2
	sub.w	d0,d2
	muls.w	d1,d2
	muls.w	#2*FLATNESS,d2
	divs.w	d0,d2
	move.w	d2,d6
	lsl.w	#2,d6
	move.w	d6,(a5)+
	moveq	#0,d6
	move.w	d0,d6
	lsl.l	#8,d6
	divu.w	d1,d6			; how large things look here, as 8.8
	move.w	d6,(a5)+
	move.w	#OP_ROW,(a0)+
	move.l	a5,(a0)+
	addq.l	#4,a5
	move.l	#OP_RIGHT_HALF*$10000+2*REACH,(a0)+
	move.w	#OP_TO_MIDDLE,(a0)+
	move.w	TM_WATER_WIDTH(a1),(a0)
	lsr.w	(a0)+
	move.w	#OP_LEFT_HALF,(a0)+
	mulu.w	#256,d1
	divu.w	d0,d1
	moveq	#0,d4
	move.w	d1,d4			; the distance across, as 24.8,
	movea.l	d4,a3
	adda.l	d4,a3			; and its step
	move.w	d2,d1
	bpl.s	row_behind
	neg.w	d1
row_behind:
	muls.w	d2,d2
	movea.l	d2,a4
	moveq	#0,d5			; x
row_pixel:
	move.l	d4,d0
	lsr.l	#8,d0
	mulu.w	d0,d0
	add.l	a4,d0
	add.l	a3,d4
	moveq	#0,d3
	cmpi.l	#TM_WATER_RINGS*TM_WATER_RINGS,d0
	bcc.s	row_write		; out of the rings' reach
	RAISE_ROOT d0,d1,d2
	move.w	#TM_WATER_RINGS,d3
	sub.w	d1,d3
	move.w	d3,d0
	mulu.w	d6,d0
	lsl.l	#2,d0
	swap	d0			; the level falls with the distance from drop and viewer
	cmpi.w	#TM_WATER_LEVELS-1,d0
	bls.s	row_level
	moveq	#TM_WATER_LEVELS-1,d0
row_level:
	mulu.w	#LEVEL_BYTES,d0
	add.w	d3,d3
	add.w	d0,d3
row_write:
	moveq	#GROUP-1,d0
	and.w	d5,d0
	add.w	d0,d0
	move.w	d3,RINGS(a6,d0.w)
	addq.w	#1,d5
	moveq	#GROUP-1,d0
	and.w	d5,d0
	bne	row_pixel
	movem.l	d1/d4-d7,-(sp)
	bsr.s	load_rings
	bsr	move_pixels
	movem.l	(sp)+,d1/d4-d7
	move.w	d5,d0
	add.w	d0,d0
	cmp.w	TM_WATER_WIDTH(a1),d0
	bne	row_pixel
	rts

; Writes the code that puts a group's offsets in registers. They lie ever lower in the table. Those of
; the first pixels come in one `movem` if that is faster, and equal ones share a register.
; Changes: d0-d4, d6-d7, a0, a2
load_rings:
	move.w	RINGS(a6),d0
	move.w	d0,d1			; the lowest offset so far
	moveq	#0,d2			; the last pixel so far, doubled
	moveq	#LOAD_CYCLES-MOVEM_CYCLES-4,d4	; what the `movem` saves
rings_more:
	move.w	RINGS+2(a6,d2.w),d3
	move.w	d0,d6
	sub.w	d3,d6
	sub.w	d2,d6
	cmpi.w	#2*(INDEXES-GROUP+1),d6	; each later pixel may need a register
	bgt.s	rings_span
	sub.w	d3,d1
	beq.s	rings_same
	addi.w	#LOAD_CYCLES,d4
	sub.w	d1,d4
	sub.w	d1,d4
rings_same:
	move.w	d3,d1
	addq.w	#2,d2
	cmpi.w	#2*(GROUP-1),d2
	bne.s	rings_more
rings_span:
	moveq	#0,d6			; the next pixel, doubled
	moveq	#0,d7			; the next free register
	tst.w	d4
	ble.s	rings_single
	sub.w	d1,d0
	move.w	#OP_RINGS,(a0)+
	lea	masks(pc),a2
	move.w	0(a2,d0.w),(a0)+
	move.w	d1,(a0)+
	lsr.w	#1,d0
	move.w	d0,d7
	addq.w	#1,d7
rings_loaded:
	move.w	RINGS(a6,d6.w),d3
	sub.w	d1,d3
	lsr.w	#1,d3
	move.b	indexes(pc,d3.w),REGISTERS(a6,d6.w)
	addq.w	#2,d6
	cmp.w	d2,d6
	bls.s	rings_loaded
	bra.s	rings_next
rings_single:
	move.w	RINGS(a6,d6.w),d1
	move.b	indexes(pc,d7.w),d3
	addq.w	#1,d7
	moveq	#$70,d0
	and.b	d3,d0
	lsl.w	#5,d0
	tst.b	d3
	bpl.s	rings_load
	addi.w	#OP_TO_ADDRESS,d0
rings_load:
	addi.w	#OP_RING,d0
	move.w	d0,(a0)+
	move.w	d1,(a0)+
rings_keep:
	move.b	d3,REGISTERS(a6,d6.w)
	addq.w	#2,d6
rings_next:
	cmpi.w	#2*GROUP,d6
	beq.s	rings_done
	move.b	REGISTERS-2(a6,d6.w),d3
	cmp.w	RINGS(a6,d6.w),d1
	beq.s	rings_keep
	bra.s	rings_single
rings_done:
	rts

; d0-d7, a5 and a6, as an instruction's index, and each with those before it as a mask.
indexes:
	dc.b	$00,$10,$20,$30,$40,$50,$60,$70,$d0,$e0
masks:	dc.w	$0001,$0003,$0007,$000f,$001f,$003f,$007f,$00ff,$20ff,$60ff

; In: d5 = the x after the group. Changes: d0-d1, d5, a0, a2
move_pixels:
	add.w	d5,d5
	subi.w	#2*GROUP+REACH,d5
	lea	order(pc),a2
	moveq	#0,d0
pixels_next:
	move.b	(a2)+,d0
	move.w	REGISTERS(a6,d0.w),d1
	move.b	(a2)+,d1
	add.b	d5,d1
	move.w	#OP_RIGHT,(a0)+
	move.w	d1,(a0)+
	not.b	d1
	move.w	#OP_LEFT,(a0)+
	move.w	d1,(a0)+
	cmpi.b	#2*(GROUP-1),d0
	bne.s	pixels_next
	rts

; The order of a group's pixels in TM_HAM_BYTES_2X2, which mirrored is the same backwards. Each is
; given as its texel's offset and its byte's.
order:	dc.b	0,0,8,8,2,3,10,11,4,4,12,12,6,7,14,15

; SWELL register: the linear wave at d2, times the strength in d1, in texels.
SWELL	macro
	andi.w	#2*TM_WATER_SWELL-2,d2
	move.w	0(a3,d2.w),\1
	muls.w	d1,\1
	add.l	d5,\1
	swap	\1
	endm

; TmWaterDraw: draws water with rings and a swell into a true-colour chunky buffer.
; In:      a0 = void *chunky: a buffer of TM_HAM_BYTES_2X2; a1 = const tm_water_pond *pond
;          d0.w = spread: of the rings. The next drop falls at TM_WATER_RINGS.
;          d1.w = phase: the swell's, which brings it nearer as it grows
; Changes: nothing
TmWaterDraw:
	movem.l	d0-d7/a0-a6,-(sp)
	movea.l	TM_WATER_MEMORY(a1),a5
	andi.w	#TM_WATER_RINGS-1,d0
	add.w	d0,d0
	lea	0(a5,d0.w),a2
	lea	TM_WATER_TABLES(a5),a5
	move.w	d1,d3
	add.w	d3,d3
	move.l	#$8000,d5
	move.w	TM_WATER_STRIDE(a1),d6
	movea.l	TM_WATER_SWELL_WAVE(a1),a3
	movea.l	TM_WATER_TEXTURE(a1),a4
	adda.w	TM_WATER_WIDTH(a1),a4
	lea	-REACH(a4),a4
	move.w	TM_WATER_ROWS(a1),d7
	subq.w	#1,d7
draw_row:				; about 300 cycles
	move.w	(a5)+,d2
	add.w	d3,d2
	move.w	(a5)+,d1
	SWELL	d0
	addi.w	#2*TM_WATER_SWELL/4,d2
	SWELL	d2
	asr.w	#1,d2
	muls.w	d6,d2
	add.w	d0,d0
	ext.l	d0
	add.l	d0,d2
	add.l	a4,d2
	move.l	d2,(a5)+
	adda.w	d6,a4
	dbra	d7,draw_row
	jsr	(a5)
	movem.l	(sp)+,d0-d7/a0-a6
	rts
