// The colours of the Atari 2600. A colour byte is 16 times a hue and twice a brightness, and means
// something else on PAL than on NTSC.
#ifndef TM_VCS_COLORS_H
#define TM_VCS_COLORS_H

#include "palette/space.h"

typedef enum { TM_VCS_PAL, TM_VCS_NTSC } tm_vcs_tv;
extern const char *const tm_vcs_tv_names[]; // ends with NULL

enum { TM_VCS_COLORS = 128 };

// What Stella 6.7's standard palette shows for a colour byte, whose lowest bit is ignored.
tm_rgba tm_vcs_color(tm_vcs_tv tv, uint8_t byte);

typedef struct {
    tm_space space;
    tm_point points[TM_VCS_COLORS];
} tm_vcs_palette;

tm_vcs_palette tm_vcs_palette_for(tm_vcs_tv tv);

// The colour byte that looks most like `color`; a grey gets one of hue 0.
uint8_t tm_vcs_nearest(const tm_vcs_palette *palette, tm_rgba color);

#endif
