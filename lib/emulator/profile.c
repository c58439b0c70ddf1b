#include "emulator/profile.h"

#include "base/sort.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *const tm_activity_names[TM_ACTIVITIES] = {"main",       "blitter",  "beam",
                                                      "interrupts", "launcher", "before"};

// The library's wait, which polls its queue and not the hardware.
static const char queue_wait[] = "TmBlitWait";

typedef struct {
    tm_time_sample sample;
    tm_map_place place;
} named_sample;

// How much two samples have in common.
enum { PART, ACTIVITY, ROUTINE, LABEL };

static int compare_numbers(uint32_t a, uint32_t b)
{
    return (a > b) - (a < b);
}

static int compare_addresses(const void *first, const void *second)
{
    const tm_time_sample *a = first, *b = second;
    return a->script_offset != b->script_offset
               ? compare_numbers(a->script_offset, b->script_offset)
               : compare_numbers(a->address, b->address);
}

static int compare_down_to(int level, const named_sample *a, const named_sample *b)
{
    int order = a->sample.part - b->sample.part;
    if (!order && level >= ACTIVITY)
        order = compare_numbers(a->sample.activity, b->sample.activity);
    if (!order && level >= ROUTINE)
        order = strcmp(a->place.owner, b->place.owner);
    if (!order && level >= ROUTINE)
        order = strcmp(a->place.routine, b->place.routine);
    if (!order && level >= ROUTINE && a->place.owner[0]) // two files may use one name
        order = compare_numbers(a->sample.address - a->place.routine_offset,
                                b->sample.address - b->place.routine_offset);
    return !order && level >= LABEL ? strcmp(a->place.label, b->place.label) : order;
}

static int compare_names(const void *a, const void *b)
{
    return compare_down_to(LABEL, a, b);
}

static tm_map_place find_place(tm_memory_map *map, const tm_time_sample *sample)
{
    map->script_offset = sample->script_offset;
    const tm_map_place place = tm_memory_map_find(map, sample->address);
    const char *name = tm_address_is_in_rom(sample->address) ? "(the ROM)" : "(outside any hunk)";
    return place.owner ? place : (tm_map_place){.owner = "", .label = name, .routine = name};
}

static void name_samples(tm_memory_map map, named_sample *samples, size_t count)
{
    tm_stable_sort(samples, count, sizeof *samples, compare_addresses);
    for (named_sample *at = samples; at < samples + count; at++) {
        at->place = at > samples && compare_addresses(at, at - 1) == 0
                        ? at[-1].place
                        : find_place(&map, &at->sample);
        if (at->sample.activity != TM_ACTIVITY_BEFORE && strcmp(at->place.routine, queue_wait) == 0)
            at->sample.activity = TM_ACTIVITY_BLITTER;
    }
    tm_stable_sort(samples, count, sizeof *samples, compare_names);
}

typedef struct {
    const tm_subject *subject;
    const tm_run *run;
    double cycles_per_clock;
} summing;

static void sort_by_cost(cJSON *list)
{
    for (int unsorted = cJSON_GetArraySize(list); unsorted > 0; unsorted--) {
        cJSON *most = list->child, *entry = most;
        for (int i = 0; i < unsorted; i++, entry = entry->next)
            if (tm_json_number_of(entry, "cycles") > tm_json_number_of(most, "cycles"))
                most = entry;
        cJSON_AddItemToArray(list, cJSON_DetachItemViaPointer(list, most));
    }
}

// Fills in the entry for the samples from `first` on that are alike at this level, and returns
// their end.
static const named_sample *describe(const summing *s, int level, const named_sample *first,
                                    const named_sample *end, cJSON *entry)
{
    const char *const names[] = {[PART] = s->subject->parts[first->sample.part].id,
                                 [ACTIVITY] = tm_activity_names[first->sample.activity],
                                 [ROUTINE] = first->place.routine,
                                 [LABEL] = first->place.label};
    double clocks = 0, count = 0;
    const named_sample *at = first;
    for (; at < end && compare_down_to(level, first, at) == 0; at++)
        if (level > PART || at->sample.activity != TM_ACTIVITY_BEFORE) {
            clocks += at->sample.clocks;
            count++;
        }
    cJSON_AddStringToObject(entry, level == PART ? "id" : "name", names[level]);
    if (level == ROUTINE)
        cJSON_AddStringToObject(entry, "owner", first->place.owner);
    cJSON_AddNumberToObject(entry, "cycles", round(clocks * s->cycles_per_clock));
    cJSON_AddNumberToObject(entry, "samples", count);
    if (level == PART) {
        // The kernel counts a picture when it is shown, which the last one never is.
        const double frames = clocks / tm_emulated_frame_clocks(s->run->model);
        cJSON_AddNumberToObject(entry, "frames", round(100 * frames) / 100);
        cJSON_AddNumberToObject(
            entry, "pictures",
            fmin(s->run->samples.pictures[first->sample.part] + 1, round(frames)));
    }
    return at;
}

static bool add_list(const summing *s, int level, const named_sample *at, const named_sample *end,
                     cJSON *parent)
{
    static const char *const keys[] = {
        [PART] = "parts", [ACTIVITY] = "activities", [ROUTINE] = "routines", [LABEL] = "labels"};
    cJSON *list = cJSON_AddArrayToObject(parent, keys[level]);
    while (list && at < end) {
        cJSON *entry = tm_json_append(list);
        const named_sample *next = describe(s, level, at, end, entry);
        if (!entry || (level < LABEL && !add_list(s, level + 1, at, next, entry)))
            return false;
        at = next;
    }
    if (list && level >= ROUTINE)
        sort_by_cost(list);
    return list;
}

bool tm_profile_make(const tm_subject *subject, const tm_run *run, cJSON *profile, tm_error *error)
{
    const tm_buffer *list = &run->samples.list;
    const size_t count = list->size / sizeof(tm_time_sample);
    named_sample *samples = list->out_of_memory ? NULL : calloc(count + 1, sizeof *samples);
    if (!samples)
        return TM_FAIL_MEMORY(error);
    for (size_t i = 0; i < count; i++)
        samples[i].sample = ((const tm_time_sample *)list->data)[i];
    name_samples(tm_run_memory_map(subject, run), samples, count);

    const summing s = {subject, run, tm_emulated_cycles_per_clock(run->model)};
    cJSON_AddStringToObject(profile, "model", tm_emulated_name(run->model));
    cJSON_AddNumberToObject(profile, "frame_cycles",
                            s.cycles_per_clock * tm_emulated_frame_clocks(run->model));
    const bool ok = add_list(&s, PART, samples, samples + count, profile) || TM_FAIL_MEMORY(error);
    free(samples);
    return ok;
}
