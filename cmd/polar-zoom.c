#include "base/pi.h"
#include "base/text.h"
#include "common/cli.h"
#include "common/picture.h"
#include "common/table.h"
#include "polar-zoom/outputs.h"
#include "polar/quality.h"

#include <math.h>

enum {
    ONE = TM_POLAR_ONE,
    MOST_LINKS = TM_CHAIN_MOST_PICTURES,
    MOST_STILLS = 256,
    MOST_SCREEN = 1024,
    LEAST_MARGIN = 4,
};
static const size_t most_pixels = (size_t)2 * TM_PICTURE_MAX_SIDE * TM_PICTURE_MAX_SIDE;
static const double least_scale = 1.5, most_scale = 1024, visible_enlargement = 1.5;
static const char *const radius_names[] = {"log", "linear", NULL};

static tm_polar_job job = {.most_error = 0.2};
static const char *output, *size = "320x180", *scales;
static const char *texture_path, *pass_path, *preview_path;
static long angles, colors = TM_PALETTE_MAX_COLORS, frames;
static int format = CLI_TABLE_BY_NAME, radius, dither = TM_DITHER_NONE;
static double turn;
static bool coarse;
static unsigned center_count, still_count;
static tm_polar_view stills[MOST_STILLS];

static void add_center(const char *text)
{
    if (center_count == MOST_LINKS ||
        cli_parse_list(text, ",", job.links[center_count++].center, 2) != 2)
        cli_fail_usage("--center: \"%s\" is not a picture's X,Y, such as 4100,2750.5", text);
}

static void add_still(const char *text)
{
    double values[2] = {0};
    if (!cli_parse_list(text, ",", values, 2) || values[0] < 0 || values[0] >= ONE - 1)
        cli_fail_usage("--at: \"%s\" is not octaves and degrees, such as 2.5 or 2.5,90", text);
    if (still_count == MOST_STILLS)
        cli_fail_usage("--at may be given %d times; leave it out to see all", MOST_STILLS);
    stills[still_count++] = (tm_polar_view){.zoom = (uint32_t)lround(values[0] * ONE),
                                            .angle = tm_polar_angle_of(values[1])};
}

static const cli_option options[] = {
    {"output", 'o', "FILE", "the zoom (.raw .s .c; default: the first picture's name)",
     .text = &output},
    CLI_FORMAT_OPTION(&format, cli_table_forms),
    {"center", 0, "X,Y", "the point to zoom in on; repeat it for later pictures (default: middle)",
     .each = add_center},
    {"scale", 0, "N[,N]...", "how many times narrower each next picture's view is",
     .text = &scales},
    {"loop", .help = "the first picture comes again inside the last", .flag = &job.loops},
    {"radius", .help = "how the rows are spaced (default: log)", .choice = &radius,
     .choices = radius_names},
    {"view", 0, "PIXELS", "the first frame's width in the picture (default: the most that fits)",
     .real = &job.view, .least = 1, .most = 4L * TM_PICTURE_MAX_SIDE},
    {"depth", 0, "OCTAVES", "how far to zoom (default: to the last picture's own pixels)",
     .real = &job.depth, .least = 1, .most = TM_POLAR_MOST_OCTAVES},
    {"size", 0, "WxH", "the screen (default: 320x180)", .text = &size},
    {"angles", 0, "N", "the polar image's width, a power of two (default: what the screen needs)",
     .number = &angles, .least = 64, .most = 4096},
    {"error", 0, "TEXELS", "the most that the table may be off, from 0.1 (default: 0.2)",
     .real = &job.most_error, .most = 4},
    {"colors", 'c', "N", "2 to 256 (default: 256)", .number = &colors, .least = 2,
     .most = TM_PALETTE_MAX_COLORS},
    {"dither", .help = "of the polar image (default: none)", .choice = &dither,
     .choices = tm_dither_names},
    {"texture-out", 0, "PNG", "a loop's polar image in true colour, for uv-table",
     .text = &texture_path, .endings = cli_png},
    {"pass-out", 0, "PNG", "a loop's table as a UV pass, for uv-table render", .text = &pass_path,
     .endings = cli_png},
    {"preview", 0, "FILE", "an animated PNG of the whole zoom", .text = &preview_path,
     .endings = tm_picture_extensions},
    {"frames", 0, "N", "preview: its length (default: 25 an octave)", .number = &frames, .least = 2,
     .most = 10000},
    {"turn", 0, "DEGREES", "preview: how far it turns left in all", .real = &turn, .least = -36000,
     .most = 36000},
    {"at", 0, "OCTAVES[,DEGREES]", "preview: only this frame; for several, put %d in the name",
     .each = add_still},
    {"coarse", .help = "preview: in pixels of 2x2, as TmPolarDrawCoarse draws it", .flag = &coarse},
    CLI_FIGURE_OPTIONS("sizes"),
    {0},
};

