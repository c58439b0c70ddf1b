// Runs amiga-convert's conversion: once for the outputs, and once for each dither to compare.
#include "amiga-convert/job.h"
#include "base/text.h"
#include "common/picture.h"
#include "image/draw.h"
#include "image/rgb12.h"

#include <math.h>
#include <stdlib.h>

static tm_picture copy_pixels(const tm_picture *picture)
{
    tm_error error;
    tm_picture copy;
    cli_check(tm_picture_copy_rows(picture, picture->height, &copy, &error), NULL, &error);
    return copy;
}

static tm_picture render(const picture_job *job, size_t input)
{
    tm_error error;
    tm_picture picture;
    if (job->shown[input].pixels && picture_is_true_color(job->settings))
        return copy_pixels(&job->shown[input]);
    cli_check(tm_bitmap_render(&job->results[input].bitmap, &picture, &error), NULL, &error);
    return picture;
}

static void convert_to_palette(picture_job *job)
{
    const picture_settings *settings = job->settings;
    const size_t count = settings->input_count;
    for (size_t i = 0; settings->no_ranges && i < count; i++)
        job->sources[i].ranges = (tm_cycling_ranges){0};
    tm_error error;
    cli_check(settings->back
                  ? tm_convert_dual(job->sources, &job->back, job->options, job->results, &error)
                  : tm_convert_all(job->sources, count, job->options, job->results, &error),
              settings->inputs[0], &error);
    if (settings->sort != UNSET)
        tm_conversions_sort(job->results, count, job->options.rules, (tm_sort)settings->sort);
    for (tm_conversion *result = job->results; result < job->results + count; result++) {
        // The preview must not show more bits than the palette file holds.
        if (settings->palette_form == TM_PALETTE_WORDS ||
            settings->palette_form == TM_PALETTE_LOADRGB4)
            result->rounded_colors += tm_rgb12_round(&result->bitmap.palette);
        if (picture_is_data(settings) && settings->chipset == CHIPSET_FALCON &&
            settings->layout == LAYOUT_PLANES)
            result->bitmap.planes = TM_FALCON_PLANES;
    }
}

static void convert(picture_job *job)
{
    const picture_settings *settings = job->settings;
    job->results = cli_allocated(calloc(settings->input_count, sizeof *job->results));
    job->shown = cli_allocated(calloc(settings->input_count, sizeof *job->shown));
    const bool has_palette =
        !picture_is_true_color(settings) || job->options.colors || job->options.rules;
    if (has_palette)
        convert_to_palette(job);
    for (size_t i = 0; picture_is_true_color(settings) && i < settings->input_count; i++) {
        tm_error error;
        const tm_dithering dithering = {has_palette ? TM_DITHER_NONE : job->options.dither,
                                        job->options.strength};
        job->shown[i] = has_palette ? render(job, i) : copy_pixels(&job->sources[i]);
        cli_check(tm_dither_to_depth(&job->shown[i], tm_pixels_depth(picture_pixel_form(settings)),
                                     dithering, &error),
                  NULL, &error);
    }
}

void picture_convert(picture_job *job)
{
    cli_progress("choosing colours", 0, 0);
    job->options.progress = cli_progress;
    convert(job);
    cli_progress("writing", 0, 0);
}

double picture_psnr(const picture_job *job, size_t input)
{
    const tm_picture *source = &job->sources[input];
    tm_picture shown = render(job, input), both = {0};
    if (job->settings->back) {
        both = copy_pixels(source);
        tm_picture_underlay(&both, &job->back);
        source = &both;
    }
    const double psnr = tm_picture_psnr(source, &shown);
    tm_picture_free(&shown);
    tm_picture_free(&both);
    return psnr;
}

void picture_show_backdrop(const picture_job *job, size_t input, tm_picture *shown)
{
    const char *kind = job->settings->backdrop;
    if (kind && job->settings->back)
        tm_picture_show_backdrop(shown, job->results[input].bitmap.mask, cli_backdrop(kind));
    else if (kind)
        cli_show_backdrop(shown, &job->sources[input], kind);
}

void picture_results_free(picture_job *job)
{
    for (size_t i = 0; i < job->settings->input_count; i++) {
        tm_bitmap_free(&job->results[i].bitmap);
        tm_picture_free(&job->shown[i]);
    }
    free(job->results);
    free(job->shown);
}

void picture_compare(const picture_job *job, const char *path)
{
    enum { COLUMNS = 3, GAP = 4, LETTERS = 24 };
    const tm_sheet_grid grid = {TM_DITHERS, COLUMNS,
                                TM_MAX(job->sources->width, LETTERS * TM_CAPTION_LETTER_WIDTH),
                                job->sources->height + TM_CAPTION_HEIGHT, GAP};
    tm_error error;
    tm_picture sheet;
    cli_check(tm_sheet_create(&sheet, grid, &error), path, &error);
    tm_picture_fill(&sheet, (tm_rgba){.a = TM_OPAQUE});
    for (uint32_t dither = 0; dither < TM_DITHERS; dither++) {
        cli_progress("comparing", dither, TM_DITHERS);
        picture_job trial = *job;
        trial.options.dither = (tm_dither)dither;
        trial.options.progress = NULL;
        convert(&trial);
        tm_picture shown = render(&trial, 0);
        picture_show_backdrop(&trial, 0, &shown);
        const tm_rectangle cell = tm_sheet_cell(grid, dither);
        const double psnr = picture_psnr(&trial, 0);
        const char *quality = isinf(psnr) ? "exact" : cli_keep(tm_format("%.2f db", psnr));
        tm_picture_caption(&sheet, cli_keep(tm_format("%s %s", tm_dither_names[dither], quality)),
                           cell.x, cell.y);
        tm_picture_paste(&sheet, &shown, cell.x, cell.y + TM_CAPTION_HEIGHT);
        tm_picture_free(&shown);
        picture_results_free(&trial);
    }
    cli_picture_write(path, &sheet);
}

void picture_job_free(picture_job *job)
{
    picture_results_free(job);
    for (size_t i = 0; i < job->settings->input_count; i++)
        tm_picture_free(&job->sources[i]);
    free(job->sources);
    tm_picture_free(&job->back);
    free(job->importance);
}
