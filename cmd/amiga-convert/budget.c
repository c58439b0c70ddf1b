// What amiga-convert's outputs take on a floppy, and --max-packed.
#include "palette/budget.h"
#include "amiga-convert/job.h"
#include "image/copper.h"
#include "pack/disk_size.h"

static size_t disk_size(const tm_buffer *data)
{
    tm_error error;
    size_t size = 0;
    cli_check(tm_buffer_check(data, &error) && tm_disk_size(tm_buffer_bytes(data), &size, &error),
              NULL, &error);
    return size;
}

// Slices that no copper list can hold take no room on a disk.
static size_t packed_slices(const picture_settings *settings, const tm_bitmap *bitmap)
{
    const tm_palette_target target = {bitmap->display, .planes = bitmap->planes};
    tm_buffer lists = {0};
    tm_error ignored;
    for (unsigned field = 0; field <= bitmap->display.laced; field++)
        tm_copper_write_slices(&lists, bitmap, target, (unsigned)settings->top, field, &ignored);
    const size_t size = lists.size ? disk_size(&lists) : 0;
    tm_buffer_free(&lists);
    return size;
}

size_t picture_packed_size(const picture_settings *settings, const picture_output *output)
{
    return disk_size(&output->bank.data) +
           (output->sheets->slices ? packed_slices(settings, output->sheets) : 0);
}

static bool try_options(void *context, tm_convert_options options, tm_budget_outcome *outcome,
                        tm_error *error)
{
    (void)error;
    picture_job trial = *(const picture_job *)context;
    picture_settings settings = *trial.settings;
    settings.preview = NULL;
    trial.settings = &settings;
    trial.options = options;
    picture_convert(&trial);
    *outcome = (tm_budget_outcome){.colors = trial.results->bitmap.palette.count};
    for (size_t first = 0; first < settings.input_count;) {
        picture_output output = {.first = first, .count = picture_output_inputs(&settings, first)};
        picture_lay_out(&trial, &output);
        const size_t bytes = picture_packed_size(&settings, &output);
        outcome->bytes = TM_MAX(outcome->bytes, bytes);
        first += output.count;
        picture_output_free(&output);
    }
    for (size_t i = 0; i < settings.input_count; i++)
        outcome->distance += trial.results[i].distance;
    picture_results_free(&trial);
    return true;
}

void picture_fit_budget(picture_job *job)
{
    tm_error error;
    cli_check(tm_budget_search(&job->options, (size_t)job->settings->max_packed, try_options, job,
                               &error),
              job->settings->inputs[0], &error);
}
