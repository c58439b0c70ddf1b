// Refuses a part that is for the other family of machines.
#include "exe/chips.h"
#include "exe/flow.h"
#include "show/asset.h"

static bool is_amiga_register(uint32_t address)
{
    return address - TM_CUSTOM_BASE < TM_CUSTOM_BYTES || address - TM_CIA_START < TM_CIA_BYTES;
}

static bool find_amiga_register(const tm_flow *flow, uint32_t *address)
{
    for (tm_program_place at = TM_FLOW_START; tm_flow_next(flow, TM_WORD_BEGINS, &at);) {
        const tm_instruction instruction = tm_program_decode(flow->program, at);
        const tm_cpu_operand operands[] = {instruction.operand, instruction.moved_to};
        for (size_t i = 0; i < TM_COUNT(operands); i++)
            if (operands[i].mode == TM_ADDRESSING_LONG_ADDRESS &&
                tm_program_fixed_address(flow->program, at, operands[i], address) &&
                is_amiga_register(*address))
                return true;
    }
    return false;
}

bool tm_asset_check_machine(const tm_machine *machine, const tm_program *program, tm_error *error)
{
    const bool is_for_falcon = tm_program_has_label(program, TM_FALCON_LABEL);
    if (!machine->is_falcon)
        return !is_for_falcon ||
               TM_FAIL(error, "was built for the Falcon; give the layout \"machine\": \"Falcon\", "
                              "or build the part afresh without MACHINE = Falcon");
    if (!is_for_falcon)
        return TM_FAIL(error,
                       "was built for an Amiga; put MACHINE = Falcon before the Makefile's "
                       "include and build the part afresh, or give it a label " TM_FALCON_LABEL);
    tm_flow flow;
    uint32_t address;
    if (!tm_flow_find(program, &flow, error))
        return false;
    const bool uses_amiga = find_amiga_register(&flow, &address);
    tm_flow_free(&flow);
    return !uses_amiga ||
           TM_FAIL(
               error,
               "uses the Amiga's register $%x, which a Falcon lacks; use the calls of falcon.i, "
               "or leave that code out where TM_FALCON is 1",
               address);
}
