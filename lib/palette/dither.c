// Both kinds of dither carry an error from one choice of colour to the next: error diffusion to the
// neighbouring pixels, ordered dithering to the next cell of the pixel's own pattern. The error
// fades at each step, and is cut to what neighbouring palette colours need. Otherwise it piles up
// wherever the palette cannot mix the colour, and comes out as smears and lone dots of a far one.
#include "palette/dither.h"

#include "base/vectors.h"
#include "image/modes.h"
#include "palette/noise.h"

#include <math.h>
#include <string.h>

const char *const tm_dither_names[] = {
    "none",  "floyd-steinberg", "bayer",    "bayer2",      "bayer8", "blue-noise", "checker",
    "lines", "columns",         "atkinson", "sierra-lite", "jarvis", "perceptual", NULL};

enum { PATTERN_COLORS = 16, PATTERN_PERCENT = 44 };

// The colours that opaque pixels may take, from dark to light.
typedef struct {
    int32_t axes[TM_AXES][TM_PALETTE_MAX_COLORS];
    uint8_t values[TM_PALETTE_MAX_COLORS];
    unsigned count;
    int32_t largest_error; // on each axis
} choices;

static tm_point point_of(const choices *colors, unsigned choice)
{
    return (tm_point){{colors->axes[0][choice], colors->axes[1][choice], colors->axes[2][choice]}};
}

// The mean distance from a colour to the one nearest to it.
static int32_t spacing(const choices *colors)
{
    double sum = 0;
    for (unsigned i = 0; i < colors->count; i++) {
        int32_t least = INT32_MAX;
        for (unsigned other = 0; other < colors->count; other++)
            if (other != i)
                least = TM_MIN(least, tm_distance(point_of(colors, i), point_of(colors, other)));
        sum += sqrt(least);
    }
    return colors->count > 1 ? (int32_t)(sum / colors->count) : 0;
}

static int luma(tm_rgba color)
{
    return 3 * color.r + 6 * color.g + color.b;
}

static void list_choices(choices *colors, const tm_space *space, const tm_bitmap *bitmap, size_t y)
{
    const tm_palette shown =
        tm_mode_colors(bitmap->display, bitmap->planes, tm_bitmap_row_palette(bitmap, y));
    *colors = (choices){0};
    for (unsigned value = 0; value < shown.count; value++) {
        if (tm_is_transparent(shown.colors[value]))
            continue;
        unsigned place = colors->count++;
        for (; place && luma(shown.colors[colors->values[place - 1]]) > luma(shown.colors[value]);
             place--)
            colors->values[place] = colors->values[place - 1];
        colors->values[place] = (uint8_t)value;
    }
    for (unsigned i = 0; i < colors->count; i++) {
        const tm_point point = tm_space_point(space, shown.colors[colors->values[i]]);
        for (int axis = 0; axis < TM_AXES; axis++)
            colors->axes[axis][i] = point.axis[axis];
    }
    // An error of one 12-bit step is never cut, since skies would show bands.
    colors->largest_error = TM_MAX(spacing(colors) / 2, TM_RGB12_SPACING);
}

TM_WIDE_VECTORS(unsigned, nearest, (const choices *colors, tm_point target), colors, target)
{
    int32_t distances[TM_PALETTE_MAX_COLORS], least = INT32_MAX;
    for (unsigned i = 0; i < colors->count; i++) {
        const int32_t x = colors->axes[0][i] - target.axis[0];
        const int32_t y = colors->axes[1][i] - target.axis[1];
        const int32_t z = colors->axes[2][i] - target.axis[2];
        distances[i] = x * x + y * y + z * z;
        least = TM_MIN(least, distances[i]);
    }
    unsigned choice = 0;
    for (unsigned i = 0; i < colors->count; i++)
        choice = TM_MAX(choice, distances[i] == least ? colors->count - i : 0);
    return colors->count - choice;
}

