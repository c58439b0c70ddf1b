#include "show/plan_script.h"

#include "formats/table.h"
#include "show/feed.h"

#include <math.h>

// 68000 cycles, from the counts in target/m68k/kernel/memory.s.
static const double step_cycles = 700, clear_cycles = 2.4, copy_cycles = 9.5,
                    relocation_cycles = 54;
static const double changeover_cycles = 12000;

#define STEP(s, op, cycles, ...)                                                                   \
    add_step(s, op, cycles, (tm_operand[]){__VA_ARGS__}, TM_COUNT(((tm_operand[]){__VA_ARGS__})))

static tm_operand number(int64_t value)
{
    return (tm_operand){TM_OPERAND_NUMBER, (uint32_t)value};
}

static tm_operand at(const tm_script *s, int role, size_t offset)
{
    return (tm_operand){s->item * TM_ROLES + role, (uint32_t)offset};
}

static void add_step(tm_script *s, int op, double cycles, const tm_operand *operands, size_t count)
{
    tm_plan *plan = s->plan;
    tm_step step = {.op = op,
                    .slot = s->slot,
                    .item = s->item,
                    .block = s->block,
                    .operand_count = (unsigned)count,
                    .offset = plan->script_bytes,
                    .cycles = cycles + step_cycles};
    for (size_t i = 0; i < count; i++)
        step.operands[i] = operands[i];
    tm_put(&plan->step_memory, &step, sizeof step);
    plan->step_count++;
    plan->script_bytes += 2 + 4 * step.operand_count;
}

// From the next step on, the region has this size.
static void resize(tm_script *s, int role, size_t bytes)
{
    tm_region *region = tm_plan_region(s->plan, s->item, role);
    const uint32_t size = (uint32_t)TM_ROUND_UP(bytes, TM_REGION_ALIGNMENT),
                   now = s->plan->step_count;
    tm_span *last = region->span_count ? &region->spans[region->span_count - 1] : NULL;
    if (last && last->until == TM_SPAN_OPEN) {
        if (last->size == size)
            return;
        last->until = now;
        region->span_count -= last->from == now;
    }
    if (size > 0)
        region->spans[region->span_count++] = (tm_span){now, TM_SPAN_OPEN, size};
}

void tm_script_release(tm_script *s, int item)
{
    s->item = item;
    for (int role = 0; role < TM_ROLES; role++)
        resize(s, role, 0);
}

static const tm_block *block_of(const tm_script *s, int item, int index)
{
    static const tm_block none;
    const bool is_linked = s->plan->options.links_part && item == s->demo->first_part;
    return is_linked ? &none : &s->demo->assets[item].blocks[index];
}

static uint32_t disk_bytes(const tm_script *s, int block)
{
    return (uint32_t)TM_ROUND_UP(tm_plan_stream(s->plan, s->item, block).size, 4);
}

static void read_block(tm_script *s, tm_operand to)
{
    tm_plan *plan = s->plan;
    const uint32_t bytes = disk_bytes(s, s->block);
    STEP(s, OP_READ, 0, {TM_OPERAND_DATA, plan->data_bytes}, number(bytes), to);
    plan->data_bytes += bytes;
    plan->outcomes[s->item].disk_bytes += bytes;
}

static double unpack_cycles(const tm_script *s, int item, int block)
{
    const tm_packing *packing = tm_plan_packing(s->plan, item, block);
    const tm_speed_facts *speeds = &tm_plan_machine(s->plan)->speeds;
    const bool is_in_chip = tm_plan_region(s->plan, item, block)->pool == TM_POOL_CHIP;
    return (packing ? (double)packing->facts.cycles
                    : copy_cycles * (double)block_of(s, item, block)->contents.size) *
           (is_in_chip ? speeds->unpacking / speeds->unpacking_to_chip : 1);
}

static void unpack_block(tm_script *s, tm_operand from)
{
    const tm_packing *packing = tm_plan_packing(s->plan, s->item, s->block);
    const double cycles = unpack_cycles(s, s->item, s->block);
    const tm_operand to = at(s, s->block, 0);
    if (!packing) {
        STEP(s, OP_COPY, cycles, from, to, number(disk_bytes(s, s->block)));
    } else if (tm_pack_is_ordered(packing->method)) {
        const int role = TM_ROLE_WORKSPACE + (int)tm_block_pool(s->block);
        resize(s, role, packing->facts.workspace);
        STEP(s, OP_UNPACK_ORDERED, cycles, at(s, role, 0), from, to);
        resize(s, role, 0);
    } else {
        STEP(s, packing->method == TM_PACK_ZX0 ? OP_UNZX0 : OP_INFLATE, cycles, from, to);
    }
}

static int packed_role(int block)
{
    return TM_ROLE_PACKED + (int)tm_block_pool(block);
}

