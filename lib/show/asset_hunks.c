// Merging a program's hunks. Each block is ordered so that what needs no loading or no clearing
// comes last: a data block ends with its longest BSS tail, a BSS block with its uncleared hunks.
#include "formats/table.h"
#include "show/asset.h"

#include <stdlib.h>
#include <string.h>

enum { HUNK_ALIGNMENT = 8 }; // as AmigaDOS gives, and AGA needs

static int block_of(const tm_hunk *hunk)
{
    if (hunk->is_late)
        return hunk->memory == TM_MEMORY_CHIP ? TM_CHIP_LATE : TM_OTHER_LATE;
    const bool is_data = hunk->kind != TM_HUNK_UNCLEARED && hunk->contents.size > 0;
    if (hunk->memory == TM_MEMORY_CHIP)
        return is_data ? TM_CHIP_DATA : TM_CHIP_BSS;
    return is_data ? TM_OTHER_DATA : TM_OTHER_BSS;
}

static size_t tail_of(const tm_hunk *hunk)
{
    return hunk->size - hunk->contents.size;
}

static void append_hunk(tm_asset *asset, size_t index)
{
    const tm_hunk *hunk = &asset->program.hunks[index];
    tm_block *block = &asset->blocks[block_of(hunk)];
    const uint32_t offset = TM_ROUND_UP(block->size, HUNK_ALIGNMENT);
    asset->hunk_places[index] = (tm_block_place){block_of(hunk), offset};
    block->size = offset + hunk->size + asset->guard_bytes;
    block->shuns_chip |= hunk->memory == TM_MEMORY_FAST;
    if (hunk->kind == TM_HUNK_UNCLEARED)
        return;
    block->clear_end = offset + hunk->size;
    if (hunk->contents.size == 0)
        return;
    tm_buffer_grow(&block->contents, offset - block->contents.size);
    tm_put_bytes(&block->contents, tm_buffer_bytes(&hunk->contents));
    tm_buffer_align(&block->contents, 4);
    block->data_bytes = (uint32_t)block->contents.size;
}

// Leaves the hunks' numbers in `order`, as they lie in their blocks.
static void place_hunks(tm_asset *asset, size_t *order)
{
    const tm_program *program = &asset->program;
    const tm_hunk *longest_tail[TM_BLOCKS] = {0};
    for (size_t i = 0; i < program->count; i++) {
        const tm_hunk *hunk = &program->hunks[i], **longest = &longest_tail[block_of(hunk)];
        if (hunk->contents.size > 0 && (!*longest || tail_of(hunk) >= tail_of(*longest)))
            *longest = hunk;
    }
    for (int last = 0; last < 2; last++)
        for (size_t i = 0; i < program->count; i++) {
            const tm_hunk *hunk = &program->hunks[i];
            if (last == (hunk->kind == TM_HUNK_UNCLEARED || hunk == longest_tail[block_of(hunk)])) {
                append_hunk(asset, i);
                *order++ = i;
            }
        }
}

static void append_list(tm_asset *asset, const size_t *order, int index, int target)
{
    tm_block *block = &asset->blocks[index];
    int64_t previous = -2;
    for (size_t i = 0; i < asset->program.count; i++) {
        const tm_hunk *hunk = &asset->program.hunks[order[i]];
        const tm_block_place place = asset->hunk_places[order[i]];
        for (size_t j = 0; place.block == index && j < hunk->relocation_count; j++) {
            const tm_block_place to = asset->hunk_places[hunk->relocations[j].target];
            const uint32_t offset = place.offset + hunk->relocations[j].offset;
            if (to.block != target)
                continue;
            uint8_t *pointer = block->contents.data + offset;
            tm_store32(pointer, tm_load32(pointer) + to.offset);
            for (; offset - previous > RELOCATION_SKIP_BYTES; previous += RELOCATION_SKIP_BYTES)
                tm_put16(&block->contents, RELOCATION_SKIP);
            tm_put16(&block->contents, (uint32_t)(offset - previous));
            previous = offset;
            block->relocation_count++;
            block->groups[target / TM_GROUP_LISTS].relocation_count++;
        }
    }
    tm_put16(&block->contents, RELOCATION_END);
}

static bool append_lists(tm_asset *asset, const size_t *order, int index, tm_error *error)
{
    tm_block *block = &asset->blocks[index];
    if (!tm_buffer_check(&block->contents, error))
        return false;
    for (int group = 0; group < TM_LIST_GROUPS; group++) {
        block->groups[group].offset = (uint32_t)block->contents.size;
        for (int list = 0; list < TM_GROUP_LISTS; list++)
            append_list(asset, order, index, group * TM_GROUP_LISTS + list);
        if (block->groups[group].relocation_count == 0)
            block->contents.size = block->groups[group].offset;
    }
    tm_buffer_align(&block->contents, 4);
    return tm_buffer_check(&block->contents, error);
}

bool tm_asset_merge_hunks(tm_asset *asset, tm_error *error)
{
    const tm_program *program = &asset->program;
    if (program->count == 0 || program->hunks[0].contents.size == 0 ||
        program->hunks[0].kind == TM_HUNK_UNCLEARED)
        return TM_FAIL(error, "its first hunk, where a part begins, holds no code");
    size_t *order = calloc(program->count, sizeof *order);
    asset->hunk_places = calloc(program->count, sizeof *asset->hunk_places);
    bool ok = (order && asset->hunk_places) || TM_FAIL_MEMORY(error);
    if (ok) {
        place_hunks(asset, order);
        ok = append_lists(asset, order, TM_OTHER_DATA, error) &&
             append_lists(asset, order, TM_CHIP_DATA, error);
    }
    free(order);
    return ok;
}