// Makes a list of colours whose mean is the target, and takes the one at the threshold.
static unsigned pattern_choice(const choices *colors, const tm_noise *noise, tm_point target,
                               unsigned threshold)
{
    uint8_t votes[TM_PALETTE_MAX_COLORS] = {0};
    const int32_t share = noise->strength * PATTERN_PERCENT / 100, limit = colors->largest_error;
    tm_point owed = {{0}};
    for (int cell = 0; cell < PATTERN_COLORS; cell++) {
        tm_point wanted = target;
        for (int axis = 0; axis < TM_AXES; axis++)
            wanted.axis[axis] += TM_MAX(-limit, TM_MIN(owed.axis[axis] * share / 100, limit));
        const unsigned choice = nearest(colors, wanted);
        votes[choice]++;
        for (int axis = 0; axis < TM_AXES; axis++)
            owed.axis[axis] += target.axis[axis] - colors->axes[axis][choice];
    }
    unsigned choice = 0;
    for (unsigned rank = threshold * PATTERN_COLORS / TM_THRESHOLDS; rank >= votes[choice];
         choice++)
        rank -= votes[choice];
    return choice;
}

static void map_row(const tm_picture *picture, const tm_space *space, const choices *colors,
                    tm_noise *noise, size_t y, uint8_t *indices)
{
    const size_t width = picture->width;
    for (size_t step = 0; step < width; step++) {
        const size_t x = tm_serpentine_x(step, y, width);
        const tm_rgba pixel = picture->pixels[y * width + x];
        indices[x] = 0;
        if (tm_is_transparent(pixel))
            continue;
        const tm_point wanted =
            tm_diffusion_wanted(&noise->diffusion, x, y, tm_space_point(space, pixel));
        const unsigned choice = noise->is_ordered ? pattern_choice(colors, noise, wanted,
                                                                   tm_noise_threshold(noise, x, y))
                                                  : nearest(colors, wanted);
        tm_diffusion_spread(
            &noise->diffusion, x, y, tm_serpentine_ahead(y),
            tm_limited_error(wanted, point_of(colors, choice), colors->largest_error));
        indices[x] = colors->values[choice];
    }
    tm_diffusion_end_row(&noise->diffusion, y);
}

bool tm_dither_picture(const tm_picture *picture, const tm_space *space, tm_dithering dithering,
                       tm_bitmap *bitmap, tm_error *error)
{
    tm_noise noise;
    if (!tm_noise_create(&noise, dithering, picture->width, error))
        return false;
    choices colors;
    list_choices(&colors, space, bitmap, 0);
#pragma omp parallel for firstprivate(colors) if (!noise.diffusion.tap_count)
    for (size_t y = 0; y < picture->height; y++) {
        if (bitmap->slices)
            list_choices(&colors, space, bitmap, y);
        map_row(picture, space, &colors, &noise, y, bitmap->indices + y * picture->width);
    }
    tm_noise_free(&noise);
    return true;
}

// A pattern moves each channel by less than its own step, so that an exact colour stays.
static tm_rgba shifted(const tm_noise *noise, size_t x, size_t y, tm_rgba color, tm_depth depth)
{
    color.r = tm_noise_shift(noise, x, y, color, tm_depth_sample(1, depth.r) - 1).r;
    color.g = tm_noise_shift(noise, x, y, color, tm_depth_sample(1, depth.g) - 1).g;
    color.b = tm_noise_shift(noise, x, y, color, tm_depth_sample(1, depth.b) - 1).b;
    return color;
}

bool tm_dither_to_depth(tm_picture *picture, tm_depth depth, tm_dithering dithering,
                        tm_error *error)
{
    const tm_space space = tm_space_for(TM_METRIC_RGB);
    if (dithering.method == TM_DITHER_PERCEPTUAL)
        dithering.method = TM_DITHER_FLOYD_STEINBERG;
    tm_noise noise;
    if (!tm_noise_create(&noise, dithering, picture->width, error))
        return false;
    for (size_t y = 0; y < picture->height; y++) {
        for (size_t step = 0; step < picture->width; step++) {
            const size_t x = tm_serpentine_x(step, y, picture->width);
            tm_rgba *pixel = &picture->pixels[y * picture->width + x];
            if (tm_is_transparent(*pixel)) {
                *pixel = (tm_rgba){0};
                continue;
            }
            const tm_rgba moved = shifted(&noise, x, y, *pixel, depth);
            const tm_point wanted =
                tm_diffusion_wanted(&noise.diffusion, x, y, tm_space_point(&space, moved));
            *pixel = tm_depth_nearest(depth, tm_space_color(&space, wanted));
            tm_diffusion_spread(
                &noise.diffusion, x, y, tm_serpentine_ahead(y),
                tm_limited_error(wanted, tm_space_point(&space, *pixel), TM_RGB12_SPACING));
        }
        tm_diffusion_end_row(&noise.diffusion, y);
    }
    tm_noise_free(&noise);
    return true;
}
