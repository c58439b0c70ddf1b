// Reads and edits amiga-convert's pictures, and settles the screen that they are for.
#include "amiga-convert/job.h"
#include "base/pi.h"
#include "common/picture.h"
#include "image/copper.h"
#include "image/modes.h"

#include <stdlib.h>
#include <string.h>

// What an IFF file was made for holds until an option says otherwise.
static tm_display choose_display(const picture_settings *settings, const tm_picture *picture,
                                 bool are_several)
{
    const tm_display own = picture->display;
    // A picture that fits its own mode needs new slices only in a poorer one.
    const bool steps_down = settings->sliced && !(picture->native && picture->native->slices);
    const bool keeps_mode = !settings->colors && settings->layout <= LAYOUT_CHUNKY &&
                            settings->layout != LAYOUT_SPRITES &&
                            !(own.mode != TM_MODE_EHB &&
                              (settings->frame || picture_is_bank(settings) || are_several)) &&
                            !(own.mode == TM_MODE_DUAL && settings->sort != UNSET) &&
                            !(steps_down && own.mode != TM_MODE_HAM6) &&
                            !(settings->sliced && own.mode == TM_MODE_DUAL);
    tm_display display = {
        settings->mode != UNSET ? (tm_mode)settings->mode
        : keeps_mode            ? own.mode
                                : TM_MODE_INDEXED,
        settings->chipset >= CHIPSET_AGA, settings->hires || (own.hires && !settings->lores),
        settings->lace || (own.laced && !settings->lores), settings->chipset == CHIPSET_FALCON};
    if (settings->chipset == UNSET)
        display.aga = display.mode == TM_MODE_HAM8 || settings->colors > 2L * TM_EHB_REGISTERS ||
                      settings->sprite_width > 16 ||
                      (own.aga && !steps_down && settings->mode == UNSET &&
                       (keeps_mode || settings->colors > TM_OCS_COLORS));
    if (settings->mode == UNSET && !tm_display_planes(display))
        display.mode = TM_MODE_INDEXED;
    return display;
}

static unsigned choose_colors(const picture_settings *settings, tm_mode mode)
{
    const unsigned colors = (unsigned)settings->colors;
    const bool has_4_bits = settings->layout >= LAYOUT_CHUNKY4 && !picture_is_true_color(settings);
    if (settings->layout != LAYOUT_SPRITES && !has_4_bits)
        return mode == TM_MODE_EHB && colors == 2 * TM_EHB_REGISTERS ? 0 : colors;
    if (colors > 16)
        cli_fail_usage("--format %s has up to 16 colours, not %u",
                       picture_format_names[settings->layout], colors);
    return colors ? colors : has_4_bits || settings->sprites.attached ? 16 : 4;
}

static void choose_options(picture_job *job, const tm_picture *picture, bool are_several)
{
    const picture_settings *settings = job->settings;
    const tm_display display = choose_display(settings, picture, are_several);
    const unsigned slice_changes = settings->slice_changes ? (unsigned)settings->slice_changes
                                                           : tm_slice_most_changes(display, 1);
    job->options = (tm_convert_options){
        .colors = choose_colors(settings, display.mode),
        .metric = (tm_metric)settings->metric,
        .dither = settings->dither == UNSET ? TM_DITHER_PERCEPTUAL : (tm_dither)settings->dither,
        .is_draft = settings->draft,
        .is_thorough = settings->best,
        .strength = (unsigned)TM_MAX(settings->strength, 0),
        .display = display,
        .slice_changes = settings->sliced ? slice_changes : 0,
        .rules = settings->palette || settings->has_rules ? &job->rules : NULL,
        .clear_zero = settings->layout == LAYOUT_SPRITES};
    tm_error error, unused;
    if (tm_convert_check(job->options, &error))
        return;
    tm_convert_options on_aga = job->options;
    on_aga.display.aga = true;
    cli_fail_usage("%s%s", error.message,
                   tm_convert_check(on_aga, &unused) ? "; give --chipset aga" : "");
}

