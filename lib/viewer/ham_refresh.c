#include "viewer/ham_refresh.h"

#include "image/modes.h"

#include <limits.h>
#include <stdlib.h>

typedef struct {
    tm_mode mode;
    uint8_t *values;
    const tm_rgba *colors; // as they were before any change
    int width, span;
} ham_row;

static int sample_of(tm_rgba color, tm_ham_control channel)
{
    return channel == TM_HAM_RED ? color.r : channel == TM_HAM_GREEN ? color.g : color.b;
}

// The nearest pixel in that direction that sets the channel. Either end of the row does, and so
// does the pixel just past the span.
static int next_setter(const ham_row *row, int from, int step, tm_ham_control channel)
{
    int x = from + step;
    for (; x >= 0 && x < row->width && abs(x - from) <= row->span; x += step) {
        const tm_ham_control control = tm_ham_control_of(row->mode, row->values[x]);
        if (control == channel || control == TM_HAM_REGISTER)
            break;
    }
    return x;
}

// Of doing without a pixel's own change. Up to `settled`, that must not leave its channel stale.
static int cost_of_taking(const ham_row *row, int x, int settled)
{
    const tm_ham_control own = tm_ham_control_of(row->mode, row->values[x]);
    const int before = next_setter(row, x, -1, own), after = next_setter(row, x, 1, own);
    if (x == 0 || (after - before > row->span && before + row->span <= settled))
        return INT_MAX;
    const int change = sample_of(row->colors[x], own) - sample_of(row->colors[x - 1], own);
    return change * change * (after - x);
}

static void refresh_channel(const ham_row *row, int end, tm_ham_control channel)
{
    const int last = next_setter(row, end + 1, -1, channel);
    if (end - last < row->span)
        return;
    int best = end, least = INT_MAX;
    for (int x = end; x > last; x--) {
        const int cost = cost_of_taking(row, x, end);
        best = cost < least ? x : best;
        least = TM_MIN(cost, least);
    }
    const unsigned sample = (unsigned)sample_of(row->colors[best], channel);
    row->values[best] =
        tm_ham_value(row->mode, channel, sample >> (row->mode == TM_MODE_HAM8 ? 2 : 4));
}

bool tm_ham_refresh(tm_bitmap *bitmap, int span, int columns, tm_error *error)
{
    tm_picture shown;
    if (!tm_bitmap_render(bitmap, &shown, error))
        return false;
    for (size_t at = 0; at < tm_bitmap_area(bitmap); at += bitmap->width) {
        const ham_row row = {bitmap->display.mode, bitmap->indices + at, shown.pixels + at,
                             (int)bitmap->width, span};
        for (int x = 0; x < TM_MIN(columns, row.width); x++)
            for (tm_ham_control channel = TM_HAM_BLUE; channel <= TM_HAM_GREEN; channel++)
                refresh_channel(&row, x, channel);
    }
    tm_picture_free(&shown);
    return true;
}