static void fetch_blocks(tm_script *s, bool stays_packed)
{
    for (s->block = 0; s->block < TM_BLOCKS; s->block++) {
        const size_t size = block_of(s, s->item, s->block)->contents.size;
        const tm_packing *packing = tm_plan_packing(s->plan, s->item, s->block);
        if (size == 0)
            continue;
        if (stays_packed) {
            resize(s, packed_role(s->block), disk_bytes(s, s->block));
            read_block(s, at(s, packed_role(s->block), 0));
            continue;
        }
        const size_t lead = packing ? TM_ROUND_UP(packing->facts.lead, 4) : 0;
        resize(s, s->block, TM_MAX(size, lead + disk_bytes(s, s->block)));
        read_block(s, at(s, s->block, lead));
        if (packing)
            unpack_block(s, at(s, s->block, lead));
        resize(s, s->block, size);
    }
}

static void unpack_blocks(tm_script *s)
{
    for (s->block = 0; s->block < TM_BLOCKS; s->block++) {
        const size_t size = block_of(s, s->item, s->block)->contents.size;
        if (size == 0)
            continue;
        resize(s, s->block, size);
        unpack_block(s, at(s, packed_role(s->block), 0));
        resize(s, packed_role(s->block), 0);
    }
}

static void relocate_block(tm_script *s)
{
    const tm_block *block = block_of(s, s->item, s->block);
    for (int group = 0; group < TM_LIST_GROUPS; group++) {
        tm_operand operands[2 + TM_GROUP_LISTS] = {at(s, s->block, block->groups[group].offset),
                                                   at(s, s->block, 0)};
        for (int list = 0, target = group * TM_GROUP_LISTS; list < TM_GROUP_LISTS; list++, target++)
            operands[2 + list] = target < TM_BLOCKS ? at(s, target, 0) : number(0);
        const size_t count = block->groups[group].relocation_count;
        if (count > 0)
            add_step(s, OP_RELOCATE, relocation_cycles * (double)count, operands,
                     TM_COUNT(operands));
    }
}

// Relocates these blocks, and brings each to its full size.
static void complete_blocks(tm_script *s, int from, int until)
{
    for (s->block = from; s->block < until; s->block++) {
        const tm_block *block = block_of(s, s->item, s->block);
        relocate_block(s);
        resize(s, s->block, block->size);
        const uint32_t bytes = block->clear_end - block->data_bytes;
        if (bytes > 0)
            STEP(s, OP_CLEAR, clear_cycles * bytes, at(s, s->block, block->data_bytes),
                 number(bytes));
    }
}

static bool precalculates_late(const tm_script *s, int part)
{
    return s->plan->choices[part].strategy != TM_LOAD_FULL ||
           s->demo->layout.items[part].part.precalc_time == TM_PRECALC_START;
}

static void enter_part(tm_script *s)
{
    const tm_block_place *entry = s->demo->assets[s->item].hunk_places;
    STEP(s, OP_ENTER, 0, number(s->item - s->demo->first_part),
         entry ? at(s, entry->block, entry->offset) : at(s, TM_OTHER_DATA, 0));
}

static void precalculate(tm_script *s)
{
    const tm_part_settings *part = &s->demo->layout.items[s->item].part;
    for (int pool = 0; pool < TM_POOLS; pool++)
        resize(s, TM_ROLE_SCRATCH + pool,
               part->scratch[pool] ? part->scratch[pool] + HUNK_GUARD_BYTES : 0);
    STEP(s, OP_PRECALC, part->precalc_frames * tm_plan_cycles_per_frame(s->plan),
         number(s->item - s->demo->first_part), at(s, TM_ROLE_SCRATCH + TM_POOL_CHIP, 0),
         at(s, TM_ROLE_SCRATCH + TM_POOL_OTHER, 0));
    for (int pool = 0; pool < TM_POOLS; pool++)
        resize(s, TM_ROLE_SCRATCH + pool, 0);
}

static int file_number(const tm_script *s)
{
    return s->item - s->demo->layout.part_count - s->demo->layout.tune_count;
}

// Lets the cues run up to the first tune that is not loaded yet.
static void allow_cues(tm_script *s)
{
    s->allowed_cues = 0;
    while (s->allowed_cues < s->demo->cue_count &&
           s->is_loaded[s->demo->cues[s->allowed_cues].tune])
        s->allowed_cues++;
    STEP(s, OP_ALLOW_CUES, 0, number(s->allowed_cues));
}

static void open_stream(tm_script *s)
{
    const tm_feed feed = tm_feed_of(s->demo, s->item);
    STEP(s, OP_OPEN_STREAM, 0, at(s, TM_OTHER_BSS, 0), {TM_OPERAND_DATA, s->plan->data_bytes},
         number(feed.bytes), number(feed.piece_bytes), number(feed.slots));
    s->plan->data_bytes += feed.bytes;
    s->plan->outcomes[s->item].disk_bytes += feed.bytes;
}