static const cli_command command = {
    "polar-zoom", "PICTURE",
    "Turns a large picture, or a chain of nested ones, into a polar image to zoom into.",
    "polar-zoom land.png town.png mill.png --scale 4 -o zoom.raw --symbols zoom.i", options};

static void take_screen(void)
{
    double screen[2];
    if (cli_parse_list(size, "xX,", screen, 2) != 2 ||
        fmin(screen[0], screen[1]) < TM_POLAR_GROUP || fmax(screen[0], screen[1]) > MOST_SCREEN ||
        fmod(screen[0], TM_POLAR_GROUP) != 0 || fmod(screen[1], 2) != 0)
        cli_fail_usage(
            "--size: \"%s\" is not a multiple of 32 by an even number, each from 32 to %d", size,
            MOST_SCREEN);
    if (angles & (angles - 1))
        cli_fail_usage("--angles: %ld is not a power of two, such as 512", angles);
    if (job.most_error < 0.1)
        cli_fail_usage("--error: the least is 0.1");
    job.width = (uint32_t)screen[0];
    job.height = (uint32_t)screen[1];
    job.angles = (uint32_t)angles;
    job.linear = radius;
    job.colors = (unsigned)colors;
    job.dither = (tm_dither)dither;
}

static unsigned seam_count(void)
{
    return job.link_count - !job.loops;
}

static void take_scales(void)
{
    double values[MOST_LINKS];
    const unsigned count = scales ? cli_parse_list(scales, ",", values, MOST_LINKS) : 0;
    if (scales && !seam_count())
        cli_fail_usage("--scale needs a second picture, or --loop");
    if (seam_count() && count != 1 && count != seam_count())
        cli_fail_usage("give --scale one number for all, or one for each of the %u joins, to say "
                       "how many times narrower the next view is",
                       seam_count());
    for (unsigned i = 0; i < seam_count(); i++) {
        job.links[i].narrowing = values[count > 1 ? i : 0];
        if (job.links[i].narrowing < least_scale || job.links[i].narrowing > most_scale)
            cli_fail_usage("--scale: %g is not from %g to %g; the widest view comes first",
                           job.links[i].narrowing, least_scale, most_scale);
    }
}

static void check_usage(void)
{
    if (job.link_count > MOST_LINKS)
        cli_fail_usage("a chain has at most %d pictures", MOST_LINKS);
    if (center_count > job.link_count)
        cli_fail_usage("--center is given more often than there are pictures");
    if (job.loops && (radius || job.depth > 0))
        cli_fail_usage("a loop is logarithmic and as deep as its scales; leave out %s",
                       radius ? "--radius" : "--depth");
    if ((texture_path || pass_path) && !job.loops)
        cli_fail_usage("the speedcode's texture wraps, so %s needs --loop",
                       pass_path ? "--pass-out" : "--texture-out");
    if ((still_count || frames || turn != 0 || coarse) && !preview_path)
        cli_fail_usage("--at, --frames, --turn and --coarse need --preview");
    if (still_count && (frames || turn != 0))
        cli_fail_usage("--frames and --turn are for an animation; leave them out with --at");
    cli_check_stills(preview_path, "at", still_count);
}

