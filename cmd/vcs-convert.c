#include "base/text.h"
#include "common/picture.h"
#include "os/arguments.h"
#include "vcs-convert/mode.h"

// clang-format off
static const vcs_mode *const modes[] = {
    &vcs_tune_mode,
    &vcs_colors_mode,
    &vcs_logo_mode,
    &vcs_title_mode,
    &vcs_outline_mode,
    &vcs_text_mode,
    &vcs_lines_mode,
    &vcs_cube_mode,
    &vcs_rotocubes_mode,
    &vcs_fireworks_mode,
};
// clang-format on

enum { MODES = TM_COUNT(modes), LAST_FRAME = 65535, MOST_FRAMES = 3000 };

static const char *const source_endings[] = {"inc", "i", "s", "asm", NULL};
static vcs_job job = {.frame = 1, .frames = 1};
static int tv = TM_VCS_PAL;

static const cli_option shared_options[] = {
    {"output", 'o', "FILE", "source for ca65 (default: IN.inc)", .text = &job.output,
     .endings = source_endings},
    {"tv", .help = "the console's television standard (default: pal)", .choice = &tv,
     .choices = tm_vcs_tv_names},
    {"preview", 0, "FILE", "what the console makes of it", .text = &job.preview},
    {"frame", 0, "N", "preview: this frame (default: 1)", .number = &job.frame, .most = LAST_FRAME},
    {"frames", 0, "N", "preview: an animation of N frames from there", .number = &job.frames,
     .least = 1, .most = MOST_FRAMES},
    {"symbols", 0, "FILE", "put the constants here, and not before the tables",
     .text = &cli_asked.symbols, .endings = source_endings},
    CLI_NAME_AND_REPORT_OPTIONS,
    {0},
};

// Modes that have the same options share one table.
static bool repeats_options(size_t mode)
{
    for (size_t earlier = 0; earlier < mode; earlier++)
        if (modes[earlier]->options == modes[mode]->options)
            return true;
    return false;
}

static cli_option *append_options(cli_option *end, const cli_option *options)
{
    while (options && options->name)
        *end++ = *options++;
    return end;
}

static const cli_command *describe_command(void)
{
    static cli_option options[TM_MAX_OPTIONS];
    static tm_buffer purpose;
    static cli_command command = {
        "vcs-convert", "KIND IN",
        .example = "vcs-convert colors sunset.png --tv ntsc -o sunset.inc --preview shown.png",
        .options = options};
    cli_option *end = append_options(options, shared_options);
    tm_put_text(&purpose, "Makes data for the Atari 2600. KIND is one of:");
    for (size_t i = 0; i < MODES; i++) {
        tm_put_text(&purpose, "\n  %-10s %-12s %s", modes[i]->name, modes[i]->input,
                    modes[i]->help);
        if (!repeats_options(i))
            end = append_options(end, modes[i]->options);
    }
    command.purpose = cli_allocated(purpose.data);
    return &command;
}

static const vcs_mode *mode_named(const char *word)
{
    const char *names[MODES + 1] = {0};
    for (size_t i = 0; i < MODES; i++)
        names[i] = modes[i]->name;
    tm_error error;
    int index;
    if (!tm_parse_choice(word, names, &index, &error))
        cli_fail_usage("the kind: %s", error.message);
    return modes[index];
}

static void check_uses(const vcs_mode *mode)
{
    for (size_t i = 0; i < MODES; i++)
        for (const cli_option *option = modes[i]->options; option && option->name; option++)
            if (modes[i]->options != mode->options && cli_was_given(option->name))
                cli_fail_usage("--%s is not for the kind \"%s\"; see --help", option->name,
                               mode->name);
    if (mode->fixed_name && cli_asked.name)
        cli_fail_usage("the kernel knows this data only as \"%s\"; leave out --name",
                       mode->fixed_name);
    if (!job.preview && (cli_was_given("frame") || cli_was_given("frames")))
        cli_fail_usage("--frame and --frames change only the preview; add --preview FILE");
    if (job.preview)
        cli_check_ending("preview", job.preview,
                         mode->preview_endings ? mode->preview_endings : tm_picture_extensions);
    if (job.frames > 1 && !mode->preview_endings)
        cli_check_animation(job.preview, "leave out --frames");
}

// Data for the other standard would assemble, and have the wrong colours and speeds.
static void require_standard(tm_buffer *source)
{
    tm_put_text(source,
                ".ifdef VCS_PAL\n.assert VCS_PAL = %d, error, \"this was made for %s; give "
                "vcs-convert the same --tv as vcs-build\"\n.endif\n",
                job.tv == TM_VCS_PAL, tm_vcs_tv_names[job.tv]);
}

int main(int argc, char **argv)
{
    char **words = cli_parse_many(describe_command(), argc, argv);
    const vcs_mode *mode = mode_named(words[0]);
    if (!words[1] || words[2])
        cli_fail_usage("give one input, as in \"%s %s\"", mode->name, mode->input);
    check_uses(mode);
    job.input = words[1];
    job.output = cli_output_path(job.output, job.input, ".inc");
    job.tv = (tm_vcs_tv)tv;
    job.palette = tm_vcs_palette_for(job.tv);
    tm_buffer *source = cli_output(job.output);
    if (!mode->suits_both_standards)
        require_standard(source);
    job.figures = (cli_figures){mode->fixed_name ? mode->fixed_name : cli_name(job.output), TM_CA65,
                                cli_asked.symbols ? cli_output(cli_asked.symbols) : source,
                                cli_report(cli_asked.report)};

    const char *summary = mode->convert(&job);
    tm_error error;
    cli_check(tm_buffer_check(&job.tables, &error), job.output, &error);
    cli_figure(&job.figures, "bytes", (int64_t)job.bytes);
    tm_put_bytes(source, tm_buffer_bytes(&job.tables));
    cli_finish();
    cli_summary(job.output, "%s, %zu bytes", summary, job.bytes);
}
