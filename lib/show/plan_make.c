// Runs the stages of planning until their choices work.
#include "exe/elf_file.h"
#include "show/plan_stages.h"

#include <stdlib.h>
#include <string.h>

// The last part that is sure to have begun before the frame.
static int part_before(const tm_demo *demo, int32_t frame)
{
    int part = demo->first_part - 1;
    while (part < demo->last_part && demo->timings[part + 1].start < frame)
        part++;
    return part;
}

static int first_slot(const tm_plan *plan, int index)
{
    const tm_demo *demo = plan->demo;
    const tm_item *item = &demo->layout.items[index];
    int slot = index - 1;
    if (item->kind == TM_ITEM_PART && (index < demo->first_part || index > demo->last_part))
        return TM_UNSET;
    if (item->kind == TM_ITEM_TUNE) {
        if (demo->timings[index].first_cue == TM_UNSET)
            return TM_UNSET;
        slot = part_before(demo, demo->timings[index].start);
        if (item->load_during > slot && demo->first_part == demo->last_part)
            return slot;
    }
    if (item->kind == TM_ITEM_FILE) {
        if (item->file.first > demo->last_part || item->file.last < demo->first_part)
            return TM_UNSET;
        // With its first part, which may want it for precalculation.
        slot = plan->choices[TM_MAX(item->file.first, demo->first_part)].slot;
    }
    return TM_MAX(item->load_during == TM_UNSET ? slot : item->load_during, demo->first_part - 1);
}

// Refuses what can never fit before any time is spent on packing it.
static bool check_size(const tm_plan *plan, int index, tm_error *error)
{
    const tm_layout *layout = &plan->demo->layout;
    const tm_block *blocks = plan->demo->assets[index].blocks;
    uint64_t all = 0;
    for (int block = 0; block < TM_BLOCKS; block++)
        all += blocks[block].size;
    const uint64_t room = (uint64_t)layout->memory[TM_POOL_CHIP] + layout->memory[TM_POOL_OTHER];
    if (plan->demo->assets[index].stream.chunks && plan->options.medium == TM_MEDIUM_FLOPPY)
        return TM_FAIL_ITEM(error, &layout->items[index],
                            "a volume stream needs a hard disk; build a drawer, as with -o demo/");
    if (!layout->machine->has_68020 &&
        tm_program_has_label(&plan->demo->assets[index].program, TM_68020_LABEL))
        return TM_FAIL_ITEM(error, &layout->items[index],
                            "it was built for a 68020, and the machine has a 68000; build it with "
                            "CPU=68000, or give the layout \"machine\": \"A1200\"");
    if (all <= room)
        return true;
    return TM_FAIL_ITEM(error, &layout->items[index],
                        "out of memory: it alone needs %llu bytes more than the machine's %llu KB; "
                        "make it smaller, or raise \"memory\"",
                        (unsigned long long)(all - room), (unsigned long long)room >> 10);
}

static bool fit(tm_plan *plan, tm_error *error)
{
    const tm_layout *layout = &plan->demo->layout;
    for (int i = 0; i <= layout->item_count; i++) {
        tm_choice *choice = &plan->choices[i];
        const tm_strategy wanted = i < layout->part_count ? layout->items[i].part.strategy : 0;
        choice->strategy =
            wanted == TM_LOAD_AUTO || plan->options.links_part ? TM_LOAD_FULL : wanted;
        memset(choice->is_spilled, 0, sizeof choice->is_spilled);
    }
    if (!tm_plan_fit_memory(plan, error))
        return false;
    tm_plan_forecast(plan);
    return true;
}

// A tune that is late, or makes the next part late, is loaded one part earlier if memory allows.
static bool advance_tunes(tm_plan *plan, tm_error *error)
{
    const tm_demo *demo = plan->demo;
    const tm_layout *layout = &demo->layout;
    for (int i = layout->part_count; i < layout->part_count + layout->tune_count; i++) {
        int *slot = &plan->choices[i].slot;
        while (layout->items[i].load_during == TM_UNSET && *slot >= demo->first_part &&
               (plan->outcomes[i].margin < 0 ||
                (*slot < demo->last_part && plan->outcomes[*slot + 1].margin < 0))) {
            --*slot;
            if (fit(plan, error))
                continue;
            ++*slot;
            if (!fit(plan, error))
                return false;
            break;
        }
    }
    return true;
}

