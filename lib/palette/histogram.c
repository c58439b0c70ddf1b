// Cells are numbered in Morton order, so eight cells in a row make one of the next coarser grid.
// The grid is shifted so that no cell lies across the border between two 12-bit colours.
#include "palette/histogram.h"

#include "base/sort.h"
#include "image/rgb12.h"

#include <stdlib.h>
#include <string.h>

enum { CELL_BITS = 6, CELLS = 1 << 3 * CELL_BITS, CELLS_PER_LEVEL = 4 };

typedef struct {
    uint64_t red, green, blue, pixels;
} cell;

// A channel's part of a cell's number: its bits, three places apart.
static uint32_t spread(unsigned position)
{
    uint32_t bits = 0;
    for (unsigned bit = 0; bit < 8; bit++)
        bits |= (position >> bit & 1) << 3 * bit;
    return bits;
}

static void add(cell *sum, cell part)
{
    *sum = (cell){sum->red + part.red, sum->green + part.green, sum->blue + part.blue,
                  sum->pixels + part.pixels};
}

static void count_pixels(cell *cells, const tm_rgba *pixels, size_t count)
{
    uint32_t bits[256];
    for (unsigned sample = 0; sample < TM_COUNT(bits); sample++)
        bits[sample] = spread((sample + TM_RGB12_STEP / 2) * CELLS_PER_LEVEL / TM_RGB12_STEP);
    for (const tm_rgba *pixel = pixels; pixel < pixels + count; pixel++)
        if (!tm_is_transparent(*pixel))
            add(&cells[bits[pixel->g] << 2 | bits[pixel->r] << 1 | bits[pixel->b]],
                (cell){pixel->r, pixel->g, pixel->b, 1});
}

static size_t count_used(const cell *cells, size_t count)
{
    size_t used = 0;
    for (size_t i = 0; i < count; i++)
        used += cells[i].pixels != 0;
    return used;
}

static void join_pairs(cell *cells, size_t pairs)
{
    for (size_t i = 0; i < pairs; i++) {
        cells[i] = cells[2 * i];
        add(&cells[i], cells[2 * i + 1]);
    }
}

static uint8_t mean(uint64_t sum, uint64_t count)
{
    return (uint8_t)((sum + count / 2) / count);
}

static tm_bin bin_of(const cell *sum, const tm_space *space)
{
    const tm_rgba color = {mean(sum->red, sum->pixels), mean(sum->green, sum->pixels),
                           mean(sum->blue, sum->pixels), TM_OPAQUE};
    return (tm_bin){color, tm_space_point(space, color), (int64_t)sum->pixels};
}

bool tm_histogram_make(tm_histogram *histogram, const tm_rgba *pixels, size_t count,
                       const tm_space *space, size_t most_bins, tm_error *error)
{
    *histogram = (tm_histogram){0};
    cell *cells = calloc(CELLS, sizeof *cells);
    if (!cells)
        return TM_FAIL_MEMORY(error);
    count_pixels(cells, pixels, count);
    size_t cell_count = CELLS;
    while (cell_count > TM_RGB12_COLORS && count_used(cells, cell_count) > most_bins) {
        cell_count /= 2;
        join_pairs(cells, cell_count);
    }

    histogram->bins = calloc(count_used(cells, cell_count) + 1, sizeof *histogram->bins);
    for (const cell *sum = cells; histogram->bins && sum < cells + cell_count; sum++)
        if (sum->pixels)
            histogram->bins[histogram->count++] = bin_of(sum, space);
    free(cells);
    return histogram->bins || TM_FAIL_MEMORY(error);
}

typedef struct {
    uint32_t number;
    cell sum;
} numbered_cell;

// Counts into a hash table whose cells ignore `shift` bits. False when too many are used.
static bool hash_pixels(numbered_cell *table, size_t size, const tm_rgba *pixels, size_t count,
                        unsigned shift, size_t most_cells)
{
    uint32_t bits[256];
    for (unsigned sample = 0; sample < TM_COUNT(bits); sample++)
        bits[sample] = spread(sample);
    memset(table, 0, size * sizeof *table);
    size_t used = 0;
    for (const tm_rgba *pixel = pixels; pixel < pixels + count && used <= most_cells; pixel++) {
        if (tm_is_transparent(*pixel))
            continue;
        const uint32_t number =
            (bits[pixel->g] << 2 | bits[pixel->r] << 1 | bits[pixel->b]) >> shift;
        size_t slot = (size_t)((uint64_t)(number * 0x9e3779b1U) * size >> 32);
        while (table[slot].sum.pixels && table[slot].number != number)
            slot = slot + 1 < size ? slot + 1 : 0;
        used += !table[slot].sum.pixels;
        table[slot].number = number;
        add(&table[slot].sum, (cell){pixel->r, pixel->g, pixel->b, 1});
    }
    return used <= most_cells;
}

static int compare_cells(const void *a, const void *b)
{
    return (int)((const numbered_cell *)a)->number - (int)((const numbered_cell *)b)->number;
}

bool tm_histogram_make_fine(tm_histogram *histogram, const tm_rgba *pixels, size_t count,
                            const tm_space *space, size_t most_bins, tm_error *error)
{
    const size_t most = TM_MIN(count, most_bins), size = 2 * most + 2;
    numbered_cell *table = malloc(size * sizeof *table);
    *histogram = (tm_histogram){.bins = table ? calloc(most + 1, sizeof *histogram->bins) : NULL};
    if (table && histogram->bins) {
        for (unsigned shift = 0; !hash_pixels(table, size, pixels, count, shift, most);)
            shift++;
        for (size_t slot = 0; slot < size; slot++)
            if (table[slot].sum.pixels)
                table[histogram->count++] = table[slot];
        tm_stable_sort(table, histogram->count, sizeof *table, compare_cells);
        for (size_t i = 0; i < histogram->count; i++)
            histogram->bins[i] = bin_of(&table[i].sum, space);
    }
    free(table);
    return histogram->bins || TM_FAIL_MEMORY(error);
}

void tm_histogram_free(tm_histogram *histogram)
{
    free(histogram->bins);
    *histogram = (tm_histogram){0};
}
