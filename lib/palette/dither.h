// Giving each pixel a colour of a palette.
#ifndef TM_PALETTE_DITHER_H
#define TM_PALETTE_DITHER_H

#include "image/bitmap.h"
#include "image/depth.h"
#include "palette/space.h"

typedef enum {
    TM_DITHER_NONE,
    TM_DITHER_FLOYD_STEINBERG,
    TM_DITHER_BAYER,
    TM_DITHER_BAYER_2,
    TM_DITHER_BAYER_8,
    TM_DITHER_BLUE_NOISE,
    TM_DITHER_CHECKER,
    TM_DITHER_LINES,
    TM_DITHER_COLUMNS,
    TM_DITHER_ATKINSON,
    TM_DITHER_SIERRA_LITE,
    TM_DITHER_JARVIS,
    TM_DITHER_PERCEPTUAL, // no pattern, but a search; see perceptual.h
    TM_DITHERS
} tm_dither;
extern const char *const tm_dither_names[];

enum { TM_DEFAULT_STRENGTH = 85 };

typedef struct {
    tm_dither method;
    unsigned strength; // in percent; 0 for TM_DEFAULT_STRENGTH
} tm_dithering;

// Sets the indices of an indexed or EHB bitmap that has the picture's size and a palette or slices.
// Transparent pixels get colour 0. No other pixel gets an entry that is marked transparent.
bool tm_dither_picture(const tm_picture *picture, const tm_space *space, tm_dithering dithering,
                       tm_bitmap *bitmap, tm_error *error);

// Makes every pixel a colour of that depth, in place. Transparent ones become black.
bool tm_dither_to_depth(tm_picture *picture, tm_depth depth, tm_dithering dithering,
                        tm_error *error);

#endif
