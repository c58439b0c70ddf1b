#include "c2p_tables/sphere.h"

#include "base/pi.h"
#include "base/sort.h"

#include <math.h>
#include <stdlib.h>

enum { WIDTH_STEP = 8, TALLEST = 2048, USUAL_DEGREES = 120 };

static double focus_of(const tm_sphere *sphere, const tm_uv_shape *shape)
{
    return shape->view_width * shape->mode->wide / 2.0 / tan(sphere->fov * TM_PI / 360);
}

static double rows_a_degree(const tm_sphere *sphere, const tm_uv_shape *shape)
{
    return focus_of(sphere, shape) / shape->mode->high * TM_PI / 180;
}

void tm_sphere_complete(tm_sphere *sphere, const tm_uv_shape *shape)
{
    if (sphere->texture_width)
        return;
    const double scale = rows_a_degree(sphere, shape);
    const long equator = lround(360 * scale * shape->mode->high / shape->mode->wide);
    sphere->texture_width = (uint32_t)TM_ROUND_UP(equator, WIDTH_STEP);
    sphere->texture_height = (uint32_t)lround(180 * scale);
}

uint32_t tm_sphere_usual_rows(const tm_sphere *sphere, const tm_uv_shape *shape)
{
    const double degrees = fmin(USUAL_DEGREES, 180 - 2 * fabs(sphere->tilt));
    return TM_MAX(shape->view_rows, (uint32_t)(degrees * rows_a_degree(sphere, shape)));
}

long tm_sphere_horizon(const tm_sphere *sphere, const tm_uv_shape *shape)
{
    return lround((shape->rows - shape->view_rows) / 2.0 +
                  sphere->tilt * rows_a_degree(sphere, shape));
}

bool tm_sphere_trace(const tm_sphere *sphere, tm_uv_field *field, tm_error *error)
{
    const tm_uv_shape *shape = &field->shape;
    const double focus = focus_of(sphere, shape), scale = rows_a_degree(sphere, shape);
    const uint32_t most_rows = (uint32_t)(2 * (90 - fabs(sphere->tilt)) * scale);
    if (shape->rows > most_rows)
        return TM_FAIL(error, "a table of %u rows reaches past the pole; %u would work",
                       shape->rows, most_rows);
    for (uint32_t y = 0; y < shape->rows; y++) {
        const double tilt = (sphere->tilt + (shape->rows / 2.0 - y - 0.5) / scale) * TM_PI / 180;
        for (uint32_t x = 0; x < shape->width; x++) {
            const double aside = (x + 0.5 - shape->width / 2.0) * shape->mode->wide / focus;
            field->points[y * shape->width + x] = (tm_uv_point){
                atan2(aside, cos(tilt)) / (2 * TM_PI) * sphere->texture_width,
                (0.5 - asin(sin(tilt) / hypot(1, aside)) / TM_PI) * sphere->texture_height, 0};
        }
    }
    return true;
}

// A row of the panorama that the table uses.
typedef struct {
    uint32_t source;
    double detail; // its length over the equator's
    double aside;  // how far from the middle the table reads it, in turns
} used_row;

typedef struct {
    used_row rows[TALLEST];
    uint32_t count;
    unsigned layers, most_strips;
} demand;

static uint32_t row_of(const tm_uv_point *point, uint32_t height)
{
    return (uint32_t)fmin(fmax(point->v, 0), height - 1);
}

// North and south then lie together wherever they need one width, and so share a register.
static int by_detail(const void *first, const void *second)
{
    const used_row *a = first, *b = second;
    return a->detail != b->detail ? (a->detail < b->detail) - (a->detail > b->detail)
                                  : (int)a->source - (int)b->source;
}

static int by_source(const void *first, const void *second)
{
    return (int)((const used_row *)first)->source - (int)((const used_row *)second)->source;
}

