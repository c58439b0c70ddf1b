#include "base/path.h"
#include "base/pi.h"
#include "base/text.h"
#include "common/cli.h"
#include "common/color_table.h"
#include "common/picture.h"
#include "image/ilbm.h"
#include "image/png.h"
#include "palette/lights.h"

#include <math.h>

enum { OCS_COLORS = 32 };
enum { FORM_BY_NAME = -1, FORM_PNG, FORM_IFF };
static const char *const form_names[] = {"png", "iff", NULL};
enum { DEFAULT_GAP = 112, WIDEST_GAP = 208 };

static const char *output, *off_path, *on_path, *preview_path, *backdrop;
static const char *paths[1 + TM_MOST_LIGHTS];
static unsigned lights;
static long colors, range, split, gap;
static bool ehb;
static int format = FORM_BY_NAME, chipset = CLI_OCS, metric = TM_METRIC_OKLAB;
static int dither = TM_LIGHTS_FLOYD_STEINBERG;

static void add_light(const char *path)
{
    if (lights == TM_MOST_LIGHTS)
        cli_fail_usage("--light: there can be up to %d lights", TM_MOST_LIGHTS);
    paths[++lights] = path;
}

static const cli_option options[] = {
    {"light", 'l', "PICTURE", "the scene with one light on; give it for each light",
     .each = add_light},
    {"output", 'o', "FILE", "the indexed picture (.png .iff; default: IN-lights.png)",
     .text = &output},
    CLI_FORMAT_OPTION(&format, form_names),
    {"off", 0, "FILE", "the palette with all lights off (.pal .s .c; default: OUT-off.pal)",
     .text = &off_path},
    {"on", 0, "FILE", "the palette with all lights on (default: OUT-on.pal)", .text = &on_path},
    {"colors", 'c', "N", "the most colours in all (default: 32; 256 for aga)", .number = &colors,
     .least = 2, .most = TM_PALETTE_MAX_COLORS},
    {"range", 0, "N", "the most colours for one light", .number = &range, .least = 1,
     .most = TM_PALETTE_MAX_COLORS},
    {"ehb", .help = "six planes: each colour also at half its brightness", .flag = &ehb},
    {"split", 0, "X", "the column from which the last light takes over the first one's colours",
     .number = &split, .least = 1, .most = TM_PICTURE_MAX_SIDE},
    {"gap", 0, "N", "pixels from there that follow neither (default: 112, for six colours)",
     .number = &gap, .least = 2L * TM_SPLIT_PIXELS, .most = WIDEST_GAP},
    {"chipset", .help = "12-bit or 24-bit colours (default: ocs)", .choice = &chipset,
     .choices = cli_color_chipsets},
    {"dither", .help = "(default: floyd-steinberg)", .choice = &dither,
     .choices = tm_lights_dither_names},
    {"metric", .help = "how colours are compared (default: oklab)", .choice = &metric,
     .choices = tm_metric_names},
    {"preview", 0, "FILE", "a sheet: all off, each light alone, all on", .text = &preview_path,
     .endings = tm_picture_extensions},
    CLI_BACKDROP_OPTION(&backdrop),
    CLI_FIGURE_OPTIONS("each light's range"),
    {0},
};

static const cli_command command = {
    "palette-lights", "DARK_PICTURE",
    "Makes one indexed picture whose lights are switched by fading ranges of its palette.",
    "palette-lights dark.png -l lamp.png -l sign.png -o street.png --symbols street.i", options};

static void check_options(bool aga)
{
    if (!lights)
        cli_fail_usage("no light; give --light PICTURE for each");
    if (!aga && colors > OCS_COLORS)
        cli_fail_usage("--colors: OCS has %d; ask for fewer, or give --chipset aga", OCS_COLORS);
    if (aga && (ehb || split))
        cli_fail_usage("--ehb and --split are for OCS; AGA has colours enough without them");
    if (split && lights < 2)
        cli_fail_usage("--split needs a light on each side; give --light again");
    if (gap && !split)
        cli_fail_usage("--gap is for a split; give --split too");
    if (backdrop && !preview_path)
        cli_fail_usage("--backdrop is for the preview; give --preview too");
    if (backdrop)
        cli_backdrop(backdrop); // a wrong one is refused before the search
    if (!colors)
        colors = aga ? TM_PALETTE_MAX_COLORS : OCS_COLORS;
    if (split && !gap)
        gap = DEFAULT_GAP;
}

static void choose_outputs(void)
{
    output = cli_output_path(output, paths[0], format == FORM_IFF ? "-lights.iff" : "-lights.png");
    if (format == FORM_BY_NAME && !TM_HAS_EXTENSION(output, "", "png", "iff", "ilbm", "lbm"))
        cli_fail_usage("%s: the form is unclear; end the name in .png or .iff, and make planes of "
                       "it with amiga-convert",
                       output);
    if (format == FORM_BY_NAME)
        format = TM_HAS_EXTENSION(output, "", "png") ? FORM_PNG : FORM_IFF;
    const char *stem = output[0] == '-' && !output[1] ? "lights" : output;
    off_path = cli_output_path(off_path, stem, "-off.pal");
    on_path = cli_output_path(on_path, stem, "-on.pal");
}

