// A UV table as the 68000 gets it; see docs/formats/uv-table.md.
#ifndef TM_C2P_TABLES_TABLE_H
#define TM_C2P_TABLES_TABLE_H

#include "c2p_tables/field.h"

enum {
    TM_UV_REACH = 65536, // bytes that one register addresses
    TM_UV_SPAN = 256,    // U and V are bytes
};

// The rows of the texture that one register addresses.
typedef struct {
    uint32_t width, rows;
    uint32_t pitch;      // texels from row to row in memory, where each row repeats to fill them
    uint32_t used_rows;  // the values of V that belong to this strip
    uint32_t spare_rows; // repeated at the end, so that V can scroll
} tm_uv_strip;

typedef struct {
    tm_uv_shape shape;
    unsigned layers, strip_count;
    tm_uv_strip strips[TM_UV_MOST_STRIPS];
    uint8_t *u, *v, *layer;
} tm_uv_table;

// Takes the third channel from a dithered field, and leaves U, V and the strips to the caller.
bool tm_uv_table_begin(tm_uv_table *table, const tm_uv_field *field, unsigned layers,
                       tm_error *error);

// The whole table for a texture that wraps both ways. Unless `seamless`, which takes more memory,
// scrolling past the end of a row leads into the next one.
bool tm_uv_table_wrap(tm_uv_table *table, const tm_uv_field *field, unsigned layers, uint32_t width,
                      uint32_t height, bool seamless, tm_error *error);

void tm_uv_table_free(tm_uv_table *table);

size_t tm_uv_blank_pixels(const tm_uv_table *table);

// The groups between two places where the code can start and stop.
uint32_t tm_uv_segment_groups(const tm_uv_shape *shape);

// Where a strip starts in the texture's memory; for `strip_count`, the size of one copy of it.
uint32_t tm_uv_strip_offset(const tm_uv_table *table, unsigned strip);

// A pixel's texel, as bytes from the place in its strip that the scroll gives.
typedef struct {
    unsigned strip;
    uint32_t offset;
} tm_uv_address;
tm_uv_address tm_uv_address_of(const tm_uv_table *table, size_t pixel);

// For TM_CODE_NEIGHBORS, each word in memory has the left pixel's bits of the texel before it.
// Returns the bytes by which those have moved.
static inline uint32_t tm_uv_left_shift(const tm_uv_table *table)
{
    return table->shape.mode->code == TM_CODE_NEIGHBORS ? table->layers * 2 : 0;
}

// Appends the file, with each channel as the deltas that pack best. `code_bytes` is the size of
// the table's instructions, whose room the 68000 borrows to read it.
bool tm_uv_table_write(tm_buffer *out, const tm_uv_table *table, size_t code_bytes,
                       tm_error *error);

#endif
