#include "base/path.h"
#include "base/pi.h"
#include "common/cli.h"
#include "common/color_table.h"
#include "common/picture.h"
#include "image/copper.h"
#include "palette/gradient.h"
#include "palette/key_palettes.h"

#include <math.h>
#include <string.h>

enum { UNSET = -1, PREVIEW_WIDTH = 320, SWATCH = 16, LAST_RASTER_LINE = 312 };

static const char *output, *preview_path, *depfile_path;
static int format = CLI_TABLE_BY_NAME, chipset = CLI_OCS, space = UNSET, dither = UNSET;
static long lines = UNSET, copper_line = UNSET, color = UNSET, bplcon3 = UNSET;
static double strength = NAN;

static const cli_option options[] = {
    {"output", 'o', "FILE", "the colours (.raw .s .c; default: gradient.raw, or IN.raw)",
     .text = &output},
    CLI_FORMAT_OPTION(&format, cli_table_forms),
    {"chipset", .help = "12-bit words, or 24-bit longs (default: ocs)", .choice = &chipset,
     .choices = cli_color_chipsets},
    {"lines", 'n', "N",
     "the gradient's height (default: up to the last stop, or the strip's length)",
     .number = &lines, .least = 1, .most = TM_GRADIENT_MOST_LINES},
    {"space", .help = "where colours are mixed (default: oklab)", .choice = &space,
     .choices = tm_mix_names},
    {"dither", .help = "from line to line (default: ordered; none for aga)", .choice = &dither,
     .choices = tm_line_dither_names},
    {"strength", 0, "S", "how much of each band is dithered, 0 to 1 (default: 0.8)",
     .real = &strength, .most = 1},
    {"copper", 0, "LINE", "write copper instructions that start on this raster line",
     .number = &copper_line, .most = LAST_RASTER_LINE},
    {"color", 0, "N", "the colour that they set (default: 0)", .number = &color,
     .most = TM_PALETTE_MAX_COLORS - 1},
    {"bplcon3", 0, "VALUE", "what they leave in that register on aga (default: $0c00)",
     .number = &bplcon3, .most = UINT16_MAX},
    {"preview", 0, "FILE", "a picture of the colours", .text = &preview_path,
     .endings = tm_picture_extensions},
    CLI_FIGURE_OPTIONS("sizes"),
    {"depfile", 0, "FILE", "a make rule that names the pictures", .text = &depfile_path},
    {0},
};

static const cli_command command = {
    "palette-gradient", "LINE:COLOUR,...|STRIP.png|KEYS.json",
    "Makes a copper gradient from colour stops or a painted strip, or picks key palettes from "
    "pictures.",
    "palette-gradient 0:113,170:637,255:fb5 -o sky.raw --preview sky.png", options};

static void write_copper(const tm_color_table *colors, tm_buffer *list)
{
    const size_t count = tm_color_table_count(colors), first = (size_t)copper_line;
    if (bplcon3 == UNSET)
        bplcon3 = tm_display_bplcon3((tm_display){.aga = true}, 1);
    if (first + count > LAST_RASTER_LINE + 1)
        cli_fail_usage("--copper: the gradient ends %zu lines below the frame; lower --lines",
                       first + count - 1 - LAST_RASTER_LINE);
    tm_copper_write_gradient(list, colors, (unsigned)first, (unsigned)TM_MAX(color, 0),
                             (unsigned)bplcon3);
}

static void check_copper_options(void)
{
    if (color != UNSET && copper_line == UNSET)
        cli_fail_usage("--color is for copper instructions; give --copper too");
    if (color >= TM_BANK_COLORS && chipset != CLI_AGA)
        cli_fail_usage("--color: the last on OCS is %d; lower it, or give --chipset aga",
                       TM_BANK_COLORS - 1);
    if (bplcon3 != UNSET && (copper_line == UNSET || chipset != CLI_AGA))
        cli_fail_usage(
            "--bplcon3 is for AGA's copper instructions; give --copper and --chipset aga");
    if (bplcon3 != UNSET && bplcon3 & TM_BPLCON3_COLOR_BITS)
        cli_fail_usage(
            "--bplcon3: the bits $%x choose the colour, and are set as needed; leave them clear",
            TM_BPLCON3_COLOR_BITS);
}

static void read_stops(const char *stops, tm_gradient *gradient)
{
    tm_error error;
    if (!tm_gradient_parse(stops, gradient, &error))
        cli_fail_usage("%s", error.message);
    if (lines == UNSET)
        lines = (long)gradient->stops[gradient->count - 1].line + 1;
}

static void read_strip(const char *path, tm_bytes file, tm_gradient *gradient)
{
    tm_error error;
    tm_picture strip;
    uint32_t length = (uint32_t)TM_MAX(lines, 0);
    cli_check(tm_picture_read(file, &strip, &error) &&
                  tm_gradient_from_strip(&strip, &length, gradient, &error),
              path, &error);
    cli_warn_of_frames(path, &strip);
    tm_picture_free(&strip);
    lines = (long)length;
}

