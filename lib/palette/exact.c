#include "palette/exact.h"

#include "image/depth.h"
#include "image/modes.h"
#include "image/rgb12.h"
#include "palette/space.h"

#include <stdlib.h>
#include <string.h>

enum { NOWHERE = -1, HASH_BITS = 11, HASH_SLOTS = 1 << HASH_BITS };

tm_palette tm_palette_start(const tm_picture *picture)
{
    return (tm_palette){.count = tm_picture_has_transparency(picture)};
}

static tm_rgba rounded(tm_rgba color, tm_display display)
{
    if (display.falcon)
        return tm_depth_nearest(TM_DEPTH_18, color);
    return display.aga ? color : tm_rgb12_color(tm_rgb12_word(color));
}

// Either colour may have been saved with $f0 for the level $f.
static bool shows_alike(tm_rgba a, tm_rgba b, tm_display display)
{
    const bool either_is_bare = !((a.r | a.g | a.b) & 15) || !((b.r | b.g | b.b) & 15);
    return tm_same_rgb(rounded(a, display), rounded(b, display)) ||
           (!display.aga && either_is_bare && ((a.r ^ b.r) | (a.g ^ b.g) | (a.b ^ b.b)) < 16);
}

// Paint programs halve in 4 bits or in 8, which differ by up to half a level.
static bool is_half_of(tm_rgba half, tm_rgba full, tm_display display)
{
    const tm_rgba shown = tm_half_bright(full, display.aga);
    const int slack = display.aga ? 0 : TM_RGB12_STEP / 2;
    return abs(half.r - shown.r) <= slack && abs(half.g - shown.g) <= slack &&
           abs(half.b - shown.b) <= slack;
}

static bool can_keep(const tm_palette *own, unsigned index, const tm_palette_rules *rules,
                     tm_display display)
{
    const bool is_half = display.mode == TM_MODE_EHB && index >= TM_EHB_REGISTERS;
    const unsigned entry = is_half ? index - TM_EHB_REGISTERS : index;
    if (entry >= rules->count)
        return false;
    if (tm_is_transparent(own->colors[index]))
        return !is_half;
    return rules->use[entry] != TM_ENTRY_RESERVED &&
           (rules->use[entry] == TM_ENTRY_FREE ||
            shows_alike(rules->colors[entry], own->colors[entry], display)) &&
           (!is_half || is_half_of(own->colors[index], own->colors[entry], display));
}

bool tm_keep_indices(const tm_picture *picture, const tm_palette_rules *rules, tm_bitmap *bitmap,
                     int *entries)
{
    if (!picture->indices)
        return false;
    bool used[TM_PALETTE_MAX_COLORS] = {0};
    for (size_t i = 0; i < tm_picture_area(picture); i++)
        used[picture->indices[i]] = true;
    for (unsigned i = 0; i < picture->palette.count; i++)
        if (used[i] && !can_keep(&picture->palette, i, rules, bitmap->display))
            return false;

    memcpy(bitmap->indices, picture->indices, tm_picture_area(picture));
    tm_rgba colors[TM_PALETTE_MAX_COLORS];
    const unsigned kept = TM_MIN(picture->palette.count, rules->count);
    unsigned count = 0;
    for (unsigned i = 0; i < kept; i++)
        if (rules->use[i] == TM_ENTRY_FREE)
            colors[count++] = picture->palette.colors[i];
    bitmap->palette = tm_rules_place(rules, colors, count, NULL);
    for (unsigned i = 0; i < kept; i++)
        if (used[i])
            bitmap->palette.colors[i].a = picture->palette.colors[i].a;
    for (unsigned i = 0; i < TM_PALETTE_MAX_COLORS; i++)
        entries[i] = i < kept && can_keep(&picture->palette, i, rules, bitmap->display)
                         ? (int)i
                         : TM_NO_ENTRY;
    return true;
}

