// The regions before and after a schedule: their pools, the kernel's own, and their sums.
#include "show/plan_stages.h"
#include "show/table.h"

void tm_plan_reset_regions(tm_plan *plan)
{
    const tm_layout *layout = &plan->demo->layout;
    bool from_top[TM_MAX_PARTS] = {0};
    // A packed part is never unpacked beside its predecessor, and so takes the same end.
    for (int i = 1; i < layout->part_count; i++)
        from_top[i] = from_top[i - 1] ^ (plan->choices[i].strategy != TM_LOAD_PACKED);
    for (int i = 0; i <= layout->item_count; i++) {
        const bool is_file = i < layout->item_count && layout->items[i].kind == TM_ITEM_FILE;
        const int part = is_file ? layout->items[i].file.first : i < layout->part_count ? i : 0;
        for (int role = 0; role < TM_ROLES; role++) {
            const bool is_packed = role >= TM_ROLE_PACKED && role < TM_ROLE_WORKSPACE;
            const tm_memory_pool pool = role < TM_BLOCKS ? tm_block_pool(role)
                                        : role < TM_ROLE_SCRATCH
                                            ? TM_POOL_OTHER
                                            : (tm_memory_pool)(role - TM_ROLE_SCRATCH);
            *tm_plan_region(plan, i, role) =
                (tm_region){.pool = plan->choices[i].is_spilled[role] ? TM_POOL_CHIP : pool,
                            .from_top = from_top[part] ^ is_packed};
        }
    }
}

static void add_kernel(tm_plan *plan)
{
    const tm_machine *machine = tm_plan_machine(plan);
    const bool is_floppy = plan->options.medium == TM_MEDIUM_FLOPPY;
    const tm_block *blocks = plan->kernel.blocks;
    plan->table_bytes = tm_plan_table_bytes(plan);
    const size_t code =
        blocks[TM_OTHER_BSS].size + blocks[TM_OTHER_DATA].contents.size + plan->table_bytes;
    const uint32_t chip =
        is_floppy ? machine->floppy->kernel_chip_bytes : machine->hard_disk->kernel_chip_bytes;
    tm_region *region = tm_plan_region(plan, tm_plan_kernel(plan), TM_CHIP_DATA);
    region->spans[region->span_count++] = (tm_span){0, TM_SPAN_OPEN, chip};
    region->is_pinned = true;
    plan->data_offset = 0;
    if (!is_floppy)
        return;
    region = tm_plan_region(plan, tm_plan_kernel(plan), TM_OTHER_DATA);
    region->spans[region->span_count++] =
        (tm_span){0, TM_SPAN_OPEN, (uint32_t)TM_ROUND_UP(code, TM_REGION_ALIGNMENT)};
    const size_t packed = tm_plan_stream(plan, tm_plan_kernel(plan), TM_OTHER_DATA).size;
    plan->data_offset =
        machine->floppy->boot_bytes + plan->table_bytes + (uint32_t)TM_ROUND_UP(packed, 4);
}

// Closes what is still open, and adds up the memory in use at each step.
static void count_live_bytes(tm_plan *plan)
{
    tm_step *steps = plan->steps;
    for (tm_region *region = plan->regions;
         region < plan->regions + (tm_plan_kernel(plan) + 1) * TM_ROLES; region++)
        for (tm_span *span = region->spans; span < region->spans + region->span_count; span++) {
            span->until = TM_MIN(span->until, plan->step_count);
            steps[span->from].live[region->pool] += span->size;
            if (span->until < plan->step_count)
                steps[span->until].live[region->pool] -= span->size;
            region->stay = steps[span->until - 1].slot - steps[region->spans[0].from].slot;
            region->from_top &= region->stay < 2;
        }
    for (uint32_t i = 1; i < plan->step_count; i++)
        for (int pool = 0; pool < TM_POOLS; pool++)
            steps[i].live[pool] += steps[i - 1].live[pool];
}

void tm_plan_close_regions(tm_plan *plan)
{
    add_kernel(plan);
    count_live_bytes(plan);
}
