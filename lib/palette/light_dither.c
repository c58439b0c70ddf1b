#include "palette/light_dither.h"

#include "palette/bayer.h"
#include "palette/diffusion.h"

// How much of a pixel's error is passed on, in 16ths, and the most on one axis.
enum { DITHER_SHARE = 11, DITHER_LIMIT = 400 };

enum { CELL = 4 };

tm_lit_color tm_lit_unpack(uint64_t pixel, const tm_space *space)
{
    tm_lit_color color = {.light = (unsigned)(pixel >> TM_LIGHT_SHIFT)};
    for (unsigned state = 0; state < TM_STATES; state++) {
        const uint64_t rgb = state == TM_OFF ? pixel >> TM_OFF_SHIFT : pixel;
        color.colors[state] =
            (tm_rgba){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, TM_OPAQUE};
        color.points[state] = tm_space_point(space, color.colors[state]);
    }
    return color;
}

// Both states at once, each with errors of its own.
static unsigned diffuse(const tm_lit_palette *palette, tm_lit_color color, tm_diffusion *errors,
                        size_t x, size_t y)
{
    for (unsigned state = 0; state < TM_STATES; state++)
        color.points[state] = tm_diffusion_wanted(&errors[state], x, y, color.points[state]);
    const unsigned index = tm_lit_nearest(palette, &color);
    for (unsigned state = 0; state < TM_STATES; state++)
        tm_diffusion_spread(&errors[state], x, y, 1,
                            tm_limited_error(color.points[state],
                                             palette->entries[index].points[state], DITHER_LIMIT));
    return index;
}

// Finds four entries that together come near the colour, and takes the one of that rank.
static unsigned from_pattern(const tm_lit_palette *palette, const tm_lit_color *color,
                             unsigned rank)
{
    tm_lit_color aim = *color;
    unsigned mix[CELL];
    for (unsigned turn = 0; turn < CELL; turn++) {
        const unsigned index = tm_lit_nearest(palette, &aim);
        for (unsigned state = 0; state < TM_STATES; state++)
            for (size_t i = 0; i < TM_AXES; i++) {
                const int32_t miss =
                    color->points[state].axis[i] - palette->entries[index].points[state].axis[i];
                aim.points[state].axis[i] += TM_MAX(-DITHER_LIMIT, TM_MIN(miss, DITHER_LIMIT)) / 2;
            }
        unsigned place = turn;
        for (; place && mix[place - 1] > index; place--)
            mix[place] = mix[place - 1];
        mix[place] = index;
    }
    return mix[rank];
}

bool tm_lit_dither(tm_lights_dither dither, const uint64_t *pixels, const tm_space *space,
                   const tm_lit_choices *choices, tm_bitmap *bitmap, tm_error *error)
{
    const tm_lit_palette *palette = &choices->palette;
    tm_diffusion errors[TM_STATES] = {0};
    bool ok = true;
    for (unsigned state = 0; ok && state < TM_STATES; state++)
        ok = tm_diffusion_create(&errors[state], TM_DITHER_FLOYD_STEINBERG, DITHER_SHARE, 16,
                                 bitmap->width, error);
    for (size_t y = 0, at = 0; ok && y < bitmap->height; y++) {
        for (size_t x = 0; x < bitmap->width; x++, at++) {
            if (pixels[at] == TM_CLEAR_PIXEL)
                continue;
            const tm_lit_color color = tm_lit_unpack(pixels[at], space);
            unsigned index;
            if (dither == TM_LIGHTS_FLOYD_STEINBERG)
                index = diffuse(palette, color, errors, x, y);
            else if (dither == TM_LIGHTS_BAYER)
                index = from_pattern(palette, &color, tm_bayer_rank(TM_BAYER_2X2, x, y));
            else
                index = tm_lit_nearest(palette, &color);
            bitmap->indices[at] = choices->values[index];
        }
        for (unsigned state = 0; state < TM_STATES; state++)
            tm_diffusion_end_row(&errors[state], y);
    }
    for (unsigned state = 0; state < TM_STATES; state++)
        tm_diffusion_free(&errors[state]);
    return ok;
}