// The very colour is preferred, so that two which round alike keep their own entries.
static int find_locked(const tm_palette_rules *rules, tm_rgba color, tm_display display)
{
    int found = NOWHERE;
    for (unsigned i = 0; i < rules->count; i++) {
        if (rules->use[i] != TM_ENTRY_LOCKED)
            continue;
        if (tm_same_rgb(rules->colors[i], color))
            return (int)i;
        if (found == NOWHERE && shows_alike(rules->colors[i], color, display))
            found = (int)i;
    }
    for (unsigned i = 0; found == NOWHERE && display.mode == TM_MODE_EHB && i < rules->count; i++)
        if (rules->use[i] == TM_ENTRY_LOCKED && is_half_of(color, rules->colors[i], display))
            found = (int)i + TM_EHB_REGISTERS;
    return found;
}

static int brightness(tm_rgba color)
{
    return color.r + color.g + color.b;
}

// The brightest colour that is left needs a register, and brings its half for nothing.
static void find_halves(const tm_palette *wanted, const int *values, tm_display display, int *fulls)
{
    const tm_rgba *colors = wanted->colors;
    for (int level = 3 * 255; level >= 0; level--)
        for (unsigned full = 0; full < wanted->count; full++) {
            if (brightness(colors[full]) != level || values[full] != NOWHERE ||
                fulls[full] != NOWHERE)
                continue;
            for (unsigned half = 0; half < wanted->count; half++)
                if (brightness(colors[half]) < level && fulls[half] == NOWHERE &&
                    values[half] == NOWHERE && is_half_of(colors[half], colors[full], display)) {
                    fulls[half] = (int)full;
                    break;
                }
        }
}

// Makes the bitmap's palette, and finds the pixel value for each wanted colour.
static bool place_colors(const tm_palette *wanted, const tm_palette_rules *rules, tm_bitmap *bitmap,
                         int *values)
{
    int fulls[TM_PALETTE_MAX_COLORS];
    for (unsigned i = 0; i < wanted->count; i++) {
        values[i] = find_locked(rules, wanted->colors[i], bitmap->display);
        fulls[i] = NOWHERE;
    }
    if (bitmap->display.mode == TM_MODE_EHB)
        find_halves(wanted, values, bitmap->display, fulls);

    tm_palette homeless = {0};
    for (unsigned i = 0; i < wanted->count; i++)
        if (values[i] == NOWHERE && fulls[i] == NOWHERE)
            homeless.colors[homeless.count++] = wanted->colors[i];
    if (homeless.count > tm_rules_tally(rules, TM_ENTRY_FREE))
        return false;
    uint8_t entries[TM_PALETTE_MAX_COLORS] = {0};
    bitmap->palette = tm_rules_place(rules, homeless.colors, homeless.count, entries);
    for (unsigned i = 0, next = 0; i < wanted->count; i++)
        if (values[i] == NOWHERE && fulls[i] == NOWHERE)
            values[i] = entries[next++];
    for (unsigned i = 0; i < wanted->count; i++)
        if (fulls[i] != NOWHERE)
            values[i] = values[fulls[i]] + TM_EHB_REGISTERS;
    return true;
}

static bool place_entries(const tm_palette *own, const bool *is_wanted,
                          const tm_palette_rules *rules, tm_bitmap *bitmap, int *entries)
{
    tm_palette wanted = {0};
    for (unsigned i = 0; i < own->count; i++)
        if (is_wanted[i])
            wanted.colors[wanted.count++] = own->colors[i];
    int values[TM_PALETTE_MAX_COLORS] = {0};
    if (!place_colors(&wanted, rules, bitmap, values))
        return false;
    for (unsigned i = 0, next = 0; i < TM_PALETTE_MAX_COLORS; i++)
        entries[i] = i < own->count && is_wanted[i] ? values[next++] : TM_NO_ENTRY;
    return true;
}

