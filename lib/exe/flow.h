// Finds the instructions of a program without running it.
#ifndef TM_EXE_FLOW_H
#define TM_EXE_FLOW_H

#include "exe/instruction.h"
#include "exe/program.h"

typedef struct {
    uint32_t hunk, offset;
} tm_program_place;

enum {
    TM_WORD_BEGINS = 1,     // an instruction
    TM_WORD_IS_CERTAIN = 2, // and branches and calls lead there from the entry
    TM_WORD_IS_NAMED = 4,   // a branch or an address points into the word
};

// It follows branches, and addresses that lead to what looks like a routine. So it may miss code
// that is reached through a table of offsets, and may take data for code.
typedef struct {
    const tm_program *program;
    uint8_t **marks; // for each word of each hunk of code
} tm_flow;

bool tm_flow_find(const tm_program *program, tm_flow *flow, tm_error *error);
void tm_flow_free(tm_flow *flow);

// Adds what looks like code at the labels. That finds more, and takes more data for code.
bool tm_flow_follow_labels(const tm_flow *flow, tm_error *error);

bool tm_flow_has(const tm_flow *flow, tm_program_place at, unsigned mark);

// True if something points into the instruction, as into one that the program rewrites.
bool tm_flow_may_change(const tm_flow *flow, tm_program_place at);

// Moves `at`, which starts as TM_FLOW_START, to the next word with that mark. False after the last.
#define TM_FLOW_START ((tm_program_place){0, (uint32_t)-2})
bool tm_flow_next(const tm_flow *flow, unsigned mark, tm_program_place *at);

tm_instruction tm_program_decode(const tm_program *program, tm_program_place at);

// The place that an operand of the instruction at `at` names, if it is one in the program.
bool tm_program_operand_place(const tm_program *program, tm_program_place at,
                              tm_cpu_operand operand, tm_program_place *place);

// Where it branches, jumps or calls to, if that is known.
bool tm_program_destination(const tm_program *program, tm_program_place at,
                            const tm_instruction *instruction, tm_program_place *place);

// The address that an operand gives as a number, if it is no place in the program.
bool tm_program_fixed_address(const tm_program *program, tm_program_place at,
                              tm_cpu_operand operand, uint32_t *address);

#endif
