// Says what the forecast found to be late, and what would cure it.
#include "show/feed.h"
#include "show/plan_stages.h"

#include <math.h>

tm_error tm_plan_describe_lateness(const tm_plan *plan, int index)
{
    const tm_item *items = plan->demo->layout.items, *item = &items[index];
    const tm_outcome *outcome = &plan->outcomes[index];
    const tm_item *host =
        &items[item->kind == TM_ITEM_PART ? index - 1 : plan->choices[index].slot];
    const double late = ceil(-outcome->margin);
    const double waited =
        (outcome->load_start - plan->outcomes[host - items].begin) / tm_plan_frame_rate(plan);
    tm_error gap = {""}, wait = {""}, error;
    if (host - items == plan->change_slot)
        tm_error_set(&wait, " after the %u frames of the \"disk_change\",",
                     plan->demo->layout.change.frames);
    else if (waited >= 1)
        tm_error_set(&wait, ", after a wait of %.1f s for its turn,", waited);
    if (outcome->gap > 1)
        tm_error_set(&gap, ", and it needs %d black frames before its start", outcome->gap);
    tm_error_set(
        &error,
        "would be %.0f frames (%.1f s) late: loading takes %.1f s%s while \"%s\" leaves %.0f%% "
        "of the CPU free%s%s; %s %.0f frames later, %s",
        late, late / tm_plan_frame_rate(plan),
        (outcome->ready - outcome->load_start) / tm_plan_frame_rate(plan), wait.message, host->id,
        100 * host->part.free_cpu, host->part.free_cpu_is_known ? "" : " (assumed)", gap.message,
        item->kind == TM_ITEM_FILE ? "use it" : "start it", late,
        plan->is_measured ? "or make it smaller"
                          : "make it smaller, load it earlier, or let the emulator measure it");
    tm_item_place(item, &error);
    return error;
}

tm_error tm_plan_describe_drought(const tm_plan *plan, int tune)
{
    const tm_demo *demo = plan->demo;
    const tm_outcome *outcome = &plan->outcomes[tune];
    const tm_feed feed = tm_feed_of(demo, tune);
    const double slots = feed.slots + ceil(outcome->dry_frames / feed.piece_frames) + 1;
    int part = demo->first_part;
    while (part < demo->last_part && plan->outcomes[part + 1].begin <= outcome->dry_time)
        part++;
    tm_error error;
    tm_error_set(&error,
                 "would run dry for %.1f s near frame %.0f, in \"%s\"; raise its \"buffer\" to "
                 "\"%.0fk\", leave more CPU free, or shorten a precalculation",
                 outcome->dry_frames / tm_plan_frame_rate(plan), outcome->dry_time,
                 demo->layout.items[part].id, ceil(slots * feed.piece_bytes / 1024));
    tm_item_place(&demo->layout.items[tune], &error);
    return error;
}

// A part that was loaded long before can still be held up while its predecessor runs.
static double time_of_lateness(const tm_plan *plan, int index)
{
    const bool has_predecessor = index > 0 && index < plan->demo->layout.part_count;
    const double ready = plan->outcomes[index].ready;
    return has_predecessor ? TM_MAX(ready, plan->outcomes[index - 1].begin) : ready;
}

int tm_plan_first_late(const tm_plan *plan)
{
    int first = TM_UNSET;
    for (int i = 0; i < plan->demo->layout.item_count; i++)
        if (plan->outcomes[i].margin < 0 &&
            (first == TM_UNSET || time_of_lateness(plan, i) < time_of_lateness(plan, first)))
            first = i;
    return first;
}

bool tm_plan_check_times(const tm_plan *plan, tm_error *error)
{
    const int first = tm_plan_first_late(plan);
    if (first != TM_UNSET) {
        *error = tm_plan_describe_lateness(plan, first);
        return false;
    }
    for (int i = 0; i < plan->demo->layout.item_count; i++)
        if (plan->outcomes[i].dry_frames > 0) {
            *error = tm_plan_describe_drought(plan, i);
            return false;
        }
    return true;
}
