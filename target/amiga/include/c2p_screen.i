	include	part.i
	include	display.i
	include	c2p.i

; TM_C2P_SCREEN name,format,planes,width,lines,flags[,extra bytes[,left,top]]: a screen and all its
; memory. The section is TM_DATA afterwards.
TM_C2P_SCREEN	macro
TM_S_FLAGS	set	\6
TM_S_MODE	set	TM_S_FLAGS&($ffff-TM_HAM)
TM_S_HAM	set	(TM_S_FLAGS&TM_HAM)/TM_HAM
TM_S_MIRROR	set	(TM_S_FLAGS&TM_C2P_MIRROR)/TM_C2P_MIRROR
TM_S_THIRD	set	(TM_S_FLAGS&TM_C2P_THREE_SCREENS)/TM_C2P_THREE_SCREENS
TM_S_PLANES	set	(\3)+(TM_S_FLAGS&TM_C2P_CPU_FIRST)/TM_C2P_CPU_FIRST*TM_C2P_GENTLE
TM_S_REPEAT	set	((TM_S_FLAGS/TM_ROWS_X2)&3)+1
TM_S_ROWS	set	((\5)+TM_S_REPEAT-1)/TM_S_REPEAT/(1+TM_S_MIRROR)
TM_S_PLANE	set	(\4)/8*TM_S_ROWS
TM_S_BITMAP	set	(\3)*TM_S_PLANE
TM_S_LIST	set	TM_COPPER_BASICS
	ifgt	TM_S_REPEAT-1
TM_S_LIST	set	TM_S_LIST+24*TM_S_ROWS
	endc
	ifgt	NARG-6
TM_S_LIST	set	TM_S_LIST+(\7)
	endc
	TM_C2P_SCREEN_CHECK \3,\5
	TM_C2P_SIZES \1,\2,\4,TM_S_ROWS
\1_MEMORY_BYTES	equ	(2+TM_S_THIRD)*TM_S_BITMAP+2*\1_CHUNKY

	TM_COPPER_LIST \1_list1,TM_S_LIST
	TM_COPPER_LIST \1_list2,TM_S_LIST
	ifne	TM_S_THIRD
	TM_COPPER_LIST \1_list3,TM_S_LIST
	endc
\1_zeros:
	ds.b	TM_S_HAM*TM_S_PLANE
	ifeq	TM_S_FLAGS&TM_C2P_OWN_MEMORY
\1_memory:
	ds.b	\1_MEMORY_BYTES
	endc
	TM_NBSS_CHIP
\1_control:
	ds.b	TM_S_HAM*2*TM_S_PLANE
\1_scratch:
	ds.b	\1_SCRATCH

	TM_DATA
\1:	dc.l	\1_memory+\1_MEMORY_BYTES-2*\1_CHUNKY,\1_memory+\1_MEMORY_BYTES-\1_CHUNKY
	TM_C2P	\2,TM_S_PLANES,\4,TM_S_ROWS,\1_scratch
	ifgt	NARG-7
	TM_MODE	\4,\5,\3,TM_S_MODE,\4,TM_S_ROWS,\8,\9
	else
	TM_MODE	\4,\5,\3,TM_S_MODE,\4,TM_S_ROWS
	endc
	dc.l	TM_S_FLAGS,\1_list1,\1_list2
	ifne	TM_S_THIRD
	dc.l	\1_list3
	else
	dc.l	0
	endc
	dc.l	\1_memory,\1_memory+TM_S_BITMAP,\1_memory+(1+TM_S_THIRD)*TM_S_BITMAP
	dc.l	\1_zeros,\1_control
	dc.w	1<<((\3)+TM_S_MIRROR)
	dcb.b	TM_C2P_SCREEN_BYTES-TM_C2P_SCREEN_HEAD,0
	endm

; TM_C2P_SCREEN_CHECK planes,lines
TM_C2P_SCREEN_CHECK	macro
TM_S_BAD	set	TM_S_FLAGS&(TM_INTERLEAVED+TM_SCROLL+TM_LACE+TM_LAYERS+TM_FETCH32+TM_FETCH64)
	TM_REFUSE_IF TM_S_BAD,a_c2p_screen_has_no_interleaving_scrolling_interlace_layers_or_wide_fetch
TM_S_BAD	set	TM_S_HAM*(((\1)-4)!(TM_S_FLAGS&(TM_HIRES+TM_DUAL)))
	TM_REFUSE_IF TM_S_BAD,true_colour_needs_4_lores_planes
TM_S_BAD	set	TM_S_MIRROR*(TM_S_HAM+(TM_S_REPEAT-1)+((\2)&1))
	TM_REFUSE_IF TM_S_BAD,a_mirror_needs_a_palette_and_an_even_number_of_lines_that_do_not_repeat
	endm
