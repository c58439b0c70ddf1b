; What the fillers share. fill.h says what each filler draws.
; The cycles beside the loops are the 68020's, from its cache, with no wait for memory.

	include	formats/fill.i

; SPLICE u,v turns two 16.16 numbers into the form that the loops step: the second register holds
; u's fraction above v in 8.8, so that its carry reaches u's whole part, in the first one's low byte.
SPLICE	macro
	lsl.l	#8,\2
	move.w	\1,\2
	swap	\2
	swap	\1
	endm

; The texel's index goes to d4, whose top word stays 0.
TEXEL	macro
	move.w	d1,d4			; 2
	move.b	d0,d4			; 2
	endm

NEXT_TEXEL	macro
	add.l	d3,d1			; 2
	addx.b	d2,d0			; 2
	endm

PLAIN_PIXEL	macro
	TEXEL
	move.b	(a0,d4.l),(a1)+		; 10
	NEXT_TEXEL
	endm

SHADED_PIXEL	macro
	TEXEL
	move.b	(a0,d4.l),d6		; 9
	move.b	(a2,d6.w),(a1)+		; 10
	NEXT_TEXEL
	endm

BUMPS_PIXEL	macro
	TEXEL
	move.w	(a0,d4.l*2),d6		; 9
	move.b	(a2,d6.w),(a1)+		; 10
	NEXT_TEXEL
	endm

; a0 = the normals; a2 = the lights; a4 = the texture; a5 = the table
TEXTURED_BUMPS_PIXEL	macro
	TEXEL
	move.w	(a0,d4.l*2),d6		; 9
	move.w	(a2,d6.w*2),d6		; 9
	move.b	(a4,d4.l),d6		; 9
	move.b	(a5,d6.w),(a1)+		; 10
	NEXT_TEXEL
	endm

GLASS_PIXEL	macro
	move.b	(a1),d6			; 6
	move.b	(a2,d6.w),(a1)+		; 10
	endm
