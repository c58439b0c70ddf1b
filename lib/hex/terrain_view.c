// The camera, and the scale at each depth. In every view, what has the height h at the distance
// t reaches horizon + (h - eye) * scale(t) pixels along its strip.
#include "base/pi.h"
#include "hex/terrain_parts.h"
#include "hex/usual.h"

#include <math.h>

enum { MOST_STRIP_PIXELS = 65535, LONGEST_STRIP = TM_TERRAIN_LAYOUT - TM_TERRAIN_SKY };
enum { HIGHEST_EYE = 6 }; // reliefs, which leaves a part some room to move it

static double pipe_radius(const tm_terrain *t)
{
    return t->across / (2 * TM_PI);
}

void tm_terrain_complete(tm_terrain *t)
{
    const bool smooth = t->cells == TM_CELLS_SMOOTH, ball = t->view == TM_VIEW_BALL;
    const double size = smooth ? 3 : 1; // a hill needs more cells than a column does
    t->across = (uint32_t)tm_or_else(t->across,
                                     (t->view == TM_VIEW_LANDSCAPE ? 64 : 32) * (smooth ? 2 : 1));
    t->width = (uint32_t)tm_or_else(t->width, ball ? 192 : 320);
    t->height = (uint32_t)tm_or_else(t->height, ball ? t->width : 180);
    t->mirrors = (uint32_t)tm_or_else(t->mirrors, 6);
    const uint32_t most = MOST_STRIP_PIXELS / TM_MAX(tm_terrain_length(t), 1);
    const uint32_t sparse = smooth ? 2 : 1; // dither hides the lack of rays
    // Round numbers give the quarters of a pipe or ball the same rays, and a pipe's a shared path.
    const uint32_t rays[] = {t->width / sparse, smooth ? (most / 2 + 3) / 4 * 4 : most / 8 * 8,
                             TM_MIN(2 * t->width / sparse, most / 4 * 4),
                             2 * t->width / t->mirrors};
    t->rays = (uint32_t)tm_or_else(t->rays, TM_MIN(rays[t->view], most));
    t->radius = tm_or_else(t->radius, (ball ? 5 : 7) * size);
    const double reliefs[] = {5 * size, pipe_radius(t) * 0.6, t->radius / 2, t->radius / 2};
    t->relief = tm_or_else(t->relief, reliefs[t->view]);
    t->fov = tm_or_else(t->fov, 80);
    t->depth = tm_or_else(t->depth, t->view == TM_VIEW_PIPE
                                        ? fmin(9 * pipe_radius(t), TM_TERRAIN_MOST_DEPTH)
                                        : 32 * size);
    t->eye = tm_or_else(t->eye, t->relief * 1.15);
    t->horizon = tm_or_else(t->horizon, floor(t->height / 5.0));
}

static double eye_of(const tm_terrain *t)
{
    return tm_terrain_is_round(t) ? -t->radius : t->view == TM_VIEW_PIPE ? pipe_radius(t) : t->eye;
}

// On a ball, a high cell still shows a little way behind the rim.
static double depth_of(const tm_terrain *t)
{
    const double behind = t->view == TM_VIEW_BALL ? acos(t->radius / (t->radius + t->relief)) : 0;
    return tm_terrain_is_round(t) ? t->radius * (TM_PI / 2 + behind) : t->depth;
}

// In pixels for a cell.
static double scale_at(const tm_terrain *t, double distance)
{
    if (!tm_terrain_is_round(t))
        return t->width / 2.0 / tan(t->fov * TM_PI / 360) / distance;
    const double reach = t->radius + (t->view == TM_VIEW_BALL ? t->relief : 0);
    return tm_terrain_length(t) / reach * sin(distance / t->radius);
}

