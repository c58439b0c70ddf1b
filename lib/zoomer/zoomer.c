#include "zoomer/zoomer.h"

#include "machine/clocks.h"
#include "pack/disk_size.h"
#include "zoomer/script.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Two attached hardware sprites for each 16 pixels. The runtime fills in their positions.
static void put_sprites(tm_buffer *out, const tm_bitmap *sprite, unsigned count)
{
    enum { ATTACHED = 0x80 };
    for (unsigned number = 0; number < count; number++) {
        const size_t left = (size_t)number / 2 * 16;
        tm_put32(out, number % 2 * ATTACHED);
        for (size_t y = 0; y < sprite->height; y++)
            for (unsigned plane = number % 2 * 2; plane < number % 2 * 2 + 2; plane++) {
                const uint8_t *row = sprite->indices + y * sprite->width;
                uint32_t word = 0;
                for (size_t x = left; x < left + 16; x++)
                    word = word << 1 | (x < sprite->width && row[x] >> plane & 1);
                tm_put16(out, word);
            }
        tm_put32(out, 0);
    }
}

static void write_index(const tm_zoom_job *job, const tm_bitmap *sprite, tm_zoom *zoom)
{
    tm_buffer *out = &zoom->index;
    const unsigned sprites = (sprite->width + 15) / 16 * 2;
    uint8_t header[TM_ZOOM_IDS] = {0};
    tm_store16(header + TM_ZOOM_WIDTH, job->width);
    tm_store16(header + TM_ZOOM_HEIGHT, job->height);
    tm_store16(header + TM_ZOOM_LEVELS, zoom->level_count);
    tm_store16(header + TM_ZOOM_LEVEL_FRAMES, zoom->level_frames);
    tm_store32(header + TM_ZOOM_START, job->start);
    tm_store16(header + TM_ZOOM_SPRITE_X, job->sprite_at[0]);
    tm_store16(header + TM_ZOOM_SPRITE_Y, job->sprite_at[1]);
    tm_store16(header + TM_ZOOM_SPRITE_HEIGHT, sprite->height);
    tm_store16(header + TM_ZOOM_SPRITES, sprites);
    tm_store32(header + TM_ZOOM_SPARE_BYTES, (uint32_t)zoom->spare_bytes);
    tm_put(out, header, sizeof header);
    for (unsigned i = 0; i < zoom->level_count; i++)
        tm_put(out, zoom->levels[i].ids, sizeof zoom->levels[i].ids);
    put_sprites(out, sprite, sprites);
}

// Two levels are in memory at a time, so one may load as soon as the last but one is given up.
static void describe_level(const tm_zoom_parts *parts, unsigned number, tm_zoom *zoom)
{
    const tm_zoom_job *job = parts->job;
    tm_zoom_level *level = &zoom->levels[number];
    for (int i = 0; i < TM_ZOOM_STREAMS; i++)
        snprintf(level->ids[i], TM_ZOOM_ID_BYTES, "%.*s-%u.%s", TM_ZOOM_NAME_LIMIT, job->name,
                 (uint8_t)(number + 1), i == TM_ZOOM_BITMAPS ? "bitmaps" : "script");
    level->needed = job->start + number * zoom->level_frames;
    level->from = number < 2 ? 0 : TM_MIN(level[-2].until, level->needed);
    if (number + 1 < zoom->level_count)
        level->until = level->needed + zoom->level_frames + TM_ZOOM_GRACE + 2;
    level->planes = parts->colors.bitmaps[TM_ZOOM_PICTURE][number].planes;
    memcpy(level->palette, parts->colors.own[number], sizeof level->palette);
}

static void size_work_area(const tm_zoom_parts *parts, tm_zoom *zoom)
{
    for (unsigned i = 0; i < zoom->level_count; i++) {
        const size_t bytes =
            tm_zoom_buffer_bytes(&parts->colors.bitmaps[TM_ZOOM_PICTURE][i]) +
            tm_zoom_buffer_bytes(&parts->colors.bitmaps[TM_ZOOM_FOREGROUND][0]) * (i == 0);
        zoom->spare_bytes = TM_MAX(zoom->spare_bytes, bytes);
    }
    // A column of words for the blitter's use; for each layer two strips, and a line table with
    // a word to spare at either end.
    const size_t column = (size_t)4 * parts->job->height * TM_ZOOM_MOST_PLANES;
    zoom->chip_bytes = zoom->spare_bytes + column +
                       TM_ZOOM_LAYERS * (2 * column + (size_t)2 * parts->job->height + 4);
}

