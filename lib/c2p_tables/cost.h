// How long the converter and a whole table effect take on an A500 without fast RAM.
#ifndef TM_C2P_TABLES_COST_H
#define TM_C2P_TABLES_COST_H

#include "c2p_tables/field.h"

typedef struct {
    uint32_t slots, blits;
} tm_c2p_cost;

// The width is in screen pixels.
tm_c2p_cost tm_c2p_cost_of(tm_chunky_format format, unsigned planes, uint32_t width, uint32_t rows);

// In cycles, with the blitter at work anywhere and with it kept to the borders.
typedef struct {
    uint32_t anywhere, in_borders;
} tm_uv_picture_cost;

// Drawing one picture while the one before it is converted and a third is shown.
tm_uv_picture_cost tm_uv_picture_cycles(const tm_uv_shape *shape, unsigned planes, bool mirrored,
                                        uint32_t code_cycles);

#endif
