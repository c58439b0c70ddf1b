#include "palette/lights.h"

#include "base/sort.h"
#include "image/modes.h"
#include "palette/light_dither.h"
#include "palette/light_overlap.h"

#include <stdlib.h>
#include <string.h>

const char *const tm_lights_dither_names[] = {"none", "floyd-steinberg", "bayer", NULL};

enum { MOST_SAMPLES = 8192 };

// A squared distance of about two 12-bit steps.
enum { CLEAR_CHANGE = 500 * 500 };

static uint64_t packed(tm_rgba color)
{
    return (uint64_t)color.r << 16 | (uint64_t)color.g << 8 | color.b;
}

static bool may_reach(const tm_lights_job *job, unsigned light, size_t x)
{
    if (job->split && light == 1)
        return x < job->split;
    return !job->split || light != job->lights || x >= job->split + job->gap;
}

// What each light makes of a pixel: one that does not reach it leaves the colour of entry 0.
static void reach_pixel(const tm_lights_job *job, size_t at, tm_rgba *colors)
{
    for (unsigned light = 0; light <= job->lights; light++) {
        const tm_rgba on = job->pictures[light].pixels[at];
        const bool reaches =
            !tm_is_transparent(on) && may_reach(job, light, at % job->pictures->width);
        colors[light] = reaches ? on : job->pictures->pixels[at];
    }
}

static void count_conflicts(const tm_lights_job *job, const tm_space *space, tm_lights *result)
{
    for (size_t at = 0; at < tm_picture_area(job->pictures); at++) {
        const tm_rgba off = job->pictures->pixels[at];
        const tm_point dark = tm_space_point(space, off);
        unsigned clear_changes = 0;
        for (unsigned light = 1; light <= job->lights && !tm_is_transparent(off); light++) {
            const tm_rgba on = job->pictures[light].pixels[at];
            if (tm_is_transparent(on) ||
                tm_distance(dark, tm_space_point(space, on)) <= CLEAR_CHANGE)
                continue;
            if (may_reach(job, light, at % job->pictures->width))
                clear_changes++;
            else
                result->cut_pixels++;
        }
        result->shared_pixels += clear_changes > 1;
    }
}

// Returns false if a light got no pixel.
static bool light_pixels(const tm_lights_job *job, const tm_space *space, tm_light_sharing sharing,
                         uint64_t *pixels)
{
    const size_t width = job->pictures->width;
    unsigned seen = 1U << TM_NO_LIGHT;
    for (size_t at = 0; at < tm_picture_area(job->pictures); at++) {
        pixels[at] = TM_CLEAR_PIXEL;
        if (tm_is_transparent(job->pictures->pixels[at]))
            continue;
        tm_rgba colors[1 + TM_MOST_LIGHTS];
        reach_pixel(job, at, colors);
        const tm_light_owner owner =
            tm_light_owner_of(space, colors, job->lights, sharing, at % width, at / width);
        pixels[at] = (uint64_t)owner.light << TM_LIGHT_SHIFT | packed(colors[0]) << TM_OFF_SHIFT |
                     packed(owner.on);
        seen |= 1U << owner.light;
    }
    return seen == (2U << job->lights) - 1;
}

static void share_pixels(const tm_lights_job *job, const tm_space *space, uint64_t *pixels)
{
    const bool is_coarse = job->dither == TM_LIGHTS_BAYER;
    if (!light_pixels(job, space, is_coarse ? TM_SHARE_QUARTERS : TM_SHARE_EIGHTHS, pixels))
        light_pixels(job, space, TM_SHARE_WITH_ALL, pixels);
}

// The bits of the six samples in turn, highest first, so that similar pixels sort together.
static uint64_t woven(uint64_t pixel)
{
    uint64_t key = pixel >> TM_LIGHT_SHIFT;
    for (int bit = 7; bit >= 0; bit--)
        for (int sample = 0; sample < 6; sample++)
            key = key << 1 | (pixel >> (8 * sample + bit) & 1);
    return key;
}

typedef struct {
    uint64_t key, pixel;
} sorted_pixel;

static int by_key(const void *a, const void *b)
{
    const uint64_t x = ((const sorted_pixel *)a)->key, y = ((const sorted_pixel *)b)->key;
    return (x > y) - (x < y);
}

