// A pixel can follow only one light. This chooses it where several reach the pixel.
#ifndef TM_PALETTE_LIGHT_OVERLAP_H
#define TM_PALETTE_LIGHT_OVERLAP_H

#include "palette/space.h"

typedef struct {
    unsigned light; // counted from 1; 0 if none changes the pixel
    tm_rgba on;
} tm_light_owner;

typedef enum {
    TM_SHARE_NOTHING,  // the strongest takes all, and keeps its colour
    TM_SHARE_QUARTERS, // lights of like strength take turns in a pattern
    TM_SHARE_EIGHTHS,
    TM_SHARE_WITH_ALL, // faint ones too, which leaves lone dots
} tm_light_sharing;

// `colors` has the pixel in the dark, and then under each light.
tm_light_owner tm_light_owner_of(const tm_space *space, const tm_rgba *colors, unsigned lights,
                                 tm_light_sharing sharing, size_t x, size_t y);

#endif
