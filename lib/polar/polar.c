// Towards the middle of the screen a pixel covers more and more texels, and taking just one of them
// would sparkle. So the image has levels, each with rows twice as thick as the last and filtered to
// match, and every pixel reads the level whose texels are between half its size and its own.
// With a logarithmic radius each level serves a ring of the screen; with a linear one, an octave of
// the zoom. A level holds only the rows that can be seen.
#include "polar/polar.h"

#include "base/pi.h"
#include "palette/convert.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ONE = TM_POLAR_ONE, LOG_LEVELS = TM_POLAR_LOG_LEVELS, BAND_ROWS = 32 };
enum { LOOP_MULTIPLE = 1 << (LOG_LEVELS - 1) };
static const double smallest_texel = (double)TM_POLAR_ROW_STEPS / TM_POLAR_PIXEL_STEPS;
static const double widest_texel = 1.3; // in pixels, at the corners

typedef struct {
    uint32_t first_row, rows; // in its own rows
    uint32_t top;             // where they begin in the image
    uint32_t end_step;        // the first step of the table that it does not serve
} level;

typedef struct {
    level levels[TM_POLAR_MOST_OCTAVES + 1];
    unsigned count;
} level_list;

static uint32_t octave_rows_of(const tm_polar *polar)
{
    return (uint32_t)lround(polar->screen.octave_rows * ONE);
}

static double widest_view(const tm_polar_job *job)
{
    const tm_chain_link *link = job->links;
    const double across = fmin(link->center[0], link->picture.width - link->center[0]);
    const double down = fmin(link->center[1], link->picture.height - link->center[1]);
    return 2 * fmin(across, down * job->width / job->height);
}

static bool plan_zoom(const tm_polar_job *job, tm_polar *polar, tm_error *error)
{
    tm_polar_screen *screen = &polar->screen;
    *screen = (tm_polar_screen){job->width, job->height, job->angles ? job->angles : 64, 0};
    while (!job->angles && screen->angles * widest_texel < 2 * TM_PI * tm_polar_corner(screen))
        screen->angles *= 2;
    polar->pixel = (job->view > 0 ? job->view : widest_view(job)) / job->width;

    const tm_chain_link *last = &job->links[job->link_count - 1];
    double depth = 0;
    for (const tm_chain_link *link = job->links; link < last + job->loops; link++)
        depth += log2(link->narrowing);
    if (!job->loops)
        depth =
            fmax(1, depth + log2(polar->pixel * last->picture.width / job->links->picture.width));
    depth = job->depth > 0 ? job->depth : depth;
    if (depth > TM_POLAR_MOST_OCTAVES)
        return TM_FAIL(error, "the zoom is %.1f octaves deep, but the most is %d; split the chain",
                       depth, TM_POLAR_MOST_OCTAVES);
    polar->end = (uint32_t)lround(depth * ONE);

    screen->octave_rows = job->linear ? 0 : screen->angles * log(2) / (2 * TM_PI);
    if (job->loops) {
        const long multiples = lround(screen->octave_rows * depth / LOOP_MULTIPLE);
        polar->loop_rows = (uint32_t)TM_MAX(multiples, 1) * LOOP_MULTIPLE;
        screen->octave_rows = polar->loop_rows / depth;
    }
    return true;
}

static level log_level(const tm_polar *polar, unsigned number, uint32_t first_step)
{
    const double inner_radius = smallest_texel * polar->screen.angles / (2 * TM_PI) / (1 << number);
    const double end = fmax(tm_polar_step_of(&polar->screen, inner_radius), first_step + 1);
    const uint32_t later = LOG_LEVELS - 1 - number; // each of which needs a step
    level result = {.end_step = later ? TM_MIN((uint32_t)end, polar->steps - later) : polar->steps};
    const uint32_t deepest = (uint32_t)((uint64_t)polar->end * octave_rows_of(polar) >> 32);
    result.first_row = polar->loop_rows ? 0 : first_step >> number;
    result.rows = polar->loop_rows
                      ? polar->loop_rows >> number
                      : ((deepest + result.end_step - 1) >> number) + 1 - result.first_row;
    return result;
}

static bool plan_levels(tm_polar *polar, level_list *list, tm_error *error)
{
    const bool linear = polar->screen.octave_rows <= 0;
    uint32_t rows = 0;
    list->count = linear ? polar->end / ONE + 1 : LOG_LEVELS;
    for (unsigned i = 0; i < list->count; i++) {
        level *own = &list->levels[i];
        *own = linear ? (level){0, polar->steps / TM_POLAR_ROW_STEPS + 1, 0, polar->steps}
                      : log_level(polar, i, i ? own[-1].end_step : 0);
        own->top = rows;
        rows += own->rows;
    }
    const uint32_t most = TM_MIN(TM_POLAR_MOST_TEXELS / polar->screen.angles, TM_PICTURE_MAX_SIDE);
    if (rows > most)
        return TM_FAIL(error,
                       "the polar image needs %u rows, but the most is %u; give fewer --angles or "
                       "less depth",
                       rows, most);
    return tm_picture_create(&polar->image, polar->screen.angles, rows, error);
}

// Linear rows go outwards, and logarithmic ones inwards.
static double radius_of(const tm_polar *polar, unsigned number, uint32_t row)
{
    if (polar->screen.octave_rows <= 0)
        return ldexp(polar->pixel * smallest_texel * row, -(int)number);
    return polar->pixel * tm_polar_corner(&polar->screen) *
           exp2(-(double)(row << number) / polar->screen.octave_rows);
}

