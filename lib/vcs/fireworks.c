#include "vcs/fireworks.h"

#include "base/pi.h"
#include "base/random.h"

#include <math.h>
#include <string.h>

enum {
    FEWEST_FRAGMENTS = 18,
    LEFTMOST = 16, // of a spark
    RIGHTMOST = 150,
    LARGEST_RADIUS = 28,
    TOWN_COLUMNS = 40,
    TOWN_ROWS = TM_VCS_TOWN_LINES / 2,
    BLENDED_ROWS = 5,
    BRIGHTEST = 14,
};

static const double stretch = 1.15; // of x, as a row is higher than a pixel is wide

// Every third fragment lies on an inner ring, so that both thin out alike as they burn down.
static bool is_inner(uint32_t fragment)
{
    return fragment % 3 == 2;
}

// The fragments of a ring take its places in strides, so that those which go out are far apart.
static double turn_of(uint32_t fragment, uint32_t fragments)
{
    const uint32_t inner = fragments / 3, count = is_inner(fragment) ? inner : fragments - inner;
    const uint32_t index = is_inner(fragment) ? fragment / 3 : fragment - fragment / 3;
    const uint32_t stride = count % 5 ? 5 : 7;
    // A quarter of a place keeps the left side's rows apart from the right side's.
    return (index * stride % count + 0.25) / count;
}

static void make_offsets(tm_vcs_fireworks *show)
{
    uint8_t *offset = show->offsets;
    for (int step = 0; step < TM_VCS_RADII; step++, offset += show->fragments)
        for (uint32_t i = 0; i < show->fragments; i++, offset++) {
            const double angle = 2 * TM_PI * turn_of(i, show->fragments);
            const double radius =
                LARGEST_RADIUS * (is_inner(i) ? 0.5 : 1) * (step + 1) / TM_VCS_RADII;
            offset[0] = (uint8_t)lround(stretch * radius * sin(angle));
            offset[show->fragments] = (uint8_t)(lround(radius * cos(angle)) - 1);
        }
}

// The air slows a burst down. It sinks, fades, and at the end glitters and goes out piece by piece.
static void make_life(tm_vcs_fireworks *show)
{
    for (uint32_t age = 0; age < 2 * show->period; age++) {
        const double left = 1 - age / (2.0 * show->period);
        show->radii[age] = (uint8_t)lround((TM_VCS_RADII - 1) * (1 - 0.85 * pow(left, 4)));
    }
    for (uint32_t i = 0; i < show->period; i++) {
        const double time = (double)i / show->period;
        const long glitter = time > 0.6 && i % 2 ? 2 : 0;
        show->drops[i] = (uint8_t)lround(16 * time * time);
        show->brightness[i] = (uint8_t)(2 * (lround(time < 0.08 ? 7 : 5.9 - 3 * time) + glitter));
        show->burning[i] = (uint8_t)lround(show->fragments * fmin(1, (1 - time) / 0.35));
        show->climb[i] = (uint8_t)lround(64 * (1 - time) * (1.25 - time) / 1.25);
        show->flashes[i] = time < 0.15;
    }
}

// Stars are put only where the sky has the colour of its top, so there may be fewer.
static void make_stars(tm_vcs_fireworks *show, const tm_vcs_palette *palette, uint32_t stars,
                       uint32_t seed)
{
    tm_random random = {seed};
    for (int try = 0; stars && try < 10 * TM_VCS_SKY_ROWS; try++) {
        const uint32_t row = tm_random_below(&random, TM_VCS_SKY_ROWS);
        if (show->sky[row] != show->sky[TM_VCS_SKY_ROWS - 1] || show->stars[row + 1])
            continue;
        show->stars[row + 1] = (uint8_t)(LEFTMOST + tm_random_below(&random, RIGHTMOST - LEFTMOST));
        stars--;
    }
    static const uint8_t greys[] = {64, 64, 96, 96, 96, 128, 128, 200};
    for (size_t i = 0; i < TM_VCS_TWINKLES; i++) {
        const uint8_t grey = greys[tm_random_below(&random, sizeof greys)];
        show->twinkles[i] = tm_vcs_nearest(palette, (tm_rgba){grey, grey, grey, TM_OPAQUE});
    }
    for (size_t i = TM_VCS_TWINKLES; i < sizeof show->twinkles; i++)
        show->twinkles[i] = show->twinkles[i - TM_VCS_TWINKLES];
}

