// Bands of rows that lie a band apart do not meet, so they are searched side by side.
#include "palette/eye_pass.h"

#include "palette/eye_exchange.h"

#include <stdlib.h>

enum { BAND_ROWS = 32, BAND_SHIFT = 13 };

static bool search_band(tm_eye *eye, tm_eye_pass pass, size_t top, size_t bottom, tm_bitmap *bitmap)
{
    tm_eye_row *row = tm_eye_row_create(eye, bitmap, pass.ways, pass.prices);
    for (size_t y = top; row && y < bottom; y++) {
        tm_eye_row_go_to(row, y);
        if (pass.most_changes) {
            tm_eye_exchange(row, eye->picture, pass, y, bitmap);
        } else {
            if (y == top || bitmap->slices) {
                const tm_palette colors = tm_eye_colors(bitmap, tm_bitmap_row_palette(bitmap, y));
                tm_eye_row_take_colors(row, &colors);
            }
            tm_eye_row_search(row, bitmap->indices + y * bitmap->width);
        }
        tm_eye_set_row(eye, bitmap, y);
    }
    const bool ok = row;
    tm_eye_row_free(row);
    return ok;
}

// The bands' edges move from pass to pass, so that they leave no seams.
bool tm_eye_make_pass(tm_eye *eye, tm_eye_pass pass, tm_bitmap *bitmap)
{
    const size_t lift = pass.number * BAND_SHIFT % BAND_ROWS, end = bitmap->height + lift;
    bool ok = true;
    for (size_t first = 0; first <= BAND_ROWS; first += BAND_ROWS) {
#pragma omp parallel for reduction(&& : ok) schedule(dynamic)
        for (size_t top = first; top < end; top += 2 * (size_t)BAND_ROWS)
            ok = search_band(eye, pass, TM_MAX(top, lift) - lift,
                             TM_MIN(top + BAND_ROWS, end) - lift, bitmap) &&
                 ok;
    }
    bitmap->palette = *tm_bitmap_row_palette(bitmap, 0);
    return ok;
}
