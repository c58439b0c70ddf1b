#include "pack/order_search.h"

#include "base/sort.h"

#include <libdeflate.h>
#include <stdlib.h>

// Longer data is searched in pieces, which bounds the memory and keeps the time linear.
enum { PIECE_BYTES = 1 << 20 };

static const int trial_levels[] = {[TM_TRIAL_ROUGH] = 1, [TM_TRIAL_FINE] = 7};

static size_t found_count(const tm_order_search *search)
{
    return search->found.size / sizeof(tm_section);
}

static tm_section found_section(const tm_order_search *search, size_t index)
{
    return ((const tm_section *)search->found.data)[index];
}

// What lies before one of the first `count` sections, or after them all.
static tm_extent gap_before(const tm_order_search *search, size_t index, size_t count)
{
    const tm_section previous = index ? found_section(search, index - 1) : (tm_section){0};
    return (tm_extent){previous.offset + previous.size, index < count
                                                            ? found_section(search, index).offset
                                                            : (uint32_t)search->data.size};
}

static int by_offset(const void *a, const void *b)
{
    const uint32_t first = ((const tm_section *)a)->offset,
                   second = ((const tm_section *)b)->offset;
    return (first > second) - (first < second);
}

static void search_piece(tm_order_search *search, uint32_t start, tm_buffer *sections)
{
    search->found.size = 0;
    tm_find_samples(search);
    for (size_t i = 0, samples = found_count(search); i <= samples; i++)
        tm_find_bitmaps(search, gap_before(search, i, samples));
    const size_t count = found_count(search);
    if (count > 1)
        tm_stable_sort(search->found.data, count, sizeof(tm_section), by_offset);
    for (size_t i = 0; i <= count; i++) {
        const tm_extent gap = gap_before(search, i, count);
        tm_section section = {
            .order = ORDER_PLAIN, .offset = start + gap.from, .size = gap.until - gap.from};
        if (section.size)
            tm_put(sections, &section, sizeof section);
        if (i == count)
            break;
        section = found_section(search, i);
        section.offset += start;
        tm_put(sections, &section, sizeof section);
    }
}

bool tm_find_orders(bool is_thorough, tm_bytes data, tm_buffer *sections, tm_error *error)
{
    // A section grows most as two planes of pixels, to twice its size.
    const size_t most = 2 * TM_MIN(data.size, PIECE_BYTES) + 1;
    tm_order_search search = {.is_thorough = is_thorough,
                              .ordered = malloc(most),
                              .room = libdeflate_deflate_compress_bound(NULL, most)};
    search.packed = malloc(search.room);
    search.out_of_memory = !search.ordered || !search.packed;
    for (int trial = 0; trial < TM_TRIAL_KINDS; trial++) {
        search.packers[trial] = libdeflate_alloc_compressor(trial_levels[trial]);
        search.out_of_memory |= !search.packers[trial];
    }
    for (size_t start = 0; start < data.size && !search.out_of_memory; start += PIECE_BYTES) {
        search.data = (tm_bytes){data.data + start, TM_MIN(data.size - start, PIECE_BYTES)};
        search_piece(&search, (uint32_t)start, sections);
    }
    const bool ok = !search.out_of_memory && !search.found.out_of_memory;
    for (int trial = 0; trial < TM_TRIAL_KINDS; trial++)
        libdeflate_free_compressor(search.packers[trial]);
    free(search.ordered);
    free(search.packed);
    tm_buffer_free(&search.found);
    return ok ? tm_buffer_check(sections, error) : TM_FAIL_MEMORY(error);
}
