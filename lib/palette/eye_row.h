// Chooses the pixels of one row by what the eye sees, against the errors of the rows around it.
#ifndef TM_PALETTE_EYE_ROW_H
#define TM_PALETTE_EYE_ROW_H

#include "palette/bit_prices.h"
#include "palette/eye.h"

enum { TM_EYE_MOST_WAYS = 32 };

typedef struct tm_eye_row tm_eye_row;

// It follows so many ways through a row at once. `prices` may be NULL. NULL when out of memory.
tm_eye_row *tm_eye_row_create(const tm_eye *eye, const tm_bitmap *bitmap, unsigned ways,
                              const tm_bit_prices *prices);
void tm_eye_row_free(tm_eye_row *row);

void tm_eye_row_go_to(tm_eye_row *row, size_t y);

// The colours of the pixel values; in HAM, the registers.
void tm_eye_row_take_colors(tm_eye_row *row, const tm_palette *colors);

// Gives the cost, which compares with others for the same row. Transparent pixels get colour 0, and
// no other gets a colour that is marked transparent.
float tm_eye_row_search(tm_eye_row *row, uint8_t *values);

// What each of the colours would cost, if only this pixel took it. There is room for them all.
void tm_eye_row_costs_at(const tm_eye_row *row, size_t x, float *costs);

#endif
