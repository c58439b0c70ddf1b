// The levels and the sprite as bitmaps, and the colour registers in every frame.
#ifndef TM_ZOOMER_COLORS_H
#define TM_ZOOMER_COLORS_H

#include "zoomer/levels.h"

typedef struct {
    tm_bitmap bitmaps[TM_ZOOM_LAYERS][TM_ZOOM_MOST_LEVELS];
    tm_bitmap sprite; // without indices if there is none
    double distance;  // of the levels, as in tm_conversion
    bool reduced;     // some picture had too many colours
    uint16_t own[TM_ZOOM_MOST_LEVELS][TM_ZOOM_REGISTERS];
    // A level enters in these, which make it look like the end of the one before.
    uint16_t entry[TM_ZOOM_MOST_LEVELS][TM_ZOOM_REGISTERS];
} tm_zoom_colors;

// Call tm_zoom_colors_free after a failure too.
bool tm_zoom_colors_choose(const tm_zoom_job *job, const tm_zoom_levels *levels,
                           tm_zoom_colors *colors, tm_error *error);

// A register's value in a frame of a level that lasts `level_frames`.
uint16_t tm_zoom_color_at(const tm_zoom_job *job, const tm_zoom_colors *colors,
                          unsigned level_frames, unsigned level, unsigned frame, unsigned index);

void tm_zoom_colors_free(tm_zoom_colors *colors);

#endif
