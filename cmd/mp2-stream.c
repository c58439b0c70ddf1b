#include "common/cli.h"
#include "common/sound.h"
#include "common/table.h"
#include "mp2/encode.h"

#include <math.h>

enum { DEFAULT_KILOBITS_A_CHANNEL = 64 };

static const char *output, *preview_path;
static long bit_rate, size;
static bool mono, separate, keep_level;
static const char *const mp2_endings[] = {"mp2", NULL};

static const cli_option options[] = {
    {"output", 'o', "FILE", "the stream (default: IN.mp2)", .text = &output,
     .endings = mp2_endings},
    {"bit-rate", 0, "KBITS", "kilobits a second (default: 128, or 64 in mono)", .number = &bit_rate,
     .least = 32, .most = 384},
    {"size", 0, "SIZE", "take the highest bit rate whose file is no larger", .number = &size,
     .least = 1, .most = 1L << 30},
    {"mono", .help = "mix the channels", .flag = &mono},
    {"separate", .help = "keep the sides apart in every band: no joint stereo", .flag = &separate},
    {"keep-level", .help = "do not raise the peak to full scale", .flag = &keep_level},
    {"preview", 0, "FILE", "a WAV of what the Falcon plays", .text = &preview_path,
     .endings = cli_wav},
    CLI_FIGURE_OPTIONS("sizes"),
    {0},
};

static const cli_command command = {
    "mp2-stream", "SOUND", "Encodes a recording as MPEG Layer II, at the pitch of the Falcon.",
    "mp2-stream song.flac -o song.mp2 --size 2m", options};

static tm_sound sides[2];
static tm_sound_source source;
static tm_mp2_job job = {.sides = sides};
static tm_mp2_encoded encoded;

static void check_usage(const char *input)
{
    if (bit_rate && size)
        cli_fail_usage("--bit-rate and --size both choose the bit rate; give one");
    if (mono && separate)
        cli_fail_usage("--separate is for stereo; leave it out, or --mono");
    output = cli_output_path(output, input, ".mp2");
}

static unsigned checked_bit_rate(void)
{
    static tm_buffer list;
    for (const unsigned *rate = tm_mp2_bit_rates(job.channels); *rate; rate++) {
        if (*rate == (unsigned)bit_rate)
            return *rate;
        tm_put_text(&list, "%s%u", !list.size ? "" : rate[1] ? ", " : " or ", *rate);
    }
    cli_fail_usage("--bit-rate: Layer II has no %ld kbit/s in %s; give %s", bit_rate,
                   job.channels == 1 ? "mono" : "stereo", (char *)cli_allocated(list.data));
}

static unsigned bit_rate_that_fits(const char *input, size_t samples)
{
    const unsigned *rate = tm_mp2_bit_rates(job.channels);
    const size_t least = tm_mp2_encoded_bytes(samples, *rate);
    if (least > (size_t)size)
        cli_fail(input, "takes %zu bytes at the lowest bit rate, %zu more than --size; %s", least,
                 least - (size_t)size,
                 job.channels == 2 ? "give --mono, or shorten it" : "shorten it");
    while (rate[1] && tm_mp2_encoded_bytes(samples, rate[1]) <= (size_t)size)
        rate++;
    return *rate;
}

static void read_sides(const char *input)
{
    const tm_bytes file = cli_read(input, TM_SOUND_FILE_LIMIT);
    tm_error error;
    for (unsigned side = 0; side == 0 || side < job.channels; side++) {
        cli_progress("resampling", side, 3);
        static tm_sound sound;
        sound = cli_sound_read_side(input, file, mono, side, &source);
        if (tm_mp2_is_in_tune(file))
            sound.rate = TM_MP2_PLAYED_RATE;
        job.channels = mono ? 1 : (unsigned)source.channels;
        const size_t samples = tm_sound_resampled_count(&sound, TM_MP2_PLAYED_RATE);
        job.kilobits = size       ? bit_rate_that_fits(input, samples)
                       : bit_rate ? checked_bit_rate()
                                  : DEFAULT_KILOBITS_A_CHANNEL * job.channels;
        cli_check(tm_sound_resample(&sound, TM_MP2_PLAYED_RATE, &sides[side], &error), input,
                  &error);
        tm_sound_free(&sound);
    }
}

int main(int argc, char **argv)
{
    const char *input = cli_parse(&command, argc, argv);
    check_usage(input);
    read_sides(input);
    job.is_separate = separate;
    job.gain = tm_sound_gain(sides, job.channels, keep_level);
    tm_error error;
    cli_progress("encoding", 2, 3);
    cli_check(tm_mp2_encode(&job, &encoded, &error), input, &error);

    cli_table_write(output, CLI_TABLE_RAW, NULL,
                    (cli_table){&encoded.file, 1, false, TM_DATA_PLAIN});
    cli_sound_preview(preview_path,
                      (tm_pcm){(const int16_t *)(void *)encoded.played.data, sides[0].count,
                               (int)job.channels, TM_MP2_PLAYED_RATE});
    const double seconds = (double)sides[0].count / TM_MP2_PLAYED_RATE,
                 decibels = 20 * log10((double)encoded.gain);
    const cli_figures figures = cli_figures_open(cli_name(output));
    cli_figure(&figures, "bit_rate", job.kilobits);
    cli_figure(&figures, "rate", TM_MP2_PLAYED_RATE);
    cli_figure(&figures, "channels", job.channels);
    cli_figure(&figures, "frames", (int64_t)ceil(seconds * 50));
    cli_figure(&figures, "bytes", (int64_t)encoded.file.size);
    cli_report_real(figures.report, "gain", decibels, 3);
    cli_report_real(figures.report, "snr", encoded.snr, 3);
    cli_finish();

    cli_sound_warn(input, &source);
    cli_summary(output, "%.2f s, %s at %u kbit/s, %zu bytes; gain %+.1f dB, SNR %.1f dB%s", seconds,
                job.channels == 2 ? "stereo" : "mono", job.kilobits, encoded.file.size, decibels,
                encoded.snr, source.loops ? "; a stream does not loop" : "");
}
