// Makes a part of a program that takes the machine for its own; see docs/formats/standalone.md.
#ifndef TM_EXE_STANDALONE_H
#define TM_EXE_STANDALONE_H

#include "exe/program.h"

// Gives it a new first hunk, and diverts its waits and its writes to shared registers there.
bool tm_program_make_standalone(tm_program *program, tm_error *error);

#endif
