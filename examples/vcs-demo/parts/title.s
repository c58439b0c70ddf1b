; The title: it lights up from below while the sun comes round the planet.
	.include "vcs.inc"
	.include "kernels/title.inc"
	VCS_PART Init, Update, Draw

SPARE_LINES = 24*VCS_PAL	; above the title
PAIRS = NAME_HEIGHT/2+1
HORIZON_LINES = 48		; below the title
LIMB = 29			; the first of those that the planet reaches
HORIZON_PAIR = PAIRS+2
LAST_RISE = DAWN_COUNT-HORIZON_PAIR-HORIZON_LINES/2
GLINT_PERIOD = 64
SUN_LINES = 32
VCS_COLOR SUN_COLOR, $2e, $1e

	.segment "ALIGNED"
	.include "name.inc"
	.align 256
	.include "dawn.inc"
	.align 256
	.include "glint.inc"
	TITLE_KERNEL DrawName, NAME

	.zeropage
Rise:	.res 1
Glint:	.res 1
SunShape: .res 2
HorizonSky: .res 2

; Points the two bytes at `pointer` to `table` plus `offset`, which is in RAM.
.macro SLIDE pointer, table, offset
	clc
	lda	offset
	adc	#<(table)
	sta	pointer
	lda	#0
	adc	#>(table)
	sta	pointer+1
.endmacro

	.code
Update:	ldx	Glint
	inx
	cpx	#PAIRS+GLINT_PERIOD
	bcc	:+
	ldx	#PAIRS
:	stx	Glint
	lda	VcsFrame
	and	#7
	bne	:+
	lda	Rise
	cmp	#LAST_RISE
	bcs	:+
	inc	Rise
:	SLIDE TitleInk, glint, Glint
	SLIDE TitleSky, dawn, Rise
	SLIDE HorizonSky, dawn+HORIZON_PAIR, Rise
	SLIDE SunShape, Sun, Rise
Init:	rts

Draw:	ldy	#0
	sty	PF1
	sty	PF2
	lda	#$30
	sta	PF0
	lda	(TitleSky),y
	sta	COLUBK
	VCS_BEAM_ON
	BITMAP_WAIT SPARE_LINES
	jsr	DrawName

	lda	#SUN_COLOR
	sta	COLUP0
	sta	COLUP1
	lda	#8
	sta	REFP1
	lda	#5		; the playfield is mirrored, and hides the sun
	sta	CTRLPF
	lda	#80-8
	ldx	#0
	jsr	BitmapPosition
	lda	#80
	inx
	jsr	BitmapPosition
	sta	WSYNC
	sta	HMOVE

	ldx	#0
@line:	txa
	lsr
	tay
	lda	(HorizonSky),y
	ldy	Planet0,x
	sta	WSYNC
	sta	COLUBK
	sty	PF0
	lda	Planet1,x
	sta	PF1
	lda	Planet2,x
	sta	PF2
	txa
	tay
	lda	(SunShape),y
	sta	GRP0
	sta	GRP1
	inx
	cpx	#HORIZON_LINES
	bne	@line
	VCS_BEAM_OFF
	jmp	BitmapRelease

; One playfield register for each line of the horizon. Its bits are blocks `first` and on of the
; screen's left half, starting at bit `lowest`. The two outermost blocks are the border.
.macro PLANET first, count, lowest, step
	.local bits
	.repeat HORIZON_LINES, line
	bits .set 0
	.repeat count, block
	.if first+block < 2 || (39-2*(first+block))*(39-2*(first+block)) < (line-LIMB+1)*70
	bits .set bits | 1 << (lowest+step*block)
	.endif
	.endrepeat
	.byte	bits
	.endrepeat
.endmacro

	.rodata
Planet0: PLANET 0, 4, 4, 1
Planet1: PLANET 4, 8, 7, -1
Planet2: PLANET 12, 8, 0, 1

; The left half of a disc, under the sky that it rises through.
Sun:	.res	LAST_RISE+4, 0
	.repeat HORIZON_LINES-4, line
	pixels .set 0
	.repeat 8, pixel
	.if (4*pixel+2)*(4*pixel+2)+(2*line+1-SUN_LINES)*(2*line+1-SUN_LINES) < SUN_LINES*SUN_LINES
	pixels .set pixels | 1 << pixel
	.endif
	.endrepeat
	.byte	pixels
	.endrepeat
