// Tells a program's routines from the labels inside them, which a symbol table does not.
#ifndef TM_EXE_ROUTINES_H
#define TM_EXE_ROUTINES_H

#include "exe/flow.h"

typedef struct {
    tm_program_place place;
    const char *name; // the program's, or NULL in a hunk without labels
} tm_routine;

// Appends a tm_routine for each. A label outside the code counts too, since code may be put there.
bool tm_program_find_routines(const tm_program *program, tm_buffer *routines, tm_error *error);

#endif
