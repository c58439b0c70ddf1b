#include "sample/delta4.h"
#include "base/file_kind.h"
#include "base/path.h"
#include "base/text.h"
#include "common/cli.h"
#include "common/sound.h"
#include "common/table.h"
#include "music/notes.h"
#include "pack/pack.h"

#include <math.h>

static const char *output, *preview_path;
static int format = CLI_TABLE_BY_NAME, table = TM_DELTA4_TUNED;
static long loop_start = -1, rate;
static double min_snr;
static bool decode, raw;

static const cli_option options[] = {
    {"output", 'o', "FILE", "codes (.d4 .raw .s .c; default: IN.d4); with -d also .8svx",
     .text = &output},
    CLI_FORMAT_OPTION(&format, cli_sample_forms),
    {"decode", 'd', .help = "unpack, with the same --table (default output: IN.raw)",
     .flag = &decode},
    {"table", .help = "searched for this sample (default), or as those players read",
     .choice = &table, .choices = tm_delta4_table_names},
    {"min-snr", 0, "DB", "trade quality above this for codes that deflate better", .real = &min_snr,
     .least = 1, .most = 200},
    {"loop-start", 0, "BYTES", "the sample loops from here to its end", .number = &loop_start,
     .most = TM_DELTA4_LIMIT},
    {"raw", .help = "take the input as sample bytes, whatever it looks like", .flag = &raw},
    {"rate", 0, "HZ", "of bare bytes, for a preview or an 8SVX (default: that of C-3)",
     .number = &rate, .least = TM_SOUND_LOWEST_RATE, .most = TM_SAMPLE_TOP_RATE},
    {"preview", 0, "FILE", "a WAV of what the Amiga unpacks", .text = &preview_path,
     .endings = cli_wav},
    CLI_FIGURE_OPTIONS("sizes"),
    {0},
};

static const cli_command command = {
    "delta4", "SAMPLE", "Packs a raw or 8SVX sample to 4 bits a byte, with the least error.",
    "delta4 snare.8svx -o snare.d4 --min-snr 24 --preview snare-packed.wav", options};

static void choose_output(const char *input)
{
    static const char *const suffixes[] = {".raw", ".s", ".c", ".8svx"};
    if (!decode && format == CLI_SAMPLE_8SVX)
        cli_fail_usage("an 8SVX cannot hold these codes; write raw, asm or c");
    if (decode && min_snr != 0)
        cli_fail_usage("--min-snr is for packing; leave it out with -d");
    const bool packed = !decode && format <= CLI_TABLE_RAW;
    output = cli_output_path(output, input, packed ? ".d4" : suffixes[TM_MAX(format, 0)]);
    if (decode)
        format = cli_sample_form(output, format);
    else if (packed && TM_HAS_EXTENSION(output, "d4"))
        format = CLI_TABLE_RAW;
}

static tm_sample read_sample(const char *input, tm_bytes file)
{
    tm_error error;
    tm_sample sample = {0};
    int channels = 1;
    if (!raw && tm_is_8svx(file))
        cli_check(tm_8svx_read(file, &sample, &channels, &error), input, &error);
    else if (!raw && tm_file_kind(file))
        cli_fail(input, "is %s, not a raw or 8SVX sample; convert it with wav2amiga, or give --raw",
                 tm_file_kind(file));
    else
        tm_put_bytes(&sample.data, file);
    cli_check(tm_buffer_check(&sample.data, &error), input, &error);
    if (channels > 1)
        cli_fail(input, "is stereo; make it mono with wav2amiga");
    return sample;
}

static void apply_options(const char *input, tm_sample *sample)
{
    if (rate || !sample->rate)
        sample->rate = rate ? (unsigned)rate : tm_note_rate(TM_NOTE_C3, 0, false);
    if (loop_start < 0)
        return;
    if ((size_t)loop_start + 2 >= sample->data.size)
        cli_fail(input, "has %zu bytes, which leaves no loop from %ld", sample->data.size,
                 loop_start);
    sample->loop_start = (size_t)loop_start;
    sample->loop_size = TM_ROUND_UP(sample->data.size, 2) - sample->loop_start;
}

