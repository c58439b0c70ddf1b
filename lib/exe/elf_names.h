// ELF has no flags for chip, uncleared or late memory, so sections ask for them by name.
#ifndef TM_EXE_ELF_NAMES_H
#define TM_EXE_ELF_NAMES_H

#include "exe/elf_tables.h"
#include "exe/program.h"

// Such a section is loaded only if the program refers to it.
bool tm_elf_is_for_unwinding(const tm_elf_section *section);

// False for notes, unwinding tables, debugging data and the file's own tables.
bool tm_elf_is_loaded(const tm_elf_section *section);

tm_hunk_kind tm_elf_hunk_kind(const tm_elf_section *section);
bool tm_elf_is_late(const tm_elf_section *section);
tm_memory_kind tm_elf_memory_kind(const tm_elf_section *section);

// Appends a name for a section of code, data or BSS in that memory. It is the wish if that begins
// with a dot and asks for the same memory.
void tm_elf_put_name(tm_buffer *text, tm_bytes wish, tm_hunk_kind kind, tm_memory_kind memory);

#endif
