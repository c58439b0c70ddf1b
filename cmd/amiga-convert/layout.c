// Turns amiga-convert's results into bytes for the Amiga, and those bytes back into the preview.
#include "amiga-convert/job.h"
#include "c2p_tables/pixel_bank.h"
#include "common/picture.h"

#include <stdlib.h>
#include <string.h>

enum { CODES = 256 };

// The Latin-1 codes of a font's glyphs. A byte that is not part of UTF-8 stands for itself.
static size_t read_chars(const char *text, uint8_t *codes)
{
    size_t count = 0;
    for (; !text && count < CODES - ' '; count++)
        codes[count] = (uint8_t)(' ' + count);
    for (const uint8_t *at = (const uint8_t *)text; at && *at; at++) {
        const bool is_sequence = *at >= 0xc2 && (at[1] & 0xc0) == 0x80;
        if (count == CODES || (is_sequence && *at > 0xc3))
            cli_fail_usage("--chars takes up to %d characters of Latin-1", CODES);
        codes[count++] = (uint8_t)(is_sequence ? *at << 6 | (at[1] & 0x3f) : *at);
        at += is_sequence;
    }
    return count;
}

// One shape too many or too few would give every later glyph the wrong character.
static void check_shapes(const char *path, size_t shapes, const uint8_t *codes, size_t glyphs)
{
    const bool has_space = memchr(codes, ' ', glyphs);
    // These two faults cancel out in the count.
    const bool has_both = has_space && memchr(codes, '"', glyphs);
    if (shapes != glyphs || has_both)
        cli_fail(path,
                 "has %zu shapes for the %zu characters of --chars, %s; correct --chars, or draw "
                 "the font on a grid and give --frame WxH --trim",
                 shapes, glyphs,
                 shapes > glyphs ? "since --frame auto cuts a glyph such as \" at its gap"
                 : has_space     ? "but a space has no shape"
                                 : "since glyphs that touch are one shape");
}

static void cut_frames(const picture_job *job, picture_output *output)
{
    const picture_settings *settings = job->settings;
    const char *const *inputs = (const char *const *)settings->inputs + output->first;
    tm_error error;
    for (size_t i = 0; i < output->count; i++)
        cli_check(tm_frames_cut(&output->frames, &job->sources[output->first + i], i,
                                settings->cutting, &error),
                  inputs[i], &error);
    const tm_frame_set set = picture_frames(output);
    uint8_t codes[CODES];
    const size_t glyphs = settings->layout == LAYOUT_FONT ? read_chars(settings->chars, codes) : 0;
    const size_t wanted = settings->frames  ? (size_t)settings->frames
                          : settings->chars ? glyphs
                                            : set.count;
    if (settings->cutting.by_shapes && settings->chars && !settings->frames)
        check_shapes(inputs[0], set.count, codes, glyphs);
    if (wanted > set.count)
        cli_fail(inputs[0], "has %zu frames, not %zu; check --frame", set.count, wanted);
    if (glyphs && wanted > glyphs)
        cli_fail(inputs[0], "has %zu glyphs for %zu characters; give --chars or --frames", wanted,
                 glyphs);
    output->frames.size = wanted * sizeof(tm_frame);
    for (const tm_frame *frame = set.frames; frame < set.frames + wanted; frame++)
        if (!picture_is_bank(settings) && (frame->area.width != set.frames->area.width ||
                                           frame->area.height != set.frames->area.height))
            cli_fail(inputs[frame->sheet],
                     "is not the size of %s; put %%s in the output's name, or write bobs",
                     inputs[0]);
}

static bool write_bank(const picture_job *job, picture_output *output, tm_error *error)
{
    const picture_settings *settings = job->settings;
    const tm_frame_set set = picture_frames(output);
    if (settings->layout == LAYOUT_SPRITES)
        return tm_sprites_write(&output->bank, set, settings->sprites, error);
    if (settings->layout == LAYOUT_TILES)
        return tm_tiles_write(&output->bank, &output->lookup, set, settings->bobs, error);
    if (picture_is_pixels(settings))
        return tm_pixels_write(&output->bank.data, picture_pixel_form(settings), set,
                               job->shown + output->first, error);
    if (!tm_bobs_write(&output->bank, set, settings->bobs, error))
        return false;
    if (settings->layout == LAYOUT_FONT) {
        uint8_t codes[CODES];
        read_chars(settings->chars, codes);
        tm_font_table(&output->lookup, &output->bank, codes, &output->first_char,
                      &output->last_char);
    }
    return tm_buffer_check(&output->lookup, error);
}

