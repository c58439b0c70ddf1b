; Macros that open each kind of section, in GNU as and in vasm. Each may be used any number of times.
;
;	TM_ENTRY			the code where execution starts; use it first, and once
;	TM_CODE
;	TM_DATA, TM_DATA_CHIP
;	TM_BSS, TM_BSS_CHIP		memory that starts as zeros
;	TM_NBSS, TM_NBSS_CHIP		memory that starts with any contents, and so costs no time
;	TM_LATE_BSS, TM_LATE_BSS_CHIP	zeros that the part gets only at its start, after its precalculation
;	TM_LATE_NBSS, TM_LATE_NBSS_CHIP	the same with any contents

; The two assemblers share no way to test for a symbol, but they rank OR and AND differently.
	ifne	1!2&0			; dialect-specific
	include	sections_vasm.i
	else
	include	sections_gnu.i
	endc
