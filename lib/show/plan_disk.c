// Chooses each block's packer. ZX0 unpacks twice as fast, so DEFLATE is used only as far as the
// floppy needs it, and after it the orders, which need memory too. A hard disk is faster than
// either, and there blocks are stored.
#include "show/plan_stages.h"

static bool ask(tm_plan *plan, int item, int block, tm_pack_method method, tm_error *error)
{
    const tm_buffer *contents = &tm_plan_asset(plan, item)->blocks[block].contents;
    const tm_packing **packing = &plan->choices[item].packings[block][method];
    if (*packing || method == TM_PACK_STORED || contents->size == 0)
        return true;
    *packing = tm_pack_cache_ask(plan->cache, method, tm_buffer_bytes(contents));
    return *packing || TM_FAIL_MEMORY(error);
}

static tm_pack_method first_method(const tm_plan *plan, int item, int block)
{
    const tm_choice *choice = &plan->choices[item];
    const tm_packer packer = tm_plan_packer(plan, item);
    const tm_pack_method tighter =
        item < tm_plan_kernel(plan) ? plan->demo->layout.items[item].tighter[block] : 0;
    if (tighter && tm_plan_allows(plan, item, tighter) && !choice->is_barred[block][tighter])
        return tighter;
    if (packer != TM_PACKER_AUTO)
        return (tm_pack_method)packer;
    return plan->options.medium != TM_MEDIUM_DRAWER || choice->strategy == TM_LOAD_PACKED
               ? TM_PACK_ZX0
               : TM_PACK_STORED;
}

static bool pack_chosen(tm_plan *plan, tm_error *error)
{
    for (int item = 0; item <= tm_plan_kernel(plan); item++) {
        tm_choice *choice = &plan->choices[item];
        for (int block = 0; block < TM_BLOCKS; block++) {
            tm_pack_method *method = &choice->methods[block];
            const bool is_tight = *method >= TM_PACK_DEFLATE && tm_plan_allows(plan, item, *method);
            if (!is_tight)
                *method = first_method(plan, item, block);
            if (!ask(plan, item, block, *method, error))
                return false;
        }
    }
    return tm_pack_cache_run(plan->cache, error);
}

static bool may_take(const tm_plan *plan, int item, int block, tm_pack_method method, int disk)
{
    return tm_plan_allows(plan, item, method) && tm_plan_disk_of(plan, item) == disk &&
           !plan->choices[item].is_barred[block][method];
}

// Of the changes to a method up to `last`, makes the one that saves most bytes for each added
// cycle. Returns the bytes.
static int64_t shrink_one(tm_plan *plan, int disk, tm_pack_method last)
{
    tm_pack_method *changed = NULL, best_method = last;
    tm_saving best = {0};
    for (int item = 0; item < tm_plan_kernel(plan); item++)
        for (int block = 0; block < TM_BLOCKS; block++)
            for (tm_pack_method method = TM_PACK_DEFLATE; method <= last; method++) {
                tm_choice *choice = &plan->choices[item];
                const tm_saving saving =
                    tm_plan_change_to(plan, item, block, choice->packings[block][method]);
                if (saving.worth > best.worth && may_take(plan, item, block, method, disk)) {
                    changed = &choice->methods[block];
                    best_method = method;
                    best = saving;
                }
            }
    if (changed)
        *changed = best_method;
    return best.bytes;
}

static uint32_t floppy_bytes(const tm_plan *plan)
{
    return tm_plan_machine(plan)->floppy->bytes;
}

static int64_t overrun(const tm_plan *plan, int disk)
{
    return (int64_t)tm_plan_disk_used(plan, disk) - floppy_bytes(plan);
}

// What else would cure it, given the slot in which the disk runs out.
static tm_error other_way(const tm_plan *plan, int disk, int slot)
{
    tm_error way = {""};
    if (disk > 0)
        tm_error_set(&way, ", move the \"disk_change\" to a later part");
    else if (slot >= plan->demo->first_part && slot < plan->demo->last_part)
        tm_error_set(&way, ", have a \"disk_change\" no later than in \"%s\"",
                     tm_plan_name(plan, slot));
    return way;
}