static void make_rocket(tm_vcs_fireworks *show, const tm_vcs_palette *palette)
{
    // Bit 1 of a colour switches the ball on, so a brightness of 0 is a gap.
    static const uint8_t trail[] = {BRIGHTEST, 10, 10, 6, 6, 0, 6, 0, 2, 0, 0, 2};
    const uint8_t fire = tm_vcs_nearest(palette, (tm_rgba){224, 144, 48, TM_OPAQUE}) & TM_VCS_HUE;
    for (size_t i = 0; i < sizeof trail; i++)
        show->rocket[TM_VCS_SKY_ROWS - 1 - i] = i ? fire | trail[i] : trail[i];
}

static bool read_sky(const cJSON *list, const tm_vcs_palette *palette, tm_vcs_fireworks *show,
                     tm_error *error)
{
    tm_vcs_ramp ramp = {.stops = {{0, 0, 0, TM_OPAQUE}}, .count = 1};
    if (!tm_vcs_ramp_read(list, &ramp, error))
        return false;
    uint8_t colors[TM_VCS_SKY_ROWS + TOWN_ROWS];
    tm_vcs_ramp_fill(&ramp, palette, false, colors, (int)sizeof colors);
    // Every second row looks a little ahead, which blends the chip's coarse steps.
    for (int row = 0; row < TM_VCS_SKY_ROWS; row++)
        show->sky[row] = colors[TM_VCS_SKY_ROWS - 1 - row + (row % 2 ? BLENDED_ROWS : 0)];
    for (size_t line = 0; line < TM_VCS_TOWN_LINES; line++)
        show->glow[line] = colors[sizeof colors - 1 - line / 2];
    return true;
}

static bool read_town(const cJSON *rows, tm_vcs_fireworks *show, tm_error *error)
{
    int row = cJSON_GetArraySize(rows);
    if (row > TOWN_ROWS)
        return TM_FAIL_JSON(error, rows, "has %d rows; make it %d high at most", row, TOWN_ROWS);
    for (const cJSON *json = rows ? rows->child : NULL; json; json = json->next) {
        const char *text = cJSON_GetStringValue(json);
        if (!text || strlen(text) != TOWN_COLUMNS || strspn(text, "#.") != TOWN_COLUMNS)
            return TM_FAIL_JSON(error, json, "a row of the town must be %d of \"#\" and \".\"",
                                TOWN_COLUMNS);
        row--;
        for (int i = 0; i < 2 * TOWN_COLUMNS; i++)
            if (text[i / 2] == '#')
                show->town[tm_vcs_town_part(i / 2)][2 * row + i % 2] |= tm_vcs_town_bit(i / 2);
    }
    return true;
}

// Shells of the same colours share their table.
static bool read_hues(const cJSON *shell, const tm_vcs_palette *palette, tm_vcs_fireworks *show,
                      size_t *offset, tm_error *error)
{
    tm_vcs_ramp outer = {0};
    if (!tm_json_require(shell, "colors", error) ||
        !tm_vcs_ramp_read(tm_json_member(shell, "colors"), &outer, error))
        return false;
    tm_vcs_ramp inner = outer;
    if (!tm_vcs_ramp_read(tm_json_member(shell, "heart"), &inner, error))
        return false;
    uint8_t *hues = show->hues + show->hue_bytes;
    for (uint32_t i = 0; i < show->fragments; i++) {
        const tm_vcs_ramp *ring = is_inner(i) ? &inner : &outer;
        const int stop = (int)(turn_of(i, show->fragments) * ring->count);
        hues[i] = tm_vcs_nearest(palette, ring->stops[stop]) & TM_VCS_HUE;
    }
    for (*offset = 0; memcmp(show->hues + *offset, hues, show->fragments) != 0;)
        *offset += show->fragments;
    if (*offset == show->hue_bytes)
        show->hue_bytes += show->fragments;
    return true;
}

