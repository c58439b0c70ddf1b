// The map beside a disk, at one moment of a run: what lies at which address.
#ifndef TM_EMULATOR_MEMORY_MAP_H
#define TM_EMULATOR_MEMORY_MAP_H

#include "emulator/subject.h"

typedef struct {
    const tm_subject *subject;
    uint32_t chip_pool, other_pool, kernel;
    uint32_t script_offset; // of the launcher's step, within the table
} tm_memory_map;

// An entry of one of the map's lists.
typedef struct {
    const cJSON *entry;
    const char *owner;
    uint32_t address, bytes;
    bool has_begun, is_live;
} tm_map_range;

// Moves `range`, which starts as {0}, to the next entry of that list. False after the last.
bool tm_memory_map_next(const tm_memory_map *map, const char *list, tm_map_range *range);

// A text of the entry's, or "".
const char *tm_map_range_text(const tm_map_range *range, const char *key);

static inline bool tm_map_range_holds(const tm_map_range *range, uint32_t address)
{
    return address - range->address < range->bytes;
}

typedef struct {
    const char *owner; // NULL if no block holds the address
    const char *label; // the nearest before it, or "start"
    uint32_t offset;
    const char *routine; // that holds that label
    uint32_t routine_offset;
} tm_map_place;

bool tm_map_place_is_kernels(const tm_map_place *place);

tm_map_place tm_memory_map_find(const tm_memory_map *map, uint32_t address);

// False if the kernel has no such label.
bool tm_memory_map_find_in_kernel(const tm_memory_map *map, const char *label, uint32_t *address);

// The AROS ROM has a second half at $e00000.
static inline bool tm_address_is_in_rom(uint32_t address)
{
    return address - 0xf80000 < 0x80000 || address - 0xe00000 < 0x80000;
}

#endif
