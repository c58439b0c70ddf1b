// The music's cues, for the stretch of the demo that is being built.
#include "formats/table.h"
#include "show/demo.h"

#include <math.h>

enum { FULL_VOLUME = TM_MAX_VOLUME << 16 };

static uint32_t ticks_in(const tm_asset *asset, const tm_machine *machine, int32_t frames)
{
    if (asset->recording_tick_seconds > 0)
        return (uint32_t)lround(frames / tm_machine_frame_rate(machine) /
                                asset->recording_tick_seconds);
    uint32_t low = 0, high = (uint32_t)frames * 3; // 255 BPM is 2.04 ticks a frame
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (tm_asset_tick_frames(asset, machine, middle) < (uint64_t)frames)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void add_playing_cues(tm_demo *demo, int tune, int32_t start)
{
    const tm_tune_settings *settings = &demo->layout.items[tune].tune;
    const tm_timing *timing = &demo->timings[tune];
    const int32_t played = start - timing->start;
    tm_cue cue = {.frame = start, .kind = CUE_START, .tune = tune, .volume = FULL_VOLUME};
    if (!demo->assets[tune].stream.chunks)
        cue.skip_ticks = ticks_in(&demo->assets[tune], demo->layout.machine, played);
    if (played < (int32_t)settings->fade_in) {
        cue.volume_step = TM_MAX(FULL_VOLUME / (int32_t)settings->fade_in, 1);
        cue.volume = cue.volume_step * played;
    }
    demo->cues[demo->cue_count++] = cue;
    if (settings->fade) {
        const int32_t step = TM_MAX(FULL_VOLUME / (int32_t)settings->fade, 1);
        const int32_t frame = TM_MAX(timing->end - (int32_t)settings->fade, start);
        demo->cues[demo->cue_count++] =
            (tm_cue){frame, CUE_FADE, tune, step * (timing->end - frame), -step, 0};
    }
}

bool tm_demo_tune_plays_on(const tm_demo *demo, int tune)
{
    const tm_layout *layout = &demo->layout;
    const tm_tune_settings *settings = &layout->items[tune].tune;
    return tune == layout->part_count + layout->tune_count - 1 &&
           settings->stop.kind == TM_AT_NONE && !settings->fade;
}

void tm_demo_make_cues(tm_demo *demo)
{
    const tm_layout *layout = &demo->layout;
    const bool is_whole = demo->last_part == layout->part_count - 1;
    const int32_t end = is_whole ? FRAME_NEVER : demo->timings[demo->last_part].end;
    demo->cue_count = 0;
    for (int i = layout->part_count; i < layout->part_count + layout->tune_count; i++) {
        tm_timing *timing = &demo->timings[i];
        timing->first_cue = timing->last_cue = TM_UNSET;
        if (timing->end <= demo->first_frame || timing->start >= end)
            continue;
        timing->first_cue = demo->cue_count;
        if (layout->items[i].path)
            add_playing_cues(demo, i, TM_MAX(timing->start, demo->first_frame));
        timing->last_cue = demo->cue_count;
        const bool plays_on = tm_demo_tune_plays_on(demo, i);
        demo->cues[demo->cue_count++] =
            (tm_cue){.frame = plays_on ? FRAME_NEVER : timing->end, .kind = CUE_STOP, .tune = i};
    }
}
