#include "base/text.h"
#include "common/cli.h"
#include "common/picture.h"
#include "common/table.h"
#include "machine/machine.h"
#include "motion-table/rocket.h"
#include "motion/plot.h"
#include "motion/spline.h"
#include "motion/tracks.h"
#include "motion/values.h"
#include "motion/wave.h"

#include <math.h>
#include <stdlib.h>

enum { UNSET = -1, LONGEST = 65536, DEFAULT_LENGTH = 1024, LARGEST = 65535 };
enum { SINE = 1 << TM_WAVE_SINE, DECAY = 1 << TM_WAVE_DECAY, NOISE = 1 << TM_WAVE_NOISE };
enum { WAVES = SINE | DECAY | NOISE, PATH = NOISE << 1, FIELD = PATH << 1, TRACKS = FIELD << 1 };
enum { WIDEST_FIELD = 1024, MOST_VALUES = 8 << 20 };

static const char *output, *preview_path, *over_path, *field_size;
static int format = CLI_TABLE_BY_NAME;
static long length = UNSET, extra = UNSET, step = UNSET, octaves = UNSET, seed = UNSET;
static double amplitude = NAN, center = NAN, cycles = NAN, phase = NAN, half_life = NAN,
              angle = NAN;
static bool bytes, baked;
static rocket_timing timing;

static const cli_option options[] = {
    {"output", 'o', "FILE", "the table (.raw .s .c; default: IN.raw)", .text = &output},
    CLI_FORMAT_OPTION(&format, cli_table_forms),
    {"baked", .help = "path, tracks: write every frame's values instead", .flag = &baked},
    {"over", 0, "PICTURE", "path: preview its first two channels on this picture",
     .text = &over_path},
    {"tune", 0, "SONG.mod", "tracks: their rows are this module's", .text = &timing.tune},
    CLI_VBLANK_OPTIONS(timing.playing),
    {"machine", .help = "tracks: as in the layout (default: A500)", .choice = &timing.machine,
     .choices = tm_machine_names},
    {"row-rate", 0, "N", "tracks: or so many rows make a second", .real = &timing.rows_per_second,
     .most = 1000},
    {"row-frames", 0, "N", "tracks: or a row takes so many frames", .real = &timing.frames_per_row,
     .most = LARGEST},
    {"scale", 0, "[TRACK=]N", "tracks: multiply the values; may be repeated",
     .each = rocket_add_scale},
    {"field", 0, "WxH", "make so many velocities from a picture's brightness", .text = &field_size},
    {"angle", 0, "DEGREES", "field: clockwise from uphill (default: 90, along the contours)",
     .real = &angle, .least = -180, .most = 180},
    {"length", 'n', "N", "entries (default: 1024)", .number = &length, .least = 1, .most = LONGEST},
    {"amplitude", 'a', "A", "the swing to each side (default: 16384; 127 for bytes)",
     .real = &amplitude, .most = LARGEST},
    {"center", 0, "C", "the middle value (default: 0)", .real = &center, .least = -LARGEST,
     .most = LARGEST},
    {"cycles", 0, "N", "waves in the table (default: 1 for sine, else 8)", .real = &cycles,
     .most = LONGEST},
    {"phase", 0, "DEGREES", "sine, decay: where the wave starts; 90 is a cosine", .real = &phase,
     .least = -360, .most = 360},
    {"half-life", 0, "N", "decay: entries in which it halves (default: it ends at rest)",
     .real = &half_life, .least = 1, .most = LONGEST},
    {"octaves", 0, "N", "noise: layers of finer detail (default: 3)", .number = &octaves,
     .least = 1, .most = 8},
    {"seed", 0, "N", "noise: 0 to 255", .number = &seed, .most = 255},
    {"step", 0, "N", "multiply each rounded value, as by a row's bytes", .number = &step,
     .least = 1, .most = LARGEST},
    {"extra", 0, "N", "sine, noise: go on for N entries, to read past the end", .number = &extra,
     .most = LONGEST},
    {"bytes", .help = "write bytes instead of words", .flag = &bytes},
    {"preview", 0, "FILE", "a graph of the values", .text = &preview_path,
     .endings = tm_picture_extensions},
    CLI_FIGURE_OPTIONS("sizes"),
    {0},
};

static const cli_command command = {
    "motion-table", "PATH.json|TRACKS.rocket|sine|decay|noise|PICTURE",
    "Makes a spline from key frames, Rocket's tracks, a wave, noise, or a field of velocities.",
    "motion-table flight.json -o flight.raw --preview flight.png --over sky.png", options};

