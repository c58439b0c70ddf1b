// The rays, where their strips lie, and the table that lays those out on the screen. The table
// leaves out what follows from the picture's symmetry, which also makes it quicker to obey.
#include "base/pi.h"
#include "hex/terrain_parts.h"
#include "palette/bayer.h"

#include <math.h>

enum { FEWEST_TO_SHARE = 4 }; // rays, for which keeping a path pays

uint32_t tm_terrain_length(const tm_terrain *t)
{
    if (t->view == TM_VIEW_LANDSCAPE)
        return t->height;
    return t->view == TM_VIEW_BALL ? TM_MIN(t->width, t->height) / 2
                                   : (uint32_t)ceil(hypot(t->width, t->height) / 2);
}

static uint32_t quarter_stride(const tm_terrain *t)
{
    return tm_terrain_length(t) + TM_TERRAIN_STRIP_GAP;
}

static tm_terrain_layout layout_of(const tm_terrain *t)
{
    if (t->view == TM_VIEW_LANDSCAPE)
        return TM_LAYOUT_BAND;
    if (t->height % 4) // the coarse picture needs a middle too
        return TM_LAYOUT_WHOLE;
    if (t->view == TM_VIEW_MIRROR)
        return t->mirrors % 2 == 0 && t->rays * tm_terrain_length(t) <= INT16_MAX
                   ? TM_LAYOUT_MIRRORED
                   : TM_LAYOUT_WHOLE;
    // The coarse picture may write one strip more.
    return t->rays % 4 == 0 && (t->rays / 4 + 1) * quarter_stride(t) <= TM_TERRAIN_QUARTER
               ? TM_LAYOUT_QUARTERS
               : TM_LAYOUT_WHOLE;
}

// How many rays cross the cells alike: a ball's opposite ones, or those of a pipe that lie an even
// number of entries apart.
static uint32_t rays_alike(const tm_terrain *t)
{
    if (t->cells == TM_CELLS_SMOOTH || layout_of(t) != TM_LAYOUT_QUARTERS)
        return 1;
    if (t->view == TM_VIEW_BALL)
        return 2;
    const uint32_t count = TM_MIN(t->rays & -t->rays, tm_terrain_entries(t) / 2);
    return count < FEWEST_TO_SHARE ? 1 : count;
}

// Rays that are alike are cast one after another.
static uint32_t ray_in_turn(const tm_terrain *t, uint32_t turn)
{
    const uint32_t alike = rays_alike(t);
    return turn % alike * (t->rays / alike) + turn / alike;
}

// Heading 0 is up the map.
static void write_ray(tm_buffer *out, const tm_terrain *t, uint32_t ray)
{
    const bool round = tm_terrain_is_round(t), pipe = t->view == TM_VIEW_PIPE;
    const uint32_t period = t->rays / rays_alike(t), entries = tm_terrain_entries(t);
    const double share = (ray % period + 0.5) / t->rays;
    const double angle = share * TM_PI * (t->view == TM_VIEW_BALL ? 2 : 1.0 / t->mirrors);
    const double aside = pipe ? 0 : (2 * share - 1) * tan(t->fov * TM_PI / 360);
    const uint32_t shift = ray / period * (entries / rays_alike(t));
    const int sign = round && ray >= period ? -1 : 1;
    tm_put16(out, tm_terrain_fixed(round ? sign * sin(angle) : aside, TM_TERRAIN_ONE));
    tm_put16(out, tm_terrain_fixed(round ? -sign * cos(angle) : -1, TM_TERRAIN_ONE));
    tm_put32(out, pipe ? tm_terrain_fixed(share * entries, 65536) + (shift << 16) : 0);
}

// Mirror images have the same place in their quarters.
static uint32_t place_in_quarter(const tm_terrain *t, uint32_t ray)
{
    const uint32_t count = TM_MAX(t->rays / 4, 1);
    return ray / count % 2 ? count - 1 - ray % count : ray % count;
}

