// amiga-convert's output files.
#include "amiga-convert/job.h"
#include "base/path.h"
#include "base/text.h"
#include "common/picture.h"
#include "image/copper.h"
#include "image/draw.h"
#include "image/ilbm.h"
#include "image/png.h"

static bool is_source(int form)
{
    return form == FORM_ASSEMBLY || form == FORM_C;
}

static void put_data(tm_buffer *out, int form, const char *name, const char *label,
                     const tm_buffer *data, size_t unit)
{
    if (is_source(form))
        tm_emit_data(out, form == FORM_C ? TM_C : TM_ASSEMBLY,
                     cli_keep(tm_format("%.48s_%s", name, label)), tm_buffer_bytes(data),
                     data->size % 2 ? 1 : unit);
    else
        tm_put_bytes(out, tm_buffer_bytes(data));
}

void picture_write_data(const char *path, tm_data_kind kind, const char *name, const char *label,
                        const tm_buffer *data)
{
    put_data(cli_data_output(path, kind), picture_form_of(path), name, label, data, 2);
}

// A bank is of little use without its table, so that is written unasked.
static void write_table(const picture_settings *settings, picture_output *output, tm_buffer *main)
{
    const bool is_map = settings->layout == LAYOUT_TILES;
    const tm_buffer *table = output->lookup.size ? &output->lookup : &output->bank.table;
    const bool is_needed = picture_frames(output).count > 1 || settings->trim;
    const char *label = is_map ? "map" : "table";
    output->table_path = picture_path_for(settings->table_out, settings->inputs[output->first]);
    if (!output->table_path && is_needed && !is_source(settings->form)) {
        if (*tm_path_extension(output->path))
            output->table_path = cli_output_path(NULL, output->path, is_map ? ".map" : ".tab");
        else
            cli_warn(output->path, "the %s is left out; name its file with --table-out", label);
    }
    if (output->table_path)
        picture_write_data(output->table_path, TM_DATA_PLAIN, output->name, label, table);
    else if (is_source(settings->form))
        put_data(main, settings->form, output->name, label, table, 2);
}

static void write_preview(const picture_job *job, const picture_output *output, const char *path)
{
    tm_error error;
    tm_picture sheet;
    cli_check(tm_picture_stack(job->shown + output->first, output->count, &sheet, &error), path,
              &error);
    cli_picture_write(path, &sheet);
}

void picture_write(picture_job *job, picture_output *output)
{
    static const char *const suffixes[] = {".raw", ".iff", ".png", ".s", ".c"};
    const picture_settings *settings = job->settings;
    const char *input = settings->inputs[output->first];
    output->path =
        cli_output_path(picture_path_for(settings->output, input), input, suffixes[settings->form]);
    output->name =
        cli_asked.name ? picture_path_for(cli_asked.name, input) : cli_name_from(output->path);
    picture_lay_out(job, output);

    tm_error error;
    tm_buffer *out = picture_is_data(settings) ? cli_data_output(output->path, TM_DATA_PLAIN)
                                               : cli_output(output->path);
    const bool has_bytes = settings->layout == LAYOUT_CHUNKY || settings->layout == LAYOUT_CHUNKY4;
    const char *label =
        settings->layout >= LAYOUT_CHUNKY ? "pixels" : picture_format_names[settings->layout];
    if (picture_is_data(settings))
        put_data(out, settings->form, output->name, label, &output->bank.data, has_bytes ? 1 : 2);
    else
        cli_check((settings->form == FORM_IFF ? tm_ilbm_write
                                              : tm_png_write_indexed)(out, output->sheets, &error),
                  output->path, &error);
    if (picture_is_bank(settings))
        write_table(settings, output, out);
    if (settings->mask_out)
        picture_write_data(picture_path_for(settings->mask_out, input), TM_DATA_PLAIN, output->name,
                           "mask", &output->bank.masks);
    if (settings->preview)
        write_preview(job, output, picture_path_for(settings->preview, input));
}

