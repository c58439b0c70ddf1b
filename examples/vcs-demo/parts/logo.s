; The opening: three windows run along their tracks, first over the name and then over a skyline.
	.include "vcs.inc"
	.include "kernels/logo.inc"
	VCS_PART Init, Update, Draw

NAME_FRAMES = VCS_PART_FRAMES/3	; the first scene
PACE = 128*50/VCS_RATE
TRACK_LINES = 5+7*VCS_PAL
SPARE_LINES = 7*VCS_PAL		; above the first window
SWEEP = TRACKMILL_WIDTH-LOGO_WIDEST
VCS_COLOR TOP_HUE, $b0, $90
VCS_COLOR MIDDLE_HUE, $a0, $60
VCS_COLOR BOTTOM_HUE, $40, $30

	.segment "ALIGNED"
	.include "trackmill.inc"
	.include "rainbow.inc"
	VCS_SAME_PAGE rainbow
	.include "presents.inc"

; These fill the rest of a page.
Lags:				; of the windows, in each scene
	.byte	256-64-44, 256-64, 256-64+44
	.byte	128, 44, 8
Hues:	.byte	TOP_HUE, MIDDLE_HUE, BOTTOM_HUE

; These two run upwards.
Fades:
	.repeat TRACK_LINES-1, line
	.byte	2+(TRACK_LINES-2-line)*8/(TRACK_LINES-1)
	.endrepeat
Sleepers:
	.repeat TRACK_LINES-1, line
	.byte	$aa*(line < TRACK_LINES*2/3)
	.endrepeat

	.include "skyline.inc"

	.zeropage
Scene:	.res 1			; 0, and then -1
Left:	.res 2			; frames of the scene
Time:	.res 2			; with 8 bits of fraction
Opening: .res 1
Places:	.res 3
Glow:	.res 1			; the tracks' brightness

	.code
Init:	BITMAP_POINT Left, NAME_FRAMES
	jmp	LogoInit

Update:	lda	Left
	bne	:+
	dec	Left+1
	bpl	:+
	dec	Scene
	BITMAP_POINT Left, VCS_PART_FRAMES-NAME_FRAMES
:	dec	Left

	ldx	Opening		; the windows open as a scene begins, and shut as it ends
	cpx	#LOGO_WIDEST
	bcs	:+
	inx
:	lda	Left+1
	bne	:+
	cpx	Left
	bcc	:+
	ldx	Left
:	stx	Opening

	lda	Time
	clc
	adc	#PACE
	sta	Time
	bcc	:+
	inc	Time+1
:	ldx	#2
@place:	lda	Time
	asl
	lda	Time+1
	rol
	ldy	Lags,x
	bit	Scene
	bpl	:+
	ldy	Lags+3,x
	cpx	#1
	bne	:+
	lda	Time+1		; the skyline passes at half the speed
:	sty	Places,x
	clc
	adc	Places,x
	jsr	Swing
	sta	Places,x
	lda	#LOGO_WIDEST
	sec
	sbc	Opening
	lsr
	clc
	adc	Places,x
	sta	Places,x
	dex
	bpl	@place

	lda	VcsRow		; the tracks flash on each beat
	and	#3
	asl
	eor	#$0e
	cmp	Opening
	bcc	:+
	lda	Opening
:	sta	Glow
	rts

; Turns A, a time in a period of 256, into a place from 0 to SWEEP. Changes Y.
Swing:	bpl	:+
	eor	#$ff
:	cmp	#64
	tay
	lda	Sweep,y
	bcc	:+
	tya
	eor	#127
	tay
	lda	#SWEEP
	sbc	Sweep,y
:	rts

Draw:	VCS_BEAM_ON
	BITMAP_WAIT SPARE_LINES
	lda	Scene
	bne	Skyline

	BITMAP_WAIT (SKYLINE_HEIGHT-TRACKMILL_HEIGHT)/2-1
	LOGO_USE TRACKMILL
	sta	WSYNC
	ldx	#0
	jsr	Window
	lda	VcsFrame
	and	#63
	clc
	adc	#<rainbow
	sta	LogoColors
	lda	#>rainbow
	sta	LogoColors+1
	ldx	#1
	jsr	TrackAndWindow
	BITMAP_POINT LogoColors, PRESENTS_COLORS
	jmp	Last

Skyline:
	LOGO_USE TRACKMILL
	ldx	#0
	jsr	Window
	LOGO_USE SKYLINE
	ldx	#1
	jsr	TrackAndWindow
	LOGO_USE PRESENTS
Last:	ldx	#2
	jsr	TrackAndWindow
	ldx	#3
	jsr	Track
	VCS_BEAM_OFF
	lda	#0
	sta	COLUBK
	rts

TrackAndWindow:
	jsr	Track
; Draws window X.
Window:	lda	Places,x
	sta	LogoPlace
	lda	Opening
	sta	LogoOpening
	jmp	LogoDraw

; Draws the rail and the sleepers above window X, and returns early in their last line.
Track:	lda	Glow
	ora	Hues-1,x
	sta	WSYNC
	sta	COLUBK
	ldy	#TRACK_LINES-2
@line:	lda	Glow
	sec
	sbc	Fades,y
	bcs	:+
	lda	#0
:	ora	Hues-1,x
	sta	WSYNC
	sta	COLUBK
	lda	Sleepers,y
	sta	PF0
	sta	PF2
	lsr
	sta	PF1
	dey
	bpl	@line
	rts

	.rodata
; From one end to the middle, with a gentle start.
Sweep:
	.repeat 64, step
	.byte	(SWEEP*step*step*(3*127-2*step)+127*127*127/2)/(127*127*127)
	.endrepeat
