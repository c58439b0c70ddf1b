// Stella's standard palette differs between its versions, so it is given the previews' colours.
#ifndef TM_CARTRIDGE_STELLA_PALETTE_H
#define TM_CARTRIDGE_STELLA_PALETTE_H

#include "image/picture.h"
#include "vcs/colors.h"

#define TM_STELLA_PALETTE_FILE "stella.pal"

// This gamma and contrast switch off the correction that Stella would apply to them.
#define TM_STELLA_PALETTE_OPTIONS                                                                  \
    "-palette", "user", "-pal.gamma", "0.2666", "-pal.contrast", "-0.0078125"

void tm_stella_put_palette(tm_buffer *file);

// Undoes Stella's rounding. Other colours, such as those of a television filter, stay.
void tm_stella_restore_colors(tm_picture *screenshot, tm_vcs_tv tv);

#endif