bool tm_terrain_check(const tm_terrain *t, tm_error *error)
{
    const uint32_t length = tm_terrain_length(t), step = t->view == TM_VIEW_BALL ? 64 : 32;
    if (t->across & (t->across - 1) || tm_terrain_entries(t) > TM_TERRAIN_MOST_SIDE)
        return TM_FAIL(error,
                       "the cells across must be a power of two, up to %d, or %d for hexagons",
                       TM_TERRAIN_MOST_SIDE, TM_TERRAIN_MOST_SIDE / 2);
    if (t->width % step || (t->view == TM_VIEW_BALL && t->width > 4 * step))
        return TM_FAIL(error, "the width must be a multiple of %u%s", step,
                       t->view == TM_VIEW_BALL ? " up to 256, as sprites are" : "");
    if (length > LONGEST_STRIP)
        return TM_FAIL(error,
                       "a ray would fill %u pixels, and may fill %d; make the picture smaller",
                       length, LONGEST_STRIP);
    if (t->rays * length > MOST_STRIP_PIXELS)
        return TM_FAIL(error, "%u rays of %u pixels are too many; %u would work", t->rays, length,
                       MOST_STRIP_PIXELS / length);
    if (fabs(eye_of(t)) > HIGHEST_EYE * t->relief)
        return TM_FAIL(error, "the relief is too flat for this view; %.2f would work",
                       fabs(eye_of(t)) / HIGHEST_EYE + 0.005);
    if (t->view == TM_VIEW_PIPE && t->relief > pipe_radius(t) * 0.85)
        return TM_FAIL(error, "the relief would close the pipe; %.2f would work",
                       pipe_radius(t) * 0.85 - 0.005);
    return depth_of(t) <= TM_TERRAIN_MOST_DEPTH ||
           TM_FAIL(error,
                   "a ray would run %.0f cells, and may run %d; reduce the depth or the radius",
                   ceil(depth_of(t)), TM_TERRAIN_MOST_DEPTH);
}

static void write_camera(uint8_t *file, const tm_terrain *t)
{
    const uint32_t length = tm_terrain_length(t);
    tm_store32(file + TM_TERRAIN_X, tm_terrain_fixed(t->x, 65536));
    tm_store32(file + TM_TERRAIN_Y, tm_terrain_fixed(t->y, 65536));
    tm_store16(file + TM_TERRAIN_COS,
               tm_terrain_fixed(cos(t->heading * TM_PI / 180), TM_TERRAIN_ONE));
    tm_store16(file + TM_TERRAIN_SIN,
               tm_terrain_fixed(sin(t->heading * TM_PI / 180), TM_TERRAIN_ONE));
    tm_store16(file + TM_TERRAIN_EYE,
               tm_terrain_fixed(eye_of(t) / t->relief, TM_TERRAIN_HEIGHT_STEPS));
    tm_store16(file + TM_TERRAIN_HORIZON, tm_terrain_is_round(t) ? 0
                                          : t->view == TM_VIEW_PIPE
                                              ? length
                                              : length - tm_terrain_fixed(t->horizon, 1));
    tm_store16(file + TM_TERRAIN_WIDTH, t->width);
    tm_store16(file + TM_TERRAIN_HEIGHT, t->height);
    tm_store16(file + TM_TERRAIN_RAY_COUNT, t->rays);
    tm_store16(file + TM_TERRAIN_LENGTH, length);
    tm_store16(file + TM_TERRAIN_GROWTH, tm_terrain_is_round(t) ? 5 : 4);
    tm_store32(file + TM_TERRAIN_LAST_DEPTH, tm_terrain_fixed(depth_of(t), TM_TERRAIN_DEPTH_STEPS));
}

static void write_depths(tm_buffer *out, const tm_terrain *t)
{
    const uint32_t last = tm_terrain_fixed(depth_of(t), TM_TERRAIN_DEPTH_STEPS);
    tm_store32(out->data + TM_TERRAIN_DEPTHS, (uint32_t)out->size);
    for (uint32_t step = 0; step <= last; step++) {
        const double distance = (step + 0.5) / TM_TERRAIN_DEPTH_STEPS,
                     far = (step + 0.5) / (last + 1);
        const double scale = scale_at(t, distance) * t->relief / TM_TERRAIN_HEIGHT_STEPS * 65536;
        tm_put16(out, tm_terrain_fixed(fmin(scale, INT16_MAX), 1));
        tm_put16(out, TM_TERRAIN_SHADES +
                          (uint32_t)(far * far * TM_TERRAIN_FOGS) * TM_TERRAIN_FOG_BYTES);
    }
}

bool tm_terrain_write(tm_buffer *out, const tm_terrain *terrain, const tm_picture *heights,
                      tm_error *error)
{
    if (!tm_terrain_check(terrain, error))
        return false;
    if (!tm_buffer_grow(out, TM_TERRAIN_BYTES_FIXED))
        return TM_FAIL_MEMORY(error);
    write_camera(out->data, terrain);
    tm_terrain_write_map(out, terrain, heights);
    write_depths(out, terrain);
    tm_terrain_write_strips(out, terrain);
    return tm_buffer_check(out, error) && tm_terrain_write_colors(out->data, terrain, error) &&
           tm_terrain_write_caution(out->data, error);
}