static void read_rules(picture_job *job)
{
    const picture_settings *settings = job->settings;
    if (settings->palette) {
        tm_error error;
        tm_palette palette;
        cli_check(tm_palette_read(cli_read(settings->palette, TM_PICTURE_MAX_FILE_BYTES), &palette,
                                  &error),
                  settings->palette, &error);
        const unsigned most = tm_convert_most_colors(job->options.display);
        const tm_mode mode = job->options.display.mode;
        if (!job->options.colors &&
            palette.count > most << (mode == TM_MODE_EHB || mode == TM_MODE_DUAL))
            cli_warn(settings->palette, "only the first %u of its %u colours are used", most,
                     palette.count);
        const unsigned limit = job->options.colors ? job->options.colors : most;
        if (settings->extends_palette && mode != TM_MODE_DUAL)
            palette.count = TM_MIN(palette.count, limit);
        job->rules = tm_rules_from(&palette);
        if (settings->extends_palette)
            job->rules.count = 0;
    }
    for (unsigned i = 0; i < TM_PALETTE_MAX_COLORS; i++) {
        if (settings->rules.use[i] == TM_ENTRY_FREE)
            continue;
        if (settings->is_colored[i] || job->rules.use[i] == TM_ENTRY_FREE)
            job->rules.colors[i] = settings->rules.colors[i];
        job->rules.use[i] = settings->rules.use[i];
    }
}

// Where transparency is needed and the file has none, colour 0 is it, as in every Amiga program.
// Returns false if nothing could be made transparent.
static bool key_out(const picture_settings *settings, const char *path, tm_picture *picture)
{
    const char *key = settings->transparent;
    const bool is_needed = settings->bobs.mask || settings->layout == LAYOUT_SPRITES ||
                           settings->trim || settings->cutting.by_shapes || settings->back;
    if (!key && (!is_needed || tm_picture_marks_transparency(picture)))
        return true;
    if (key && strcmp(key, "index0") != 0) {
        const bool is_corner = strcmp(key, "corner") == 0;
        return tm_picture_key_color(picture, is_corner ? picture->pixels[0] : settings->key_color);
    }
    if (key && !picture->indices)
        cli_fail(path, "has no palette, and so no index 0; give --transparent a colour");
    if (picture->indices)
        tm_picture_key_index_0(picture);
    return picture->indices;
}

static void crop_and_resize(const picture_job *job, const char *path, tm_picture *picture)
{
    const picture_settings *settings = job->settings;
    tm_error error;
    if (settings->crop)
        cli_check(tm_picture_crop(picture, settings->crop_area, &error), path, &error);
    if (settings->resize && strcmp(settings->resize, "screen") == 0) {
        cli_check(tm_picture_shrink_to_screen(picture, job->options.display,
                                              (tm_filter)settings->filter, &error),
                  path, &error);
    } else if (settings->resize) {
        const tm_scaling scaling =
            tm_scaling_for(picture, settings->new_size.width, settings->new_size.height,
                           (tm_fit)settings->fit, job->options.display);
        cli_check(tm_picture_crop(picture, scaling.source, &error) &&
                      tm_picture_resize(picture, scaling.width, scaling.height,
                                        (tm_filter)settings->filter, &error),
                  path, &error);
    }
}

static void edit(const picture_job *job, const char *path, tm_picture *picture)
{
    const picture_settings *settings = job->settings;
    crop_and_resize(job, path, picture);
    tm_picture_adjust(picture, settings->adjustment);
    // A file's own slices stay only if the picture is wanted just as it is.
    if (picture->native && picture->native->slices && !settings->sliced &&
        (settings->mode != UNSET || settings->colors || settings->frame ||
         settings->sort != UNSET || settings->layout > LAYOUT_MASK))
        tm_picture_drop_native(picture);
}

// Where several files could not go into one output, nor can several frames.
static bool takes_frames(const picture_settings *settings)
{
    return picture_is_data(settings) && !settings->sliced && settings->mode != TM_MODE_DUAL;
}

static tm_picture_sink sink_for(const picture_settings *settings, bool wants_all,
                                bool (*take)(void *, tm_picture *, tm_error *), void *context)
{
    return (tm_picture_sink){.take = take,
                             .context = context,
                             .most = wants_all && !settings->first_frame ? 0 : 1,
                             .keeps_numbers = settings->no_profile};
}

typedef struct {
    picture_job *job;
    tm_buffer sources, paths; // an element for each frame so far
    char *path;
    tm_picture_sink sink;
    bool is_keyed;          // some frame of this file
    uint32_t width, height; // of the last frame, before it was edited
} loading;

