// What an exchange would save is guessed from single pixels, as if each took the best colour that
// it could. The most promising one is then tried on the whole row.
#include "palette/eye_exchange.h"

#include "base/pi.h"
#include "base/random.h"
#include "base/vectors.h"
#include "image/copper.h"
#include "image/modes.h"
#include "image/rgb12.h"

#include <math.h>
#include <string.h>

enum { CANDIDATES = 48, DRAWS = 160, SHAKE = 13, WIDEST_ROW = 2 * TM_SCREEN_WIDTH };

static const float change_price = 2e-6F; // for each pixel of the row

static void add_candidate(tm_palette *list, unsigned end, tm_rgba color)
{
    unsigned same = 0;
    while (same < list->count && !tm_same_rgb(list->colors[same], color))
        same++;
    if (same == list->count && list->count < end && !tm_is_transparent(color))
        list->colors[list->count++] = color;
}

static uint8_t shaken(uint8_t sample, tm_random *random)
{
    const int shift = (int)tm_random_below(random, 2 * SHAKE + 1) - SHAKE;
    return (uint8_t)TM_MAX(0, TM_MIN(sample + shift, 255));
}

// Some colours of the next rows, and some near the row's own pixels.
static void list_candidates(const tm_picture *picture, const tm_bitmap *bitmap, size_t y,
                            tm_random random, tm_palette *list)
{
    const unsigned first = list->count, end = first + CANDIDATES;
    const size_t rows[] = {y - (y > 0), y + (y + 1 < bitmap->height)};
    for (unsigned i = 0; i < 2 * bitmap->palette.count; i++)
        add_candidate(list, first + CANDIDATES / 3, bitmap->slices[rows[i % 2]].colors[i / 2]);
    for (int draw = 0; draw < DRAWS && list->count < end; draw++) {
        tm_rgba color =
            picture->pixels[y * picture->width + tm_random_below(&random, picture->width)];
        if (tm_is_transparent(color))
            continue;
        color.r = shaken(color.r, &random);
        color.g = shaken(color.g, &random);
        color.b = shaken(color.b, &random);
        add_candidate(list, end, tm_rgb12_color(tm_rgb12_word(color)));
    }
    while (list->count < end)
        list->colors[list->count++] = (tm_rgba){0};
}

// An exchange changes the cost by shared[candidate] + own[register][candidate].
typedef struct {
    float shared[CANDIDATES], own[TM_EHB_REGISTERS][CANDIDATES];
} guesses;

TM_WIDE_VECTORS(void, add_guesses, (const float *costs, unsigned shown, guesses *sums), costs,
                shown, sums)
{
    unsigned best = 0;
    for (unsigned i = 1; i < shown; i++)
        best = costs[i] < costs[best] ? i : best;
    float second = INFINITY;
    for (unsigned i = 0; i < shown; i++)
        second = i != best && costs[i] < second ? costs[i] : second;
    const float least = costs[best], loss = second - least;
    float *own = sums->own[best % TM_EHB_REGISTERS];
#pragma omp simd
    for (unsigned i = 0; i < CANDIDATES; i++) {
        const float change = costs[shown + i] - least, saving = TM_MIN(change, 0);
        sums->shared[i] += saving;
        own[i] += TM_MIN(change, loss) - saving;
    }
}

// Rows that differ in their colours differ in their grain, which shows as streaks. So the changes
// into and out of a row have a price, which is endless if the copper has no time for them.
static float price_of_changes(const tm_bitmap *bitmap, size_t y, unsigned most_changes)
{
    float price = 0;
    for (size_t row = y; row < TM_MIN(y + 3, bitmap->height); row++)
        if (row == y || tm_slice_before(bitmap->display, row) == y) {
            const unsigned changes = tm_slice_changes(bitmap, row);
            price +=
                changes > most_changes ? INFINITY : change_price * (float)(changes * bitmap->width);
        }
    return price;
}

// Makes the most promising exchange that the copper has time for, if there is any.
static bool make_exchange(const guesses *sums, const tm_rgba *candidates, tm_eye_pass pass,
                          size_t y, tm_bitmap *bitmap)
{
    tm_rgba *colors = bitmap->slices[y].colors, best_color = {0};
    unsigned best_register = 0;
    float least = INFINITY;
    const float least_price =
        price_of_changes(bitmap, y, pass.most_changes) - 2 * change_price * (float)bitmap->width;
    for (unsigned r = 0; r < bitmap->palette.count; r++)
        for (unsigned i = 0; pass.rules->use[r] == TM_ENTRY_FREE && i < CANDIDATES; i++) {
            const float change = sums->shared[i] + sums->own[r][i];
            if (change + least_price >= least || tm_is_transparent(candidates[i]))
                continue;
            const tm_rgba old = colors[r];
            colors[r] = candidates[i];
            const float price = price_of_changes(bitmap, y, pass.most_changes);
            if (change + price < least) {
                least = change + price;
                best_register = r;
                best_color = candidates[i];
            }
            colors[r] = old;
        }
    if (!isinf(least))
        colors[best_register] = best_color;
    return !isinf(least);
}

static float encode(tm_eye_row *row, const tm_bitmap *bitmap, size_t y, uint8_t *values)
{
    const tm_palette colors = tm_eye_colors(bitmap, &bitmap->slices[y]);
    tm_eye_row_take_colors(row, &colors);
    return tm_eye_row_search(row, values);
}

void tm_eye_exchange(tm_eye_row *row, const tm_picture *picture, tm_eye_pass pass, size_t y,
                     tm_bitmap *bitmap)
{
    const tm_palette before = bitmap->slices[y];
    tm_palette list = tm_eye_colors(bitmap, &before);
    const unsigned shown = list.count;
    list_candidates(picture, bitmap, y, (tm_random){(uint64_t)pass.number << 32 | y}, &list);
    tm_eye_row_take_colors(row, &list);
    guesses sums = {0};
    for (size_t x = 0; x < bitmap->width; x++) {
        float costs[TM_PALETTE_MAX_COLORS];
        if (tm_is_transparent(picture->pixels[y * picture->width + x]))
            continue;
        tm_eye_row_costs_at(row, x, costs);
        add_guesses(costs, shown, &sums);
    }

    uint8_t *values = bitmap->indices + y * bitmap->width, trial[WIDEST_ROW];
    const float cost =
        encode(row, bitmap, y, values) + price_of_changes(bitmap, y, pass.most_changes);
    if (make_exchange(&sums, list.colors + shown, pass, y, bitmap) &&
        encode(row, bitmap, y, trial) + price_of_changes(bitmap, y, pass.most_changes) < cost)
        memcpy(values, trial, bitmap->width);
    else
        bitmap->slices[y] = before;
}
