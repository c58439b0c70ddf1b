// Pictures that share a palette are joined into one long row, which decides the method and the
// palette for all of them.
#include "palette/playfield.h"

#include "base/pi.h"
#include "image/copper.h"
#include "image/depth.h"
#include "image/modes.h"
#include "image/rgb12.h"
#include "palette/exact.h"
#include "palette/reduce.h"

#include <stdlib.h>
#include <string.h>

// The conversion of the long row.
typedef struct {
    tm_conversion result;
    int entries[TM_PALETTE_MAX_COLORS]; // where its own colours went, for colour cycling
    bool is_one_picture;
} joint_conversion;

static bool has_planes_of_its_own(tm_convert_options options)
{
    return options.display.mode != TM_MODE_INDEXED;
}

// The user's rules, for just the entries that there are.
static bool limit_rules(tm_convert_options options, tm_palette_rules *rules, tm_error *error)
{
    *rules = options.rules ? *options.rules : (tm_palette_rules){0};
    const unsigned limit =
        options.colors ? options.colors : tm_convert_most_colors(options.display);
    for (unsigned i = TM_MAX(limit, rules->count); i < TM_PALETTE_MAX_COLORS; i++)
        if (rules->use[i] != TM_ENTRY_FREE)
            return TM_FAIL(error, "colour %u is locked or reserved, but the last is %u", i,
                           limit - 1);
    if (!rules->count)
        rules->count = limit;
    for (unsigned i = rules->count; i < limit; i++)
        if (rules->use[i] != TM_ENTRY_FREE)
            for (; rules->count <= i; rules->count++)
                if (rules->use[rules->count] == TM_ENTRY_FREE) {
                    rules->use[rules->count] = TM_ENTRY_RESERVED;
                    rules->colors[rules->count].a = TM_OPAQUE;
                }
    rules->count = TM_MIN(rules->count, limit);
    return true;
}

// Widens and rounds either the free entries or the others, which may come from different files.
static void round_entries(const tm_palette_rules *rules, bool free_ones, tm_palette *palette,
                          tm_conversion *notes)
{
    tm_palette part = {.count = palette->count};
    for (unsigned i = 0; i < palette->count; i++)
        if ((rules->use[i] == TM_ENTRY_FREE) == free_ones)
            part.colors[i] = palette->colors[i];
    notes->widened |= tm_rgb12_widen(&part);
    notes->rounded_colors += tm_rgb12_round(&part);
    for (unsigned i = 0; i < palette->count; i++)
        if ((rules->use[i] == TM_ENTRY_FREE) == free_ones)
            palette->colors[i] = part.colors[i];
}

static bool have_one_palette(const tm_picture *pictures, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!pictures[i].indices ||
            memcmp(&pictures[i].palette, &pictures->palette, sizeof(tm_palette)) != 0)
            return false;
    return true;
}

static bool join(const tm_picture *pictures, size_t count, tm_picture *all, tm_error *error)
{
    size_t area = 0;
    for (size_t i = 0; i < count; i++)
        area += tm_picture_area(&pictures[i]);
    if (area > (size_t)TM_PICTURE_MAX_SIDE * TM_PICTURE_MAX_SIDE)
        return TM_FAIL(error, "the pictures together are over the limit of %dx%d pixels",
                       TM_PICTURE_MAX_SIDE, TM_PICTURE_MAX_SIDE);
    const bool is_indexed = have_one_palette(pictures, count);
    *all =
        (tm_picture){(uint32_t)area, 1, .pixels = malloc(area * sizeof(tm_rgba) + 1),
                     .indices = is_indexed ? malloc(area + 1) : NULL, .palette = pictures->palette};
    if (!all->pixels || (is_indexed && !all->indices))
        return TM_FAIL_MEMORY(error);
    for (size_t i = 0, at = 0; i < count; at += tm_picture_area(&pictures[i++])) {
        memcpy(all->pixels + at, pictures[i].pixels,
               tm_picture_area(&pictures[i]) * sizeof(tm_rgba));
        for (unsigned range = 0; range < pictures[i].ranges.count; range++)
            tm_ranges_add(&all->ranges, pictures[i].ranges.list[range]);
        if (is_indexed)
            memcpy(all->indices + at, pictures[i].indices, tm_picture_area(&pictures[i]));
    }
    return true;
}

static bool is_clear_just_at_zero(const tm_picture *picture)
{
    for (size_t i = 0; picture->indices && i < tm_picture_area(picture); i++)
        if (tm_is_transparent(picture->pixels[i]) != (picture->indices[i] == 0))
            return false;
    return true;
}

