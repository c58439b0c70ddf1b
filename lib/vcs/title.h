// The data of target/vcs/kernels/title.inc: a picture that lies along a slanted band.
#ifndef TM_VCS_TITLE_H
#define TM_VCS_TITLE_H

#include "vcs/art.h"

enum { TM_VCS_TITLE_MOST_PAIRS = 88, TM_VCS_TITLE_COLUMNS = 6 };
extern const tm_vcs_art_limits tm_vcs_title_limits;

// Each table has one entry more than there are pairs of lines. That is the first in `lower`, whose
// entries are used a round late, and the last in the others.
typedef struct {
    int pairs;
    int x;           // of the sprite, on the screen, for the first `hold` pairs
    int hold, steps; // then it moves left by 3 pixels, `steps` times
    uint8_t upper[TM_VCS_TITLE_COLUMNS][TM_VCS_TITLE_MOST_PAIRS + 1];
    uint8_t lower[TM_VCS_TITLE_COLUMNS][TM_VCS_TITLE_MOST_PAIRS + 1];
    uint8_t ink[TM_VCS_TITLE_MOST_PAIRS + 1], sky[TM_VCS_TITLE_MOST_PAIRS + 1];
} tm_vcs_title;

// Finds the height at which the band covers all of the ink.
bool tm_vcs_title_make(const tm_vcs_art *art, tm_vcs_title *title, tm_error *error);

void tm_vcs_title_draw(const tm_vcs_title *title, int top, tm_vcs_canvas *canvas);

#endif
