// What TmPolarDraw and TmPolarDrawCoarse show of a file that tm_polar_make has written.
#ifndef TM_POLAR_PLAYER_H
#define TM_POLAR_PLAYER_H

#include "image/bitmap.h"

// The zoom is in 65536ths of an octave, and the angle in 65536ths of a turn to the left.
typedef struct {
    uint32_t zoom;
    uint16_t angle;
    bool coarse;
} tm_polar_view;

// A coarse frame has half the width and height. The caller frees it.
bool tm_polar_draw(tm_bytes file, tm_polar_view view, tm_bitmap *frame, tm_error *error);

// The same in true colour, and at the size of the screen.
bool tm_polar_show(tm_bytes file, tm_polar_view view, tm_picture *frame, tm_error *error);

#endif
