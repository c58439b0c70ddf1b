/* Links a part: ld -T part.ld --emit-relocs --gc-sections -z noexecstack OBJECTS -o part.elf

   A section goes to the first pattern that matches it, so the special kinds come first here.
   Addresses do not matter, since elf-to-hunk orders the hunks: code, data, BSS, uncleared, late.
   Sections that match nothing keep their own names, and are sorted by those. */

/* Without stated flags, ld warns that the code is writable. */
PHDRS { all PT_LOAD FLAGS(4); }

/* GNU as leaves a named section unaligned, and AGA fetches want multiples of 8. */
SECTIONS
{
  .bss.late.cleared.chip 0 : SUBALIGN(8) { *(.bss.late.cleared.chip*) } :all
  .bss.late.cleared : SUBALIGN(4) { *(.bss.late.cleared .bss.late.cleared.*) }
  .bss.late.uncleared.chip : SUBALIGN(8) { *(.bss.late.uncleared.chip*) }
  .bss.late.uncleared : SUBALIGN(4) { *(.bss.late.uncleared .bss.late.uncleared.*) }
  .bss.uncleared.chip : SUBALIGN(8) { *(.bss.uncleared.chip* .bss.uncleared.*.chip*) }
  .bss.uncleared : SUBALIGN(4) { *(.bss.uncleared .bss.uncleared.*) }

  .text.chip : SUBALIGN(8) { *(.text*.chip* .text*.MEMF_CHIP) }
  .data.chip : SUBALIGN(8) { *(.data*.chip* .data*.MEMF_CHIP .rodata*.chip* .rodata*.MEMF_CHIP) }
  .bss.chip : SUBALIGN(8) { *(.bss*.chip* .bss*.MEMF_CHIP) }

  .text.MEMF_FAST : SUBALIGN(4) { *(.text*.MEMF_FAST) }
  .data.MEMF_FAST : SUBALIGN(4) { *(.data*.MEMF_FAST .rodata*.MEMF_FAST) }
  .bss.MEMF_FAST : SUBALIGN(4) { *(.bss*.MEMF_FAST) }

  .text : SUBALIGN(2)
  {
    KEEP(*(.text.entry))
    *(.text .text.*)
    *(.rodata .rodata.*)
  }
  .data : SUBALIGN(4)
  {
    PROVIDE(TmConstructors = .);
    KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) SORT_BY_INIT_PRIORITY(.ctors.*)))
    KEEP(*(.init_array .ctors))
    PROVIDE(TmConstructorsEnd = .);
    ASSERT(ABSOLUTE(.) == ADDR(.data) || DEFINED(TmConstruct),
           "The part has constructors that nothing runs; begin it with TM_PART, or call TmConstruct at its entry");
    PROVIDE(TmCopperRooms = .);
    KEEP(*(.data.gathered.copper_rooms))
    *(.data .data.*)
  }
  .bss : SUBALIGN(4) { *(.bss .bss.* COMMON) }

  /* elf-to-hunk leaves it out unless the program refers to it. */
  .eh_frame : { *(.eh_frame) }

  /* A part is dropped wherever it stands, so no destructor runs. */
  /DISCARD/ : { *(.note.* .comment .fini_array* .dtors*) }
}
