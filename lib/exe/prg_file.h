// Programs for Atari's TOS.
#ifndef TM_EXE_PRG_FILE_H
#define TM_EXE_PRG_FILE_H

#include "exe/program.h"

// Appends a file that may be loaded into fast RAM. Its three segments are the code hunks, the data
// hunks and the rest, each in their order.
bool tm_prg_file_write(const tm_program *program, tm_buffer *file, tm_error *error);

bool tm_is_prg_file(tm_bytes file);

// Empty if the file is no such program, or is cut off.
tm_bytes tm_prg_data_segment(tm_bytes file);

// Of its three segments.
uint64_t tm_prg_memory_bytes(tm_bytes file);

// Appends a copy of a program that begins with a branch over so many spare bytes, at least 6. A
// program without a list of relocations is copied as it is.
bool tm_prg_file_pad(tm_bytes file, uint32_t bytes, tm_buffer *padded, tm_error *error);

#endif
