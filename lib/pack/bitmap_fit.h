// Settles the shape, the edges and the order of a bitmap whose place is roughly known.
#ifndef TM_PACK_BITMAP_FIT_H
#define TM_PACK_BITMAP_FIT_H

#include "pack/order_search.h"

// Rows in `rough` are like those `row_steps` before them; the list ends with 0. The section stays
// within `free`. Both extents begin at even offsets. False if no order gains anything.
bool tm_fit_bitmap(tm_order_search *search, tm_extent rough, const uint32_t *row_steps,
                   tm_extent free, tm_section *section);

#endif
