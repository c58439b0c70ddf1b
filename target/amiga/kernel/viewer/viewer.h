// The part that shows a picture. adf-build fills in its record, and appends the data.
#ifndef VIEWER_H
#define VIEWER_H

#include "display.h"
#include "formats/viewer.h"
#include "hardware.h"

#include <stdbool.h>

enum { MOST_REGISTERS = 256, OCS_REGISTERS = 32 };

extern tm_viewer_picture TmViewerPicture;
static tm_viewer_picture *const picture = &TmViewerPicture;

static inline bool is_aga(void)
{
    return picture->screen & TM_VIEWER_WIDE_FETCH;
}

// In lores pixels and lines from the picture's corner.
typedef struct {
    int16_t x, y;
} place;

place pan_place(void);

// Moves the cycling ranges on to this frame. Returns a number that changes whenever one has moved.
uint16_t cycle_advance(void);

// Puts a copy of the registers as the ranges have moved them.
void cycle_colors(const uint32_t *colors, uint32_t *moved);

// Changes the field's colours from those of one line to those of another.
void slices_seek(const tm_viewer_field *field, int16_t from, int16_t to);

// Adds the changes between the window's lines, of which the first shows line `y`.
void slices_write(tm_copper *list, const tm_viewer_field *field, int16_t y);

// Fades the colours that some copper instructions set.
void slices_fade(tm_move *first, const tm_move *end, int16_t level);

#endif
