#include "show/map_memory.h"

#include "base/text.h"
#include "exe/suspects.h"
#include "formats/table.h"

#include <stdio.h>

static uint32_t script_offset(const tm_plan *plan, uint32_t step)
{
    return step < plan->step_count ? plan->steps[step].offset : plan->script_bytes;
}

void tm_map_place_region(const tm_plan *plan, const tm_region *region, uint32_t from,
                         uint32_t until, cJSON *entry)
{
    cJSON_AddStringToObject(entry, "base", tm_plan_machine(plan)->pool_names[region->pool]);
    cJSON_AddNumberToObject(entry, "from", script_offset(plan, from));
    cJSON_AddNumberToObject(entry, "until", script_offset(plan, until));
}

static cJSON *add_range(cJSON *list, const tm_plan *plan, int item, int role, uint32_t offset,
                        tm_span span)
{
    const tm_region *region = tm_plan_region(plan, item, role);
    cJSON *entry = tm_json_append(list);
    cJSON_AddStringToObject(entry, "owner", tm_plan_name(plan, item));
    cJSON_AddNumberToObject(entry, "offset", region->address + offset);
    cJSON_AddNumberToObject(entry, "bytes", span.size);
    tm_map_place_region(plan, region, span.from, span.until, entry);
    return entry;
}

// What the C runtime puts after the part's own variables is of no interest.
static const char *last_label(const tm_hunk *hunk)
{
    const tm_label *last = NULL;
    for (const tm_label *label = hunk->labels; label < hunk->labels + hunk->label_count; label++)
        if (label->offset < hunk->size && !tm_caseless_begins(label->name, "tm_") &&
            (!last || label->offset > last->offset))
            last = label;
    return last ? last->name : "";
}

// A range in a hunk of the part that this step enters, from then on, or in a late hunk from the
// part's start. NULL if the plan does not load it.
static cJSON *add_to_hunk(cJSON *list, const tm_plan *plan, uint32_t entering, tm_program_place at,
                          uint32_t bytes)
{
    const int part = plan->steps[entering].item;
    const tm_block_place place = tm_plan_asset(plan, part)->hunk_places[at.hunk];
    const tm_region *region = tm_plan_region(plan, part, place.block);
    if (region->span_count == 0)
        return NULL;
    const uint32_t from = place.block < TM_OTHER_LATE ? entering : plan->outcomes[part].begin_step;
    return add_range(list, plan, part, place.block, place.offset + at.offset,
                     (tm_span){from, region->spans[region->span_count - 1].until, bytes});
}

static void add_suspects(cJSON *list, const tm_plan *plan, uint32_t entering)
{
    const tm_suspect_rules rules = {!tm_plan_machine(plan)->has_68020, PART_STACK_BYTES};
    tm_buffer found = {0};
    tm_program_find_suspects(&tm_plan_asset(plan, plan->steps[entering].item)->program, rules,
                             &found);
    for (size_t i = 0; i < found.size / sizeof(tm_program_place); i++)
        add_to_hunk(list, plan, entering, ((const tm_program_place *)found.data)[i], 2);
    tm_buffer_free(&found);
}

// Until a part is entered, its guards may hold packed data and relocation lists.
static void add_hunk_guards(cJSON *guards, const tm_plan *plan, uint32_t entering)
{
    static const char *const kinds[] = {"code", "data", "BSS", "uncleared BSS"};
    const tm_program *program = &tm_plan_asset(plan, plan->steps[entering].item)->program;
    for (uint32_t i = 0; i < program->count; i++) {
        const tm_hunk *hunk = &program->hunks[i];
        cJSON *entry = add_to_hunk(guards, plan, entering, (tm_program_place){i, hunk->size},
                                   HUNK_GUARD_BYTES);
        char name[32];
        snprintf(name, sizeof name, "%s%s%s", hunk->is_late ? "late " : "",
                 hunk->memory == TM_MEMORY_CHIP ? "chip " : "", kinds[hunk->kind]);
        cJSON_AddStringToObject(entry, "hunk", name);
        cJSON_AddStringToObject(entry, "label", last_label(hunk));
    }
}

// What the part whose code this step calls does not have yet.
static void add_late_blocks(cJSON *list, const tm_plan *plan, uint32_t step)
{
    const int part = plan->steps[step].item;
    for (int block = TM_OTHER_LATE; block < TM_BLOCKS; block++) {
        const tm_region *region = tm_plan_region(plan, part, block);
        if (region->span_count > 0)
            add_range(list, plan, part, block, 0, (tm_span){step, step + 1, region->spans[0].size});
    }
}

static bool is_file(const tm_plan *plan, int item)
{
    return item < tm_plan_kernel(plan) && plan->demo->layout.items[item].kind == TM_ITEM_FILE;
}

void tm_map_memory(const tm_plan *plan, cJSON *map)
{
    cJSON *spans = cJSON_AddArrayToObject(map, "spans"),
          *guards = cJSON_AddArrayToObject(map, "guards");
    for (int item = 0; item <= tm_plan_kernel(plan); item++)
        for (int role = 0; role < TM_ROLES; role++) {
            const tm_region *region = tm_plan_region(plan, item, role);
            for (const tm_span *span = region->spans; span < region->spans + region->span_count;
                 span++) {
                cJSON *entry = add_range(spans, plan, item, role, 0, *span);
                if (is_file(plan, item))
                    cJSON_AddTrueToObject(entry, "file");
                if (role < TM_ROLE_SCRATCH)
                    continue;
                cJSON_AddTrueToObject(entry, "scratch");
                entry = add_range(guards, plan, item, role, span->size - HUNK_GUARD_BYTES,
                                  (tm_span){span->from, span->until, HUNK_GUARD_BYTES});
                cJSON_AddStringToObject(entry, "pool",
                                        tm_plan_machine(plan)->pool_names[role - TM_ROLE_SCRATCH]);
            }
        }
    cJSON *suspects = cJSON_AddArrayToObject(map, "suspects"),
          *late = cJSON_AddArrayToObject(map, "late");
    for (uint32_t step = 0; step < plan->step_count; step++) {
        if (plan->steps[step].op == OP_ENTER || plan->steps[step].op == OP_PRECALC)
            add_late_blocks(late, plan, step);
        if (plan->steps[step].op != OP_ENTER)
            continue;
        add_hunk_guards(guards, plan, step);
        add_suspects(suspects, plan, step);
    }
}
