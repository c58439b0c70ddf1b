	include	fade.i

; TM_COPPER_LIST name,bytes: room for a list in chip RAM, which TmCopperEnd sees that it fits.
; The section is TM_BSS_CHIP afterwards.
TM_COPPER_LIST	macro
	ifne	((\2)&3)!((\2)<8)
	a_copper_list_is_a_multiple_of_4_bytes_and_at_least_8
	endc
	TM_DATA
tm_list_name\@:
	dc.b	'\1',0
	even
	TM_GATHERED copper_rooms
	dc.l	\1,\1+(\2)-4,tm_list_name\@,0
	TM_BSS_CHIP
\1:	ds.b	\2
	endm

; TM_DRAW_LISTS main,list[,list]: fills in the part's table at a0, so that `main` writes one list
; while the other is shown. It needs part.i.
TM_DRAW_LISTS	macro
	move.l	#\1,TM_MAIN(a0)
	move.l	#TmCopperShow,TM_VBLANK(a0)
	move.l	#\2,TM_SCREEN1(a0)
	ifgt	NARG-2
	move.l	#\3,TM_SCREEN2(a0)
	endc
	endm

; TM_COPPER_MOVE register,value: adds an instruction of constants to the list at a0.
TM_COPPER_MOVE	macro
	move.l	#(\1)*$10000+((\2)&$ffff),(a0)+
	endm

; Stops the assembly with "unknown instruction" and the reason, which both assemblers print.
TM_REFUSE_IF	macro
	ifne	\1
	\2
	endc
	endm

; TM_MODE width,height,planes,flags[,bitmap width,bitmap height[,left,top]]
; The bitmap is as large as the window, and the window is centred, unless they are given.
TM_MODE	macro
TM_M_WIDTH	set	\1
TM_M_PLANES	set	\3
TM_M_FLAGS	set	\4
TM_M_HIRES	set	(TM_M_FLAGS&TM_HIRES)/TM_HIRES
TM_M_LACE	set	(TM_M_FLAGS&TM_LACE)/TM_LACE
TM_M_FETCH	set	(TM_M_FLAGS/TM_FETCH32)&3
TM_M_REPEAT	set	((TM_M_FLAGS/TM_ROWS_X2)&3)+1
TM_M_LINES	set	((\2)+TM_M_LACE)>>TM_M_LACE
TM_M_SPAN	set	(TM_M_WIDTH+TM_M_HIRES)>>TM_M_HIRES
TM_M_ROW	set	(TM_M_WIDTH+15)/16*2
TM_M_SHOWN	set	((\2)+TM_M_REPEAT-1)/TM_M_REPEAT
TM_M_ROWS	set	TM_M_SHOWN
TM_M_LEFT	set	$121-TM_M_SPAN/2
TM_M_TOP	set	$ac-TM_M_LINES/2
	ifgt	NARG-4
TM_M_ROW	set	((\5)+15)/16*2
TM_M_ROWS	set	\6
	endc
	ifgt	NARG-6
TM_M_LEFT	set	$81+(\7)
TM_M_TOP	set	$2c+(\8)
	endc
	TM_MODE_FETCH
	TM_MODE_BITMAP
	TM_MODE_CONTROL
	TM_MODE_CHECK
	dc.w	TM_M_LEFT,TM_M_TOP,TM_M_LINES,TM_M_PLANES,TM_M_FLAGS
	dc.l	TM_M_PLANE_STEP
	dc.w	TM_M_ODD_STEP,TM_M_EVEN_STEP,TM_M_FETCHED,TM_M_GROUP,TM_M_LEAD,TM_M_REPEAT
	dc.w	$106,TM_M_BPLCON3
	dc.w	$1fc,(((TM_M_FLAGS/TM_SPRITES32)&3)*3/2*4)+TM_M_FETCH*3/2	; FMODE
	dc.w	$08e,TM_M_TOP*256+TM_M_OPEN				; DIWSTRT
	dc.w	$090,((TM_M_TOP+TM_M_LINES)&255)*256+(TM_M_CLOSE&255)	; DIWSTOP
	dc.w	$092,TM_M_DDFSTRT
	dc.w	$094,TM_M_DDFSTOP
	dc.w	$108,(TM_M_ODD_STEP<<TM_M_LACE)-TM_M_FETCHED		; BPL1MOD
	dc.w	$10a,(TM_M_EVEN_STEP<<TM_M_LACE)-TM_M_FETCHED		; BPL2MOD
	dc.w	$104,TM_M_BPLCON2
	dc.w	$10c,$0011						; BPLCON4
	dc.w	$100,TM_M_BPLCON0
	dc.w	$096,$8100						; DMACON: planes on
	endm

