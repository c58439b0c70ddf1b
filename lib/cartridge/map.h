// What vcs-run knows of a cartridge, from its bytes and from the map that vcs-build put beside it.
#ifndef TM_CARTRIDGE_MAP_H
#define TM_CARTRIDGE_MAP_H

#include "cartridge/format.h"
#include "show/layout.h"
#include "vcs/colors.h"

typedef struct {
    char id[TM_ID_LIMIT + 1];
    uint32_t start, frames;
} tm_vcs_map_part;

typedef struct {
    tm_vcs_tv tv;
    tm_vcs_map_part parts[TM_VCS_MOST_PARTS];
    int part_count; // 0 without a map
    bool is_endless;
} tm_vcs_map;

bool tm_vcs_map_open(tm_bytes rom, tm_vcs_map *map, tm_error *error);

// Adds the parts. The map stays as it is after a failure.
bool tm_vcs_map_read(tm_bytes rom, tm_bytes text, tm_vcs_map *map, tm_error *error);

// The part that plays in a frame, also in a later pass of the show; or NULL.
const tm_vcs_map_part *tm_vcs_map_part_at(const tm_vcs_map *map, uint32_t frame,
                                          uint32_t *own_frame);

#endif
