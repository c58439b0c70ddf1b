#include "exe/flow.h"

#include <stdlib.h>

enum { NO_CODE = 0x80 };
enum { JUMP_MASK = 0xff80, JSR_OR_JMP = 0x4e80 };

tm_instruction tm_program_decode(const tm_program *program, tm_program_place at)
{
    const tm_buffer *contents = &program->hunks[at.hunk].contents;
    // Zeros would be "ori.b #0,d0", which only data has.
    if (contents->size < (size_t)at.offset + 2 || tm_load16(contents->data + at.offset) == 0)
        return (tm_instruction){0};
    return tm_instruction_decode(
        (tm_bytes){contents->data + at.offset, contents->size - at.offset});
}

static int compare_offset(const void *offset, const void *relocation)
{
    const uint32_t a = *(const uint32_t *)offset, b = ((const tm_relocation *)relocation)->offset;
    return (a > b) - (a < b);
}

bool tm_program_operand_place(const tm_program *program, tm_program_place at,
                              tm_cpu_operand operand, tm_program_place *place)
{
    const tm_hunk *hunk = &program->hunks[at.hunk];
    const uint32_t offset = at.offset + operand.position;
    if (operand.mode == TM_ADDRESSING_PC_DISPLACED) {
        *place = (tm_program_place){at.hunk, offset + (uint32_t)operand.value};
        return true;
    }
    const tm_relocation *found = operand.bytes == 4 && hunk->relocation_count
                                     ? bsearch(&offset, hunk->relocations, hunk->relocation_count,
                                               sizeof *found, compare_offset)
                                     : NULL;
    if (found)
        *place = (tm_program_place){found->target, (uint32_t)operand.value};
    return found;
}

bool tm_program_destination(const tm_program *program, tm_program_place at,
                            const tm_instruction *instruction, tm_program_place *place)
{
    if ((instruction->opcode & JUMP_MASK) == JSR_OR_JMP)
        return tm_program_operand_place(program, at, instruction->operand, place);
    *place = (tm_program_place){at.hunk, at.offset + (uint32_t)instruction->target};
    return instruction->has_target && instruction->operand.mode == TM_ADDRESSING_NONE;
}

bool tm_program_fixed_address(const tm_program *program, tm_program_place at,
                              tm_cpu_operand operand, uint32_t *address)
{
    *address = (uint32_t)operand.value;
    return (operand.mode == TM_ADDRESSING_SHORT_ADDRESS ||
            operand.mode == TM_ADDRESSING_LONG_ADDRESS) &&
           !tm_program_operand_place(program, at, operand, &(tm_program_place){0});
}

static uint8_t *marks_at(const tm_flow *flow, tm_program_place at)
{
    return flow->marks[at.hunk] && at.offset < flow->program->hunks[at.hunk].contents.size
               ? &flow->marks[at.hunk][at.offset / 2]
               : NULL;
}

bool tm_flow_has(const tm_flow *flow, tm_program_place at, unsigned mark)
{
    const uint8_t *marks = marks_at(flow, at);
    return marks && *marks & mark;
}

bool tm_flow_may_change(const tm_flow *flow, tm_program_place at)
{
    const uint32_t end = at.offset + tm_program_decode(flow->program, at).bytes;
    for (at.offset += 2; at.offset < end; at.offset += 2)
        if (tm_flow_has(flow, at, TM_WORD_IS_NAMED))
            return true;
    return false;
}

bool tm_flow_next(const tm_flow *flow, unsigned mark, tm_program_place *at)
{
    for (at->offset += 2; at->hunk < flow->program->count;
         *at = (tm_program_place){at->hunk + 1, 0})
        for (; marks_at(flow, *at); at->offset += 2)
            if (tm_flow_has(flow, *at, mark))
                return true;
    return false;
}

static void add_start(const tm_flow *flow, tm_buffer *starts, tm_program_place at)
{
    uint8_t *marks = marks_at(flow, at);
    if (marks)
        *marks |= TM_WORD_IS_NAMED;
    if (marks && at.offset % 2 == 0)
        tm_put(starts, &at, sizeof at);
}

