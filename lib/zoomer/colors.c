#include "zoomer/colors.h"

#include "image/rgb12.h"
#include "palette/convert.h"
#include "palette/exact.h"

#include <string.h>

enum { ENTRY_FRAMES = 48, SPRITE_WIDEST = 64 };

// Converts pictures of one size as one tall picture, so that they share a palette.
static bool convert(const tm_picture *pictures, unsigned count, tm_convert_options wanted,
                    tm_bitmap *bitmaps, tm_zoom_colors *colors, tm_error *error)
{
    const uint32_t width = pictures->width, height = pictures->height;
    const size_t area = tm_picture_area(pictures);
    tm_picture stack;
    if (!tm_picture_create(&stack, width, height * count + wanted.clear_zero, error))
        return false;
    for (unsigned i = 0; i < count; i++)
        memcpy(stack.pixels + i * area, pictures[i].pixels, area * sizeof(tm_rgba));
    tm_conversion result;
    wanted.clear_zero = false; // the transparent row sees to that
    bool ok = tm_convert(&stack, wanted, &result, error);
    tm_picture_free(&stack);
    if (!ok)
        return false;
    colors->reduced |= result.method == TM_REDUCED;
    colors->distance += wanted.bit_price != 0 ? result.distance * count : 0;
    for (unsigned i = 0; ok && i < count; i++) {
        ok = tm_bitmap_create(&bitmaps[i], width, height,
                              tm_planes_for(result.bitmap.palette.count), error);
        if (ok) {
            memcpy(bitmaps[i].indices, result.bitmap.indices + i * area, area);
            bitmaps[i].palette = result.bitmap.palette;
        }
    }
    tm_bitmap_free(&result.bitmap);
    return ok;
}

static bool convert_picture(const tm_zoom_job *job, const tm_zoom_levels *levels,
                            tm_zoom_colors *colors, tm_error *error)
{
    const tm_picture *pictures = levels->pictures[TM_ZOOM_PICTURE];
    const unsigned count = levels->counts[TM_ZOOM_PICTURE];
    tm_bitmap *bitmaps = colors->bitmaps[TM_ZOOM_PICTURE];
    tm_convert_options wanted = {job->colors, .dither = job->dither, .strength = job->strength,
                                 .bit_price = job->bit_price};
    for (unsigned i = 0; i < count; i++)
        wanted.clear_zero |= tm_palette_start(&pictures[i]).count > 0;
    if (job->sprite.name && !wanted.clear_zero)
        return TM_FAIL(error,
                       "%s: the picture would hide the sprite; make it transparent where the "
                       "sprite should show",
                       job->pictures[0].name);
    unsigned next = 0;
    if (job->foreground.name) {
        tm_convert_options under = wanted;
        under.colors = TM_MIN(job->colors, 1U << TM_ZOOM_PLANES_UNDER);
        if (!convert(pictures, ++next, under, bitmaps, colors, error))
            return false;
        bitmaps->planes = TM_ZOOM_PLANES_UNDER;
    }
    for (const unsigned group = job->shared_palette ? count - next : 1; next < count; next += group)
        if (!convert(pictures + next, group, wanted, bitmaps + next, colors, error))
            return false;
    return true;
}

static bool convert_sprite(const tm_zoom_job *job, tm_zoom_colors *colors, tm_error *error)
{
    const tm_picture *sprite = &job->sprite.picture;
    if (sprite->width > SPRITE_WIDEST || sprite->height > job->height)
        return TM_FAIL(error, "%s: %ux%u is too large for a sprite; make it at most %dx%u",
                       job->sprite.name, sprite->width, sprite->height, SPRITE_WIDEST, job->height);
    const unsigned right = job->width - sprite->width, bottom = job->height - sprite->height;
    if (job->sprite_at[0] > right || job->sprite_at[1] > bottom)
        return TM_FAIL(error, "%s: the sprite is not wholly on the screen; keep it within %u,%u",
                       job->sprite.name, right, bottom);
    const tm_convert_options wanted = {TM_ZOOM_REGISTERS - TM_ZOOM_SPRITE_COLORS,
                                       .dither = job->dither, .strength = job->strength,
                                       .clear_zero = true};
    return convert(sprite, 1, wanted, &colors->sprite, colors, error);
}

static void set_registers(uint16_t *registers, const tm_palette *palette, uint16_t background)
{
    for (unsigned i = 0; i < palette->count; i++)
        registers[i] =
            tm_is_transparent(palette->colors[i]) ? background : tm_rgb12_word(palette->colors[i]);
}

