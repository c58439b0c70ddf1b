; What the logo, title and outline kernels share.
.ifndef BITMAPS_INCLUDED
BITMAPS_INCLUDED = 1

; A constant that vcs-convert wrote: OF MOON, {"HEIGHT"} is MOON_HEIGHT.
.define OF(name, field) .ident(.concat(.string(name), "_", field))

; Goes to the start of the line that is `lines` below this one. Changes X.
.macro BITMAP_WAIT lines
	.local wait
	.if (lines) > 0
	ldx	#lines
wait:	sta	WSYNC
	dex
	bne	wait
	.endif
.endmacro

; Points the two bytes at `pointer` to `address`. Changes A; 10 cycles.
.macro BITMAP_POINT pointer, address
	lda	#<(address)
	sta	pointer
	lda	#>(address)
	sta	pointer+1
.endmacro

.pushseg
.code

; VCS_POSITION as a routine that takes two lines, wherever the object goes.
; In: A = x, X = the object. Out: on cycle 6. Changes A.
.align 8
BitmapPosition:
	VCS_POSITION
	sta	WSYNC
	rts

; Gives both players one plain, blank copy, and stops all movement.
; Out: A = 0. Takes 38 cycles with the call.
BitmapRelease:
	lda	#0
	sta	VDELP0
	sta	VDELP1
	sta	GRP0
	sta	GRP1
	sta	GRP0
	sta	NUSIZ0
	sta	NUSIZ1
	sta	HMCLR
	rts

.popseg
.endif
