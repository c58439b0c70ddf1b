#include "emulator/run.h"

#include "base/little_endian.h"
#include "emulator/fs_uae.h"
#include "formats/table.h"
#include "os/clock.h"
#include "sample/wav.h"

#include <stdlib.h>

// Silence on the serial port is counted in the emulator's CPU time, so that a busy host is not
// taken for a hang. The wall clock only catches an emulator that has stopped altogether.
static const double boot_patience = 30, silence_patience = 6, wall_patience = 300;

// Beyond a part's planned length: more than the reading of a whole floppy takes.
enum { LOADING_FRAMES = 3000 };

// For an emulator that freezes, which the demo cannot help.
enum { TRIES = 10 };

enum { WAV_RATE = 24 }; // its place in both emulators' files

typedef struct {
    const tm_subject *subject;
    tm_run_options options;
    tm_run *run;
    tm_emulator emulator;
    tm_inspector inspector;
    tm_buffer received;
    size_t next_shot;
    int32_t held_frame;
    uint64_t answered_requests;
    uint64_t advances;  // steps of the script, and answers to the probe
    size_t advanced_at; // in heartbeats
    size_t sound_start;
    bool has_changed_disk, is_over;
} session;

static int32_t next_hold(const session *s)
{
    return s->next_shot < s->options.shot_count
               ? TM_MIN(s->options.shots[s->next_shot].frame, s->options.last_frame)
               : s->options.last_frame;
}

static bool take_shots(session *s, tm_error *error)
{
    for (; s->next_shot < s->options.shot_count; s->next_shot++) {
        tm_shot *shot = &s->options.shots[s->next_shot];
        if (shot->frame > s->held_frame)
            break;
        shot->is_taken =
            shot->is_key
                ? tm_emulator_press(&s->emulator, shot->key, &s->received, error)
                : tm_emulator_screenshot(&s->emulator, &shot->picture, &s->received, error);
        if (!shot->is_taken)
            return false;
    }
    return true;
}

static bool answer_probe(session *s, tm_error *error)
{
    const unsigned byte = s->answered_requests++ % 4;
    if (byte == 0) {
        if (!take_shots(s, error))
            return false;
        if (s->held_frame == s->options.last_frame) {
            s->run->ending = TM_RUN_CUT_OFF;
            s->run->probe.last_frame = s->held_frame;
            s->is_over = true;
            return true;
        }
        s->held_frame = next_hold(s);
    }
    tm_emulator_send(&s->emulator, (uint8_t)(s->held_frame >> (24 - 8 * byte)));
    return true;
}

static bool give_up(session *s, tm_run_ending ending, tm_error *error)
{
    s->run->ending = ending;
    s->is_over = true;
    tm_inspector_leave(&s->inspector);
    return !s->options.shoots_failure ||
           tm_emulator_shoot_failure(&s->emulator, &s->run->failure_screen, &s->received, error);
}

static bool has_begun_enough(const session *s)
{
    return s->options.parts_to_begin && s->run->probe.gap_count >= s->options.parts_to_begin;
}

static bool obey_prompt(session *s, tm_error *error)
{
    if (!s->options.emulator.has_one_drive || s->has_changed_disk ||
        s->run->probe.second_disk.asked_frames <= s->options.change_frames)
        return true;
    s->has_changed_disk = true;
    return tm_fs_uae_change_disk(&s->emulator, &s->received, error);
}

static bool take_news(session *s, tm_error *error)
{
    tm_probe *probe = &s->run->probe;
    const tm_subject *subject = s->subject;
    if (!tm_emulator_receive(&s->emulator, &s->received, error))
        return false;
    // Stopping at the very byte keeps the report the same from run to run.
    for (size_t i = 0; i < s->received.size && !has_begun_enough(s); i++)
        tm_probe_take(probe, s->received.data[i]);
    s->received.size = 0;
    // The debugger tells of the first part sooner than the serial port does.
    if (s->options.emulator.records_sound && !probe->setup_count && !s->inspector.inspection.begun)
        s->sound_start = tm_emulator_sound_bytes(&s->emulator);
    if (s->options.progress)
        s->options.progress("running", (size_t)probe->begun_count, (size_t)subject->part_count + 1);

    if (!has_begun_enough(s))
        tm_inspector_report(&s->inspector, probe);
    if (probe->has_failed)
        return give_up(s, TM_RUN_FAILED, error);
    if (has_begun_enough(s)) {
        s->run->ending = TM_RUN_CUT_OFF;
        probe->last_frame = probe->parts[probe->begun_count - 1].begin_frame;
        s->is_over = true;
        return true;
    }
    s->is_over = probe->has_ended && (subject->is_floppy || probe->has_returned);
    return obey_prompt(s, error) &&
           (probe->shot_requests == s->answered_requests || answer_probe(s, error));
}

