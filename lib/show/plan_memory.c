// Makes a demo fit its two pools. Every part starts out fully loaded. Where a pool overflows, the
// part being loaded there is deferred, then kept packed; last, blocks move to spare chip RAM.
#include "formats/table.h"
#include "show/plan_stages.h"

typedef struct {
    tm_memory_pool pool;
    uint32_t step;     // the fullest of its slot
    uint64_t bytes;    // too many; 0 if all fits
    bool is_scattered; // the sum fits, but no arrangement was found
} overflow;

static uint32_t fullest_step(const tm_plan *plan, tm_memory_pool pool, uint32_t from,
                             uint32_t until)
{
    uint32_t fullest = from;
    for (uint32_t i = from; i < until; i++)
        if (plan->steps[i].live[pool] > plan->steps[fullest].live[pool])
            fullest = i;
    return fullest;
}

static uint64_t peak(const tm_plan *plan, tm_memory_pool pool, uint32_t from, uint32_t until)
{
    return plan->steps[fullest_step(plan, pool, from, until)].live[pool];
}

static uint32_t fullest_in_slot(const tm_plan *plan, tm_memory_pool pool, int slot)
{
    const uint32_t from = slot < plan->demo->first_part ? 0 : plan->outcomes[slot].begin_step + 1;
    return fullest_step(plan, pool, from,
                        slot == plan->demo->last_part ? plan->step_count
                                                      : plan->outcomes[slot + 1].begin_step + 1);
}

// On a Falcon without fast RAM, the other pool gets what the chip pool leaves.
static bool pools_share(const tm_plan *plan)
{
    return tm_plan_machine(plan)->is_falcon && plan->demo->layout.memory[TM_POOL_OTHER] == 0;
}

// The data within a Falcon's program.
static uint64_t held_bytes(const tm_plan *plan, tm_memory_pool pool)
{
    const bool holds =
        tm_plan_machine(plan)->is_falcon && plan->options.medium == TM_MEDIUM_PROGRAM;
    return holds && (pools_share(plan) || pool == TM_POOL_OTHER) ? plan->data_bytes : 0;
}

static uint64_t less(uint64_t bytes, uint64_t taken)
{
    return bytes - TM_MIN(bytes, taken);
}

static uint64_t limit_of(const tm_plan *plan, tm_memory_pool pool)
{
    const tm_machine *machine = tm_plan_machine(plan);
    uint64_t bytes = plan->demo->layout.memory[pools_share(plan) ? TM_POOL_CHIP : pool];
    bytes = less(bytes, held_bytes(plan, pool));
    if (pools_share(plan) && pool == TM_POOL_OTHER)
        bytes = less(bytes, TM_MAX(plan->pool_bytes[TM_POOL_CHIP],
                                   machine->pools[TM_POOL_CHIP].least_bytes));
    return bytes - bytes % TM_REGION_ALIGNMENT;
}

static bool find_overflow(tm_plan *plan, overflow *found, tm_error *error)
{
    *found = (overflow){0};
    // Until its blocks are placed.
    plan->pool_bytes[TM_POOL_CHIP] = peak(plan, TM_POOL_CHIP, 0, plan->step_count);
    for (int slot = plan->demo->first_part - 1; slot <= plan->demo->last_part; slot++)
        for (tm_memory_pool pool = 0; pool < TM_POOLS; pool++) {
            const uint32_t step = fullest_in_slot(plan, pool, slot);
            if (plan->steps[step].live[pool] > limit_of(plan, pool)) {
                *found = (overflow){pool, step, plan->steps[step].live[pool] - limit_of(plan, pool),
                                    false};
                return true;
            }
        }
    for (tm_memory_pool pool = 0; pool < TM_POOLS; pool++) {
        const uint32_t step = fullest_step(plan, pool, 0, plan->step_count);
        if (!tm_place_regions(plan->regions, (size_t)(tm_plan_kernel(plan) + 1) * TM_ROLES, pool,
                              plan->steps[step].live[pool], limit_of(plan, pool),
                              &plan->pool_bytes[pool], error))
            return false;
        if (plan->pool_bytes[pool] > limit_of(plan, pool)) {
            *found = (overflow){pool, step, plan->pool_bytes[pool] - limit_of(plan, pool), true};
            return true;
        }
    }
    return true;
}

static bool may_wait(const tm_plan *plan, int part)
{
    return plan->demo->layout.items[part].part.precalc_time >= TM_PRECALC_START &&
           !plan->options.links_part;
}

