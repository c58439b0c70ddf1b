#include "exe/entry.h"

#include "exe/chips.h"

enum { SYSTEM_BASE = 4 };
enum { MOST_STEPS = 10000, MOST_CALLS = 16 };
enum { RTS = 0x4e75, BSR = 0x61, JSR = 0x4e80 >> 6 };

bool tm_instruction_loads_system_base(const tm_instruction *instruction)
{
    const tm_cpu_operand from = instruction->operand;
    return tm_instruction_moves(instruction) == 4 && from.value == SYSTEM_BASE &&
           (from.mode == TM_ADDRESSING_SHORT_ADDRESS || from.mode == TM_ADDRESSING_LONG_ADDRESS);
}

bool tm_program_reaches_for_system(const tm_program *program, tm_program_place at,
                                   const tm_instruction *instruction)
{
    return tm_instruction_loads_system_base(instruction) &&
           tm_program_fixed_address(program, at, instruction->operand, &(uint32_t){0});
}

static bool takes_interrupts(const tm_program *program, tm_program_place at,
                             const tm_instruction *instruction)
{
    const tm_cpu_operand value = instruction->operand, to = instruction->moved_to;
    uint32_t address;
    const bool is_fixed = tm_program_fixed_address(program, at, to, &address);
    if (is_fixed && address == TM_LEVEL3_VECTOR)
        return true;
    return tm_instruction_moves(instruction) == 2 && value.mode == TM_ADDRESSING_IMMEDIATE &&
           (value.value == 0x7fff || value.value == 0x3fff || value.value == 0x4000) &&
           (is_fixed ? address == TM_CUSTOM_BASE + TM_INTENA
                     : to.mode == TM_ADDRESSING_DISPLACED && to.value == TM_INTENA && to.reg >= 5);
}

// It goes into calls and past the ends of loops, and stops at any other choice.
bool tm_program_check_entry(const tm_program *program, bool is_standalone, tm_error *error)
{
    tm_program_place at = {0, 0}, returns[MOST_CALLS];
    for (int step = 0, calls = 0; step < MOST_STEPS && program->count; step++) {
        const tm_instruction instruction = tm_program_decode(program, at);
        if (tm_program_reaches_for_system(program, at, &instruction))
            return TM_FAIL(error, TM_SYSTEM_CALL_TEXT "%s",
                           is_standalone ? "" : ", and " TM_STANDALONE_CURE);
        if (!is_standalone && takes_interrupts(program, at, &instruction))
            return TM_FAIL(error, "takes the interrupts in its entry, which must leave the "
                                  "hardware alone; " TM_STANDALONE_CURE);
        tm_program_place to, next = {at.hunk, at.offset + instruction.bytes};
        const bool leads_on = tm_program_destination(program, at, &instruction, &to);
        const bool is_call = instruction.opcode >> 8 == BSR || instruction.opcode >> 6 == JSR;
        if (instruction.opcode == RTS && calls > 0) {
            next = returns[--calls];
        } else if (leads_on && is_call && calls < MOST_CALLS) {
            returns[calls++] = next;
            next = to;
        } else if (leads_on && instruction.ends_flow) {
            next = to;
        } else if (!instruction.bytes || instruction.ends_flow ||
                   (leads_on && to.offset > at.offset)) {
            break;
        }
        at = next;
    }
    return true;
}
