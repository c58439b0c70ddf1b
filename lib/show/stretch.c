#include "show/stretch.h"

#include "formats/table.h"
#include "show/plan_stages.h"

#include <stdlib.h>
#include <string.h>

// Up to this, the demo itself is run: that is exact, and as quick as booting for each part.
enum { SHORT_DEMO_FRAMES = 2000 };

// A part may leave results in a file for a later one.
static bool shares_file_with_next(const tm_layout *layout, int part)
{
    for (const tm_item *item = layout->items; item < layout->items + layout->item_count; item++)
        if (item->kind == TM_ITEM_FILE && !item->file.has_parameters && item->file.first <= part &&
            part < item->file.last)
            return true;
    return false;
}

int tm_stretch_end(const tm_demo *demo, int first)
{
    const tm_timing *closing = &demo->timings[demo->last_part];
    if ((closing->end == FRAME_NEVER ? closing->start : closing->end) <= SHORT_DEMO_FRAMES)
        return demo->last_part;
    int last = first;
    while (shares_file_with_next(&demo->layout, last))
        last++;
    return last;
}

// The last part that needs something which is loaded within the bounds.
static int farthest_part(const tm_plan *whole, tm_stretch_bounds bounds)
{
    const tm_demo *demo = whole->demo;
    int farthest = TM_MIN(bounds.last + 1, demo->last_part);
    for (int i = 0; i < demo->layout.item_count; i++) {
        const tm_item *item = &demo->layout.items[i];
        if (whole->choices[i].slot < bounds.first || whole->choices[i].slot > bounds.last)
            continue;
        if (item->kind != TM_ITEM_TUNE)
            farthest = TM_MAX(farthest, item->kind == TM_ITEM_PART ? i : item->file.first);
        while (item->kind == TM_ITEM_TUNE && farthest < demo->last_part &&
               demo->timings[farthest].end <= demo->timings[i].start)
            farthest++;
    }
    return farthest;
}

static void lengthen(tm_demo *demo, int part, int32_t frames)
{
    const int32_t from = demo->timings[part + 1].start;
    if (tm_demo_follows(demo, part + 1))
        demo->layout.items[part].part.duration += (uint32_t)frames;
    for (int i = 0; i < demo->layout.part_count + demo->layout.tune_count; i++) {
        tm_timing *timing = &demo->timings[i];
        if (timing->end >= from && timing->end != FRAME_NEVER)
            timing->end += frames;
        if (timing->start >= from) {
            timing->start += frames;
            timing->earliest += frames;
        }
    }
}

// Removes from the table whatever follows from parts that the stretch does not play.
static void leave_out_figures(const tm_plan *whole, tm_stretch_bounds bounds, tm_demo *demo)
{
    for (int part = demo->first_part; part <= demo->last_part; part++) {
        tm_part_settings *settings = &demo->layout.items[part].part;
        const bool has_gap = part <= bounds.last + 1 && bounds.has_gap[part];
        settings->gap =
            (tm_known_gap){tm_plan_gap_kind(whole, part), has_gap ? whole->outcomes[part].gap : 1};
        if (part > bounds.last)
            settings->free_cpu = 1;
    }
    for (int i = 0; i < demo->layout.item_count; i++) {
        const tm_item *item = &demo->layout.items[i];
        if (item->kind == TM_ITEM_FILE &&
            (item->file.first > demo->last_part || item->file.last < demo->first_part))
            demo->assets[i].file_size = 0;
    }
}

static void *copy_of(const void *array, size_t count, size_t size)
{
    void *copy = malloc(count * size);
    return copy ? memcpy(copy, array, count * size) : NULL;
}

static bool make(const tm_plan *whole, tm_stretch_bounds bounds, tm_stretch *stretch,
                 tm_error *error)
{
    tm_demo *demo = &stretch->demo;
    const size_t count = (size_t)whole->demo->layout.item_count;
    *stretch = (tm_stretch){.demo = *whole->demo};
    demo->layout.items = copy_of(demo->layout.items, count, sizeof(tm_item));
    demo->assets = copy_of(demo->assets, count, sizeof(tm_asset));
    demo->timings = copy_of(demo->timings, count, sizeof(tm_timing));
    demo->cues = calloc(tm_demo_most_cues(demo), sizeof(tm_cue));
    if (!demo->layout.items || !demo->assets || !demo->timings || !demo->cues)
        return TM_FAIL_MEMORY(error);

    demo->first_part = bounds.first;
    demo->last_part = farthest_part(whole, bounds);
    if (bounds.first > 0)
        demo->first_frame = tm_demo_lead_in(demo, bounds.first);
    if (bounds.lengthened != TM_UNSET)
        lengthen(demo, bounds.lengthened, bounds.extension);
    leave_out_figures(whole, bounds, demo);
    tm_demo_make_cues(demo);

    tm_plan_options options = whole->options;
    options.hinders_drive = !tm_stretch_is_whole(whole->demo, bounds);
    return tm_plan_follow(whole, demo, options, &stretch->plan, error);
}

bool tm_stretch_make(const tm_plan *whole, tm_stretch_bounds bounds, tm_stretch *stretch,
                     tm_error *error)
{
    const bool ok = make(whole, bounds, stretch, error);
    if (!ok)
        tm_stretch_free(stretch);
    return ok;
}

void tm_stretch_free(tm_stretch *stretch)
{
    tm_plan_free(&stretch->plan);
    free(stretch->demo.layout.items);
    free(stretch->demo.assets);
    free(stretch->demo.timings);
    free(stretch->demo.cues);
    *stretch = (tm_stretch){0};
}
