// The clues give a few shapes. The one that packs best is tried in each order, and then its edges
// are moved, by ever smaller steps, for as long as that gains.
#include "pack/bitmap_fit.h"

#include "pack/bitmap_clues.h"

enum { PIXEL_ROWS, PIXEL_COLUMNS, BYTE_COLUMNS, CELL_COLUMNS, CELL_ROWS, ARRANGEMENTS };
enum { LEAST_ROWS = 4, MOST_MOVES = 8 };
enum { SMALL_BYTES = 16384 }; // below which the rough packer misjudges, and saves little time
enum { HOPELESS_SHARE = 50 }; // a shape that loses more of its size than one in so many is dropped

typedef struct {
    int64_t offset, row_bytes, rows, planes;
    bool is_interleaved;
    int arrangement;
    int64_t gain;
} bitmap;

typedef struct {
    tm_order_search *search;
    tm_extent free;
    tm_order_trial trial;
} fitter;

static tm_section section_of(const bitmap *b)
{
    const uint32_t width = (uint32_t)b->row_bytes, height = (uint32_t)b->rows,
                   depth = (uint32_t)b->planes;
    const tm_walk_loop bytes = {width, 1}, words = {width / 2, 2},
                       rows = {height, b->is_interleaved ? width * depth : width},
                       planes = {depth, b->is_interleaved ? width : width * height};
    const tm_walk_loop walks[][TM_WALK_LOOPS] = {[PIXEL_ROWS] = {rows, words, planes},
                                                 [PIXEL_COLUMNS] = {words, rows, planes},
                                                 [BYTE_COLUMNS] = {bytes, planes, rows},
                                                 [CELL_COLUMNS] = {bytes, rows, planes},
                                                 [CELL_ROWS] = {rows, bytes, planes}};
    const tm_walk_loop *walk = walks[b->arrangement];
    return (tm_section){b->arrangement <= PIXEL_COLUMNS ? ORDER_PIXELS : ORDER_BYTES,
                        (uint32_t)b->offset,
                        width * height * depth,
                        {walk[0], walk[1], walk[2]}};
}

// Makes it the best one, if it is.
static bool try_bitmap(const fitter *f, bitmap b, bitmap *best)
{
    if (b.offset < f->free.from || b.offset + b.row_bytes * b.rows * b.planes > f->free.until ||
        b.rows < LEAST_ROWS || b.rows > UINT16_MAX || b.planes > ORDERED_MOST_PLANES ||
        b.planes < (b.arrangement == BYTE_COLUMNS ? 1 : 2))
        return false;
    const tm_section section = section_of(&b);
    b.gain = tm_order_gain(f->search, f->trial, &section, f->free);
    if (best->rows && b.gain <= best->gain)
        return false;
    *best = b;
    return true;
}

// As many rows or planes as come nearest to the rough end.
static int64_t count_to_end(const fitter *f, tm_extent rough, int64_t offset, int64_t step)
{
    return TM_MIN(rough.until + step / 2 - offset, f->free.until - offset) / step;
}

static void guess_interleaved(const fitter *f, tm_extent rough, uint32_t step, uint32_t planes,
                              bitmap *best)
{
    bitmap b = {.offset = rough.from,
                .row_bytes = step / planes,
                .planes = planes,
                .is_interleaved = true,
                .arrangement = planes == 1 ? BYTE_COLUMNS : PIXEL_ROWS};
    if (planes > 1)
        b.offset = tm_likely_row_start(f->search->data, rough, step / planes, planes);
    b.rows = TM_MIN(count_to_end(f, rough, b.offset, step), UINT16_MAX);
    try_bitmap(f, b, best);
}

static void guess_start(const fitter *f, tm_extent rough, uint32_t row_bytes, uint32_t rows,
                        bitmap *best)
{
    const int64_t plane = (int64_t)rows * row_bytes;
    const int64_t edge = tm_likely_plane_start(f->search->data, rough, row_bytes, rows);
    const int64_t starts[] = {rough.from, edge, edge - plane};
    for (size_t i = 0; i < TM_COUNT(starts); i++) {
        const int64_t planes = count_to_end(f, rough, starts[i], plane);
        try_bitmap(f,
                   (bitmap){starts[i], row_bytes, rows, TM_MIN(planes, ORDERED_MOST_PLANES), false,
                            PIXEL_ROWS, 0},
                   best);
    }
}

// Two planes that are further apart may have more in common than neighbours have.
static void guess_planar(const fitter *f, tm_extent rough, uint32_t row_bytes, bitmap *best)
{
    const uint32_t rows = tm_likely_rows(f->search->data, rough, row_bytes);
    for (uint32_t apart = 1; rows > 0 && apart < ORDERED_MOST_PLANES; apart++)
        if (rows % apart == 0 &&
            (apart == 1 ||
             (rough.until - rough.from) / (rows / apart * row_bytes) <= 2 * ORDERED_MOST_PLANES))
            guess_start(f, rough, row_bytes, rows / apart, best);
}