static void draw_planes(const picture_settings *settings, const picture_output *output,
                        bool as_shapes, tm_bitmap *sheets)
{
    const tm_frame_set set = picture_frames(output);
    const tm_sprite_shape shape = tm_sprite_shape_of(set, settings->sprites);
    for (size_t i = 0; i < set.count; i++) {
        const tm_frame frame = set.frames[i];
        const size_t number =
            settings->layout == LAYOUT_TILES ? tm_load16(output->lookup.data + 2 * i) : i;
        tm_error error;
        if (settings->layout == LAYOUT_SPRITES)
            tm_sprite_draw(&output->bank, i, settings->sprites, shape, frame.area,
                           &sheets[frame.sheet]);
        else
            cli_check((as_shapes ? tm_bob_draw_shape : tm_bob_draw)(&output->bank, number,
                                                                    settings->bobs, frame.cell,
                                                                    &sheets[frame.sheet], &error),
                      NULL, &error);
    }
}

static void draw_bank(picture_job *job, const picture_output *output)
{
    const picture_settings *settings = job->settings;
    tm_error error;
    const size_t count = picture_is_true_color(settings) ? 0 : output->count;
    tm_bitmap *sheets = cli_allocated(calloc(output->count, sizeof *sheets));
    for (size_t i = 0; i < count; i++) {
        sheets[i] = output->sheets[i];
        sheets[i].indices = cli_allocated(calloc(tm_bitmap_area(&sheets[i]), 1));
        if (settings->layout == LAYOUT_MASK)
            sheets[i] =
                (tm_bitmap){sheets[i].width, sheets[i].height, sheets[i].planes, sheets[i].indices,
                            .palette = {{{0, 0, 0, 255}, {255, 255, 255, 255}}, 2}};
    }
    if (picture_is_pixels(settings))
        cli_check(tm_pixels_draw(output->bank.data.data, picture_pixel_form(settings),
                                 picture_frames(output), sheets, job->shown + output->first,
                                 &error),
                  NULL, &error);
    else
        draw_planes(settings, output, false, sheets);
    for (size_t i = 0; i < count; i++) {
        cli_check(tm_bitmap_render(&sheets[i], &job->shown[output->first + i], &error), NULL,
                  &error);
        free(sheets[i].indices);
    }
    free(sheets);
}

// Sprites and masks say themselves what is transparent. For other data, only the source can.
static void show_backdrop(picture_job *job, const picture_output *output)
{
    const picture_settings *settings = job->settings;
    const bool has_shapes = settings->layout == LAYOUT_SPRITES ||
                            (settings->layout < LAYOUT_CHUNKY && settings->bobs.mask);
    tm_bitmap *shapes = cli_allocated(calloc(output->count, sizeof *shapes));
    for (size_t i = 0; has_shapes && i < output->count; i++) {
        shapes[i] = output->sheets[i];
        shapes[i].indices = cli_allocated(calloc(tm_bitmap_area(&shapes[i]), 1));
    }
    if (has_shapes)
        draw_planes(settings, output, true, shapes);
    for (size_t i = 0; i < output->count; i++) {
        tm_picture *shown = &job->shown[output->first + i];
        if (has_shapes)
            tm_picture_show_backdrop(shown, shapes[i].indices, cli_backdrop(settings->backdrop));
        else
            picture_show_backdrop(job, output->first + i, shown);
        free(shapes[i].indices);
    }
    free(shapes);
}

void picture_lay_out(picture_job *job, picture_output *output)
{
    output->sheets = cli_allocated(calloc(output->count, sizeof *output->sheets));
    for (size_t i = 0; i < output->count; i++)
        output->sheets[i] = job->results[output->first + i].bitmap;
    cut_frames(job, output);
    tm_error error;
    cli_check(write_bank(job, output, &error), job->settings->inputs[output->first], &error);
    if (job->settings->preview)
        draw_bank(job, output);
    if (job->settings->preview && job->settings->backdrop)
        show_backdrop(job, output);
}

void picture_output_free(picture_output *output)
{
    free(output->sheets);
    tm_buffer_free(&output->frames);
    tm_buffer_free(&output->lookup);
    tm_frame_bank_free(&output->bank);
}