// `input` is the stops themselves if there is no file.
static void make_gradient(const char *input, const tm_bytes *file, tm_color_table *colors)
{
    static tm_gradient gradient;
    gradient.space = space == UNSET ? TM_MIX_OKLAB : (tm_mix_space)space;
    gradient.dither = dither != UNSET ? (tm_line_dither)dither
                      : colors->aga   ? TM_LINES_NONE
                                      : TM_LINES_ORDERED;
    gradient.strength = isnan(strength) ? 0.8 : strength;
    gradient.aga = colors->aga;
    if (file)
        read_strip(input, *file, &gradient);
    else
        read_stops(input, &gradient);
    for (uint32_t line = 0; line < (uint32_t)lines; line++) {
        const tm_rgba shade = tm_gradient_at(&gradient, line);
        cli_colors_add(colors, &shade, 1);
    }
}

static void add_key_palette(const tm_key_plan *plan, const char *input, const cJSON *item,
                            tm_color_table *colors)
{
    tm_error error;
    tm_bytes file;
    tm_picture picture;
    tm_palette palette;
    const char *path = cli_keep(tm_path_named_in(input, item->valuestring));
    if (!cli_try_read(path, TM_PICTURE_MAX_FILE_BYTES, &file, &error) ||
        !tm_picture_read(file, &picture, &error) ||
        !tm_key_palette(plan, &picture, &palette, &error))
        cli_fail(input, "line %d: %s: %s", tm_json_line(item), path, error.message);
    cli_warn_of_frames(path, &picture);
    cli_colors_add(colors, palette.colors, palette.count);
    tm_picture_free(&picture);
    cli_release(file);
}

// Returns the colours in each palette.
static uint32_t make_key_palettes(const char *input, tm_bytes file, tm_color_table *colors)
{
    if (lines != UNSET || space != UNSET || dither != UNSET || !isnan(strength) ||
        copper_line != UNSET || color != UNSET)
        cli_fail_usage("--lines, --space, --dither, --strength, --copper and --color are for "
                       "gradients, not for key palettes");
    if (file.size > TM_JSON_LIMIT)
        cli_fail(
            input,
            "is no picture, and over the limit of %zu MB for JSON; give a strip or key palettes",
            TM_JSON_LIMIT >> 20);
    tm_error error;
    cJSON *root;
    tm_key_plan plan;
    cli_check(tm_json_parse(file, &root, &error) && tm_key_plan_read(root, &plan, &error), input,
              &error);
    for (const cJSON *item = plan.pictures->child; item; item = item->next)
        add_key_palette(&plan, input, item, colors);
    const int points = cJSON_GetArraySize(plan.points);
    cJSON_Delete(root);
    return (uint32_t)points;
}

int main(int argc, char **argv)
{
    const char *input = cli_parse(&command, argc, argv);
    const bool has_stops = strchr(input, ':') && !strpbrk(input, "./");
    check_copper_options();
    output = cli_table_path(output, has_stops ? "gradient" : input, format);

    tm_color_table colors = {.aga = chipset == CLI_AGA};
    uint32_t columns = 1;
    const tm_bytes file = has_stops ? (tm_bytes){0} : cli_read(input, TM_PICTURE_MAX_FILE_BYTES);
    const bool is_gradient = has_stops || tm_is_picture(file);
    if (is_gradient)
        make_gradient(input, has_stops ? NULL : &file, &colors);
    else
        columns = make_key_palettes(input, file, &colors);
    const size_t rows = tm_color_table_count(&colors) / columns;

    tm_buffer list = {0};
    if (copper_line != UNSET)
        write_copper(&colors, &list);
    const tm_buffer *written = copper_line == UNSET ? &colors.data : &list;
    cli_table_write(output, format, cli_name(output),
                    (cli_table){written, 2, false, TM_DATA_PLAIN});

    const cli_figures figures = cli_figures_open(cli_name(output));
    cli_figure(&figures, is_gradient ? "lines" : "palettes", (int64_t)rows);
    if (!is_gradient)
        cli_figure(&figures, "colors", columns);
    cli_figure(&figures, "bytes", (int64_t)written->size);
    cli_colors_report(figures.report, "values", &colors);
    if (preview_path) {
        tm_picture sheet = cli_colors_sheet(&colors, columns, is_gradient ? PREVIEW_WIDTH : SWATCH,
                                            is_gradient ? 1 : SWATCH);
        cli_picture_write(preview_path, &sheet);
    }
    cli_depfile(depfile_path, output);
    cli_finish();

    if (is_gradient)
        cli_summary(output, "%zu lines, %zu bytes", rows, written->size);
    else
        cli_summary(output, "%zu palettes of %u colours, %zu bytes", rows, columns, written->size);
    tm_buffer_free(&list);
    tm_buffer_free(&colors.data);
}