// A frame is edited as it comes, so that a large animation is never held at its full size.
static bool take_frame(void *context, tm_picture *frame, tm_error *error)
{
    loading *load = context;
    const picture_settings *settings = load->job->settings;
    if (!load->sources.size)
        choose_options(load->job, frame,
                       settings->input_count > 1 ||
                           (tm_sink_wants_more(&load->sink) && !tm_is_ham(frame->display.mode)));
    load->width = frame->width;
    load->height = frame->height;
    load->is_keyed |= key_out(settings, load->path, frame);
    edit(load->job, load->path, frame);
    tm_put(&load->sources, frame, sizeof *frame);
    tm_put(&load->paths, &load->path, sizeof load->path);
    return tm_buffer_check(&load->sources, error) && tm_buffer_check(&load->paths, error);
}

static bool take_back(void *context, tm_picture *frame, tm_error *error)
{
    (void)error;
    picture_job *job = context;
    edit(job, job->settings->back, frame);
    job->back = *frame;
    return true;
}

static void read_frames(const picture_settings *settings, const char *path, tm_picture_sink *sink)
{
    cli_frames_read(path, sink);
    if (sink->given < sink->frames && !settings->first_frame)
        cli_warn(path,
                 "only the first of its %zu frames is read, as this output holds one picture; "
                 "write planes or bobs for them all, or give --first-frame",
                 sink->frames);
}

static void load_input(loading *load, char *path)
{
    const picture_settings *settings = load->job->settings;
    load->path = path;
    load->is_keyed = false;
    load->sink = sink_for(settings, takes_frames(settings), take_frame, load);
    read_frames(settings, path, &load->sink);
    if (!load->is_keyed && settings->transparent)
        cli_warn(path, "no pixel has the colour %s", settings->transparent);
    else if (!load->is_keyed)
        cli_warn(path, "nothing is transparent; name the background with --transparent");
}

// The mask is painted over the picture, as it was or as it has become.
static void read_importance(const loading *load)
{
    picture_job *job = load->job;
    const char *path = job->settings->importance;
    const tm_picture *source = job->sources;
    if (job->settings->input_count > 1)
        cli_fail_usage("--importance is for one picture; give --first-frame");
    tm_picture mask = cli_picture_read_numbers(path);
    if (mask.width == load->width && mask.height == load->height)
        crop_and_resize(job, path, &mask);
    if (mask.width != source->width || mask.height != source->height)
        cli_fail(path, "is %ux%u, but the picture is %ux%u; make them one size", mask.width,
                 mask.height, load->width, load->height);
    job->options.importance = job->importance = cli_allocated(malloc(tm_picture_area(&mask)));
    for (size_t i = 0; i < tm_picture_area(&mask); i++) {
        const tm_rgba pixel = mask.pixels[i];
        job->importance[i] =
            (uint8_t)(TM_MAX(pixel.r, TM_MAX(pixel.g, pixel.b)) * pixel.a / TM_OPAQUE);
    }
    tm_picture_free(&mask);
}

void picture_load(picture_job *job, picture_settings *settings)
{
    *job = (picture_job){.settings = settings};
    loading load = {.job = job};
    for (size_t i = 0; i < settings->input_count; i++)
        load_input(&load, settings->inputs[i]);
    job->sources = (tm_picture *)load.sources.data;
    settings->inputs = (char **)load.paths.data;
    settings->input_count = load.paths.size / sizeof *settings->inputs;
    if (settings->layout == LAYOUT_FONT && !settings->frame && settings->input_count == 1)
        cli_fail_usage("--format font is for a sheet of glyphs; add --frame");
    if (settings->back) {
        tm_picture_sink sink = sink_for(settings, false, take_back, job);
        read_frames(settings, settings->back, &sink);
    }
    read_rules(job);
    if (settings->importance)
        read_importance(&load);
    for (size_t i = 0; settings->dither == UNSET && i < settings->input_count; i++)
        if (tm_picture_area(&job->sources[i]) > TM_PERCEPTUAL_MOST_PIXELS)
            job->options.dither = TM_DITHER_FLOYD_STEINBERG;
    if (settings->draft && job->options.dither == TM_DITHER_PERCEPTUAL)
        job->options.dither = TM_DITHER_FLOYD_STEINBERG;
}

size_t picture_output_inputs(const picture_settings *settings, size_t first)
{
    size_t end = first + 1;
    while (end < settings->input_count &&
           (!settings->one_output_each || settings->inputs[end] == settings->inputs[first]))
        end++;
    return end - first;
}
