#include "exe/hunk_file.h"

#include "base/sort.h"
#include "exe/hunk_format.h"

#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_GROUP = 0xffff, // some loaders count a group's relocations in 16 bits
    SMALLEST_MARKED = 8,    // the mark alone would be ordinary data
};

static uint32_t written_size(const tm_hunk *hunk)
{
    return hunk_mark(hunk) ? TM_MAX(hunk->size, SMALLEST_MARKED) : hunk->size;
}

static uint32_t block_type(const tm_hunk *hunk)
{
    // Real data that resembles a mark keeps its zeros by passing as code.
    if (hunk->kind == TM_HUNK_CODE || hunk_find_mark(hunk))
        return HUNK_CODE;
    return hunk->kind == TM_HUNK_BSS && !hunk->is_late ? HUNK_BSS : HUNK_DATA;
}

static void put_contents(tm_buffer *file, const tm_hunk *hunk)
{
    const uint32_t size = written_size(hunk);
    tm_put32(file, block_type(hunk));
    tm_put32(file, size / 4);
    if (hunk_mark(hunk)) {
        tm_put32(file, hunk_mark(hunk));
        tm_buffer_grow(file, size - 4);
    } else if (hunk->kind != TM_HUNK_BSS) {
        tm_put_bytes(file, tm_buffer_bytes(&hunk->contents));
        tm_buffer_grow(file, size - hunk->contents.size);
    }
}

static int by_target(const void *left, const void *right)
{
    const tm_relocation *a = left, *b = right;
    if (a->target != b->target)
        return a->target < b->target ? -1 : 1;
    return (a->offset > b->offset) - (a->offset < b->offset);
}

static bool put_relocations(tm_buffer *file, const tm_hunk *hunk, tm_error *error)
{
    const size_t count = hunk->relocation_count;
    if (count == 0)
        return true;
    tm_relocation *sorted = malloc(count * sizeof *sorted);
    if (!sorted)
        return TM_FAIL_MEMORY(error);
    memcpy(sorted, hunk->relocations, count * sizeof *sorted);
    tm_stable_sort(sorted, count, sizeof *sorted, by_target);

    tm_put32(file, HUNK_RELOC32);
    for (size_t first = 0, end = 0; first < count; first = end) {
        const uint32_t target = sorted[first].target;
        while (end < count && end - first < LARGEST_GROUP && sorted[end].target == target)
            end++;
        tm_put32(file, (uint32_t)(end - first));
        tm_put32(file, target);
        for (size_t i = first; i < end; i++)
            tm_put32(file, sorted[i].offset);
    }
    tm_put32(file, 0);
    free(sorted);
    return true;
}

static void put_labels(tm_buffer *file, const tm_hunk *hunk)
{
    if (hunk->label_count == 0)
        return;
    tm_put32(file, HUNK_SYMBOL);
    for (size_t i = 0; i < hunk->label_count; i++) {
        const tm_label *label = &hunk->labels[i];
        // A length of zero would end the block.
        const size_t length = strlen(label->name), padded = TM_ROUND_UP(TM_MAX(length, 1), 4);
        tm_put32(file, (uint32_t)(padded / 4));
        tm_put(file, label->name, length);
        tm_buffer_grow(file, padded - length);
        tm_put32(file, label->offset);
    }
    tm_put32(file, 0);
}

bool tm_hunk_file_write(const tm_program *program, tm_buffer *file, tm_error *error)
{
    if (program->count == 0)
        return TM_FAIL(error, "a program needs at least one hunk");
    tm_put32(file, HUNK_HEADER);
    tm_put32(file, 0);
    tm_put32(file, (uint32_t)program->count);
    tm_put32(file, 0);
    tm_put32(file, (uint32_t)program->count - 1);
    for (size_t i = 0; i < program->count; i++) {
        const tm_hunk *hunk = &program->hunks[i];
        if (hunk->size % 4 || hunk->contents.size > hunk->size)
            return TM_FAIL(error, "hunk %zu: its size, %u, must be whole longs and hold %zu bytes",
                           i, hunk->size, hunk->contents.size);
        tm_put32(file, (uint32_t)hunk->memory << HUNK_MEMORY_SHIFT | written_size(hunk) / 4);
    }
    for (size_t i = 0; i < program->count; i++) {
        put_contents(file, &program->hunks[i]);
        if (!put_relocations(file, &program->hunks[i], error))
            return false;
        put_labels(file, &program->hunks[i]);
        tm_put32(file, HUNK_END);
    }
    return tm_buffer_check(file, error);
}
