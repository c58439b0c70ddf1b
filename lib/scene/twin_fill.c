// The twins of fill.s and perspective.s in target/m68k/render/scene, bit for bit.
#include "scene/twins.h"

#include <string.h>

enum { QUOTIENT_TO_FIXED = 11, RECIPROCAL_BITS = 14 };

// The next row's pixels; returns how many, which may be negative.
static int row_span(const tm_trapezoid *shape, uint8_t **pixels)
{
    *pixels = shape->middle + (int16_t)(shape->left >> 16);
    return (int16_t)((shape->right >> 16) - (shape->left >> 16));
}

static void step_down(tm_trapezoid *shape, int value_count)
{
    const uint16_t fraction = (uint16_t)shape->left;
    shape->left += shape->left_step;
    shape->right += shape->right_step;
    for (int i = 0; i < value_count; i++)
        shape->values[i] +=
            shape->down[i] + ((uint16_t)shape->left < fraction ? shape->across[i] : 0);
}

void tm_twin_run(const tm_trapezoid *shape, tm_small_kind kind, uint8_t *pixel, int count,
                 uint64_t at, uint64_t step)
{
    for (; count > 0; count--, pixel++, at += step) {
        const size_t texel = (at & 0xff00) | (uint8_t)(at >> 32);
        if (kind == TM_SMALL_FLAT)
            *pixel = shape->table[0];
        else if (kind == TM_SMALL_GLASS)
            *pixel = shape->table[*pixel];
        else if (kind == TM_SMALL_PLAIN)
            *pixel = shape->texture[texel];
        else if (kind == TM_SMALL_SHADED)
            *pixel = shape->table[shape->texture[texel]];
        else if (kind == TM_SMALL_BUMPS)
            *pixel = shape->table[shape->normals[texel]];
        else
            *pixel = shape->table[shape->lights[shape->normals[texel]] + shape->texture[texel]];
    }
}

static void fill_affine(tm_trapezoid *shape, tm_small_kind kind)
{
    for (int row = 0; row < shape->rows; row++, step_down(shape, kind < TM_SMALL_PLAIN ? 0 : 2)) {
        uint8_t *pixels;
        const int count = row_span(shape, &pixels);
        tm_twin_run(shape, kind, pixels, count, tm_twin_pack(shape->values[0], shape->values[1]),
                    tm_twin_pack(shape->across[0], shape->across[1] + 128));
    }
}

// One of u and v, so many pixels from the left edge. As in DIVU, an overflow changes nothing.
static uint16_t divide(const tm_trapezoid *shape, int which, int pixels)
{
    const uint32_t w = (shape->values[2] + shape->across[2] * (uint32_t)pixels) | 1;
    const int zeros = __builtin_clz(w);
    const uint32_t dividend = (shape->values[which] + shape->across[which] * (uint32_t)pixels)
                              << zeros;
    const uint32_t quotient = dividend / (w << zeros >> 16);
    return (uint16_t)(quotient > UINT16_MAX ? dividend : quotient);
}

static void fill_perspective(tm_trapezoid *shape, tm_small_kind kind)
{
    const int run = 1 << shape->run_bits;
    for (int row = 0; row < shape->rows; row++, step_down(shape, 3)) {
        uint8_t *pixels;
        const int count = row_span(shape, &pixels);
        for (int x = 0; x < count; x += run) {
            const int steps = x + run < count ? run : count - x - 1;
            const int reciprocal = steps ? (1 << RECIPROCAL_BITS) / steps : 0;
            uint32_t start[2], step[2];
            for (int i = 0; i < 2; i++) {
                const uint16_t from = divide(shape, i, x);
                const int16_t way = (int16_t)(divide(shape, i, x + steps) - from);
                start[i] = (uint32_t)from << QUOTIENT_TO_FIXED;
                step[i] = (uint32_t)(way * reciprocal >> (RECIPROCAL_BITS - QUOTIENT_TO_FIXED));
            }
            tm_twin_run(shape, kind, pixels + x, steps == run ? run : steps + 1,
                        tm_twin_pack(start[0], start[1]), tm_twin_pack(step[0], step[1]));
        }
    }
}

void TmFillFlat(tm_trapezoid *shape)
{
    fill_affine(shape, TM_SMALL_FLAT);
}

void TmFillGlass(tm_trapezoid *shape)
{
    fill_affine(shape, TM_SMALL_GLASS);
}

void TmFillAffine(tm_trapezoid *shape)
{
    fill_affine(shape, TM_SMALL_PLAIN);
}

void TmFillAffineShaded(tm_trapezoid *shape)
{
    fill_affine(shape, TM_SMALL_SHADED);
}

void TmFillBumps(tm_trapezoid *shape)
{
    fill_affine(shape, TM_SMALL_BUMPS);
}

void TmFillTexturedBumps(tm_trapezoid *shape)
{
    fill_affine(shape, TM_SMALL_TEXTURED_BUMPS);
}

void TmFillPerspective(tm_trapezoid *shape)
{
    fill_perspective(shape, TM_SMALL_PLAIN);
}

void TmFillPerspectiveShaded(tm_trapezoid *shape)
{
    fill_perspective(shape, TM_SMALL_SHADED);
}

void TmFillBackground(const tm_scene_state *state, int32_t color)
{
    for (int32_t row = 0; row < state->height; row++)
        memset(state->pixels + row * TM_SCENE_WIDTH, color, (size_t)state->width);
}