// Adds the range's entries to those that are wanted, if it then stays whole.
static void try_range(const tm_picture *picture, tm_cycling_range range,
                      const tm_palette_rules *rules, tm_bitmap *bitmap, bool *is_wanted)
{
    bool with_range[TM_PALETTE_MAX_COLORS];
    memcpy(with_range, is_wanted, sizeof with_range);
    for (unsigned i = range.first; i <= range.last; i++)
        with_range[i] = !tm_is_transparent(picture->palette.colors[i]);
    int entries[TM_PALETTE_MAX_COLORS];
    if (!place_entries(&picture->palette, with_range, rules, bitmap, entries))
        return;
    tm_cycling_ranges moved = {.list = {range}, .count = 1};
    tm_ranges_move(&moved, entries);
    if (moved.count)
        memcpy(is_wanted, with_range, sizeof with_range);
}

bool tm_renumber_indices(const tm_picture *picture, const tm_palette_rules *rules,
                         tm_bitmap *bitmap, int *entries)
{
    if (!picture->indices)
        return false;
    bool used[TM_PALETTE_MAX_COLORS] = {0}, is_wanted[TM_PALETTE_MAX_COLORS];
    for (size_t i = 0; i < tm_picture_area(picture); i++)
        used[picture->indices[i]] |= !tm_is_transparent(picture->pixels[i]);
    memcpy(is_wanted, used, sizeof used);
    // Ranges that show in the picture get the room first.
    for (int shows = 1; shows >= 0; shows--)
        for (unsigned i = 0; i < picture->ranges.count; i++) {
            const tm_cycling_range range = picture->ranges.list[i];
            if (range.is_active &&
                shows == (memchr(used + range.first, true, range.last - range.first + 1U) != NULL))
                try_range(picture, range, rules, bitmap, is_wanted);
        }
    if (!place_entries(&picture->palette, is_wanted, rules, bitmap, entries))
        return false;
    for (size_t i = 0; i < tm_picture_area(picture); i++)
        bitmap->indices[i] =
            (uint8_t)(tm_is_transparent(picture->pixels[i]) ? 0 : entries[picture->indices[i]]);
    return true;
}

// The colour's slot in a hash table whose empty slots have no alpha.
static size_t slot_of(const tm_rgba *table, tm_rgba color)
{
    size_t slot =
        (uint32_t)(color.r << 16 | color.g << 8 | color.b) * 0x9e3779b1U >> (32 - HASH_BITS);
    while (table[slot].a && !tm_same_rgb(table[slot], color))
        slot = (slot + 1) % HASH_SLOTS;
    return slot;
}

bool tm_keep_colors(const tm_picture *picture, const tm_palette_rules *rules, tm_bitmap *bitmap)
{
    tm_rgba table[HASH_SLOTS] = {0};
    tm_palette wanted = {0};
    for (size_t i = 0; i < tm_picture_area(picture); i++) {
        const tm_rgba pixel = picture->pixels[i];
        tm_rgba *known = &table[slot_of(table, pixel)];
        if (known->a || tm_is_transparent(pixel))
            continue;
        if (wanted.count == TM_PALETTE_MAX_COLORS)
            return false;
        wanted.colors[wanted.count++] = *known = (tm_rgba){pixel.r, pixel.g, pixel.b, TM_OPAQUE};
    }
    tm_palette_sort(&wanted, 0);
    int values[TM_PALETTE_MAX_COLORS];
    if (!place_colors(&wanted, rules, bitmap, values))
        return false;
    uint8_t slot_values[HASH_SLOTS] = {0};
    for (unsigned i = 0; i < wanted.count; i++)
        slot_values[slot_of(table, wanted.colors[i])] = (uint8_t)values[i];
    for (size_t i = 0; i < tm_picture_area(picture); i++) {
        const tm_rgba pixel = picture->pixels[i];
        bitmap->indices[i] = tm_is_transparent(pixel) ? 0 : slot_values[slot_of(table, pixel)];
    }
    return true;
}
