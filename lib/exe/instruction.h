// Just enough of the 68000's instruction set to follow code, and to tell what needs another CPU.
#ifndef TM_EXE_INSTRUCTION_H
#define TM_EXE_INSTRUCTION_H

#include "base/bytes.h"

enum { TM_LONGEST_INSTRUCTION = 22 };

// Numbered as in an instruction, with the kinds of mode 7 after one another.
typedef enum {
    TM_ADDRESSING_DATA_REGISTER,
    TM_ADDRESSING_ADDRESS_REGISTER,
    TM_ADDRESSING_INDIRECT,
    TM_ADDRESSING_POSTINCREMENT,
    TM_ADDRESSING_PREDECREMENT,
    TM_ADDRESSING_DISPLACED,
    TM_ADDRESSING_INDEXED,
    TM_ADDRESSING_SHORT_ADDRESS,
    TM_ADDRESSING_LONG_ADDRESS,
    TM_ADDRESSING_PC_DISPLACED,
    TM_ADDRESSING_PC_INDEXED,
    TM_ADDRESSING_IMMEDIATE,
    TM_ADDRESSING_NONE,
} tm_address_mode;

typedef struct {
    tm_address_mode mode;
    unsigned reg;
    uint32_t position, bytes; // of its own words, within the instruction
    int32_t value;            // the displacement, address or constant
} tm_cpu_operand;

typedef struct {
    uint16_t opcode;
    uint32_t bytes;          // 0 unless it is known
    bool needs_68020;        // a 68000 would stop at it
    tm_cpu_operand operand;  // that the opcode's low six bits give
    tm_cpu_operand moved_to; // by a move
    bool ends_flow;          // the next one does not follow
    bool is_misread;         // a 68020 means something else by it: a scaled index, say
    bool has_target;         // it branches or points to a place relative to itself
    int32_t target;          // from its own start
    uint32_t stack_bytes;    // that it reserves, as link does
} tm_instruction;

tm_instruction tm_instruction_decode(tm_bytes code);

static inline bool tm_instruction_calls(const tm_instruction *instruction)
{
    return instruction->opcode >> 8 == 0x61 || (instruction->opcode & 0xffc0) == 0x4e80; // bsr, jsr
}

// The bytes that it moves if it is a move, and otherwise 0.
unsigned tm_instruction_moves(const tm_instruction *instruction);

// Each names an instruction of a later processor that this one lacks, or gives NULL.
const char *tm_instruction_not_on_68000(tm_bytes code);
const char *tm_instruction_not_on_68060(tm_bytes code);

bool tm_instruction_needs_fpu(tm_bytes code);

#endif
