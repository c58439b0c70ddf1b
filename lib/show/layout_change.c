#include "show/layout_change.h"

#include <string.h>

// A second drive takes about a second to spin up and find the label.
enum { USUAL_FRAMES = 100 };

// The built-in prompt does nothing, and leaves all but what a costly tune takes.
static const double prompt_free_cpu = 0.8;

static const cJSON *change_of(const tm_item *item)
{
    return tm_json_member(item->source, "disk_change");
}

bool tm_item_changes_disk(const tm_item *item)
{
    return change_of(item) && !cJSON_IsFalse(change_of(item));
}

static bool is_built_in(const tm_item *item)
{
    return item->path && strcmp(item->path, TM_PROMPT_PATH) == 0;
}

// The kernel draws nothing over a part, so one that did not ask would leave the viewer guessing.
static bool read_settings(const tm_item *item, tm_disk_change *change, tm_error *error)
{
    const cJSON *object = change_of(item);
    bool own_prompt = false;
    if (!cJSON_IsTrue(object) && !cJSON_IsObject(object))
        return TM_FAIL_JSON(error, object, "must be true, or settings such as {\"frames\": 500}");
    if (cJSON_IsObject(object) &&
        (!tm_json_check_keys(object, TM_KEYS("frames", "own_prompt"), error) ||
         !tm_json_whole(object, "frames", 0, TM_FRAME_LIMIT, &change->frames, error) ||
         !tm_json_flag(object, "own_prompt", &own_prompt, error)))
        return false;
    if (!item->path || own_prompt != is_built_in(item))
        return true;
    return own_prompt
               ? TM_FAIL_JSON(error, object, "\"own_prompt\" needs the part's \"file\"")
               : TM_FAIL_JSON(error, object,
                              "a part with a \"file\" must ask for the disk itself; say that "
                              "it does with {\"own_prompt\": true}, or put the key in a new "
                              "part without a \"file\"");
}

// These count the part's own frames, which run on while the demo waits.
static bool check_no_deadline(const tm_layout *layout, int part, tm_error *error)
{
    const tm_item *item = &layout->items[part];
    if (item->part.shortest)
        return TM_FAIL_ITEM(error, item,
                            "cannot end itself while it changes the disk; remove \"shortest\"");
    for (const tm_item *file = item; file < layout->items + layout->item_count; file++)
        if (file->file.needed > 0 && file->file.first == part)
            return TM_FAIL_ITEM(error, file,
                                "cannot be loaded while \"%s\" changes the disk; give it "
                                "\"needed\": 0",
                                item->id);
    return true;
}

bool tm_read_disk_change(tm_layout *layout, tm_error *error)
{
    tm_disk_change *change = &layout->change;
    *change = (tm_disk_change){TM_UNSET, USUAL_FRAMES};
    for (int part = 0; part < layout->part_count; part++) {
        tm_item *item = &layout->items[part];
        if (!tm_item_changes_disk(item))
            continue;
        if (!layout->machine->floppy)
            return TM_FAIL_JSON(
                error, change_of(item),
                "is for floppies, and a Falcon's demo runs from a hard disk; remove it");
        if (change->part != TM_UNSET)
            return TM_FAIL_JSON(error, change_of(item),
                                "\"%s\" has one already, and a demo has at most two disks",
                                layout->items[change->part].id);
        if (part == layout->part_count - 1)
            return TM_FAIL_JSON(
                error, change_of(item),
                "is in the last part; it belongs in the one before those of disk 2");
        change->part = part;
        if (is_built_in(item) && !item->part.free_cpu_is_known)
            item->part.free_cpu = prompt_free_cpu;
        if (!read_settings(item, change, error) || !check_no_deadline(layout, part, error))
            return false;
    }
    return true;
}
