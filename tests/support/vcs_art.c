#include "support/vcs_art.h"

static int between(tm_random *random, int least, int most)
{
    return least + (int)tm_random_below(random, (uint32_t)(most - least + 1));
}

// Of a hue that is no grey on either standard.
static uint8_t any_color(tm_random *random)
{
    return (uint8_t)(2 * between(random, 16, 111));
}

static void scatter(tm_random *random, tm_vcs_art *art, int from, int to, int y, uint8_t color)
{
    for (int x = TM_MAX(from, 0); x < to; x++)
        if (between(random, 0, 1))
            art->canvas.pixels[y][x] = color;
}

void vcs_random_logo(tm_random *random, int width, int height, tm_vcs_art *art)
{
    *art = (tm_vcs_art){.width = width, .height = height};
    for (int y = 0; y < height; y++)
        scatter(random, art, 0, width, y, any_color(random));
}

void vcs_random_title(tm_random *random, int width, int height, int hold, tm_vcs_art *art)
{
    *art = (tm_vcs_art){.width = width, .height = height};
    for (int pair = 0, from = width - 48; pair < height / 2; pair++) {
        const uint8_t sky = any_color(random), ink = any_color(random);
        if (pair >= hold && from > 0)
            from -= 3;
        for (int y = 2 * pair; y < 2 * pair + 2; y++) {
            tm_vcs_span(&art->canvas, 0, y, width, sky);
            scatter(random, art, from, from + 48, y, ink);
        }
    }
}

// One move of an object, to a place from `least` to `most`.
static int wander(tm_random *random, int place, int least, int most)
{
    return between(random, TM_MAX(place - 7, least), TM_MIN(place + 8, most));
}

void vcs_random_outline(tm_random *random, int height, int scroller, tm_vcs_art *art)
{
    *art = (tm_vcs_art){.width = 64, .height = height};
    const int blocks_from = 4 * between(random, 2, 6), blocks_to = 4 * between(random, 9, 12);
    int left = blocks_from, right = blocks_to, detail = 29;
    for (int y = 0; y < height; y++) {
        // The edges must be at the playfield's by the time that the text begins.
        const int slack = y < scroller + 14 ? 7 * TM_MAX(scroller - y, 0) : 64;
        left = wander(random, left, TM_MAX(blocks_from - 8 - slack, 0),
                      TM_MIN(blocks_from + slack, 56));
        right =
            wander(random, right, TM_MAX(blocks_to - 8 - slack, 0), TM_MIN(blocks_to + slack, 64));
        detail = y == scroller + 14 ? 29 : wander(random, detail, 0, 56);
        tm_vcs_span(&art->canvas, left, y, right - left, any_color(random));
        if (y < scroller - 2 || y >= scroller + 17)
            scatter(random, art, detail, detail + 8, y, 0);
    }
}
