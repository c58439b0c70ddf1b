; Thirty-two pixels into eight planes.

	include	old_merge.i

; Reading two pixels from each half of the 32 makes the swap of 16 bits unnecessary.
GATHER	macro
	move.l	\2(a0),\1
	move.w	\2+16(a0),\1
	endm

; Takes pixels 0-3, 8-11, 16-19 and 24-27, counted from the offset, through all steps but the last.
HALF	macro
	GATHER	\1,\5
	GATHER	\2,\5+8
	GATHER	\3,\5+2
	GATHER	\4,\5+10
	MERGE_BYTES \1,\2,\3,\4
	MERGE_PAIRS \1,\2,\3,\4
	MERGE_BITS \1,\2,\3,\4,rol,7
	endm

; C2P8_GROUP converts the pixels at a0. The chip bus is slow, so the writes are spread between the
; last merges: your macro STORE gets the registers of planes n+4 and n, and n+1. Changes: d0-d7
C2P8_GROUP	macro
	HALF	d0,d1,d2,d3,0
	move.l	d0,-(sp)
	HALF	d4,d5,d6,d0,4
	MERGE_NIBBLES d3,d0,$e1e1e1e1,3
	STORE	d3,d0,1
	MERGE_NIBBLES d2,d6,$c3c3c3c3,2
	STORE	d2,d6,2
	MERGE_NIBBLES d1,d5,$87878787,1
	STORE	d1,d5,3
	move.l	(sp)+,d0
	MERGE_NIBBLES d0,d4,$0f0f0f0f,0
	STORE	d0,d4,4
	endm
