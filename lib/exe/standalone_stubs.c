#include "exe/standalone_stubs.h"

#include "exe/program_build.h"
#include "formats/standalone.h"

enum { JMP = 0x4ef9, PEA_DISPLACED = 0x4868, POP_LONG = 0x23df };
enum { OPERAND_BITS = 0x3f, LONG_ADDRESS_BITS = 0x39, NO_HINT = 0xffff };
enum { DESTINATION_BITS = 0x0fc0, TO_LONG_ADDRESS = 0x03c0 };

static const uint8_t *code_at(const tm_stubs *stubs, tm_program_place at)
{
    return stubs->flow.program->hunks[at.hunk].contents.data + at.offset;
}

bool tm_stubs_may_reach(const tm_stubs *stubs, tm_program_place at, tm_cpu_operand operand,
                        int32_t chip_offset)
{
    uint32_t address;
    if (tm_program_fixed_address(stubs->flow.program, at, operand, &address))
        return address == (uint32_t)(TM_CUSTOM_BASE + chip_offset);
    if (!tm_operand_is_based(operand))
        return false;
    const int32_t base = chip_offset - operand.value;
    return base == 0 || (base > 0 && base < TM_CUSTOM_BYTES && base % 2 == 0 &&
                         stubs->is_base[operand.reg][base / 2]);
}

tm_program_place tm_stubs_here(const tm_stubs *stubs, uint32_t ahead)
{
    return (tm_program_place){(uint32_t)stubs->flow.program->count - 1,
                              (uint32_t)stubs->hunk->contents.size + ahead};
}

void tm_stubs_put_place(tm_stubs *stubs, tm_program_place place)
{
    const tm_relocation relocation = {tm_stubs_here(stubs, 0).offset, place.hunk};
    tm_put32(&stubs->hunk->contents, place.offset);
    stubs->has_failed =
        stubs->has_failed || !tm_hunk_add_relocation(stubs->hunk, relocation, stubs->error);
}

void tm_stubs_put_jump(tm_stubs *stubs, tm_program_place place)
{
    tm_put16(&stubs->hunk->contents, JMP);
    tm_stubs_put_place(stubs, place);
}

void tm_stubs_put_operand(tm_stubs *stubs, tm_program_place at, tm_cpu_operand operand)
{
    tm_program_place named;
    if (tm_program_operand_place(stubs->flow.program, at, operand, &named))
        tm_stubs_put_place(stubs, named);
    else
        tm_put(&stubs->hunk->contents, code_at(stubs, at) + operand.position, operand.bytes);
}

void tm_stubs_put_copy(tm_stubs *stubs, tm_program_place at, const tm_instruction *instruction,
                       const tm_program_place *instead)
{
    const tm_cpu_operand operand = instruction->operand;
    const bool has_operand = operand.mode != TM_ADDRESSING_NONE;
    const uint32_t position = has_operand ? operand.position : instruction->bytes;
    tm_buffer *out = &stubs->hunk->contents;
    const bool is_moved = instead || operand.mode == TM_ADDRESSING_PC_DISPLACED;
    tm_put16(out, is_moved ? (instruction->opcode & ~(unsigned)OPERAND_BITS) | LONG_ADDRESS_BITS
                           : instruction->opcode);
    tm_program_place constant;
    if (position == 6 &&
        tm_program_operand_place(stubs->flow.program, at,
                                 (tm_cpu_operand){TM_ADDRESSING_IMMEDIATE, 0, 2, 4,
                                                  (int32_t)tm_load32(code_at(stubs, at) + 2)},
                                 &constant))
        tm_stubs_put_place(stubs, constant);
    else
        tm_put(out, code_at(stubs, at) + 2, position - 2);
    if (instead)
        tm_stubs_put_place(stubs, *instead);
    else if (has_operand)
        tm_stubs_put_operand(stubs, at, operand);
}

// A constant is read where it stands, since the part may change it there.
void tm_stubs_put_move_from(tm_stubs *stubs, tm_program_place at, tm_instruction move)
{
    const tm_program_place constant = {at.hunk, at.offset + move.operand.position};
    move.opcode = (uint16_t)((move.opcode & ~DESTINATION_BITS) | TO_LONG_ADDRESS);
    tm_stubs_put_copy(stubs, at, &move,
                      move.operand.mode == TM_ADDRESSING_IMMEDIATE ? &constant : NULL);
}

void tm_stubs_put_address_code(tm_stubs *stubs, tm_cpu_operand operand, uint32_t gap)
{
    if (!tm_operand_is_based(operand))
        return;
    tm_buffer *out = &stubs->hunk->contents;
    tm_put16(out, PEA_DISPLACED | operand.reg);
    tm_put16(out, (uint32_t)operand.value);
    tm_put16(out, POP_LONG);
    tm_stubs_put_place(stubs, tm_stubs_here(stubs, 4 + gap + 2 + SITE_ADDRESS));
}

void tm_stubs_put_call_and_record(tm_stubs *stubs, unsigned call, tm_program_place site,
                                  tm_cpu_operand operand)
{
    tm_buffer *out = &stubs->hunk->contents;
    tm_put16(out, call);
    tm_stubs_put_place(stubs, site);
    tm_put16(out, tm_load16(code_at(stubs, site)));
    tm_put16(out, NO_HINT);
    tm_put16(out, NO_HINT);
    tm_put32(out, (uint32_t)operand.value);
    tm_buffer_grow(out, SITE_BYTES - SITE_VALUE);
}
