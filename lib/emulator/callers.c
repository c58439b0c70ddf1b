// Amiga code keeps no frame pointers, so any long on the stack that points behind a call may be a
// return address. Earlier calls leave such longs in variables that are not yet set; these are
// passed over where a call further up leads straight to the routine in question.
#include "emulator/callers.h"

#include "exe/instruction.h"
#include "formats/table.h"

enum { LONGEST_CALL = 6, MOST_CANDIDATES = 256 };

typedef struct {
    uint32_t address;
    uint32_t routine; // that it calls, or 0 if that depends on a register
} call;

static bool find_call_before(tm_inspection *in, uint32_t return_address, call *found)
{
    if (return_address % 2 || !tm_memory_map_find(&in->map, return_address - 2).owner)
        return false;
    uint8_t code[LONGEST_CALL];
    tm_debugger_read(&in->debugger, return_address - LONGEST_CALL, code, sizeof code);
    for (uint32_t bytes = LONGEST_CALL; bytes > 0; bytes -= 2) {
        const tm_instruction instruction =
            tm_instruction_decode((tm_bytes){code + LONGEST_CALL - bytes, bytes});
        if (instruction.bytes != bytes || !tm_instruction_calls(&instruction))
            continue;
        *found = (call){return_address - bytes, 0};
        if (instruction.has_target)
            found->routine = found->address + (uint32_t)instruction.target;
        else if (instruction.operand.mode == TM_ADDRESSING_LONG_ADDRESS)
            found->routine = (uint32_t)instruction.operand.value;
        return true;
    }
    return false;
}

static int find_candidates(tm_inspection *in, uint32_t stack_pointer, call *candidates)
{
    uint8_t stack[PART_STACK_BYTES];
    int count = 0;
    tm_debugger_read(&in->debugger, stack_pointer & ~1U, stack, sizeof stack);
    for (size_t at = 0; at + 4 <= sizeof stack && count < MOST_CANDIDATES; at += 2)
        count += find_call_before(in, tm_load32(stack + at), &candidates[count]);
    return count;
}

tm_callers tm_find_callers(tm_inspection *in, uint32_t instruction, uint32_t stack_pointer)
{
    call candidates[MOST_CANDIDATES];
    const int count = find_candidates(in, stack_pointer, candidates);
    tm_callers callers = {0};
    bool is_in_part = false;
    for (int next = 0; next < count && callers.count < TM_MOST_CALLERS; next++) {
        const tm_map_place place = tm_memory_map_find(&in->map, instruction);
        const bool is_parts = place.owner && !tm_map_place_is_kernels(&place);
        for (int i = next; is_parts && i < count; i++)
            if (candidates[i].routine == instruction - place.routine_offset) {
                next = i;
                break;
            }
        instruction = candidates[next].address;
        is_in_part |= is_parts;
        const tm_map_place caller = tm_memory_map_find(&in->map, instruction);
        if (is_in_part && tm_map_place_is_kernels(&caller))
            return callers;
        is_in_part |= !tm_map_place_is_kernels(&caller);
        callers.calls[callers.count++] = instruction;
    }
    return is_in_part ? callers : (tm_callers){0};
}
