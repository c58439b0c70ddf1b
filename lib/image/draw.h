// Putting pictures and captions together into a sheet. What falls outside it is left out.
#ifndef TM_IMAGE_DRAW_H
#define TM_IMAGE_DRAW_H

#include "image/picture.h"

enum { TM_CAPTION_HEIGHT = 14, TM_CAPTION_LETTER_WIDTH = 8 };

void tm_picture_fill(tm_picture *sheet, tm_rgba color);
void tm_picture_paste(tm_picture *sheet, const tm_picture *part, uint32_t left, uint32_t top);

// In white capitals. It knows lower-case letters, digits, `.` and `-`; all else is a space.
void tm_picture_caption(tm_picture *sheet, const char *text, uint32_t left, uint32_t top);

// Gives the transparent pixels those of another picture of the same size.
void tm_picture_underlay(tm_picture *picture, const tm_picture *back);

// Squares of two colours, which may be equal, or transparent.
typedef struct {
    tm_rgba colors[2];
} tm_backdrop;

// Lets the backdrop show wherever `mask`, a byte for each pixel, is 0. NULL hides all of it.
void tm_picture_show_backdrop(tm_picture *picture, const uint8_t *mask, tm_backdrop backdrop);

// A new sheet with the pictures one below the other, and transparency beside the narrower ones.
bool tm_picture_stack(const tm_picture *pictures, size_t count, tm_picture *sheet, tm_error *error);

// Cells of one size, in reading order.
typedef struct {
    uint32_t count, columns, width, height, gap;
} tm_sheet_grid;

// A transparent sheet with room for the cells.
bool tm_sheet_create(tm_picture *sheet, tm_sheet_grid grid, tm_error *error);

tm_rectangle tm_sheet_cell(tm_sheet_grid grid, uint32_t number);

#endif
