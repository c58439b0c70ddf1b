// The blocks are tried one by one, first those that save most bytes for each added cycle. A change
// stays if the forecast shows no harm: nothing else has to give way, and the loads keep a margin.
#include "show/tighten.h"

#include "base/sort.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    tm_pack_method last_method;   // to be tried, from the tightest down
    bool needs_order;             // a block without a bitmap or sample is left alone
    double least_margin, kept;    // in frames, and as a share of the margin that there was
    double added_start_up_frames; // at most
} policy;

static const policy policies[] = {
    [TM_PACK_NORMAL] = {TM_PACK_ORDERED_ZX0, true, 25, 0.5, 100},
    [TM_PACK_BEST] = {TM_PACK_DEFLATE, false, 10, 0, INFINITY},
};

typedef struct {
    int item, block;
    const tm_packing *packing;
    double worth;
} candidate;

typedef struct {
    tm_demo *demo;
    policy policy;
    tm_plan first, best; // `best` is empty until something has changed
    candidate *candidates;
    size_t count;
} tightener;

static const tm_plan *current(const tightener *t)
{
    return t->best.demo ? &t->best : &t->first;
}

// The slot whose loads decide the item's margin.
static int deciding_slot(const tm_plan *plan, int item)
{
    return item < plan->demo->layout.part_count ? item - 1 : plan->choices[item].slot;
}

static bool does_no_harm(const tightener *t, const tm_plan *tried, int slot)
{
    const tm_plan *first = &t->first;
    for (int i = 0; i < tm_plan_kernel(tried); i++) {
        const tm_choice *before = &first->choices[i], *after = &tried->choices[i];
        const double margin = first->outcomes[i].margin;
        // Elsewhere only the data's place on its tracks has changed.
        const bool is_beside = deciding_slot(tried, i) == slot || after->slot == slot;
        const double least =
            is_beside && isfinite(margin)
                ? fmin(margin, fmax(t->policy.least_margin, t->policy.kept * margin))
                : (margin < 0 ? -HUGE_VAL : 0);
        if (after->slot != before->slot || after->strategy != before->strategy ||
            memcmp(after->is_spilled, before->is_spilled, TM_BLOCKS) != 0 ||
            tried->outcomes[i].gap > first->outcomes[i].gap || tried->outcomes[i].margin < least)
            return false;
    }
    return first->steps[0].time - tried->steps[0].time <= t->policy.added_start_up_frames;
}

static void try_candidate(tightener *t, candidate c)
{
    tm_pack_method *note = &t->demo->layout.items[c.item].tighter[c.block];
    const tm_pack_method old = *note;
    *note = c.packing->method;
    tm_plan tried;
    tm_error does_not_fit;
    if (tm_plan_make(t->demo, t->first.options, t->first.cache, &tried, &does_not_fit) &&
        tried.choices[c.item].methods[c.block] == *note &&
        does_no_harm(t, &tried, tried.choices[c.item].slot)) {
        tm_plan_free(&t->best);
        t->best = tried;
    } else {
        tm_plan_free(&tried);
        *note = old;
    }
}

// Unpacking a part that waits packed would lengthen its gap.
static bool list_candidates(tightener *t, tm_pack_method method, tm_error *error)
{
    const tm_plan *plan = current(t);
    t->count = 0;
    for (int item = 0; item < tm_plan_kernel(plan); item++)
        for (int block = 0; block < TM_BLOCKS; block++) {
            const tm_choice *choice = &plan->choices[item];
            const tm_bytes contents =
                tm_buffer_bytes(&t->demo->assets[item].blocks[block].contents);
            if (contents.size == 0 || choice->strategy == TM_LOAD_PACKED ||
                choice->methods[block] >= method || !tm_plan_allows(plan, item, method))
                continue;
            // Both ordered methods find the same, and the first has been asked already.
            const tm_packing *tightest = tm_pack_cache_ask(plan->cache, TM_PACK_ORDERED, contents);
            if (tightest && method == TM_PACK_ORDERED_ZX0 && !tightest->facts.is_reordered)
                continue;
            const tm_packing *packing = tm_pack_cache_ask(plan->cache, method, contents);
            if (!packing)
                return TM_FAIL_MEMORY(error);
            t->candidates[t->count++] = (candidate){item, block, packing, 0};
        }
    return tm_pack_cache_run(plan->cache, error);
}

static int worthiest_first(const void *a, const void *b)
{
    const candidate *first = a, *second = b;
    if (first->worth != second->worth)
        return first->worth > second->worth ? -1 : 1;
    return first->item != second->item ? first->item - second->item : first->block - second->block;
}

static bool try_method(tightener *t, tm_pack_method method, tm_error *error)
{
    if (!list_candidates(t, method, error))
        return false;
    for (candidate *c = t->candidates; c < t->candidates + t->count; c++)
        if (c->packing->facts.is_reordered || !t->policy.needs_order)
            c->worth = tm_plan_change_to(current(t), c->item, c->block, c->packing).worth;
    tm_stable_sort(t->candidates, t->count, sizeof(candidate), worthiest_first);
    for (size_t i = 0; i < t->count && t->candidates[i].worth > 0; i++)
        try_candidate(t, t->candidates[i]);
    return true;
}

bool tm_tighten(tm_demo *demo, tm_plan *plan, bool *has_changed, tm_error *error)
{
    *has_changed = false;
    if (plan->options.medium != TM_MEDIUM_FLOPPY || plan->cache->effort == TM_PACK_QUICK)
        return true;
    tightener t = {.demo = demo,
                   .policy = policies[plan->cache->effort],
                   .candidates =
                       calloc((size_t)demo->layout.item_count * TM_BLOCKS, sizeof(candidate))};
    // The plan's own margins may be measured ones, which the forecast cannot be held against.
    bool ok = (t.candidates || TM_FAIL_MEMORY(error)) &&
              tm_plan_make(demo, plan->options, plan->cache, &t.first, error);
    for (tm_pack_method method = TM_PACK_ORDERED; ok && method >= t.policy.last_method; method--)
        ok = try_method(&t, method, error);
    *has_changed = t.best.demo;
    if (*has_changed) {
        tm_plan_free(plan);
        *plan = t.best;
    }
    tm_plan_free(&t.first);
    free(t.candidates);
    return ok;
}

bool tm_loosen(tm_demo *demo, const tm_plan *plan, int late)
{
    bool has_changed = false;
    for (int takes_all = 0; takes_all < 2 && !has_changed; takes_all++)
        for (int i = 0; i < demo->layout.item_count; i++)
            for (int block = 0; block < TM_BLOCKS; block++)
                if (takes_all || plan->choices[i].slot == deciding_slot(plan, late)) {
                    has_changed |= demo->layout.items[i].tighter[block] != TM_PACK_STORED;
                    demo->layout.items[i].tighter[block] = TM_PACK_STORED;
                }
    return has_changed;
}