// Tries the leaner strategies on the parts that wait in memory during the slot.
static bool demote(tm_plan *plan, overflow over, bool *helped, tm_error *error)
{
    const int slot = plan->steps[over.step].slot;
    const uint64_t before = plan->steps[over.step].live[over.pool];
    *helped = true;
    for (int part = plan->demo->last_part; part > slot; part--) {
        tm_choice *choice = &plan->choices[part];
        const tm_strategy old = choice->strategy;
        if (choice->slot > slot || old == TM_LOAD_PACKED || !may_wait(plan, part) ||
            plan->demo->layout.items[part].part.strategy != TM_LOAD_AUTO)
            continue;
        while (++choice->strategy <= TM_LOAD_PACKED) {
            if (!tm_plan_fit_disk(plan, error))
                return false;
            if (plan->steps[fullest_in_slot(plan, over.pool, slot)].live[over.pool] < before)
                return true;
        }
        choice->strategy = old;
    }
    *helped = false;
    return tm_plan_fit_disk(plan, error);
}

static bool fits_in_chip(const tm_plan *plan, const tm_region *region)
{
    for (const tm_span *span = region->spans; span < region->spans + region->span_count; span++)
        if (peak(plan, TM_POOL_CHIP, span->from, span->until) + span->size >
            limit_of(plan, TM_POOL_CHIP))
            return false;
    return true;
}

// Moves to chip RAM the smallest region that cures the overflow, or else the largest.
static bool spill(tm_plan *plan, overflow over)
{
    bool *best = NULL;
    uint64_t best_size = 0;
    for (int item = 0; over.pool == TM_POOL_OTHER && item <= tm_plan_kernel(plan); item++)
        for (int role = 0; role < TM_ROLES; role++) {
            const tm_region *region = tm_plan_region(plan, item, role);
            const uint64_t size = tm_region_size_at(region, over.step);
            const bool is_better =
                best_size < over.bytes ? size > best_size : size >= over.bytes && size < best_size;
            if (region->pool == TM_POOL_OTHER && is_better && fits_in_chip(plan, region) &&
                !(role < TM_BLOCKS && tm_plan_asset(plan, item)->blocks[role].shuns_chip)) {
                best = &plan->choices[item].is_spilled[role];
                best_size = size;
            }
        }
    if (best)
        *best = true;
    return best;
}

// One pool can be packed more tightly than two, and tells truly how much is lacking.
static bool merge_pools(tm_plan *plan)
{
    bool has_changed = false;
    for (int item = 0; pools_share(plan) && item <= tm_plan_kernel(plan); item++)
        for (int role = 0; role < TM_ROLES; role++)
            if (tm_plan_region(plan, item, role)->pool == TM_POOL_OTHER)
                has_changed = plan->choices[item].is_spilled[role] = true;
    return has_changed;
}

// A block that is unpacked where the pool overflows does without its order's workspace.
static bool bar_order(tm_plan *plan, overflow over)
{
    const tm_step *step = &plan->steps[over.step];
    if (step->op != OP_UNPACK_ORDERED)
        return false;
    tm_choice *choice = &plan->choices[step->item];
    choice->is_barred[step->block][choice->methods[step->block]] = true;
    choice->methods[step->block] = TM_PACK_STORED;
    return true;
}

// After a spill, a part that was demoted on the way may not need to be.
static bool promote(tm_plan *plan, tm_error *error)
{
    overflow over;
    for (int part = plan->demo->first_part; part <= plan->demo->last_part; part++) {
        tm_choice *choice = &plan->choices[part];
        const tm_strategy chosen = choice->strategy;
        if (plan->demo->layout.items[part].part.strategy != TM_LOAD_AUTO)
            continue;
        for (choice->strategy = TM_LOAD_FULL; choice->strategy < chosen; choice->strategy++) {
            if (!tm_plan_fit_disk(plan, error) || !find_overflow(plan, &over, error))
                return false;
            if (over.bytes == 0)
                break;
        }
    }
    return tm_plan_fit_disk(plan, error) && find_overflow(plan, &over, error);
}

static uint64_t item_bytes(const tm_plan *plan, int item, overflow over)
{
    uint64_t bytes = 0;
    for (int role = 0; role < TM_ROLES; role++)
        if (tm_plan_region(plan, item, role)->pool == over.pool)
            bytes += tm_region_size_at(tm_plan_region(plan, item, role), over.step);
    return bytes;
}

