// Turns the probe's records into figures, and finds what went wrong.
#include "base/json.h"
#include "emulator/free_cpu.h"
#include "exe/entry.h"
#include "formats/table.h"

#include <math.h>
#include <string.h>

typedef struct {
    const tm_subject *subject;
    const tm_run *run;
    const tm_probe *probe;
    cJSON *faults, *kinds;
    tm_free_cpu free_cpu;
} judge;

#define ADD_FAULT(j, ...) ADD_FAULT_OF(j, "failure", __VA_ARGS__)
#define ADD_FAULT_OF(j, kind, ...)                                                                 \
    do {                                                                                           \
        tm_error text;                                                                             \
        tm_error_set(&text, __VA_ARGS__);                                                          \
        cJSON_AddItemToArray((j)->faults, cJSON_CreateString(text.message));                       \
        cJSON_AddItemToArray((j)->kinds, cJSON_CreateString(kind));                                \
    } while (0)

// Rounds up to hundredths, so that no time is understated.
static void add_figure(cJSON *object, const char *key, double value)
{
    if (!isnan(value))
        cJSON_AddNumberToObject(object, key, ceil(value * 100 - 1e-6) / 100 + 0.0);
}

static double frames_in(const judge *j, double lines)
{
    return lines / j->subject->machine->clocks->lines_per_frame;
}

static double nominal_rate(const judge *j)
{
    return j->subject->machine->clocks->nominal_rate;
}

static double frame_at(const judge *j, uint32_t time)
{
    const tm_probe *probe = j->probe;
    return probe->parts[0].begin_frame + frames_in(j, (double)time - probe->parts[0].begin_time);
}

// A part counts from its set-up, since it may never let the launcher say that it has begun.
static const char *running_part(const judge *j)
{
    const int count = TM_MIN(j->probe->setup_count, j->subject->part_count);
    return count ? j->subject->parts[count - 1].id : NULL;
}

// What to add to a hang or a failure, where the part may be of another kind than the layout says.
static tm_error hint_at_kind(const judge *j, bool is_hang)
{
    const tm_subject *subject = j->subject;
    const int entered = j->probe->entered,
              running = TM_MIN(j->probe->setup_count, subject->part_count);
    tm_error hint = {""};
    if (subject->is_falcon)
        return hint;
    if (entered && entered <= subject->part_count && !subject->parts[entered - 1].is_standalone)
        tm_error_set(&hint, "; the entry of \"%s\" has not returned, and " TM_STANDALONE_CURE,
                     subject->parts[entered - 1].id);
    else if (is_hang && running && subject->parts[running - 1].is_standalone)
        tm_error_set(&hint, "; it must write INTENA and DMACON with a move.w or move.l, and leave "
                            "the CIAs alone");
    return hint;
}

static void judge_hang(const judge *j, const char *when)
{
    const tm_memory_map map = tm_run_memory_map(j->subject, j->run);
    tm_buffer place = {0};
    tm_crash_report(&j->run->crash, j->probe->program_counter, &map, NULL, &place);
    ADD_FAULT(j, "the demo hangs with %s shut out, %s%s%s",
              j->subject->is_falcon ? "its interrupts" : "the vertical blank",
              place.size ? (const char *)place.data : "", when, hint_at_kind(j, true).message);
    tm_buffer_free(&place);
}

static void judge_ending(const judge *j, cJSON *report)
{
    static const char *const endings[] = {"ended", "cut off", "failed", "hung", "hung"};
    const tm_probe *probe = j->probe;
    const char *part = running_part(j);
    tm_error when = {"before the first part"};
    if (part)
        tm_error_set(&when, "while part \"%s\" ran", part);
    cJSON_AddStringToObject(report, "ending", endings[j->run->ending]);
    cJSON_AddBoolToObject(report, "checked", j->run->is_checked);
    if (probe->setup_count > j->subject->part_count)
        ADD_FAULT(j, "the demo began again, as it does after a reset");
    else if (j->run->ending == TM_RUN_STALLED && probe->second_disk.asked_frames &&
             !probe->second_disk.is_found)
        ADD_FAULT(j, "the demo does not find its second disk, and waits %s", when.message);
    else if (j->run->ending == TM_RUN_STALLED)
        ADD_FAULT(j,
                  "the demo stands still %s; it is paused, or the kernel's memory is overwritten",
                  when.message);
    else if (j->run->ending != TM_RUN_SILENT)
        cJSON_AddNumberToObject(report, "last_frame", probe->last_frame);
    else if (probe->has_ended)
        ADD_FAULT(j, "the demo ended, but the system did not come back");
    else if (probe->has_booted)
        judge_hang(j, when.message);
    else
        ADD_FAULT(j, "the demo did not start on this model");
    if (j->run->ending != TM_RUN_FAILED)
        return;

    cJSON *failure = cJSON_AddObjectToObject(report, "failure");
    const tm_error message = tm_probe_failure(probe);
    cJSON_AddStringToObject(failure, "message", message.message);
    if (part)
        cJSON_AddStringToObject(failure, "part", part);
    const tm_memory_map map = tm_run_memory_map(j->subject, j->run);
    tm_buffer place = {0};
    tm_crash_report(&j->run->crash, probe->program_counter, &map, failure, &place);
    ADD_FAULT(j, "%s (%sframe %d, %s%s)", message.message,
              place.size ? (const char *)place.data : "", TM_MAX(probe->last_frame, 0),
              when.message, hint_at_kind(j, false).message);
    tm_buffer_free(&place);
}

