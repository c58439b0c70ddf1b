// Stella's debugger follows a script, and answers only in files. So each frame's count of lines is
// dumped as if it were an address, into a file that has the frame's number in its name.
#include "cartridge/stella.h"

#include "cartridge/format.h"
#include "cartridge/stella_palette.h"
#include "emulator/workspace.h"
#include "image/edit.h"
#include "os/clock.h"
#include "os/folder.h"
#include "os/process.h"
#include "sample/wav.h"
#include "vcs/timing.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SOUND_FILE "sound.raw"
#define SHOT_PREFIX "cartridge_dbg_shot"

enum { MOST_ARGUMENTS = 64 + 2 * TM_STELLA_MOST_SETTINGS, STALL_SECONDS = 60, MOST_STARTS = 6 };
enum { SOUND_RATE = 44100, SOUND_FRAME_BYTES = 2 * sizeof(float), FULL_SCALE = 32767 };
// The first line of Stella's picture, from the start of the vertical sync.
enum { PAL_TOP = 35, NTSC_TOP = 26 };
static const double pause_seconds = 0.01;
static const double coupling = 0.995; // of the console's capacitor, which Stella leaves out

typedef struct {
    const tm_stella_job *job;
    tm_workspace workspace;
    tm_process process;
} session;

static const char **append(const char **end, const char *const *words)
{
    while (words && *words)
        *end++ = *words++;
    return end;
}

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static bool open_session(session *run, tm_error *error)
{
    tm_buffer rom = {0};
    if (!tm_workspace_open(&run->workspace, error))
        return false;
    tm_put_bytes(&rom, run->job->rom);
    if (!tm_workspace_add_file(&run->workspace, "cartridge.bin", &rom, error))
        return false;
    tm_buffer palette = {0};
    tm_stella_put_palette(&palette);
    return tm_workspace_add_file(&run->workspace, TM_STELLA_PALETTE_FILE, &palette, error);
}

static void close_session(session *run)
{
    tm_process_stop(&run->process);
    tm_workspace_close(&run->workspace);
}

// With a NULL `audio_driver` it has a window. Its settings stay in the workspace, since Stella
// would keep them for the user's own runs.
static bool start(session *run, const char *const *options, const char *audio_driver,
                  tm_error *error)
{
    const char *folder = run->workspace.folder, *arguments[MOST_ARGUMENTS] = {0};
    const char **end =
        append(arguments,
               WORDS("stella", "-basedir", folder, "-userdir", folder, "-snapsavedir", folder,
                     "-format", run->job->tv == TM_VCS_PAL ? "PAL" : "NTSC", "-bs", "F4",
                     TM_STELLA_PALETTE_OPTIONS, "-plr.timemachine", "0", "-plr.tv.jitter", "0"));
    if (run->job->is_random)
        end = append(end,
                     WORDS("-dev.settings", "1", "-dev.bankrandom", "1", "-dev.ramrandom", "1",
                           "-dev.tiarandom", "1", "-dev.cpurandom", "SAXYP", "-dev.tiadriven", "1",
                           "-dev.tv.jitter", "0", "-dev.timemachine", "0", "-dev.stats", "0"));
    if (audio_driver)
        end = append(end, WORDS("-video", "software"));
    end = append(append(end, run->job->settings), options);
    const tm_path rom = tm_workspace_path(&run->workspace, "cartridge.bin");
    *end = rom.text;

    char home[TM_PATH_BYTES], *program = tm_find_program("stella");
    if (!program)
        return TM_FAIL(error, "Stella is not installed; install the package stella");
    snprintf(home, sizeof home, "HOME=%s", folder);
    arguments[0] = program;
    const char *const *headless = WORDS(home, "SDL_VIDEODRIVER=dummy", "SDL_NO_SIGNAL_HANDLERS=1",
                                        audio_driver, ("SDL_DISKAUDIOFILE=" SOUND_FILE));
    const bool ok = tm_process_start(
        (tm_command){arguments, .environment = audio_driver ? headless : NULL, .folder = folder},
        &run->process, error);
    free(program);
    return ok;
}

