// A stretch of memory that is loaded, relocated and cleared as one.
#ifndef TM_SHOW_BLOCK_H
#define TM_SHOW_BLOCK_H

#include "base/buffer.h"
#include "machine/machine.h"

// In the order of a block's relocation lists. A part gets its late blocks only at its start.
enum {
    TM_OTHER_DATA,
    TM_OTHER_BSS,
    TM_CHIP_DATA,
    TM_CHIP_BSS,
    TM_OTHER_LATE,
    TM_CHIP_LATE,
    TM_BLOCKS
};

// One step of the script applies a group of lists. A group that would be empty is left out.
enum { TM_GROUP_LISTS = 4, TM_LIST_GROUPS = 2 };

static inline tm_memory_pool tm_block_pool(int block)
{
    return block >= TM_CHIP_DATA && block != TM_OTHER_LATE ? TM_POOL_CHIP : TM_POOL_OTHER;
}

// All sizes are multiples of 4.
typedef struct {
    uint32_t size;       // while in use
    tm_buffer contents;  // from the disk: the data, then any relocation lists
    uint32_t data_bytes; // from here to `clear_end` is cleared, once the lists have served
    uint32_t clear_end;
    size_t relocation_count;
    struct {
        uint32_t offset; // in `contents`
        size_t relocation_count;
    } groups[TM_LIST_GROUPS];
    bool shuns_chip; // a hunk asked for fast RAM
} tm_block;

// Pads the contents, and makes the block just large enough for them.
bool tm_block_close(tm_block *block, tm_error *error);

#endif
