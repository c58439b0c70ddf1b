// Turns moments into frames. A start may depend on another part's or a tune's, so each is worked
// out on demand, and one that comes to depend on itself is refused.
#include "formats/table.h"
#include "show/demo.h"

enum { NOT_KNOWN = -1, UNDER_WAY = -2 };

static bool settle_start(tm_demo *demo, int index, tm_error *error);

static bool tick_matches(const tm_song *song, size_t tick, const tm_moment *moment)
{
    const tm_tick *at = &song->ticks[tick];
    if (!at->starts_row || at->position != moment->position)
        return false;
    return moment->row >= 0 ? at->row == moment->row : tick == 0 || at[-1].position != at->position;
}

// Counts the moment's occurrences in the song's ticks from `from` on, up to the nth.
static uint32_t find_occurrence(const tm_song *song, const tm_moment *moment, size_t from,
                                uint32_t nth, uint64_t *tick)
{
    uint32_t count = 0;
    const size_t end = moment->kind == TM_AT_MARK ? song->mark_count : song->tick_count;
    for (size_t i = 0; i < end && count < nth; i++) {
        const tm_event *mark = moment->kind == TM_AT_MARK ? &song->marks[i] : NULL;
        *tick = mark ? mark->tick : i;
        count += *tick >= from && (mark ? mark->cell.effect == moment->effect &&
                                              mark->cell.parameter == moment->parameter
                                        : tick_matches(song, i, moment));
    }
    return count;
}

static bool frames_into_tune(const tm_demo *demo, const tm_moment *moment, int64_t *frames,
                             tm_error *error)
{
    const tm_item *tune = &demo->layout.items[moment->item];
    const tm_asset *asset = &demo->assets[moment->item];
    const tm_song *song = &asset->music.song;
    if (!tune->path)
        return TM_FAIL(error, "\"%s\" is only reserved, and has no positions; give a frame",
                       tune->id);
    if (asset->stream.chunks || asset->recording_tick_seconds > 0)
        return TM_FAIL(error, "\"%s\" is a recording, and has no positions or marks; give seconds",
                       tune->id);
    if (!asset->has_rows && (moment->kind == TM_AT_MARK || moment->row > 0))
        return TM_FAIL(error,
                       "LSP files hold no rows or marks; give the module as the file of \"%s\"",
                       tune->id);

    uint64_t tick = 0;
    const uint32_t found = find_occurrence(song, moment, 0, moment->nth, &tick);
    if (found < moment->nth) {
        const uint32_t each_loop =
            song->stops ? 0 : find_occurrence(song, moment, song->loop_tick, UINT32_MAX, &tick);
        const char *what = moment->kind == TM_AT_MARK ? "mark"
                           : moment->row < 0          ? "position"
                                                      : "row";
        if (found == 0)
            return TM_FAIL(error, "\"%s\" never plays that %s", tune->id, what);
        if (each_loop == 0)
            return TM_FAIL(error, "\"%s\" plays that %s only %u time%s", tune->id, what, found,
                           found == 1 ? "" : "s");
        const uint32_t later = moment->nth - found - 1;
        find_occurrence(song, moment, song->loop_tick, later % each_loop + 1, &tick);
        tick += (uint64_t)(later / each_loop + 1) * (song->tick_count - song->loop_tick);
    }
    *frames =
        (int64_t)(demo->frames_until ? demo->frames_until(demo->player, tick)
                                     : tm_asset_tick_frames(asset, demo->layout.machine, tick));
    return true;
}

static bool settle_moment(tm_demo *demo, const tm_moment *moment, int32_t *frame, tm_error *error)
{
    int64_t sum = moment->offset, frames = 0;
    if (moment->kind != TM_AT_FRAME) {
        if (!settle_start(demo, moment->item, error))
            return false;
        if (moment->kind != TM_AT_PART && !frames_into_tune(demo, moment, &frames, error)) {
            tm_json_place(moment->source, error);
            return false;
        }
        sum += demo->timings[moment->item].start + frames;
    }
    if (sum < 0 || sum > TM_FRAME_LIMIT)
        return TM_FAIL_JSON(error, moment->source, "comes to frame %lld, outside 0 to %d",
                            (long long)sum, TM_FRAME_LIMIT);
    *frame = (int32_t)sum;
    return true;
}

