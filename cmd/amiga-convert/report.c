// What amiga-convert says about an output: symbols, the report and the summary.
#include "amiga-convert/job.h"
#include "base/text.h"
#include "common/color_table.h"

#include <math.h>

static const char *const method_names[] = {"indices kept", "renumbered", "colours kept", "reduced"};

static void add(const cli_figures *list, const char *name, size_t value)
{
    cli_figure(list, name, (int64_t)value);
}

static size_t count_stored(const picture_settings *settings, const picture_output *output)
{
    return settings->layout == LAYOUT_TILES ? output->bank.table.size / TM_BOB_ENTRY_BYTES
                                            : picture_frames(output).count;
}

static void add_plane_sizes(const cli_figures *list, tm_bob_style style, uint32_t width,
                            uint32_t height, unsigned planes)
{
    const tm_planar_layout layout = tm_bob_layout(style, width, height, planes);
    add(list, "row_bytes", layout.row_bytes);
    add(list, "plane_bytes", layout.row_bytes * height);
    add(list, "row_step", layout.row_step);
    add(list, "plane_step", layout.plane_step);
    if (style.mask)
        add(list, "mask_bytes", tm_bob_mask_bytes(style, width, height, planes));
    if (style.mask && !style.masks_apart && !style.masks_only)
        add(list, "mask_offset", layout.bytes);
}

static void add_sizes(const cli_figures *list, const picture_job *job, const picture_output *output)
{
    const picture_settings *settings = job->settings;
    const tm_frame_set set = picture_frames(output);
    const tm_bitmap *bitmap = output->sheets;
    uint32_t width, height;
    const bool are_equal = tm_frame_set_measure(set, &width, &height) && !settings->trim;
    add(list, "width", width);
    add(list, "height", height);
    if (!picture_is_true_color(settings)) {
        const bool is_sprites = settings->layout == LAYOUT_SPRITES;
        const unsigned planes = is_sprites ? 2U << settings->sprites.attached : bitmap->planes;
        add(list, "planes", planes);
        add(list, "colors", picture_registers(settings, output));
    }
    add(list, "bytes", output->bank.data.size);
    if (picture_is_pixels(settings))
        add(list, "row_bytes", tm_pixels_row_bytes(picture_pixel_form(settings), width));
    else if (settings->layout != LAYOUT_SPRITES && are_equal)
        add_plane_sizes(list, settings->bobs, width, height, bitmap->planes);
    if (set.count > 1 || picture_is_bank(settings) || settings->frame)
        add(list, "frames", count_stored(settings, output));
    if ((set.count > 1 || picture_is_bank(settings) || settings->frame) &&
        (are_equal || settings->layout == LAYOUT_SPRITES))
        add(list, "frame_bytes", output->bank.data.size / count_stored(settings, output));
}

static void add_layout_figures(const cli_figures *list, const picture_job *job,
                               const picture_output *output)
{
    const picture_settings *settings = job->settings;
    const tm_frame_set set = picture_frames(output);
    const tm_bitmap *bitmap = output->sheets;
    if (settings->layout == LAYOUT_PLANES && !picture_is_pixels(settings)) {
        add(list, "bplcon0", tm_display_bplcon0(bitmap->display, bitmap->planes));
        add(list, "bplcon2", tm_display_bplcon2(bitmap->display));
        add(list, "bplcon3", tm_display_bplcon3(bitmap->display, bitmap->planes));
    } else if (settings->layout == LAYOUT_FONT) {
        add(list, "first_char", output->first_char);
        add(list, "last_char", output->last_char);
    } else if (settings->layout == LAYOUT_TILES) {
        const size_t columns = tm_frame_set_columns(set);
        add(list, "map_width", columns);
        add(list, "map_height", set.count / columns);
    } else if (settings->layout == LAYOUT_SPRITES) {
        const tm_sprite_shape shape = tm_sprite_shape_of(set, settings->sprites);
        add(list, "columns", shape.columns);
        add(list, "channels", shape.channels);
        add(list, "sprite_bytes", shape.bytes);
    }
    if (output->copper_bytes)
        add(list, "copper_bytes", output->copper_bytes);
    if (output->odd_field_offset)
        add(list, "copper_odd_field", output->odd_field_offset);
}

