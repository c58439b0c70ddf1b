// Rounding a free palette to 12 bits afterwards loses about a decibel, so this searches the
// 12-bit colours themselves, by swaps.
//
// When no swap gains, a few colours are thrown elsewhere and the swaps run again; the better
// palette stays. A fixed number of such chains run side by side, each from its own seed. They
// try only the colours that occur in the picture; a last descent tries all the others too.
#include "palette/search.h"

#include "base/random.h"
#include "palette/swaps.h"

#include <stdlib.h>

enum { CHAINS = 4, MOST_ROUNDS = 24, THROWN_COLORS = 3 };

// A chain starts no new round after looking at this many bins and boxes.
static const int64_t chain_budget = 12000000;

typedef struct {
    const tm_histogram *histogram;
    tm_lattice lattice;
    tm_candidates list;
    tm_slots start;
    unsigned fixed; // so many slots, the first, are frozen
    bool is_rough;
} problem;

static bool run_chain(const problem *task, tm_random random, tm_slots *best)
{
    tm_swaps *search = tm_swaps_create(task->histogram, &task->lattice);
    if (!search)
        return false;
    const unsigned open = task->start.count - task->fixed, likely = task->list.likely;
    // In EHB the best colours are often compromises between two uses, and so do not occur.
    const unsigned tried = task->lattice.has_halves ? TM_RGB12_COLORS : likely;
    const int rounds = task->is_rough ? 1 : MOST_ROUNDS;
    *best = task->start;
    for (int round = 0; round < rounds && tm_swaps_work(search) < chain_budget; round++) {
        tm_slots slots = *best;
        for (unsigned i = 0; i < (round ? THROWN_COLORS : open); i++) {
            const unsigned slot = task->fixed + (round ? tm_random_below(&random, open) : i);
            slots.words[slot] = task->list.words[tm_random_below(&random, likely)];
        }
        tm_swaps_descend(search, &slots, &task->list, tm_random_below(&random, likely), likely);
        if (tried > likely && !task->is_rough)
            tm_swaps_descend(search, &slots, &task->list, 0, tried);
        if (round == 0 || slots.cost < best->cost)
            *best = slots;
    }
    if (!task->is_rough)
        tm_swaps_descend(search, best, &task->list, 0, TM_RGB12_COLORS);
    tm_swaps_free(search);
    return true;
}

static bool solve(const problem *task, tm_palette *palette)
{
    tm_slots results[CHAINS];
    const unsigned chains = task->is_rough ? 1 : CHAINS;
    bool ok = true;
#pragma omp parallel for reduction(&& : ok)
    for (unsigned i = 0; i < chains; i++)
        ok = run_chain(task, (tm_random){i}, &results[i]) && ok;
    if (!ok)
        return false;
    const tm_slots *best = results;
    for (unsigned i = 1; i < chains; i++)
        if (results[i].cost < best->cost)
            best = &results[i];
    for (unsigned slot = task->fixed; slot < best->count; slot++)
        palette->colors[palette->count++] = tm_rgb12_color(best->words[slot]);
    return true;
}

static bool search_for(tm_display display, bool is_rough, const tm_histogram *histogram,
                       const tm_space *space, unsigned colors, tm_palette *palette, tm_error *error)
{
    problem *task = malloc(sizeof *task);
    if (!task)
        return TM_FAIL_MEMORY(error);
    task->histogram = histogram;
    task->is_rough = is_rough;
    tm_lattice_fill(&task->lattice, space, display);
    tm_candidates_list(&task->list, histogram, &task->lattice);
    task->start = tm_slots_from(palette);
    task->fixed = task->start.count;
    task->start.count += TM_MIN(colors, task->list.likely);
    const bool ok = task->start.count == task->fixed || solve(task, palette);
    free(task);
    return ok || TM_FAIL_MEMORY(error);
}

bool tm_palette_search(const tm_histogram *histogram, const tm_space *space, unsigned colors,
                       tm_palette *palette, tm_error *error)
{
    return search_for((tm_display){0}, false, histogram, space, colors, palette, error);
}

bool tm_palette_search_ehb(const tm_histogram *histogram, const tm_space *space, unsigned colors,
                           bool aga, tm_palette *palette, tm_error *error)
{
    return search_for((tm_display){.mode = TM_MODE_EHB, .aga = aga}, false, histogram, space,
                      colors, palette, error);
}

bool tm_palette_search_roughly(tm_display display, const tm_histogram *histogram,
                               const tm_space *space, unsigned colors, tm_palette *palette,
                               tm_error *error)
{
    const tm_display lattice = display.mode == TM_MODE_EHB ? display : (tm_display){0};
    return search_for(lattice, true, histogram, space, colors, palette, error);
}
