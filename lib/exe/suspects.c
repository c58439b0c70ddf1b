#include "exe/suspects.h"

#include "exe/entry.h"

void tm_program_find_suspects(const tm_program *program, tm_suspect_rules rules, tm_buffer *places)
{
    tm_flow flow;
    if (!tm_flow_find(program, &flow, &(tm_error){0})) {
        places->out_of_memory = true;
        return;
    }
    // What is only named may be a routine with instructions that are not known here.
    for (tm_program_place at = TM_FLOW_START;
         tm_flow_next(&flow, TM_WORD_BEGINS | TM_WORD_IS_NAMED, &at);) {
        const tm_instruction instruction = tm_program_decode(program, at);
        if (instruction.stack_bytes > rules.most_stack_bytes ||
            (tm_flow_has(&flow, at, TM_WORD_BEGINS) &&
             ((instruction.is_misread && rules.is_for_68000) ||
              tm_program_reaches_for_system(program, at, &instruction))))
            tm_put(places, &at, sizeof at);
    }
    tm_flow_free(&flow);
}
