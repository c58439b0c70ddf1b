// The stubs of writes to the registers that a stand-alone part shares with the kernel.
#include "exe/standalone_stubs.h"
#include "formats/standalone.h"

// What a part may switch without the kernel: its picture's DMA, and the requests of level 3.
enum { SET = 0x8000, OWN_DMA = 0x05e0, OWN_REQUESTS = 0x0070 };

static bool needs_kernel(const tm_stubs *stubs, tm_program_place at, const tm_instruction *move)
{
    static const struct {
        int32_t offset;
        uint32_t own_bits;
    } shared[] = {{TM_DMACON, OWN_DMA}, {TM_INTENA, 0}, {TM_INTREQ, OWN_REQUESTS}, {TM_ADKCON, 0}};
    const bool is_long = tm_instruction_moves(move) == 4;
    const bool is_constant = !is_long && move->operand.mode == TM_ADDRESSING_IMMEDIATE &&
                             !tm_flow_may_change(&stubs->flow, at);
    for (size_t i = 0; i < TM_COUNT(shared); i++) {
        if (is_constant && !((uint16_t)move->operand.value & ~(SET | shared[i].own_bits)))
            continue;
        if (tm_stubs_may_reach(stubs, at, move->moved_to, shared[i].offset) ||
            (is_long && tm_stubs_may_reach(stubs, at, move->moved_to, shared[i].offset - 2)))
            return true;
    }
    return false;
}

bool tm_stubs_add_write(tm_stubs *stubs, tm_program_place at, uint32_t *entry)
{
    const tm_instruction move = tm_program_decode(stubs->flow.program, at);
    const tm_cpu_operand from = move.operand, to = move.moved_to;
    const bool steps_base =
        from.reg == to.reg && tm_operand_is_based(to) &&
        (from.mode == TM_ADDRESSING_POSTINCREMENT || from.mode == TM_ADDRESSING_PREDECREMENT);
    if (tm_instruction_moves(&move) < 2 || from.mode == TM_ADDRESSING_PC_INDEXED || steps_base ||
        !needs_kernel(stubs, at, &move))
        return false;

    const bool is_constant = from.mode == TM_ADDRESSING_IMMEDIATE;
    const uint32_t from_bytes =
        is_constant || from.mode == TM_ADDRESSING_PC_DISPLACED ? 4 : from.bytes;
    *entry = tm_stubs_here(stubs, 0).offset;
    tm_stubs_put_address_code(stubs, to, 2 + from_bytes + 4);
    tm_stubs_put_move_from(stubs, at, move);
    tm_stubs_put_place(stubs, tm_stubs_here(stubs, 4 + 2 + SITE_VALUE));
    tm_stubs_put_call_and_record(
        stubs, tm_instruction_moves(&move) == 4 ? CALL_WRITE_LONG : CALL_WRITE_WORD, at, to);
    tm_stubs_put_jump(stubs, (tm_program_place){at.hunk, at.offset + move.bytes});
    return true;
}
