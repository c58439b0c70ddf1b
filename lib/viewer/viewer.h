// Makes a part from a picture; docs/building/picture-parts.md explains what it does.
#ifndef TM_VIEWER_VIEWER_H
#define TM_VIEWER_VIEWER_H

#include "exe/program.h"
#include "formats/viewer.h"
#include "image/bitmap.h"

// In frames.
typedef struct {
    uint32_t fade_in, fade_out;
    uint32_t pan; // as TM_VIEWER_PAN
} tm_viewer_timing;

// Turns the viewer's code, in `program`, into a part that shows the bitmap. What that leaves out is
// added to `warnings`, a tm_error each. A few pixels of a wide HAM bitmap are changed.
bool tm_viewer_link(tm_program *program, tm_bitmap *bitmap, tm_viewer_timing timing,
                    tm_buffer *warnings, tm_error *error);

#endif