static bool read_shell(const cJSON *shell, uint32_t index, const tm_vcs_palette *palette,
                       tm_vcs_fireworks *show, tm_error *error)
{
    uint32_t x = TM_VCS_WIDTH / 2, row = 30, radius = LARGEST_RADIUS;
    size_t hues;
    if (!tm_json_check_keys(shell, TM_KEYS("x", "y", "radius", "colors", "heart"), error) ||
        !tm_json_whole(shell, "x", 0, TM_VCS_WIDTH - 1, &x, error) ||
        !tm_json_whole(shell, "y", 0, TM_VCS_SKY_ROWS - 1, &row, error) ||
        !tm_json_whole(shell, "radius", 8, LARGEST_RADIUS, &radius, error) ||
        !read_hues(shell, palette, show, &hues, error))
        return false;
    const uint32_t steps = (radius * TM_VCS_RADII + LARGEST_RADIUS / 2) / LARGEST_RADIUS;
    const uint32_t reach = (uint32_t)lround(stretch * LARGEST_RADIUS * steps / TM_VCS_RADII);
    if (x < LEFTMOST + reach || x > RIGHTMOST - reach)
        return TM_FAIL_JSON(error, shell,
                            "this shell's fragments would leave the sky; give it an x from %u to "
                            "%u, or a smaller radius",
                            LEFTMOST + reach, RIGHTMOST - reach);
    const uint32_t lead = TM_VCS_SHELLS_AT_ONCE - 1;
    for (uint32_t entry = (index + lead) % show->shells; entry < show->shells + lead;
         entry += show->shells) {
        show->xs[entry] = (uint8_t)x;
        show->rows[entry] = (uint8_t)row;
        show->shrinks[entry] = (uint8_t)(TM_VCS_RADII - steps);
        show->hue_lows[entry] = (uint8_t)hues;
        show->hue_highs[entry] = (uint8_t)(hues >> 8);
    }
    return true;
}

bool tm_vcs_fireworks_read(const cJSON *root, tm_vcs_tv tv, const tm_vcs_palette *palette,
                           tm_vcs_fireworks *show, tm_error *error)
{
    const cJSON *shells = NULL, *town = NULL;
    uint32_t stars = 24, seed = 1;
    double every = 1;
    *show = (tm_vcs_fireworks){.tv = tv, .fragments = 28};
    if (!tm_json_check_keys(
            root, TM_KEYS("shells", "every", "fragments", "sky", "stars", "seed", "town"), error) ||
        !tm_json_require(root, "shells", error) || !tm_json_array(root, "shells", &shells, error) ||
        !tm_json_real(root, "every", 0.25, 1.5, &every, error) ||
        !tm_json_whole(root, "fragments", FEWEST_FRAGMENTS, TM_VCS_MOST_FRAGMENTS, &show->fragments,
                       error) ||
        !tm_json_whole(root, "stars", 0, TM_VCS_SKY_ROWS / 2, &stars, error) ||
        !tm_json_whole(root, "seed", 0, UINT32_MAX, &seed, error) ||
        !tm_json_array(root, "town", &town, error) || !read_town(town, show, error) ||
        !read_sky(tm_json_member(root, "sky"), palette, show, error))
        return false;
    show->shells = (uint32_t)cJSON_GetArraySize(shells);
    if (show->shells < 1 || show->shells > TM_VCS_MOST_SHELLS)
        return TM_FAIL_JSON(error, shells, "has %u; give 1 to %d", show->shells,
                            TM_VCS_MOST_SHELLS);
    uint32_t index = 0;
    for (const cJSON *shell = shells->child; shell; shell = shell->next)
        if (!read_shell(shell, index++, palette, show, error))
            return false;
    show->period = (uint32_t)lround(every * tm_vcs_rate(tv));
    make_offsets(show);
    make_life(show);
    make_stars(show, palette, stars, seed);
    make_rocket(show, palette);
    return true;
}