// From here on, `rules` keep colour 0 for transparency if it is needed.
static tm_convert_method keep_if_it_fits(const tm_picture *all, tm_convert_options options,
                                         tm_palette_rules *rules, tm_bitmap *bitmap, int *entries)
{
    for (size_t i = 0; i < TM_PALETTE_MAX_COLORS; i++)
        entries[i] = TM_NO_ENTRY;
    const bool clear_zero = options.clear_zero, may_keep = options.bit_price == 0;
    if (may_keep && (!clear_zero || is_clear_just_at_zero(all)) &&
        tm_keep_indices(all, rules, bitmap, entries)) {
        if (clear_zero)
            bitmap->palette.colors[0].a = 0;
        return TM_INDICES_KEPT;
    }
    if (clear_zero || tm_picture_has_transparency(all)) {
        rules->use[0] = TM_ENTRY_RESERVED;
        rules->colors[0].a = 0;
    }
    if (may_keep && tm_renumber_indices(all, rules, bitmap, entries))
        return TM_RENUMBERED;
    return may_keep && tm_keep_colors(all, rules, bitmap) ? TM_COLORS_KEPT : TM_REDUCED;
}

// Many programs fill a palette up to 256 entries, which must not cost planes.
static void drop_filler(const tm_palette_rules *rules, const tm_cycling_ranges *ranges,
                        tm_bitmap *bitmap)
{
    unsigned highest = 0;
    for (size_t i = 0; i < tm_bitmap_area(bitmap); i++)
        highest = TM_MAX(highest, bitmap->indices[i]);
    for (unsigned i = 0; i < ranges->count; i++)
        if (ranges->list[i].is_active && ranges->list[i].last < rules->count)
            highest = TM_MAX(highest, ranges->list[i].last);
    for (unsigned i = highest; i < rules->count; i++)
        highest = rules->use[i] != TM_ENTRY_FREE ? i : highest;
    tm_palette *palette = &bitmap->palette;
    palette->count = TM_MIN(palette->count, 1U << tm_planes_for(highest + 1));
    memset(palette->colors + palette->count, 0,
           (TM_PALETTE_MAX_COLORS - palette->count) * sizeof(tm_rgba));
}

// Settles the method, the planes and the palette, and the indices unless it must reduce.
static bool choose_palette(const tm_picture *all, uint32_t row_width, tm_convert_options options,
                           tm_palette_rules *rules, joint_conversion *whole, tm_error *error)
{
    tm_conversion *joint = &whole->result;
    tm_bitmap *bitmap = &joint->bitmap;
    *bitmap = (tm_bitmap){all->width, all->height, .indices = malloc(tm_picture_area(all) + 1),
                          .display = options.display};
    if (!bitmap->indices)
        return TM_FAIL_MEMORY(error);
    joint->method = keep_if_it_fits(all, options, rules, bitmap, whole->entries);
    if (joint->method == TM_INDICES_KEPT && !options.colors && !has_planes_of_its_own(options) &&
        all->palette.count > TM_MIN(rules->count, TM_OCS_COLORS))
        drop_filler(rules, &all->ranges, bitmap);
    if (joint->method == TM_REDUCED) {
        if (options.slice_changes && rules->use[0] == TM_ENTRY_FREE) {
            rules->use[0] = TM_ENTRY_LOCKED; // the border
            rules->colors[0] = (tm_rgba){.a = TM_OPAQUE};
        }
        bitmap->palette = tm_rules_place(rules, NULL, 0, NULL);
    }
    if (tm_display_is_12_bit(options.display)) {
        round_entries(rules, true, &bitmap->palette, joint);
        round_entries(rules, false, &bitmap->palette, joint);
    }
    if (options.display.falcon)
        joint->rounded_colors = tm_depth_round(TM_DEPTH_18, &bitmap->palette);
    if (joint->method == TM_REDUCED) {
        memcpy(rules->colors, bitmap->palette.colors, sizeof rules->colors);
        if (!tm_reduce_palette(all, row_width, options, &bitmap->palette, error))
            return false;
    }
    for (tm_rgba *color = bitmap->palette.colors;
         color < bitmap->palette.colors + bitmap->palette.count; color++)
        color->a = tm_is_transparent(*color) ? 0 : TM_OPAQUE;
    bitmap->planes = has_planes_of_its_own(options)
                         ? tm_display_planes(options.display)
                         : tm_planes_for(options.colors ? options.colors : bitmap->palette.count);
    return true;
}

static bool note_transparency(const tm_picture *picture, tm_conversion *result, tm_error *error)
{
    for (size_t i = 0; i < tm_picture_area(picture); i++) {
        const tm_rgba pixel = picture->pixels[i];
        result->translucent_pixels += pixel.a != 0 && pixel.a != TM_OPAQUE;
        result->stray_transparent_pixels += tm_is_transparent(pixel) && result->bitmap.indices[i];
    }
    return tm_bitmap_add_mask(&result->bitmap, picture, error);
}

