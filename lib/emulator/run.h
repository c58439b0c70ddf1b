// One headless run of a demo, watched through the kernel's probe.
#ifndef TM_EMULATOR_RUN_H
#define TM_EMULATOR_RUN_H

#include "emulator/emulator.h"
#include "emulator/probe.h"

// The demo is held at `frame` for a screenshot or, with `is_key`, for that key to be pressed.
typedef struct {
    bool is_key;
    int key; // its raw code
    int32_t frame;
    bool is_taken;
    tm_picture picture;
} tm_shot;

typedef struct {
    tm_emulator_options emulator;
    bool hides_memory;
    uint32_t hang_frames;
    uint32_t change_frames; // with one drive: of the prompt, before the disk is changed
    int32_t last_frame;     // the run is cut off there, unless it is FRAME_NEVER
    int parts_to_begin;     // or once so many have begun, unless it is 0
    bool is_dry;            // no part is begun, so that each precalculation has the whole CPU
    tm_shot *shots;         // in order of time
    size_t shot_count;
    bool shoots_failure, shoots_desktop;
    uint32_t samples; // of each part for a profile, or 0
    void (*progress)(const char *activity, size_t done, size_t total); // or NULL
} tm_run_options;

enum { TM_RUN_HANG_SECONDS = 60 };

typedef enum {
    TM_RUN_ENDED,
    TM_RUN_CUT_OFF,
    TM_RUN_FAILED,
    TM_RUN_SILENT,  // the heartbeats stopped
    TM_RUN_STALLED, // they went on, but the demo did not
} tm_run_ending;

typedef struct {
    tm_emulated_model model;
    tm_run_ending ending;
    bool is_timed;   // screenshots have not disturbed it
    bool is_checked; // the emulator has let the inspector in
    tm_probe probe;
    tm_crash crash;
    tm_time_samples samples;
    tm_picture failure_screen, desktop_screen;
    tm_buffer sound; // a WAV file
} tm_run;

// False where screenshots held the demo up, or where the model's speed means nothing.
static inline bool tm_run_has_timing(const tm_run *run)
{
    return run->is_timed && tm_emulated_idle_speed(run->model) > 0;
}

// As it was at a failure.
static inline tm_memory_map tm_run_memory_map(const tm_subject *subject, const tm_run *run)
{
    const tm_probe *probe = &run->probe;
    return (tm_memory_map){subject, probe->chip_pool, probe->other_pool, probe->kernel,
                           probe->script_offset};
}

// Fails only if the emulator does; what the demo did is in `run`.
bool tm_run_demo(tm_subject *subject, tm_run_options options, tm_run *run, tm_error *error);
void tm_run_free(tm_run *run);

// Takes from a dry run the times of the precalculations that ran beside other parts.
bool tm_run_needs_dry_run(const tm_run *run);
void tm_run_take_precalcs(tm_run *run, const tm_run *dry);

// False without timing, and where a part with a stated rate was cut off unseen, as without the map.
bool tm_run_knows_rates(const tm_subject *subject, const tm_run *run);

// Fills in the report. Returns false, with the first fault, unless the demo ran as it should.
bool tm_run_judge(const tm_subject *subject, const tm_run *run, cJSON *report, tm_error *fault);

#endif
