#include "cartridge/layout.h"

#include "formats/table.h"
#include "show/layout_moment.h"
#include "vcs/timing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"

static bool add_items(tm_layout *layout, const cJSON *list, tm_item_kind kind, const char *path,
                      tm_error *error)
{
    const char *const *keys =
        kind == TM_ITEM_PART
            ? TM_KEYS("id", "file", "start", "duration", "defines", "comment")
            : TM_KEYS("id", "file", "voices", "tuning", "tolerance", "vblank", "comment");
    for (const cJSON *object = list ? list->child : NULL; object; object = object->next) {
        const char *id = "";
        if (!tm_json_check_keys(object, keys, error) || !tm_json_require(object, "id", error) ||
            !tm_json_require(object, "file", error) || !tm_json_text(object, "id", &id, error) ||
            !tm_check_id(layout, object, id, error))
            return false;
        tm_item *item = &layout->items[layout->item_count++];
        *item = (tm_item){.kind = kind, .id = id, .source = object};
        if (!tm_json_path(object, "file", path, &item->path, error))
            return false;
    }
    return true;
}

static bool check_defines(const cJSON *defines, tm_error *error)
{
    if (defines && !cJSON_IsObject(defines))
        return TM_FAIL_JSON(error, defines, "must be an object, such as {\"SPEED\": 2}");
    for (const cJSON *define = defines ? defines->child : NULL; define; define = define->next) {
        const char *name = define->string;
        if (!strspn(name, LETTERS) || name[strspn(name, LETTERS "0123456789")])
            return TM_FAIL_JSON(error, define, "is no name for ca65; use letters, digits and _");
        if (tm_json_member(defines, name) != define)
            return TM_FAIL_JSON(error, define, "is repeated; remove one");
        double value = 0;
        if (!tm_json_real(defines, name, INT16_MIN, UINT16_MAX, &value, error))
            return false;
        if (value != floor(value))
            return TM_FAIL_JSON(error, define, "must be a whole number");
    }
    return true;
}

static bool read_items(tm_layout *layout, const char *path, tm_error *error)
{
    const cJSON *root = layout->documents, *parts = NULL, *music = NULL;
    if (!tm_json_check_keys(root, TM_KEYS("parts", "music", "end", "comment", "$schema"), error) ||
        !tm_json_require(root, "parts", error) || !tm_json_array(root, "parts", &parts, error) ||
        !tm_json_array(root, "music", &music, error))
        return false;
    layout->part_count = cJSON_GetArraySize(parts);
    layout->tune_count = cJSON_GetArraySize(music);
    if (layout->part_count < 1 || layout->part_count > TM_VCS_MOST_PARTS)
        return TM_FAIL_JSON(error, parts, "must list 1 to %d parts", TM_VCS_MOST_PARTS);
    if (layout->tune_count > 1)
        return TM_FAIL_JSON(error, music, "a cartridge plays one tune; join these in one module");
    layout->items = calloc(TM_VCS_MOST_PARTS + 1, sizeof *layout->items);
    if (!layout->items)
        return TM_FAIL_MEMORY(error);
    if (!add_items(layout, parts, TM_ITEM_PART, path, error) ||
        !add_items(layout, music, TM_ITEM_TUNE, path, error))
        return false;

    const int tune = layout->tune_count ? layout->part_count : TM_UNSET;
    for (tm_item *part = layout->items; part < layout->items + layout->part_count; part++)
        if (!tm_read_moment(layout, part->source, "start", tune, &part->start, error) ||
            !tm_json_whole(part->source, "duration", 1, TM_VCS_MOST_PART_FRAMES,
                           &part->part.duration, error) ||
            !check_defines(tm_json_member(part->source, "defines"), error))
            return false;
    return tm_read_moment(layout, root, "end", tune, &layout->end, error);
}

static bool read_voices(const cJSON *object, tm_vcs_tune_options *options, tm_error *error)
{
    const cJSON *list = NULL;
    if (!tm_json_array(object, "voices", &list, error))
        return false;
    if (!list)
        return true;
    double voices[TM_VCS_VOICES] = {0};
    for (int i = 0; i < TM_VCS_VOICES && cJSON_GetArraySize(list) == TM_VCS_VOICES; i++)
        voices[i] = cJSON_GetNumberValue(cJSON_GetArrayItem(list, i));
    return tm_vcs_tune_choose_voices(options, voices) ||
           TM_FAIL_JSON(error, list, "must be two of the voices 1 to 4, such as [1, 3]");
}

