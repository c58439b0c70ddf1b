// Finds instructions that would do harm without a crash, or far from their cause, so that a run can
// see whether they are reached.
#ifndef TM_EXE_SUSPECTS_H
#define TM_EXE_SUSPECTS_H

#include "exe/flow.h"

typedef struct {
    bool is_for_68000;         // then those count that it would misread
    uint32_t most_stack_bytes; // that one instruction may take
} tm_suspect_rules;

// Appends a tm_program_place for each.
void tm_program_find_suspects(const tm_program *program, tm_suspect_rules rules, tm_buffer *places);

#endif
