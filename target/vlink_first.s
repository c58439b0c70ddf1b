; dialect-specific: for vasm. It is the first object that vlink is given, and does the work of part.ld.
; It has no code, so the part still begins with its own first section.

; libtrackmill.a is ELF, which asks for chip memory only by a section's name. vlink joins the
; sections of one name, and keeps their flags. Without a label, vasm would leave these out.
	section	.bss.chip,bss_c
chip_bss:
	section	.bss.uncleared.chip,bss_c
uncleared_chip_bss:
	section	.data.chip,data_c
chip_data:

	xdef	TmCopperRooms
	section	.data.gathered.copper_rooms,data
TmCopperRooms:

; adf-build reads this label. Bits 2 to 5 stand for the 68020 to the 68060.
	ifgt	(__VASM&$3c)
	xdef	TmNeeds68020
TmNeeds68020:
	endc
	ifd	TM_FALCON
	ifne	TM_FALCON
	xdef	TmForFalcon
TmForFalcon:
	endc
	endc