static cJSON *write_figures(const tm_sample *sample, size_t packed_bytes)
{
    cli_sample_preview(preview_path, sample);
    const cli_figures figures = cli_figures_open(cli_name(output));
    cli_figure(&figures, "bytes", (int64_t)sample->data.size);
    cli_figure(&figures, "packed_bytes", (int64_t)packed_bytes);
    cli_figure(&figures, "loop_start", (int64_t)sample->loop_start);
    cli_figure(&figures, "loop_bytes", (int64_t)sample->loop_size);
    cJSON_AddStringToObject(figures.report, "table", tm_delta4_table_names[table]);
    return figures.report;
}

static void unpack(const char *input)
{
    tm_error error;
    tm_sample sample = {0};
    const tm_bytes packed = cli_read(input, TM_DELTA4_LIMIT);
    if (!raw && tm_bytes_match(packed, 0, "FORM") && tm_file_kind(packed))
        cli_fail(input, "is %s, not 4-bit codes; leave out -d to pack", tm_file_kind(packed));
    cli_check(tm_delta4_decode(packed, (tm_delta4_table)table, &sample.data, &error), input,
              &error);
    apply_options(input, &sample);
    cli_sample_write(output, format, cli_name(output), &sample);
    write_figures(&sample, packed.size);
    cli_finish();
    cli_summary(output, "%zu bytes from %zu, table %s", sample.data.size, packed.size,
                tm_delta4_table_names[table]);
    tm_buffer_free(&sample.data);
}

static void pack(const char *input)
{
    // Static, so that a refusal on the way out leaves nothing unreachable.
    static tm_sample sample;
    static tm_buffer packed, deflated;
    sample = read_sample(input, cli_read(input, TM_DELTA4_LIMIT));
    apply_options(input, &sample);
    const bool odd = sample.data.size % 2;

    tm_error error;
    double snr;
    const tm_delta4_options wanted = {(tm_delta4_table)table, sample.loop_start, sample.loop_size,
                                      min_snr, cli_progress};
    cli_check(tm_delta4_encode(tm_buffer_bytes(&sample.data), wanted, &packed, &snr, &error), input,
              &error);
    if (min_snr != 0 && snr < min_snr)
        cli_fail(input, "reaches only %.2f dB in 4 bits; lower --min-snr, or %s",
                 floor(snr * 100) / 100, table ? "use --table tuned" : "leave it unpacked");
    sample.data.size = 0;
    cli_check(
        tm_delta4_decode(tm_buffer_bytes(&packed), wanted.table, &sample.data, &error) &&
            tm_pack(TM_PACK_DEFLATE, TM_PACK_NORMAL, tm_buffer_bytes(&packed), &deflated, &error),
        input, &error);

    cli_table_write(output, format, cli_name(output),
                    (cli_table){&packed, 1, false, TM_DATA_PLAIN});
    cJSON *report = write_figures(&sample, packed.size);
    cJSON_AddNumberToObject(report, "deflated_bytes", (double)deflated.size);
    cli_report_real(report, "snr", snr, 3);
    cli_finish();
    cli_summary(
        output, "%zu bytes%s to %zu (%zu deflated), table %s, %s%s", sample.data.size,
        odd ? " (padded by 1)" : "", packed.size, deflated.size, tm_delta4_table_names[table],
        snr == INFINITY ? "lossless" : cli_keep(tm_format("SNR %.2f dB", snr)),
        sample.loop_size
            ? cli_keep(tm_format("; loops for %zu from %zu", sample.loop_size, sample.loop_start))
            : "");
}

int main(int argc, char **argv)
{
    const char *input = cli_parse(&command, argc, argv);
    choose_output(input);
    (decode ? unpack : pack)(input);
}