// Gives each colour the old one that most of its pixels had. Those not yet seen take the nearest.
static void match_entry(const tm_zoom_levels *levels, tm_zoom_colors *colors, unsigned level)
{
    enum { MOST = 1 << TM_ZOOM_MOST_PLANES };
    const tm_bitmap *new = &colors->bitmaps[TM_ZOOM_PICTURE][level], *old = new - 1;
    const uint16_t *before = colors->own[level - 1], *after = colors->own[level];
    if (memcmp(before, after, MOST * sizeof *after) == 0)
        return;
    unsigned votes[MOST][MOST] = {0};
    for (size_t y = 0; y < new->height / 2; y++)
        for (size_t x = 0; x < new->width / 2; x++)
            votes[new->indices[2 * (y * new->width + x)]]
                 [old->indices[(levels->center[1] + y) * old->width + levels->center[0] + x]]++;

    const tm_space space = tm_space_for(TM_METRIC_OKLAB);
    tm_point points[MOST];
    for (unsigned i = 0; i < old->palette.count; i++)
        points[i] = tm_space_point(&space, tm_rgb12_color(before[i]));
    for (unsigned i = 0; i < new->palette.count; i++) {
        const tm_point own = tm_space_point(&space, tm_rgb12_color(after[i]));
        unsigned best = tm_nearest(points, old->palette.count, own);
        for (unsigned j = 0; j < old->palette.count; j++)
            if (votes[i][j] > votes[i][best])
                best = j;
        colors->entry[level][i] = before[best];
    }
}

bool tm_zoom_colors_choose(const tm_zoom_job *job, const tm_zoom_levels *levels,
                           tm_zoom_colors *colors, tm_error *error)
{
    memset(colors, 0, sizeof *colors);
    tm_bitmap *foreground = colors->bitmaps[TM_ZOOM_FOREGROUND];
    if (!convert_picture(job, levels, colors, error) ||
        (job->sprite.name && !convert_sprite(job, colors, error)) ||
        (job->foreground.name &&
         !convert(levels->pictures[TM_ZOOM_FOREGROUND], levels->counts[TM_ZOOM_FOREGROUND],
                  (tm_convert_options){job->foreground_colors, .dither = job->dither,
                                       .strength = job->strength, .clear_zero = true},
                  foreground, colors, error)))
        return false;
    uint16_t *front = colors->own[0] + TM_ZOOM_FOREGROUND_COLORS;
    set_registers(front, &foreground->palette, 0);
    if (foreground->planes == 1) // the display shows that plane twice
        front[3] = front[1];
    for (unsigned level = 0; level < levels->counts[TM_ZOOM_PICTURE]; level++) {
        uint16_t *own = colors->own[level];
        set_registers(own, &colors->bitmaps[TM_ZOOM_PICTURE][level].palette, job->background);
        set_registers(own + TM_ZOOM_SPRITE_COLORS, &colors->sprite.palette, 0);
        memcpy(colors->entry[level], own, sizeof colors->own[level]);
        if (level)
            match_entry(levels, colors, level);
    }
    return true;
}

static uint16_t mix(unsigned from, unsigned to, unsigned done, unsigned frames)
{
    if (done >= frames)
        return (uint16_t)to;
    unsigned word = 0;
    for (unsigned shift = 0; shift < 12; shift += 4) {
        const unsigned sum = (from >> shift & 15) * (frames - done) + (to >> shift & 15) * done;
        word |= (sum + frames / 2) / frames << shift;
    }
    return (uint16_t)word;
}

uint16_t tm_zoom_color_at(const tm_zoom_job *job, const tm_zoom_colors *colors,
                          unsigned level_frames, unsigned level, unsigned frame, unsigned index)
{
    const uint16_t word = mix(colors->entry[level][index], colors->own[level][index], frame,
                              TM_MIN(ENTRY_FRAMES, level_frames / 2));
    return mix(0, word, level * level_frames + frame, job->fade_in);
}

void tm_zoom_colors_free(tm_zoom_colors *colors)
{
    for (int layer = 0; layer < TM_ZOOM_LAYERS; layer++)
        for (int i = 0; i < TM_ZOOM_MOST_LEVELS; i++)
            tm_bitmap_free(&colors->bitmaps[layer][i]);
    tm_bitmap_free(&colors->sprite);
}
