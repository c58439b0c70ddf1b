; dialect-specific: sections.i for vasm.

	ifnd	TM_SECTIONS_I
TM_SECTIONS_I	equ	1

; TM_ONCE name: sets TM_IS_NEW to 1 the first time, and then to 0. An include guards itself with it.
TM_ONCE	macro
TM_IS_NEW	set	0
	ifnd	TM_INCLUDED_\1
TM_INCLUDED_\1	equ	1
TM_IS_NEW	set	1
	endc
	endm

TM_ANY_OPENED	set	0

TM_OPEN_SECTION	macro
	section	\1,\2
	even
TM_ANY_OPENED	set	1
	endm

; A hunk file starts with whichever section the source opens first.
TM_ENTRY	macro
	ifne	TM_ANY_OPENED
	fail	"TM_ENTRY must come before the other section macros"
	endc
	TM_CODE
	endm

TM_CODE	macro
	TM_OPEN_SECTION	.text,code
	endm

TM_DATA	macro
	TM_OPEN_SECTION	.data,data
	endm

TM_DATA_CHIP	macro
	TM_OPEN_SECTION	.data.chip,data_c
	endm

TM_GATHERED	macro
	TM_OPEN_SECTION	.data.gathered.\1,data
	endm

TM_BSS	macro
	TM_OPEN_SECTION	.bss,bss
	endm

TM_BSS_CHIP	macro
	TM_OPEN_SECTION	.bss.chip,bss_c
	endm

; TM_OPEN_MARKED section,type,mark,name: an uncleared or late hunk is data that holds a mark and then
; zeros. A source writes each mark once.
TM_OPEN_MARKED	macro
	TM_OPEN_SECTION	\1,\2
	ifnd	TM_MARKED_\4
TM_MARKED_\4	set	1
	dc.l	\3,0
	endc
	endm

TM_NBSS	macro
	TM_OPEN_MARKED	.bss.uncleared,data,$deadbeef,NBSS
	endm

TM_NBSS_CHIP	macro
	TM_OPEN_MARKED	.bss.uncleared.chip,data_c,$deadbeef,NBSS_CHIP
	endm

TM_LATE_BSS	macro
	TM_OPEN_MARKED	.bss.late.cleared,data,$dead1a7e,LATE_BSS
	endm

TM_LATE_BSS_CHIP	macro
	TM_OPEN_MARKED	.bss.late.cleared.chip,data_c,$dead1a7e,LATE_BSS_CHIP
	endm

TM_LATE_NBSS	macro
	TM_OPEN_MARKED	.bss.late.uncleared,data,$beef1a7e,LATE_NBSS
	endm

; Stops an assembly that trackmill.mk runs for another machine.
TM_NEEDS_FALCON	macro
	ifd	TM_FALCON
	ifeq	TM_FALCON
	fail	"This part is for the Falcon, so put MACHINE = Falcon before the include in the Makefile"
	endc
	endc
	endm

TM_LATE_NBSS_CHIP	macro
	TM_OPEN_MARKED	.bss.late.uncleared.chip,data_c,$beef1a7e,LATE_NBSS_CHIP
	endm

	endc
