; MERGE first,second,bits,mask register[,value,place]: 18 cycles, or 16 for single bits. It can
; write a long on the way, as soon as the first register is finished. Changes: d7
MERGE	macro
	MERGE_FIRST \1,\2,\3,\4
	ifgt	NARG-4
	move.l	\5,\6
	endc
	MERGE_SECOND \2,\3
	endm

MERGE_FIRST	macro
	move.l	\2,d7
	lsr.l	#\3,d7
	eor.l	\1,d7
	and.l	\4,d7
	eor.l	d7,\1
	endm

MERGE_SECOND	macro
	ifeq	\2-1
	add.l	d7,d7
	else
	lsl.l	#\2,d7
	endc
	eor.l	d7,\1
	endm

; MERGE_WORDS first,second. 14 cycles. Changes: d7
MERGE_WORDS	macro
	swap	\2
	move.w	\1,d7
	move.w	\2,\1
	move.w	d7,\2
	swap	\2
	endm