static bool refuse(tm_plan *plan, int disk, tm_error *error)
{
    int largest = TM_UNSET, first_off = TM_UNSET;
    plan->shortfall = (tm_shortfall){.disk = (uint32_t)overrun(plan, disk)};
    for (int i = 0; i < tm_plan_kernel(plan); i++) {
        if (plan->choices[i].slot == TM_UNSET || tm_plan_disk_of(plan, i) != disk)
            continue;
        plan->shortfall.can_help[i] = true;
        const tm_outcome *outcome = &plan->outcomes[i];
        const uint32_t start = tm_plan_disk_place(plan, disk, outcome->disk_offset);
        if (largest == TM_UNSET || outcome->disk_bytes > plan->outcomes[largest].disk_bytes)
            largest = i;
        if (start <= floppy_bytes(plan) && start + outcome->disk_bytes > floppy_bytes(plan))
            first_off = i;
    }
    const int blamed = first_off == TM_UNSET ? largest : first_off;
    return TM_FAIL_ITEM(error, &plan->demo->layout.items[blamed],
                        "runs off %s, which is over by %lld bytes; make something smaller (the "
                        "largest is \"%s\", with %u bytes)%s%s, or build a hard-disk drawer",
                        disk                           ? "disk 2"
                        : tm_plan_disk_count(plan) > 1 ? "disk 1"
                                                       : "the disk",
                        (long long)overrun(plan, disk), tm_plan_name(plan, largest),
                        plan->outcomes[largest].disk_bytes,
                        plan->cache->effort == TM_PACK_BEST ? "" : ", try --best",
                        other_way(plan, disk, plan->choices[blamed].slot).message);
}

// As far as it must and can, with the methods up to `last`.
static bool shrink_with(tm_plan *plan, int disk, tm_pack_method last, tm_error *error)
{
    for (int item = 0; item < tm_plan_kernel(plan); item++)
        for (int block = 0; block < TM_BLOCKS; block++)
            for (tm_pack_method method = TM_PACK_DEFLATE; method <= last; method++)
                if (may_take(plan, item, block, method, disk) &&
                    !ask(plan, item, block, method, error))
                    return false;
    if (!tm_pack_cache_run(plan->cache, error))
        return false;
    // A block that was stored gains a step in the script, so the sum is checked again.
    while (overrun(plan, disk) > 0) {
        int64_t saved = 0, saving = 1;
        while (saved < overrun(plan, disk) && saving > 0)
            saved += saving = shrink_one(plan, disk, last);
        if (saved == 0)
            break;
        if (!tm_plan_schedule(plan, error))
            return false;
    }
    return true;
}

static bool shrink(tm_plan *plan, int disk, tm_error *error)
{
    return shrink_with(plan, disk, TM_PACK_DEFLATE, error) &&
           (overrun(plan, disk) <= 0 || shrink_with(plan, disk, TM_PACK_ORDERED, error)) &&
           (overrun(plan, disk) <= 0 || refuse(plan, disk, error));
}

// A build from a part after the change also holds the kernel, and the music of the first disk.
static bool needs_early_change(const tm_plan *plan)
{
    const tm_demo *demo = plan->demo;
    return demo->layout.change.part != TM_UNSET && demo->layout.change.part < demo->first_part &&
           plan->change_slot == TM_UNSET && overrun(plan, 0) > 0;
}

bool tm_plan_fit_disk(tm_plan *plan, tm_error *error)
{
    if (!pack_chosen(plan, error) || !tm_plan_schedule(plan, error))
        return false;
    if (plan->options.medium != TM_MEDIUM_FLOPPY)
        return true;
    if (needs_early_change(plan)) {
        plan->change_slot = plan->demo->first_part - 1;
        if (!tm_plan_schedule(plan, error))
            return false;
    }
    // The first disk is the last to be settled, since it holds the script for both.
    for (int disk = tm_plan_disk_count(plan) - 1; disk >= 0; disk--)
        if (overrun(plan, disk) > 0 && !shrink(plan, disk, error))
            return false;
    return true;
}
