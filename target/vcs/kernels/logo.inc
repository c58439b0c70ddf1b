; A wide logo behind a sliding window; see docs/vcs/vcs-logo.md.
;
; The two players make a black stencil of 48 pixels, which moves in steps of 8. The playfield lights
; it from behind, and a black missile on each side trims the light to the pixel. The loop takes
; exactly one line, so a single delay before it suits its timing to any place on the screen.
.include "kernels/bitmaps.inc"

LOGO_LEAD = 14			; from the line of the call to the logo's first
LOGO_WIDEST = 40		; the window
LOGO_EDGES = 160/4+1		; of the playfield's blocks

; Chooses the logo that `vcs-convert logo` called NAME, centred and fully open. Changes A; 35 cycles.
.macro LOGO_USE name
	BITMAP_POINT LogoColumns, OF name, {"COLUMNS"}
	BITMAP_POINT LogoColors, OF name, {"COLORS"}
	lda	#OF name, {"HEIGHT"}
	sta	LogoHeight
	lda	#OF name, {"LEFT"}
	sta	LogoLeft
	lda	#LOGO_WIDEST
	sta	LogoOpening
.endmacro

; The operand of one of the loop's instructions, in RAM.
.define LOGO_OPERAND(instruction) z:LogoLoop+<(instruction+1-LogoLoopImage)

; Puts the address of the next column into one of the loop's loads.
.macro LOGO_NEXT_COLUMN load
	.repeat 2, half
	lda	(LogoColumns),y
	sta	LOGO_OPERAND {load}+half
	iny
	.endrepeat
.endmacro

.pushseg
.zeropage
LogoPlace:	.res 1		; the window's left edge within the logo
LogoOpening:	.res 1
LogoLeft:	.res 1		; the logo's left edge on the screen
LogoHeight:	.res 1
LogoColumns:	.res 2
LogoColors:	.res 2
LogoFrom:	.res 1		; the window's edges on the screen
LogoTo:		.res 1
LogoStencil:	.res 1		; the stencil's left edge on the screen, plus 7
LOGO_LOOP_BYTES = 56
LogoLoop:	.res LOGO_LOOP_BYTES

.code

; The loop runs in RAM, because loads through pointers would make it five cycles too long.
LogoLoopImage:
LogoLoad0:
	lda	a:0,y
	sta	GRP0		; 7
LogoLoad1:
	lda	a:0,y
	sta	GRP1		; 14
LogoLoad2:
	lda	a:0,y
	sta	GRP0		; 21
LogoLoad5:
	lda	a:0,y
	sta	LOGO_OPERAND {LogoLastByte} ; 28
LogoLoad3:
	ldx	a:0,y
LogoLoadColor:
	lda	a:0,y
	sta	COLUPF		; 39
LogoLoad4:
	lda	a:0,y
LogoLastByte:
	ldy	#0
	stx	GRP1		; 48
	sta	GRP0
	sty	GRP1
	sta	GRP0		; 57
	lda	#0
	sta	COLUPF		; 62: the playfield's other half stays dark
	nop
LogoLine:
	ldy	#0
	iny
	sty	LOGO_OPERAND {LogoLine}
LogoLimit:
	cpy	#0
	bne	LogoLoopImage	; 76
	rts
	.assert * - LogoLoopImage = LOGO_LOOP_BYTES, error, "LOGO_LOOP_BYTES is wrong"

; Call it once, in the part's Init. Changes A and X.
LogoInit:
	ldx	#LOGO_LOOP_BYTES-1
:	lda	LogoLoopImage,x
	sta	LogoLoop,x
	dex
	bpl	:-
	rts

