#include "palette/accents.h"

#include "image/rgb12.h"

#include <math.h>
#include <stdlib.h>

// An accent misses by a distance that is plain to see, and by several times the mean square.
enum { LEAST_MISS = 400, PLAIN_MISSES = 6, MOST_ACCENT = 64 };

// For each 12-bit colour, how far it is from the nearest of the palette, and how far in hue alone.
typedef struct {
    float whole[TM_RGB12_COLORS], hue[TM_RGB12_COLORS];
} misses;

static void find_misses(const tm_palette *shown, misses *found)
{
    const tm_space space = tm_space_for(TM_METRIC_OKLAB);
    tm_point points[TM_PALETTE_MAX_COLORS] = {0};
    for (unsigned i = 0; i < shown->count; i++)
        points[i] = tm_space_point(&space, shown->colors[i]);
    for (unsigned word = 0; word < TM_RGB12_COLORS; word++) {
        const tm_point point = tm_space_point(&space, tm_rgb12_color((uint16_t)word));
        tm_point nearest = points[tm_nearest(points, shown->count, point)];
        found->whole[word] = (float)tm_distance(point, nearest);
        nearest.axis[0] = point.axis[0];
        found->hue[word] = (float)tm_distance(point, nearest);
    }
}

// An edge or a grain of noise is no accent, so all of a square of four must miss.
static void weigh_accents(const tm_picture *all, size_t row_width, const tm_palette *shown,
                          float *weights)
{
    const size_t area = tm_picture_area(all);
    misses found;
    find_misses(shown, &found);
    double sum = 0;
    size_t opaque = 0;
    for (const tm_rgba *pixel = all->pixels; pixel < all->pixels + area; pixel++)
        if (!tm_is_transparent(*pixel)) {
            sum += found.whole[tm_rgb12_word(*pixel)];
            opaque++;
        }
    const float plain = TM_MAX(PLAIN_MISSES * (float)(sum / (double)TM_MAX(opaque, 1)),
                               (float)LEAST_MISS * LEAST_MISS);
    for (size_t at = 0; at + row_width + 1 < area; at++) {
        const size_t square[] = {at, at + 1, at + row_width, at + row_width + 1};
        float least = INFINITY;
        for (size_t i = 0; i < TM_COUNT(square); i++) {
            const tm_rgba pixel = all->pixels[square[i]];
            least = TM_MIN(least, tm_is_transparent(pixel) ? 0 : found.hue[tm_rgb12_word(pixel)]);
        }
        const float excess = least / plain;
        for (size_t i = 0; excess > 1 && i < TM_COUNT(square); i++)
            weights[square[i]] =
                TM_MAX(weights[square[i]], TM_MIN(excess * excess * excess, MOST_ACCENT));
    }
}

static bool repeat_pixels(const tm_picture *all, const float *weights, double total,
                          tm_picture *weighted)
{
    enum { MOST_PIXELS = 1 << 21 };
    const double scale = TM_MIN(1, MOST_PIXELS / total);
    const size_t room = (size_t)(total * scale) + 1;
    *weighted = (tm_picture){0, 1, .pixels = malloc(room * sizeof(tm_rgba))};
    double owed = 0;
    for (size_t at = 0; weighted->pixels && at < tm_picture_area(all); at++)
        for (owed += weights[at] * scale; owed > weighted->width && weighted->width < room;)
            weighted->pixels[weighted->width++] = all->pixels[at];
    return weighted->pixels;
}

bool tm_weigh_pixels(const tm_picture *all, uint32_t row_width, const uint8_t *importance,
                     const tm_palette *shown, tm_picture *weighted, tm_error *error)
{
    const size_t area = tm_picture_area(all);
    float *weights = malloc(area * sizeof *weights);
    *weighted = (tm_picture){0};
    if (!weights)
        return TM_FAIL_MEMORY(error);
    for (size_t at = 0; at < area; at++)
        weights[at] = 1;
    if (shown)
        weigh_accents(all, row_width, shown, weights);
    double total = 0;
    for (size_t at = 0; at < area; at++) {
        weights[at] *= importance ? tm_importance_weight(importance[at]) : 1;
        total += weights[at];
    }
    const bool ok = total == (double)area || repeat_pixels(all, weights, total, weighted);
    free(weights);
    return ok || TM_FAIL_MEMORY(error);
}