// The longest that the launcher can rightly wait in one step: until the next part is due.
static size_t longest_wait(const session *s, int running)
{
    const tm_subject *subject = s->subject;
    if (running < 0)
        return (size_t)TM_MAX(subject->parts[0].start - subject->first_frame, 0);
    const tm_subject_part *part = &subject->parts[TM_MIN(running, subject->part_count - 1)];
    const int32_t start =
        TM_MIN(part->start, TM_MAX(s->run->probe.parts[part - subject->parts].begin_frame, 0));
    return (size_t)TM_MAX(TM_MIN(part->end, s->options.last_frame) - start, 0);
}

// The kernel notices a routine that does not return, but not a wait of its own that never ends, as
// when the demo is paused or a part has overwritten the clock; nor a reset, which starts it afresh.
static bool has_stalled(session *s)
{
    const tm_probe *probe = &s->run->probe;
    const size_t most_steps = tm_load32(s->subject->table + TABLE_BYTES) / 2;
    const uint64_t advances = TM_MIN(probe->steps.size / sizeof(uint32_t), most_steps) +
                              s->answered_requests +
                              TM_MIN(probe->second_disk.asked_frames, s->options.change_frames);
    if (advances != s->advances) {
        s->advances = advances;
        s->advanced_at = probe->heartbeats.size + s->received.size;
    }
    // An endless main routine keeps the launcher from saying that its part has begun.
    const size_t wait =
        longest_wait(s, probe->begun_count - 1) +
        (probe->setup_count > probe->begun_count ? longest_wait(s, probe->setup_count - 1) : 0);
    return probe->setup_count > s->subject->part_count ||
           probe->heartbeats.size > s->advanced_at + wait + LOADING_FRAMES + s->options.hang_frames;
}

static void suit_fs_uae(session *s)
{
    // In warp FS-UAE draws one frame in ten, unless it is cycle-exact. An order takes a little of
    // the Amiga's time, so a run whose times count gets none.
    if (s->emulator.options.takes_screenshots && !tm_run_has_timing(s->run))
        s->inspector.order = "gfx_framerate 1";
    s->inspector.skips_checks =
        !s->options.samples && !tm_frames_allow_long_stops(&s->emulator.frames);
}

static bool watch(session *s, tm_error *error)
{
    const tm_probe *probe = &s->run->probe;
    size_t heartbeats = 0;
    double heard_cpu = 0, heard_wall = tm_wall_seconds();
    if (!s->subject->is_falcon)
        suit_fs_uae(s);
    while (!s->is_over) {
        if (!take_news(s, error))
            return false;
        if (!s->is_over && s->emulator.is_silent)
            return give_up(s, TM_RUN_SILENT, error);
        if (!s->is_over && has_stalled(s))
            return give_up(s, TM_RUN_STALLED, error);
        const double cpu = tm_process_cpu_seconds(&s->emulator.process);
        if (probe->heartbeats.size != heartbeats) {
            heartbeats = probe->heartbeats.size;
            heard_cpu = cpu;
            heard_wall = tm_wall_seconds();
        } else if (!s->is_over &&
                   (cpu - heard_cpu > (heartbeats ? silence_patience : boot_patience) ||
                    tm_wall_seconds() - heard_wall > wall_patience)) {
            return give_up(s, TM_RUN_SILENT, error);
        }
    }
    return true;
}

static bool shoot_desktop(session *s, tm_error *error)
{
    return !s->options.shoots_desktop || !s->run->probe.has_returned ||
           tm_emulator_screenshot(&s->emulator, &s->run->desktop_screen, &s->received, error);
}

