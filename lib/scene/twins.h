// What the host's twins of the engine's assembly share.
#ifndef TM_SCENE_TWINS_H
#define TM_SCENE_TWINS_H

#include "m68k/render/scene/fill.h"

// The loops add u and v, which are 16.16, as one number, with v's low byte left off.
static inline uint64_t tm_twin_pack(uint32_t u, uint32_t v)
{
    return (uint64_t)u << 16 | (uint16_t)(v >> 8);
}

// Draws pixels in a row, through the shape's tables. `at` and `step` are packed.
void tm_twin_run(const tm_trapezoid *shape, tm_small_kind kind, uint8_t *pixel, int count,
                 uint64_t at, uint64_t step);

#endif