// Code goes on without a fault until it jumps, returns or joins other code.
static bool is_code(const tm_flow *flow, tm_program_place start)
{
    for (tm_program_place at = start; !tm_flow_has(flow, at, TM_WORD_BEGINS);) {
        const tm_instruction instruction = tm_program_decode(flow->program, at);
        if (instruction.bytes == 0 || tm_flow_has(flow, at, NO_CODE)) {
            for (; start.offset < at.offset;
                 start.offset += tm_program_decode(flow->program, start).bytes)
                *marks_at(flow, start) |= NO_CODE;
            return false;
        }
        if (instruction.ends_flow)
            break;
        at.offset += instruction.bytes;
    }
    return true;
}

// Adds its destinations to `starts`, and the other places that it names to `later`.
static void follow(const tm_flow *flow, tm_program_place at, uint8_t marks, tm_buffer *starts,
                   tm_buffer *later)
{
    while (!tm_flow_has(flow, at, TM_WORD_BEGINS)) {
        const tm_instruction instruction = tm_program_decode(flow->program, at);
        tm_program_place place = at;
        if (instruction.bytes == 0)
            return;
        *marks_at(flow, at) |= marks;
        if (tm_program_destination(flow->program, at, &instruction, &place))
            add_start(flow, starts, place);
        else if (instruction.has_target)
            add_start(flow, later, place);
        if (instruction.ends_flow)
            return;
        at.offset += instruction.bytes;
    }
}

static tm_program_place start_at(const tm_buffer *starts, size_t byte)
{
    return ((const tm_program_place *)starts->data)[byte / sizeof(tm_program_place)];
}

// Frees the list.
static bool follow_likely(const tm_flow *flow, tm_buffer *likely, tm_error *error)
{
    for (size_t i = 0; i < likely->size; i += sizeof(tm_program_place))
        if (is_code(flow, start_at(likely, i)))
            follow(flow, start_at(likely, i), TM_WORD_BEGINS, likely, likely);
    const bool ok = tm_buffer_check(likely, error);
    tm_buffer_free(likely);
    return ok;
}

static bool search(const tm_flow *flow, tm_error *error)
{
    const tm_program *program = flow->program;
    tm_buffer certain = {0}, likely = {0};
    add_start(flow, &certain, (tm_program_place){0, 0});
    for (size_t i = 0; i < certain.size; i += sizeof(tm_program_place))
        follow(flow, start_at(&certain, i), TM_WORD_BEGINS | TM_WORD_IS_CERTAIN, &certain, &likely);
    for (const tm_hunk *hunk = program->hunks; hunk < program->hunks + program->count; hunk++)
        for (size_t i = 0; i < hunk->relocation_count; i++)
            add_start(
                flow, &likely,
                (tm_program_place){hunk->relocations[i].target,
                                   tm_load32(hunk->contents.data + hunk->relocations[i].offset)});
    const bool ok = follow_likely(flow, &likely, error) && tm_buffer_check(&certain, error);
    tm_buffer_free(&certain);
    return ok;
}

bool tm_flow_follow_labels(const tm_flow *flow, tm_error *error)
{
    tm_buffer likely = {0};
    for (uint32_t i = 0; i < flow->program->count; i++)
        for (size_t j = 0; j < flow->program->hunks[i].label_count; j++)
            add_start(flow, &likely,
                      (tm_program_place){i, flow->program->hunks[i].labels[j].offset});
    return follow_likely(flow, &likely, error);
}

bool tm_flow_find(const tm_program *program, tm_flow *flow, tm_error *error)
{
    *flow = (tm_flow){program, (uint8_t **)calloc(program->count + 1, sizeof *flow->marks)};
    bool ok = flow->marks;
    for (size_t i = 0; ok && i < program->count; i++)
        if ((program->hunks[i].kind == TM_HUNK_CODE || i == 0) && program->hunks[i].contents.size)
            ok = (flow->marks[i] = calloc(program->hunks[i].contents.size / 2 + 1, 1));
    if (ok ? search(flow, error) : TM_FAIL_MEMORY(error))
        return true;
    tm_flow_free(flow);
    return false;
}

void tm_flow_free(tm_flow *flow)
{
    for (size_t i = 0; flow->marks && i < flow->program->count; i++)
        free(flow->marks[i]);
    free((void *)flow->marks);
    flow->marks = NULL;
}
