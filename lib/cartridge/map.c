#include "cartridge/map.h"

#include "base/stamp.h"

#include <stdio.h>
#include <string.h>

bool tm_vcs_map_open(tm_bytes rom, tm_vcs_map *map, tm_error *error)
{
    const bool is_pal = tm_bytes_match(rom, TM_VCS_STANDARD_AT, TM_VCS_PAL_MARK);
    *map = (tm_vcs_map){.tv = is_pal ? TM_VCS_PAL : TM_VCS_NTSC};
    return (rom.size == TM_VCS_ROM_BYTES &&
            (is_pal || tm_bytes_match(rom, TM_VCS_STANDARD_AT, TM_VCS_NTSC_MARK))) ||
           TM_FAIL(error, "is not a cartridge from vcs-build; give one, or open this in Stella");
}

static bool read_parts(const cJSON *root, tm_vcs_map *map, tm_error *error)
{
    const cJSON *parts = NULL;
    if (!tm_json_array(root, "parts", &parts, error) ||
        !tm_json_flag(root, "endless", &map->is_endless, error))
        return false;
    for (const cJSON *entry = parts ? parts->child : NULL;
         entry && map->part_count < TM_VCS_MOST_PARTS; entry = entry->next) {
        tm_vcs_map_part *part = &map->parts[map->part_count++];
        *part = (tm_vcs_map_part){.frames = 1};
        snprintf(part->id, sizeof part->id, "%s", tm_json_text_of(entry, "id"));
        if (!tm_json_whole(entry, "start", 0, TM_FRAME_LIMIT, &part->start, error) ||
            !tm_json_whole(entry, "frames", 1, TM_VCS_MOST_PART_FRAMES, &part->frames, error))
            return false;
    }
    return true;
}

bool tm_vcs_map_read(tm_bytes rom, tm_bytes text, tm_vcs_map *map, tm_error *error)
{
    cJSON *root;
    if (!tm_json_parse(text, &root, error))
        return false;
    tm_vcs_map read = *map;
    const bool ok =
        (strcmp(tm_json_text_of(root, "cartridge"), tm_stamp_of(TM_DATA_PLAIN, rom).text) == 0 ||
         TM_FAIL(error, "belongs to another cartridge")) &&
        read_parts(root, &read, error);
    cJSON_Delete(root);
    if (ok)
        *map = read;
    return ok;
}

const tm_vcs_map_part *tm_vcs_map_part_at(const tm_vcs_map *map, uint32_t frame,
                                          uint32_t *own_frame)
{
    for (int i = 0; i < map->part_count; i++) {
        const tm_vcs_map_part *last = &map->parts[map->part_count - 1], *part = &map->parts[i];
        const uint32_t in_pass = frame % (last->start + last->frames);
        if (in_pass >= part->start && in_pass - part->start < part->frames) {
            *own_frame = in_pass - part->start;
            return part;
        }
    }
    return NULL;
}
