// Colours as copper instructions. These are parts of a list: none has an end.
#ifndef TM_IMAGE_COPPER_H
#define TM_IMAGE_COPPER_H

#include "image/bitmap.h"
#include "image/color_table.h"
#include "image/palette_file.h"

// The moves for which there is time between the last pixel of a line in the standard window and
// the first of the next, under any number of planes.
enum { TM_SLICE_CHANGES = 14 };

// AGA's registers are reached so many at a time.
enum { TM_BANK_COLORS = 32 };

// EHB and HAM6 change 12-bit colours on either chip set, with one move each.
static inline bool tm_slices_are_24_bit(tm_display display)
{
    return display.aga && (display.mode == TM_MODE_INDEXED || display.mode == TM_MODE_HAM8);
}

// The colours that a line can change in so many banks. In 24 bits each colour takes two moves, and
// each bank two more.
static inline unsigned tm_slice_most_changes(tm_display display, unsigned banks)
{
    const unsigned pairs = TM_SLICE_CHANGES / 2;
    return !tm_slices_are_24_bit(display) ? TM_SLICE_CHANGES : banks < pairs ? pairs - banks : 0;
}

// On AGA this sets all 24 bits through BPLCON3, which it leaves as the display needs it.
void tm_copper_write_palette(tm_buffer *out, const tm_palette *palette, tm_palette_target target);

// The row whose registers the beam leaves before it draws row `y`. Both fields start from row 0.
static inline size_t tm_slice_before(tm_display display, size_t y)
{
    const size_t step = display.laced ? 2 : 1;
    return y >= step ? y - step : 0;
}

// How many registers the copper changes before that row.
unsigned tm_slice_changes(const tm_bitmap *bitmap, size_t y);

// Checks that the copper can show the slices, with a steady border and at most so many changes a
// line.
bool tm_slices_check(const tm_bitmap *bitmap, unsigned most_changes, tm_error *error);

// Sets the palette, then changes it between the lines of a picture that begins on line `top`.
// `field` is 1 for the odd rows of an interlaced picture, and else 0. On AGA, BPLCON3 is as the
// display needs it after the last line.
bool tm_copper_write_slices(tm_buffer *out, const tm_bitmap *bitmap, tm_palette_target target,
                            unsigned top, unsigned field, tm_error *error);

// The bits of BPLCON3 that choose which colour a move sets.
enum { TM_BPLCON3_COLOR_BITS = 0xe200 };

// Gives a register each of the colours in turn, a line each from line `top` on. On AGA, BPLCON3
// must be `bplcon3`, without TM_BPLCON3_COLOR_BITS, and is so again after each line's moves.
void tm_copper_write_gradient(tm_buffer *out, const tm_color_table *colors, unsigned top,
                              unsigned number, unsigned bplcon3);

#endif
