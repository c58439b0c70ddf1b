; dialect-specific: sections.i for GNU as, where a section's name gives its kind.

	ifndef	TM_SECTIONS_I
TM_SECTIONS_I	equ	1

	include	sections_once_gnu.i

; When --mri creates a BSS section, as writes its zeros over the object's symbol names, so these
; are created in GNU syntax.
	mri	0
	.pushsection	.bss.chip
	.popsection
	.pushsection	.bss.uncleared
	.popsection
	.pushsection	.bss.uncleared.chip
	.popsection
	.pushsection	.bss.late.cleared
	.popsection
	.pushsection	.bss.late.cleared.chip
	.popsection
	.pushsection	.bss.late.uncleared
	.popsection
	.pushsection	.bss.late.uncleared.chip
	.popsection
	.mri	1

; The empty relocation proves to elf-to-hunk that a program which needs no others was linked
; with --emit-relocs.
TM_ENTRY	macro
	section	.text.entry
	reloc	*,R_68K_NONE
	endm

TM_CODE	macro
	section	.text
	even
	endm

TM_DATA	macro
	section	.data
	even
	endm

TM_DATA_CHIP	macro
	section	.data.chip
	even
	endm

; TM_GATHERED name: data that the linker script gathers from all objects.
TM_GATHERED	macro
	section	.data.gathered.\1
	even
	endm

TM_BSS	macro
	section	.bss
	even
	endm

TM_BSS_CHIP	macro
	section	.bss.chip
	even
	endm

TM_NBSS	macro
	section	.bss.uncleared
	even
	endm

TM_NBSS_CHIP	macro
	section	.bss.uncleared.chip
	even
	endm

TM_LATE_BSS	macro
	section	.bss.late.cleared
	even
	endm

TM_LATE_BSS_CHIP	macro
	section	.bss.late.cleared.chip
	even
	endm

TM_LATE_NBSS	macro
	section	.bss.late.uncleared
	even
	endm

; Stops an assembly that trackmill.mk runs for another machine.
TM_NEEDS_FALCON	macro
	ifdef	TM_FALCON
	ifeq	TM_FALCON
	mri	0
	.error	"This part is for the Falcon, so put MACHINE = Falcon before the include in the Makefile"
	.mri	1
	endc
	endc
	endm

TM_LATE_NBSS_CHIP	macro
	section	.bss.late.uncleared.chip
	even
	endm

	endc