static bool settle_start(tm_demo *demo, int index, tm_error *error)
{
    const tm_item *item = &demo->layout.items[index];
    int32_t *start = &demo->timings[index].start;
    if (*start == UNDER_WAY)
        return TM_FAIL_ITEM(error, item, "its start depends on itself");
    if (*start != NOT_KNOWN)
        return true;
    *start = UNDER_WAY;
    if (item->start.kind != TM_AT_NONE)
        return settle_moment(demo, &item->start, start, error);
    if (item->kind == TM_ITEM_TUNE || index == 0) {
        *start = 0;
        return true;
    }
    if (item[-1].part.duration == 0)
        return TM_FAIL_ITEM(error, item,
                            "has no \"start\"; give it one, or give \"%s\" a \"duration\"",
                            item[-1].id);
    if (!settle_start(demo, index - 1, error))
        return false;
    *start = demo->timings[index - 1].start + (int32_t)item[-1].part.duration;
    return *start <= TM_FRAME_LIMIT ||
           TM_FAIL_ITEM(error, item, "starts after frame %d, the last", TM_FRAME_LIMIT);
}

bool tm_demo_follows(const tm_demo *demo, int part)
{
    const tm_layout *layout = &demo->layout;
    const tm_moment *start = part == layout->part_count ? &layout->end : &layout->items[part].start;
    return part > 0 && start->kind == TM_AT_NONE && layout->items[part - 1].part.duration > 0;
}

static bool settle_part_end(tm_demo *demo, int index, tm_error *error)
{
    const tm_layout *layout = &demo->layout;
    const tm_item *item = &layout->items[index];
    tm_timing *timing = &demo->timings[index];
    const bool is_last = index == demo->last_part;
    const int32_t duration = (int32_t)item->part.duration;
    int32_t next = !is_last ? timing[1].start : duration ? timing->start + duration : FRAME_NEVER;
    if (is_last && layout->end.kind != TM_AT_NONE) {
        if (duration)
            return TM_FAIL_ITEM(error, item,
                                "has a \"duration\", and the demo an \"end\"; remove one");
        if (!settle_moment(demo, &layout->end, &next, error))
            return false;
    }
    timing->end = duration ? timing->start + duration : next;
    if (next <= timing->start || next < timing->end)
        return TM_FAIL_ITEM(error, item, "%s at frame %d, but %s%s at frame %d",
                            next <= timing->start ? "starts" : "ends",
                            next <= timing->start ? timing->start : timing->end,
                            is_last ? "the demo" : item[1].id, is_last ? " ends" : " starts", next);
    timing->earliest = timing->start;
    if (tm_demo_follows(demo, index)) {
        const tm_part_settings *before = &item[-1].part;
        timing->earliest =
            timing[-1].earliest + (int32_t)(before->shortest ? before->shortest : before->duration);
    }
    return true;
}

static bool settle_tune_end(tm_demo *demo, int index, tm_error *error)
{
    const tm_layout *layout = &demo->layout;
    const tm_item *item = &layout->items[index];
    tm_timing *timing = &demo->timings[index];
    const bool is_last = index == layout->part_count + layout->tune_count - 1;
    const int32_t next = is_last ? demo->timings[demo->last_part].end : timing[1].start;
    timing->end = next;
    if (item->tune.stop.kind != TM_AT_NONE &&
        !settle_moment(demo, &item->tune.stop, &timing->end, error))
        return false;
    if (TM_MIN(next, timing->end) <= timing->start)
        return TM_FAIL_ITEM(error, item, "starts at frame %d, but is over at frame %d",
                            timing->start, TM_MIN(next, timing->end));
    if (!is_last && timing->end > next)
        return TM_FAIL_ITEM(error, item, "stops at frame %d, but \"%s\" replaces it at frame %d",
                            timing->end, item[1].id, next);
    if (item->tune.fade && timing->end == FRAME_NEVER)
        return TM_FAIL_ITEM(error, item, "cannot fade, since it never ends; give it a \"stop\"");
    if ((int64_t)item->tune.fade + item->tune.fade_in > timing->end - timing->start)
        return TM_FAIL_ITEM(error, item, "its fades are longer than the %d frames that it plays",
                            timing->end - timing->start);
    return true;
}

bool tm_demo_settle_times(tm_demo *demo, tm_error *error)
{
    const int parts = demo->layout.part_count, timed = parts + demo->layout.tune_count;
    for (int i = 0; i < timed; i++)
        demo->timings[i].start = NOT_KNOWN;
    for (int i = 0; i < timed; i++)
        if (!settle_start(demo, i, error))
            return false;
    for (int i = 0; i < timed; i++)
        if (!(i < parts ? settle_part_end(demo, i, error) : settle_tune_end(demo, i, error)))
            return false;
    return true;
}
