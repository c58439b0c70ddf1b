// Reads in two passes: first the IDs, so that any item can refer to a later one.
#include "base/text.h"
#include "show/layout_change.h"
#include "show/layout_item.h"
#include "show/layout_moment.h"

#include <stdlib.h>
#include <string.h>

#define ITEM_KEYS "id", "file", "packer", "comment"

enum { RESERVED_DISK_LIMIT = 256 << 20 };

static bool read_source(const tm_machine *machine, tm_item *item, const char *path, tm_error *error)
{
    const cJSON *object = item->source, *reserve = tm_json_member(object, "reserve");
    const char *const *pools = machine->pool_names;
    if (!tm_json_path(object, "file", path, &item->path, error))
        return false;
    if (item->path && reserve)
        return TM_FAIL_JSON(error, reserve, "stands in for a \"file\"; remove one of the two");
    if (!item->path && !reserve && tm_item_changes_disk(item))
        return (item->path = tm_text_copy(TM_PROMPT_PATH)) || TM_FAIL_MEMORY(error);
    if (!reserve)
        return tm_json_require(object, "file", error);
    return tm_json_check_keys(reserve, TM_KEYS(pools[TM_POOL_CHIP], pools[TM_POOL_OTHER], "disk"),
                              error) &&
           tm_read_pools(machine, reserve, item->reserved, error) &&
           tm_json_whole(reserve, "disk", 0, RESERVED_DISK_LIMIT, &item->reserved_disk, error);
}

static bool add_items(tm_layout *layout, const cJSON *list, tm_item_kind kind,
                      const char *const *keys, const char *path, tm_error *error)
{
    const cJSON *object;
    cJSON_ArrayForEach(object, list)
    {
        const char *id = "";
        int packer = TM_PACKER_AUTO;
        if (!tm_json_check_keys(object, keys, error) || !tm_json_require(object, "id", error) ||
            !tm_json_text(object, "id", &id, error) || !tm_check_id(layout, object, id, error) ||
            !tm_json_choice(object, "packer", tm_packer_names, &packer, error))
            return false;
        if (layout->item_count == (kind == TM_ITEM_PART ? TM_MAX_PARTS : TM_MAX_ITEMS))
            return TM_FAIL_JSON(error, object,
                                "a layout holds at most %d parts and %d items in all", TM_MAX_PARTS,
                                TM_MAX_ITEMS);
        tm_item *item = &layout->items[layout->item_count++];
        *item = (tm_item){.kind = kind,
                          .id = id,
                          .source = object,
                          .packer = (tm_packer)packer,
                          .load_during = TM_UNSET,
                          .load_from = TM_UNSET,
                          .file = {.needed = TM_UNSET, .until = TM_UNSET}};
        if (!read_source(layout->machine, item, path, error))
            return false;
    }
    return true;
}

static bool add_streams(tm_layout *layout, int part, const cJSON *list, const char *path,
                        tm_error *error)
{
    const int first = layout->item_count;
    if (!cJSON_IsArray(list))
        return TM_FAIL_JSON(error, list, "must be a list of streams, in [ ]");
    if (!add_items(layout, list, TM_ITEM_FILE,
                   TM_KEYS(ITEM_KEYS, "memory", "from", "needed", "until", "stamp", "index"), path,
                   error))
        return false;
    for (int i = first; i < layout->item_count; i++)
        if (!tm_read_stream(layout->machine, &layout->items[i], part, error))
            return false;
    return true;
}

static bool add_stream_file(tm_layout *layout, int part, const char *path, tm_file_source *source,
                            tm_error *error)
{
    const int first = layout->item_count;
    tm_bytes text;
    cJSON *list;
    if (!source(path, TM_JSON_LIMIT, &text, error) || !tm_json_parse(text, &list, error))
        return false;
    cJSON_AddItemToArray(layout->documents, list);
    if (!add_streams(layout, part, list, path, error))
        return false;
    for (int i = first; i < layout->item_count; i++)
        if (!(layout->items[i].source_file = tm_text_copy(path)))
            return TM_FAIL_MEMORY(error);
    return true;
}

static bool read_streams(tm_layout *layout, int part, const char *path, tm_file_source *source,
                         tm_error *error)
{
    const cJSON *streams = tm_json_member(layout->items[part].source, "streams");
    if (!cJSON_IsString(streams))
        return !streams || add_streams(layout, part, streams, path, error);
    if (!source)
        return true;
    char *list_path = NULL;
    if (!tm_json_path(layout->items[part].source, "streams", path, &list_path, error))
        return false;
    const bool ok = add_stream_file(layout, part, list_path, source, error);
    if (!ok) {
        tm_error_place(error, "%s", list_path);
        tm_json_place(streams, error);
    }
    free(list_path);
    return ok;
}