static double least_psnr(const picture_job *job, const picture_output *output)
{
    double least = INFINITY;
    for (size_t i = 0; i < output->count; i++)
        least = fmin(least, picture_psnr(job, output->first + i));
    return least;
}

void picture_report(const picture_job *job, const picture_output *output, cJSON *report)
{
    const picture_settings *settings = job->settings;
    const char *symbols = picture_path_for(cli_asked.symbols, settings->inputs[output->first]);
    const cli_figures list = {output->name, symbols ? cli_language(symbols) : TM_ASSEMBLY,
                              symbols ? cli_symbols_output(symbols) : NULL, report};
    add_sizes(&list, job, output);
    add_layout_figures(&list, job, output);
    picture_report_ranges(settings, output, &list);
    if (!cli_asked.report)
        return;
    cJSON_AddStringToObject(report, "file", output->path);
    cJSON_AddNumberToObject(report, "packed_bytes", (double)output->packed_bytes);
    // Infinity becomes null.
    cli_report_real(report, "psnr", least_psnr(job, output), 3);
    if (picture_is_true_color(settings))
        return;
    const tm_conversion *result = &job->results[output->first];
    const tm_bitmap *bitmap = &result->bitmap;
    cJSON_AddStringToObject(report, "mode", tm_mode_names[bitmap->display.mode]);
    cJSON_AddStringToObject(
        report, "chipset",
        picture_chipset_names[bitmap->display.falcon ? CHIPSET_FALCON : bitmap->display.aga]);
    cJSON_AddBoolToObject(report, "sliced", bitmap->slices != NULL);
    cJSON_AddStringToObject(report, "method", method_names[result->method]);
    cJSON_AddNumberToObject(report, "rounded_colors", result->rounded_colors);
    tm_color_table colors = {.aga = bitmap->display.aga};
    cli_colors_add(&colors, bitmap->palette.colors, bitmap->palette.count);
    cli_colors_report(report, "palette", &colors);
    tm_buffer_free(&colors.data);
}

static void put_count(tm_buffer *line, const char *before, size_t count, const char *thing)
{
    tm_put_text(line, "%s%zu %s%s", before, count, thing, count == 1 ? "" : "s");
}

static void describe_data(tm_buffer *line, const picture_job *job, const picture_output *output)
{
    const picture_settings *settings = job->settings;
    const tm_frame_set set = picture_frames(output);
    const tm_bitmap *bitmap = output->sheets;
    const tm_display display = bitmap->display;
    uint32_t width, height;
    const bool are_equal = tm_frame_set_measure(set, &width, &height);
    if (set.count > 1) {
        put_count(line, "", count_stored(settings, output),
                  settings->layout == LAYOUT_TILES ? "different tile" : "frame");
        tm_put_text(line, " of %s", are_equal ? "" : "up to ");
    }
    tm_put_text(line, "%ux%u", width, height);
    if (width % settings->bobs.align && settings->form != FORM_PNG && are_equal &&
        settings->layout <= LAYOUT_TILES)
        tm_put_text(line, " (rows padded to %u)", TM_ROUND_UP(width, settings->bobs.align));
    tm_put_text(line, "%s%s%s%s%s%s",
                display.falcon ? " Falcon"
                : display.aga  ? " AGA"
                               : "",
                display.hires ? " hires" : "", display.laced ? " laced" : "",
                bitmap->slices ? " sliced" : "", display.mode ? " " : "",
                display.mode ? tm_mode_names[display.mode] : "");
    if (settings->layout == LAYOUT_SPRITES)
        put_count(line, ", ", tm_sprite_shape_of(set, settings->sprites).channels,
                  "sprite channel");
    else if (settings->layout < LAYOUT_CHUNKY)
        put_count(line, ", ", bitmap->planes, "plane");
    if (bitmap->indices)
        put_count(line, ", ", bitmap->palette.count, "colour");
    tm_put_text(line, ", %zu bytes of %s", output->bank.data.size,
                picture_format_names[settings->layout]);
    if (output->table_path && !settings->table_out)
        tm_put_text(line, " and %s", output->table_path);
    tm_put_text(line, ", %zu packed", output->packed_bytes);
}

