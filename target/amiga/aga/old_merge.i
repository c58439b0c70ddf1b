; The steps of a chunky-to-planar conversion by the CPU.
;
; Turning 32 pixels into planes is a transposition of bits, done by swapping groups of 16, 8, 4, 2
; and 1 bits between pairs of registers. Of each pair the second is rotated to line its groups up,
; and is left that way: the next step turns it on from there, and one rotation at the end sets it
; right. That saves an instruction in every swap.

; SWAP_BITS first,second,mask. Changes: d7
SWAP_BITS	macro
	move.l	\1,d7
	eor.l	\2,d7
	andi.l	#\3,d7
	eor.l	d7,\1
	eor.l	d7,\2
	endm

; MERGE_BYTES four registers: leaves the second and the fourth rotated right by 8.
MERGE_BYTES	macro
	ror.l	#8,\2
	SWAP_BITS \1,\2,$00ff00ff
	ror.l	#8,\4
	SWAP_BITS \3,\4,$00ff00ff
	endm

; MERGE_PAIRS four registers: rotates the third and the fourth right by 2.
MERGE_PAIRS	macro
	ror.l	#2,\3
	SWAP_BITS \1,\3,$33333333
	ror.l	#2,\4
	SWAP_BITS \2,\4,$33333333
	endm

; MERGE_BITS four registers,rol or ror,count: that takes the second and the fourth to 1 right of
; their partners. The four end up rotated right by 0, 1, 2 and 3.
MERGE_BITS	macro
	\5.l	#\6,\2
	SWAP_BITS \1,\2,$55555555
	\5.l	#\6,\4
	SWAP_BITS \3,\4,$55555555
	endm

; MERGE_NIBBLES first,second,mask,turn: both come rotated right by `turn`, as does the mask.
; They leave as plane 7-turn and plane 3-turn.
MERGE_NIBBLES	macro
	ror.l	#4,\2
	SWAP_BITS \1,\2,\3
	ifne	\4
	rol.l	#\4,\1
	endc
	rol.l	#4+\4,\2
	endm
