; What TmTerrainDraw shares with its steps. Each has a4 = the file and a6 = the record below, keeps
; both, and may change all other registers. The record also lies just past the return address.
;
; A kind of cell has two steps. The first prepares for the picture. The second casts one ray:
; In:      a2 = the ray in the file; a3 = the horizon's place in its strip; d4.w = where to start
; Out:     d4.w = the end of what it has filled
; These two count from the horizon. It may write four bytes past the end.

STEP_BITS	equ	8		; of a distance over columns, below a step of depth

; What crossing a column's side does.
	offset	0
side_moves:	ds.l	3		; to the distances of the two flanks and the side ahead
side_step:	ds.w	1		; in the map
side_shade:	ds.w	1		; what its wall adds to the tone
SIDE:

	offset	0
draw_pixels:	ds.l	1
draw_map:	ds.l	1
draw_depths:	ds.l	1
draw_coarse:	ds.w	1		; 1 or 0
draw_top:	ds.w	1		; where the picture's need of the strip ends
draw_limit:	ds.w	1		; the same, counted from the horizon
draw_odd:	ds.w	1		; 1 for every other ray
draw_ahead:	ds.b	SIDE		; columns: the sides through which the ray can leave a cell
draw_first:	ds.b	SIDE
draw_second:	ds.b	SIDE
draw_rim:	ds.l	1		; the entry of the depths from which only walls can show
draw_behind:	ds.l	1		; 0, or how far past that a ray must go, by its filled part
draw_wall:	ds.w	2		; where the wall that waits to be painted ends
DRAW_SHARED:

; DOT x,y,first,second,spare: x.l = (x * first + y * second) / 16384, of words.
DOT	macro
	move.w	\2,\5
	muls.w	\3,\1
	muls.w	\4,\5
	add.l	\5,\1
	asr.l	#7,\1
	asr.l	#7,\1
	endm

; RISE height,eye,scale: turns the height's word into pixels beyond the horizon.
RISE	macro
	sub.w	\2,\1
	muls.w	\3,\1
	swap	\1
	endm
