// Cuts a triangle down to the view, one plane at a time.
#include "engine.h"

enum { SHARE_BITS = 24, HALF_SHARE_BITS = SHARE_BITS / 2, SHORT_SHARE_BITS = 15 };

// Negative beyond the plane.
static int32_t distance(const tm_scene_corner *corner, int32_t plane, int32_t nearest)
{
    switch (plane) {
    case TM_SCENE_NEAR:
        return corner->z - nearest;
    case TM_SCENE_LEFT:
        return corner->z + corner->x;
    case TM_SCENE_RIGHT:
        return corner->z - corner->x;
    case TM_SCENE_ABOVE:
        return corner->z + corner->y;
    default:
        return corner->z - corner->y;
    }
}

// part / whole, by long division.
static int32_t share_of(uint32_t part, uint32_t whole)
{
    uint32_t share = 0;
    for (int bits = 0; bits < SHARE_BITS; bits += 8) {
        part <<= 8;
        share = share << 8 | part / whole;
        part %= whole;
    }
    return (int32_t)share;
}

static int32_t between(int32_t from, int32_t to, int32_t share)
{
    const int32_t mask = (1 << HALF_SHARE_BITS) - 1;
    const int16_t high = (int16_t)((to - from) >> HALF_SHARE_BITS),
                  low = (int16_t)((to - from) & mask);
    const int16_t coarse = (int16_t)(share >> HALF_SHARE_BITS), fine = (int16_t)(share & mask);
    return from + high * coarse + ((high * fine + low * coarse + mask) >> HALF_SHARE_BITS);
}

static inline int32_t short_share(int32_t way, int16_t share)
{
    return ((int16_t)way * share + (1 << (SHORT_SHARE_BITS - 1))) >> SHORT_SHARE_BITS;
}

// Always from the inside, so that the faces on both sides of an edge get the same point.
static void cut(tm_scene_corner *point, const tm_scene_corner *inside, int32_t in,
                const tm_scene_corner *outside, int32_t out)
{
    const int32_t x = outside->x - inside->x, y = outside->y - inside->y,
                  z = outside->z - inside->z;
    if ((__builtin_abs(x) | __builtin_abs(y) | __builtin_abs(z)) <
        TM_SCENE_ONE) { // then words will do
        const int16_t part = (int16_t)((in << SHORT_SHARE_BITS) / (in - out));
        point->x = inside->x + short_share(x, part);
        point->y = inside->y + short_share(y, part);
        point->z = inside->z + short_share(z, part);
        for (int i = 0; i < 2; i++)
            point->values[i] =
                inside->values[i] + short_share(outside->values[i] - inside->values[i], part);
        return;
    }
    const int32_t share = share_of((uint32_t)in, (uint32_t)(in - out));
    point->x = between(inside->x, outside->x, share);
    point->y = between(inside->y, outside->y, share);
    point->z = between(inside->z, outside->z, share);
    for (int i = 0; i < 2; i++)
        point->values[i] = between(inside->values[i], outside->values[i], share);
}

// Puts a point exactly on the edge of the screen at which it was cut.
static void snap(tm_scene_corner *point, int32_t plane)
{
    if (plane & (TM_SCENE_LEFT | TM_SCENE_RIGHT))
        point->x = plane == TM_SCENE_LEFT ? -point->z : point->z;
    else if (plane != TM_SCENE_NEAR)
        point->y = plane == TM_SCENE_ABOVE ? -point->z : point->z;
}

static int32_t clip_by(const tm_scene_corner *corners, int32_t count, tm_scene_corner *kept,
                       int32_t plane, int32_t nearest)
{
    tm_scene_corner *next = kept;
    const tm_scene_corner *from = corners + count - 1;
    int32_t before = distance(from, plane, nearest);
    // Rounding can leave a sliver with more corners than a convex shape would have.
    for (const tm_scene_corner *to = corners;
         to < corners + count && next < kept + TM_SCENE_MAX_CORNERS - 1; from = to++) {
        const int32_t after = distance(to, plane, nearest);
        if ((before < 0) != (after < 0)) {
            if (after < 0)
                cut(next, from, before, to, after);
            else
                cut(next, to, after, from, before);
            snap(next, plane);
            next->is_placed = false;
            next++->is_outline = after >= 0 && from->is_outline;
        }
        if (after >= 0)
            *next++ = *to;
        before = after;
    }
    return (int32_t)(next - kept);
}

int32_t tm_scene_clip(const tm_scene_state *state, tm_scene_corner *corners, int32_t planes)
{
    tm_scene_corner spare[TM_SCENE_MAX_CORNERS], *from = corners, *to = spare;
    int32_t count = 3;
    for (int32_t plane = TM_SCENE_NEAR; plane <= TM_SCENE_BELOW && count; plane *= 2)
        if (planes & plane) {
            count = clip_by(from, count, to, plane, state->nearest);
            to = from;
            from = from == spare ? corners : spare;
        }
    for (int32_t i = 0; i < count; i++) {
        if (from == spare)
            corners[i] = spare[i];
        tm_scene_corner *corner = &corners[i];
        if (corner->is_placed)
            continue;
        const int32_t z = corner->z = corner->z < 1 ? 1 : corner->z;
        corner->screen = tm_scene_project(state, tm_scene_limit(corner->x, -z, z),
                                          tm_scene_limit(corner->y, -z, z), z);
    }
    return count;
}