static size_t cell_end(const sorted_pixel *sorted, size_t count, size_t start, unsigned lost_bits)
{
    size_t end = start;
    while (end < count && sorted[end].key >> lost_bits == sorted[start].key >> lost_bits)
        end++;
    return end;
}

static uint64_t mean_pixel(const sorted_pixel *sorted, size_t count)
{
    uint64_t mean = sorted[0].pixel >> TM_LIGHT_SHIFT << TM_LIGHT_SHIFT;
    for (unsigned shift = 0; shift < TM_LIGHT_SHIFT; shift += 8) {
        uint64_t sum = count / 2;
        for (size_t i = 0; i < count; i++)
            sum += sorted[i].pixel >> shift & 255;
        mean |= sum / count << shift;
    }
    return mean;
}

// Gathers the pixels in the finest cells that give at most MOST_SAMPLES. Returns how many.
static size_t gather(sorted_pixel *sorted, size_t count, const tm_space *space,
                     tm_lit_sample *samples)
{
    tm_stable_sort(sorted, count, sizeof *sorted, by_key);
    unsigned lost_bits = 0;
    for (;; lost_bits++) {
        size_t cells = 0;
        for (size_t at = 0; at < count && cells <= MOST_SAMPLES; cells++)
            at = cell_end(sorted, count, at, lost_bits);
        if (cells <= MOST_SAMPLES)
            break;
    }
    size_t cells = 0;
    for (size_t at = 0; at < count;) {
        const size_t size = cell_end(sorted, count, at, lost_bits) - at;
        samples[cells++] =
            (tm_lit_sample){tm_lit_unpack(mean_pixel(sorted + at, size), space), (int64_t)size};
        at += size;
    }
    return cells;
}

static size_t list_opaque(const uint64_t *pixels, size_t area, sorted_pixel *sorted)
{
    size_t count = 0;
    for (size_t i = 0; i < area; i++)
        if (pixels[i] != TM_CLEAR_PIXEL)
            sorted[count++] = (sorted_pixel){woven(pixels[i]), pixels[i]};
    return count;
}

// Sets the pixels too. Switches the dither off for pixel art that fits.
static bool choose_palette(tm_lights_job *job, uint64_t *pixels, const tm_space *space,
                           tm_lit_palette *palette, bool *has_clear, tm_error *error)
{
    const size_t area = tm_picture_area(job->pictures);
    sorted_pixel *sorted = calloc(area, sizeof *sorted);
    tm_lit_sample *samples = calloc(MOST_SAMPLES, sizeof *samples);
    bool ok = (sorted && samples) || TM_FAIL_MEMORY(error);
    const bool shows_all = light_pixels(job, space, TM_SHARE_NOTHING, pixels);
    const size_t count = ok ? list_opaque(pixels, area, sorted) : 0;
    *has_clear = count < area;
    if (ok && count == 0)
        ok = TM_FAIL(error, "every pixel is transparent; give the scene with all lights off");
    const unsigned fewest = job->lights + !job->split + *has_clear;
    if (ok && job->colors < fewest)
        ok = TM_FAIL(error, "these lights need at least %u colours; raise --colors", fewest);
    size_t cells = ok ? gather(sorted, count, space, samples) : 0;
    const tm_lit_limits limits = {
        .colors = job->colors - *has_clear,
        .range = job->range ? job->range : job->colors,
        .guest = job->split ? job->lights : TM_NO_LIGHT,
        .split_range = job->gap / TM_SPLIT_PIXELS - 1,
        .aga = job->aga,
        .ehb = job->ehb,
    };
    if (shows_all && tm_lit_all_fit(samples, cells, &limits))
        job->dither = TM_LIGHTS_NO_DITHER;
    if (ok && job->dither && job->lights > 1) {
        share_pixels(job, space, pixels);
        cells = gather(sorted, list_opaque(pixels, area, sorted), space, samples);
    }
    ok = ok && tm_lit_search(samples, cells, space, &limits, palette, error);
    free(sorted);
    free(samples);
    return ok;
}