// Repeats a change in either direction while it gains.
static void climb(const fitter *f, int64_t offset, int64_t rows, int64_t planes, bitmap *best)
{
    for (int64_t sign = 1, moves = 0; sign >= -1 && moves == 0; sign -= 2)
        for (; moves < MOST_MOVES; moves++) {
            bitmap b = *best;
            b.offset += sign * offset;
            b.rows += sign * rows;
            b.planes += sign * planes;
            if (!try_bitmap(f, b, best))
                break;
        }
}

static void move_edges(const fitter *f, int64_t shrink, bitmap *best)
{
    const int64_t row_step = best->row_bytes * best->planes, plane = best->row_bytes * best->rows;
    if (best->is_interleaved) {
        for (int64_t rows = TM_MAX(best->rows / 4, 1); rows > 0;
             rows = rows > 1 ? TM_MAX(rows / shrink, 1) : 0) {
            climb(f, -rows * row_step, rows, 0, best);
            climb(f, 0, rows, 0, best);
        }
        return;
    }
    climb(f, 0, 0, 1, best);
    climb(f, -plane, 0, 1, best);
    for (int64_t words = plane / 8; words > 0; words /= shrink)
        climb(f, 2 * words, 0, 0, best);
}

// A bitmap often begins or ends with the data.
static void reach_for_ends(const fitter *f, bitmap *best)
{
    const int64_t step = best->row_bytes * best->planes;
    bitmap b = *best;
    b.offset = f->free.from;
    if (b.is_interleaved)
        b.rows += (best->offset - b.offset) / step;
    try_bitmap(f, b, best);
    b = *best;
    if (b.is_interleaved)
        b.rows = (f->free.until - b.offset) / step;
    else
        b.offset = (f->free.until & ~1U) - step * b.rows;
    try_bitmap(f, b, best);
}

static void try_arrangements(const fitter *f, bitmap shape, bitmap *best)
{
    for (shape.arrangement = 0; shape.arrangement < ARRANGEMENTS; shape.arrangement++)
        try_bitmap(f, shape, best);
}

// In rows of pixels, planes that follow each other pack alike at any multiple of their width.
static void try_narrower(const fitter *f, bitmap *best)
{
    const bitmap wide = *best;
    for (int64_t share = 2; !wide.is_interleaved && share <= TM_DITHER_ROWS; share++) {
        bitmap b = wide;
        b.row_bytes /= share;
        b.rows *= share;
        b.arrangement = PIXEL_COLUMNS;
        if (wide.row_bytes % (2 * share) == 0)
            try_bitmap(f, b, best);
    }
}

static void refine(const fitter *quick, const fitter *fine, bitmap start, bitmap *best)
{
    bitmap moved = {0};
    if (!try_bitmap(quick, start, &moved))
        return;
    move_edges(quick, quick->search->is_thorough ? 2 : 4, &moved);
    try_arrangements(fine, moved, best);
}

bool tm_fit_bitmap(tm_order_search *search, tm_extent rough, const uint32_t *row_steps,
                   tm_extent free, tm_section *section)
{
    const bool is_fine = search->is_thorough || rough.until - rough.from < SMALL_BYTES;
    const fitter fine = {search, free, TM_TRIAL_FINE},
                 quick = {search, free, is_fine ? TM_TRIAL_FINE : TM_TRIAL_ROUGH};
    bitmap flat = {0}, best = {0};
    for (const uint32_t *step = row_steps; *step; step++) {
        bitmap deep = {0};
        for (uint32_t planes = 1; planes <= ORDERED_MOST_PLANES; planes++)
            if (*step % (2 * planes) == 0)
                guess_interleaved(&quick, rough, *step, planes, planes == 1 ? &flat : &deep);
        guess_planar(&quick, rough, *step, &deep);
        try_bitmap(&fine, deep, &best);
    }
    try_arrangements(&fine, best, &best);
    // Columns of bytes gain wherever their edges are, and so are compared only afterwards.
    if (best.gain > -(best.row_bytes * best.rows * best.planes) / HOPELESS_SHARE)
        refine(&quick, &fine, best, &best);
    if (try_bitmap(&fine, flat, &best) && best.gain > 0)
        refine(&quick, &fine, best, &best);
    if (best.gain <= 0)
        return false;
    reach_for_ends(&fine, &best);
    try_narrower(&fine, &best);
    *section = section_of(&best);
    return true;
}
