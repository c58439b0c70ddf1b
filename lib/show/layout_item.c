#include "show/layout_item.h"

#include "show/layout_moment.h"

#include <string.h>

static const double assumed_free_cpu = 0.25, assumed_setup_frames = 0.5;
enum { USUAL_FADE_FRAMES = 25 };

static bool read_frame(const cJSON *object, const char *key, int *frame, tm_error *error)
{
    uint32_t value = UINT32_MAX;
    if (!tm_json_whole(object, key, 0, TM_FRAME_LIMIT, &value, error))
        return false;
    if (value != UINT32_MAX)
        *frame = (int)value;
    return true;
}

bool tm_read_pools(const tm_machine *machine, const cJSON *object, uint32_t bytes[TM_POOLS],
                   tm_error *error)
{
    for (int pool = 0; pool < TM_POOLS; pool++)
        if (!tm_json_whole(object, machine->pool_names[pool], 0, machine->pools[pool].most_bytes,
                           &bytes[pool], error))
            return false;
    return true;
}

static bool read_load_time(const tm_layout *layout, tm_item *item, tm_error *error)
{
    const char *during = cJSON_GetStringValue(tm_json_member(item->source, "load_during"));
    if (during && strcmp(during, "start-up") == 0)
        item->load_during = TM_START_UP;
    else if (!tm_read_reference(layout, item->source, "load_during", TM_ITEM_PART,
                                &item->load_during, error))
        return false;
    return read_frame(item->source, "load_from", &item->load_from, error);
}

static bool check_loaded_before(const tm_layout *layout, const tm_item *item, int part,
                                tm_error *error)
{
    return item->load_during < part ||
           TM_FAIL_JSON(error, tm_json_member(item->source, "load_during"),
                        "must be \"start-up\" or a part before \"%s\"", layout->items[part].id);
}

static bool read_precalc(const tm_machine *machine, const cJSON *object, tm_part_settings *part,
                         tm_error *error)
{
    const char *const *pools = machine->pool_names;
    int when = TM_PRECALC_AUTO;
    const bool ok =
        !object ||
        (tm_json_check_keys(
             object, TM_KEYS("frames", "when", pools[TM_POOL_CHIP], pools[TM_POOL_OTHER]), error) &&
         tm_json_real(object, "frames", 0, TM_FRAME_LIMIT, &part->precalc_frames, error) &&
         tm_json_choice(object, "when", TM_KEYS("start-up", "background", "start", "auto"), &when,
                        error) &&
         tm_read_pools(machine, object, part->scratch, error));
    part->precalc_time = (tm_precalc_time)when;
    if (ok && when < TM_PRECALC_START && part->strategy != TM_LOAD_FULL &&
        part->strategy != TM_LOAD_AUTO)
        return TM_FAIL_JSON(
            error, tm_json_member(object, "when"),
            "a part can precalculate before its start only if its \"load\" is \"full\"");
    return ok;
}

static bool read_picture_keys(const cJSON *object, tm_part_settings *part, tm_error *error)
{
    part->picture = (tm_viewer_timing){USUAL_FADE_FRAMES, USUAL_FADE_FRAMES, TM_VIEWER_PAN_ONCE};
    const char *const keys[] = {"fade_in", "fade", "pan"};
    uint32_t *const frames[] = {&part->picture.fade_in, &part->picture.fade_out,
                                &part->picture.pan};
    for (size_t i = 0; i < TM_COUNT(keys); i++) {
        if (!tm_json_whole(object, keys[i], 0, TM_VIEWER_LONGEST, frames[i], error))
            return false;
        if (tm_json_member(object, keys[i]))
            part->picture_key = keys[i];
    }
    return true;
}

static bool read_part(const tm_layout *layout, int index, tm_error *error)
{
    tm_item *item = &layout->items[index];
    tm_part_settings *part = &item->part;
    const cJSON *object = item->source;
    int strategy = TM_LOAD_AUTO;
    double percent = 0;
    part->setup_frames = assumed_setup_frames;
    if (!tm_read_moment(layout, object, "start",
                        layout->tune_count == 1 ? layout->part_count : TM_UNSET, &item->start,
                        error) ||
        !tm_json_whole(object, "duration", 1, TM_FRAME_LIMIT, &part->duration, error) ||
        !tm_json_whole(object, "shortest", 1, TM_FRAME_LIMIT, &part->shortest, error) ||
        !tm_json_choice(object, "load", tm_strategy_names, &strategy, error) ||
        !tm_json_real(object, "free_cpu", 0, 100, &percent, error) ||
        !tm_json_real(object, "setup", 0, TM_FRAME_LIMIT, &part->setup_frames, error) ||
        !tm_json_real(object, "frame_rate", 0, layout->machine->clocks->nominal_rate,
                      &part->frame_rate, error) ||
        !tm_json_flag(object, "standalone", &part->is_standalone, error) ||
        !read_picture_keys(object, part, error) || !read_load_time(layout, item, error) ||
        !check_loaded_before(layout, item, index, error))
        return false;
    if (part->is_standalone && layout->machine->is_falcon)
        return TM_FAIL_JSON(error, tm_json_member(object, "standalone"),
                            "is for effects that drive an Amiga's chips; remove it, and let the "
                            "effect's loop call TM_WAIT_FRAME");
    part->stated_setup_frames = tm_json_member(object, "setup") ? part->setup_frames : 0;
    part->free_cpu_is_known = tm_json_member(object, "free_cpu");
    if (part->free_cpu_is_known && percent < 1)
        return TM_FAIL_JSON(error, tm_json_member(object, "free_cpu"),
                            "is a percentage of at least 1; write 50 for half");
    if (part->shortest > part->duration)
        return TM_FAIL_JSON(error, tm_json_member(object, "shortest"),
                            "needs a \"duration\" at least as long");
    part->free_cpu = part->free_cpu_is_known ? percent / 100 : assumed_free_cpu;
    part->strategy = (tm_strategy)strategy;
    if (!read_precalc(layout->machine, tm_json_member(object, "precalc"), part, error))
        return false;
    if (part->precalc_time == TM_PRECALC_START_UP) {
        if (item->load_during >= 0)
            return TM_FAIL_JSON(error, tm_json_member(object, "load_during"),
                                "a part that precalculates at start-up is loaded then");
        item->load_during = TM_START_UP;
    }
    return true;
}

