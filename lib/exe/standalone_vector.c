// The stubs of moves to and from the level 3 vector. They are used where AmigaOS has moved the
// vectors, and may have shut their old place.
#include "exe/standalone_stubs.h"
#include "formats/standalone.h"

static bool may_be_vector(const tm_stubs *stubs, tm_program_place at, tm_cpu_operand operand)
{
    return operand.value == TM_LEVEL3_VECTOR &&
           (tm_operand_is_based(operand) ||
            tm_program_fixed_address(stubs->flow.program, at, operand, &(uint32_t){0}));
}

bool tm_stubs_add_vector(tm_stubs *stubs, tm_program_place at, uint32_t *entry)
{
    const tm_instruction move = tm_program_decode(stubs->flow.program, at);
    const bool writes = may_be_vector(stubs, at, move.moved_to);
    if (tm_instruction_moves(&move) != 4 || move.operand.mode == TM_ADDRESSING_PC_INDEXED ||
        !(writes || may_be_vector(stubs, at, move.operand)))
        return false;

    const tm_cpu_operand vector = writes ? move.moved_to : move.operand;
    *entry = tm_stubs_here(stubs, 0).offset;
    tm_stubs_put_address_code(stubs, vector, 0);
    tm_stubs_put_call_and_record(stubs, CALL_VECTOR, at, vector);
    if (writes) {
        tm_stubs_put_move_from(stubs, at, move);
        tm_stubs_put_place(stubs, stubs->level3);
    } else {
        tm_stubs_put_copy(stubs, at, &move, &stubs->level3);
        tm_stubs_put_operand(stubs, at, move.moved_to);
    }
    tm_stubs_put_jump(stubs, (tm_program_place){at.hunk, at.offset + move.bytes});
    return true;
}
