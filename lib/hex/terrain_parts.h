// What the files that write a terrain share.
#ifndef TM_HEX_TERRAIN_PARTS_H
#define TM_HEX_TERRAIN_PARTS_H

#include "hex/terrain.h"

#include <math.h>

// The pixels in a ray's strip.
uint32_t tm_terrain_length(const tm_terrain *terrain);

static inline bool tm_terrain_is_round(const tm_terrain *terrain)
{
    return terrain->view == TM_VIEW_BALL || terrain->view == TM_VIEW_MIRROR;
}

static inline uint32_t tm_terrain_fixed(double value, double one)
{
    return (uint32_t)llround(value * one);
}

// Each sets its fields of a file that has TM_TERRAIN_BYTES_FIXED so far, and may append to it.
bool tm_terrain_write_colors(uint8_t *file, const tm_terrain *terrain, tm_error *error);
void tm_terrain_write_map(tm_buffer *out, const tm_terrain *terrain, const tm_picture *heights);
void tm_terrain_write_strips(tm_buffer *out, const tm_terrain *terrain);

// For a file that is otherwise complete.
bool tm_terrain_write_caution(uint8_t *file, tm_error *error);

#endif