static int by_light_then_lightness(const void *a, const void *b)
{
    const tm_lit_color *x = a, *y = b;
    if (x->light != y->light)
        return x->light < y->light ? -1 : 1;
    int order = 0;
    for (unsigned state = TM_STATES; !order && state-- > 0;)
        order = x->colors[state].r * 3 + x->colors[state].g * 6 + x->colors[state].b -
                (y->colors[state].r * 3 + y->colors[state].g * 6 + y->colors[state].b);
    return order ? order : memcmp(x->colors, y->colors, sizeof x->colors);
}

// The guest of a split has no registers of its own, so its range lies past them all.
static unsigned place_ranges(const tm_lights_job *job, const tm_lit_palette *palette,
                             bool has_clear, tm_color_range *ranges)
{
    ranges[TM_NO_LIGHT].count = has_clear;
    for (unsigned i = 0; i < palette->count; i++)
        ranges[palette->entries[i].light].count++;
    tm_color_range *last = &ranges[job->lights];
    if (job->split && last->count && ranges[1].count)
        last->count = ranges[1].count = TM_MAX(last->count, ranges[1].count);
    unsigned used = 0;
    for (unsigned light = 0; light < job->lights + !job->split; light++) {
        ranges[light].first = used;
        used += ranges[light].count;
    }
    if (job->split)
        last->first = job->ehb ? TM_EHB_REGISTERS : 1U << tm_planes_for(used);
    return used;
}

static void add_choice(tm_lit_choices *choices, tm_lit_color color, unsigned value)
{
    choices->values[choices->palette.count] = (uint8_t)value;
    choices->palette.entries[choices->palette.count++] = color;
}

static void lay_out(const tm_lights_job *job, tm_lit_palette *palette, bool has_clear,
                    const tm_space *space, tm_lights *result, tm_lit_choices *choices)
{
    tm_stable_sort(palette->entries, palette->count, sizeof *palette->entries,
                   by_light_then_lightness);
    unsigned placed[1 + TM_MOST_LIGHTS] = {has_clear};
    for (unsigned i = 0; i < palette->count; i++) {
        const tm_lit_color *entry = &palette->entries[i];
        const unsigned light = entry->light, rank = placed[light]++;
        const unsigned index = result->ranges[light].first + rank;
        const bool is_guest = job->split && light == job->lights;
        const unsigned value = is_guest ? result->ranges[1].first + rank : index;
        result->off.colors[index] = entry->colors[TM_OFF];
        result->on.colors[index] = entry->colors[TM_ON];
        add_choice(choices, *entry, value);
        if (job->ehb)
            add_choice(choices, tm_lit_half(entry, space), value + TM_EHB_REGISTERS);
    }
}

bool tm_lights_make(tm_lights_job job, tm_lights *result, tm_error *error)
{
    const tm_space space = tm_space_for(job.metric);
    const size_t area = tm_picture_area(job.pictures);
    *result = (tm_lights){0};
    uint64_t *pixels = calloc(area, sizeof *pixels);
    if (!pixels)
        return TM_FAIL_MEMORY(error);
    count_conflicts(&job, &space, result);

    tm_lit_palette palette;
    tm_bitmap *bitmap = &result->bitmap;
    bool has_clear;
    bool ok = choose_palette(&job, pixels, &space, &palette, &has_clear, error);
    const unsigned used = ok ? place_ranges(&job, &palette, has_clear, result->ranges) : 0;
    ok = ok && tm_bitmap_create(bitmap, job.pictures->width, job.pictures->height,
                                tm_planes_for(job.ehb ? 2 * TM_EHB_REGISTERS : used), error);
    if (ok) {
        tm_lit_choices choices = {0};
        lay_out(&job, &palette, has_clear, &space, result, &choices);
        bitmap->display.mode = job.ehb ? TM_MODE_EHB : TM_MODE_INDEXED;
        for (; bitmap->palette.count < used; bitmap->palette.count++) {
            tm_rgba color = result->off.colors[bitmap->palette.count];
            color.a = has_clear && !bitmap->palette.count ? 0 : TM_OPAQUE;
            bitmap->palette.colors[bitmap->palette.count] = color;
        }
        result->off.count = result->on.count =
            tm_bitmap_registers(bitmap) + (job.split ? result->ranges[job.lights].count : 0);
        ok = tm_lit_dither(job.dither, pixels, &space, &choices, bitmap, error);
    }
    if (!ok)
        tm_bitmap_free(&result->bitmap);
    free(pixels);
    return ok;
}
