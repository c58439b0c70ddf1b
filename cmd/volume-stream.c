#include "base/path.h"
#include "base/text.h"
#include "common/cli.h"
#include "common/sound.h"
#include "common/table.h"
#include "machine/clocks.h"
#include "sample/stream_level.h"

#include <math.h>
#include <string.h>

enum { DEFAULT_PERIOD = 127 };

static const char *output, *preview_path;
static long period, rate, piece_size;
static int format = CLI_TABLE_BY_NAME;
static bool mono, keep_level;

static const cli_option options[] = {
    {"output", 'o', "FILE", "the stream (default: IN.vstream)", .text = &output},
    CLI_FORMAT_OPTION(&format, cli_table_forms),
    {"period", 0, "N", "Paula's period (default: 127, which is 27928 Hz)", .number = &period,
     .least = TM_STREAM_SHORTEST_PERIOD, .most = TM_STREAM_LONGEST_PERIOD},
    {"rate", 0, "HZ", "take the period nearest to this rate", .number = &rate,
     .least = TM_COLOR_CLOCK_HZ / TM_STREAM_LONGEST_PERIOD,
     .most = TM_COLOR_CLOCK_HZ / TM_STREAM_SHORTEST_PERIOD + 1},
    {"mono", .help = "mix the channels, for half the size", .flag = &mono},
    {"keep-level", .help = "do not raise the peak to full scale", .flag = &keep_level},
    {"piece-size", 0, "SIZE", "write OUT.000.vstream and so on, and their list OUT.streams.json",
     .number = &piece_size, .least = 2048, .most = 32L * 1024 * 1024},
    {"preview", 0, "FILE", "a WAV of what the Amiga plays", .text = &preview_path,
     .endings = cli_wav},
    CLI_FIGURE_OPTIONS("sizes"),
    {0},
};

static const cli_command command = {
    "volume-stream", "SOUND", "Converts a recording to 8-bit chunks, each with its own volume.",
    "volume-stream song.flac -o song.vstream --piece-size 256k", options};

static tm_sound sides[2];
static tm_sound_source source;
static tm_stream_shape shape;
static tm_buffer chunks, piece, played;

static void check_usage(const char *input)
{
    if (period && rate)
        cli_fail_usage("--period and --rate say the same thing; give one");
    if (!period)
        period = rate ? (TM_COLOR_CLOCK_HZ + rate / 2) / rate : DEFAULT_PERIOD;
    static const char *const suffixes[] = {".vstream", ".s", ".c"};
    output = cli_output_path(output, input, suffixes[TM_MAX(format, 0)]);
    if (format == CLI_TABLE_BY_NAME && TM_HAS_EXTENSION(output, "vstream", "vs"))
        format = CLI_TABLE_RAW;
    if (piece_size &&
        (strcmp(output, "-") == 0 || (format != CLI_TABLE_RAW && *tm_path_extension(output))))
        cli_fail_usage("pieces are binary files; give -o a name that ends in .vstream");
}

static void read_sides(const char *input)
{
    const tm_bytes file = cli_read(input, TM_SOUND_FILE_LIMIT);
    const unsigned paula_rate = tm_stream_rate((unsigned)period);
    tm_error error;
    for (unsigned side = 0; side == 0 || side < shape.sides; side++) {
        cli_progress("resampling", side, 3);
        static tm_sound sound;
        sound = cli_sound_read_side(input, file, mono, side, &source);
        cli_check(tm_stream_plan((unsigned)period, mono ? 1 : (unsigned)source.channels,
                                 tm_sound_resampled_count(&sound, paula_rate), (size_t)piece_size,
                                 &shape, &error) &&
                      tm_sound_resample(&sound, paula_rate, &sides[side], &error),
                  input, &error);
        tm_sound_free(&sound);
    }
}

