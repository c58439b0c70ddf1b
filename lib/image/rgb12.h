// The 12-bit colours of the original chip set, as $0RGB words.
#ifndef TM_IMAGE_RGB12_H
#define TM_IMAGE_RGB12_H

#include "image/picture.h"

enum { TM_RGB12_COLORS = 4096, TM_RGB12_STEP = 17 };

static inline tm_rgba tm_rgb12_color(unsigned word)
{
    return (tm_rgba){(uint8_t)((word >> 8 & 15) * TM_RGB12_STEP),
                     (uint8_t)((word >> 4 & 15) * TM_RGB12_STEP),
                     (uint8_t)((word & 15) * TM_RGB12_STEP), TM_OPAQUE};
}

static inline unsigned tm_rgb12_level(uint8_t sample)
{
    return (unsigned)(sample + TM_RGB12_STEP / 2) / TM_RGB12_STEP;
}

// The nearest word.
static inline uint16_t tm_rgb12_word(tm_rgba color)
{
    return (uint16_t)(tm_rgb12_level(color.r) << 8 | tm_rgb12_level(color.g) << 4 |
                      tm_rgb12_level(color.b));
}

// Appends the first `count` entries of the palette as words.
void tm_rgb12_write(tm_buffer *out, const tm_palette *palette, unsigned count);

tm_palette tm_rgb12_read(tm_bytes words);

// Some programs save the level $F as $F0, not $FF. If no colour of the palette has any low bits,
// this fills them in. Returns true if that changed it.
bool tm_rgb12_widen(tm_palette *palette);
bool tm_rgb12_widen_colors(tm_rgba *colors, size_t count);

// Moves each colour to the nearest 12-bit one, and returns how many moved. Alpha stays.
unsigned tm_rgb12_round(tm_palette *palette);

#endif
