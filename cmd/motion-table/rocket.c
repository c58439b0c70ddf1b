#include "motion-table/rocket.h"

#include "base/text.h"
#include "common/cli.h"
#include "motion/row_times.h"
#include "motion/tracks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name; // or the beginning of names
    bool is_beginning;
    double factor;
} scale_rule;

// Static, so that a failed run does not look like a leak.
static tm_buffer scale_rules;
static tm_rocket rocket;

void rocket_add_scale(const char *value)
{
    const char *equals = strrchr(value, '='), *number = equals ? equals + 1 : value;
    char *end;
    scale_rule rule = {.is_beginning = true, .name = "", .factor = strtod(number, &end)};
    if (*end || !isfinite(rule.factor) || rule.factor == 0)
        cli_fail_usage("--scale takes a factor other than 0, as in 256, fade=15 or 'camera:*=16'");
    if (equals) {
        rule.is_beginning = equals > value && equals[-1] == '*';
        rule.name =
            cli_keep(tm_text_copy_part(value, (size_t)(equals - value) - rule.is_beginning));
    }
    tm_put(&scale_rules, &rule, sizeof rule);
}

static void apply_scale(const char *input, const scale_rule *rule)
{
    const char *names[TM_ROCKET_TRACKS + 1] = {0};
    bool is_used = false;
    for (size_t i = 0; i < rocket.count; i++) {
        names[i] = rocket.tracks[i].name;
        if (strncmp(names[i], rule->name, strlen(rule->name) + !rule->is_beginning) == 0) {
            rocket.tracks[i].scale = rule->factor;
            is_used = true;
        }
    }
    if (is_used)
        return;
    const char *nearest = tm_nearest_word(rule->name, names);
    cli_fail(input, "has no track \"%s%s\" for --scale%s", rule->name,
             rule->is_beginning ? "*" : "",
             nearest ? cli_keep(tm_format("; did you mean \"%s\"?", nearest)) : "");
}

// A rule for all tracks is the default, wherever it stands.
static void apply_scales(const char *input)
{
    const scale_rule *rules = (const scale_rule *)scale_rules.data;
    for (int is_named = 0; is_named < 2; is_named++)
        for (size_t i = 0; i < scale_rules.size / sizeof *rules; i++)
            if ((*rules[i].name != '\0') == is_named)
                apply_scale(input, &rules[i]);
}

static void time_rows(const char *input, rocket_timing timing, uint32_t last_row, double *starts)
{
    if ((timing.tune != NULL) + (timing.rows_per_second > 0) + (timing.frames_per_row > 0) > 1)
        cli_fail_usage("give only one of --tune, --row-rate and --row-frames");
    const tm_machine *machine = &tm_machines[timing.machine];
    if (timing.tune) {
        tm_music music;
        tm_error error;
        cli_check((machine->is_falcon ? tm_music_replay_for_mixer : tm_music_convert)(
                      cli_read(timing.tune, TM_MOD_SIZE_LIMIT), cli_tune_replay(timing.playing),
                      &music, &error),
                  timing.tune, &error);
        tm_rows_of_tune(&music, machine, last_row, starts);
        tm_music_free(&music);
        return;
    }
    const double rate =
        timing.rows_per_second > 0 ? timing.rows_per_second : rocket.rows_per_second;
    if (timing.frames_per_row == 0 && rate == 0)
        cli_fail(input, "does not say how long a row is; give --tune, --row-rate or --row-frames");
    tm_rows_at_rate(timing.frames_per_row > 0 ? timing.frames_per_row
                                              : tm_machine_frame_rate(machine) / rate,
                    last_row, starts);
}

static void add_places(const char *input, unsigned unit, const cli_figures *figures)
{
    static tm_identifier symbols[TM_ROCKET_TRACKS];
    for (size_t i = 0; i < rocket.count; i++) {
        symbols[i] = tm_identifier_from(cli_keep(tm_format("at_%s", rocket.tracks[i].name)));
        for (size_t j = 0; j < i; j++)
            if (tm_caseless_equal(symbols[i].text, symbols[j].text))
                cli_fail(input, "\"%s\" and \"%s\" would have the same symbol; rename one",
                         rocket.tracks[j].name, rocket.tracks[i].name);
        cli_figure(figures, symbols[i].text, (int64_t)(i * unit));
    }
}

rocket_tracks rocket_convert(const char *input, tm_bytes file, rocket_timing timing, unsigned unit,
                             const cli_figures *figures)
{
    tm_error error;
    cli_check(tm_buffer_check(&scale_rules, &error) && tm_rocket_read(file, &rocket, &error), input,
              &error);
    apply_scales(input);
    const uint32_t last_row = tm_rocket_last_row(&rocket);
    double *starts = cli_allocated(calloc((size_t)last_row + 1, sizeof *starts));
    time_rows(input, timing, last_row, starts);

    rocket_tracks tracks = {.count = (unsigned)rocket.count};
    cli_check(tm_tracks_write(&tracks.table, &rocket, starts, &error), input, &error);
    tracks.frames = tm_tracks_frames(&rocket, starts);
    free(starts);
    if (cli_asked.symbols || cli_asked.report)
        add_places(input, unit, figures);
    for (const tm_track *track = rocket.tracks; track < rocket.tracks + rocket.count; track++)
        if (tm_track_is_coarse(track) && track->scale == 1)
            cli_warn(input,
                     "\"%s\" loses its fractions, since values are whole; give it a --scale, such "
                     "as 256",
                     track->name);
    return tracks;
}
