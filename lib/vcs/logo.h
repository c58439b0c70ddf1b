// The data of target/vcs/kernels/logo.inc: a wide logo that is seen through a sliding window.
#ifndef TM_VCS_LOGO_H
#define TM_VCS_LOGO_H

#include "vcs/art.h"

enum { TM_VCS_LOGO_WINDOW = 40, TM_VCS_LOGO_MOST_LINES = 160 };
extern const tm_vcs_art_limits tm_vcs_logo_limits;

typedef struct {
    int width, height, left;
    int column_count; // with blank ones, for a window at the right edge
    uint8_t columns[TM_VCS_WIDTH / 8 + 6][TM_VCS_LOGO_MOST_LINES]; // a set bit is black
    uint8_t colors[TM_VCS_LOGO_MOST_LINES];
} tm_vcs_logo;

bool tm_vcs_logo_make(const tm_vcs_art *art, tm_vcs_logo *logo, tm_error *error);

// Shows `opening` columns of pixels from `place` on, with the logo's first line at `top`.
void tm_vcs_logo_draw(const tm_vcs_logo *logo, int top, int place, int opening,
                      tm_vcs_canvas *canvas);

#endif
