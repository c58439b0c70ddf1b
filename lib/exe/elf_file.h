// 68000 ELF files: an object, the output of `ld -r`, or an executable linked with --emit-relocs.
#ifndef TM_EXE_ELF_FILE_H
#define TM_EXE_ELF_FILE_H

#include "exe/program.h"

// Sections of one kind and one memory share a hunk; see docs/coding/elf-to-hunk.md.
// Leaves `*program` empty on failure.
bool tm_elf_file_read(tm_bytes file, tm_program *program, tm_error *error);

#endif