static void take_figures(const tm_zoom_parts *parts, const tm_zoom_plan *plan, tm_zoom *zoom)
{
    const tm_zoom_axis *axes[2] = {&parts->columns, &parts->rows};
    for (int i = 0; i < 2; i++) {
        zoom->center[i] = axes[i]->center;
        zoom->errors[i] = axes[i]->error;
        zoom->greedy_errors[i] = axes[i]->greedy_error;
        zoom->insertions += parts->columns.sides[i].count;
    }
    zoom->cropped = parts->levels.cropped;
    zoom->reduced = parts->colors.reduced;
    zoom->distance = parts->colors.distance;
    zoom->foreground_speed = parts->levels.foreground_speed;
    zoom->foreground_frames = plan->lengths[TM_ZOOM_FOREGROUND];

    const unsigned frames = zoom->level_count * zoom->level_frames;
    double squares = 0;
    for (unsigned f = 0; f < frames; f++) {
        const tm_zoom_frame *picture = &plan->frames[TM_ZOOM_PICTURE][f];
        const double slots = picture->slots + plan->frames[TM_ZOOM_FOREGROUND][f].slots;
        squares += picture->squares;
        zoom->heaviest_frame = fmax(zoom->heaviest_frame, slots / plan->budgets[f]);
        zoom->levels[f / zoom->level_frames].free_cpu +=
            (plan->budgets[f] - slots) * 2 / TM_CYCLES_PER_FRAME / zoom->level_frames;
    }
    zoom->scheduled_error = sqrt(squares / frames / (parts->job->width - 1));
}

static bool write_files(const tm_zoom_parts *parts, const tm_zoom_plan *plan, tm_zoom *zoom,
                        tm_error *error)
{
    zoom->level_count = parts->levels.counts[TM_ZOOM_PICTURE];
    zoom->level_frames = plan->doublings[TM_ZOOM_PICTURE];
    const unsigned frames = zoom->level_count * zoom->level_frames;
    if (parts->job->fade_in > frames)
        return TM_FAIL(error, "the zoom ends before its fade; give --fade-in %u or less", frames);
    for (unsigned i = 0; i < zoom->level_count; i++) {
        tm_buffer *files = zoom->levels[i].files;
        describe_level(parts, i, zoom);
        tm_zoom_write_level(parts, plan, i, &files[TM_ZOOM_BITMAPS], &files[TM_ZOOM_SCRIPT]);
        if (!tm_buffer_check(&files[TM_ZOOM_BITMAPS], error) ||
            !tm_buffer_check(&files[TM_ZOOM_SCRIPT], error))
            return false;
    }
    size_work_area(parts, zoom);
    take_figures(parts, plan, zoom);
    write_index(parts->job, &parts->colors.sprite, zoom);
    return tm_buffer_check(&zoom->index, error);
}

static bool count_packed_bytes(tm_zoom *zoom, tm_error *error)
{
    size_t sum = 0;
    bool ok = true;
#pragma omp parallel for schedule(dynamic) reduction(+ : sum) reduction(&& : ok)
    for (unsigned i = 0; i < zoom->level_count * TM_ZOOM_STREAMS; i++) {
        const tm_buffer *file = &zoom->levels[i / TM_ZOOM_STREAMS].files[i % TM_ZOOM_STREAMS];
        size_t size;
        tm_error no_memory;
        ok = tm_disk_size(tm_buffer_bytes(file), &size, &no_memory) && ok;
        sum += size;
    }
    zoom->packed_bytes = sum;
    return ok || TM_FAIL_MEMORY(error);
}

bool tm_zoom_make(const tm_zoom_job *job, tm_zoom *zoom, tm_error *error)
{
    memset(zoom, 0, sizeof *zoom);
    if (job->width % 16 || job->width < TM_ZOOM_SMALLEST || job->width > TM_ZOOM_WIDEST ||
        job->height < TM_ZOOM_SMALLEST || job->height > TM_ZOOM_TALLEST)
        return TM_FAIL(error,
                       "a %ux%u screen is not possible; give %dx%d to %dx%d, with a width that is "
                       "a multiple of 16",
                       job->width, job->height, TM_ZOOM_SMALLEST, TM_ZOOM_SMALLEST, TM_ZOOM_WIDEST,
                       TM_ZOOM_TALLEST);
    tm_zoom_parts *parts = calloc(1, sizeof *parts);
    if (!parts)
        return TM_FAIL_MEMORY(error);
    parts->job = job;
    const unsigned *center = parts->levels.center;
    tm_zoom_plan plan = {0};
    const bool ok = tm_zoom_levels_cut(job, &parts->levels, error) &&
                    tm_zoom_colors_choose(job, &parts->levels, &parts->colors, error) &&
                    tm_zoom_axis_make(&parts->columns, job->width, center[0], job->order, error) &&
                    tm_zoom_axis_make(&parts->rows, job->height, center[1], job->order, error) &&
                    tm_zoom_plan_make(parts, &plan, &zoom->fastest_frames, error) &&
                    write_files(parts, &plan, zoom, error) && count_packed_bytes(zoom, error);
    tm_zoom_plan_free(&plan);
    tm_zoom_colors_free(&parts->colors);
    tm_zoom_levels_free(&parts->levels);
    free(parts);
    return ok;
}

void tm_zoom_free(tm_zoom *zoom)
{
    tm_buffer_free(&zoom->index);
    for (int i = 0; i < TM_ZOOM_MOST_LEVELS; i++)
        for (int file = 0; file < TM_ZOOM_STREAMS; file++)
            tm_buffer_free(&zoom->levels[i].files[file]);
}
