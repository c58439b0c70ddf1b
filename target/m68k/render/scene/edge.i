; EDGE from,to,place,slope,spare does what tm_scene_start_edge does. The first two are points, and
; may be the same registers as the next two.
EDGE	macro
	ifc	\1,\3
	else
	move.l	\1,\3
	move.l	\2,\4
	endc
	sub.l	\3,\4			; y never borrows
	moveq	#0,\5
	move.w	\4,\5
	clr.w	\4
	divs.l	\5,\4
	moveq	#8,\5
	sub.w	\3,\5
	andi.w	#15,\5
	muls.l	\4,\5
	clr.w	\3
	add.l	\5,\3
	addi.l	#$7fff0,\3
	lsr.l	#4,\3
	endm

; TIMES_WIDTH row,spare turns a row into its offset, as a word.
TIMES_WIDTH	macro
	lsl.w	#6,\1
	move.w	\1,\2
	lsl.w	#2,\2
	add.w	\2,\1
	endm
