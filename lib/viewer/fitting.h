// From a picture file to a bitmap that a machine can hold.
#ifndef TM_VIEWER_FITTING_H
#define TM_VIEWER_FITTING_H

#include "image/bitmap.h"

// False for an executable, whose first bytes could be those of a TGA file.
bool tm_viewer_takes(tm_bytes file);

// The screen that the picture will be shown on.
tm_display tm_viewer_display(const tm_picture *picture);

// Converts the picture as amiga-convert does without options, after scaling it down if it is too
// large for so much chip RAM. That is added to `warnings`, a tm_error each.
bool tm_viewer_convert(tm_picture *picture, uint32_t chip_bytes, tm_bitmap *bitmap,
                       tm_buffer *warnings, tm_error *error);

// The same as amiga-convert --chipset falcon does. The bitmap is a whole screen of 320x240, or of
// 640x480 for a picture that reaches that width or height.
bool tm_viewer_convert_falcon(tm_picture *picture, tm_bitmap *bitmap, tm_buffer *warnings,
                              tm_error *error);

#endif
