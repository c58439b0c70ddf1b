#include "show/report.h"

#include "formats/table.h"
#include "music/plan_quality.h"

#include <math.h>

static void add_pools(const tm_plan *plan, cJSON *object, const char *key,
                      const uint64_t bytes[TM_POOLS])
{
    cJSON *pools = cJSON_AddObjectToObject(object, key);
    for (int pool = 0; pool < TM_POOLS; pool++)
        cJSON_AddNumberToObject(pools, tm_plan_machine(plan)->pool_names[pool],
                                (double)bytes[pool]);
}

static void report_part(const tm_plan *plan, int part, cJSON *entry)
{
    const tm_outcome *outcome = &plan->outcomes[part];
    cJSON_AddStringToObject(entry, "strategy", tm_strategy_names[plan->choices[part].strategy]);
    cJSON_AddNumberToObject(entry, "predicted_begin", outcome->begin);
    cJSON_AddNumberToObject(entry, "gap", outcome->gap);
    cJSON_AddNumberToObject(entry, "free_cpu", 100 * plan->demo->layout.items[part].part.free_cpu);
    add_pools(plan, entry, "alone", outcome->alone);
    cJSON *beside = cJSON_AddObjectToObject(entry, "beside_predecessor");
    for (int strategy = 0; strategy < TM_LOAD_AUTO; strategy++)
        if (outcome->beside[strategy][TM_POOL_CHIP])
            add_pools(plan, beside, tm_strategy_names[strategy], outcome->beside[strategy]);
}

void tm_plan_write_report(const tm_plan *plan, cJSON *report)
{
    const tm_demo *demo = plan->demo;
    cJSON_AddNumberToObject(report, "disk_bytes", tm_plan_disk_used(plan, 0));
    if (tm_plan_disk_count(plan) > 1)
        cJSON_AddNumberToObject(report, "second_disk_bytes", tm_plan_disk_used(plan, 1));
    cJSON_AddNumberToObject(report, "chip_bytes", (double)plan->pool_bytes[TM_POOL_CHIP]);
    cJSON_AddNumberToObject(report, "other_bytes", (double)plan->pool_bytes[TM_POOL_OTHER]);
    cJSON_AddNumberToObject(report, "start_up_seconds",
                            tm_round_up_to_tenths((demo->first_frame - plan->steps[0].time) /
                                                  tm_plan_frame_rate(plan)));
    cJSON_AddNumberToObject(report, "blocks_packed", (double)plan->cache->packed_count);
    cJSON_AddBoolToObject(report, "measured", plan->is_measured);
    cJSON *lists[] = {[TM_ITEM_PART] = cJSON_AddArrayToObject(report, "parts"),
                      [TM_ITEM_TUNE] = cJSON_AddArrayToObject(report, "music"),
                      [TM_ITEM_FILE] = cJSON_AddArrayToObject(report, "files")};
    for (int i = 0; i < demo->layout.item_count; i++) {
        const tm_item *item = &demo->layout.items[i];
        const tm_outcome *outcome = &plan->outcomes[i];
        const int slot = plan->choices[i].slot;
        if (slot == TM_UNSET)
            continue;
        cJSON *entry = tm_json_append(lists[item->kind]);
        uint64_t bytes[TM_POOLS];
        tm_plan_own_bytes(plan, i, bytes);
        cJSON_AddStringToObject(entry, "id", item->id);
        if (item->kind != TM_ITEM_FILE)
            cJSON_AddNumberToObject(entry, "start", demo->timings[i].start);
        if (item->kind != TM_ITEM_FILE && demo->timings[i].end != FRAME_NEVER)
            cJSON_AddNumberToObject(entry, "end", demo->timings[i].end);
        add_pools(plan, entry, "memory", bytes);
        cJSON_AddStringToObject(entry, "packer", tm_plan_packer_name(plan, i));
        const int disk = tm_plan_disk_of(plan, i);
        cJSON_AddNumberToObject(entry, "disk", disk + 1);
        cJSON_AddNumberToObject(entry, "disk_offset",
                                tm_plan_disk_place(plan, disk, outcome->disk_offset));
        cJSON_AddNumberToObject(entry, "disk_bytes", outcome->disk_bytes);
        cJSON_AddStringToObject(entry, "load_during",
                                slot < demo->first_part ? "start-up" : tm_plan_name(plan, slot));
        cJSON_AddNumberToObject(entry, "load_start", tm_round_up_to_tenths(outcome->load_start));
        cJSON_AddNumberToObject(entry, "ready", tm_round_up_to_tenths(outcome->ready));
        if (isfinite(outcome->margin))
            cJSON_AddNumberToObject(entry, "margin", floor(outcome->margin));
        if (item->kind == TM_ITEM_PART)
            report_part(plan, i, entry);
        if (demo->assets[i].planning)
            tm_planned_report_loss(&demo->assets[i].planning->planned, entry);
    }
}
