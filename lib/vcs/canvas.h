// One frame as the Atari 2600 shows it, for previews.
#ifndef TM_VCS_CANVAS_H
#define TM_VCS_CANVAS_H

#include "vcs/colors.h"

enum { TM_VCS_WIDTH = 160, TM_VCS_NTSC_LINES = 192, TM_VCS_PAL_LINES = 228 };
enum { TM_VCS_HEIGHT = TM_VCS_PAL_LINES };

static inline int tm_vcs_lines(tm_vcs_tv tv)
{
    return tv == TM_VCS_PAL ? TM_VCS_PAL_LINES : TM_VCS_NTSC_LINES;
}

static inline int tm_vcs_rate(tm_vcs_tv tv)
{
    return tv == TM_VCS_PAL ? 50 : 60;
}

// Colour bytes; {0} is black. NTSC shows only the upper lines.
typedef struct {
    uint8_t pixels[TM_VCS_HEIGHT][TM_VCS_WIDTH];
} tm_vcs_canvas;

// Paints `width` pixels of line `y`. Like the chip's objects, they wrap round at either edge.
// A line outside the canvas is left out.
void tm_vcs_span(tm_vcs_canvas *canvas, int x, int y, int width, uint8_t color);

// Paints the set bits of a player's pattern, the highest first, each `scale` pixels wide.
void tm_vcs_pattern(tm_vcs_canvas *canvas, int x, int y, uint8_t bits, int scale, uint8_t color);

// A picture 320 wide, since the chip's pixels are about twice as wide as they are high.
bool tm_vcs_canvas_picture(const tm_vcs_canvas *canvas, tm_vcs_tv tv, tm_picture *picture,
                           tm_error *error);

#endif
