#include "emulator/memory_map.h"

#include "formats/table.h"

#include <math.h>
#include <string.h>

// The map may have been edited, so whatever is no such number counts as `otherwise`.
static int64_t whole(const cJSON *value, int64_t otherwise)
{
    const double number = cJSON_GetNumberValue(value);
    return fabs(number) <= UINT32_MAX ? (int64_t)number : otherwise;
}

const char *tm_map_range_text(const tm_map_range *range, const char *key)
{
    return tm_json_text_of(range->entry, key);
}

bool tm_memory_map_next(const tm_memory_map *map, const char *list, tm_map_range *range)
{
    const cJSON *entry = range->entry
                             ? range->entry->next
                             : cJSON_GetArrayItem(tm_json_member(map->subject->map, list), 0);
    if (!entry)
        return false;
    range->entry = entry;
    const char *base = tm_map_range_text(range, "base");
    const uint32_t start = strcmp(base, "chip") == 0    ? map->chip_pool
                           : strcmp(base, "other") == 0 ? map->other_pool
                                                        : map->kernel;
    const int64_t step =
        (int64_t)map->script_offset - tm_load32(map->subject->table + TABLE_SCRIPT);
    range->owner = tm_map_range_text(range, "owner");
    range->address = start + (uint32_t)whole(tm_json_member(entry, "offset"), 0);
    range->bytes = (uint32_t)whole(tm_json_member(entry, "bytes"), 0);
    range->has_begun = step >= whole(tm_json_member(entry, "from"), INT64_MIN);
    range->is_live = range->has_begun && step < whole(tm_json_member(entry, "until"), INT64_MAX);
    return true;
}

// The nearest of the names at or before `offset`. It becomes the distance from that.
static const char *find_name(const cJSON *names, uint32_t *offset)
{
    const int64_t place = *offset;
    const char *nearest = NULL;
    const cJSON *name;
    cJSON_ArrayForEach(name, names)
    {
        const int64_t distance = place - whole(name, -1);
        if (name->string && distance >= 0 && distance < (int64_t)*offset + !nearest) {
            nearest = name->string;
            *offset = (uint32_t)distance;
        }
    }
    return nearest;
}

tm_map_place tm_memory_map_find(const tm_memory_map *map, uint32_t address)
{
    for (tm_map_range block = {0}; tm_memory_map_next(map, "blocks", &block);) {
        if (!block.is_live || !tm_map_range_holds(&block, address))
            continue;
        const cJSON *labels = tm_json_member(block.entry, "labels"),
                    *routines = tm_json_member(block.entry, "routines");
        tm_map_place place = {.owner = block.owner, .offset = address - block.address};
        place.routine_offset = place.offset;
        place.label = find_name(labels, &place.offset);
        place.routine = find_name(routines ? routines : labels, &place.routine_offset);
        place.routine = place.routine ? place.routine : "start";
        if (!place.label || place.routine_offset <= place.offset) {
            place.label = place.routine;
            place.offset = place.routine_offset;
        }
        return place;
    }
    return (tm_map_place){0};
}

bool tm_map_place_is_kernels(const tm_map_place *place)
{
    return place->owner && strcmp(place->owner, TM_KERNEL_NAME) == 0;
}

bool tm_memory_map_find_in_kernel(const tm_memory_map *map, const char *label, uint32_t *address)
{
    for (tm_map_range block = {0}; tm_memory_map_next(map, "blocks", &block);)
        if (strcmp(tm_map_range_text(&block, "base"), "kernel") == 0) {
            const int64_t offset =
                whole(tm_json_member(tm_json_member(block.entry, "labels"), label), -1);
            *address = block.address + (uint32_t)offset;
            return offset >= 0;
        }
    return false;
}
