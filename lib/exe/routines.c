// A routine begins where a call or an address leads, and wherever the code before neither runs on
// nor branches past.
#include "exe/routines.h"

#include <ctype.h>
#include <stdlib.h>

enum { IS_ENTRY = 1, IS_RUN_INTO = 2, IS_INSIDE = 4, IS_TEXT = 8 };
enum { SHORTEST_TEXT = 8 };

// The marks of each word of one hunk.
typedef struct {
    uint32_t hunk;
    uint8_t *marks;
    size_t bytes;
} survey;

static void mark(const survey *s, tm_program_place at, uint8_t marks)
{
    if (at.hunk == s->hunk && at.offset < s->bytes && at.offset % 2 == 0)
        s->marks[at.offset / 2] |= marks;
}

static unsigned marks_at(const survey *s, uint32_t offset)
{
    return offset < s->bytes ? s->marks[offset / 2] : 0;
}

static bool is_entry(const survey *s, uint32_t offset)
{
    return marks_at(s, offset) & IS_ENTRY;
}

// Most letters read as branches, so the flow often takes a message for code.
static void mark_texts(const survey *s, const tm_hunk *hunk)
{
    for (const tm_label *label = hunk->labels; label < hunk->labels + hunk->label_count; label++) {
        uint32_t end = label->offset;
        while (end < s->bytes &&
               (isprint(hunk->contents.data[end]) || hunk->contents.data[end] == '\n'))
            end++;
        if (end - label->offset >= SHORTEST_TEXT && end < s->bytes && !hunk->contents.data[end])
            for (uint32_t at = label->offset; at <= end; at++)
                mark(s, (tm_program_place){s->hunk, at}, IS_TEXT);
    }
}

static void mark_uses(const survey *s, const tm_flow *flow)
{
    const tm_program *program = flow->program;
    for (tm_program_place at = TM_FLOW_START, place; tm_flow_next(flow, TM_WORD_BEGINS, &at);) {
        if (at.hunk == s->hunk && marks_at(s, at.offset) & IS_TEXT)
            continue;
        const tm_instruction instruction = tm_program_decode(program, at);
        if (!instruction.ends_flow)
            mark(s, (tm_program_place){at.hunk, at.offset + instruction.bytes}, IS_RUN_INTO);
        if (tm_program_destination(program, at, &instruction, &place))
            mark(s, place, tm_instruction_calls(&instruction) ? IS_ENTRY : 0);
        else if (instruction.has_target)
            mark(s, place, IS_ENTRY);
    }
    for (const tm_hunk *hunk = program->hunks; hunk < program->hunks + program->count; hunk++)
        for (size_t i = 0; i < hunk->relocation_count; i++)
            mark(s,
                 (tm_program_place){hunk->relocations[i].target,
                                    tm_load32(hunk->contents.data + hunk->relocations[i].offset)},
                 IS_ENTRY);
}

static void mark_insides(const survey *s, const tm_flow *flow)
{
    uint32_t end = 0, next_entry = 0; // the first is that of what this routine's branches reach
    for (tm_program_place at = {s->hunk, 0}, place; at.offset < s->bytes; at.offset += 2) {
        if (is_entry(s, at.offset))
            end = 0;
        else if (at.offset < end || marks_at(s, at.offset) & IS_RUN_INTO)
            mark(s, at, IS_INSIDE);
        while (next_entry <= at.offset || (next_entry < s->bytes && !is_entry(s, next_entry)))
            next_entry += 2;
        if (!tm_flow_has(flow, at, TM_WORD_BEGINS) || marks_at(s, at.offset) & IS_TEXT)
            continue;
        // A branch to another routine, or into one, says nothing of what lies between.
        const tm_instruction instruction = tm_program_decode(flow->program, at);
        if (tm_program_destination(flow->program, at, &instruction, &place) &&
            place.hunk == s->hunk && place.offset < next_entry)
            end = TM_MAX(end, place.offset + 2);
    }
}

static bool search_hunk(const tm_flow *flow, uint32_t index, tm_buffer *routines)
{
    const tm_hunk *hunk = &flow->program->hunks[index];
    const size_t bytes = flow->marks[index] ? hunk->contents.size : 0;
    const survey s = {index, calloc(bytes / 2 + 1, 1), bytes};
    if (!s.marks)
        return false;
    if (bytes) {
        mark_texts(&s, hunk);
        mark_uses(&s, flow);
        mark_insides(&s, flow);
    }
    for (const tm_label *label = hunk->labels; label < hunk->labels + hunk->label_count; label++)
        if (!(marks_at(&s, label->offset) & IS_INSIDE))
            tm_put(routines, &(tm_routine){{index, label->offset}, label->name},
                   sizeof(tm_routine));
    for (tm_program_place at = {index, 0}; !hunk->label_count && at.offset < TM_MAX(bytes, 1);
         at.offset += 2)
        if (at.offset == 0 || (is_entry(&s, at.offset) && tm_flow_has(flow, at, TM_WORD_BEGINS)))
            tm_put(routines, &(tm_routine){at, NULL}, sizeof(tm_routine));
    free(s.marks);
    return true;
}

bool tm_program_find_routines(const tm_program *program, tm_buffer *routines, tm_error *error)
{
    tm_flow flow;
    if (!tm_flow_find(program, &flow, error))
        return false;
    bool ok = tm_flow_follow_labels(&flow, error);
    for (uint32_t hunk = 0; ok && hunk < program->count; hunk++)
        ok = search_hunk(&flow, hunk, routines) || TM_FAIL_MEMORY(error);
    tm_flow_free(&flow);
    return ok && tm_buffer_check(routines, error);
}
