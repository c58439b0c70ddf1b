// An artist's picture in the console's colours, and the questions that the bitmap kernels ask of
// it.
#ifndef TM_VCS_ART_H
#define TM_VCS_ART_H

#include "vcs/canvas.h"

typedef struct {
    int width, height;
    tm_vcs_canvas canvas; // the picture is in its top left corner
} tm_vcs_art;

typedef struct {
    int least_width, most_width, most_height;
} tm_vcs_art_limits;

// Gives each pixel its nearest colour; a transparent one is black.
bool tm_vcs_art_from(const tm_picture *picture, const tm_vcs_palette *palette,
                     tm_vcs_art_limits limits, tm_vcs_art *art, tm_error *error);

// Whether the picture has a pixel there that is not of the colour `paper`.
bool tm_vcs_art_is_ink(const tm_vcs_art *art, int x, int y, uint8_t paper);

// Eight of those answers from `x` on, the first in the highest bit.
uint8_t tm_vcs_art_bits(const tm_vcs_art *art, int x, int y, uint8_t paper);

// The one colour of the ink in an area, or `paper` if there is none. Fails at a second colour,
// with a message that ends in `cure`.
bool tm_vcs_art_ink(const tm_vcs_art *art, tm_rectangle area, uint8_t paper, const char *cure,
                    uint8_t *ink, tm_error *error);

// The same for a whole line on black.
bool tm_vcs_art_line_ink(const tm_vcs_art *art, int y, uint8_t *ink, tm_error *error);

#endif