static void judge_rate(const judge *j, const tm_subject_part *part, const tm_part_record *record)
{
    // 16.7 means every third frame.
    double period = nominal_rate(j) / part->frame_rate;
    if (fabs(period - round(period)) < period / 100)
        period = round(period);
    if (record->frames_drawn < floor((record->frames - 1) / period))
        ADD_FAULT_OF(j, "rate",
                     "part \"%s\" drew %u pictures in %u frames, %.2f a second, but its "
                     "\"frame_rate\" is %g",
                     part->id, record->frames_drawn, record->frames,
                     nominal_rate(j) * record->frames_drawn / record->frames, part->frame_rate);
    else if (frames_in(j, record->longest_lines) > ceil(period))
        ADD_FAULT_OF(
            j, "rate",
            "part \"%s\" once took %.2f frames to draw, but its \"frame_rate\" of %g allows %g",
            part->id, frames_in(j, record->longest_lines), part->frame_rate, ceil(period));
}

static tm_error cause_of_late_start(const judge *j, int index)
{
    const tm_subject_part *part = &j->subject->parts[index];
    const tm_part_record *record = &j->probe->parts[index], *before = record - (index > 0);
    const double precalc = frames_in(j, record->precalc_lines),
                 setup = frames_in(j, record->setup_lines), gap = frames_in(j, record->gap_lines);
    const double overdue = before->begin_frame +
                           (double)tm_probe_clock_frames(j->probe, index - (index > 0)) -
                           (record->due_frame - part->gap);
    tm_error cause;
    if (index > 0 && overdue > gap - part->gap && record->precalculated_beside)
        tm_error_set(&cause,
                     "loading took too long beside \"%s\", with %.0f frames for its precalculation",
                     part[-1].id, precalc);
    else if (index > 0 && overdue > gap - part->gap)
        tm_error_set(&cause, "loading took too long beside \"%s\"", part[-1].id);
    else if (index == 0 || setup > gap / 2)
        tm_error_set(&cause, "its set-up took %.2f frames, and its gap has %d", setup, part->gap);
    else if (!record->precalculated_beside && precalc > gap / 2 && precalc < gap)
        tm_error_set(&cause, "its precalculation took %.2f frames, and its gap has %d", precalc,
                     part->gap);
    else
        tm_error_set(&cause, "unpacking and preparing it took %.2f frames, and its gap has %d", gap,
                     part->gap);
    return cause;
}

static void judge_part(const judge *j, int index, cJSON *entry)
{
    const tm_subject_part *part = &j->subject->parts[index];
    const tm_part_record *record = &j->probe->parts[index];
    const bool has_timing = tm_run_has_timing(j->run);
    cJSON_AddStringToObject(entry, "id", part->id);
    cJSON_AddNumberToObject(entry, "planned_start",
                            record->has_begun ? record->due_frame : part->start);
    const uint32_t alone =
        record->precalculated_beside ? record->precalc_lines_alone : record->precalc_lines;
    if (alone)
        add_figure(entry, "precalc_frames", frames_in(j, alone));
    if (record->precalculated_beside)
        add_figure(entry, "background_frames", frames_in(j, record->precalc_lines));
    if (!record->has_begun)
        return;
    cJSON_AddNumberToObject(entry, "actual_start", record->begin_frame);
    add_figure(entry, "setup_frames", frames_in(j, record->setup_lines));
    if (index > 0)
        add_figure(entry, "gap_frames", frames_in(j, record->gap_lines));
    if (has_timing && record->begin_frame > record->due_frame)
        ADD_FAULT_OF(j, "late", "part \"%s\" started %d frames late, at frame %d: %s", part->id,
                     record->begin_frame - record->due_frame, record->begin_frame,
                     cause_of_late_start(j, index).message);
    if (has_timing && part->frame_rate > 0 && record->frames &&
        (record->has_stopped || j->run->ending == TM_RUN_CUT_OFF))
        judge_rate(j, part, record);
    if (!record->has_stopped || record->frames == 0)
        return;

    cJSON_AddNumberToObject(entry, "frames", record->frames);
    cJSON_AddNumberToObject(entry, "frames_drawn", record->frames_drawn);
    add_figure(entry, "frame_rate", nominal_rate(j) * record->frames_drawn / record->frames);
    add_figure(entry, "longest_frame",
               frames_in(j, TM_MAX(record->longest_lines, record->dropped_lines)));
    tm_free_cpu_report(&j->free_cpu, record, entry);
}

