// SHAM and its kin change more colours than fit between two lines. The copper can still show them
// if it goes on into the line, and takes the registers in the order in which the line needs them.
#ifndef TM_VIEWER_SLICE_ORDER_H
#define TM_VIEWER_SLICE_ORDER_H

#include "image/bitmap.h"

// Like tm_slices_check, but allows for that.
bool tm_slices_check_ordered(const tm_bitmap *bitmap, tm_error *error);

// Puts the moves that lead to a row in that order, if they are too many for any other.
void tm_slice_order(const tm_bitmap *bitmap, size_t y, uint8_t *moves, size_t count);

#endif
