#include "proof/trial.h"

#include "base/sort.h"
#include "disk/floppy.h"
#include "emulator/run.h"
#include "formats/table.h"
#include "show/contents.h"
#include "show/map.h"

#include <libdeflate.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KB = 1024 };

typedef struct {
    tm_emulated_model model;
    const char *settings;
} bench;

// An A500 that needs more memory gets it on the chip bus, so that it is no faster.
static bool choose_bench(const tm_plan *plan, bench *chosen)
{
    const uint64_t chip = plan->pool_bytes[TM_POOL_CHIP], other = plan->pool_bytes[TM_POOL_OTHER];
    const bool is_floppy = plan->options.medium == TM_MEDIUM_FLOPPY;
    const uint64_t system = is_floppy ? 0 : 640 * KB;
    *chosen = (bench){tm_emulated_model_for(tm_plan_machine(plan)), ""};
    if (chosen->model == TM_FALCON) {
        chosen->model = tm_emulated_falcon_for(tm_plan_machine(plan), chip + other);
        return chip + other + system <= 14336 * KB;
    }
    if (chosen->model != TM_AMIGA_500)
        return other + system <= 8192 * KB && chip + system / 8 <= 2048 * KB;
    if (!is_floppy || chip > 512 * KB || other > 512 * KB)
        chosen->settings = "chip_memory = 2048\nslow_memory = 1536\n";
    return other + system <= 1536 * KB && chip + system / 4 <= 2048 * KB;
}

bool tm_trials_are_possible(const tm_plan *plan, tm_error *error)
{
    bench unused;
    if (!tm_emulator_can_measure(tm_emulated_model_for(tm_plan_machine(plan)), error))
        return false;
    return choose_bench(plan, &unused) ||
           TM_FAIL(error, "no emulated %s has as much memory as the demo needs",
                   tm_machine_names[tm_machine_id_of(tm_plan_machine(plan))]);
}

typedef struct {
    tm_trial *trial;
    bench bench;
    int last_part; // of the stretch's own, at whose start the run ends
    char key[48];
    cJSON *report;
    tm_error error;
} job;

static bool write_medium(const tm_plan *plan, tm_buffer *file, tm_buffer *data, tm_error *error)
{
    tm_disk_contents contents;
    if (!tm_plan_contents(plan, &contents, error))
        return false;
    const bool ok =
        tm_plan_write_medium(plan, &contents, file, error) &&
        (tm_plan_disk_count(plan) == 1 || tm_floppy_write_second(&contents, data, error));
    if (plan->options.medium == TM_MEDIUM_DRAWER) {
        *data = contents.data;
        contents.data = (tm_buffer){0};
    }
    tm_disk_contents_free(&contents);
    return ok;
}

static bool name_job(job *work, tm_error *error)
{
    tm_buffer all = {0}, data = {0};
    bool ok = write_medium(&work->trial->stretch.plan, &all, &data, error);
    tm_put_text(&all, "%s%s%d %d", tm_emulated_settings(work->bench.model), work->bench.settings,
                work->last_part, work->trial->is_dry);
    ok = ok && tm_buffer_check(&all, error);
    if (ok) {
        uint32_t crc = libdeflate_crc32(0, all.data, all.size),
                 sum = libdeflate_adler32(1, all.data, all.size);
        if (data.size) {
            crc = libdeflate_crc32(crc, data.data, data.size);
            sum = libdeflate_adler32(sum, data.data, data.size);
        }
        snprintf(work->key, sizeof work->key, "%08x%08x%zx", crc, sum, all.size + data.size);
    }
    tm_buffer_free(&all);
    tm_buffer_free(&data);
    return ok;
}

static bool run_subject(const tm_trials *trials, job *work, tm_subject *subject)
{
    const tm_run_options options = {.emulator = {.model = work->bench.model,
                                                 .is_headless = true,
                                                 .settings = work->bench.settings,
                                                 .is_cancelled = trials->is_cancelled},
                                    .hang_frames = TM_RUN_HANG_SECONDS *
                                                   subject->machine->clocks->nominal_rate,
                                    .last_frame = FRAME_NEVER,
                                    .parts_to_begin = work->last_part,
                                    .is_dry = work->trial->is_dry};
    tm_run *run = malloc(sizeof *run);
    bool ok =
        (run || TM_FAIL_MEMORY(&work->error)) && tm_run_demo(subject, options, run, &work->error);
    if (ok) {
        // The faults are in the report, and a report without them ran out of memory.
        tm_run_judge(subject, run, work->report = cJSON_CreateObject(), &work->error);
        ok = tm_json_member(work->report, "loads") || TM_FAIL_MEMORY(&work->error);
        tm_run_free(run);
    }
    free(run);
    return ok;
}

