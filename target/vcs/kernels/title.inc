; A slanted title, up to 144 pixels wide; see docs/vcs/vcs-title.md.
;
; The two players make a sprite of 48 pixels, which waits at the right, moves left by 3 pixels every
; two lines, and waits at the left. While it moves, two lines of code take 151 cycles, and so keep
; up with it. That also brings HMOVE a cycle earlier each time, and it works only near a line's start.
; So there are several loops, each with HMOVE later in its code than the one before.
.include "kernels/bitmaps.inc"

TITLE_LEAD = 8			; from the line of the call to the title's first

; Chooses the colours of the title that `vcs-convert title` called NAME. Changes A; 20 cycles.
.macro TITLE_USE name
	BITMAP_POINT TitleInk, OF name, {"INK"}
	BITMAP_POINT TitleSky, OF name, {"SKY"}
.endmacro

.pushseg
.zeropage
TitleInk:	.res 2
TitleSky:	.res 2
TitlePair:	.res 1
TitleNextSky:	.res 1
TitleLastByte:	.res 1
.popseg

; A line's "cue" is the cycle on which the first of its four closing stores ends. These are the
; earliest cues for which HMOVE, at each of its five places, ends on a cycle from 0 to 7.
.define TITLE_EARLIEST(place) (53 - 7*(place) + 2*((place) = 4))
.define TITLE_PLACE(cue) (((cue) < 53) + ((cue) < 46) + ((cue) < 39) + ((cue) < 32))

.define TITLE_COLUMN(name, lines, column) OF name, {.sprintf("%s%d", lines, column)}

; What must happen as a pair of lines begins, if `now`; 10 cycles, or 11 if the sprite stays.
.macro TITLE_TURN now, moves
	.if now
	.if moves
	sta	HMOVE
	.else
	VCS_SLEEP 4
	.endif
	lda	TitleNextSky
	sta	a:COLUBK
	.endif
.endmacro

; The loads that a line can do early; 28 cycles, and the turn if its place is among them.
.macro TITLE_OPEN name, lines, place, moves
	.repeat 3, column
	lda	TITLE_COLUMN name, lines, {column},y
	sta	GRP0+(column & 1)
	TITLE_TURN {place = column}, moves
	.endrepeat
	lda	TITLE_COLUMN name, lines, {5},y
	sta	TitleLastByte
	TITLE_TURN {place = 3}, moves
.endmacro

; 23 cycles, with the cue on the 14th.
.macro TITLE_CLOSE name, lines
	ldx	TITLE_COLUMN name, lines, {3},y
	lda	TITLE_COLUMN name, lines, {4},y
	ldy	TitleLastByte
	stx	GRP1
	sta	GRP0
	sty	GRP1
	sta	GRP0
.endmacro

; Each round ends one pair of lines and begins the next, until pair `until` is due.
.macro TITLE_LOOP name, place, moves, until
	.local again, jump, done
again:	lda	(TitleSky),y
	sta	TitleNextSky
	TITLE_OPEN name, "LOWER", -1, 0
	TITLE_CLOSE name, "LOWER"	; 59

	ldy	TitlePair
	TITLE_OPEN name, "UPPER", place, moves
	lax	(TitleInk),y
	TITLE_TURN {place = 4}, moves
	stx	COLUP0
	stx	COLUP1
	TITLE_CLOSE name, "UPPER"	; 134 if it moves

	nop
	inc	TitlePair
	ldy	TitlePair
	cpy	#until
	beq	done
jump:	jmp	again			; 151
done:	nop
	VCS_SAME_PAGE jump, done+1
.endmacro

; Defines `routine`, which draws the title that `vcs-convert title` called NAME.
; In: what TITLE_USE sets. Call it by cycle 60 of a line.
; Out: at the start of the third line below the title's last. Changes A, X and Y.
.macro TITLE_KERNEL routine, name
	.local loops, cue, last_cue, hold, steps, reached, until
	cue = (OF name, {"X"} + 77) / 3
	hold = OF name, {"HOLD"}
	steps = OF name, {"STEPS"}
	last_cue = cue - steps

	.pushseg
	.segment "ALIGNED"
	.align 256
loops:	TITLE_LOOP name, TITLE_PLACE {cue}, 0, hold
	reached .set 0
	.repeat 5, place
	until .set .min(steps, cue - TITLE_EARLIEST {place})
	.if until > reached
	TITLE_LOOP name, place, 1, hold+until
	reached .set until
	.endif
	.endrepeat
	TITLE_LOOP name, TITLE_PLACE {last_cue}, 0, OF name, {"HEIGHT"}/2+1
	VCS_SLEEP 62-last_cue		; into the next line, wherever the sprite ended
	jsr	BitmapRelease
	sta	WSYNC
	rts

routine:
	sta	WSYNC			; line 1
	jsr	BitmapRelease
	sta	REFP0
	sta	REFP1
	sta	TitlePair
	tax
	tay
	lda	#OF name, {"X"}
	jsr	BitmapPosition		; 3
	sty	COLUPF
	sty	PF1
	sty	PF2
	lda	#$31			; a black border at each side, to hide the bars of HMOVE
	sta	CTRLPF
	sta	PF0
	lda	#OF name, {"X"}+8
	inx
	jsr	BitmapPosition		; 5
	lda	#3
	sta	NUSIZ0
	sta	NUSIZ1
	sta	VDELP0
	sta	VDELP1
	sta	WSYNC			; 6
	sta	HMOVE
	VCS_SLEEP cue+12
	lda	#$30
	sta	HMP0
	sta	HMP1
	jmp	loops			; line 7 is blank
	.popseg
.endmacro
