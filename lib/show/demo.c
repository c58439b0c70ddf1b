#include "show/demo.h"

#include "base/text.h"
#include "formats/table.h"
#include "show/zoom_index.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { LEAD_IN_FRAMES = 10 };

static bool load_demo(tm_bytes text, const char *path, tm_file_source *source, bool timeline_only,
                      tm_demo *demo, tm_error *error)
{
    *demo = (tm_demo){0};
    tm_layout *layout = &demo->layout;
    if (!tm_layout_read(text, path, timeline_only ? NULL : source, layout, error))
        return false;
    demo->last_part = layout->part_count - 1;
    demo->assets = calloc((size_t)layout->item_count, sizeof *demo->assets);
    demo->timings = calloc((size_t)layout->item_count, sizeof *demo->timings);
    demo->cues = calloc(tm_demo_most_cues(demo), sizeof *demo->cues);
    if (!demo->assets || !demo->timings || !demo->cues)
        return TM_FAIL_MEMORY(error);
    for (int i = 0; i < layout->item_count; i++)
        if ((!timeline_only || layout->items[i].kind == TM_ITEM_TUNE ||
             layout->items[i].file.has_parameters) &&
            !tm_asset_load(layout, &layout->items[i], source, &demo->assets[i], error))
            return false;
    if (!tm_zoom_indexes_check(layout, demo->assets, error) || !tm_demo_settle_times(demo, error))
        return false;
    for (int i = layout->part_count; !timeline_only && i < layout->part_count + layout->tune_count;
         i++) {
        const tm_timing *timing = &demo->timings[i];
        const int32_t frames = timing->end - timing->start;
        const double longest = tm_demo_tune_plays_on(demo, i)
                                   ? INFINITY
                                   : frames / tm_machine_frame_rate(layout->machine);
        if (!tm_asset_plan_tune(&layout->items[i], frames, &demo->assets[i], error) ||
            !tm_asset_cut_recording(longest, &demo->assets[i], error))
            return false;
    }
    tm_demo_make_cues(demo);
    return true;
}

bool tm_demo_load(tm_bytes text, const char *path, tm_file_source *source, bool timeline_only,
                  tm_demo *demo, tm_error *error)
{
    const bool ok = load_demo(text, path, source, timeline_only, demo, error);
    if (!ok)
        tm_demo_free(demo);
    return ok;
}

void tm_demo_free(tm_demo *demo)
{
    for (int i = 0; demo->assets && i < demo->layout.item_count; i++)
        tm_asset_free(&demo->assets[i]);
    free(demo->assets);
    free(demo->timings);
    free(demo->cues);
    tm_layout_free(&demo->layout);
    *demo = (tm_demo){0};
}

int32_t tm_demo_lead_in(const tm_demo *demo, int first)
{
    const int32_t start = demo->timings[first].start;
    int32_t frame = TM_MAX(start - LEAD_IN_FRAMES, 0);
    for (int i = 0; i < demo->layout.tune_count; i++) {
        const int32_t end = demo->timings[demo->layout.part_count + i].end;
        frame = end <= start ? TM_MAX(frame, end) : frame;
    }
    return frame;
}

static bool find_part(const tm_layout *layout, const char *id, int *part, tm_error *error)
{
    if ((*part = tm_layout_find(layout, TM_ITEM_PART, id)) != TM_UNSET)
        return true;
    tm_buffer ids = {0};
    for (int i = 0; i < layout->part_count; i++)
        tm_put_text(&ids, "%s%s", i ? ", " : "", layout->items[i].id);
    if (tm_buffer_check(&ids, error))
        tm_error_set(error, "no part is called \"%s\"; there are %s", id, (const char *)ids.data);
    tm_buffer_free(&ids);
    return false;
}

bool tm_demo_start_from(tm_demo *demo, const char *id, tm_error *error)
{
    int part;
    if (!find_part(&demo->layout, id, &part, error))
        return false;
    demo->first_part = part;
    demo->first_frame = part > 0 ? tm_demo_lead_in(demo, part) : 0;
    tm_demo_make_cues(demo);
    return true;
}

bool tm_demo_isolate(tm_demo *demo, const char *id, tm_error *error)
{
    int part;
    if (!find_part(&demo->layout, id, &part, error))
        return false;
    if (!demo->layout.items[part].path)
        return TM_FAIL_ITEM(error, &demo->layout.items[part],
                            "is only reserved, and cannot be run");
    demo->first_part = demo->last_part = part;
    demo->first_frame = demo->timings[part].earliest = demo->timings[part].start;
    tm_demo_make_cues(demo);
    return true;
}

static void put_song_symbols(const tm_demo *demo, int tune, tm_language language, tm_buffer *out)
{
    const tm_asset *asset = &demo->assets[tune];
    const tm_music *music = &asset->music;
    const char *id = demo->layout.items[tune].id;
    const int64_t start = demo->timings[tune].start;
    char name[32];
    bool seen[UINT8_MAX + 1] = {0};
    for (size_t tick = 0; tick < music->song.tick_count; tick++) {
        const unsigned position = music->song.ticks[tick].position;
        if (seen[position])
            continue;
        seen[position] = true;
        snprintf(name, sizeof name, "position_%u", position);
        tm_emit_symbol(out, language, id, name,
                       start + (int64_t)tm_asset_tick_frames(asset, demo->layout.machine, tick));
    }
    unsigned counts[TM_MOD_EFFECT_CODES] = {0};
    for (size_t i = 0; i < music->song.mark_count; i++) {
        const tm_event *mark = &music->song.marks[i];
        const unsigned code = tm_mod_effect_code(mark->cell);
        snprintf(name, sizeof name, "mark_%03x_%u", code, ++counts[code]);
        tm_emit_symbol(out, language, id, name,
                       start +
                           (int64_t)tm_asset_tick_frames(asset, demo->layout.machine, mark->tick));
    }
}

bool tm_demo_symbols(const tm_demo *demo, tm_language language, tm_buffer *out, tm_error *error)
{
    const tm_layout *layout = &demo->layout;
    for (int i = 0; i < layout->part_count + layout->tune_count; i++) {
        const tm_item *item = &layout->items[i];
        const tm_timing *timing = &demo->timings[i];
        for (int j = 0; j < i; j++)
            if (tm_caseless_equal(tm_identifier_from(item->id).text,
                                  tm_identifier_from(layout->items[j].id).text))
                return TM_FAIL_ITEM(error, item, "would get the same symbols as \"%s\"; rename one",
                                    layout->items[j].id);
        tm_emit_symbol(out, language, item->id, "start_frame", timing->start);
        tm_emit_symbol(out, language, item->id, "end_frame", timing->end);
        tm_emit_symbol(out, language, item->id, "duration",
                       timing->end == FRAME_NEVER ? FRAME_NEVER : timing->end - timing->start);
        if (item->kind == TM_ITEM_TUNE)
            put_song_symbols(demo, i, language, out);
    }
    for (int i = 0; i < layout->item_count; i++) {
        const tm_parameters *parameters = demo->assets[i].parameters;
        for (unsigned j = 0; parameters && j < parameters->count; j++)
            tm_emit_symbol(out, language, layout->items[i].id, parameters->names[j].text,
                           4 * (int64_t)j);
    }
    return true;
}