static bool read_tune(const tm_layout *layout, int index, tm_error *error)
{
    tm_item *item = &layout->items[index];
    tm_tune_settings *tune = &item->tune;
    const cJSON *object = item->source;
    const bool is_first = index == layout->part_count;
    tune->no_vblank = cJSON_IsFalse(tm_json_member(object, "vblank"));
    return tm_read_moment(layout, object, "start", is_first ? index : index - 1, &item->start,
                          error) &&
           (is_first || tm_json_require(object, "start", error)) &&
           tm_read_moment(layout, object, "stop", index, &tune->stop, error) &&
           tm_json_whole(object, "fade", 0, TM_FRAME_LIMIT, &tune->fade, error) &&
           tm_json_whole(object, "fade_in", 0, TM_FRAME_LIMIT, &tune->fade_in, error) &&
           tm_json_whole(object, "chip", 1, layout->machine->pools[TM_POOL_CHIP].most_bytes,
                         &tune->chip_buffer, error) &&
           tm_json_whole(object, "buffer", 128 << 10, 64 << 20, &tune->stream_buffer, error) &&
           tm_json_flag(object, "vblank", &tune->vblank, error) &&
           read_load_time(layout, item, error);
}

static bool read_pool(const tm_machine *machine, tm_item *item, tm_error *error)
{
    int pool = TM_POOL_OTHER;
    const bool ok = tm_json_choice(item->source, "memory", machine->pool_names, &pool, error);
    item->file.pool = (tm_memory_pool)pool;
    return ok;
}

static bool read_resident(const tm_layout *layout, tm_item *item, tm_error *error)
{
    tm_file_settings *file = &item->file;
    file->last = layout->part_count - 1;
    if (!read_pool(layout->machine, item, error) ||
        !tm_read_reference(layout, item->source, "first", TM_ITEM_PART, &file->first, error) ||
        !tm_read_reference(layout, item->source, "last", TM_ITEM_PART, &file->last, error) ||
        !tm_json_flag(item->source, "parameters", &file->has_parameters, error) ||
        !read_load_time(layout, item, error))
        return false;
    // It names a file on the target.
    if (file->has_parameters &&
        (strlen(item->id) > 26 ||
         item->id[strspn(item->id, "abcdefghijklmnopqrstuvwxyz0123456789_")]))
        return TM_FAIL_JSON(error, tm_json_member(item->source, "id"),
                            "a parameter file's must be up to 26 small letters, digits and _");
    if (file->last < file->first)
        return TM_FAIL_JSON(error, tm_json_member(item->source, "last"), "comes before \"first\"");
    return check_loaded_before(layout, item, file->first, error);
}

bool tm_read_stream(const tm_machine *machine, tm_item *item, int part, tm_error *error)
{
    tm_file_settings *file = &item->file;
    const cJSON *object = item->source;
    int from = 0;
    if (!read_pool(machine, item, error) || !tm_json_require(object, "needed", error) ||
        !read_frame(object, "from", &from, error) ||
        !read_frame(object, "needed", &file->needed, error) ||
        !read_frame(object, "until", &file->until, error) ||
        !tm_json_text(object, "stamp", &file->stamp, error) ||
        !tm_json_text(object, "index", &file->index_stamp, error))
        return false;
    if (from > file->needed)
        return TM_FAIL_JSON(error, tm_json_member(object, "from"), "comes after \"needed\"");
    if (file->until != TM_UNSET && file->until <= file->needed)
        return TM_FAIL_JSON(error, tm_json_member(object, "until"), "must come after \"needed\"");
    file->first = file->last = part;
    if (file->needed > 0) {
        item->load_during = part;
        item->load_from = from;
    }
    return true;
}

bool tm_read_item(const tm_layout *layout, int index, tm_error *error)
{
    tm_item *item = &layout->items[index];
    return item->kind == TM_ITEM_PART   ? read_part(layout, index, error)
           : item->kind == TM_ITEM_TUNE ? read_tune(layout, index, error)
                                        : read_resident(layout, item, error);
}
