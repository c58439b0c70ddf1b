; TM_C2P_SIZES name,format,width,rows: defines name_CHUNKY and name_SCRATCH.
TM_C2P_SIZES	macro
	TM_C2P_CHUNKY_BYTES \1_CHUNKY,\2,\3,\4
	TM_C2P_SCRATCH_BYTES \1_SCRATCH,\2,\3,\4
	endm

; TM_C2P format,planes,width,rows,scratch[,row step,plane step]: a converter. Without the steps,
; the planes follow one another and are no wider than the picture.
TM_C2P	macro
	ifne	((\3)&15)!((\3)<16)!((\3)>1024)
	the_width_must_be_a_multiple_of_16_up_to_1024
	endc
	ifne	((\4)<1)!((\4)>1023)
	a_converter_has_1_to_1023_rows
	endc
	ifne	(((\2)&~TM_C2P_GENTLE)<1)!(((\2)&~TM_C2P_GENTLE)>4)
	a_converter_has_1_to_4_planes
	endc
	dc.w	\1,\2,\3,\4
	ifgt	NARG-5
	dc.w	\6
	dc.l	\7
	else
	dc.w	(\3)/8
	dc.l	(\3)/8*(\4)
	endc
	dc.l	\5
	dcb.b	TM_C2P_BYTES-TM_C2P_STEPS,0
	endm
