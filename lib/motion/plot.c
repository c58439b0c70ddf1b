#include "motion/plot.h"

#include <math.h>

enum { WIDTH = 512, STRIP = 128, MARGIN = 8, KEY_REACH = 2 };

static const tm_rgba paper = {24, 24, 40, TM_OPAQUE}, axis = {72, 72, 96, TM_OPAQUE};
static const tm_rgba white = {255, 255, 255, TM_OPAQUE};
static const tm_rgba inks[] = {{255, 208, 64, TM_OPAQUE},
                               {80, 208, 255, TM_OPAQUE},
                               {255, 112, 160, TM_OPAQUE},
                               {128, 232, 128, TM_OPAQUE}};

// Both corners are included; what lies outside the picture is left out.
static void fill(tm_picture *picture, long left, long top, long right, long bottom, tm_rgba color)
{
    for (long y = TM_MAX(top, 0); y <= TM_MIN(bottom, (long)picture->height - 1); y++)
        for (long x = TM_MAX(left, 0); x <= TM_MIN(right, (long)picture->width - 1); x++)
            picture->pixels[y * (long)picture->width + x] = color;
}

static void draw_strip(tm_samples samples, unsigned channel, tm_picture *picture)
{
    const int32_t *values = samples.values + channel;
    int32_t least = values[0], most = values[0];
    for (size_t i = 0; i < samples.frames; i++) {
        least = TM_MIN(least, values[i * samples.channels]);
        most = TM_MAX(most, values[i * samples.channels]);
    }
    const double step = (STRIP - 2.0 * MARGIN) / TM_MAX(most - least, 1);
    const double zero = (channel + 1.0) * STRIP - MARGIN + least * step;
    if (least <= 0 && most >= 0)
        fill(picture, 0, lround(zero), WIDTH, lround(zero), axis);
    long before = lround(zero - values[0] * step);
    for (size_t i = 0; i < samples.frames; i++) {
        const long y = lround(zero - values[i * samples.channels] * step);
        const long x = (long)(i * WIDTH / samples.frames);
        const tm_rgba ink = inks[channel % TM_COUNT(inks)];
        fill(picture, x, TM_MIN(y, before), x, TM_MAX(y, before), ink);
        fill(picture, x, y, (long)((i + 1) * WIDTH / samples.frames), y, ink);
        before = y;
    }
}

bool tm_plot_graph(tm_samples samples, tm_picture *picture, tm_error *error)
{
    if (!tm_picture_create(picture, WIDTH, STRIP * samples.channels, error))
        return false;
    fill(picture, 0, 0, WIDTH, (long)picture->height, paper);
    for (unsigned channel = 0; channel < samples.channels; channel++)
        draw_strip(samples, channel, picture);
    return true;
}

static void mark(tm_picture *picture, const int32_t *place, double scale, long reach, tm_rgba color)
{
    const long x = lround(place[0] / scale), y = lround(place[1] / scale);
    fill(picture, x - reach, y - reach, x + reach, y + reach, color);
}

static void dim(tm_picture *picture)
{
    for (size_t i = 0; i < tm_picture_area(picture); i++) {
        const tm_rgba color = tm_is_transparent(picture->pixels[i]) ? paper : picture->pixels[i];
        picture->pixels[i] = (tm_rgba){color.r / 2, color.g / 2, color.b / 2, TM_OPAQUE};
    }
}

void tm_plot_path(tm_samples samples, const tm_motion *motion, tm_picture *picture)
{
    dim(picture);
    for (size_t i = 0; i < motion->count; i++)
        mark(picture, &samples.values[(size_t)motion->keys[i].frame * samples.channels],
             motion->scale, KEY_REACH, inks[1]);
    for (size_t i = 0; i < samples.frames; i++)
        mark(picture, &samples.values[i * samples.channels], motion->scale, 0, white);
}

void tm_plot_field(const int32_t *values, const tm_field *field, tm_picture *picture)
{
    dim(picture);
    const double width = (double)picture->width / field->columns;
    const double height = (double)picture->height / field->rows;
    const long dots = lround(2 * fmax(width, height));
    const double step = 2 / ((double)dots * fmax(field->amplitude, 1)); // two cells at full speed
    for (size_t row = 0; row < field->rows; row += 2)
        for (size_t column = 0; column < field->columns; column += 2) {
            const int32_t *speed = values + 2 * (row * field->columns + column);
            for (long dot = 0; dot <= dots; dot++) {
                const double time = (double)dot * step;
                const long x = lround(((double)column + 0.5 + speed[0] * time) * width);
                const long y = lround(((double)row + 0.5 + speed[1] * time) * height);
                fill(picture, x, y, x, y, dot == dots ? white : inks[1]);
            }
        }
}