; A fetch's pixels can only appear at beam positions one past a multiple of their width. So the
; fetch starts at such a place left of the window, and the scroll register makes up the rest.
TM_MODE_FETCH	macro
TM_M_GROUP	set	16<<TM_M_FETCH
TM_M_LEAD	set	((TM_M_LEFT-1)<<TM_M_HIRES)&(TM_M_GROUP-1)
TM_M_NEEDED	set	TM_M_WIDTH
	ifne	TM_M_FLAGS&TM_SCROLL
TM_M_LEAD	set	((TM_M_LEAD+1)&(TM_M_GROUP-1))+TM_M_GROUP-1
TM_M_NEEDED	set	TM_M_WIDTH+TM_M_LEAD
	endc
TM_M_DDFSTRT	set	(TM_M_LEFT-(TM_M_LEAD>>TM_M_HIRES)-17)/2
TM_M_UNIT	set	TM_M_GROUP
	ifgt	TM_M_HIRES-TM_M_FETCH	; plain hires fetches twice in a unit, and shows sooner
TM_M_DDFSTRT	set	TM_M_DDFSTRT+4
TM_M_UNIT	set	32
	endc
TM_M_UNITS	set	(TM_M_NEEDED+TM_M_UNIT-1)/TM_M_UNIT
TM_M_FETCHED	set	TM_M_UNITS*TM_M_UNIT/8
TM_M_DDFSTOP	set	TM_M_DDFSTRT+(TM_M_UNITS-1)*(TM_M_UNIT>>TM_M_HIRES)/2

; The hardware's window always takes in position 255. Where nothing is fetched, it looks like border.
TM_M_OPEN	set	TM_M_LEFT
TM_M_CLOSE	set	TM_M_LEFT+TM_M_SPAN
	ifgt	TM_M_OPEN-255
TM_M_OPEN	set	255
	endc
	iflt	TM_M_CLOSE-256
TM_M_CLOSE	set	256
	endc
	endm

TM_MODE_BITMAP	macro
TM_M_PLANE_STEP	set	TM_M_ROW*TM_M_ROWS
TM_M_ODD_STEP	set	TM_M_ROW
TM_M_EVEN_STEP	set	TM_M_ROW
	ifne	TM_M_FLAGS&TM_INTERLEAVED
TM_M_PLANE_STEP	set	TM_M_ROW
TM_M_ODD_STEP	set	TM_M_ROW*TM_M_PLANES
TM_M_EVEN_STEP	set	TM_M_ODD_STEP
	ifne	TM_M_FLAGS&TM_LAYERS
TM_M_ODD_STEP	set	TM_M_ROW*((TM_M_PLANES+1)/2)
TM_M_EVEN_STEP	set	TM_M_ROW*(TM_M_PLANES/2)
	endc
	endc
	endm

TM_MODE_CONTROL	macro
TM_M_BORDER	set	(TM_M_FLAGS&TM_BLACK_BORDER)/TM_BLACK_BORDER
TM_M_BPLCON0	set	TM_M_HIRES*$8000+(TM_M_PLANES&7)*$1000+(TM_M_PLANES&8)*2+$0200
TM_M_BPLCON0	set	TM_M_BPLCON0+(TM_M_FLAGS&(TM_HAM+TM_DUAL+TM_LACE))+TM_M_BORDER
TM_M_BPLCON2	set	$0024		; sprites in front
TM_M_BPLCON3	set	$0c00+TM_M_BORDER*$20
	ifeq	(TM_M_FLAGS&(TM_EHB+TM_HAM+TM_DUAL))!(TM_M_PLANES-6)
