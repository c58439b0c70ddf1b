// The areas that an artist has filled with one colour.
#ifndef TM_PALETTE_FLAT_AREAS_H
#define TM_PALETTE_FLAT_AREAS_H

#include "image/picture.h"

// Gives a byte for each pixel, which is 1 in such an area, or NULL when out of memory. The bands of
// a faint gradient are of one colour too, but they end in a small step, and do not count.
uint8_t *tm_flat_areas(const tm_picture *picture);

#endif