static bool fill_band(const tm_polar *polar, unsigned number, const level *own, uint32_t from,
                      uint32_t count)
{
    const uint32_t angles = polar->screen.angles;
    const bool inwards = polar->screen.octave_rows > 0;
    double edges[BAND_ROWS + 1];
    for (uint32_t i = 0; i <= count; i++)
        edges[inwards ? count - i : i] = radius_of(polar, number, own->first_row + from + i);
    tm_rgba *colors = malloc(sizeof *colors * BAND_ROWS * angles);
    const bool ok = colors && tm_chain_rings(polar->chain, edges, count, angles, colors);
    for (size_t i = 0; ok && i < count; i++)
        memcpy(polar->image.pixels + (own->top + from + i) * angles,
               colors + (inwards ? count - 1 - i : i) * angles, angles * sizeof *colors);
    free(colors);
    return ok;
}

static bool fill_image(const tm_polar *polar, const level_list *list, tm_error *error)
{
    bool ok = true;
    for (unsigned number = 0; ok && number < list->count; number++) {
        const level *own = &list->levels[number];
        // A band is scanned as finely as its thinnest row needs, so it spans under an octave.
        const double octave = polar->screen.octave_rows / (1 << number);
        const uint32_t band = octave > 0 ? (uint32_t)fmin(octave / 2 + 1, BAND_ROWS) : BAND_ROWS;
#pragma omp parallel for schedule(dynamic) reduction(&& : ok)
        for (uint32_t from = 0; from < own->rows; from += band)
            ok = fill_band(polar, number, own, from, TM_MIN(band, own->rows - from)) && ok;
    }
    return ok || TM_FAIL_MEMORY(error);
}

static void write_file(tm_polar *polar, const level_list *list, const tm_buffer *fine,
                       const tm_buffer *coarse, const tm_bitmap *texels)
{
    tm_buffer *out = &polar->file;
    const uint32_t angles = polar->screen.angles;
    const uint32_t pieces_at = TM_POLAR_AT_LEVELS + list->count * TM_POLAR_LEVEL_BYTES;
    const uint32_t coarse_at = pieces_at + 4 + (uint32_t)fine->size;
    uint8_t header[TM_POLAR_AT_PALETTE] = {0};
    tm_store16(header + TM_POLAR_AT_WIDTH, polar->screen.width);
    tm_store16(header + TM_POLAR_AT_HEIGHT, polar->screen.height);
    tm_store16(header + TM_POLAR_AT_ANGLE_BITS, TM_POLAR_IN_COLUMNS + tm_planes_for(angles));
    tm_store16(header + TM_POLAR_AT_STEPS, polar->steps);
    tm_store32(header + TM_POLAR_AT_END, polar->end);
    tm_store32(header + TM_POLAR_AT_OCTAVE_ROWS, octave_rows_of(polar));
    tm_store32(header + TM_POLAR_AT_LOOP_ROWS, polar->loop_rows);
    tm_store32(header + TM_POLAR_AT_PIECES, pieces_at);
    tm_put(out, header, sizeof header);
    for (unsigned i = 0; i < TM_PALETTE_MAX_COLORS; i++) {
        const tm_rgba color = texels->palette.colors[i];
        tm_put32(out, (uint32_t)(color.r << 16 | color.g << 8 | color.b));
    }
    for (const level *own = list->levels; own < list->levels + list->count; own++) {
        tm_put32(out, coarse_at + (uint32_t)coarse->size + (own->top - own->first_row) * angles);
        tm_put32(out, own->end_step);
    }
    tm_put32(out, coarse_at);
    tm_put_bytes(out, tm_buffer_bytes(fine));
    tm_put_bytes(out, tm_buffer_bytes(coarse));
    tm_put(out, texels->indices, tm_bitmap_area(texels));
}

static bool open_chain(const tm_polar_job *job, tm_polar *polar, tm_error *error)
{
    const double reach = polar->pixel * tm_polar_corner(&polar->screen);
    polar->chain = tm_chain_open(job->links, job->link_count, job->loops, reach);
    if (!polar->chain)
        return TM_FAIL_MEMORY(error);
    polar->turn_from = (uint32_t)ceil(fmax(0, log2(reach / polar->chain->layers->inner)) * ONE);
    return true;
}

bool tm_polar_make(const tm_polar_job *job, tm_polar *polar, tm_error *error)
{
    *polar = (tm_polar){0};
    tm_polar_table table = {0}, coarse = {0};
    level_list list;
    tm_conversion texels;
    const tm_convert_options options = {
        .colors = job->colors, .dither = job->dither, .display = {.aga = true}};
    bool ok = plan_zoom(job, polar, error) &&
              tm_polar_table_fit(&polar->screen, 1, job->most_error, &table, error) &&
              tm_polar_table_fit(&polar->screen, 2, 2 * job->most_error, &coarse, error);
    polar->steps = TM_MAX(table.steps, coarse.steps);
    polar->work_bytes = TM_POLAR_WORK_HEAD + 4 * polar->steps +
                        4 * TM_POLAR_GROUP * tm_polar_column_length(job->height);
    polar->pieces = (uint32_t)(table.pieces.size / TM_POLAR_COLUMN_PIECE_BYTES);
    polar->table_error = table.error;
    ok = ok && plan_levels(polar, &list, error) && open_chain(job, polar, error) &&
         fill_image(polar, &list, error) && tm_convert(&polar->image, options, &texels, error);
    if (ok) {
        write_file(polar, &list, &table.pieces, &coarse.pieces, &texels.bitmap);
        tm_bitmap_free(&texels.bitmap);
    }
    tm_buffer_free(&table.pieces);
    tm_buffer_free(&coarse.pieces);
    return ok && tm_buffer_check(&polar->file, error);
}

void tm_polar_free(tm_polar *polar)
{
    tm_buffer_free(&polar->file);
    tm_picture_free(&polar->image);
    tm_chain_close(polar->chain);
    *polar = (tm_polar){0};
}