static void check_usage(int kind, const char *kind_name)
{
    const struct {
        const char *option;
        bool given;
        int kinds;
    } uses[] = {
        {"baked", baked, PATH | TRACKS},
        {"tune", timing.tune, TRACKS},
        {"machine", cli_was_given("machine"), TRACKS},
        {"row-rate", cli_was_given("row-rate"), TRACKS},
        {"row-frames", cli_was_given("row-frames"), TRACKS},
        {"scale", cli_was_given("scale"), TRACKS},
        {"over", over_path, PATH},
        {"bytes", bytes, baked ? PATH | TRACKS : WAVES | FIELD},
        {"length", length != UNSET, WAVES},
        {"amplitude", !isnan(amplitude), WAVES | FIELD},
        {"field", field_size, FIELD},
        {"angle", !isnan(angle), FIELD},
        {"center", !isnan(center), WAVES},
        {"cycles", !isnan(cycles), WAVES},
        {"step", step != UNSET, WAVES},
        {"phase", !isnan(phase), SINE | DECAY},
        {"half-life", !isnan(half_life), DECAY},
        {"extra", extra != UNSET, SINE | NOISE},
        {"octaves", octaves != UNSET, NOISE},
        {"seed", seed != UNSET, NOISE},
    };
    for (size_t i = 0; i < TM_COUNT(uses); i++)
        if (uses[i].given && !(uses[i].kinds & kind))
            cli_fail_usage("--%s is not for %s; see --help", uses[i].option, kind_name);
    if (over_path && !preview_path)
        cli_fail_usage("--over is the preview's background; give --preview too");
    if ((timing.playing.replay.vblank || timing.playing.replay.no_vblank) && !timing.tune)
        cli_fail_usage("--vblank and --no-vblank go with --tune");
    if ((cli_was_given("row-rate") && timing.rows_per_second == 0) ||
        (cli_was_given("row-frames") && timing.frames_per_row == 0))
        cli_fail_usage("--row-rate and --row-frames take a number above 0");
}

static void write_graph(tm_samples samples)
{
    tm_error error;
    tm_picture picture;
    cli_check(tm_plot_graph(samples, &picture, &error), preview_path, &error);
    cli_picture_write(preview_path, &picture);
}

// Returns the table's size.
static size_t write_values(const int32_t *values, size_t count, const cli_figures *figures)
{
    tm_error error;
    tm_buffer table = {0};
    const tm_value_range range = tm_values_range(values, count);
    cli_check(tm_values_write(&table, values, count, bytes ? 1 : 2, &error), output, &error);
    cli_table_write(output, format, cli_name(output),
                    (cli_table){&table, bytes ? 1 : 2, range.least < 0, TM_DATA_PLAIN});
    cli_figure(figures, "least", range.least);
    cli_figure(figures, "most", range.most);
    const size_t size = table.size;
    tm_buffer_free(&table);
    return size;
}

static double given_or(double value, double otherwise)
{
    return isnan(value) ? otherwise : value;
}

static double given_amplitude(void)
{
    return given_or(amplitude, bytes ? 127 : 16384);
}

static void make_wave(tm_wave_kind kind, const cli_figures *figures)
{
    const tm_wave wave = {
        .kind = kind,
        .length = length == UNSET ? DEFAULT_LENGTH : (size_t)length,
        .amplitude = given_amplitude(),
        .center = given_or(center, 0),
        .cycles = given_or(cycles, kind == TM_WAVE_SINE ? 1 : 8),
        .phase = given_or(phase, 0),
        .half_life = given_or(half_life, 0),
        .octaves = octaves == UNSET ? 3 : (unsigned)octaves,
        .seed = (unsigned)TM_MAX(seed, 0),
        .step = (int32_t)TM_MAX(step, 1),
        .extra = (size_t)TM_MAX(extra, 0),
    };
    const size_t count = wave.length + wave.extra;
    int32_t *values = cli_allocated(calloc(count, sizeof *values));
    tm_wave_fill(&wave, values);

    const size_t size = write_values(values, count, figures);
    cli_figure(figures, "length", (int64_t)wave.length);
    cli_figure(figures, "bytes", (int64_t)size);
    if (preview_path)
        write_graph((tm_samples){values, count, 1});
    cli_finish();
    cli_summary(output, "%s, %zu entries, %zu bytes", tm_wave_names[kind], count, size);
    free(values);
}

static void write_path_preview(tm_samples samples, const tm_motion *motion)
{
    if (motion->channels < 2)
        cli_fail_usage("--over needs two channels for x and y, and the path has one");
    tm_picture picture = cli_picture_read(over_path);
    tm_plot_path(samples, motion, &picture);
    cli_picture_write(preview_path, &picture);
}

// Writes the curves that the 68000 plays or, with --baked, their samples. Returns the size.
static size_t write_curves(const tm_buffer *curves, tm_data_kind kind, tm_samples samples,
                           const cli_figures *figures)
{
    size_t size = curves->size;
    if (baked)
        size = write_values(samples.values, samples.frames * samples.channels, figures);
    else
        cli_table_write(output, format, cli_name(output), (cli_table){curves, 2, false, kind});
    cli_figure(figures, "frames", (int64_t)samples.frames);
    cli_figure(figures, "channels", samples.channels);
    cli_figure(figures, "bytes", (int64_t)size);
    return size;
}

