// What can be read off a plan, at any stage.
#include "show/plan.h"

#include "formats/table.h"

#include <math.h>
#include <stdlib.h>

const tm_asset *tm_plan_asset(const tm_plan *plan, int item)
{
    return item == tm_plan_kernel(plan) ? &plan->kernel : &plan->demo->assets[item];
}

const char *tm_plan_name(const tm_plan *plan, int item)
{
    return item == tm_plan_kernel(plan) ? TM_KERNEL_NAME : plan->demo->layout.items[item].id;
}

tm_packer tm_plan_packer(const tm_plan *plan, int item)
{
    if (item == tm_plan_kernel(plan))
        return plan->options.medium == TM_MEDIUM_FLOPPY ? TM_PACKER_ZX0 : TM_PACKER_NONE;
    const tm_item *settings = &plan->demo->layout.items[item];
    const bool is_linked = plan->options.links_part && item == plan->demo->first_part;
    return settings->path && !is_linked && plan->choices[item].slot != TM_UNSET ? settings->packer
                                                                                : TM_PACKER_NONE;
}

bool tm_plan_allows(const tm_plan *plan, int item, tm_pack_method method)
{
    const tm_packer packer = tm_plan_packer(plan, item);
    return packer == TM_PACKER_AUTO || (packer == TM_PACKER_DEFLATE && method == TM_PACK_ORDERED);
}

const tm_packing *tm_plan_packing(const tm_plan *plan, int item, int block)
{
    const tm_choice *choice = &plan->choices[item];
    const tm_packing *packing = choice->packings[block][choice->methods[block]];
    if (!packing || packing->stream.size == 0)
        return NULL;
    const bool gains = tm_pack_gains(packing->stream.size, packing->size);
    return gains || tm_plan_packer(plan, item) != TM_PACKER_AUTO ? packing : NULL;
}

tm_bytes tm_plan_stream(const tm_plan *plan, int item, int block)
{
    const tm_packing *packing = tm_plan_packing(plan, item, block);
    return tm_buffer_bytes(packing ? &packing->stream
                                   : &tm_plan_asset(plan, item)->blocks[block].contents);
}

tm_saving tm_plan_change_to(const tm_plan *plan, int item, int block, const tm_packing *packing)
{
    enum { WORKSPACE_OPERAND_BYTES = 4 };
    if (!packing || packing->stream.size == 0 ||
        !tm_pack_gains(packing->stream.size, packing->size))
        return (tm_saving){0};
    const int64_t bytes = (int64_t)TM_ROUND_UP(tm_plan_stream(plan, item, block).size, 4) -
                          (int64_t)TM_ROUND_UP(packing->stream.size, 4) -
                          (tm_pack_is_ordered(packing->method) ? WORKSPACE_OPERAND_BYTES : 0);
    const tm_packing *before = tm_plan_packing(plan, item, block);
    const double cost = (double)packing->facts.cycles - (before ? (double)before->facts.cycles : 0);
    return bytes > 0 ? (tm_saving){bytes, (double)bytes / TM_MAX(cost, 1)} : (tm_saving){0};
}

const char *tm_plan_packer_name(const tm_plan *plan, int item)
{
    const tm_block *blocks = plan->demo->assets[item].blocks;
    const tm_packing *packing = tm_plan_packing(
        plan, item,
        blocks[TM_CHIP_DATA].contents.size > blocks[TM_OTHER_DATA].contents.size ? TM_CHIP_DATA
                                                                                 : TM_OTHER_DATA);
    const tm_pack_method method = packing ? packing->method : TM_PACK_STORED;
    return tm_pack_is_ordered(method) ? "ordered" : tm_packer_names[method];
}

void tm_plan_own_bytes(const tm_plan *plan, int item, uint64_t bytes[TM_POOLS])
{
    bytes[TM_POOL_CHIP] = bytes[TM_POOL_OTHER] = 0;
    for (int block = 0; block < TM_BLOCKS; block++)
        bytes[tm_plan_region(plan, item, block)->pool] +=
            plan->demo->assets[item].blocks[block].size;
}

uint32_t tm_plan_disk_place(const tm_plan *plan, int disk, uint32_t offset)
{
    return disk ? LABEL_BYTES + offset - plan->change_offset : plan->data_offset + offset;
}

uint32_t tm_plan_disk_used(const tm_plan *plan, int disk)
{
    const bool is_last = disk == tm_plan_disk_count(plan) - 1;
    return tm_plan_disk_place(plan, disk, is_last ? plan->data_bytes : plan->change_offset);
}

double tm_plan_cycles_per_frame(const tm_plan *plan)
{
    return tm_machine_frame_cycles(tm_plan_machine(plan)) * tm_plan_machine(plan)->speeds.unpacking;
}

double tm_round_up_to_tenths(double time)
{
    return ceil(time * 10) / 10;
}

void tm_plan_free(tm_plan *plan)
{
    tm_asset_free(&plan->kernel);
    free(plan->choices);
    free(plan->outcomes);
    free(plan->regions);
    tm_buffer_free(&plan->step_memory);
    *plan = (tm_plan){0};
}

uint32_t tm_plan_gap_kind(const tm_plan *plan, int item)
{
    const tm_choice *choice = &plan->choices[item];
    uint32_t kind = 2 + (plan->demo->layout.items[item].part.precalc_time == TM_PRECALC_START);
    kind = kind * TM_LOAD_AUTO + choice->strategy;
    for (int block = 0; choice->strategy == TM_LOAD_PACKED && block < TM_BLOCKS; block++)
        kind = kind * TM_PACK_METHODS + choice->methods[block];
    return kind;
}

double tm_plan_slack_frames(const tm_plan *plan)
{
    return plan->options.medium == TM_MEDIUM_FLOPPY ? 5 : 2;
}
