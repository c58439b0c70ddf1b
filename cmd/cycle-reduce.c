#include "base/pi.h"
#include "c2p_tables/pass_cycle.h"
#include "common/cli.h"
#include "common/cycle.h"

enum { WRAP_U = 1, WRAP_V = 2 };
static const char *const wrap_names[] = {"none", "u", "v", "both", NULL};
static const char *const mix_names[] = {"add", "haze", "multiply", NULL};
static const char *const dither_names[] = {"none", "floyd-steinberg", NULL};
static const double plain_speed = 0.5;

static const char *channel_text = "rgb";
static long colors, light_weight = TM_WRAPPED_PLAIN_WEIGHT;
static int wrap = WRAP_U | WRAP_V, mix = TM_LIGHT_ADDS, dither = 1;

static const cli_option options[] = {
    CLI_CYCLE_OPTIONS,
    {"colors", 'c', "N", "the most entries (default: all that the chip set has)", .number = &colors,
     .least = 2, .most = TM_PALETTE_MAX_COLORS},
    {"channels", 0, "LIST", "which are U, V and light; - flips one (default: r,g,b)",
     .text = &channel_text},
    {"wrap", .help = "the coordinates that repeat (default: both)", .choice = &wrap,
     .choices = wrap_names},
    {"mix", .help = "what the light does to the texture (default: add)", .choice = &mix,
     .choices = mix_names},
    {"light-weight", 0, "N", "how much the light counts, where U and V count 4 (default: 4)",
     .number = &light_weight, .least = 1, .most = TM_WRAPPED_MOST_WEIGHT},
    {"dither", .help = "(default: floyd-steinberg)", .choice = &dither, .choices = dither_names},
    {0},
};

static const cli_command command = {
    "cycle-reduce", "TABLE.png",
    "Reduces a table of U, V and light to a picture that moves by its palette alone.",
    "cycle-reduce vortex.png -t clouds.png --speed 0.1,0.6 -o vortex.raw --preview frame.png",
    options};

static void read_table(const char *path, tm_pass *pass, tm_pass_channels *channels)
{
    tm_error error;
    if (!tm_pass_channels_parse(channel_text, channels, &error))
        cli_fail_usage("--channels: %s", error.message);
    cli_check(tm_pass_add(pass, cli_read(path, TM_PICTURE_MAX_FILE_BYTES), &error), path, &error);
}

int main(int argc, char **argv)
{
    cli_cycle.light = "ffe0b0";
    const char *input = cli_parse(&command, argc, argv);
    if (colors > (long)cli_cycle_most_colors())
        cli_fail_usage("--colors: OCS has %u; ask for fewer, or give --chipset aga",
                       cli_cycle_most_colors());
    if (!colors)
        colors = (long)cli_cycle_most_colors();
    cli_cycle.output = cli_table_path(cli_cycle.output, input, cli_cycle.format);
    static tm_cycle cycle;
    cli_cycle_read_layers(&cycle, plain_speed);
    static tm_pass pass;
    tm_pass_reduction how = {.colors = (unsigned)colors,
                             .wraps_u = wrap & WRAP_U,
                             .wraps_v = wrap & WRAP_V,
                             .light_weight = (int32_t)light_weight,
                             .mix = (tm_light_mix)mix,
                             .dither = dither};
    read_table(input, &pass, &how.channels);

    tm_error error;
    static tm_reduced_pass made;
    cli_check(tm_pass_reduce(&pass, how, &cycle, &made, &error), input, &error);
    const cli_figures figures = cli_cycle_write(&cycle, &made.bitmap, (tm_cycle_halves){0});
    cli_report_real(figures.report, "error", made.errors.pixels, 2);
    cli_report_real(figures.report, "blurred_error", made.errors.blurred, 2);
    cli_report_real(figures.report, "seam_error", made.errors.seams, 2);
    cli_finish();
    cli_summary(cli_cycle.output,
                "%ux%u, %u entries%s; blurred error %.2f of 256, and %.2f where U or V wraps",
                pass.width, pass.height, cycle.colors,
                made.has_holes ? ", 0 for the transparent pixels" : "", made.errors.blurred,
                made.errors.seams);
}
