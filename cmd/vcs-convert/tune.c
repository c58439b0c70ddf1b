#include "common/tune.h"
#include "base/text.h"
#include "vcs-convert/mode.h"
#include "vcs/timing.h"
#include "vcs/tune_preview.h"

#include <math.h>

static cli_tune_options timing;
static const char *voices;
static double tuning = NAN, tolerance;

static const cli_option options[] = {
    {"voices", 0, "A,B", "tune: the two channels to play (default: those that have notes)",
     .text = &voices},
    {"tuning", 0, "CENTS", "tune: shift every note by this (default: what fits the most)",
     .real = &tuning, .least = -TM_VCS_MOST_CENTS, .most = TM_VCS_MOST_CENTS},
    {"tolerance", 0, "CENTS", "tune: refuse a note that is further out (default: 50)",
     .real = &tolerance, .least = 1, .most = TM_VCS_MOST_CENTS},
    CLI_VBLANK_OPTIONS(timing),
    {0},
};

static tm_vcs_tune_options wanted(tm_vcs_tv tv)
{
    tm_vcs_tune_options asked = tm_vcs_tune_defaults(tv);
    double chosen[TM_VCS_VOICES];
    if (voices && (cli_parse_list(voices, ",", chosen, TM_VCS_VOICES) != TM_VCS_VOICES ||
                   !tm_vcs_tune_choose_voices(&asked, chosen)))
        cli_fail_usage("--voices takes two of the channels 1 to 4, such as 1,3");
    asked.replay = cli_tune_replay(timing);
    asked.tuning = tuning;
    asked.tolerance = tolerance != 0 ? tolerance : asked.tolerance;
    return asked;
}

static void report_note(const tm_vcs_tune *tune, const tm_vcs_note *note, cJSON *entry)
{
    static const char *const timbres[] = {"lead", "bass", "drum"};
    cJSON_AddNumberToObject(entry, "frame", (double)tm_vcs_moment_frame(tune->tv, note->moment));
    cJSON_AddNumberToObject(entry, "position", note->position);
    cJSON_AddNumberToObject(entry, "row", note->row);
    cJSON_AddNumberToObject(entry, "channel", tune->voices[note->voice] + 1);
    cJSON_AddNumberToObject(entry, "sample", note->sample);
    cJSON_AddStringToObject(entry, "kind", timbres[note->timbre]);
    cJSON_AddNumberToObject(entry, "audc", note->pitch.wave);
    cJSON_AddNumberToObject(entry, "audf", note->pitch.divider);
    if (note->timbre == TM_VCS_DRUM)
        return;
    cli_report_real(entry, "module_hz", note->hz, 2);
    cli_report_real(entry, "hz", note->pitch.hz, 2);
    cli_report_real(entry, "cents", note->pitch.cents, 1);
}

// Returns what the summary says of the notes.
static const char *report_notes(const tm_vcs_tune *tune, cJSON *report)
{
    size_t pitched = 0, fitting = 0;
    double worst = 0;
    cJSON *notes = cJSON_CreateArray();
    for (size_t i = 0; i < tune->note_count; i++) {
        const tm_vcs_note *note = &tune->notes[i];
        report_note(tune, note, cli_report_entry(notes));
        if (note->timbre == TM_VCS_DRUM)
            continue;
        pitched++;
        fitting += fabs(note->pitch.cents) <= TM_VCS_FIT_CENTS;
        worst = fmax(worst, fabs(note->pitch.cents));
    }
    cJSON_AddNumberToObject(report, "tuning", tune->tuning);
    cJSON_AddNumberToObject(report, "pitched_notes", (double)pitched);
    cJSON_AddNumberToObject(report, "fitting_notes", (double)fitting);
    cli_report_real(report, "worst_cents", worst, 1);
    cJSON_AddItemToObject(report, "notes", notes);
    return cli_keep(tm_format("tuned %+g cents, %zu of %zu notes within %d cents (worst %.0f)",
                              tune->tuning, fitting, pitched, TM_VCS_FIT_CENTS, worst));
}

static const char *convert(vcs_job *job)
{
    static tm_vcs_tune tune; // static, so that a refusal leaves nothing unreachable
    tm_error error;
    const tm_vcs_tune_options asked = wanted(job->tv);
    if (cli_was_given("frame") || cli_was_given("frames"))
        cli_fail_usage("--frame and --frames are for pictures; a tune's preview is the whole tune");
    cli_check(tm_vcs_tune_convert(cli_read(job->input, TM_MOD_SIZE_LIMIT), asked, &tune, &error),
              job->input, &error);
    cli_tune_warn_lines(&tune.warnings, job->input);
    if (job->preview)
        cli_check(tm_vcs_tune_preview(&tune, cli_output(job->preview), &error), job->preview,
                  &error);

    tm_vcs_tables_write(&tune.tables, job->figures.prefix, job->figures.symbols, &job->tables);
    job->bytes = tm_vcs_tables_bytes(&tune.tables);
    const uint64_t frames = tm_vcs_tune_frames_until(&tune, tune.song.tick_count);
    cli_figure(&job->figures, "frames", (int64_t)frames);
    cli_figure(&job->figures, "loop_frame",
               (int64_t)tm_vcs_tune_frames_until(&tune, tune.song.loop_tick));
    const long seconds = lround((double)frames / tm_vcs_frame_rate(job->tv));
    return cli_keep(tm_format("%ld:%02ld, %s", seconds / 60, seconds % 60,
                              report_notes(&tune, job->figures.report)));
}

const vcs_mode vcs_tune_mode = {"tune",  "SONG.mod", "a module of two voices, for the music player",
                                options, convert,    .preview_endings = cli_wav};