// For the texture at `scale` times its size.
static void gather(demand *d, const tm_sphere *sphere, const tm_uv_field *field, double scale)
{
    const uint32_t height = TM_MAX((uint32_t)lround(sphere->texture_height * scale), 1);
    for (uint32_t row = 0; row < height; row++)
        d->rows[row] = (used_row){
            row, cos(fmax(fabs(row + 0.5 - height / 2.0) - 0.5, 0) / height * TM_PI), -1};
    for (size_t i = 0; i < tm_uv_pixels(&field->shape); i++) {
        const tm_uv_point point = {.v = field->points[i].v * height / sphere->texture_height};
        used_row *row = &d->rows[row_of(&point, height)];
        row->aside = fmax(row->aside, fabs(field->points[i].u) / sphere->texture_width);
    }
    d->count = 0;
    for (uint32_t row = 0; row < height; row++)
        if (d->rows[row].aside >= 0)
            d->rows[d->count++] = d->rows[row];
    tm_stable_sort(d->rows, d->count, sizeof *d->rows, by_detail);
}

// Of the rows from `first` up to `end`. Its pitch is 0 if it cannot be addressed.
static tm_uv_strip strip_of(const demand *d, uint32_t texture_width, uint32_t first, uint32_t end)
{
    const uint32_t width =
        TM_MIN(TM_ROUND_UP((uint32_t)ceil(d->rows[first].detail * texture_width), WIDTH_STEP),
               texture_width);
    double aside = 0;
    for (uint32_t i = first; i < end; i++)
        aside = fmax(aside, d->rows[i].aside);
    const uint32_t span = 2 * ((uint32_t)(aside * width) + 1), rows = end - first;
    const bool fits =
        span <= TM_UV_SPAN && (width + span) * TM_MAX(rows, 2) * d->layers * 2 <= TM_UV_REACH;
    return (tm_uv_strip){width, rows, fits ? width + span : 0, rows, 0};
}

// Returns the number of strips, or 0 if there is no way.
static unsigned cut(const demand *d, uint32_t texture_width, tm_uv_strip *strips)
{
    if (d->count > TM_UV_SPAN)
        return 0;
    // The least texels for the rows from `first` on in so many strips, and where the first ends.
    struct {
        uint32_t texels, end;
    } best[TM_UV_MOST_STRIPS + 1][TM_UV_SPAN + 1] = {0};
    for (uint32_t first = d->count; first-- > 0;) {
        for (unsigned left = 0; left <= d->most_strips; left++)
            best[left][first].texels = INT32_MAX;
        for (uint32_t end = d->count; end > first; end--) {
            const tm_uv_strip strip = strip_of(d, texture_width, first, end);
            for (unsigned left = 1; strip.pitch && left <= d->most_strips; left++) {
                const uint32_t texels = strip.pitch * strip.rows + best[left - 1][end].texels;
                if (texels < best[left][first].texels) {
                    best[left][first].texels = texels;
                    best[left][first].end = end;
                }
            }
        }
    }
    unsigned count = 0;
    for (uint32_t first = 0; first < d->count && best[d->most_strips][0].end; count++) {
        strips[count] = strip_of(d, texture_width, first, best[d->most_strips - count][first].end);
        first += strips[count].rows;
    }
    return count;
}

static bool refuse(demand *d, const tm_sphere *sphere, const tm_uv_field *field, tm_error *error)
{
    tm_uv_strip strips[TM_UV_MOST_STRIPS];
    uint32_t works = 0, fails = (sphere->texture_width + WIDTH_STEP - 1) / WIDTH_STEP;
    while (fails - works > 1) {
        const uint32_t middle = (works + fails) / 2;
        gather(d, sphere, field, (double)middle * WIDTH_STEP / sphere->texture_width);
        *(cut(d, middle * WIDTH_STEP, strips) ? &works : &fails) = middle;
    }
    // One step less, since a dither of so many texels reaches further in a smaller texture.
    const uint32_t width = (TM_MAX(works, 2) - 1) * WIDTH_STEP;
    return TM_FAIL(
        error,
        "a texture of %ux%u does not fit in %u strip%s of %d bytes and %d rows; %ux%ld would work",
        sphere->texture_width, sphere->texture_height, d->most_strips,
        d->most_strips == 1 ? "" : "s", TM_UV_REACH, TM_UV_SPAN, width,
        TM_MAX(lround((double)sphere->texture_height * width / sphere->texture_width), 1));
}