// A piece may load as soon as the one before the last is played, so two are in memory at once.
static void list_piece(cJSON *list, size_t number, const char *path)
{
    const tm_stream_frames frames = tm_stream_piece_frames(&shape, number);
    const size_t from = number < 2 ? 0 : tm_stream_piece_frames(&shape, number - 2).until;
    cJSON *entry = cli_report_entry(list);
    cJSON_AddStringToObject(
        entry, "id",
        cli_keep(tm_format("%.24s%03zu", tm_identifier_from(cli_name(output)).text, number)));
    cJSON_AddStringToObject(entry, "file", tm_path_name(path));
    cJSON_AddNumberToObject(entry, "from", (double)TM_MIN(from, frames.needed));
    cJSON_AddNumberToObject(entry, "needed", (double)frames.needed);
    cJSON_AddNumberToObject(entry, "until", (double)frames.until);
    cJSON_AddStringToObject(entry, "stamp",
                            tm_stamp_of(TM_DATA_STREAM, tm_buffer_bytes(&piece)).text);
}

static const char *list_path(void)
{
    return cli_keep(tm_path_with_suffix(output, ".streams.json"));
}

// Returns their total size.
static size_t write_pieces(float gain)
{
    tm_error error;
    cli_progress("choosing volumes", 2, 3);
    cli_check(tm_stream_encode(&shape, sides, gain, &chunks, &error), NULL, &error);
    cJSON *list = cli_allocated(cJSON_CreateArray());
    size_t bytes = 0;
    for (size_t number = 0; number < tm_stream_pieces(&shape); number++) {
        const char *suffix = cli_keep(tm_format(".%03zu.vstream", number));
        const char *path = piece_size ? cli_keep(tm_path_with_suffix(output, suffix)) : output;
        piece.size = 0;
        tm_stream_cut(&shape, tm_buffer_bytes(&chunks), number, &piece);
        cli_table_write(path, piece_size ? CLI_TABLE_RAW : format, cli_name(output),
                        (cli_table){&piece, 2, false, TM_DATA_STREAM});
        tm_stream_decode(tm_buffer_bytes(&piece), &played);
        list_piece(list, number, path);
        bytes += piece.size;
    }
    cli_check(tm_buffer_check(&played, &error), NULL, &error);
    if (piece_size)
        tm_json_print(cli_output(list_path()), list);
    cJSON_Delete(list);
    return bytes;
}

int main(int argc, char **argv)
{
    const char *input = cli_parse(&command, argc, argv);
    check_usage(input);
    read_sides(input);
    const float gain = tm_sound_gain(sides, shape.sides, keep_level);
    const size_t bytes = write_pieces(gain), pieces = tm_stream_pieces(&shape);

    const int16_t *levels = (const int16_t *)(void *)played.data;
    const double snr = tm_stream_snr(&shape, sides, gain, levels),
                 decibels = 20 * log10((double)gain);
    cli_sound_preview(preview_path,
                      (tm_pcm){levels, sides[0].count, (int)shape.sides, (int)sides[0].rate});
    const cli_figures figures = cli_figures_open(cli_name(output));
    cli_figure(&figures, "period", period);
    cli_figure(&figures, "rate", sides[0].rate);
    cli_figure(&figures, "channels", shape.sides);
    cli_figure(&figures, "chunks", (int64_t)shape.chunks);
    cli_figure(&figures, "pieces", (int64_t)pieces);
    cli_figure(&figures, "frames", (int64_t)tm_stream_piece_frames(&shape, pieces - 1).until);
    cli_figure(&figures, "bytes", (int64_t)bytes);
    cli_report_real(figures.report, "gain", decibels, 3);
    cli_report_real(figures.report, "snr", snr, 3);
    cli_finish();

    cli_sound_warn(input, &source);
    cli_summary(piece_size ? list_path() : output,
                "%.2f s, %s at %u Hz, %zu bytes in %zu piece%s; gain %+.1f dB, SNR %.1f dB%s",
                (double)sides[0].count / sides[0].rate, shape.sides == 2 ? "stereo" : "mono",
                sides[0].rate, bytes, pieces, pieces == 1 ? "" : "s", decibels, snr,
                source.loops ? "; a stream does not loop" : "");
}
