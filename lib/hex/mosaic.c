#include "hex/grid.h"

#include "image/srgb.h"
#include "palette/space.h"

#include <math.h>
#include <stdlib.h>

enum { SUBSAMPLES = 4 };

// Light, times opacity.
typedef struct {
    double rgb[3], opacity, count;
} total;

typedef struct {
    tm_mosaic mosaic;
    tm_space space;
    size_t columns;
    total *cells;
} grid;

static total *total_of(const grid *g, tm_hex_cell cell)
{
    return &g->cells[(size_t)cell.y * g->columns + (size_t)cell.x / 2];
}

static total light_of(const grid *g, tm_rgba color)
{
    const float *linear = g->space.linear;
    const double opacity = color.a / 255.0;
    return (total){
        {linear[color.r] * opacity, linear[color.g] * opacity, linear[color.b] * opacity},
        opacity,
        1};
}

// Adds the mean of `part`.
static void add(total *sum, const total *part)
{
    for (int k = 0; k < 3; k++)
        sum->rgb[k] += part->rgb[k] / part->count;
    sum->opacity += part->opacity / part->count;
    sum->count++;
}

static tm_rgba color_of(const total *sum)
{
    uint8_t rgb[3] = {0};
    for (int k = 0; k < 3 && sum->opacity > 0; k++) {
        const double light = sum->rgb[k] / sum->opacity;
        rgb[k] = (uint8_t)lround(255 * tm_level_of_light(light));
    }
    return (tm_rgba){rgb[0], rgb[1], rgb[2], (uint8_t)lround(255 * sum->opacity / sum->count)};
}

static tm_rgba paint(const grid *g, uint32_t x, uint32_t y)
{
    const double size = g->mosaic.cell;
    const tm_hex_cell middle = tm_hex_at((x + 0.5) / size, (y + 0.5) / size);
    const total *own = total_of(g, middle), grout = light_of(g, g->mosaic.grout);
    if (middle.to_side * size > g->mosaic.gap / 2 + 1)
        return color_of(own);
    total sum = {0};
    for (int down = 0; down < SUBSAMPLES; down++)
        for (int across = 0; across < SUBSAMPLES; across++) {
            const tm_hex_cell cell = tm_hex_at((x + (across + 0.5) / SUBSAMPLES) / size,
                                               (y + (down + 0.5) / SUBSAMPLES) / size);
            // At the picture's edge, a cell may hold no pixel's middle.
            const total *tile = total_of(g, cell)->count > 0 ? total_of(g, cell) : own;
            const bool is_gap =
                cell.to_side * size < g->mosaic.gap / 2 && tile->opacity > tile->count / 2;
            add(&sum, is_gap ? &grout : tile);
        }
    return color_of(&sum);
}

bool tm_hex_mosaic(const tm_picture *picture, tm_mosaic mosaic, tm_picture *result, tm_error *error)
{
    const size_t rows = 2 * (size_t)(picture->height / mosaic.cell / TM_HEX_UNIT_HEIGHT) + 3;
    grid g = {mosaic, tm_space_for(TM_METRIC_OKLAB), (size_t)(picture->width / mosaic.cell) + 2,
              NULL};
    if (!(g.cells = calloc(rows * g.columns, sizeof *g.cells)))
        return TM_FAIL_MEMORY(error);
    for (uint32_t y = 0; y < picture->height; y++)
        for (uint32_t x = 0; x < picture->width; x++) {
            const total light = light_of(&g, picture->pixels[(size_t)y * picture->width + x]);
            add(total_of(&g, tm_hex_at((x + 0.5) / mosaic.cell, (y + 0.5) / mosaic.cell)), &light);
        }
    const bool ok = tm_picture_create(result, picture->width, picture->height, error);
    for (uint32_t y = 0; ok && y < picture->height; y++)
        for (uint32_t x = 0; x < picture->width; x++)
            result->pixels[(size_t)y * picture->width + x] = paint(&g, x, y);
    free(g.cells);
    return ok;
}
