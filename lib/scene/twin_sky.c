// The twin of target/m68k/render/scene/sky_cell.s, bit for bit.
#include "scene/twins.h"

#include <stdlib.h>
#include <string.h>

enum { U_BITS = 16, V_BITS = 23, MOST_GROUP = 16, LEAST_COPIED = 8, MOST_FALL = 192 };

// u or v over a cell.
typedef struct {
    uint32_t start, across, down, twist;
} patch;

static int32_t widen(int value, int bits)
{
    return (int16_t)value * (1 << (bits - TM_SKY_TEXEL_BITS));
}

static patch interpolate(const tm_sky_cell *cell, int bits, int top_left, int top_right,
                         int low_left, int low_right)
{
    const int half_page = TM_SCENE_PAGE_SIDE / 2 << TM_SKY_TEXEL_BITS;
    return (patch){(uint32_t)widen(top_left + half_page, bits),
                   (uint32_t)(widen(top_right - top_left, bits) >> cell->width_bits),
                   (uint32_t)(widen(low_left - top_left, bits) >> cell->height_bits),
                   (uint32_t)(widen(low_right - low_left - top_right + top_left, bits) >>
                              (cell->width_bits + cell->height_bits))};
}

// `u` has its fraction on top, whose carry reaches the whole part a step later.
static void fill_level_row(const tm_sky_cell *cell, uint8_t *pixels, uint32_t width, uint32_t group,
                           patch u, uint32_t v, uint32_t v_step)
{
    const uint32_t step = u.across << 16 | u.across >> 16,
                   ahead = (u.start & 0xffff) + (u.across & 0xffff);
    uint64_t at = (uint64_t)ahead << 16 | u.start >> 16;
    for (uint32_t x = 0; x < width; x++) {
        if (x % group == 0)
            at = (at & ~0xff00ULL) |
                 ((((v >> 16) + x / group * (v_step >> 16)) & 0xff00) ^ TM_FILL_MIDDLE);
        pixels[x] = cell->texture[(uint16_t)at ^ TM_FILL_MIDDLE];
        at = (uint64_t)(uint32_t)at + step + (at >> 32);
    }
}

static bool may_copy(patch u, patch v)
{
    const int32_t fall = abs(2 * (int32_t)v.down) >> 16;
    return fall < MOST_FALL && 2 * abs((int32_t)u.down) <= fall * (abs((int32_t)u.across) >> 8);
}

// `v` and `v_down` have 24 bits of fraction.
static void fill_level_column(const tm_sky_cell *cell, uint32_t left, uint32_t group, patch u,
                              uint32_t v, uint32_t v_down)
{
    u.start += left * u.across;
    u.down += left * u.twist;
    for (int32_t row = 0; row < cell->rows; row++) {
        uint8_t *pixels = cell->pixels + row * TM_SCENE_WIDTH + left;
        if (row && v >> 24 == (v - v_down) >> 24)
            memcpy(pixels, pixels - TM_SCENE_WIDTH, group);
        else
            fill_level_row(cell, pixels, group, group, u, v, 0);
        u.start += u.down;
        u.across += u.twist;
        v += v_down;
    }
}

void TmFillSky(const tm_sky_cell *cell)
{
    const tm_scene_texel *at = cell->corners;
    const tm_trapezoid tables = {.texture = cell->texture};
    const int16_t width = (int16_t)(1 << cell->width_bits);
    patch u = interpolate(cell, U_BITS, at[0].u, at[1].u, at[2].u, at[3].u);
    patch v = interpolate(cell, V_BITS, at[0].v, at[1].v, at[2].v, at[3].v);
    const int32_t rise = abs((int32_t)v.across >> (V_BITS - U_BITS)), run = abs((int32_t)u.across);
    uint32_t group = 1;
    while (!cell->spans && width >= MOST_GROUP && group < MOST_GROUP &&
           (int32_t)(2 * group - 1) * rise <= run)
        group *= 2;
    const uint32_t to_middle = (group - 1) * v.across;
    if (group >= LEAST_COPIED && may_copy(u, v)) {
        for (uint32_t left = 0; left < (uint32_t)width; left += group)
            fill_level_column(cell, left, group, u,
                              2 * v.start + to_middle +
                                  left / group * (2 * group * v.across + (1 << 15)),
                              2 * (v.down + left * v.twist));
        return;
    }
    for (int32_t row = 0; row < cell->rows; row++) {
        uint8_t *pixels = cell->pixels + row * TM_SCENE_WIDTH;
        const tm_sky_span span = cell->spans ? cell->spans[row] : (tm_sky_span){0, width};
        const uint32_t left = (uint32_t)span.left, v_step = v.across + (1 << 14);
        if (group > 1)
            fill_level_row(cell, pixels, (uint32_t)width, group, u, 2 * v.start + to_middle,
                           2 * group * v.across + (1 << 15));
        else
            tm_twin_run(&tables, TM_SMALL_PLAIN, pixels + left, span.right - span.left,
                        tm_twin_pack(u.start + left * u.across,
                                     (v.start + left * v_step) >> (V_BITS - U_BITS)),
                        tm_twin_pack(u.across, v_step >> (V_BITS - U_BITS)));
        u.start += u.down;
        u.across += u.twist;
        v.start += v.down;
        v.across += v.twist;
    }
}
