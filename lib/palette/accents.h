// Lets a palette search see what matters: the marked parts of a picture, and its small accents.
#ifndef TM_PALETTE_ACCENTS_H
#define TM_PALETTE_ACCENTS_H

#include "palette/space.h"

// How much a pixel counts, for its byte in a mask of importance.
static inline float tm_importance_weight(uint8_t importance)
{
    enum { MOST = 16 };
    return 1 + (MOST - 1) * (float)importance / 255;
}

// Repeats each pixel of `all` by its weight, in one long row. That is its importance, if any is
// given, and more for a patch whose hue is far from all the `shown` colours, if any are given.
// `weighted` stays empty if all count alike.
bool tm_weigh_pixels(const tm_picture *all, uint32_t row_width, const uint8_t *importance,
                     const tm_palette *shown, tm_picture *weighted, tm_error *error);

#endif