// Waits until `count_done` reaches `total`, or Stella ends, and leaves the count in `*done`.
static bool follow(session *run, const char *activity,
                   uint32_t (*count_done)(const session *run, uint32_t before), uint32_t total,
                   uint32_t *done, tm_error *error)
{
    *done = 0;
    for (double last_news = tm_wall_seconds();; tm_sleep(pause_seconds)) {
        const bool has_ended = tm_process_has_ended(&run->process);
        const uint32_t before = *done;
        *done = count_done(run, before);
        if (*done >= total)
            return true;
        if (run->job->is_cancelled())
            return TM_FAIL(error, "the run was interrupted");
        last_news = *done > before ? tm_wall_seconds() : last_news;
        if (has_ended || tm_wall_seconds() > last_news + STALL_SECONDS)
            return TM_FAIL(error, "Stella %s; try the cartridge in its window",
                           has_ended ? "has ended too soon" : "stands still");
        run->job->progress(activity, *done, total);
    }
}

static bool write_scripts(const session *run, uint32_t frames, const tm_stella_shot *shots,
                          size_t shot_count, tm_error *error)
{
    tm_buffer script = {0}, lines = {0}, shot = {0};
    // A random console may or may not begin with a stray sync, so count from the first call.
    tm_put_text(&script, "stepWhile pc!=$%x\n", TM_VCS_ENTER);
    for (uint32_t frame = 0; frame < frames; frame++) {
        tm_put_text(&script, "frame\n");
        for (size_t i = 0; i < shot_count; i++)
            if (shots[i].frame == frame)
                tm_put_text(&script, "exec shot.script shot%zu\n", i);
        tm_put_text(&script, "exec lines.script %u\n", frame);
    }
    // One more dump shows that the last is whole.
    tm_put_text(&script, "exec lines.script %u\nexitRom\n", frames);
    if (!tm_workspace_add_file(&run->workspace, "autoexec.script", &script, error))
        return false;
    tm_put_text(&lines, "dump _scanEnd _scanEnd 1\n");
    if (!tm_workspace_add_file(&run->workspace, "lines.script", &lines, error))
        return false;
    tm_put_text(&shot, "saveSnap\n");
    return tm_workspace_add_file(&run->workspace, "shot.script", &shot, error);
}

static tm_path dump_path(const session *run, uint32_t frame)
{
    char name[64];
    snprintf(name, sizeof name, "cartridge_dbg_%u.dump", frame);
    return tm_workspace_path(&run->workspace, name);
}

static uint32_t count_dumps(const session *run, uint32_t before)
{
    while (tm_file_exists(dump_path(run, before).text))
        before++;
    return before;
}

static bool read_lines(const session *run, uint32_t frames, uint16_t *lines, tm_error *error)
{
    bool ok = true;
    for (uint32_t frame = 0; ok && frame < frames; frame++) {
        tm_buffer dump = {0};
        ok = tm_file_read(dump_path(run, frame).text, TM_MEGABYTE, &dump, error);
        tm_put8(&dump, 0);
        ok = ok && tm_buffer_check(&dump, error);
        lines[frame] = ok ? (uint16_t)strtoul((const char *)dump.data, NULL, 16) : 0;
        tm_buffer_free(&dump);
    }
    return ok;
}

static bool read_shot(const char *path, tm_vcs_tv tv, tm_picture *picture, tm_error *error)
{
    const uint32_t top =
        tm_vcs_timing_of(tv).picture_line - (tv == TM_VCS_PAL ? PAL_TOP : NTSC_TOP);
    const tm_rectangle area = {0, top, 2 * TM_VCS_WIDTH, (uint32_t)tm_vcs_lines(tv)};
    tm_buffer file = {0};
    const bool ok = tm_file_read(path, TM_PICTURE_MAX_FILE_BYTES, &file, error) &&
                    tm_picture_read(tm_buffer_bytes(&file), picture, error) &&
                    tm_picture_crop(picture, area, error);
    tm_buffer_free(&file);
    if (ok)
        tm_stella_restore_colors(picture, tv);
    return ok || TM_FAIL_AT(error, "Stella's screenshot");
}

// Their names end in the time at which they were taken.
static bool read_shots(const session *run, tm_stella_shot *shots, size_t count, tm_error *error)
{
    tm_folder_list list;
    if (!tm_folder_read(run->workspace.folder, &list, error))
        return false;
    bool ok = true;
    size_t taken = 0;
    for (size_t i = 0; ok && i < list.count; i++) {
        const tm_folder_entry *entry = &list.entries[i];
        if (strncmp(entry->name, SHOT_PREFIX, strlen(SHOT_PREFIX)) != 0)
            continue;
        const size_t index = strtoul(entry->name + strlen(SHOT_PREFIX), NULL, 10);
        ok = index >= count || read_shot(entry->path, run->job->tv, &shots[index].picture, error);
        taken++;
    }
    tm_folder_list_free(&list);
    return ok && (taken == count ||
                  TM_FAIL(error, "Stella has saved %zu of %zu screenshots", taken, count));
}

