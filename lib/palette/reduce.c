#include "palette/reduce.h"

#include "base/pi.h"
#include "image/depth.h"
#include "image/draw.h"
#include "image/modes.h"
#include "palette/accents.h"
#include "palette/ham.h"
#include "palette/perceptual.h"
#include "palette/search.h"
#include "palette/slices.h"

#include <string.h>

enum { SEARCH_BINS = 4096, AGA_BINS = 40000, HAM6_SWEEPS = 3, QUICK_SWEEPS = 2 };
enum { DRAFT_BINS = 512, DRAFT_BEAM = 1, DRAFT_PATTERN_PLANES = 5 };
enum { SCREEN = TM_SCREEN_WIDTH * TM_SCREEN_HEIGHT };

// True if the palette is a draft, or only a start for the perceptual search, which is to be brief.
static bool is_quick(tm_convert_options options)
{
    return options.is_draft || (options.dither == TM_DITHER_PERCEPTUAL && !options.is_thorough);
}

// A HAM palette is judged on rows spread over the pictures, which have about so many pixels.
static bool sample_rows(const tm_picture *all, uint32_t row_width, size_t pixels, tm_picture *rows,
                        tm_error *error)
{
    const uint32_t width = TM_MIN(row_width, 2 * TM_SCREEN_WIDTH);
    const size_t pieces = tm_picture_area(all) / width;
    const size_t most = TM_MIN(pixels / width, TM_PICTURE_MAX_SIDE);
    if (!tm_picture_create(rows, width, (uint32_t)TM_MIN(pieces, most), error))
        return false;
    for (size_t y = 0; y < rows->height; y++) {
        // The uneven step keeps the pieces of a wide picture from lining up in one column.
        const size_t gap = pieces / rows->height, piece = y * pieces / rows->height + y * y % gap;
        memcpy(rows->pixels + y * width, all->pixels + piece * width, width * sizeof(tm_rgba));
    }
    return true;
}

static bool improve_for_ham(const tm_picture *all, uint32_t row_width, tm_convert_options options,
                            unsigned first, tm_palette *palette, tm_error *error)
{
    tm_picture rows;
    if (!sample_rows(all, row_width,
                     is_quick(options) ? SCREEN / (options.display.mode == TM_MODE_HAM8 ? 5U : 3U)
                                       : SCREEN,
                     &rows, error))
        return false;
    bool ok = true;
    if (options.display.mode == TM_MODE_HAM8) {
        const tm_space space = tm_space_for(options.metric);
        ok = tm_ham8_improve(&rows, &space, first, palette, error);
    } else {
        tm_slots slots = tm_slots_from(palette);
        memset(slots.frozen + first, false, slots.count - first);
        tm_ham6_improve(&rows, options.metric, slots.count,
                        is_quick(options) ? QUICK_SWEEPS : HAM6_SWEEPS, &slots);
        for (unsigned i = first; i < slots.count; i++)
            palette->colors[i] = tm_rgb12_color(slots.words[i]);
    }
    tm_picture_free(&rows);
    return ok;
}

static bool search(const tm_picture *all, tm_convert_options options, unsigned colors,
                   tm_palette *palette, tm_error *error)
{
    const tm_space space = tm_space_for(options.metric);
    const tm_display display = options.display;
    const bool is_24_bit =
        display.aga && (display.mode == TM_MODE_INDEXED || display.mode == TM_MODE_HAM8);
    const unsigned bins = options.is_draft ? TM_MAX(DRAFT_BINS, 4 * colors)
                          : is_24_bit      ? AGA_BINS
                                           : SEARCH_BINS;
    tm_histogram histogram;
    if (!(is_24_bit ? tm_histogram_make_fine : tm_histogram_make)(
            &histogram, all->pixels, tm_picture_area(all), &space, bins, error))
        return false;
    const unsigned total = palette->count + colors;
    const bool ok =
        options.is_draft && !is_24_bit
            ? tm_palette_search_roughly(display, &histogram, &space, colors, palette, error)
        : display.mode == TM_MODE_EHB
            ? tm_palette_search_ehb(&histogram, &space, colors, display.aga, palette, error)
            : (is_24_bit ? tm_palette_search_aga : tm_palette_search)(&histogram, &space, colors,
                                                                      palette, error);
    if (display.falcon)
        tm_depth_round(TM_DEPTH_18, palette);
    if (!is_24_bit && options.dither != TM_DITHER_NONE)
        tm_palette_add_mixers(&histogram, total, palette);
    tm_histogram_free(&histogram);
    return ok;
}

// Searches again if the marked parts, or the accents that a first search has missed, count for
// more.
static bool search_by_weight(const tm_picture *all, uint32_t row_width, tm_convert_options options,
                             unsigned colors, tm_palette *palette, tm_error *error)
{
    const tm_palette locked = *palette;
    if (!search(all, options, colors, palette, error))
        return false;
    if (options.dither != TM_DITHER_PERCEPTUAL || options.slice_changes)
        return true;
    const tm_palette shown =
        tm_mode_colors(options.display, tm_display_planes(options.display), palette);
    tm_picture weighted;
    if (!tm_weigh_pixels(all, row_width, options.importance,
                         tm_is_ham(options.display.mode) ? NULL : &shown, &weighted, error))
        return false;
    if (!weighted.pixels)
        return true;
    *palette = locked;
    const bool ok = search(&weighted, options, colors, palette, error);
    tm_picture_free(&weighted);
    return ok;
}

