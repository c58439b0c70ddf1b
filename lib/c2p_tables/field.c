#include "c2p_tables/field.h"

#include "palette/bayer.h"

#include <math.h>
#include <stdlib.h>

const char *const tm_uv_mode_names[] = {"1x1",     "2x2",     "1x1-words", "ham-2x2",
                                        "ham-4x2", "ham-4x4", NULL};
const tm_uv_mode tm_uv_modes[TM_UV_MODE_COUNT] = {
    {TM_CODE_PAIRS, TM_PAIRS_1X1, TM_TEXEL_PAIR_1X1, 1, 1, false},
    {TM_CODE_PAIRS, TM_PAIRS_2X2, TM_TEXEL_PAIR_2X2, 2, 2, false},
    {TM_CODE_WORDS, TM_WORDS_1X1, TM_TEXEL_WORD, 1, 1, false},
    {TM_CODE_BYTES, TM_PAIRS_1X1, TM_TEXEL_HAM_BYTES, 2, 2, true},
    {TM_CODE_WORDS, TM_QUADS_1X1, TM_TEXEL_HAM, 4, 2, true},
    {TM_CODE_WORDS, TM_QUADS_1X1, TM_TEXEL_HAM, 4, 4, true},
    {TM_CODE_TWINS, TM_QUADS_1X1, TM_TEXEL_HAM, 2, 2, true},
    {TM_CODE_NEIGHBORS, TM_QUADS_1X1, TM_TEXEL_HAM, 2, 2, true},
};

enum { WIDEST_VIEW = 1024, HIGHEST_VIEW = 1023, WIDEST_TABLE = 4096, MOST_GROUPS = 65535 };

static bool check_width(const char *what, uint32_t width, uint32_t step, uint32_t most,
                        tm_error *error)
{
    if (width > most)
        return TM_FAIL(error, "the %s is %u pixels wide; %u would work", what, width, most);
    if (width == 0 || width % step)
        return TM_FAIL(error, "the %s is %u pixels wide, not a multiple of %u; %u would work", what,
                       width, step, TM_MAX(TM_ROUND_UP(width, step), step));
    return true;
}

static bool check_shape(const tm_uv_shape *shape, tm_error *error)
{
    const unsigned step = tm_uv_group_pixels(shape);
    if (!check_width("view", shape->view_width, step, WIDEST_VIEW / shape->mode->wide, error) ||
        !check_width("table", shape->width, step, WIDEST_TABLE, error))
        return false;
    if (shape->view_rows == 0 || shape->view_rows > HIGHEST_VIEW)
        return TM_FAIL(error, "the view has %u rows; 1 to %d would work", shape->view_rows,
                       HIGHEST_VIEW);
    if (shape->view_width > shape->width || shape->view_rows > shape->rows)
        return TM_FAIL(error, "a view of %ux%u does not fit in a table of %ux%u; %ux%u would work",
                       shape->view_width, shape->view_rows, shape->width, shape->rows,
                       TM_MIN(shape->view_width, shape->width),
                       TM_MIN(shape->view_rows, shape->rows));
    const uint32_t most_rows =
        TM_MIN(TM_MIN(TM_UV_MOST_PIXELS, MOST_GROUPS * step) / shape->width, INT16_MAX);
    if (shape->rows > most_rows)
        return TM_FAIL(error, "a table of %ux%u is too large; %ux%u would work", shape->width,
                       shape->rows, shape->width, most_rows);
    if (shape->frames > most_rows / shape->rows)
        return TM_FAIL(error, "%u frames of %ux%u are too many; %u would work", shape->frames,
                       shape->width, shape->rows, most_rows / shape->rows);
    return true;
}

void tm_uv_shape_complete(tm_uv_shape *shape, bool mirrored)
{
    enum { USUAL_LINES = 180 };
    if (!shape->view_width) {
        shape->view_width = TM_SCREEN_WIDTH / shape->mode->wide;
        shape->view_rows = USUAL_LINES / shape->mode->high;
    }
    if (!shape->width) {
        shape->width = shape->view_width;
        shape->rows = shape->view_rows;
    }
    shape->view_rows >>= mirrored;
    shape->rows >>= mirrored;
}

bool tm_uv_field_create(tm_uv_field *field, tm_uv_shape shape, tm_error *error)
{
    if (!check_shape(&shape, error))
        return false;
    *field = (tm_uv_field){shape, calloc(tm_uv_pixels(&shape), sizeof *field->points)};
    return field->points || TM_FAIL_MEMORY(error);
}

// From 0 in the middle of the picture to 1 in its corners.
static double edginess(const tm_uv_shape *shape, bool mirrored, uint32_t x, uint32_t y)
{
    const double half_width = shape->width / 2.0, half_rows = shape->rows / (mirrored ? 1.0 : 2.0);
    const double wide = shape->mode->wide, high = shape->mode->high;
    return (pow((x + 0.5 - half_width) * wide, 2) + pow((y + 0.5 - half_rows) * high, 2)) /
           (pow(half_width * wide, 2) + pow(half_rows * high, 2));
}

static void dither_point(tm_uv_point *point, bool mix_layers, double blur, size_t x, size_t y)
{
    point->u += blur * (tm_bayer_share(TM_BAYER_4X4, x, y) - 0.5);
    point->v += blur * (tm_bayer_share(TM_BAYER_4X4, y, x + 1) - 0.5);
    point->layer = floor(point->layer + (mix_layers ? tm_bayer_share(TM_BAYER_4X4, x, y) : 0.5));
}

static bool can_join(const tm_uv_point *pair, tm_uv_dither dither)
{
    const double layers_apart = fabs(pair[0].layer - pair[1].layer);
    return fabs(pair[0].u - pair[1].u) < dither.slack &&
           fabs(pair[0].v - pair[1].v) < dither.slack &&
           (dither.mix_layers ? layers_apart < 0.5 : round(pair[0].layer) == round(pair[1].layer));
}

void tm_uv_field_dither(tm_uv_field *field, tm_uv_dither dither)
{
    const tm_uv_shape *shape = &field->shape;
    for (size_t i = 0; i < tm_uv_pixels(shape); i += 2) {
        tm_uv_point *pair = &field->points[i];
        const uint32_t x = (uint32_t)(i % shape->width),
                       y = (uint32_t)(i / shape->width % shape->rows);
        const double blur = dither.blur * edginess(shape, dither.mirrored, x, y);
        if (can_join(pair, dither)) {
            pair[0] = (tm_uv_point){(pair[0].u + pair[1].u) / 2, (pair[0].v + pair[1].v) / 2,
                                    (pair[0].layer + pair[1].layer) / 2};
            dither_point(pair, dither.mix_layers, blur, x / 2, y);
            pair[1] = pair[0];
        } else {
            dither_point(pair, dither.mix_layers, blur, x, y);
            dither_point(pair + 1, dither.mix_layers, blur, x + 1, y);
        }
    }
}