static bool load_tune(tm_vcs_layout *show, tm_file_source *source, tm_error *error)
{
    const tm_item *item = &show->layout.items[show->layout.part_count];
    const cJSON *object = item->source;
    tm_vcs_tune_options options = tm_vcs_tune_defaults(show->tv);
    if (!read_voices(object, &options, error) ||
        !tm_json_real(object, "tuning", -TM_VCS_MOST_CENTS, TM_VCS_MOST_CENTS, &options.tuning,
                      error) ||
        !tm_json_real(object, "tolerance", 1, TM_VCS_MOST_CENTS, &options.tolerance, error) ||
        !tm_json_flag(object, "vblank", &options.replay.vblank, error))
        return false;
    options.replay.no_vblank = cJSON_IsFalse(tm_json_member(object, "vblank"));
    options.setting = TM_SET_IN_LAYOUT;
    tm_bytes module;
    if (source(item->path, TM_MOD_SIZE_LIMIT, &module, error) &&
        tm_vcs_tune_convert(module, options, &show->tune, error))
        return true;
    tm_error_place(error, "%s", item->path);
    tm_item_place(item, error);
    return false;
}

static uint64_t frames_until(const void *tune, uint64_t tick)
{
    return tm_vcs_tune_frames_until(tune, tick);
}

static bool settle_times(tm_vcs_layout *show, tm_error *error)
{
    const int parts = show->layout.part_count;
    tm_asset *assets = calloc((size_t)parts + 1, sizeof *assets);
    if (!assets)
        return TM_FAIL_MEMORY(error);
    assets[parts].music.song = show->tune.song;
    assets[parts].has_rows = true;
    tm_demo demo = {show->layout,
                    assets,
                    show->timings,
                    .last_part = parts - 1,
                    .frames_until = frames_until,
                    .player = &show->tune};
    const bool ok = tm_demo_settle_times(&demo, error);
    free(assets);
    if (!ok)
        return false;

    tm_timing *last = &show->timings[parts - 1];
    show->is_endless = last->end == FRAME_NEVER;
    if (show->is_endless)
        last->end = last->start + TM_VCS_MOST_PART_FRAMES;
    for (int i = 0; i < parts; i++) {
        const tm_timing *timing = &show->timings[i];
        const int32_t wait = timing->start - (i ? timing[-1].end : 0);
        if (TM_MAX(wait, timing->end - timing->start) > TM_VCS_MOST_PART_FRAMES)
            return TM_FAIL_ITEM(error, &show->layout.items[i],
                                "%s more than %d frames; shorten that",
                                wait > TM_VCS_MOST_PART_FRAMES ? "follows a gap of" : "lasts",
                                TM_VCS_MOST_PART_FRAMES);
    }
    return true;
}

bool tm_vcs_layout_read(tm_bytes text, const char *path, tm_vcs_tv tv, tm_file_source *source,
                        tm_vcs_layout *show, tm_error *error)
{
    // Moments need no more of a machine than its clocks.
    const tm_vcs_timing timing = tm_vcs_timing_of(tv);
    const tm_clock_facts clocks = {timing.cycle_hz, TM_VCS_LINE_CYCLES, timing.frame_lines,
                                   timing.nominal_rate};
    const tm_machine machine = {.clocks = &clocks};
    *show = (tm_vcs_layout){tv, .layout.machine = &machine};
    const bool ok = tm_json_parse(text, &show->layout.documents, error) &&
                    read_items(&show->layout, path, error) &&
                    (!show->layout.tune_count || load_tune(show, source, error)) &&
                    settle_times(show, error);
    show->layout.machine = NULL;
    if (!ok)
        tm_vcs_layout_free(show);
    return ok;
}

void tm_vcs_layout_free(tm_vcs_layout *show)
{
    tm_layout_free(&show->layout);
    tm_vcs_tune_free(&show->tune);
}
