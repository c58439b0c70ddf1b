#include "show/precedent.h"

static bool states(const tm_item *item, const char *key)
{
    return tm_json_member(item->source, key);
}

static bool states_precalc_time(const tm_item *item)
{
    return tm_json_member(tm_json_member(item->source, "precalc"), "when");
}

// A stream's time follows from its other keys, and so does that of a start-up precalculation.
static bool may_move(const tm_item *item)
{
    return !states(item, "load_during") && item->file.needed == TM_UNSET &&
           !(item->kind == TM_ITEM_PART && item->part.precalc_time == TM_PRECALC_START_UP);
}

static void write_part(const tm_plan *plan, int index, cJSON *entry)
{
    const tm_item *item = &plan->demo->layout.items[index];
    const tm_part_settings *part = &item->part;
    cJSON_AddNumberToObject(entry, "gap", plan->outcomes[index].gap);
    cJSON_AddNumberToObject(entry, "gap_kind", tm_plan_gap_kind(plan, index));
    cJSON_AddNumberToObject(entry, "mean_free_cpu", 100 * part->free_cpu);
    cJSON_AddNumberToObject(entry, "setup_frames", part->setup_frames);
    cJSON_AddNumberToObject(entry, "precalc_frames", part->precalc_frames);
    if (!states(item, "load"))
        cJSON_AddStringToObject(entry, "load", tm_strategy_names[part->strategy]);
    if (!states_precalc_time(item) && part->precalc_time == TM_PRECALC_START)
        cJSON_AddTrueToObject(entry, "precalc_at_start");
}

void tm_precedent_write(const tm_plan *plan, cJSON *map)
{
    const tm_layout *layout = &plan->demo->layout;
    cJSON *entries = cJSON_AddObjectToObject(map, "precedent");
    for (int i = 0; i < layout->item_count; i++) {
        const tm_item *item = &layout->items[i];
        cJSON *entry = cJSON_AddObjectToObject(entries, item->id);
        if (item->kind == TM_ITEM_PART)
            write_part(plan, i, entry);
        if (!states(item, "packer"))
            cJSON_AddStringToObject(entry, "packer", tm_packer_names[item->packer]);
        if (may_move(item) && item->load_during != TM_UNSET)
            cJSON_AddStringToObject(
                entry, "load_during",
                item->load_during == TM_START_UP ? "" : layout->items[item->load_during].id);
    }
}

static bool follow_part(tm_item *item, const cJSON *entry, tm_error *error)
{
    tm_part_settings *part = &item->part;
    uint32_t gap = 0, kind = 0;
    int strategy = TM_LOAD_AUTO;
    bool at_start = false;
    if (!tm_json_whole(entry, "gap", 0, TM_FRAME_LIMIT, &gap, error) ||
        !tm_json_whole(entry, "gap_kind", 0, UINT32_MAX, &kind, error) ||
        !tm_json_choice(entry, "load", tm_strategy_names, &strategy, error) ||
        !tm_json_flag(entry, "precalc_at_start", &at_start, error) ||
        !tm_part_take_figures(part, entry, error))
        return false;
    if (gap >= part->stated_setup_frames)
        part->gap = (tm_known_gap){kind, (int32_t)gap};
    part->least_gap = (int32_t)gap;
    if (!states(item, "load") && part->precalc_time >= TM_PRECALC_START)
        part->strategy = (tm_strategy)strategy;
    if (at_start && !states_precalc_time(item))
        part->precalc_time = TM_PRECALC_START;
    return true;
}

static bool follow_item(tm_layout *layout, int index, const cJSON *entry, tm_error *error)
{
    tm_item *item = &layout->items[index];
    int packer = TM_PACKER_AUTO;
    const char *host = NULL;
    if (!tm_json_choice(entry, "packer", tm_packer_names, &packer, error) ||
        !tm_json_text(entry, "load_during", &host, error))
        return false;
    if (!states(item, "packer"))
        item->packer = (tm_packer)packer;
    const int user = item->kind == TM_ITEM_PART   ? index
                     : item->kind == TM_ITEM_FILE ? item->file.first
                                                  : layout->part_count;
    if (host && may_move(item)) {
        const int slot = *host ? tm_layout_find(layout, TM_ITEM_PART, host) : TM_START_UP;
        item->load_during = slot < user ? slot : TM_UNSET;
    }
    return item->kind != TM_ITEM_PART || follow_part(item, entry, error);
}

bool tm_precedent_follow(tm_layout *layout, const cJSON *map, tm_error *error)
{
    const cJSON *entries = tm_json_member(map, "precedent");
    for (int i = 0; i < layout->item_count; i++) {
        const cJSON *entry = tm_json_member(entries, layout->items[i].id);
        if (entry && !follow_item(layout, i, entry, error))
            return false;
    }
    return true;
}
