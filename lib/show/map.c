#include "show/map.h"

#include "exe/routines.h"
#include "formats/table.h"
#include "show/map_memory.h"
#include "show/table.h"

#include <math.h>
#include <stdio.h>

// Without them, each label is taken for a routine.
static void map_routines(cJSON *entry, const tm_asset *asset, int block)
{
    tm_buffer found = {0};
    tm_error ignored;
    cJSON *routines = tm_program_find_routines(&asset->program, &found, &ignored)
                          ? cJSON_AddObjectToObject(entry, "routines")
                          : NULL;
    for (size_t i = 0; routines && i < found.size / sizeof(tm_routine); i++) {
        const tm_routine *routine = (const tm_routine *)found.data + i;
        const tm_block_place place = asset->hunk_places[routine->place.hunk];
        char name[32];
        snprintf(name, sizeof name, "hunk%u_%04x", routine->place.hunk, routine->place.offset);
        if (place.block == block)
            cJSON_AddNumberToObject(routines, routine->name ? routine->name : name,
                                    place.offset + routine->place.offset);
    }
    tm_buffer_free(&found);
}

static cJSON *map_block(cJSON *list, const tm_plan *plan, int item, int block, double offset)
{
    const tm_asset *asset = tm_plan_asset(plan, item);
    cJSON *entry = tm_json_append(list), *labels = cJSON_AddObjectToObject(entry, "labels");
    cJSON_AddStringToObject(entry, "owner", tm_plan_name(plan, item));
    cJSON_AddNumberToObject(entry, "bytes", asset->blocks[block].size);
    for (size_t i = 0; asset->hunk_places && i < asset->program.count; i++) {
        const tm_hunk *hunk = &asset->program.hunks[i];
        for (size_t j = 0; asset->hunk_places[i].block == block && j < hunk->label_count; j++)
            cJSON_AddNumberToObject(labels, hunk->labels[j].name,
                                    asset->hunk_places[i].offset + hunk->labels[j].offset);
    }
    if (asset->hunk_places)
        map_routines(entry, asset, block);
    cJSON_AddNumberToObject(entry, "offset", offset);
    return entry;
}

void tm_plan_write_map(const tm_plan *plan, cJSON *map)
{
    tm_buffer table = {0};
    tm_plan_write_table(plan, &table);
    cJSON_AddNumberToObject(map, "build",
                            table.out_of_memory ? 0 : tm_load32(table.data + TABLE_BUILD));
    tm_buffer_free(&table);

    cJSON *loads = cJSON_AddArrayToObject(map, "loads"),
          *blocks = cJSON_AddArrayToObject(map, "blocks");
    for (int item = 0; item < tm_plan_kernel(plan); item++) {
        const tm_item *settings = &plan->demo->layout.items[item];
        const tm_outcome *outcome = &plan->outcomes[item];
        cJSON *load = tm_json_append(loads);
        cJSON_AddStringToObject(load, "id", settings->id);
        cJSON_AddStringToObject(load, "kind", tm_item_kind_name(settings));
        if (plan->choices[item].slot >= plan->demo->first_part) {
            cJSON_AddNumberToObject(load, "predicted_start",
                                    tm_round_up_to_tenths(outcome->load_start));
            cJSON_AddNumberToObject(load, "predicted_ready", tm_round_up_to_tenths(outcome->ready));
            if (settings->kind == TM_ITEM_TUNE)
                cJSON_AddNumberToObject(load, "needed", plan->demo->timings[item].start);
            if (settings->file.needed > 0)
                cJSON_AddNumberToObject(load, "needed_in_part", settings->file.needed);
        }
        for (int block = 0; block < TM_BLOCKS; block++) {
            const tm_region *region = tm_plan_region(plan, item, block);
            if (region->span_count == 0)
                continue;
            cJSON *entry = map_block(blocks, plan, item, block, region->address);
            tm_map_place_region(plan, region, region->spans[0].from,
                                region->spans[region->span_count - 1].until, entry);
        }
    }
    tm_map_memory(plan, map);
    // What the probe cannot count by itself. A precalculation's cycles are only a claim.
    cJSON *cycles = cJSON_AddArrayToObject(map, "step_cycles");
    for (const tm_step *step = plan->steps; step < plan->steps + plan->step_count; step++)
        cJSON_AddItemToArray(cycles, step->op == OP_PRECALC
                                         ? cJSON_CreateNull()
                                         : cJSON_CreateNumber(round(step->cycles)));
    // The probe gives the address of this label, wherever the kernel has been loaded.
    const tm_label *anchor = tm_hunk_find_label(&plan->kernel.program.hunks[0], "TmKernel");
    cJSON *entry = map_block(blocks, plan, tm_plan_kernel(plan), TM_OTHER_DATA,
                             anchor ? -(double)anchor->offset : 0);
    cJSON_AddStringToObject(entry, "base", "kernel");
}