static void make_tracks(const char *input, tm_bytes file, const cli_figures *figures)
{
    rocket_tracks tracks = rocket_convert(input, file, timing, bytes ? 1 : 2, figures);
    const size_t count = baked || preview_path ? (size_t)tracks.frames * tracks.count : 0;
    if (count > MOST_VALUES)
        cli_fail(input, "has %zu values in all, and --baked and --preview take %d; split the file",
                 count, MOST_VALUES);
    int32_t *values = cli_allocated(calloc(count + 1, sizeof *values));
    for (size_t i = 0; i < count; i++)
        values[i] = tm_track_at(tracks.table.data, i % tracks.count, (uint32_t)(i / tracks.count));
    const tm_samples samples = {values, tracks.frames, tracks.count};
    const size_t size = write_curves(&tracks.table, TM_DATA_TRACKS, samples, figures);
    if (preview_path)
        write_graph(samples);
    cli_finish();
    cli_summary(output, "%u track%s of %u frames, %zu bytes", tracks.count,
                tracks.count == 1 ? "" : "s", tracks.frames, size);
    free(values);
    tm_buffer_free(&tracks.table);
}

static void make_path(const char *input, tm_bytes file, const cli_figures *figures)
{
    tm_error error;
    tm_motion motion;
    tm_buffer spline = {0};
    if (tm_is_picture_file(file))
        cli_fail(input, "is a picture; give the size of its field, such as --field 80x48");
    cli_check(tm_motion_read(file, &motion, &error) && tm_spline_write(&spline, &motion, &error),
              input, &error);
    const size_t frames = tm_spline_frames(&motion);
    int32_t *values = cli_allocated(calloc(frames * motion.channels, sizeof *values));
    for (uint32_t frame = 0; frame < frames; frame++)
        tm_spline_at(spline.data, frame, &values[(size_t)frame * motion.channels]);

    const tm_samples samples = {values, frames, motion.channels};
    const size_t size = write_curves(&spline, TM_DATA_SPLINE, samples, figures);
    for (unsigned channel = 0; channel < motion.channels; channel++)
        cli_figure(figures, cli_keep(tm_format("at_%s", motion.names[channel].text)),
                   bytes ? channel : 2 * channel);

    if (over_path)
        write_path_preview(samples, &motion);
    else if (preview_path)
        write_graph(samples);
    cli_finish();
    cli_summary(output, "%s of %zu frames through %zu key%s, %zu bytes",
                motion.loop ? "a loop" : "a path", frames, motion.count,
                motion.count == 1 ? "" : "s", size);
    free(values);
    free(motion.keys);
    tm_buffer_free(&spline);
}

static void make_field(const char *input, const cli_figures *figures)
{
    char *end;
    const long columns = strtol(field_size, &end, 10);
    const long rows = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || TM_MIN(columns, rows) < 1 || TM_MAX(columns, rows) > WIDEST_FIELD)
        cli_fail_usage("--field takes a size such as 80x48, up to %d each way", WIDEST_FIELD);
    const tm_field field = {(uint32_t)columns, (uint32_t)rows, given_amplitude(),
                            given_or(angle, 90)};
    const size_t count = 2 * (size_t)field.columns * field.rows;
    int32_t *values = cli_allocated(calloc(count, sizeof *values));
    tm_error error;
    tm_picture picture = cli_picture_read_numbers(input);
    cli_check(tm_field_fill(&field, &picture, values, &error), input, &error);

    const size_t size = write_values(values, count, figures);
    cli_figure(figures, "columns", columns);
    cli_figure(figures, "rows", rows);
    cli_figure(figures, "bytes", (int64_t)size);
    if (preview_path) {
        tm_plot_field(values, &field, &picture);
        cli_picture_write(preview_path, &picture);
    }
    cli_finish();
    cli_summary(output, "a field of %ldx%ld velocities, %zu bytes", columns, rows, size);
    tm_picture_free(&picture);
    free(values);
}

int main(int argc, char **argv)
{
    const char *input = cli_parse(&command, argc, argv);
    tm_error error;
    int kind = 0;
    const bool is_wave = tm_parse_choice(input, tm_wave_names, &kind, &error);
    const tm_bytes file = is_wave || field_size ? (tm_bytes){0} : cli_read(input, TM_JSON_LIMIT);
    if (is_wave)
        check_usage(1 << kind, tm_wave_names[kind]);
    else if (tm_is_xml(file))
        check_usage(TRACKS, "Rocket's tracks");
    else
        check_usage(field_size ? FIELD : PATH, field_size ? "a field" : "a spline");
    output = cli_table_path(output, input, format);

    const cli_figures figures = cli_figures_open(cli_name(output));
    if (is_wave)
        make_wave((tm_wave_kind)kind, &figures);
    else if (field_size)
        make_field(input, &figures);
    else if (tm_is_xml(file))
        make_tracks(input, file, &figures);
    else
        make_path(input, file, &figures);
}
