// Gives the pixels of a scene with lights their values, with one dither for both states.
#ifndef TM_PALETTE_LIGHT_DITHER_H
#define TM_PALETTE_LIGHT_DITHER_H

#include "palette/light_search.h"
#include "palette/lights.h"

// A pixel is packed as its light, its colour when off and its colour when on.
enum { TM_LIGHT_SHIFT = 48, TM_OFF_SHIFT = 24 };
#define TM_CLEAR_PIXEL UINT64_MAX

tm_lit_color tm_lit_unpack(uint64_t pixel, const tm_space *space);

// All that a pixel can show, halves too, and the value that shows each.
typedef struct {
    tm_lit_palette palette;
    uint8_t values[TM_PALETTE_MAX_COLORS];
} tm_lit_choices;

bool tm_lit_dither(tm_lights_dither dither, const uint64_t *pixels, const tm_space *space,
                   const tm_lit_choices *choices, tm_bitmap *bitmap, tm_error *error);

#endif
