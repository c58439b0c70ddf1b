// Each row starts from the palette of the line above, and improves it for its own pixels.
//
// A dither needs more than the nearest colours: it needs those on both sides, and a palette that
// differs little from the next row's, or the picture shows streaks. So for a dither the search sees
// the neighbouring rows too, with some noise added.
#include "palette/slices.h"

#include "image/copper.h"
#include "palette/ham.h"
#include "palette/noise.h"
#include "palette/slices_aga.h"

#include <stdlib.h>
#include <string.h>

enum { WIDEST_ROW = 2 * TM_SCREEN_WIDTH, ROW_BINS = 1024, HAM_SWEEPS = 2, QUICK_HAM_CHANGES = 6 };

enum { DRAFT_ROWS = 8 }; // share their colours, which are chosen on pixels from all of them

static const int rows_for_dither[] = {0, 0, 0, -1, 1};

typedef struct {
    const tm_picture *picture;
    tm_slice_options options;
    tm_lattice lattice;
    tm_candidates list;
    tm_noise noise;
    tm_rgba pixels[TM_COUNT(rows_for_dither) * WIDEST_ROW];
} slicer;

// Art that was drawn for copper palettes must come through unchanged.
static bool is_12_bit(const tm_rgba *pixels, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!tm_is_transparent(pixels[i]) &&
            !tm_same_rgb(pixels[i], tm_rgb12_color(tm_rgb12_word(pixels[i]))))
            return false;
    return true;
}

static size_t gather_pixels(slicer *state, size_t y)
{
    const tm_picture *picture = state->picture;
    const size_t width = picture->width;
    memcpy(state->pixels, picture->pixels + y * width, width * sizeof(tm_rgba));
    for (size_t x = 0; state->options.is_draft && x < width; x++)
        state->pixels[x] =
            picture->pixels[TM_MIN(y + x * 3 % DRAFT_ROWS, picture->height - 1) * width + x];
    if (!state->options.for_dither || state->options.is_draft || is_12_bit(state->pixels, width))
        return width;
    for (size_t i = 0; i < TM_COUNT(rows_for_dither); i++) {
        const long row = TM_MAX(0, TM_MIN((long)y + rows_for_dither[i], (long)picture->height - 1));
        for (size_t x = 0; x < width; x++)
            state->pixels[i * width + x] = tm_noise_shift(
                &state->noise, x, i, picture->pixels[(size_t)row * width + x], TM_RGB12_STEP);
    }
    return TM_COUNT(rows_for_dither) * width;
}

// Takes back the change that does least good, and returns false if there are few enough.
static bool undo_one(tm_swaps *search, const tm_slots *start, unsigned most_changes,
                     tm_slots *slots)
{
    int64_t losses[TM_PALETTE_MAX_COLORS];
    tm_swaps_losses(search, slots, losses);
    unsigned changes = 0, weakest = 0;
    for (unsigned slot = 0; slot < slots->count; slot++) {
        if (slots->words[slot] == start->words[slot])
            continue;
        if (!changes++ || losses[slot] < losses[weakest])
            weakest = slot;
    }
    if (changes <= most_changes)
        return false;
    slots->words[weakest] = start->words[weakest];
    return true;
}

// A colour that the search dropped and later found again returns to its register, for nothing.
static void return_home(const tm_slots *start, tm_slots *slots)
{
    for (unsigned home = 0; home < slots->count; home++)
        for (unsigned slot = 0; slot < slots->count; slot++)
            if (slots->words[home] != start->words[home] &&
                slots->words[slot] != start->words[slot] &&
                slots->words[slot] == start->words[home]) {
                slots->words[slot] = slots->words[home];
                slots->words[home] = start->words[home];
            }
}

static bool improve_indexed(slicer *state, size_t y, unsigned most_changes, tm_slots *slots,
                            tm_error *error)
{
    tm_histogram histogram;
    if (!tm_histogram_make_fine(&histogram, state->pixels, gather_pixels(state, y),
                                state->options.space, ROW_BINS, error))
        return false;
    tm_swaps *search = tm_swaps_create(&histogram, &state->lattice);
    if (search) {
        const tm_slots start = *slots;
        tm_candidates_list(&state->list, &histogram, &state->lattice);
        tm_swaps_descend(search, slots, &state->list, 0, state->list.likely);
        return_home(&start, slots);
        while (undo_one(search, &start, most_changes, slots))
            continue;
        for (unsigned slot = 0; slot < slots->count; slot++)
            slots->frozen[slot] = slots->words[slot] == start.words[slot];
        tm_swaps_descend(search, slots, &state->list, 0, TM_RGB12_COLORS);
    }
    tm_swaps_free(search);
    tm_histogram_free(&histogram);
    return search || TM_FAIL_MEMORY(error);
}

static bool choose_row(slicer *state, size_t y, tm_bitmap *bitmap, tm_error *error)
{
    const tm_picture *picture = state->picture;
    tm_palette *palette = &bitmap->slices[y];
    *palette = bitmap->slices[tm_slice_before(bitmap->display, y)];
    if (state->options.is_draft && y % DRAFT_ROWS > bitmap->display.laced)
        return true;
    if (tm_slices_are_24_bit(bitmap->display))
        return tm_slice_improve_aga(picture, y, bitmap->display.mode, state->options, palette,
                                    error);
    tm_slots slots = tm_slots_from(palette);
    unsigned entries[TM_PALETTE_MAX_COLORS] = {0};
    for (unsigned i = 0, slot = 0; i < palette->count; i++)
        if (!tm_is_transparent(palette->colors[i])) {
            slots.frozen[slot] = state->options.rules->use[i] != TM_ENTRY_FREE;
            entries[slot++] = i;
        }

    const bool is_quick = state->options.is_quick;
    const unsigned most_changes = y ? state->options.most_changes : slots.count;
    const tm_picture row = {picture->width, 1, .pixels = picture->pixels + y * picture->width};
    if (bitmap->display.mode == TM_MODE_HAM6)
        tm_ham6_improve(&row, state->options.space->metric,
                        is_quick && y ? TM_MIN(most_changes, QUICK_HAM_CHANGES) : most_changes,
                        is_quick ? 1 : HAM_SWEEPS, &slots);
    else if (!improve_indexed(state, y, most_changes, &slots, error))
        return false;
    for (unsigned slot = 0; slot < slots.count; slot++)
        if (state->options.rules->use[entries[slot]] == TM_ENTRY_FREE)
            palette->colors[entries[slot]] = tm_rgb12_color(slots.words[slot]);
    return true;
}

bool tm_slices_choose(const tm_picture *picture, tm_slice_options options, tm_bitmap *bitmap,
                      tm_error *error)
{
    if (!tm_slices_check(bitmap, options.most_changes, error) ||
        !tm_bitmap_add_slices(bitmap, error))
        return false;
    slicer *state = malloc(sizeof *state);
    if (!state)
        return TM_FAIL_MEMORY(error);
    state->picture = picture;
    state->options = options;
    tm_lattice_fill(&state->lattice, options.space, bitmap->display);
    bool ok = tm_noise_create(&state->noise, (tm_dithering){TM_DITHER_BAYER_8, 100}, 0, error);
    for (size_t y = 0; ok && y < picture->height; y++) {
        ok = choose_row(state, y, bitmap, error);
        if (options.progress)
            options.progress("choosing slices", y + 1, picture->height);
    }
    bitmap->palette = bitmap->slices[0];
    tm_noise_free(&state->noise);
    free(state);
    return ok;
}