// FS-UAE's file has an extensible header, which some programs refuse, and begins with the boot.
static bool keep_sound(session *s, tm_error *error)
{
    tm_buffer file = {0};
    bool ok = tm_emulator_take_sound(&s->emulator, &file, error);
    size_t start = 0;
    while (start < file.size && !tm_bytes_match(tm_buffer_bytes(&file), start, "data"))
        start++;
    start += 8;
    if (s->sound_start > start)
        start += (s->sound_start - start) / TM_EMULATOR_SOUND_FRAME_BYTES *
                 TM_EMULATOR_SOUND_FRAME_BYTES;
    const size_t frames = (file.size - TM_MIN(start, file.size)) / TM_EMULATOR_SOUND_FRAME_BYTES;
    int16_t *samples = calloc(2 * frames + 1, sizeof *samples);
    ok = ok && (samples || TM_FAIL_MEMORY(error));
    for (size_t i = 0; ok && i < 2 * frames; i++)
        samples[i] = (int16_t)tm_little_at(tm_buffer_bytes(&file), start + 2 * i, 2);
    // A setting may have changed the rate.
    const int rate =
        frames ? (int)tm_little_at(tm_buffer_bytes(&file), WAV_RATE, 4) : TM_EMULATOR_SOUND_HZ;
    ok = ok && tm_wav_write((tm_pcm){samples, frames, 2, rate}, &s->run->sound, error);
    free(samples);
    tm_buffer_free(&file);
    return ok;
}

static bool try_demo(tm_subject *subject, tm_run_options options, tm_run *run, bool *is_frozen,
                     tm_error *error)
{
    *run = (tm_run){.model = options.emulator.model, .is_timed = options.shot_count == 0};
    session s = {.subject = subject, .options = options, .run = run};
    s.held_frame = next_hold(&s);
    uint8_t *table = subject->table;
    tm_store32(table + TABLE_FLAGS, (tm_load32(table + TABLE_FLAGS) & ~(1U << FLAG_DRY)) |
                                        1U << FLAG_PROBE | 1U << FLAG_INSPECT |
                                        (uint32_t)options.hides_memory << FLAG_HIDE_MEMORY |
                                        (uint32_t)options.is_dry << FLAG_DRY);
    tm_store32(table + TABLE_FIRST_SHOT, (uint32_t)s.held_frame);
    tm_store32(table + TABLE_HANG_FRAMES, options.hang_frames);
    options.emulator.inspector = &s.inspector;
    options.emulator.takes_screenshots = options.shot_count || options.shoots_failure;
    tm_sampler sampler = {.wanted = options.samples,
                          .frame_clocks = tm_emulated_frame_clocks(run->model),
                          .last_frame = options.last_frame};
    const bool ok =
        tm_inspector_open(&s.inspector, subject, run->model, tm_back_end_of(run->model)->dialect,
                          options.last_frame != FRAME_NEVER, options.samples ? &sampler : NULL,
                          error) &&
        tm_emulator_open(&s.emulator, subject, options.emulator, error) && watch(&s, error) &&
        shoot_desktop(&s, error) &&
        (run->probe.has_booted || !s.inspector.has_started ||
         TM_FAIL(error, "the host was too busy to hear the start of the demo; try again")) &&
        (!options.emulator.records_sound || keep_sound(&s, error));
    tm_emulator_close(&s.emulator);
    *is_frozen = s.emulator.is_frozen;
    run->is_checked = s.inspector.has_started && !s.inspector.skips_checks &&
                      !s.inspector.inspection.debugger.is_lost;
    run->crash = s.inspector.crash;
    run->samples = sampler.samples;
    tm_inspector_close(&s.inspector);
    tm_buffer_free(&s.received);
    if (!ok)
        tm_run_free(run);
    return ok;
}

bool tm_run_demo(tm_subject *subject, tm_run_options options, tm_run *run, tm_error *error)
{
    bool is_frozen = true;
    for (int try = 0; is_frozen && try < TRIES; try++) {
        if (try_demo(subject, options, run, &is_frozen, error))
            return true;
        for (size_t i = 0; i < options.shot_count; i++) {
            tm_picture_free(&options.shots[i].picture);
            options.shots[i].is_taken = false;
        }
    }
    return false;
}

bool tm_run_needs_dry_run(const tm_run *run)
{
    for (int part = 0; part < TM_MAX_PARTS; part++)
        if (run->probe.parts[part].precalculated_beside)
            return true;
    return false;
}

void tm_run_take_precalcs(tm_run *run, const tm_run *dry)
{
    for (int part = 0; part < TM_MAX_PARTS; part++)
        run->probe.parts[part].precalc_lines_alone = dry->probe.parts[part].precalc_lines;
}

void tm_run_free(tm_run *run)
{
    tm_probe_free(&run->probe);
    tm_buffer_free(&run->sound);
    tm_buffer_free(&run->samples.list);
    tm_picture_free(&run->failure_screen);
    tm_picture_free(&run->desktop_screen);
}
