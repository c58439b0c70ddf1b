#include "vcs/title.h"

#include <limits.h>

enum { SPRITE = 8 * TM_VCS_TITLE_COLUMNS, STEP = 3, BORDER = 8 };

const tm_vcs_art_limits tm_vcs_title_limits = {SPRITE, TM_VCS_WIDTH - 2 * BORDER,
                                               2 * TM_VCS_TITLE_MOST_PAIRS};

static int left_of(const tm_vcs_art *art)
{
    return (TM_VCS_WIDTH - art->width) / 2;
}

static int sprite_x(const tm_vcs_title *title, int pair)
{
    return title->x - STEP * TM_MIN(TM_MAX(pair + 1 - title->hold, 0), title->steps);
}

static void set_hold(tm_vcs_title *title, const tm_vcs_art *art, int hold)
{
    title->hold = hold;
    title->steps = TM_MIN((art->width - SPRITE + STEP - 1) / STEP, title->pairs - hold);
}

typedef struct {
    int count, x, y; // with the first of them
} strays;

static strays ink_outside(const tm_vcs_title *title, const tm_vcs_art *art, const uint8_t *skies)
{
    strays found = {0};
    for (int y = 0; y < art->height; y++) {
        const int from = sprite_x(title, y / 2) - left_of(art);
        for (int x = 0; x < art->width; x++)
            if ((x < from || x >= from + SPRITE) && tm_vcs_art_is_ink(art, x, y, skies[y]) &&
                found.count++ == 0)
                found = (strays){1, x, y};
    }
    return found;
}

// A line's sky is its commonest colour outside the band. Failing that, it is black if its pair of
// lines has any, and else their commonest colour.
static uint8_t sky_of(const tm_vcs_title *title, const tm_vcs_art *art, int y)
{
    enum { BLACK_VOTES = 2 * SPRITE, OUTSIDE_VOTES = 2 * SPRITE * BLACK_VOTES };
    const int from = sprite_x(title, y / 2) - left_of(art), upper = y - y % 2;
    int votes[UINT8_MAX + 1] = {0};
    uint8_t sky = 0;
    for (int line = upper; line < TM_MIN(upper + 2, art->height); line++)
        for (int x = 0; x < art->width; x++) {
            const uint8_t color = art->canvas.pixels[line][x];
            if (x >= from && x < from + SPRITE)
                votes[color] += color ? 1 : BLACK_VOTES;
            else if (line == y)
                votes[color] += OUTSIDE_VOTES;
            if (votes[color] > votes[sky])
                sky = color;
        }
    return sky;
}

static bool fill_tables(tm_vcs_title *title, const tm_vcs_art *art, const uint8_t *skies,
                        tm_error *error)
{
    for (int pair = 0; pair < title->pairs; pair++) {
        const int y = 2 * pair, from = sprite_x(title, pair) - left_of(art);
        const uint8_t sky = title->sky[pair] = skies[y];
        if (y + 1 < art->height && skies[y + 1] != sky)
            return TM_FAIL(error,
                           "line %d has another background than the line above; change colours "
                           "only on even lines",
                           y + 1);
        if (!tm_vcs_art_ink(art, (tm_rectangle){0, (uint32_t)y, TM_VCS_WIDTH, 2}, sky,
                            "give each pair of lines one colour on one background, without soft "
                            "edges",
                            &title->ink[pair], error))
            return false;
        for (int column = 0; column < TM_VCS_TITLE_COLUMNS; column++) {
            title->upper[column][pair] = tm_vcs_art_bits(art, from + 8 * column, y, sky);
            title->lower[column][pair + 1] = tm_vcs_art_bits(art, from + 8 * column, y + 1, sky);
        }
    }
    return true;
}

// A narrow picture may fit in several ways, of which some take its ink for its sky. The one with
// the most black sky is best.
bool tm_vcs_title_make(const tm_vcs_art *art, tm_vcs_title *title, tm_error *error)
{
    tm_vcs_title trial = {.pairs = (art->height + 1) / 2, .x = left_of(art) + art->width - SPRITE};
    int fewest_strays = INT_MAX, most_black = -1;
    for (int hold = 1; hold <= trial.pairs; hold++) {
        set_hold(&trial, art, hold);
        uint8_t skies[TM_VCS_HEIGHT] = {0};
        int black = 0;
        for (int y = 0; y < art->height; y++) {
            skies[y] = sky_of(&trial, art, y);
            black += skies[y] == 0;
        }
        const strays found = ink_outside(&trial, art, skies);
        if (found.count > 0 && found.count < fewest_strays) {
            const int from = sprite_x(&trial, found.y / 2) - left_of(art);
            tm_error_set(error,
                         "line %d has a pixel at column %d, where the band covers only columns %d "
                         "to %d; keep within 48 columns that move left by 3 every two lines",
                         found.y, found.x, TM_MAX(from, 0), from + SPRITE - 1);
        }
        fewest_strays = TM_MIN(fewest_strays, found.count);
        if (found.count == 0 && black > most_black && fill_tables(&trial, art, skies, error)) {
            most_black = black;
            *title = trial;
        }
    }
    return most_black >= 0;
}

void tm_vcs_title_draw(const tm_vcs_title *title, int top, tm_vcs_canvas *canvas)
{
    for (int y = 0; y < 2 * title->pairs; y++) {
        const int pair = y / 2;
        tm_vcs_span(canvas, BORDER, top + y, TM_VCS_WIDTH - 2 * BORDER, title->sky[pair]);
        for (int column = 0; column < TM_VCS_TITLE_COLUMNS; column++)
            tm_vcs_pattern(canvas, sprite_x(title, pair) + 8 * column, top + y,
                           y % 2 ? title->lower[column][pair + 1] : title->upper[column][pair], 1,
                           title->ink[pair]);
    }
}
