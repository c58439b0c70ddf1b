; SORT_KEY depth,spare,layer,number turns a triple depth into an item, as tm_scene_add_item does.
; `layer` is the layer times 16. A depth that is out of range goes to limit_depth, which has to
; replace it and return to depth_found.
SORT_KEY	macro
depth_found:
	bfffo	\1{0:32},\2
	lsl.l	\2,\1
	subi.w	#32-TM_SCENE_DEPTH_BITS,\2
	cmpi.w	#TM_SCENE_DEPTH_BITS-6,\2	; TM_SCENE_LEAST_DEPTH has 6 bits
	bhi.s	limit_depth
	not.l	\1
	add.l	\1,\1
	add.w	\3,\2
	move.b	\2,\1
	ror.l	#6,\1
	move.w	\4,\1
	endm

; LIMIT_DEPTH depth,copy
LIMIT_DEPTH	macro
limit_depth:
	moveq	#TM_SCENE_LEAST_DEPTH,\1
	cmp.l	\1,\2
	blt.s	depth_found
	move.l	#(1<<TM_SCENE_DEPTH_BITS)-1,\1
	bra.s	depth_found
	endm
