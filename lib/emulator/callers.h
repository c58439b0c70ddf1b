// Finds on a stack the calls that have led to an instruction.
#ifndef TM_EMULATOR_CALLERS_H
#define TM_EMULATOR_CALLERS_H

#include "emulator/inspection.h"

enum { TM_MOST_CALLERS = 12 };

// The addresses of the calls, innermost first, up to the routine that the kernel has called.
typedef struct {
    uint32_t calls[TM_MOST_CALLERS];
    int count;
} tm_callers;

tm_callers tm_find_callers(tm_inspection *in, uint32_t instruction, uint32_t stack_pointer);

#endif
