// The search behind TM_DITHER_PERCEPTUAL, which chooses colours and pixels by one cost.
#ifndef TM_PALETTE_PERCEPTUAL_H
#define TM_PALETTE_PERCEPTUAL_H

#include "palette/convert.h"

// Sets the distance, and the pixels of a bitmap that has the picture's size and a palette or slices
// to start from. With `moves_colors`, its free entries are improved as well.
bool tm_perceptual_search(const tm_picture *picture, tm_convert_options options, bool moves_colors,
                          tm_conversion *result, tm_error *error);

#endif