static void fill_table(demand *d, const tm_sphere *sphere, const tm_uv_field *field,
                       tm_uv_table *table, tm_sphere_rows *rows)
{
    uint8_t v_of[TALLEST] = {0}, strip_of_row[TALLEST] = {0};
    *rows = (tm_sphere_rows){0};
    for (unsigned s = 0; s < table->strip_count; s++) {
        const tm_uv_strip *strip = &table->strips[s];
        tm_stable_sort(d->rows + rows->count, strip->rows, sizeof *d->rows, by_source);
        rows->middle[s] = (strip->pitch - strip->width) / 2;
        for (uint32_t i = 0; i < strip->rows; i++, rows->count++) {
            const uint32_t source = rows->source[rows->count] = d->rows[rows->count].source;
            v_of[source] = (uint8_t)rows->count;
            strip_of_row[source] = (uint8_t)s;
        }
    }
    for (size_t i = 0; i < tm_uv_pixels(&field->shape); i++) {
        const uint32_t source = row_of(&field->points[i], sphere->texture_height);
        const unsigned s = strip_of_row[source];
        table->v[i] = v_of[source];
        table->u[i] =
            (uint8_t)(floor(field->points[i].u / sphere->texture_width * table->strips[s].width) +
                      rows->middle[s]);
    }
}

bool tm_sphere_table(const tm_sphere *sphere, const tm_uv_field *field, unsigned layers,
                     tm_uv_table *table, tm_sphere_rows *rows, tm_error *error)
{
    if (sphere->texture_height > TALLEST)
        return TM_FAIL(error, "a texture of %u rows is too high; 256 would work",
                       sphere->texture_height);
    if (!tm_uv_table_begin(table, field, layers, error))
        return false;
    // Pairs need three registers for one strip.
    demand d = {.layers = layers,
                .most_strips = field->shape.mode->code == TM_CODE_PAIRS ? 1 : TM_UV_MOST_STRIPS};
    gather(&d, sphere, field, 1);
    table->strip_count = cut(&d, sphere->texture_width, table->strips);
    if (!table->strip_count) {
        tm_uv_table_free(table);
        return refuse(&d, sphere, field, error);
    }
    fill_table(&d, sphere, field, table, rows);
    return true;
}

// The mean of a box of the panorama, which wraps to the sides.
static tm_rgba box_mean(const tm_picture *picture, double left, double top, double wide,
                        double high)
{
    double sums[4] = {0};
    for (long y = (long)top; (double)y < top + high && y < (long)picture->height; y++)
        for (long x = (long)left; (double)x < left + wide; x++) {
            const double share = (fmin((double)x + 1, left + wide) - fmax((double)x, left)) *
                                 (fmin((double)y + 1, top + high) - fmax((double)y, top));
            const tm_rgba color =
                picture->pixels[y * (long)picture->width + x % (long)picture->width];
            const double light = tm_is_transparent(color) ? 0 : share;
            sums[0] += light * color.r;
            sums[1] += light * color.g;
            sums[2] += light * color.b;
            sums[3] += share;
        }
    return (tm_rgba){(uint8_t)lround(sums[0] / sums[3]), (uint8_t)lround(sums[1] / sums[3]),
                     (uint8_t)lround(sums[2] / sums[3]), TM_OPAQUE};
}

bool tm_sphere_texture(const tm_sphere *sphere, const tm_uv_table *table,
                       const tm_sphere_rows *rows, const tm_picture *panorama, tm_picture *strips,
                       tm_error *error)
{
    if (!tm_picture_create(strips, table->strips[0].width, rows->count, error))
        return false;
    const double high = (double)panorama->height / sphere->texture_height;
    for (uint32_t s = 0, row = 0; s < table->strip_count; s++) {
        const uint32_t width = table->strips[s].width;
        const double wide = (double)panorama->width / width;
        for (uint32_t end = row + table->strips[s].rows; row < end; row++)
            for (uint32_t x = 0; x < strips->width; x++) {
                const double column = fmod(x + 1.5 * width - rows->middle[s] % width, width);
                strips->pixels[row * strips->width + x] =
                    box_mean(panorama, column * wide, rows->source[row] * high, wide, high);
            }
    }
    return true;
}