static void put_slices(tm_buffer *out, const picture_job *job, picture_output *output,
                       tm_palette_target target)
{
    const picture_settings *settings = job->settings;
    const tm_bitmap *bitmap = output->sheets;
    tm_error error;
    if (target.first_register)
        cli_fail_usage("--first-color is for pictures without slices");
    if (!tm_slices_check(bitmap, TM_SLICE_CHANGES, &error))
        cli_fail(settings->inputs[0], "%s; add --sliced to make new slices", error.message);
    for (unsigned field = 0; field <= bitmap->display.laced; field++) {
        output->odd_field_offset = out->size;
        cli_check(
            tm_copper_write_slices(out, bitmap, target, (unsigned)settings->top, field, &error),
            settings->inputs[0], &error);
    }
}

unsigned picture_registers(const picture_settings *settings, const picture_output *output)
{
    if (settings->layout != LAYOUT_SPRITES)
        return tm_bitmap_registers(output->sheets);
    return tm_sprite_registers(picture_frames(output), settings->sprites);
}

static void write_colors(const picture_job *job, picture_output *output, const char *path,
                         tm_palette_form form)
{
    const picture_settings *settings = job->settings;
    const tm_bitmap *bitmap = output->sheets;
    const bool is_sprites = settings->layout == LAYOUT_SPRITES;
    tm_palette palette = bitmap->palette;
    if (form <= TM_PALETTE_FALCON)
        palette.count = picture_registers(settings, output);
    // Registers that belong to something else are left alone.
    bool omitted[TM_PALETTE_MAX_COLORS];
    for (unsigned i = 0; i < palette.count; i++) {
        const unsigned entry = is_sprites && !settings->sprites.attached ? i % 4 : i;
        palette.colors[i] = bitmap->palette.colors[entry];
        omitted[i] =
            (is_sprites && entry == 0) ||
            (settings->rules.use[entry] == TM_ENTRY_RESERVED && !settings->is_colored[entry]);
    }
    const long first = settings->first_color != UNSET ? settings->first_color : is_sprites * 16L;
    const tm_palette_target target = {bitmap->display, bitmap->planes, (unsigned)first, omitted};

    tm_error error;
    tm_buffer data = {0};
    if (form == TM_PALETTE_COPPER && bitmap->slices)
        put_slices(&data, job, output, target);
    else
        cli_check(tm_palette_write(&data, &palette, form, target, &error), path, &error);
    if (form == TM_PALETTE_COPPER)
        output->copper_bytes = data.size;
    const bool is_shared = output->count < settings->input_count;
    // The other forms are for paint programs, where they may be edited.
    const bool is_data = form <= TM_PALETTE_FALCON;
    put_data(is_data ? cli_data_output(path, TM_DATA_PLAIN) : cli_output(path),
             is_data ? picture_form_of(path) : FORM_RAW,
             is_shared ? cli_name_from(path) : output->name,
             form == TM_PALETTE_COPPER ? "copper" : "palette", &data, 2);
    tm_buffer_free(&data);
}

void picture_write_palette(const picture_job *job, picture_output *output)
{
    const picture_settings *settings = job->settings;
    const char *input = settings->inputs[0];
    // The chunky screen takes the same longs on both machines.
    const tm_palette_form usual = job->options.display.falcon && settings->layout == LAYOUT_PLANES
                                      ? TM_PALETTE_FALCON
                                  : job->options.display.aga ? TM_PALETTE_LONGS
                                                             : TM_PALETTE_WORDS;
    if (settings->palette_out)
        write_colors(job, output, picture_path_for(settings->palette_out, input),
                     settings->palette_form != UNSET
                         ? (tm_palette_form)settings->palette_form
                         : tm_palette_form_of(settings->palette_out, usual));
    if (settings->copper_out)
        write_colors(job, output, picture_path_for(settings->copper_out, input), TM_PALETTE_COPPER);
}
