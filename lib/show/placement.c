// Each attempt takes the regions in some order, and gives each the lowest or the highest address
// that its placed contemporaries leave. Putting successive parts at opposite ends is usually
// perfect. When a region finds no room, it moves up the order and the attempt is made again.
#include "show/placement.h"

#include "base/random.h"
#include "base/sort.h"

#include <stdlib.h>
#include <string.h>

// Retries are counted in pairs of regions looked at, so that a large layout stays quick.
enum { TIGHT_WORK = 200000, FITTING_WORK = 4000000, MOST_ATTEMPTS = 2000 };

// Two regions that live at the same time, with their largest sizes while they do.
typedef struct {
    size_t other;
    int64_t mine, theirs;
} clash;

typedef struct {
    tm_region *region;
    int64_t size, address;
    size_t first_clash, clash_count;
    bool from_top, is_placed;
} node;

// The addresses strictly between these are taken.
typedef struct {
    int64_t low, high;
} interval;

typedef struct {
    node *nodes, **order;
    size_t count;
    tm_buffer clashes;
    interval *taken;
    uint64_t best_top, work;
} placer;

uint32_t tm_region_size_at(const tm_region *region, uint32_t step)
{
    for (unsigned i = 0; i < region->span_count; i++)
        if (region->spans[i].from <= step && step < region->spans[i].until)
            return region->spans[i].size;
    return 0;
}

static void find_clashes(placer *state, node *self)
{
    self->first_clash = state->clashes.size / sizeof(clash);
    for (size_t i = 0; i < state->count; i++) {
        const tm_region *mine = self->region, *theirs = state->nodes[i].region;
        clash found = {.other = i};
        for (const tm_span *a = mine->spans; a < mine->spans + mine->span_count; a++)
            for (const tm_span *b = theirs->spans; b < theirs->spans + theirs->span_count; b++)
                if (a->from < b->until && b->from < a->until) {
                    found.mine = TM_MAX(found.mine, a->size);
                    found.theirs = TM_MAX(found.theirs, b->size);
                }
        if (theirs == mine) {
            self->size = found.mine;
        } else if (found.mine > 0) {
            tm_put(&state->clashes, &found, sizeof found);
            self->clash_count++;
        }
    }
}

static int by_low(const void *a, const void *b)
{
    const interval *first = a, *second = b;
    return (first->low > second->low) - (first->low < second->low);
}

// Placing from the top is the same search with the addresses mirrored.
static bool place_node(placer *state, node *self, int64_t ceiling)
{
    const clash *clashes = (const clash *)state->clashes.data;
    const int64_t highest = ceiling - self->size;
    size_t count = 0;
    for (size_t i = self->first_clash; clashes && i < self->first_clash + self->clash_count; i++) {
        const node *other = &state->nodes[clashes[i].other];
        const interval taken = {other->address - clashes[i].mine,
                                other->address + clashes[i].theirs};
        if (other->is_placed)
            state->taken[count++] =
                self->from_top ? (interval){highest - taken.high, highest - taken.low} : taken;
    }
    state->work += self->clash_count + 1;
    tm_stable_sort(state->taken, count, sizeof *state->taken, by_low);
    int64_t address = 0;
    for (size_t i = 0; i < count && state->taken[i].low < address; i++)
        address = TM_MAX(address, state->taken[i].high);
    self->address = self->from_top ? highest - address : address;
    return self->is_placed = address <= highest;
}

// Returns how many regions found room. If all did, their addresses are kept.
static size_t attempt(placer *state, int64_t ceiling)
{
    int64_t top = 0;
    for (size_t i = 0; i < state->count; i++)
        state->nodes[i].is_placed = false;
    for (size_t i = 0; i < state->count; i++) {
        if (!place_node(state, state->order[i], ceiling))
            return i;
        top = TM_MAX(top, state->order[i]->address + state->order[i]->size);
    }
    state->best_top = (uint64_t)top;
    for (size_t i = 0; i < state->count; i++)
        state->nodes[i].region->address = (uint32_t)state->nodes[i].address;
    return state->count;
}

static int compare(int64_t first, int64_t second)
{
    return (first > second) - (first < second);
}

static int by_size(const void *a, const void *b)
{
    const node *first = *(node *const *)a, *second = *(node *const *)b;
    int order = compare(second->region->is_pinned, first->region->is_pinned);
    order = order ? order : compare(second->size, first->size);
    return order ? order : compare(first - second, 0);
}

static int by_stay(const void *a, const void *b)
{
    const tm_region *first = (*(node *const *)a)->region, *second = (*(node *const *)b)->region;
    int order = compare(second->is_pinned, first->is_pinned);
    order = order ? order : compare(second->stay, first->stay);
    return order ? order : compare(first - second, 0);
}

static void search(placer *state, uint64_t ceiling, uint64_t work)
{
    ceiling -= ceiling % TM_REGION_ALIGNMENT;
    if (state->best_top <= ceiling)
        return;
    tm_random random = {1};
    tm_stable_sort(state->order, state->count, sizeof(node *), by_stay);
    for (size_t i = 0; i < state->count; i++)
        state->nodes[i].from_top = state->nodes[i].region->from_top;
    const size_t pinned = state->order[0]->region->is_pinned;
    state->work = 0;
    for (int i = 0; i < MOST_ATTEMPTS && state->work < work; i++) {
        const size_t failed = attempt(state, (int64_t)ceiling);
        if (failed == state->count || failed < pinned)
            return;
        node *moved = state->order[failed];
        const size_t to = pinned + tm_random_below(&random, (uint32_t)(failed - pinned + 1));
        memmove(&state->order[to + 1], &state->order[to], (failed - to) * sizeof(node *));
        state->order[to] = moved;
        moved->from_top ^= tm_random_below(&random, 3) == 0;
    }
}

bool tm_place_regions(tm_region *regions, size_t count, tm_memory_pool pool, uint64_t least,
                      uint64_t limit, uint64_t *top, tm_error *error)
{
    placer state = {.nodes = calloc(count, sizeof(node)),
                    .order = calloc(count, sizeof(node *)),
                    .taken = calloc(count, sizeof(interval))};
    bool ok = (state.nodes && state.order && state.taken) || TM_FAIL_MEMORY(error);
    for (size_t i = 0; ok && i < count; i++)
        if (regions[i].pool == pool && regions[i].span_count > 0) {
            state.order[state.count] = &state.nodes[state.count];
            state.nodes[state.count++].region = &regions[i];
        }
    for (size_t i = 0; i < state.count; i++)
        find_clashes(&state, &state.nodes[i]);
    ok = ok && tm_buffer_check(&state.clashes, error);
    if (ok && state.count > 0) {
        tm_stable_sort(state.order, state.count, sizeof(node *), by_size);
        attempt(&state, INT64_MAX);
        search(&state, least, TIGHT_WORK);
        search(&state, TM_MIN(least + least / 32, limit), TIGHT_WORK);
        search(&state, limit, FITTING_WORK);
    }
    *top = state.best_top;
    free(state.nodes);
    free(state.order);
    free(state.taken);
    tm_buffer_free(&state.clashes);
    return ok;
}
