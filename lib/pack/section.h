// A stretch of data, and the order in which its bytes are packed; see docs/formats/ordered.md.
#ifndef TM_PACK_SECTION_H
#define TM_PACK_SECTION_H

#include "base/buffer.h"
#include "formats/ordered.h"

enum { TM_WALK_OUTER, TM_WALK_MIDDLE, TM_WALK_INNER, TM_WALK_LOOPS };

typedef struct {
    uint32_t count, step;
} tm_walk_loop;

typedef struct {
    int order; // an ORDER_ constant
    uint32_t offset;
    uint32_t size; // of the data that it stands for
    // Three nested loops over its bytes; or for pixels, over words, with the planes innermost.
    tm_walk_loop walk[TM_WALK_LOOPS];
} tm_section;

static inline bool tm_section_has_walk(const tm_section *section)
{
    return section->order >= ORDER_BYTES;
}

// The bytes at each place of a walk.
static inline uint32_t tm_section_unit(const tm_section *section)
{
    return section->order == ORDER_PIXELS ? 2 : 1;
}

// The bytes that one turn of a walk's middle loop has once it is in order.
uint32_t tm_section_cell_bytes(const tm_section *section);
uint64_t tm_section_ordered_size(const tm_section *section);

// The offset after its last byte.
uint64_t tm_section_end(const tm_section *section);

// `data` is all the data, and `ordered` has the section's ordered size.
void tm_section_order(const tm_section *section, const uint8_t *data, uint8_t *ordered);
void tm_section_restore(const tm_section *section, const uint8_t *ordered, uint8_t *data);

#endif