static void list_largest(const tm_plan *plan, overflow over, tm_buffer *text)
{
    enum { LISTED = 5 };
    bool is_listed[TM_MAX_ITEMS + 1] = {0};
    for (int count = 0; count < LISTED; count++) {
        int largest = 0;
        uint64_t most = 0;
        for (int item = 0; item <= tm_plan_kernel(plan); item++)
            if (!is_listed[item] && item_bytes(plan, item, over) > most)
                most = item_bytes(plan, largest = item, over);
        if (most == 0)
            return;
        is_listed[largest] = true;
        tm_put_text(text, "%s%s %llu KB", count ? ", " : "", tm_plan_name(plan, largest),
                    (unsigned long long)(most + 1023) >> 10);
    }
}

static const char *cure_for(const tm_plan *plan, const tm_step *step, bool has_company)
{
    const tm_item *item = &plan->demo->layout.items[step->item];
    if (item->kind != TM_ITEM_PART)
        return "load it later (\"load_during\", \"load_from\" or \"from\")";
    if (!has_company)
        return "end a file or tune sooner";
    if (!may_wait(plan, step->item))
        return "let it precalculate at its start, move its buffers to late BSS";
    if (item->part.strategy < TM_LOAD_PACKED)
        return "set its \"load\" to \"auto\"";
    return "put a small part between the two";
}

static void note_shortfall(tm_plan *plan, overflow over)
{
    plan->shortfall =
        (tm_shortfall){.other = over.pool == TM_POOL_OTHER ? (uint32_t)over.bytes : 0};
    for (int item = 0; item < tm_plan_kernel(plan); item++)
        plan->shortfall.can_help[item] =
            tm_region_size_at(tm_plan_region(plan, item, TM_OTHER_DATA), over.step) > 0;
}

static bool refuse(tm_plan *plan, overflow over, tm_error *error)
{
    note_shortfall(plan, over);
    const tm_step *step = &plan->steps[over.step];
    const bool has_company = step->slot >= plan->demo->first_part && step->slot != step->item &&
                             item_bytes(plan, step->slot, over) > 0;
    tm_buffer text = {0};
    if (has_company)
        tm_put_text(&text, " beside \"%s\"", tm_plan_name(plan, step->slot));
    tm_put_text(&text, "%s (", over.is_scattered ? ", counting the holes between blocks" : "");
    list_largest(plan, over, &text);
    tm_put_text(&text, "); %smake one of these smaller",
                held_bytes(plan, over.pool) ? "build a folder, whose data stay on the disk, " : "");
    if (tm_buffer_check(&text, error)) {
        tm_error_set(error,
                     "out of %s memory by %llu bytes%s, %s, or raise "
                     "\"memory\" above %llu KB",
                     tm_plan_machine(plan)->pool_names[over.pool], (unsigned long long)over.bytes,
                     (const char *)text.data, cure_for(plan, step, has_company),
                     (unsigned long long)plan->demo->layout.memory[over.pool] >> 10);
        tm_item_place(&plan->demo->layout.items[step->item], error);
    }
    tm_buffer_free(&text);
    return false;
}

bool tm_plan_fit_memory(tm_plan *plan, tm_error *error)
{
    bool has_spilled = false;
    for (;;) {
        overflow over;
        bool helped;
        if (!tm_plan_fit_disk(plan, error) || !find_overflow(plan, &over, error))
            return false;
        if (over.bytes == 0)
            return !has_spilled || promote(plan, error);
        if (!demote(plan, over, &helped, error))
            return false;
        if (!helped && !spill(plan, over) && !merge_pools(plan) && !bar_order(plan, over))
            return refuse(plan, over, error);
        has_spilled |= !helped;
    }
}

bool tm_plan_compare_strategies(tm_plan *plan, tm_error *error)
{
    for (int part = plan->demo->first_part; part <= plan->demo->last_part; part++) {
        tm_choice *choice = &plan->choices[part];
        tm_outcome *outcome = &plan->outcomes[part];
        const tm_strategy chosen = choice->strategy;
        for (choice->strategy = 0; choice->strategy < TM_LOAD_AUTO; choice->strategy++) {
            if (choice->strategy != TM_LOAD_FULL && !may_wait(plan, part))
                break;
            if (!tm_plan_schedule(plan, error))
                return false;
            for (tm_memory_pool pool = 0; pool < TM_POOLS; pool++) {
                outcome->alone[pool] = plan->steps[outcome->begin_step].live[pool];
                outcome->beside[choice->strategy][pool] =
                    peak(plan, pool, outcome->first_step, outcome->begin_step + 1);
            }
        }
        choice->strategy = chosen;
    }
    return true;
}