bool tm_reduce_palette(const tm_picture *all, uint32_t row_width, tm_convert_options options,
                       tm_palette *palette, tm_error *error)
{
    tm_palette colors = tm_rules_locked(options.rules);
    const unsigned locked = colors.count, open = tm_rules_tally(options.rules, TM_ENTRY_FREE);
    if (!locked && !open)
        return TM_FAIL(error, "no colour is left for the picture; reserve fewer, or allow more");
    if (open && !search_by_weight(all, row_width, options, open, &colors, error))
        return false;
    if (open && tm_is_ham(options.display.mode) && !options.slice_changes && !options.is_draft &&
        !improve_for_ham(all, row_width, options, locked, &colors, error))
        return false;
    tm_palette_sort(&colors, locked);
    *palette = tm_rules_place(options.rules, colors.colors + locked, colors.count - locked, NULL);
    return true;
}

static bool choose_pixels(const tm_picture *picture, tm_convert_options options, bool owns_palette,
                          tm_conversion *result, tm_error *error)
{
    if (options.dither == TM_DITHER_PERCEPTUAL)
        return tm_perceptual_search(picture, options, owns_palette, result, error);
    const tm_space space = tm_space_for(options.metric);
    // A pattern takes 16 searches for each pixel, and hardly shows among many colours.
    const bool spares_pattern = options.is_draft && options.dither != TM_DITHER_NONE &&
                                !tm_is_ham(options.display.mode) &&
                                result->bitmap.planes > DRAFT_PATTERN_PLANES;
    const tm_dithering dithering = {spares_pattern ? TM_DITHER_FLOYD_STEINBERG : options.dither,
                                    options.strength};
    return tm_is_ham(options.display.mode)
               ? tm_ham_encode(picture, &space, dithering,
                               options.is_draft ? DRAFT_BEAM : TM_HAM_BEST_BEAM, options.progress,
                               &result->bitmap, error)
               : tm_dither_picture(picture, &space, dithering, &result->bitmap, error);
}

bool tm_reduce_pixels(const tm_picture *picture, tm_convert_options options, bool owns_palette,
                      tm_conversion *result, tm_error *error)
{
    tm_bitmap *bitmap = &result->bitmap;
    const tm_space space = tm_space_for(options.metric);
    const tm_slice_options slicing = {&space,
                                      options.rules,
                                      options.slice_changes,
                                      options.dither != TM_DITHER_NONE,
                                      is_quick(options),
                                      options.is_draft,
                                      options.progress};
    tm_rules_hide_reserved(options.rules, true, &bitmap->palette);
    const bool ok = (!options.slice_changes || tm_slices_choose(picture, slicing, bitmap, error)) &&
                    choose_pixels(picture, options, owns_palette, result, error);
    tm_rules_hide_reserved(options.rules, false, &bitmap->palette);
    for (size_t y = 0; bitmap->slices && y < bitmap->height; y++)
        tm_rules_hide_reserved(options.rules, false, &bitmap->slices[y]);
    return ok;
}

// It is searched on the pictures stacked, or on some that are spread over them.
bool tm_reduce_shared_palette(const tm_picture *pictures, size_t count, tm_convert_options options,
                              tm_bitmap *joint, tm_error *error)
{
    enum { MOST_PIXELS = 4 * SCREEN, MOST_PICTURES = 256 };
    uint32_t width = 1, height = 1;
    for (size_t i = 0; i < count; i++) {
        width = TM_MAX(width, pictures[i].width);
        height = TM_MAX(height, pictures[i].height);
    }
    const size_t room =
        TM_MIN(MOST_PIXELS / ((size_t)width * height), TM_PICTURE_MAX_SIDE / height);
    const size_t taken = TM_MIN(TM_MIN(room, MOST_PICTURES), count);
    if (options.dither != TM_DITHER_PERCEPTUAL || taken < TM_MIN(count, 4))
        return true;
    tm_picture some[MOST_PICTURES], stack = {0};
    for (size_t i = 0; i < taken; i++)
        some[i] = pictures[(2 * i + 1) * count / (2 * taken)];
    tm_conversion trial = {0};
    bool ok = tm_picture_stack(some, taken, &stack, error) &&
              tm_bitmap_create(&trial.bitmap, stack.width, stack.height, joint->planes, error);
    trial.bitmap.display = joint->display;
    trial.bitmap.palette = joint->palette;
    ok = ok && tm_reduce_pixels(&stack, options, true, &trial, error);
    joint->palette = trial.bitmap.palette;
    tm_bitmap_free(&trial.bitmap);
    tm_picture_free(&stack);
    return ok;
}