// In EHB a range moves the half-bright colours too, and in dual playfield an index is no register.
static void move_ranges(const tm_picture *picture, const joint_conversion *whole, tm_bitmap *bitmap)
{
    const tm_mode from = picture->display.mode, to = bitmap->display.mode;
    const bool is_plain = from == TM_MODE_INDEXED && to != TM_MODE_EHB;
    if (!is_plain && !(from == to && whole->result.method == TM_INDICES_KEPT))
        return;
    bitmap->ranges = picture->ranges;
    tm_ranges_move(&bitmap->ranges, whole->entries);
    tm_ranges_limit(&bitmap->ranges, bitmap->palette.count);
}

// `at` is where the picture begins in the joint row.
static bool convert_one(const tm_picture *picture, const joint_conversion *whole, size_t at,
                        tm_convert_options options, tm_conversion *result, tm_error *error)
{
    const tm_conversion *joint = &whole->result;
    *result = *joint;
    tm_bitmap *bitmap = &result->bitmap;
    if (!tm_bitmap_create(bitmap, picture->width, picture->height, joint->bitmap.planes, error))
        return false;
    bitmap->palette = joint->bitmap.palette;
    bitmap->display = options.display;
    move_ranges(picture, whole, bitmap);
    if (joint->method == TM_REDUCED)
        return tm_reduce_pixels(picture, options, whole->is_one_picture, result, error) &&
               note_transparency(picture, result, error);
    const tm_mode mode = options.display.mode;
    for (size_t i = 0; i < tm_bitmap_area(bitmap); i++) {
        const uint8_t index = joint->bitmap.indices[at + i];
        bitmap->indices[i] = tm_is_ham(mode) ? tm_ham_value(mode, TM_HAM_REGISTER, index) : index;
    }
    return (!options.slice_changes || tm_bitmap_add_slices(bitmap, error)) &&
           note_transparency(picture, result, error);
}

bool tm_playfield_is_native(const tm_bitmap *native, tm_convert_options options)
{
    tm_error ignored;
    if (!native || options.rules || options.clear_zero || options.bit_price != 0 ||
        native->display.mode != options.display.mode ||
        native->planes > tm_display_planes(options.display) ||
        (options.colors && options.colors != tm_bitmap_registers(native)))
        return false;
    return !options.slice_changes ||
           (native->slices && native->display.laced == options.display.laced &&
            tm_slices_check(native, options.slice_changes, &ignored));
}

bool tm_playfield_keep_native(const tm_picture *picture, tm_display display, tm_conversion *result,
                              tm_error *error)
{
    tm_bitmap *bitmap = &result->bitmap;
    if (!tm_bitmap_copy(picture->native, bitmap, error))
        return false;
    bitmap->display = display;
    bitmap->ranges = picture->ranges;
    if (tm_display_is_12_bit(display)) {
        result->widened = tm_rgb12_widen(&bitmap->palette);
        result->rounded_colors = tm_rgb12_round(&bitmap->palette);
        for (size_t y = 0; bitmap->slices && y < bitmap->height; y++) {
            if (result->widened)
                tm_rgb12_widen(&bitmap->slices[y]);
            tm_rgb12_round(&bitmap->slices[y]);
        }
    }
    if (display.falcon)
        result->rounded_colors = tm_depth_round(TM_DEPTH_18, &bitmap->palette);
    return note_transparency(picture, result, error);
}

bool tm_playfield_convert(const tm_picture *pictures, size_t count, tm_convert_options options,
                          tm_conversion *results, tm_error *error)
{
    const tm_bitmap shape = {pictures->width, .display = options.display};
    if (options.slice_changes && !tm_slices_check(&shape, options.slice_changes, error))
        return TM_FAIL(error,
                       "is %u pixels wide, which leaves the copper no time for slices; "
                       "crop or resize it to %d",
                       shape.width, TM_SCREEN_WIDTH << options.display.hires);

    tm_palette_rules rules;
    tm_picture joined = {0};
    joint_conversion joint = {.is_one_picture = count == 1};
    bool ok = limit_rules(options, &rules, error) &&
              (count == 1 || join(pictures, count, &joined, error));
    options.rules = &rules;
    ok = ok && choose_palette(count == 1 ? pictures : &joined, pictures->width, options, &rules,
                              &joint, error);
    const bool is_reduced = ok && joint.result.method == TM_REDUCED;
    if (is_reduced && count > 1)
        ok = tm_reduce_shared_palette(pictures, count, options, &joint.result.bitmap, error);
    for (size_t i = 0, at = 0; ok && i < count; at += tm_picture_area(&pictures[i++]))
        ok = convert_one(&pictures[i], &joint, at, options, &results[i], error);
    if (ok && is_reduced && options.dither == TM_DITHER_PERCEPTUAL && !options.slice_changes)
        tm_conversions_sort(results, count, &rules, TM_SORT_DARK);
    tm_picture_free(&joined);
    tm_bitmap_free(&joint.result.bitmap);
    return ok;
}
