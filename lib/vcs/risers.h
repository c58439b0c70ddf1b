// The sprites that rise beside an outline picture: three to a period, each in its own lane.
#ifndef TM_VCS_RISERS_H
#define TM_VCS_RISERS_H

#include "vcs/art.h"

enum { TM_VCS_RISER_PERIOD = 84 };
extern const tm_vcs_art_limits tm_vcs_riser_limits;

// For each line of the period, from the top.
typedef struct {
    uint8_t shapes[TM_VCS_RISER_PERIOD], colors[TM_VCS_RISER_PERIOD];
    uint8_t moves[TM_VCS_RISER_PERIOD];     // read on every second line, and made twice
    uint8_t half_ways[TM_VCS_RISER_PERIOD]; // made twice, to start on that line
} tm_vcs_risers;

// Hearts in three colours.
void tm_vcs_riser_hearts(const tm_vcs_palette *palette, tm_vcs_art *art);

// The art has up to three sprites side by side, each 8 wide.
bool tm_vcs_risers_make(const tm_vcs_art *art, tm_vcs_risers *risers, tm_error *error);

// Draws `count` lines from `top`, the first of which is line `phase` of the period.
void tm_vcs_risers_draw(const tm_vcs_risers *risers, int phase, int top, int count,
                        tm_vcs_canvas *canvas);

#endif
