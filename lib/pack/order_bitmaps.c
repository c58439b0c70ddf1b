// Each window is labelled with the distance at which its bits repeat best. The longest stretch of
// one label is fitted as a bitmap, and the search goes on to the left and right of it.
#include "pack/bitmap_clues.h"
#include "pack/bitmap_fit.h"

#include <stdlib.h>

enum { CHANGE_BITS = 800, LEAST_WINDOWS = 2, MOST_GAP_WINDOWS = 24 };

typedef struct {
    tm_order_search *search;
    uint32_t start; // of the first window
    uint16_t *costs;
} finder;

// In windows.
typedef struct {
    uint32_t first, next, label;
} stretch;

static bool are_related(uint32_t a, uint32_t b)
{
    const uint32_t small = TM_MIN(a, b), large = TM_MAX(a, b);
    return small && large % small == 0 && large / small <= TM_DITHER_ROWS;
}

// A noisy plane may have no label, and does not end the stretch.
static stretch longest_stretch(const uint16_t *labels, uint32_t windows)
{
    stretch longest = {0};
    for (uint32_t first = 0; first < windows;) {
        stretch run = {first, first + 1, labels[first]};
        for (uint32_t i = run.next; run.label && i < TM_MIN(windows, run.next + MOST_GAP_WINDOWS);
             i++)
            if (are_related(run.label, labels[i]))
                run.next = i + 1;
        if (run.label && run.next - run.first > longest.next - longest.first)
            longest = run;
        first = run.next;
    }
    return longest;
}

// The best step over the whole stretch, its fractions, and in case it is the distance between
// interleaved planes, its best multiple.
static void list_row_steps(const finder *f, stretch run, uint32_t steps[TM_DITHER_ROWS + 2])
{
    uint32_t sums[TM_ROW_STEP_KINDS] = {0}, best = 1, multiple = 0;
    for (size_t window = run.first; window < run.next; window++)
        for (size_t half = 1; half < TM_ROW_STEP_KINDS; half++)
            sums[half] += f->costs[window * TM_ROW_STEP_KINDS + half];
    for (uint32_t half = 1; half < TM_ROW_STEP_KINDS; half++)
        if (sums[half] < sums[best])
            best = half;
    for (uint32_t half = 2 * best; half < TM_ROW_STEP_KINDS; half += best)
        if (!multiple || sums[half] < sums[multiple])
            multiple = half;
    for (uint32_t rows = 1; rows <= TM_DITHER_ROWS; rows++)
        if (best % rows == 0)
            *steps++ = 2 * best / rows;
    *steps++ = 2 * multiple;
    *steps = 0;
}

// A change of label costs so much that short neighbours are taken in. This counts the windows to
// drop, from `window` on in one direction.
static uint32_t count_strays(const finder *f, uint32_t window, int direction, uint32_t most,
                             uint32_t row_step)
{
    int32_t loss = 0, largest = 0;
    uint32_t strays = 0;
    for (uint32_t count = 1; count <= most; count++, window += (uint32_t)direction) {
        const uint16_t *costs = f->costs + (size_t)window * TM_ROW_STEP_KINDS;
        loss += costs[row_step / 2] - costs[0];
        if (loss > largest) {
            largest = loss;
            strays = count;
        }
    }
    return strays;
}

// Returns what has been dealt with, whether or not it was a bitmap.
static tm_extent take_longest(const finder *f, tm_extent open, tm_extent free_bytes)
{
    const uint32_t first = (open.from - f->start + TM_ORDER_WINDOW - 1) / TM_ORDER_WINDOW,
                   next = (open.until - f->start) / TM_ORDER_WINDOW;
    if (next < first + LEAST_WINDOWS)
        return open;
    uint16_t *labels = tm_label_windows(f->search, f->costs + (size_t)first * TM_ROW_STEP_KINDS,
                                        next - first, TM_ROW_STEP_KINDS, CHANGE_BITS);
    stretch run = labels ? longest_stretch(labels, next - first) : (stretch){0};
    free(labels);
    if (run.next - run.first < LEAST_WINDOWS)
        return open;
    run.first += first;
    run.next += first;
    uint32_t steps[TM_DITHER_ROWS + 2];
    list_row_steps(f, run, steps);
    run.first += count_strays(f, run.first, 1, run.next - run.first - LEAST_WINDOWS, steps[0]);
    run.next -= count_strays(f, run.next - 1, -1, run.next - run.first - LEAST_WINDOWS, steps[0]);
    const tm_extent rough = {run.first == first ? open.from
                                                : f->start + run.first * TM_ORDER_WINDOW,
                             run.next == next ? open.until : f->start + run.next * TM_ORDER_WINDOW};
    tm_section section;
    if (tm_fit_bitmap(f->search, rough, steps, free_bytes, &section) &&
        section.offset < rough.until && section.offset + section.size > rough.from &&
        tm_order_offer(f->search, &section, free_bytes))
        return (tm_extent){section.offset, section.offset + section.size};
    return rough;
}

// A bitmap may reach beyond what is still open, as far as no section lies in its way.
static tm_extent free_around(const tm_order_search *search, tm_extent *open)
{
    tm_extent around = {0, (uint32_t)search->data.size};
    const tm_section *found = (const tm_section *)search->found.data;
    for (size_t i = 0; i < search->found.size / sizeof *found; i++)
        if (found[i].offset <= open->from)
            around.from = TM_MAX(around.from, found[i].offset + found[i].size);
        else
            around.until = TM_MIN(around.until, found[i].offset);
    *open = (tm_extent){TM_MAX(open->from, around.from), TM_MIN(open->until, around.until)};
    return around;
}

void tm_find_bitmaps(tm_order_search *search, tm_extent all)
{
    const uint32_t windows = (all.until - all.from) / TM_ORDER_WINDOW;
    if (windows < LEAST_WINDOWS)
        return;
    const finder f = {search, all.from, calloc(windows, TM_ROW_STEP_KINDS * sizeof *f.costs)};
    search->out_of_memory |= !f.costs;
    if (!f.costs)
        return;
    for (uint32_t window = 0; window < windows; window++)
        tm_row_step_costs(search->data, all.from + window * TM_ORDER_WINDOW,
                          f.costs + (size_t)window * TM_ROW_STEP_KINDS);
    tm_buffer waiting = {0};
    tm_put(&waiting, &all, sizeof all);
    while (waiting.size > 0 && !waiting.out_of_memory) {
        waiting.size -= sizeof all;
        tm_extent open = ((const tm_extent *)waiting.data)[waiting.size / sizeof all];
        const tm_extent around = free_around(search, &open);
        if (open.from >= open.until)
            continue;
        const tm_extent done = take_longest(&f, open, around);
        const tm_extent sides[] = {{done.until, open.until}, {open.from, done.from}};
        tm_put(&waiting, sides, sizeof sides);
    }
    search->out_of_memory |= waiting.out_of_memory;
    tm_buffer_free(&waiting);
    free(f.costs);
}
