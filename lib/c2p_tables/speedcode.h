// The code that target/amiga/effects/speedcode.s makes of a table, byte for byte, and what it
// costs.
#ifndef TM_C2P_TABLES_SPEEDCODE_H
#define TM_C2P_TABLES_SPEEDCODE_H

#include "c2p_tables/table.h"

typedef struct {
    tm_buffer code;       // the instructions; the caller's to free
    size_t bytes;         // with the header and the index that come before them in memory
    uint32_t view_cycles; // TmSpeedcodeDraw for the slowest frame or view, with no wait for the bus
} tm_speedcode;

bool tm_speedcode_make(tm_speedcode *result, const tm_uv_table *table, tm_error *error);

// Gives a table of ham-2x2 the code that draws it fastest. The picture stays the same.
bool tm_speedcode_choose(tm_uv_table *table, tm_error *error);

#endif
