#include "exe/standalone.h"

#include "exe/program_build.h"
#include "exe/standalone_stubs.h"
#include "formats/part.h"
#include "formats/standalone.h"

#include <string.h>

enum { MOVE_CONSTANT_TO_A0_FIELD = 0x217c, RTS = 0x4e75, LEA_TO_A0 = 0x41f9, JMP_A5 = 0x4eed };
enum { ANY_REGISTER = 0x0e00, LEA = 0x41f9, MOVEA_CONSTANT = 0x207c };

typedef struct {
    tm_program_place place;
    uint32_t stub;
} site;

static void find_bases(tm_stubs *stubs)
{
    for (tm_program_place at = TM_FLOW_START; tm_flow_next(&stubs->flow, TM_WORD_BEGINS, &at);) {
        const tm_instruction instruction = tm_program_decode(stubs->flow.program, at);
        const unsigned opcode = instruction.opcode & ~(unsigned)ANY_REGISTER;
        const uint32_t offset = (uint32_t)instruction.operand.value - TM_CUSTOM_BASE;
        if ((opcode == LEA || opcode == MOVEA_CONSTANT) && offset < TM_CUSTOM_BYTES)
            stubs->is_base[instruction.opcode >> 9 & 7][offset / 2] = true;
    }
}

// The part's entry names a main routine, which hands the header to the kernel. Gives the offset of
// the header's address.
static uint32_t put_entry(tm_stubs *stubs)
{
    tm_buffer *out = &stubs->hunk->contents;
    tm_put16(out, MOVE_CONSTANT_TO_A0_FIELD);
    tm_stubs_put_place(stubs, tm_stubs_here(stubs, 8));
    tm_put16(out, TM_MAIN);
    tm_put16(out, RTS);
    tm_put16(out, LEA_TO_A0);
    const tm_program_place pointer = tm_stubs_here(stubs, 0);
    tm_stubs_put_place(stubs, pointer);
    tm_put16(out, JMP_A5);
    tm_put16(out, TM_RUN_STANDALONE);
    return pointer.offset;
}

// The sites are changed only now, since a loop is copied from its first instruction on.
static bool put_header(tm_stubs *stubs, tm_program *program, uint32_t pointer, tm_bytes found)
{
    const site *sites = (const site *)found.data;
    const size_t count = found.size / sizeof *sites;
    if (count > MOST_SITES)
        return TM_FAIL(stubs->error,
                       "has %zu waits and writes to INTENA, INTREQ, DMACON or ADKCON, and a "
                       "stand-alone part may have %d",
                       count, MOST_SITES);
    tm_buffer *out = &stubs->hunk->contents;
    const tm_program_place header = tm_stubs_here(stubs, 0);
    tm_stubs_put_place(stubs, (tm_program_place){0, 0});
    tm_stubs_put_place(stubs, stubs->level3);
    tm_put32(out, (uint32_t)count);
    for (size_t i = 0; i < count; i++) {
        tm_stubs_put_place(stubs, (tm_program_place){header.hunk, sites[i].stub});
        tm_store16(program->hunks[sites[i].place.hunk].contents.data + sites[i].place.offset,
                   (uint16_t)(CALL_FIRST_SITE + i));
    }
    tm_buffer_align(out, 4);
    if (stubs->has_failed || !tm_buffer_check(out, stubs->error))
        return false;
    tm_store32(out->data + pointer, header.offset);
    stubs->hunk->size = (uint32_t)out->size;
    return true;
}

static void make_last_hunk_first(tm_program *program)
{
    const uint32_t last = (uint32_t)program->count - 1;
    const tm_hunk moved = program->hunks[last];
    memmove(program->hunks + 1, program->hunks, last * sizeof moved);
    program->hunks[0] = moved;
    for (tm_hunk *hunk = program->hunks; hunk <= program->hunks + last; hunk++)
        for (size_t i = 0; i < hunk->relocation_count; i++)
            hunk->relocations[i].target = (hunk->relocations[i].target + 1) % (last + 1);
}

bool tm_program_make_standalone(tm_program *program, tm_error *error)
{
    static const char name[] = "TmStandaloneStubs";
    if (program->count == 0 || program->hunks[0].contents.size == 0)
        return TM_FAIL(error, "its first hunk, where a part begins, holds no code");
    tm_stubs stubs = {.error = error};
    if (!tm_program_add_hunk(program, TM_HUNK_CODE, TM_MEMORY_ANY, error) ||
        !tm_flow_find(program, &stubs.flow, error))
        return false;
    stubs.hunk = &program->hunks[program->count - 1];
    find_bases(&stubs);
    const uint32_t pointer = put_entry(&stubs);
    stubs.level3 = tm_stubs_here(&stubs, 0);
    tm_put32(&stubs.hunk->contents, 0);
    tm_buffer sites = {0};
    site next = {TM_FLOW_START, 0};
    while (tm_flow_next(&stubs.flow, TM_WORD_BEGINS, &next.place))
        if (tm_stubs_add_write(&stubs, next.place, &next.stub) ||
            tm_stubs_add_vector(&stubs, next.place, &next.stub) ||
            tm_stubs_add_wait(&stubs, next.place, &next.stub))
            tm_put(&sites, &next, sizeof next);
    const bool ok =
        tm_buffer_check(&sites, error) &&
        put_header(&stubs, program, pointer, tm_buffer_bytes(&sites)) &&
        tm_hunk_add_label(stubs.hunk, (tm_bytes){(const uint8_t *)name, sizeof name}, 0, error);
    tm_buffer_free(&sites);
    tm_flow_free(&stubs.flow);
    if (ok)
        make_last_hunk_first(program);
    return ok;
}