// Which pixel of which strip a place on the screen shows. Dither hides the rays of soft shapes.
static uint32_t place_in_strips(const tm_terrain *t, uint32_t column, uint32_t row)
{
    const bool quartered = layout_of(t) == TM_LAYOUT_QUARTERS;
    const uint32_t length = tm_terrain_length(t);
    const double x = column + 0.5 - t->width / 2.0, y = row + 0.5 - t->height / 2.0;
    const double turn = atan2(x, -y) / (2 * TM_PI) + 1;
    const uint32_t outward = (uint32_t)hypot(x, y);
    if (t->view == TM_VIEW_BALL && outward >= length)
        return quartered ? TM_TERRAIN_QUARTER - 1 : t->rays * length;
    const double shares[] = {(column + 0.5) / t->width, 2.5 - turn, turn,
                             2 * fabs(remainder(turn * t->mirrors, 1))};
    const uint32_t alongs[] = {t->height - 1 - row, length - 1 - outward, outward, outward};
    const bool dither =
        t->view == TM_VIEW_MIRROR || (t->cells == TM_CELLS_SMOOTH && t->rays != t->width);
    const double ray =
        shares[t->view] * t->rays + (dither ? tm_bayer_share(TM_BAYER_4X4, column, row) - 0.5 : 0);
    const bool wraps = t->view == TM_VIEW_PIPE || t->view == TM_VIEW_BALL;
    const uint32_t nearest =
        (uint32_t)(wraps ? fmod(ray, t->rays) : fmax(0, fmin(ray, t->rays - 1)));
    if (!quartered)
        return nearest * length + alongs[t->view];
    // Near the middle, every other ray is enough to give each pixel its own.
    const bool crowded = t->cells != TM_CELLS_SMOOTH && 2 * TM_PI * (outward + 1) <= t->rays / 2.0;
    return (place_in_quarter(t, nearest) & ~(uint32_t)crowded) * quarter_stride(t) +
           alongs[t->view];
}

// Finds the part of each strip of a quarter that the picture shows, and lists the strips. The
// coarse picture shows an even strip in place of the next as well. Hills are drawn from the start,
// since each span's tone follows from the last.
static void write_strip_list(tm_buffer *out, const tm_terrain *t)
{
    static const uint32_t quarters[2][4] = {{3, 1, 0, 2}, {1, 3, 2, 0}}; // in reading order
    const uint32_t stride = quarter_stride(t), length = tm_terrain_length(t);
    struct {
        uint16_t to_end, to; // the first counts down from the strip's end
    } shown[TM_TERRAIN_QUARTER / (1 + TM_TERRAIN_STRIP_GAP) + 1] = {0};
    for (uint32_t row = 0; row < t->height / 2; row++)
        for (uint32_t column = 0; column < t->width / 2; column++) {
            const uint32_t place = place_in_strips(t, column, row), along = place % stride;
            const uint32_t strips[] = {place / stride, place / stride & ~1u};
            for (size_t i = 0; i < TM_COUNT(strips) && strips[0] < t->rays / 4; i++) {
                shown[strips[i]].to_end = (uint16_t)TM_MAX(shown[strips[i]].to_end, length - along);
                shown[strips[i]].to = (uint16_t)TM_MAX(shown[strips[i]].to, along + 1);
            }
        }
    for (uint32_t turn = 0; turn < t->rays; turn++) {
        const uint32_t ray = ray_in_turn(t, turn), place = place_in_quarter(t, ray);
        const uint32_t quarter = quarters[t->view == TM_VIEW_BALL][ray / (t->rays / 4)];
        const bool whole = t->cells == TM_CELLS_SMOOTH || !shown[place].to;
        tm_put32(out, quarter * TM_TERRAIN_QUARTER + place * stride);
        tm_put16(out, whole ? 0 : length - shown[place].to_end);
        tm_put16(out, whole ? length : shown[place].to);
        tm_put16(out, place % 2);
    }
}

static void write_table(tm_buffer *out, const tm_terrain *t, tm_terrain_layout layout)
{
    const uint32_t cut = layout == TM_LAYOUT_QUARTERS || layout == TM_LAYOUT_MIRRORED ? 2 : 1;
    const uint32_t rows =
        layout == TM_LAYOUT_BAND ? TM_MIN(t->height, TM_TERRAIN_BAND) : t->height / cut;
    for (uint32_t row = 0; row < rows; row++)
        for (uint32_t column = 0; column < t->width / cut; column++)
            tm_put16(out, place_in_strips(t, column, row));
}

void tm_terrain_write_strips(tm_buffer *out, const tm_terrain *t)
{
    const tm_terrain_layout layout = layout_of(t);
    tm_store16(out->data + TM_TERRAIN_LAYOUT, layout);
    out->data[TM_TERRAIN_PARALLEL] = t->view == TM_VIEW_PIPE && rays_alike(t) > 1;
    tm_store32(out->data + TM_TERRAIN_RAYS, (uint32_t)out->size);
    for (uint32_t turn = 0; turn < t->rays; turn++)
        write_ray(out, t, ray_in_turn(t, turn));
    if (layout == TM_LAYOUT_QUARTERS)
        write_strip_list(out, t);
    tm_store32(out->data + TM_TERRAIN_TABLE, (uint32_t)out->size);
    write_table(out, t, layout);
}
