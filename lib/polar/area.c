// Sectors are summed by scan lines. Each line is cut exactly where it crosses a ring or a ray, and
// each stretch goes to its sector, so the picture is read once and in order. The lines are the
// picture's rows, or slices of them where the sectors are small.
#include "polar/area.h"

#include "base/pi.h"
#include "palette/space.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LINES_IN_RING = 5, QUADRANTS = 4 };

void tm_gamma_init(tm_gamma *gamma)
{
    memcpy(gamma->linear, tm_space_for(TM_METRIC_RGB).linear, sizeof gamma->linear);
    unsigned sample = 0;
    for (unsigned i = 0; i <= TM_LIGHT_STEPS; i++) {
        const float twice = 2 * (float)i / TM_LIGHT_STEPS;
        sample += sample < 255 && twice > gamma->linear[sample] + gamma->linear[sample + 1];
        gamma->encoded[i] = (uint8_t)sample;
    }
}

static uint8_t encode(const tm_gamma *gamma, float light)
{
    const int step = (int)(light * TM_LIGHT_STEPS + 0.5F);
    return gamma->encoded[TM_MAX(0, TM_MIN(step, TM_LIGHT_STEPS))];
}

tm_rgba tm_light_color(const tm_gamma *gamma, tm_light light)
{
    return (tm_rgba){encode(gamma, light[0]), encode(gamma, light[1]), encode(gamma, light[2]),
                     TM_OPAQUE};
}

static inline tm_light light_of(const tm_gamma *gamma, tm_rgba pixel)
{
    const tm_light light = {gamma->linear[pixel.r], gamma->linear[pixel.g], gamma->linear[pixel.b],
                            1};
    return pixel.a == TM_OPAQUE ? light : light * ((float)pixel.a / TM_OPAQUE);
}

// The sum along a stretch within a row. It may be too short to change `from` when added to it.
static inline tm_light stretch(const tm_gamma *gamma, const tm_rgba *row, int last, double from,
                               double length)
{
    const int first = TM_MIN((int)from, last), end = TM_MIN((int)(from + length), last);
    if (first == end)
        return light_of(gamma, row[first]) * (float)length;
    tm_light sum = light_of(gamma, row[first]) * (float)(first + 1 - from) +
                   light_of(gamma, row[end]) * (float)(length - (end - from));
    for (int x = first + 1; x < end; x++)
        sum += light_of(gamma, row[x]);
    return sum;
}

tm_light tm_area_box(const tm_gamma *gamma, const tm_picture *picture, const double from[2],
                     const double to[2], float *share)
{
    const double left = fmax(from[0], 0), right = fmin(to[0], picture->width);
    const double top = fmax(from[1], 0), bottom = fmin(to[1], picture->height);
    tm_light sum = {0};
    *share = 0;
    if (left >= right || top >= bottom)
        return sum;
    const double area = (right - left) * (bottom - top);
    for (size_t y = (size_t)top; y < (size_t)ceil(bottom); y++)
        sum += stretch(gamma, picture->pixels + y * picture->width, (int)picture->width - 1, left,
                       right - left) *
               (float)((fmin(bottom, (double)y + 1) - fmax(top, (double)y)) / area);
    *share = (float)(area / ((to[0] - from[0]) * (to[1] - from[1])));
    return sum;
}

typedef struct {
    const tm_gamma *gamma;
    const tm_picture *picture;
    const tm_rings *rings;
    const double *cotangents; // of a quadrant's rays, from the horizontal one
    double line_height;
    tm_light *sums;
    float *areas;
} scan;