TM_M_BPLCON2	set	$0224		; 64 colours of their own
	endc
	ifgt	TM_M_PLANES-6
TM_M_BPLCON3	set	$1000+TM_M_BORDER*$20	; a second playfield's colours start at 16
	endc
	endm

TM_MODE_CHECK	macro
TM_M_BAD	set	(TM_M_PLANES<1)!(TM_M_PLANES>8)
	TM_REFUSE_IF TM_M_BAD,a_mode_has_1_to_8_planes
TM_M_BAD	set	(TM_M_WIDTH<1)!(TM_M_LINES<1)
	TM_REFUSE_IF TM_M_BAD,the_window_is_empty
TM_M_BAD	set	(TM_M_HIRES>TM_M_FETCH)&(TM_M_PLANES>4)
	TM_REFUSE_IF TM_M_BAD,hires_with_over_4_planes_needs_TM_FETCH32_or_TM_FETCH64
TM_M_BAD	set	((TM_M_FLAGS&TM_EHB)!=0)&(TM_M_PLANES!=6)
	TM_REFUSE_IF TM_M_BAD,TM_EHB_needs_6_planes
TM_M_BAD	set	((TM_M_FLAGS&TM_HAM)!=0)&(TM_M_PLANES<5)
	TM_REFUSE_IF TM_M_BAD,TM_HAM_needs_5_planes_or_more
TM_M_BAD	set	TM_M_LACE*(TM_M_REPEAT-1)
	TM_REFUSE_IF TM_M_BAD,repeated_rows_cannot_be_interlaced
TM_M_BAD	set	(TM_M_ROW*8)<TM_M_WIDTH
	TM_REFUSE_IF TM_M_BAD,the_bitmap_is_narrower_than_the_window
TM_M_BAD	set	TM_M_ROWS<TM_M_SHOWN
	ifgt	TM_M_ROWS		; the copper may mirror or repeat a bitmap that fits a whole number of times
TM_M_BAD	set	TM_M_BAD&((TM_M_SHOWN/TM_M_ROWS*TM_M_ROWS)!=TM_M_SHOWN)
	endc
	TM_REFUSE_IF TM_M_BAD,the_bitmap_has_fewer_rows_than_the_window
TM_M_BAD	set	TM_M_ROW&(TM_M_GROUP/8-1)
	TM_REFUSE_IF TM_M_BAD,the_bitmap_width_must_be_a_multiple_of_the_fetch
TM_M_BAD	set	(TM_M_ODD_STEP<<TM_M_LACE)>32767
	TM_REFUSE_IF TM_M_BAD,the_bitmap_is_too_wide_for_the_modulo
TM_M_BAD	set	(TM_M_DDFSTRT<$18)!(TM_M_DDFSTOP>$d8)
	TM_REFUSE_IF TM_M_BAD,the_window_reaches_too_far_left_or_right
TM_M_BAD	set	(TM_M_TOP<26)!((TM_M_TOP+TM_M_LINES)>312)
	TM_REFUSE_IF TM_M_BAD,the_window_reaches_too_far_up_or_down
TM_M_BAD	set	(TM_M_TOP>255)!((TM_M_TOP+TM_M_LINES)<128)
	TM_REFUSE_IF TM_M_BAD,the_window_must_start_above_row_212_and_end_below_row_83
TM_M_BAD	set	((TM_M_CLOSE-TM_M_OPEN)!=TM_M_SPAN)&((TM_M_FETCHED*8)!=TM_M_WIDTH)
	TM_REFUSE_IF TM_M_BAD,a_window_that_misses_column_126_must_be_whole_fetches_and_not_scroll
	endm