static void read_pictures(tm_picture *pictures)
{
    for (unsigned i = 0; i <= lights; i++) {
        pictures[i] = cli_picture_read(paths[i]);
        if (tm_picture_area(&pictures[i]) > TM_LIGHTS_MOST_PIXELS)
            cli_fail(paths[i], "has over %d pixels; make it smaller", TM_LIGHTS_MOST_PIXELS);
        if (pictures[i].width != pictures->width || pictures[i].height != pictures->height)
            cli_fail(paths[i], "is %ux%u, but %s is %ux%u; give all one size", pictures[i].width,
                     pictures[i].height, paths[0], pictures->width, pictures->height);
    }
}

typedef struct {
    tm_lights_job job;
    tm_lights made;
    tm_color_table off, on;
} scene;

static tm_picture render(const scene *lit, unsigned light)
{
    tm_error error;
    tm_picture picture;
    cli_check(tm_lights_show(&lit->job, &lit->made, light, &picture, &error), NULL, &error);
    return picture;
}

static void write_preview(const scene *lit)
{
    tm_error error;
    tm_picture sheet;
    cli_check(tm_lights_sheet(&lit->job, &lit->made, &sheet, &error), preview_path, &error);
    if (backdrop)
        cli_show_backdrop(&sheet, lit->job.pictures, backdrop);
    cli_picture_write(preview_path, &sheet);
}

static void write_figures(const scene *lit, const tm_picture *pictures)
{
    const cli_figures figures = cli_figures_open(cli_name(output));
    cli_figure(&figures, "lights", lights);
    cli_figure(&figures, "entries", lit->made.on.count);
    if (split)
        cli_figure(&figures, "split", split);
    for (unsigned light = 1; light <= lights; light++) {
        cli_figure(&figures, cli_keep(tm_format("light%u_first", light)),
                   lit->made.ranges[light].first);
        cli_figure(&figures, cli_keep(tm_format("light%u_count", light)),
                   lit->made.ranges[light].count);
    }
    cJSON_AddNumberToObject(figures.report, "shared_pixels", (double)lit->made.shared_pixels);
    cJSON_AddNumberToObject(figures.report, "cut_pixels", (double)lit->made.cut_pixels);
    cJSON *psnr = cJSON_AddArrayToObject(figures.report, "psnr");
    for (unsigned light = 0; light <= lights; light++) {
        tm_picture shown = render(lit, light);
        cJSON_AddItemToArray(
            psnr, cJSON_CreateNumber(round(tm_picture_psnr(&pictures[light], &shown) * 100) / 100));
        tm_picture_free(&shown);
    }
    cli_colors_report(figures.report, "off", &lit->off);
    cli_colors_report(figures.report, "on", &lit->on);
}

static void summarise(const tm_lights *made)
{
    tm_buffer line = {0};
    tm_put_text(&line, "%ux%u, %u colours: %u steady", made->bitmap.width, made->bitmap.height,
                made->bitmap.palette.count, made->ranges[0].count);
    for (unsigned light = 1; light <= lights; light++)
        tm_put_text(&line, ", %u for %s", made->ranges[light].count, tm_path_name(paths[light]));
    if (made->shared_pixels)
        tm_put_text(&line, "; %zu pixels that several lights reach follow only one",
                    made->shared_pixels);
    if (made->cut_pixels)
        tm_put_text(&line, "; the split keeps %zu pixels from their light", made->cut_pixels);
    cli_summary(output, "%s", (char *)cli_allocated(line.data));
    tm_buffer_free(&line);
}

int main(int argc, char **argv)
{
    paths[0] = cli_parse(&command, argc, argv);
    const bool aga = chipset == CLI_AGA;
    check_options(aga);
    choose_outputs();

    tm_error error;
    static tm_picture pictures[1 + TM_MOST_LIGHTS];
    static scene lit;
    read_pictures(pictures);
    if (split + gap >= (long)pictures->width)
        cli_fail(paths[0],
                 "is %u wide, so the split's gap leaves no room for the last light; lower --split "
                 "or --gap",
                 pictures->width);
    lit.job = (tm_lights_job){pictures,
                              lights,
                              (unsigned)colors,
                              aga,
                              (tm_lights_dither)dither,
                              (tm_metric)metric,
                              (unsigned)range,
                              ehb,
                              (unsigned)split,
                              (unsigned)gap};
    cli_check(tm_lights_make(lit.job, &lit.made, &error), paths[0], &error);
    for (unsigned light = 1; light <= lights; light++)
        if (!lit.made.ranges[light].count)
            cli_fail(paths[light], "changes no pixel, or none more than an earlier light does; "
                                   "give a picture with only this light on");

    const tm_bitmap *bitmap = &lit.made.bitmap;
    lit.off.aga = lit.on.aga = aga;
    cli_colors_add(&lit.off, lit.made.off.colors, lit.made.off.count);
    cli_colors_add(&lit.on, lit.made.on.colors, lit.made.on.count);
    // Previews and figures are of the colours as they are written.
    lit.made.off = tm_color_table_palette(&lit.off);
    lit.made.on = tm_color_table_palette(&lit.on);
    cli_check((format == FORM_IFF ? tm_ilbm_write : tm_png_write_indexed)(cli_output(output),
                                                                          bitmap, &error),
              output, &error);
    cli_colors_write(off_path, CLI_TABLE_BY_NAME,
                     cli_keep(tm_format("%.48s_off", cli_name(output))), &lit.off);
    cli_colors_write(on_path, CLI_TABLE_BY_NAME, cli_keep(tm_format("%.48s_on", cli_name(output))),
                     &lit.on);
    if (preview_path)
        write_preview(&lit);
    write_figures(&lit, pictures);
    cli_finish();
    summarise(&lit.made);
}
