// The stops of a gradient, from a painted strip.
#include "palette/gradient.h"

#include "image/rgb12.h"
#include "palette/space.h"

#include <stdlib.h>

enum { CHANNELS = 3 };

typedef struct {
    double light[CHANNELS];
    size_t pixels;
} line_sum;

static uint32_t length_of(const tm_picture *strip, bool runs_down)
{
    return runs_down ? strip->height : strip->width;
}

// The first row or column goes to the first line, and the last to the last.
static void add_up(const tm_picture *strip, const tm_space *space, bool runs_down, uint32_t lines,
                   line_sum *sums)
{
    const size_t steps = TM_MAX(length_of(strip, runs_down) - 1, 1);
    for (size_t line = 0; line < lines; line++)
        sums[line] = (line_sum){0};
    for (size_t i = 0; i < tm_picture_area(strip); i++) {
        const tm_rgba pixel = strip->pixels[i];
        if (tm_is_transparent(pixel))
            continue;
        const size_t along = runs_down ? i / strip->width : i % strip->width;
        line_sum *sum = &sums[(along * (lines - 1) + steps / 2) / steps];
        sum->light[0] += space->linear[pixel.r];
        sum->light[1] += space->linear[pixel.g];
        sum->light[2] += space->linear[pixel.b];
        sum->pixels++;
    }
}

static uint8_t mean(const tm_space *space, const line_sum *sum, size_t channel)
{
    return tm_space_sample(space, (float)(sum->light[channel] / (double)sum->pixels));
}

static void set_stops(const tm_picture *strip, bool runs_down, uint32_t lines, line_sum *sums,
                      tm_gradient *gradient)
{
    const tm_space space = tm_space_for(TM_METRIC_RGB);
    add_up(strip, &space, runs_down, lines, sums);
    gradient->count = 0;
    for (uint32_t line = 0; line < lines; line++) {
        const line_sum *sum = &sums[line];
        if (!sum->pixels)
            continue;
        gradient->stops[gradient->count].line = line;
        gradient->stops[gradient->count++].color =
            (tm_rgba){mean(&space, sum, 0), mean(&space, sum, 1), mean(&space, sum, 2), TM_OPAQUE};
    }
}

// How far the stops get from the first.
static int spread(const tm_gradient *gradient)
{
    int most = 0;
    for (unsigned i = 1; i < gradient->count; i++) {
        const tm_rgba a = gradient->stops[0].color, b = gradient->stops[i].color;
        most = TM_MAX(most, abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b));
    }
    return most;
}

bool tm_gradient_from_strip(tm_picture *strip, uint32_t *lines, tm_gradient *gradient,
                            tm_error *error)
{
    _Static_assert((int)TM_PICTURE_MAX_SIDE <= TM_GRADIENT_MOST_LINES, "a stop for each row");
    line_sum *sums = calloc(TM_GRADIENT_MOST_LINES, sizeof *sums);
    if (!sums)
        return TM_FAIL_MEMORY(error);
    if (!gradient->aga)
        tm_rgb12_widen_colors(strip->pixels, tm_picture_area(strip));
    set_stops(strip, false, strip->width, sums, gradient);
    const int across = spread(gradient);
    set_stops(strip, true, strip->height, sums, gradient);
    const int down = spread(gradient);
    const bool runs_down = down != across ? down > across : strip->height >= strip->width;
    if (!*lines)
        *lines = length_of(strip, runs_down);
    set_stops(strip, runs_down, *lines, sums, gradient);
    free(sums);
    return gradient->count ||
           TM_FAIL(error, "every pixel is transparent; paint the gradient's colours");
}
