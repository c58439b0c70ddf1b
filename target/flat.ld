/* One image at address 0, entered at its first byte. */
SECTIONS
{
  .text 0 : SUBALIGN(2)
  {
    PROVIDE(TmCodeStart = .);
    *(.text.entry)
    *(.text .text.*)
    PROVIDE(TmCodeEnd = .);
    PROVIDE(TmCopperRooms = .);
    *(.data.gathered.copper_rooms)
    *(.rodata .rodata.* .data .data.*)
  }
  /* It has no constructors. */
  PROVIDE(TmConstructors = 0); PROVIDE(TmConstructorsEnd = 0);
  .bss.chip : SUBALIGN(2) { *(.bss.uncleared.chip) }
  /* A stack between two longs would slow a 68020 down. */
  .bss ALIGN(4) : SUBALIGN(4) { *(.bss .bss.*) }
}
