// Frames as chunky pixels, texels or Falcon planes, one after another; see docs/formats/chunky.md.
#ifndef TM_C2P_TABLES_PIXEL_BANK_H
#define TM_C2P_TABLES_PIXEL_BANK_H

#include "image/bank.h"
#include "image/depth.h"

// The texels are in the order of tm_texel_form. From TM_PIXELS_HAM on, a pixel is a colour.
typedef enum {
    TM_PIXELS_FALCON_PLANES,
    TM_PIXELS_BYTES,
    TM_PIXELS_NIBBLES,
    TM_PIXELS_WORD,
    TM_PIXELS_PAIR_1X1,
    TM_PIXELS_PAIR_2X2,
    TM_PIXELS_HAM,
    TM_PIXELS_HAM_BYTES,
    TM_PIXELS_RGB12,
    TM_PIXELS_RGB16,
} tm_pixel_form;

// Of the forms whose pixels are colours.
tm_depth tm_pixels_depth(tm_pixel_form form);

size_t tm_pixels_row_bytes(tm_pixel_form form, uint32_t width);

// Appends the frames. Colours come from `pictures`, which has one for each of the set's sheets.
bool tm_pixels_write(tm_buffer *out, tm_pixel_form form, tm_frame_set set,
                     const tm_picture *pictures, tm_error *error);

// Draws the frames from those bytes, where they were cut: indices into `sheets`, and colours into
// `pictures`.
bool tm_pixels_draw(const uint8_t *bytes, tm_pixel_form form, tm_frame_set set, tm_bitmap *sheets,
                    tm_picture *pictures, tm_error *error);

#endif
