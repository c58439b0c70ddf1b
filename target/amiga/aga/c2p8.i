; Thirty-two pixels into eight planes, for an effect that converts as it draws. It needs no address
; register but a0. For a whole picture TmCpuC2p8 is faster, since its loops stay in the cache.

	include	merge.i

; Reading two pixels from each half of the 32 takes the place of the merge of words.
GATHER	macro
	move.l	\2(a0),\1
	move.w	\2+16(a0),\1
	endm

; Takes pixels 0-3, 8-11, 16-19 and 24-27, counted from the offset, through all merges but the last.
HALF	macro
	GATHER	\1,\5
	GATHER	\2,\5+8
	GATHER	\3,\5+2
	GATHER	\4,\5+10
	MERGE	\1,\2,8,#BYTE_MASK
	MERGE	\3,\4,8,#BYTE_MASK
	MERGE	\1,\3,2,#PAIR_MASK
	MERGE	\2,\4,2,#PAIR_MASK
	MERGE	\1,\2,1,#BIT_MASK
	MERGE	\3,\4,1,#BIT_MASK
	endm

FINISH	macro
	MERGE	\1,\2,4,#NIBBLE_MASK
	STORE	\1,\2,\3
	endm

; C2P8_GROUP converts the pixels at a0. The chip bus is slow, so the writes are spread between the
; last merges: your macro STORE gets the registers of planes n+4 and n, and n+1. Changes: d0-d7
C2P8_GROUP	macro
	HALF	d0,d1,d2,d3,0
	move.l	d0,-(sp)
	HALF	d4,d5,d6,d0,4
	FINISH	d3,d0,1
	FINISH	d2,d6,2
	FINISH	d1,d5,3
	move.l	(sp)+,d0
	FINISH	d0,d4,4
	endm