bool tm_run_knows_rates(const tm_subject *subject, const tm_run *run)
{
    for (int i = 0; i < subject->part_count; i++) {
        const tm_part_record *record = &run->probe.parts[i];
        if (record->has_begun && subject->parts[i].frame_rate > 0 && record->frames == 0)
            return false;
    }
    return tm_run_has_timing(run);
}

static void judge_loads(const judge *j, cJSON *list)
{
    const tm_probe *probe = j->probe;
    const tm_load_record *record = probe->loads - 1;
    const cJSON *load;
    cJSON_ArrayForEach(load, tm_json_member(j->subject->map, "loads"))
    {
        if (++record == probe->loads + TM_MAX_ITEMS)
            return;
        if (!record->is_ready || record->host < 0)
            continue;
        cJSON *entry = tm_json_append(list);
        const double ready = frame_at(j, record->time);
        cJSON_AddStringToObject(entry, "id", tm_json_text_of(load, "id"));
        add_figure(entry, "predicted_start", tm_json_number_of(load, "predicted_start"));
        add_figure(entry, "predicted_ready", tm_json_number_of(load, "predicted_ready"));
        add_figure(entry, "ready", ready);
        const double in_part =
            probe->parts[record->host].begin_frame + tm_json_number_of(load, "needed_in_part");
        const double needed = isnan(in_part) ? tm_json_number_of(load, "needed") : in_part;
        if (tm_run_has_timing(j->run) && ready > needed)
            ADD_FAULT_OF(j, "late", "%s \"%s\" was ready %.0f frames late",
                         tm_json_text_of(load, "kind"), tm_json_text_of(load, "id"),
                         ceil(ready - needed));
    }
}

static void report_change(const judge *j, cJSON *report)
{
    const tm_disk_record *disk = &j->probe->second_disk;
    if (!disk->is_found)
        return;
    cJSON *change = cJSON_AddObjectToObject(report, "disk_change");
    if (disk->host >= 0 && disk->host < j->subject->part_count)
        cJSON_AddStringToObject(change, "part", j->subject->parts[disk->host].id);
    cJSON_AddNumberToObject(change, "drive", disk->drive);
    cJSON_AddNumberToObject(change, "prompt_frames", disk->asked_frames);
    cJSON_AddNumberToObject(change, "waited_frames", disk->waited_frames);
}

bool tm_run_judge(const tm_subject *subject, const tm_run *run, cJSON *report, tm_error *fault)
{
    const tm_probe *probe = &run->probe;
    const tm_emulated_model planned = tm_emulated_model_for(subject->machine);
    cJSON_AddStringToObject(report, "model", tm_emulated_name(run->model));
    cJSON_AddBoolToObject(report, "planned_machine", run->model == planned);
    judge j = {subject,
               run,
               probe,
               cJSON_AddArrayToObject(report, "faults"),
               cJSON_AddArrayToObject(report, "fault_kinds"),
               {0}};
    if (!j.faults || !j.kinds || !tm_free_cpu_measure(subject, run, &j.free_cpu))
        return TM_FAIL_MEMORY(fault);
    judge_ending(&j, report);
    if (subject->is_floppy && probe->read_lines > 0)
        cJSON_AddNumberToObject(
            report, "loader_bytes_per_second",
            floor((double)probe->read_bytes / frames_in(&j, (double)probe->read_lines) *
                  tm_machine_frame_rate(subject->machine)));
    report_change(&j, report);
    cJSON *parts = cJSON_AddArrayToObject(report, "parts");
    for (int i = 0; i < subject->part_count; i++)
        judge_part(&j, i, tm_json_append(parts));
    judge_loads(&j, cJSON_AddArrayToObject(report, "loads"));
    const bool hears_music =
        tm_run_has_timing(run) || (run->is_timed && run->model == TM_FALCON_DSP);
    if (probe->dry_frames && hears_music && probe->first_dry_part < subject->part_count)
        ADD_FAULT_OF(&j, "dry", "the music ran dry for %d frames, first in part \"%s\"",
                     probe->dry_frames, subject->parts[probe->first_dry_part].id);
    tm_free_cpu_free(&j.free_cpu);

    const int count = cJSON_GetArraySize(j.faults);
    if (count > 1)
        return TM_FAIL(fault, "%s; and %d more fault%s", j.faults->child->valuestring, count - 1,
                       count == 2 ? "" : "s");
    return count == 0 || TM_FAIL(fault, "%s", j.faults->child->valuestring);
}
