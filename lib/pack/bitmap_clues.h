// What the bits of unknown data tell of a bitmap's shape. All rests on two facts: a row is like
// the one above it, and where a pixel differs from the one above, it does so in several planes.
#ifndef TM_PACK_BITMAP_CLUES_H
#define TM_PACK_BITMAP_CLUES_H

#include "pack/order_search.h"

// The distances from a row to the next that are looked for: even ones, up to 1280 pixels of eight
// interleaved planes.
enum { TM_MOST_ROW_STEP = 1280, TM_ROW_STEP_KINDS = TM_MOST_ROW_STEP / 2 + 1 };

// Dither can make a row more like the second, third or fourth above it than like the first.
enum { TM_DITHER_ROWS = 4 };

// For each half of a row step, the bits in which the window at `offset` differs from what lies that
// far back. costs[0] is the figure to beat.
void tm_row_step_costs(tm_bytes data, uint32_t offset, uint16_t costs[TM_ROW_STEP_KINDS]);

// For interleaved planes: the first offset in the extent at which a row is likely to begin.
uint32_t tm_likely_row_start(tm_bytes data, tm_extent extent, uint32_t row_bytes, uint32_t planes);

// For planes that follow each other: their likely height, or 0; and the first likely start of one.
uint32_t tm_likely_rows(tm_bytes data, tm_extent extent, uint32_t row_bytes);
uint32_t tm_likely_plane_start(tm_bytes data, tm_extent extent, uint32_t row_bytes, uint32_t rows);

#endif
