// A text for target/vcs/kernels/scroller.inc.
#ifndef TM_VCS_SCROLLER_H
#define TM_VCS_SCROLLER_H

#include "vcs/canvas.h"

enum { TM_VCS_SCROLLER_MOST_LETTERS = 3000, TM_VCS_SCROLLER_MOST_BYTES = 65536 };

typedef struct {
    // The columns of the signs that are used, after a byte that is not. Bit 7 marks a sign's last.
    uint8_t font[255];
    size_t font_size;
    uint8_t letters[TM_VCS_SCROLLER_MOST_LETTERS + 2]; // offsets in the font; a space; then $ff
    size_t count;                                      // without the $ff
    uint32_t width;                                    // in pixels, until it repeats
    unsigned accent_line; // the first line with an accent, which the font lacks; or 0
} tm_vcs_scroller;

// Reads UTF-8. Each run of line ends becomes a space, and one more ends the text.
bool tm_vcs_scroller_read(tm_bytes file, tm_vcs_scroller *scroller, tm_error *error);

// Draws the 48 pixels at the screen's right edge, after so many steps.
void tm_vcs_scroller_draw(const tm_vcs_scroller *scroller, uint32_t steps, int top, uint8_t color,
                          tm_vcs_canvas *canvas);

#endif