static void run_job(const tm_trials *trials, job *work)
{
    const tm_plan *plan = &work->trial->stretch.plan;
    tm_buffer file = {0}, data = {0};
    tm_subject subject;
    bool ok = write_medium(plan, &file, &data, &work->error) &&
              tm_subject_read(tm_buffer_bytes(&file), NULL, &subject, &work->error);
    if (ok) {
        subject.data = tm_buffer_bytes(&data);
        tm_plan_write_map(plan, subject.map = cJSON_CreateObject());
        tm_subject_end(&subject);
        ok = run_subject(trials, work, &subject);
        tm_subject_free(&subject);
    }
    if (!ok) {
        cJSON_Delete(work->report);
        work->report = NULL;
    }
    tm_buffer_free(&file);
    tm_buffer_free(&data);
}

static const cJSON *recall(tm_trials *trials, const char *key)
{
    cJSON *report = cJSON_DetachItemFromObjectCaseSensitive(trials->remembered, key);
    if (report)
        cJSON_AddItemToObject(trials->used, key, report);
    return tm_json_member(trials->used, key);
}

static int32_t frames_of(const job *work)
{
    const tm_trial *trial = work->trial;
    const tm_timing *timings = trial->stretch.demo.timings;
    return timings[trial->bounds.last].end - timings[trial->bounds.first].start;
}

static int longest_first(const void *a, const void *b)
{
    return (frames_of(a) < frames_of(b)) - (frames_of(a) > frames_of(b));
}

static void run_jobs(const tm_trials *trials, job *jobs, size_t count)
{
    size_t done = 0;
    tm_stable_sort(jobs, count, sizeof *jobs, longest_first);
    trials->progress("measuring", 0, count);
#pragma omp parallel for schedule(dynamic)
    for (size_t i = 0; i < count; i++) {
        if (trials->is_cancelled())
            tm_error_set(&jobs[i].error, "interrupted");
        else
            run_job(trials, &jobs[i]);
#pragma omp critical
        trials->progress("measuring", ++done, count);
    }
}

bool tm_trials_run(tm_trials *trials, tm_trial *list, size_t count, tm_error *error)
{
    if (!trials->used)
        trials->used = cJSON_CreateObject();
    job *jobs = calloc(count + 1, sizeof *jobs);
    bool ok = (jobs && trials->used) || TM_FAIL_MEMORY(error);
    size_t wanted = 0;
    for (tm_trial *trial = list; ok && trial < list + count; trial++) {
        job *work = &jobs[wanted];
        const tm_stretch_bounds bounds = trial->bounds;
        const bool has_next = bounds.last < trial->stretch.demo.last_part;
        *work = (job){trial, .last_part = has_next ? bounds.last - bounds.first + 2 : 0};
        choose_bench(&trial->stretch.plan, &work->bench);
        ok = name_job(work, error);
        wanted += ok && !(trial->report = recall(trials, work->key));
    }
    if (ok && wanted)
        run_jobs(trials, jobs, wanted);
    for (job *work = jobs; jobs && work < jobs + wanted; work++) {
        if (work->report)
            cJSON_AddItemToObject(trials->used, work->key, work->report);
        else if (ok)
            ok = TM_FAIL(error, "%s", work->error.message);
        work->trial->report = work->report;
        trials->run_count++;
    }
    free(jobs);
    return ok;
}

#define FILE_KEY "Trackmill runs"

bool tm_is_trials_file(tm_bytes file)
{
    return tm_bytes_match(file, 0, "{\n\t\"" FILE_KEY "\"");
}

void tm_trials_read(tm_trials *trials, tm_bytes file, const char *version)
{
    cJSON *root = cJSON_ParseWithLength((const char *)file.data, file.size);
    trials->remembered =
        cJSON_DetachItemFromObjectCaseSensitive(cJSON_GetObjectItem(root, FILE_KEY), version);
    cJSON_Delete(root);
}

// The reports that this build did not need follow its own, so that undoing a change costs no run.
void tm_trials_write(const tm_trials *trials, const char *version, tm_buffer *file)
{
    enum { SPARE_REPORTS = 64 };
    cJSON *root = cJSON_CreateObject(), *report;
    cJSON *kept = cJSON_AddObjectToObject(cJSON_AddObjectToObject(root, FILE_KEY), version);
    int spare = 0;
    cJSON_ArrayForEach(report, trials->used)
    {
        // A hang is noticed by the host's clock, which may be wrong about it.
        const char *ending = cJSON_GetStringValue(tm_json_member(report, "ending"));
        if (ending && strcmp(ending, "hung") != 0)
            cJSON_AddItemReferenceToObject(kept, report->string, report);
    }
    cJSON_ArrayForEach(report, trials->remembered)
    {
        if (report->string && spare++ < SPARE_REPORTS)
            cJSON_AddItemReferenceToObject(kept, report->string, report);
    }
    tm_json_print(file, root);
    cJSON_Delete(root);
}

void tm_trials_free(tm_trials *trials)
{
    cJSON_Delete(trials->remembered);
    cJSON_Delete(trials->used);
    trials->remembered = trials->used = NULL;
}