static void describe_method(tm_buffer *line, const picture_job *job, const picture_output *output)
{
    const tm_conversion *result = &job->results[output->first];
    const bool has_palette = result->bitmap.indices;
    const bool is_falcon = job->settings->chipset == CHIPSET_FALCON;
    tm_put_text(line, "; %s",
                has_palette ? method_names[result->method]
                : is_falcon ? "16-bit colours"
                            : "12-bit colours");
    const double psnr = !has_palette || result->method == TM_REDUCED ? least_psnr(job, output) : 0;
    if (psnr > 0 && !isinf(psnr))
        tm_put_text(line, " (dither %s, %.2f dB)", tm_dither_names[job->options.dither], psnr);
    if (result->bitmap.ranges.count && job->settings->form != FORM_PNG)
        put_count(line, "; ", result->bitmap.ranges.count, "colour range");
    if (result->widened)
        tm_put_text(line, "; 4-bit palette, $f0 read as $f");
    if (result->rounded_colors)
        tm_put_text(line, "; %u rounded to %d bits", result->rounded_colors, is_falcon ? 18 : 12);
    if (has_palette && tm_is_transparent(result->bitmap.palette.colors[0]))
        tm_put_text(line, "; colour 0 is transparent");
    if (!has_palette && tm_picture_has_transparency(&job->sources[output->first]))
        tm_put_text(line, "; transparent pixels made black");
    size_t translucent = 0;
    for (size_t i = 0; i < output->count; i++)
        translucent += result[i].translucent_pixels;
    if (translucent) {
        put_count(line, "; ", translucent, "partly transparent pixel");
        tm_put_text(line, " made solid or clear");
    }
}

static void warn(const picture_job *job, const picture_output *output)
{
    enum { SPRITE_CHANNELS = 8 };
    const picture_settings *settings = job->settings;
    const tm_conversion *result = &job->results[output->first];
    const char *input = settings->inputs[output->first];
    const char *warned = NULL;
    for (size_t i = 0; i < output->count; i++)
        if (result[i].stray_transparent_pixels && warned != settings->inputs[output->first + i])
            cli_warn(warned = settings->inputs[output->first + i],
                     "indices are kept, so transparent pixels are not all colour 0; make the "
                     "transparent colour the first, or save as true colour");
    if (result->bitmap.slices && picture_is_data(settings) && settings->layout != LAYOUT_MASK &&
        !output->copper_bytes)
        cli_warn(input, "the planes need their slices; write them with --copper-out");
    const bool loses_palette = result->method == TM_REDUCED &&
                               job->sources[output->first].indices && !settings->colors &&
                               !job->options.rules && job->options.bit_price == 0;
    if (loses_palette && settings->layout <= LAYOUT_CHUNKY && settings->layout != LAYOUT_SPRITES &&
        settings->chipset == UNSET && settings->mode == UNSET && !settings->sliced &&
        !job->options.display.aga)
        cli_warn(input, "has more colours than OCS shows; --chipset aga would keep them");
    const tm_mode own_mode = job->sources[output->first].display.mode;
    if (tm_is_ham(own_mode) && result->method == TM_REDUCED && settings->mode == UNSET &&
        !tm_is_ham(job->options.display.mode) && settings->layout == LAYOUT_PLANES &&
        !settings->colors && output->count > 1)
        cli_warn(input, "its frames are HAM; --mode %s would keep their colours",
                 tm_mode_names[own_mode]);
    if (settings->layout != LAYOUT_SPRITES)
        return;
    if (loses_palette && !settings->sprites.attached)
        cli_warn(input, "has more than a sprite's 3 colours; --attached gives 15");
    const unsigned channels =
        tm_sprite_shape_of(picture_frames(output), settings->sprites).channels;
    if (channels > SPRITE_CHANNELS)
        cli_warn(input, "a frame needs %u sprite channels, and the Amiga has %d", channels,
                 SPRITE_CHANNELS);
}

void picture_summarise(const picture_job *job, const picture_output *output)
{
    warn(job, output);
    picture_warn_of_ranges(job, output);
    if (cli_is_quiet())
        return;
    tm_buffer line = {0};
    describe_data(&line, job, output);
    describe_method(&line, job, output);
    cli_summary(output->path, "%s", (char *)cli_allocated(line.data));
    tm_buffer_free(&line);
}
