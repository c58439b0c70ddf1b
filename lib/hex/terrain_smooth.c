// The twin of target/m68k/render/terrain_smooth.s, which explains the steps.
#include "hex/terrain_ray.h"

#include <stdlib.h>

enum { FRACTION_BITS = 7, GENTLE = 2 << FRACTION_BITS, NEVER_SKIP = 15 };

// A byte of the four entries round a place, blended, in 128ths.
static int32_t blend(const uint8_t *corner, uint32_t x, uint32_t y)
{
    const uint8_t *below = corner + 2 * TM_TERRAIN_MAP_ROW;
    const int32_t across = (int32_t)(x & UINT16_MAX) >> 1, down = (int32_t)(y & UINT16_MAX) >> 9;
    const int32_t left = corner[0] * 128 + (below[0] - corner[0]) * down;
    const int32_t right = corner[2] * 128 + (below[2] - corner[2]) * down;
    return left + ((right - left) * across >> 15);
}

static void paint(tm_terrain_ray *r, int32_t end, int32_t depth, int32_t from, int32_t to)
{
    const int32_t size = 1 + r->coarse, first = (r->filled + r->coarse) / size;
    const int32_t count = (end + r->coarse) / size - first, slope = count ? (to - from) / count : 0;
    const bool pairs = !r->coarse && abs(slope) < GENTLE;
    for (int32_t i = 0; i < count * size; i++) {
        const int32_t pixel = i / size, tone = from + slope * (1 + pixel - (pairs && i % 2));
        r->strip[first * size + i] =
            tm_terrain_shade(r, depth, tone >> FRACTION_BITS)[(first + pixel + r->odd) % 2];
    }
    r->filled = end;
}

// Depths grow by a share of their distance from a point `behind` the camera. Returns that distance
// for the last step before the highest hill could show.
static int32_t first_step(const tm_terrain_ray *r, int32_t behind, int32_t growth)
{
    for (int32_t far = behind << 16;;) {
        const int32_t next = far + (far >> growth), depth = (next >> 16) - behind;
        if (depth > r->last_depth || tm_terrain_reach(r, TM_TERRAIN_HIGHEST, depth) > 0)
            return far >> 16;
        far = next;
    }
}

void tm_terrain_cast_smooth(tm_terrain_ray *r)
{
    const int32_t cosine = tm_terrain_word(r->file + TM_TERRAIN_COS),
                  sine = tm_terrain_word(r->file + TM_TERRAIN_SIN);
    const int32_t dx = (int16_t)tm_terrain_dot(r->direction, cosine, -sine),
                  dy = (int16_t)tm_terrain_dot(r->direction, sine, cosine);
    const int32_t growth = tm_terrain_word(r->file + TM_TERRAIN_GROWTH) - r->coarse,
                  behind = TM_TERRAIN_SMOOTH_STEP << (growth + r->coarse);
    const int caution = r->file[TM_TERRAIN_CAUTION] ? r->file[TM_TERRAIN_CAUTION] : NEVER_SKIP;
    const int32_t first = first_step(r, behind, growth);
    int32_t far = first << 16, far_x = dx * first >> 5, far_y = dy * first >> 5;
    for (tm_terrain_step *step = r->steps + 1; (far >> 16) - behind <= r->last_depth;
         step++, far += far >> growth, far_x += far_x >> growth, far_y += far_y >> growth) {
        if (--step->wait >= 0)
            continue;
        const int32_t depth = (far >> 16) - behind;
        const uint32_t x = r->x + (uint32_t)(far_x - (dx * behind >> 5)),
                       y = r->y + (uint32_t)(far_y - (dy * behind >> 5));
        const uint8_t *corner = r->map + 2 * (((y >> 8 & 0xff00) | (x >> 16 & 0xff)) & r->mask);
        const int32_t end = tm_terrain_reach(r, blend(corner, x, y) >> 3, depth);
        if (end > r->filled) {
            step->tone = blend(corner + 1, x, y);
            paint(r, end, depth, step[-1].tone, step->tone);
        } else {
            step->tone = corner[1] << FRACTION_BITS;
            step->wait = (r->filled - end) >> caution;
        }
    }
}
