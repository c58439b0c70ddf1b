// A line changes few of many registers, so a colour stays for a long way down. It is therefore
// chosen for the rows below too, the nearest counting most.
//
// The search is that of the 12-bit colours. Its lattice holds the palette and the rows' colours.
#include "palette/slices_aga.h"

#include "image/copper.h"
#include "palette/swaps.h"

#include <stdlib.h>

enum { ROWS_AHEAD = 32, ROW_BINS = 1024, HAM_EDGE = 4 };

typedef struct {
    tm_lattice lattice;
    tm_rgba colors[TM_RGB12_COLORS]; // of the lattice's points
    tm_candidates list;
    tm_slots slots; // their first words are the entries of the palette
    tm_rgba pixels[];
} row_search;

// HAM mends one channel with each pixel, and needs a register only where two of them jump.
static bool is_ham_edge(tm_rgba left, tm_rgba pixel)
{
    return (abs(pixel.r - left.r) > HAM_EDGE) + (abs(pixel.g - left.g) > HAM_EDGE) +
               (abs(pixel.b - left.b) > HAM_EDGE) >
           1;
}

static size_t gather_pixels(const tm_picture *picture, size_t y, tm_mode mode, tm_rgba *pixels)
{
    size_t count = 0;
    for (size_t ahead = 0; ahead < ROWS_AHEAD && y + ahead < picture->height; ahead++) {
        const tm_rgba *row = picture->pixels + (y + ahead) * picture->width;
        for (size_t x = y % (ahead + 1); x < picture->width; x += ahead + 1)
            if (mode != TM_MODE_HAM8 || !x || is_ham_edge(row[x - 1], row[x]))
                pixels[count++] = row[x];
    }
    return count;
}

static void list_colors(row_search *state, const tm_palette *palette, const tm_histogram *histogram,
                        tm_slice_options options)
{
    for (unsigned i = 0; i < palette->count; i++) {
        state->colors[i] = palette->colors[i];
        state->lattice.points[i] = tm_space_point(options.space, palette->colors[i]);
        if (tm_is_transparent(palette->colors[i]))
            continue;
        state->slots.frozen[state->slots.count] = options.rules->use[i] != TM_ENTRY_FREE;
        state->slots.words[state->slots.count++] = (uint16_t)i;
    }
    for (size_t i = 0; i < histogram->count; i++) {
        const uint16_t word = (uint16_t)(TM_PALETTE_MAX_COLORS + i);
        state->colors[word] = histogram->bins[i].color;
        state->lattice.points[word] = histogram->bins[i].point;
        state->list.words[state->list.likely++] = word;
    }
}

// Freezes all but the `most` slots of a bank that would be missed least, and returns their summed
// loss. A slot that the bank is short of counts as a great loss.
static int64_t open_in_bank(tm_slots *slots, const int64_t *losses, unsigned bank, unsigned most)
{
    const tm_slots before = *slots;
    for (unsigned slot = 0; slot < slots->count; slot++)
        slots->frozen[slot] = true;
    int64_t total = 0;
    for (unsigned opened = 0; opened < most; opened++) {
        unsigned weakest = slots->count;
        for (unsigned slot = 0; slot < slots->count; slot++)
            if (slots->words[slot] / TM_BANK_COLORS == bank && !before.frozen[slot] &&
                slots->frozen[slot] && (weakest == slots->count || losses[slot] < losses[weakest]))
                weakest = slot;
        total += weakest < slots->count ? losses[weakest] : INT64_MAX / TM_PALETTE_MAX_COLORS;
        if (weakest < slots->count)
            slots->frozen[weakest] = false;
    }
    return total;
}

static void open_weakest(tm_swaps *search, unsigned most, tm_slots *slots)
{
    int64_t losses[TM_PALETTE_MAX_COLORS], least = INT64_MAX;
    tm_swaps_losses(search, slots, losses);
    const tm_slots before = *slots;
    for (unsigned bank = 0; bank < TM_PALETTE_MAX_COLORS / TM_BANK_COLORS; bank++) {
        tm_slots trial = before;
        const int64_t loss = open_in_bank(&trial, losses, bank, most);
        if (loss < least) {
            least = loss;
            *slots = trial;
        }
    }
}

// With no `most_changes`, any number may change.
static bool swap_colors(row_search *state, const tm_histogram *histogram, unsigned most_changes,
                        tm_palette *palette)
{
    tm_swaps *search = tm_swaps_create(histogram, &state->lattice);
    if (!search)
        return false;
    tm_slots slots = state->slots;
    if (most_changes)
        open_weakest(search, most_changes, &slots);
    tm_swaps_descend(search, &slots, &state->list, 0, state->list.likely);
    for (unsigned slot = 0; slot < slots.count; slot++)
        palette->colors[state->slots.words[slot]] = state->colors[slots.words[slot]];
    tm_swaps_free(search);
    return true;
}

bool tm_slice_improve_aga(const tm_picture *picture, size_t y, tm_mode mode,
                          tm_slice_options options, tm_palette *palette, tm_error *error)
{
    row_search *state = calloc(1, sizeof *state + sizeof(tm_rgba) * ROWS_AHEAD * picture->width);
    if (!state)
        return TM_FAIL_MEMORY(error);
    tm_histogram histogram;
    bool ok = tm_histogram_make_fine(&histogram, state->pixels,
                                     gather_pixels(picture, y, mode, state->pixels), options.space,
                                     ROW_BINS, error);
    if (ok) {
        list_colors(state, palette, &histogram, options);
        ok = swap_colors(state, &histogram, y ? options.most_changes : 0, palette) ||
             TM_FAIL_MEMORY(error);
        tm_histogram_free(&histogram);
    }
    free(state);
    return ok;
}
