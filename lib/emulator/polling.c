// Such a loop is short, reads one of three registers, calls nothing, moves nothing to memory and
// has no loop inside it.
#include "emulator/polling.h"

#include "exe/chips.h"
#include "exe/instruction.h"

enum { HERE = TM_LONGEST_POLL, END = 2 * TM_LONGEST_POLL, ADDRESS_LINES = 0xffffff };

static tm_instruction decode(const uint8_t *code, int32_t at)
{
    return tm_instruction_decode((tm_bytes){code + at, (size_t)(END - at)});
}

static bool branches_back(const tm_instruction *instruction)
{
    return instruction->has_target && instruction->operand.mode == TM_ADDRESSING_NONE &&
           instruction->target <= 0 && !tm_instruction_calls(instruction);
}

// The first branch back from here on, or END.
static int32_t find_loop_end(const uint8_t *code)
{
    for (int32_t at = HERE; at < END;) {
        const tm_instruction instruction = decode(code, at);
        if (instruction.bytes && branches_back(&instruction))
            return at;
        if (!instruction.bytes || instruction.ends_flow)
            break;
        at += (int32_t)instruction.bytes;
    }
    return END;
}

static tm_polled polled_by(tm_cpu_operand operand, const uint32_t *a)
{
    uint32_t address = (uint32_t)operand.value;
    if (operand.mode == TM_ADDRESSING_INDIRECT || operand.mode == TM_ADDRESSING_DISPLACED)
        address += a[operand.reg];
    else if (operand.mode != TM_ADDRESSING_LONG_ADDRESS)
        return TM_POLLS_NOTHING;
    const uint32_t offset = (address & ADDRESS_LINES & ~1U) - TM_CUSTOM_BASE;
    return offset == TM_DMACONR                        ? TM_POLLS_BLITTER
           : offset == TM_VPOSR || offset == TM_VHPOSR ? TM_POLLS_BEAM
                                                       : TM_POLLS_NOTHING;
}

tm_polled tm_find_polling(const uint8_t code[2 * TM_LONGEST_POLL], const uint32_t a[8])
{
    const int32_t end = find_loop_end(code);
    const int32_t start = end < END ? end + decode(code, end).target : END;
    if (start > HERE || end - start > TM_LONGEST_POLL)
        return TM_POLLS_NOTHING;
    tm_polled polled = TM_POLLS_NOTHING;
    for (int32_t at = start; at < end;) {
        const tm_instruction instruction = decode(code, at);
        const bool stores = instruction.moved_to.mode > TM_ADDRESSING_ADDRESS_REGISTER &&
                            instruction.moved_to.mode != TM_ADDRESSING_NONE;
        if (!instruction.bytes || stores || branches_back(&instruction) ||
            tm_instruction_calls(&instruction))
            return TM_POLLS_NOTHING;
        polled = polled ? polled : polled_by(instruction.operand, a);
        at += (int32_t)instruction.bytes;
    }
    return polled;
}
