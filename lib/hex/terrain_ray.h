// One ray of a terrain file, cast with the very arithmetic of target/m68k/render/terrain*.s.
#ifndef TM_HEX_TERRAIN_RAY_H
#define TM_HEX_TERRAIN_RAY_H

#include "hex/terrain.h"

enum { TM_TERRAIN_MOST_STEPS = 128 }; // of a ray over smooth cells

// What a step over smooth cells keeps from ray to ray.
typedef struct {
    int32_t wait, tone;
} tm_terrain_step;

// A side through which a ray over columns can leave a cell.
typedef struct {
    int32_t exit; // the distance at which it meets that
    int32_t half; // what half a cell adds to it
    int face;
    bool against; // its normal
} tm_terrain_side;

typedef struct {
    const uint8_t *file, *map, *depths;
    int32_t length, last_depth;
    uint32_t mask;
    bool coarse;
    tm_terrain_step steps[TM_TERRAIN_MOST_STEPS];
    const uint8_t *aimed; // the last ray, unless that was the opposite of the one before
    tm_terrain_side sides[TM_TERRAIN_FACE_COUNT];

    const uint8_t *direction; // at heading 0
    uint32_t x, y;
    int32_t filled, odd;
    uint8_t *strip;
} tm_terrain_ray;

// Each fills the strip from 0, and sets `filled`.
void tm_terrain_cast_columns(tm_terrain_ray *ray);
void tm_terrain_cast_smooth(tm_terrain_ray *ray);

static inline int32_t tm_terrain_word(const uint8_t *at)
{
    return (int16_t)tm_load16(at);
}

// Of a vector in the file and another.
static inline int32_t tm_terrain_dot(const uint8_t *vector, int32_t x, int32_t y)
{
    return (tm_terrain_word(vector) * (int16_t)x + tm_terrain_word(vector + 2) * (int16_t)y) >> 14;
}

// How far along the strip a height reaches at a depth.
static inline int32_t tm_terrain_reach(const tm_terrain_ray *r, int32_t height, int32_t depth)
{
    const int32_t above = (int16_t)(height - tm_terrain_word(r->file + TM_TERRAIN_EYE));
    const int32_t rise = above * tm_terrain_word(r->depths + 4 * depth) >> 16;
    return TM_MIN(tm_terrain_word(r->file + TM_TERRAIN_HORIZON) + rise, r->length);
}

static inline const uint8_t *tm_terrain_shade(const tm_terrain_ray *r, int32_t depth, int32_t tone)
{
    return r->file + tm_terrain_word(r->depths + 4 * depth + 2) + 4 * tone;
}

#endif
