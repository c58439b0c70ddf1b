// Pictures with too many colours: a palette is searched for the mode, and the pixels are mapped.
#ifndef TM_PALETTE_REDUCE_H
#define TM_PALETTE_REDUCE_H

#include "palette/convert.h"

// `all` holds the pixels of every picture that is to share the palette, in rows of `row_width`.
// The options must have rules, whose colours the display can show.
bool tm_reduce_palette(const tm_picture *all, uint32_t row_width, tm_convert_options options,
                       tm_palette *palette, tm_error *error);

// Sets the pixels, and the slices if any are asked for, of a bitmap that has that palette.
// If it owns the palette, the perceptual search improves that as well.
bool tm_reduce_pixels(const tm_picture *picture, tm_convert_options options, bool owns_palette,
                      tm_conversion *result, tm_error *error);

// Lets the perceptual search, if it is asked for, improve the palette of several pictures.
bool tm_reduce_shared_palette(const tm_picture *pictures, size_t count, tm_convert_options options,
                              tm_bitmap *joint, tm_error *error);

#endif
