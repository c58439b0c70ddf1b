// Puts the launcher's work in order: what is loaded and freed while each part plays.
#include "base/sort.h"
#include "formats/table.h"
#include "show/plan_script.h"

#include <stdlib.h>

typedef struct {
    int item;
    int32_t from, deadline;
    tm_item_kind kind;
} load;

static bool is_live(const tm_script *s, int item)
{
    for (int role = 0; role < TM_BLOCKS; role++)
        if (tm_region_size_at(tm_plan_region(s->plan, item, role), s->plan->step_count))
            return true;
    return false;
}

// Frees the tunes and files that are finished with by this frame of the running part.
static void release_spent(tm_script *s, int32_t frame, bool has_stopped)
{
    const tm_demo *demo = s->demo;
    for (int i = demo->layout.part_count; i < demo->layout.item_count; i++) {
        const tm_item *item = &demo->layout.items[i];
        if (!s->is_loaded[i] || !is_live(s, i))
            continue;
        s->item = i;
        if (item->kind == TM_ITEM_TUNE) {
            const int cue = demo->timings[i].last_cue;
            if (cue >= s->allowed_cues ||
                demo->cues[cue].frame > demo->timings[s->slot].earliest + (int64_t)frame)
                continue;
            tm_script_await(s, OP_AWAIT_CUES, cue + 1);
        } else {
            const bool is_spent = item->file.until != TM_UNSET && item->file.until <= frame;
            if (item->file.last != s->slot || !(has_stopped || is_spent))
                continue;
            tm_script_withdraw_file(s);
        }
        tm_script_release(s, i);
    }
}

static int by_urgency(const void *a, const void *b)
{
    const load *first = a, *second = b;
    if (first->from != second->from)
        return first->from < second->from ? -1 : 1;
    if (first->deadline != second->deadline)
        return first->deadline < second->deadline ? -1 : 1;
    // A part's files are there before its own code runs.
    return first->kind != second->kind ? (int)second->kind - (int)first->kind
                                       : first->item - second->item;
}

static size_t list_loads(const tm_script *s, load *loads)
{
    const tm_demo *demo = s->demo;
    size_t count = 0;
    for (int i = 0; i < demo->layout.item_count; i++) {
        const tm_item *item = &demo->layout.items[i];
        if (s->plan->choices[i].slot != s->slot)
            continue;
        const int32_t deadline =
            item->kind == TM_ITEM_FILE
                ? demo->timings[item->file.first].start + TM_MAX(item->file.needed, 0)
                : demo->timings[i].start;
        loads[count++] =
            (load){i, s->slot < demo->first_part ? 0 : item->load_from, deadline, item->kind};
    }
    // Without a time of its own, a load waits for those that are needed sooner.
    for (size_t i = 0; i < count; i++)
        if (loads[i].from == TM_UNSET) {
            loads[i].from = 0;
            for (size_t j = 0; j < count; j++)
                if (loads[j].deadline < loads[i].deadline)
                    loads[i].from = TM_MAX(loads[i].from, loads[j].from);
        }
    tm_stable_sort(loads, count, sizeof(load), by_urgency);
    return count;
}

// The drive reads one track ahead. Data that begins at the end of a track gains least from that.
static void skip_to_end_of_track(tm_plan *plan, int disk)
{
    const uint32_t track = tm_plan_machine(plan)->floppy->track_bytes;
    plan->data_bytes += track - 4 - tm_plan_disk_place(plan, disk, plan->data_bytes) % track;
}

static void run_loads(tm_script *s)
{
    load loads[TM_MAX_ITEMS];
    const size_t count = list_loads(s, loads);
    const tm_plan_options *options = &s->plan->options;
    const bool has_host = s->slot >= s->demo->first_part, changes = s->slot == s->plan->change_slot;
    int32_t awaited_frame = -1;
    if (has_host && changes) {
        tm_script_change_disk(s);
        release_spent(s, awaited_frame = (int32_t)s->demo->layout.change.frames, false);
    } else if (has_host && options->hinders_drive && options->medium == TM_MEDIUM_FLOPPY &&
               count > 0) {
        skip_to_end_of_track(s->plan, tm_plan_disk_in(s->plan, s->slot));
    }
    for (const load *next = loads; next < loads + count; next++) {
        s->item = next->item;
        if (has_host && next->from > awaited_frame) {
            if (next->from > 0)
                tm_script_await(s, OP_AWAIT_FRAME, next->from);
            awaited_frame = next->from;
            release_spent(s, next->from, false);
        }
        tm_script_load_item(s, next->item);
    }
    if (!has_host && changes)
        tm_script_change_disk(s);
}

static void stop_part(tm_script *s, int32_t gap)
{
    const tm_part_settings *part = &s->demo->layout.items[s->slot].part;
    const tm_timing *timing = &s->demo->timings[s->slot];
    s->item = s->slot;
    tm_script_mark(s, OP_STOP);
    tm_script_release(s, s->slot);
    if (s->slot < s->demo->last_part)
        release_spent(
            s, (part->shortest ? (int32_t)part->shortest : timing->end - timing->start) - gap,
            true);
}

bool tm_plan_schedule(tm_plan *plan, tm_error *error)
{
    const tm_demo *demo = plan->demo;
    tm_script state = {.plan = plan, .demo = demo}, *s = &state;
    plan->step_memory.size = 0;
    plan->step_count = plan->script_bytes = plan->data_bytes = 0;
    tm_plan_reset_regions(plan);
    for (s->slot = demo->first_part - 1; s->slot < demo->last_part; s->slot++) {
        run_loads(s);
        plan->outcomes[s->slot + 1].gap = 0;
        if (s->slot >= demo->first_part)
            stop_part(s, plan->outcomes[s->slot + 1].gap = tm_script_gap_before(s, s->slot + 1));
        tm_script_begin_part(s, s->slot + 1);
    }
    run_loads(s);
    stop_part(s, 0);
    tm_script_mark(s, OP_END);
    if (!tm_buffer_check(&plan->step_memory, error))
        return false;
    plan->steps = (tm_step *)plan->step_memory.data;
    tm_plan_close_regions(plan);
    return true;
}
