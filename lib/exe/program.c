#include "base/sort.h"
#include "base/text.h"
#include "exe/program_build.h"

#include <stdlib.h>
#include <string.h>

// Makes room for one more element, doubling the array whenever its count is a power of two.
static void *with_room(void *array, size_t count, size_t element_size)
{
    if (count & (count - 1))
        return array;
    return realloc(array, TM_MAX(count * 2, 1) * element_size);
}

bool tm_program_add_hunk(tm_program *program, tm_hunk_kind kind, tm_memory_kind memory,
                         tm_error *error)
{
    tm_hunk *hunks = with_room(program->hunks, program->count, sizeof *hunks);
    if (!hunks)
        return TM_FAIL_MEMORY(error);
    program->hunks = hunks;
    hunks[program->count++] = (tm_hunk){.kind = kind, .memory = memory};
    return true;
}

bool tm_hunk_add_relocation(tm_hunk *hunk, tm_relocation relocation, tm_error *error)
{
    if (relocation.offset % 2)
        return TM_FAIL(error, "an address is stored at an odd offset, which stops a 68000; put "
                              "`even` before it");
    tm_relocation *all = with_room(hunk->relocations, hunk->relocation_count, sizeof *all);
    if (!all)
        return TM_FAIL_MEMORY(error);
    hunk->relocations = all;
    all[hunk->relocation_count++] = relocation;

    const size_t end = (size_t)relocation.offset + 4;
    if (end > hunk->contents.size)
        tm_buffer_grow(&hunk->contents, end - hunk->contents.size);
    return tm_buffer_check(&hunk->contents, error);
}

static int by_offset(const void *left, const void *right)
{
    const tm_relocation *a = left, *b = right;
    return (a->offset > b->offset) - (a->offset < b->offset);
}

bool tm_hunk_sort_relocations(tm_hunk *hunk, tm_error *error)
{
    if (hunk->relocation_count == 0)
        return true;
    tm_stable_sort(hunk->relocations, hunk->relocation_count, sizeof *hunk->relocations, by_offset);
    for (size_t i = 1; i < hunk->relocation_count; i++)
        if (hunk->relocations[i].offset - hunk->relocations[i - 1].offset < 4)
            return TM_FAIL(error, "two relocations overlap at offset %u; the file is damaged",
                           hunk->relocations[i].offset);
    return true;
}

bool tm_hunk_add_label(tm_hunk *hunk, tm_bytes name, uint32_t offset, tm_error *error)
{
    tm_label *labels = with_room(hunk->labels, hunk->label_count, sizeof *labels);
    if (!labels)
        return TM_FAIL_MEMORY(error);
    hunk->labels = labels;
    char *copy = tm_text_copy_part((const char *)name.data, name.size);
    if (!copy)
        return TM_FAIL_MEMORY(error);
    labels[hunk->label_count++] = (tm_label){copy, offset};
    return true;
}

void tm_hunk_drop_labels(tm_hunk *hunk)
{
    for (size_t i = 0; i < hunk->label_count; i++)
        free(hunk->labels[i].name);
    free(hunk->labels);
    hunk->labels = NULL;
    hunk->label_count = 0;
}

void tm_program_free(tm_program *program)
{
    for (size_t i = 0; i < program->count; i++) {
        tm_buffer_free(&program->hunks[i].contents);
        free(program->hunks[i].relocations);
        tm_hunk_drop_labels(&program->hunks[i]);
    }
    free(program->hunks);
    *program = (tm_program){0};
}

const tm_label *tm_hunk_find_label(const tm_hunk *hunk, const char *name)
{
    for (size_t i = 0; i < hunk->label_count; i++)
        if (strcmp(hunk->labels[i].name, name) == 0)
            return &hunk->labels[i];
    return NULL;
}

bool tm_program_has_label(const tm_program *program, const char *name)
{
    for (size_t i = 0; i < program->count; i++)
        if (tm_hunk_find_label(&program->hunks[i], name))
            return true;
    return false;
}