void tm_script_load_item(tm_script *s, int index)
{
    const tm_item *item = &s->demo->layout.items[index];
    const tm_strategy strategy = s->plan->choices[index].strategy;
    s->item = index;
    s->is_loaded[index] = true;
    s->plan->outcomes[index].first_step = s->plan->step_count;
    s->plan->outcomes[index].disk_offset = s->plan->data_bytes;
    s->plan->outcomes[index].disk_bytes = 0;
    fetch_blocks(s, strategy == TM_LOAD_PACKED);
    if (strategy == TM_LOAD_FULL)
        complete_blocks(s, 0, TM_OTHER_LATE);
    if (item->kind == TM_ITEM_PART && strategy == TM_LOAD_FULL) {
        enter_part(s);
        if (!precalculates_late(s, index))
            precalculate(s);
    } else if (item->kind == TM_ITEM_TUNE) {
        if (s->demo->assets[index].stream.chunks)
            open_stream(s);
        else if (item->path)
            STEP(s, OP_PREPARE_TUNE, (double)s->demo->assets[index].prepare_cycles,
                 number(s->demo->timings[index].first_cue));
        allow_cues(s);
    } else if (item->kind == TM_ITEM_FILE) {
        STEP(s, OP_PUBLISH, 0, number(file_number(s)),
             at(s, item->file.pool == TM_POOL_CHIP ? TM_CHIP_DATA : TM_OTHER_DATA, 0));
    }
    STEP(s, OP_READY, 0, number(index));
}

int32_t tm_script_gap_before(const tm_script *s, int part)
{
    const tm_part_settings *settings = &s->demo->layout.items[part].part;
    const tm_strategy strategy = s->plan->choices[part].strategy;
    if (settings->gap.kind == tm_plan_gap_kind(s->plan, part))
        return settings->gap.frames;
    double cycles = 0;
    for (int i = 0; i < TM_BLOCKS; i++) {
        const tm_block *block = block_of(s, part, i);
        if (i < TM_OTHER_LATE ? strategy == TM_LOAD_FULL : block->clear_end == 0)
            continue;
        cycles += relocation_cycles * (double)block->relocation_count +
                  clear_cycles * (block->clear_end - block->data_bytes) + 3 * step_cycles +
                  (strategy == TM_LOAD_PACKED ? unpack_cycles(s, part, i) : 0);
    }
    const double frames = settings->setup_frames +
                          (precalculates_late(s, part) ? settings->precalc_frames : 0) +
                          cycles / tm_plan_cycles_per_frame(s->plan);
    if (frames == 0)
        return settings->least_gap;
    const double changeover = changeover_cycles / tm_plan_cycles_per_frame(s->plan);
    return TM_MAX((int32_t)ceil((frames + changeover) / TM_FREE_CPU_BETWEEN_PARTS),
                  settings->least_gap);
}

void tm_script_begin_part(tm_script *s, int part)
{
    const tm_strategy strategy = s->plan->choices[part].strategy;
    s->item = part;
    if (strategy == TM_LOAD_PACKED)
        unpack_blocks(s);
    if (strategy != TM_LOAD_FULL) {
        complete_blocks(s, 0, TM_OTHER_LATE);
        enter_part(s);
    }
    if (precalculates_late(s, part))
        precalculate(s);
    complete_blocks(s, TM_OTHER_LATE, TM_BLOCKS);
    s->plan->outcomes[part].begin_step = s->plan->step_count;
    add_step(s, OP_BEGIN, 0, NULL, 0);
}

void tm_script_await(tm_script *s, int op, int32_t count)
{
    STEP(s, op, 0, number(count));
}

void tm_script_mark(tm_script *s, int op)
{
    add_step(s, op, 0, NULL, 0);
}

// A tune that outlasts the part must keep to the clock, since later parts are timed by it.
static bool wait_pauses_tune(const tm_demo *demo)
{
    const tm_layout *layout = &demo->layout;
    const tm_timing *part = &demo->timings[layout->change.part];
    for (int i = layout->part_count; i < layout->part_count + layout->tune_count; i++)
        if (demo->timings[i].start <= part->start + (int32_t)layout->change.frames &&
            demo->timings[i].end > part[1].start)
            return true;
    return false;
}

void tm_script_change_disk(tm_script *s)
{
    s->item = TM_MAX(s->slot, s->demo->first_part);
    s->plan->change_offset = s->plan->data_bytes;
    STEP(s, OP_CHANGE_DISK, 0, number(s->demo->layout.change.frames), {TM_OPERAND_LAST_END, 0},
         number(wait_pauses_tune(s->demo)));
}

void tm_script_withdraw_file(tm_script *s)
{
    STEP(s, OP_PUBLISH, 0, number(file_number(s)), number(0));
}