static void read_pictures(char **paths)
{
    size_t pixels = 0;
    for (unsigned i = 0; i < job.link_count; i++) {
        tm_picture *picture = &job.links[i].picture;
        *picture = cli_picture_read(paths[i]);
        pixels += tm_picture_area(picture);
        if (pixels > most_pixels)
            cli_fail(paths[i], "takes the chain past %zu pixels; use smaller pictures",
                     most_pixels);
        double *center = job.links[i].center;
        if (i >= center_count) {
            center[0] = picture->width / 2.0;
            center[1] = picture->height / 2.0;
        }
        if (fmin(center[0], picture->width - center[0]) < LEAST_MARGIN ||
            fmin(center[1], picture->height - center[1]) < LEAST_MARGIN)
            cli_fail(paths[i],
                     "is %ux%u, and the centre %g,%g must be at least %d pixels inside it",
                     picture->width, picture->height, center[0], center[1], LEAST_MARGIN);
    }
}

static void write_figures(const tm_polar *polar)
{
    const cli_figures figures = cli_figures_open(cli_name(output));
    cli_figure(&figures, "width", job.width);
    cli_figure(&figures, "height", job.height);
    cli_figure(&figures, "end", polar->end);
    cli_figure(&figures, "turn_from", polar->turn_from);
    cli_figure(&figures, "palette", TM_POLAR_AT_PALETTE);
    cli_figure(&figures, "bytes", (int64_t)polar->file.size);
    cli_figure(&figures, "work_bytes", polar->work_bytes);
    cli_figure(&figures, "angles", polar->image.width);
    cli_figure(&figures, "rows", polar->image.height);
    cJSON_AddNumberToObject(figures.report, "view", polar->pixel * job.width);
    cJSON_AddNumberToObject(figures.report, "pieces", polar->pieces);
    if (cli_asked.report)
        polar_report_quality(polar, seam_count(), figures.report);
}

int main(int argc, char **argv)
{
    char **paths = cli_parse_many(&command, argc, argv);
    while (paths[job.link_count])
        job.link_count++;
    check_usage();
    take_screen();
    take_scales();
    const bool has_zoom = output || !(texture_path || pass_path);
    output = has_zoom       ? cli_table_path(output, paths[0], format)
             : texture_path ? texture_path
                            : pass_path;
    read_pictures(paths);

    tm_error error;
    static tm_polar polar;
    cli_check(tm_polar_make(&job, &polar, &error), paths[0], &error);
    if (has_zoom)
        cli_table_write(output, format, cli_name(output),
                        (cli_table){&polar.file, 2, false, TM_DATA_POLAR});
    polar_write_speedcode_inputs(&polar, texture_path, pass_path);
    if (still_count)
        polar_write_stills(&polar, preview_path, stills, still_count, coarse);
    else if (preview_path)
        polar_write_animation(&polar, preview_path, (uint32_t)frames, turn, coarse);
    write_figures(&polar);
    cli_finish();
    for (unsigned i = 0; i < seam_count(); i++)
        if (tm_polar_enlargement(&polar, i) > visible_enlargement)
            cli_warn(paths[i],
                     "is enlarged %.1f times before the next picture takes over, and will look "
                     "soft; give it more pixels, or the next a wider view",
                     tm_polar_enlargement(&polar, i));
    cli_summary(output, "%s %.2f octaves from a view %.0f pixels wide; %ux%u texels%s",
                job.loops ? "a loop of" : "a zoom of", (double)polar.end / ONE,
                polar.pixel * job.width, polar.image.width,
                has_zoom ? polar.image.height : polar.loop_rows,
                has_zoom ? cli_keep(tm_format("; %u pieces within %.2f of a texel; %zu bytes",
                                              polar.pieces, polar.table_error, polar.file.size))
                         : "");
}