// Adds a line `rise` pixels above or below the centre, from the inner ring outwards.
static void scan_line(const scan *s, unsigned quadrant, const tm_rgba *row, double rise,
                      float weight)
{
    const tm_rings *rings = s->rings;
    const bool leftwards = quadrant == 1 || quadrant == 2;
    const int rays = (int)rings->sectors / QUADRANTS, last = (int)s->picture->width - 1;
    const double center = rings->center[0], end = leftwards ? center : last + 1 - center;
    const double hole = rings->edges[0] * rings->scale;
    double run = hole > rise ? sqrt(hole * hole - rise * rise) : 0;
    int ray = TM_MIN((int)(atan2(rise, run) / (TM_PI / 2) * rays), rays - 1);
    const int turn = quadrant % 2 ? -1 : 1;
    const int first_sector = (int)quadrant * rays + (quadrant % 2 ? rays - 1 : 0);

    for (unsigned ring = 0; ring < rings->count && run < end; ring++) {
        const double radius = rings->edges[ring + 1] * rings->scale;
        const double leaves = radius > rise ? fmin(sqrt(radius * radius - rise * rise), end) : 0;
        while (run < leaves) {
            const double crossing = ray ? rise * s->cotangents[ray] : INFINITY;
            const double next = TM_MAX(run, TM_MIN(crossing, leaves));
            const size_t at = (size_t)ring * rings->sectors + (size_t)(first_sector + turn * ray);
            s->sums[at] += weight * stretch(s->gamma, row, last, center + (leftwards ? -next : run),
                                            next - run);
            s->areas[at] += weight * (float)(next - run);
            ray -= crossing <= leaves;
            run = next;
        }
    }
}

static void scan_quadrant(const scan *s, unsigned quadrant)
{
    const tm_rings *rings = s->rings;
    const bool upwards = quadrant >= 2;
    const double center = rings->center[1], reach = rings->edges[rings->count] * rings->scale;
    double rise = 0;
    for (long y = upwards ? (long)ceil(center) - 1 : (long)center;
         y >= 0 && y < (long)s->picture->height && rise < reach; y += upwards ? -1 : 1) {
        const double end = fmin(upwards ? center - (double)y : (double)y + 1 - center, reach);
        const long lines = (long)ceil((end - rise) / s->line_height);
        const double height = (end - rise) / (double)lines;
        for (long line = 0; line < lines; line++)
            scan_line(s, quadrant, s->picture->pixels + (size_t)y * s->picture->width,
                      rise + ((double)line + 0.5) * height, (float)(height / reach / reach));
        rise = end;
    }
}

// Takes each mean over `width` sectors, of which the two at the ends count in part.
static void take_means(const tm_light *sums, const float *areas, unsigned count, double width,
                       tm_light *means)
{
    const unsigned side = (unsigned)ceil((width - 1) / 2);
    const float end_share = (float)((width - 1) / 2 - side + 1);
    for (unsigned i = 0; i < count; i++) {
        tm_light sum = sums[i];
        float area = areas[i];
        for (unsigned far = 1; far <= side; far++) {
            const unsigned before = i >= far ? i - far : i + count - far;
            const unsigned after = i + far < count ? i + far : i + far - count;
            const float share = far == side ? end_share : 1;
            sum += (sums[before] + sums[after]) * share;
            area += (areas[before] + areas[after]) * share;
        }
        means[i] = area > 0 ? sum / area : sum;
    }
}

bool tm_area_sectors(const tm_gamma *gamma, const tm_picture *picture, const tm_rings *rings,
                     tm_light *means)
{
    const size_t count = (size_t)rings->count * rings->sectors;
    const double *edges = rings->edges, angle = 2 * TM_PI / rings->sectors;
    double *cotangents = calloc(rings->sectors / QUADRANTS, sizeof *cotangents);
    const scan s = {gamma,
                    picture,
                    rings,
                    cotangents,
                    (edges[1] - edges[0]) * rings->scale / LINES_IN_RING,
                    calloc(count, sizeof *s.sums),
                    calloc(count, sizeof *s.areas)};
    const bool ok = cotangents && s.sums && s.areas;
    for (unsigned ray = 1; ok && ray < rings->sectors / QUADRANTS; ray++)
        cotangents[ray] = 1 / tan(ray * angle);
    for (unsigned quadrant = 0; ok && quadrant < QUADRANTS; quadrant++)
        scan_quadrant(&s, quadrant);
    for (size_t ring = 0; ok && ring < rings->count; ring++) {
        const double width = 2 * (edges[ring + 1] - edges[ring]) / (edges[ring + 1] + edges[ring]);
        const size_t at = ring * rings->sectors;
        take_means(s.sums + at, s.areas + at, rings->sectors, fmax(width / angle, 1), means + at);
    }
    free(cotangents);
    free(s.sums);
    free(s.areas);
    return ok;
}