static tm_bytes kernel_for(const tm_plan *plan)
{
    const tm_runtime *runtime = &plan->options.runtime;
    if (tm_plan_machine(plan)->is_falcon)
        return runtime->falcon_kernel;
    return plan->options.medium == TM_MEDIUM_FLOPPY ? runtime->floppy_kernel
                                                    : runtime->system_kernel;
}

static bool begin_plan(const tm_demo *demo, tm_plan_options options, tm_pack_cache *cache,
                       tm_plan *plan, tm_error *error)
{
    const size_t count = (size_t)demo->layout.item_count + 1;
    *plan = (tm_plan){.demo = demo,
                      .options = options,
                      .cache = cache,
                      .choices = calloc(count, sizeof(tm_choice)),
                      .outcomes = calloc(count, sizeof(tm_outcome)),
                      .regions = calloc(count * TM_ROLES, sizeof(tm_region))};
    if (!plan->choices || !plan->outcomes || !plan->regions)
        return TM_FAIL_MEMORY(error);
    if (options.medium == TM_MEDIUM_FLOPPY && !demo->layout.machine->floppy)
        return TM_FAIL(error, "a Falcon's demo runs from a hard disk, and has no floppy image; "
                              "build a folder with -o demo/, or one program with -o demo.prg");
    const int asker = demo->layout.change.part;
    const bool changes =
        options.medium == TM_MEDIUM_FLOPPY && asker >= demo->first_part && asker < demo->last_part;
    plan->change_slot = changes ? asker : TM_UNSET;
    if (!tm_elf_file_read(kernel_for(plan), &plan->kernel.program, error) ||
        !tm_asset_merge_hunks(&plan->kernel, error))
        return TM_FAIL_AT(error, "the kernel");
    for (int i = 0; i < demo->layout.item_count; i++) {
        plan->choices[i].slot = first_slot(plan, i);
        if (plan->choices[i].slot != TM_UNSET && !check_size(plan, i, error))
            return false;
    }
    return true;
}

static bool make_plan(const tm_demo *demo, tm_plan_options options, tm_pack_cache *cache,
                      tm_plan *plan, tm_error *error)
{
    if (!begin_plan(demo, options, cache, plan, error) || !fit(plan, error) ||
        !advance_tunes(plan, error))
        return false;
    // The comparison overwrites the schedule, so the chosen one is made again.
    return tm_plan_compare_strategies(plan, error) && fit(plan, error) &&
           (options.allow_late || tm_plan_check_times(plan, error));
}

bool tm_plan_make(const tm_demo *demo, tm_plan_options options, tm_pack_cache *cache, tm_plan *plan,
                  tm_error *error)
{
    if (make_plan(demo, options, cache, plan, error))
        return true;
    const tm_shortfall shortfall = plan->shortfall;
    tm_plan_free(plan);
    plan->shortfall = shortfall;
    return false;
}

static bool follow(const tm_plan *whole, tm_plan *plan, tm_error *error)
{
    const int count = tm_plan_kernel(plan);
    for (int i = 0; i <= count; i++) {
        const bool is_needed = i == count || plan->choices[i].slot != TM_UNSET;
        if (is_needed) {
            plan->choices[i] = whole->choices[i];
            plan->choices[i].slot = TM_MAX(plan->choices[i].slot, plan->demo->first_part - 1);
        }
    }
    // The first schedule finds where the data begins, on which the places of the reads depend.
    if (!tm_plan_fit_disk(plan, error) || !tm_plan_fit_memory(plan, error))
        return false;
    for (int i = 0; i < count; i++) {
        const tm_choice *own = &plan->choices[i], *wanted = &whole->choices[i];
        if (own->slot != TM_UNSET &&
            (own->strategy != wanted->strategy ||
             memcmp(own->methods, wanted->methods, sizeof own->methods) != 0))
            return TM_FAIL(error, "%s cannot be loaded as planned", tm_plan_name(plan, i));
    }
    tm_plan_forecast(plan);
    return true;
}

bool tm_plan_follow(const tm_plan *whole, const tm_demo *demo, tm_plan_options options,
                    tm_plan *plan, tm_error *error)
{
    const bool ok =
        begin_plan(demo, options, whole->cache, plan, error) && follow(whole, plan, error);
    if (!ok)
        tm_plan_free(plan);
    return ok;
}