; Draws the logo on black.
; In: LogoPlace, and what LOGO_USE sets. Call it by cycle 60 of a line.
; Out: at the start of the third line below the logo's last. Changes A, X and Y.
LogoDraw:
	sta	WSYNC		; line 1
	lda	#0
	sta	COLUBK
	sta	COLUPF
	sta	COLUP0
	sta	COLUP1
	sta	CTRLPF
	sta	REFP0
	sta	REFP1
	lda	#$33		; three close copies, and wide missiles; its low bits also switch on
	sta	NUSIZ0
	sta	NUSIZ1
	sta	VDELP0
	sta	VDELP1
	sta	ENAM0
	sta	ENAM1
	lda	LogoLeft
	clc
	adc	LogoPlace
	sta	LogoFrom
	adc	LogoOpening
	sta	LogoTo

	sta	WSYNC		; 2
	lda	LogoPlace
	lsr
	lsr
	and	#$fe
	tay
	lda	LogoPlace
	and	#7
	eor	#7
	clc
	adc	LogoFrom
	sta	LogoStencil
	ldx	#0
	jsr	LogoPosition	; 4
	LOGO_NEXT_COLUMN LogoLoad0
	lda	LogoStencil
	inx
	jsr	LogoPosition	; 6
	LOGO_NEXT_COLUMN LogoLoad1
	lda	LogoFrom
	inx
	jsr	LogoPosition	; 8
	LOGO_NEXT_COLUMN LogoLoad2
	lda	LogoTo
	inx
	jsr	LogoPosition	; 10
	LOGO_NEXT_COLUMN LogoLoad3
	LOGO_NEXT_COLUMN LogoLoad4

	sta	WSYNC		; 11
	sta	HMOVE
	LOGO_NEXT_COLUMN LogoLoad5
	lda	LogoColors
	sta	LOGO_OPERAND {LogoLoadColor}
	lda	LogoColors+1
	sta	LOGO_OPERAND {LogoLoadColor}+1
	lda	LogoHeight
	sta	LOGO_OPERAND {LogoLimit}
	lda	LogoFrom
	lsr
	lsr
	tax

	sta	WSYNC		; 12
	lda	LogoTo
	clc
	adc	#3
	lsr
	lsr
	tay
	.repeat 3, register
	lda	LogoBlocks+register*LOGO_EDGES,x
	eor	LogoBlocks+register*LOGO_EDGES,y
	sta	PF0+register
	.endrepeat

	sta	WSYNC		; 13
	lda	LogoStencil
	jsr	LogoDelay
	VCS_SLEEP 4
	ldy	#0
	sty	LOGO_OPERAND {LogoLine}
	jsr	LogoLoop	; the loop's cycle 48 is the line's 24 + LogoStencil / 3

	lda	#180		; the opposite delay, so that every place ends on the same line
	sec
	sbc	LogoStencil
	jsr	LogoDelay
	jsr	BitmapRelease
	sta	ENAM0
	sta	ENAM1
	sta	PF0
	sta	PF1
	sta	PF2
	sta	WSYNC
	rts

; Puts object X at its offset from A, round the screen's edge if need be.
LogoPosition:
	clc
	adc	LogoOffsets,x
	bcs	:+
	cmp	#160
	bcc	:++
:	sbc	#160
:	jmp	BitmapPosition

; The left blind is its missile's third copy. Missiles land a pixel further left than players.
LogoOffsets:
	.byte	160-7, 8-7, 160-40+1, 1

; Takes 34 + A / 3 cycles with the call.
.align 32
LogoDelay:
	sec
:	sbc	#15
	bcs	:-
	.repeat 4, third
	cmp	#256-12+3*third
	bcs	*+2
	.endrepeat
	rts
	VCS_SAME_PAGE LogoDelay

; For PF0, PF1 and PF2, the blocks to the left of each edge. Those of the screen's right half switch
; the same bits off again, so two entries differ in just the blocks between their edges.
.macro LOGO_BLOCKS first, count, lowest, step
	.local bits
	bits .set 0
	.repeat LOGO_EDGES, edge
	.byte	bits
	.if edge .mod 20 >= first && edge .mod 20 < first+count
	bits .set bits ^ (1 << (lowest + step*(edge .mod 20 - first)))
	.endif
	.endrepeat
.endmacro

.rodata
LogoBlocks:
	LOGO_BLOCKS 0, 4, 4, 1
	LOGO_BLOCKS 4, 8, 7, -1
	LOGO_BLOCKS 12, 8, 0, 1
.popseg