static bool read_machine(const cJSON *root, tm_layout *layout, tm_error *error)
{
    int id = TM_MACHINE_DEFAULT;
    if (!tm_json_choice(root, "machine", tm_machine_names, &id, error))
        return false;
    const tm_machine *machine = layout->machine = &tm_machines[id];
    for (int pool = 0; pool < TM_POOLS; pool++)
        layout->memory[pool] = machine->pools[pool].usual_bytes;
    if (!tm_json_flag(root, "menu", &layout->has_menu, error))
        return false;
    if (layout->has_menu && !machine->is_falcon)
        return TM_FAIL_JSON(error, tm_json_member(root, "menu"),
                            "chooses a Falcon's monitor; remove it, or give the layout "
                            "\"machine\": \"Falcon\"");
    const cJSON *memory = tm_json_member(root, "memory");
    if (memory && (!tm_json_check_keys(memory, machine->pool_names, error) ||
                   !tm_read_pools(machine, memory, layout->memory, error)))
        return false;
    for (int pool = 0; pool < TM_POOLS; pool++)
        if (layout->memory[pool] < machine->pools[pool].least_bytes)
            return TM_FAIL_JSON(error, tm_json_member(memory, machine->pool_names[pool]),
                                "is in bytes; write \"512k\" for 512 KB");
    return true;
}

static bool read_ids(const cJSON *root, const char *path, tm_layout *layout, tm_error *error)
{
    const cJSON *parts = NULL, *music = NULL, *files = NULL;
    if (!tm_json_require(root, "parts", error) || !tm_json_array(root, "parts", &parts, error) ||
        !tm_json_array(root, "music", &music, error) ||
        !tm_json_array(root, "files", &files, error))
        return false;
    layout->part_count = cJSON_GetArraySize(parts);
    layout->tune_count = cJSON_GetArraySize(music);
    if (layout->part_count == 0)
        return TM_FAIL_JSON(error, parts, "is empty; a demo needs a part");
    return add_items(layout, parts, TM_ITEM_PART,
                     TM_KEYS(ITEM_KEYS, "reserve", "start", "duration", "shortest", "load",
                             "disk_change", "load_during", "load_from", "free_cpu", "setup",
                             "precalc", "frame_rate", "streams", "standalone", "fade_in", "fade",
                             "pan"),
                     path, error) &&
           add_items(layout, music, TM_ITEM_TUNE,
                     TM_KEYS(ITEM_KEYS, "reserve", "start", "stop", "fade", "fade_in", "chip",
                             "buffer", "vblank", "load_during", "load_from"),
                     path, error) &&
           add_items(layout, files, TM_ITEM_FILE,
                     TM_KEYS(ITEM_KEYS, "memory", "first", "last", "parameters", "load_during",
                             "load_from"),
                     path, error);
}

static bool read_layout(tm_bytes text, const char *path, tm_file_source *source, tm_layout *layout,
                        tm_error *error)
{
    *layout = (tm_layout){.items = calloc(TM_MAX_ITEMS, sizeof(tm_item)),
                          .documents = cJSON_CreateArray()};
    cJSON *root;
    if (!layout->items || !layout->documents)
        return TM_FAIL_MEMORY(error);
    if (!tm_json_parse(text, &root, error))
        return false;
    cJSON_AddItemToArray(layout->documents, root);
    if (!tm_json_check_keys(root,
                            TM_KEYS("$schema", "comment", "machine", "memory", "menu", "parts",
                                    "music", "files", "end"),
                            error) ||
        !read_machine(root, layout, error) || !read_ids(root, path, layout, error))
        return false;

    for (int i = 0; i < layout->item_count; i++)
        if (!tm_read_item(layout, i, error))
            return false;
    for (int i = 0; i < layout->part_count; i++)
        if (!read_streams(layout, i, path, source, error))
            return false;
    return tm_read_disk_change(layout, error) &&
           tm_read_moment(layout, root, "end",
                          layout->tune_count == 1 ? layout->part_count : TM_UNSET, &layout->end,
                          error);
}

bool tm_layout_read(tm_bytes text, const char *path, tm_file_source *source, tm_layout *layout,
                    tm_error *error)
{
    const bool ok = read_layout(text, path, source, layout, error);
    if (!ok)
        tm_layout_free(layout);
    return ok;
}