// `*has_skipped` tells whether Stella ended normally without any dump.
static bool judge_once(const tm_stella_job *job, uint32_t frames, uint16_t *lines,
                       tm_stella_shot *shots, size_t shot_count, bool *has_skipped, tm_error *error)
{
    session run = {.job = job};
    uint32_t done = 0;
    const bool has_started =
        open_session(&run, error) && write_scripts(&run, frames, shots, shot_count, error) &&
        start(&run, WORDS("-audio.enabled", "0", "-debug"), "SDL_AUDIODRIVER=dummy", error);
    const bool ok = has_started &&
                    (follow(&run, "running", count_dumps, frames + 1, &done, error) ||
                     TM_FAIL_AT(error, "frame %u", done)) &&
                    read_lines(&run, frames, lines, error) &&
                    read_shots(&run, shots, shot_count, error);
    *has_skipped =
        has_started && !done && tm_process_has_ended(&run.process) && !run.process.has_failed;
    close_session(&run);
    return ok;
}

// In a few starts out of 100, Stella 7.0 misreads its own table of commands and refuses every dump.
bool tm_stella_judge(const tm_stella_job *job, uint32_t frames, uint16_t *lines,
                     tm_stella_shot *shots, size_t shot_count, tm_error *error)
{
    bool has_skipped = true;
    for (int starts = 0; has_skipped && starts < MOST_STARTS; starts++)
        if (judge_once(job, frames, lines, shots, shot_count, &has_skipped, error))
            return true;
    return false;
}

static uint32_t count_samples(const session *run, __attribute__((unused)) uint32_t before)
{
    return (uint32_t)(tm_file_size(tm_workspace_path(&run->workspace, SOUND_FILE).text) /
                      SOUND_FRAME_BYTES);
}

static bool convert_sound(const session *run, uint32_t count, tm_buffer *wav, tm_error *error)
{
    tm_buffer raw = {0};
    if (!tm_file_read(tm_workspace_path(&run->workspace, SOUND_FILE).text, SIZE_MAX / 2, &raw,
                      error))
        return false;
    count = (uint32_t)TM_MIN(count, raw.size / SOUND_FRAME_BYTES);
    tm_wav_put_header((tm_pcm){.frames = count, .channels = 1, .rate = SOUND_RATE}, wav);
    double mean = 0;
    for (size_t i = 0; i < count; i++) {
        float level;
        memcpy(&level, raw.data + i * SOUND_FRAME_BYTES, sizeof level);
        mean = coupling * mean + (1 - coupling) * level;
        tm_wav_put_samples(
            &(int16_t){(int16_t)lround(FULL_SCALE * fmax(-1, fmin(level - mean, 1)))}, 1, wav);
    }
    tm_buffer_free(&raw);
    return tm_buffer_check(wav, error);
}

bool tm_stella_record(const tm_stella_job *job, uint32_t frames, tm_buffer *wav, tm_error *error)
{
    // SDL sleeps for a whole number of milliseconds after each fragment, and these nearly are one.
    const char *const *options =
        WORDS("-audio.enabled", "1", "-audio.preset", "1", "-audio.sample_rate", "44100",
              "-audio.fragment_size", "1024", "-audio.buffer_size", "20", "-audio.headroom", "10");
    const uint32_t total =
        (uint32_t)((uint64_t)frames * SOUND_RATE / tm_vcs_timing_of(job->tv).nominal_rate);
    session run = {.job = job};
    uint32_t done;
    bool ok = open_session(&run, error) && start(&run, options, "SDL_AUDIODRIVER=disk", error) &&
              follow(&run, "recording", count_samples, total, &done, error);
    tm_process_stop(&run.process);
    ok = ok && convert_sound(&run, total, wav, error);
    close_session(&run);
    return ok;
}

bool tm_stella_show(const tm_stella_job *job, tm_error *error)
{
    session run = {.job = job};
    bool ok = open_session(&run, error) && start(&run, NULL, NULL, error);
    while (ok && !tm_process_has_ended(&run.process) && !job->is_cancelled())
        tm_sleep(10 * pause_seconds);
    ok = ok && (!run.process.has_failed || TM_FAIL(error, "Stella has failed; try it by itself"));
    close_session(&run);
    return ok;
}
