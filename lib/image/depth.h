// Colours of fewer than 24 bits. A screen widens a channel by repeating its top bits.
#ifndef TM_IMAGE_DEPTH_H
#define TM_IMAGE_DEPTH_H

#include "image/picture.h"

// The bits of each channel, from 4 to 8.
typedef struct {
    uint8_t r, g, b;
} tm_depth;

#define TM_DEPTH_12 ((tm_depth){4, 4, 4})
#define TM_DEPTH_16 ((tm_depth){5, 6, 5})
#define TM_DEPTH_18 ((tm_depth){6, 6, 6})

static inline uint8_t tm_depth_sample(unsigned level, unsigned bits)
{
    return (uint8_t)(level << (8 - bits) | level >> (2 * bits - 8));
}

// The nearest colour as a number, with red in the highest bits.
unsigned tm_depth_code(tm_depth depth, tm_rgba color);

tm_rgba tm_depth_color(tm_depth depth, unsigned code);

// The nearest colour. Alpha stays.
tm_rgba tm_depth_nearest(tm_depth depth, tm_rgba color);

// Moves each colour to the nearest, and returns how many moved.
unsigned tm_depth_round(tm_depth depth, tm_palette *palette);

#endif
