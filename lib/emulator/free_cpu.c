#include "emulator/free_cpu.h"

#include "base/json.h"
#include "formats/table.h"

#include <math.h>
#include <stdlib.h>

enum { FEWEST_FRAMES = 6, SLOW_PICTURE_FRAMES = 4 };

// The heartbeat that ends the part's first frame.
static size_t first_frame(const tm_free_cpu *free_cpu, const tm_part_record *part)
{
    return part->begin_time / free_cpu->lines_per_frame;
}

static double mean(const tm_free_cpu *free_cpu, size_t from, size_t count)
{
    double sum = 0;
    size_t known = 0;
    for (size_t i = from; i < from + count && i < free_cpu->count; i++)
        if (!isnan(free_cpu->shares[i])) {
            sum += free_cpu->shares[i];
            known++;
        }
    return known >= FEWEST_FRAMES ? TM_MIN(sum / (double)known, 1) : NAN;
}

// Without the map, only frames in which the launcher waited or read can be trusted.
static void add_step(tm_free_cpu *free_cpu, const cJSON *step, size_t from, size_t last,
                     double frame_cycles)
{
    const double cycles = cJSON_GetNumberValue(step);
    for (size_t i = from; i <= last && i < free_cpu->count; i++)
        if (!isnan(cycles))
            free_cpu->shares[i] += cycles / frame_cycles / (double)(last - from + 1);
        else if (step ? last > from : free_cpu->shares[i] == 0)
            free_cpu->shares[i] = NAN;
}

bool tm_free_cpu_measure(const tm_subject *subject, const tm_run *run, tm_free_cpu *free_cpu)
{
    const tm_probe *probe = &run->probe;
    free_cpu->lines_per_frame = subject->machine->clocks->lines_per_frame;
    // Steps are counted at this speed too. They run no faster, so no share is overstated.
    const double frame_cycles =
        tm_machine_frame_cycles(subject->machine) * tm_emulated_idle_speed(run->model);
    free_cpu->count = frame_cycles > 0 ? probe->heartbeats.size : 0;
    free_cpu->heartbeats = probe->heartbeats.data;
    double *shares = free_cpu->shares = calloc(free_cpu->count + 1, sizeof *shares);
    if (!shares)
        return false;
    for (size_t i = 0; i < free_cpu->count; i++) {
        const int code = probe->heartbeats.data[i] - PROBE_HEARTBEAT;
        const int units = code + 3 * TM_MAX(code - PROBE_FINE_UNITS, 0);
        shares[i] = probe->heartbeats.data[i] == PROBE_UNMEASURED
                        ? NAN
                        : units * WORK_UNIT_TURNS * WORK_TURN_CYCLES / frame_cycles;
    }

    const cJSON *steps = tm_json_member(subject->map, "step_cycles");
    const cJSON *step = steps ? steps->child : NULL;
    for (size_t at = 0; at + 8 <= probe->steps.size; at += 4, step = step ? step->next : NULL) {
        const size_t from = tm_load32(probe->steps.data + at),
                     last = tm_load32(probe->steps.data + at + 4);
        add_step(free_cpu, step, from, last, frame_cycles);
    }
    return true;
}

void tm_free_cpu_free(tm_free_cpu *free_cpu)
{
    free(free_cpu->shares);
}

static double percent(double share)
{
    return floor(1000 * share) / 10;
}

// What the part's pictures suggest, where too few of its frames are known; and else NAN.
static double expected_share(const tm_free_cpu *free_cpu, const tm_part_record *part)
{
    const size_t from = first_frame(free_cpu, part);
    size_t known = 0, unmeasured = 0;
    for (size_t i = from; i < from + part->frames && i < free_cpu->count; i++) {
        known += isnan(free_cpu->shares[i]) ? 0 : 1;
        unmeasured += free_cpu->heartbeats[i] == PROBE_UNMEASURED;
    }
    const bool is_slow = part->frames >= SLOW_PICTURE_FRAMES * part->frames_drawn;
    if (!free_cpu->count || part->frames < FEWEST_FRAMES ||
        (known >= FEWEST_FRAMES && !(is_slow && unmeasured > part->frames / 2)))
        return NAN;
    // One that draws without waiting leaves the rest of a frame for each picture, when it is asked.
    const double longest = (double)part->longest_lines / free_cpu->lines_per_frame;
    if (longest > 1 && unmeasured > part->frames / 2)
        return 0.5 * part->frames_drawn / part->frames;
    // A precalculation has hidden it all.
    return 1 - longest / floor(longest + 1);
}

void tm_free_cpu_report(const tm_free_cpu *free_cpu, const tm_part_record *part, cJSON *entry)
{
    const double expected = expected_share(free_cpu, part);
    const double overall =
        isnan(expected) ? mean(free_cpu, first_frame(free_cpu, part), part->frames) : expected;
    if (isnan(overall))
        return;
    cJSON *profile = cJSON_CreateArray();
    double least = overall;
    for (size_t frame = 0; frame < part->frames; frame += TM_PROFILE_FRAMES) {
        // The last window reaches back, so that it too holds whole periods of an effect.
        const size_t length = TM_MIN(TM_PROFILE_FRAMES, part->frames);
        const size_t from = first_frame(free_cpu, part) + TM_MIN(frame, part->frames - length);
        const double share = isnan(expected) ? mean(free_cpu, from, length) : expected;
        cJSON_AddItemToArray(profile, cJSON_CreateNumber(percent(isnan(share) ? overall : share)));
        least = share < least ? share : least;
    }
    cJSON_AddNumberToObject(entry, "free_cpu", percent(least));
    cJSON_AddNumberToObject(entry, "mean_free_cpu", percent(overall));
    cJSON_AddItemToObject(entry, "free_cpu_profile", profile);
}
