#include "show/table.h"

#include "formats/table.h"
#include "show/feed.h"

#include <libdeflate.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

// Where each section begins.
typedef struct {
    uint32_t parts, files, cues, script, names;
} sections;

static int first_file(const tm_demo *demo)
{
    return demo->layout.part_count + demo->layout.tune_count;
}

static sections lay_out(const tm_plan *plan)
{
    const tm_demo *demo = plan->demo;
    sections at = {.parts = TABLE_HEADER_BYTES};
    at.files = at.parts + (uint32_t)(demo->last_part - demo->first_part + 2) * PART_BYTES;
    at.cues = at.files + (uint32_t)(demo->layout.item_count - first_file(demo) + 1) * FILE_BYTES;
    at.script = at.cues + (uint32_t)(demo->cue_count + 1) * CUE_BYTES;
    at.names = at.script + plan->script_bytes;
    return at;
}

static const char *program_folder(const tm_plan *plan)
{
    return tm_plan_machine(plan)->hard_disk->program_folder;
}

bool tm_plan_is_tuned_live(const tm_plan *plan, int item)
{
    return plan->options.medium == TM_MEDIUM_DRAWER && !tm_plan_machine(plan)->is_falcon &&
           plan->demo->assets[item].parameters;
}

uint32_t tm_plan_table_bytes(const tm_plan *plan)
{
    const tm_demo *demo = plan->demo;
    size_t bytes = lay_out(plan).names;
    for (int i = 0; i < demo->layout.item_count; i++)
        if ((i >= demo->first_part && i <= demo->last_part) || i >= first_file(demo))
            bytes += strlen(demo->layout.items[i].id) + 1;
    for (int i = 0; i < demo->layout.item_count; i++)
        if (tm_plan_is_tuned_live(plan, i))
            bytes += strlen(program_folder(plan)) + 1 + strlen(demo->layout.items[i].id) +
                     strlen(TM_PARAMETER_SUFFIX);
    if (plan->options.medium == TM_MEDIUM_DRAWER)
        bytes += strlen(program_folder(plan)) + 1 + strlen(plan->options.data_name);
    return (uint32_t)TM_ROUND_UP(bytes, 4);
}

uint32_t tm_plan_address(const tm_plan *plan, int item, int role)
{
    const tm_region *region = tm_plan_region(plan, item, role);
    return region->address | (region->pool == TM_POOL_OTHER ? UINT32_C(1) << 31 : 0);
}

// Copies the name to the table's end, and returns its place.
static uint32_t add_name(uint8_t *table, sections *at, const char *prefix, const char *name,
                         const char *suffix)
{
    const uint32_t place = at->names;
    at->names += (uint32_t)sprintf((char *)table + place, "%s%s%s", prefix, name, suffix) + 1;
    return place;
}

static void write_parts(const tm_plan *plan, uint8_t *table, sections *at)
{
    const tm_demo *demo = plan->demo;
    uint8_t *record = table + at->parts;
    for (int part = demo->first_part; part <= demo->last_part + 1; part++, record += PART_BYTES) {
        const bool is_end = part > demo->last_part, is_first = part == demo->first_part;
        const bool follows = !is_first && tm_demo_follows(demo, part);
        const tm_timing *before = is_first ? NULL : &demo->timings[part - 1];
        const int32_t start =
            is_end ? demo->timings[demo->last_part].end : demo->timings[part].start;
        tm_store32(record + PART_START, (uint32_t)(follows ? start - before->start : start));
        tm_store16(record + PART_FOLLOWS, follows ? 1 : 0);
        if (is_end)
            break;
        const tm_item *item = &demo->layout.items[part];
        tm_store32(record + PART_NAME, add_name(table, at, "", item->id, ""));
        tm_store16(record + PART_FRAME_RATE, (uint32_t)lround(item->part.frame_rate * 100));
        record[PART_YIELDS] = tm_feed_outranks(demo, part);
        record[PART_FEED_RESTS] = tm_feed_rests(demo, part);
        record[PART_STANDALONE] = item->part.is_standalone;
        if (before) {
            const int32_t gap = TM_MAX(plan->outcomes[part].gap, start - before->end);
            tm_store32(record + PART_GAP, (uint32_t)TM_MIN(gap, start - before->start - 1));
        }
    }
}

static void write_files(const tm_plan *plan, uint8_t *table, sections *at)
{
    const tm_demo *demo = plan->demo;
    uint8_t *record = table + at->files;
    for (int i = first_file(demo); i < demo->layout.item_count; i++, record += FILE_BYTES) {
        const char *id = demo->layout.items[i].id;
        tm_store32(record + FILE_NAME, add_name(table, at, "", id, ""));
        if (tm_plan_is_tuned_live(plan, i))
            tm_store32(record + FILE_TEXT_NAME,
                       add_name(table, at, program_folder(plan), id, TM_PARAMETER_SUFFIX));
        tm_store32(record + FILE_SIZE, demo->assets[i].file_size);
    }
}

static void write_cues(const tm_plan *plan, uint8_t *record)
{
    const tm_demo *demo = plan->demo;
    for (const tm_cue *cue = demo->cues; cue < demo->cues + demo->cue_count; cue++) {
        const tm_asset *tune = &demo->assets[cue->tune];
        const uint32_t score = tm_plan_address(plan, cue->tune, TM_OTHER_DATA);
        tm_store32(record + CUE_FRAME, (uint32_t)cue->frame);
        tm_store32(record + CUE_KIND, (uint32_t)cue->kind);
        tm_store32(record + CUE_VOLUME, (uint32_t)cue->volume);
        tm_store32(record + CUE_VOLUME_STEP, (uint32_t)cue->volume_step);
        if (cue->kind == CUE_START && tune->stream.chunks) {
            tm_store32(record + CUE_KIND, CUE_START_STREAM);
            tm_store32(record + CUE_MUSIC, tm_plan_address(plan, cue->tune, TM_OTHER_BSS));
        } else if (cue->kind == CUE_START) {
            tm_store32(record + CUE_ROWS, score);
            tm_store32(record + CUE_MUSIC, score + tune->music_offset);
            tm_store32(record + CUE_BANK, tm_plan_address(plan, cue->tune, TM_CHIP_DATA));
            tm_store32(record + CUE_PLAN, tune->plan_offset ? score + tune->plan_offset : 0);
            tm_store32(record + CUE_SKIP_TICKS, cue->skip_ticks);
        }
        record += CUE_BYTES;
    }
    tm_store32(record + CUE_FRAME, FRAME_NEVER);
}

static uint32_t operand_base(const tm_plan *plan, const tm_step *step, int region)
{
    if (region == TM_OPERAND_DATA)
        return tm_plan_disk_place(plan, tm_plan_disk_in(plan, step->slot), 0);
    if (region == TM_OPERAND_LAST_END)
        return tm_plan_disk_used(plan, tm_plan_disk_count(plan) - 1);
    return region == TM_OPERAND_NUMBER
               ? 0
               : tm_plan_address(plan, region / TM_ROLES, region % TM_ROLES);
}

static void write_script(const tm_plan *plan, uint8_t *script)
{
    for (const tm_step *step = plan->steps; step < plan->steps + plan->step_count; step++) {
        tm_store16(script + step->offset, (uint32_t)step->op);
        for (unsigned i = 0; i < step->operand_count; i++) {
            const uint32_t base = operand_base(plan, step, step->operands[i].region);
            tm_store32(script + step->offset + 2 + 4 * i, base + step->operands[i].value);
        }
    }
}

static uint32_t checksum(const tm_plan *plan, const uint8_t *table)
{
    uint32_t sum = libdeflate_crc32(0, table, plan->table_bytes);
    for (const tm_step *step = plan->steps; step < plan->steps + plan->step_count; step++)
        if (step->op == OP_READ) {
            const tm_bytes stream = tm_plan_stream(plan, step->item, step->block);
            sum = libdeflate_crc32(sum, stream.data, stream.size);
        }
    return sum;
}

void tm_plan_write_table(const tm_plan *plan, tm_buffer *out)
{
    uint8_t *table = tm_buffer_grow(out, plan->table_bytes);
    if (!table)
        return;
    sections at = lay_out(plan);
    const tm_block *kernel = plan->kernel.blocks;
    const uint32_t header[][2] = {
        {TABLE_MAGIC, TABLE_MAGIC_VALUE},
        {TABLE_BYTES, plan->table_bytes},
        {TABLE_FLAGS, (uint32_t)plan->options.keys << FLAG_KEYS |
                          (uint32_t)plan->demo->layout.has_menu << FLAG_MENU |
                          (uint32_t)(tm_plan_disk_count(plan) > 1) << FLAG_TWO_DISKS},
        {TABLE_CHIP_POOL_BYTES,
         (uint32_t)TM_MAX(plan->pool_bytes[TM_POOL_CHIP],
                          tm_plan_machine(plan)->pools[TM_POOL_CHIP].least_bytes)},
        // The system will not allocate nothing.
        {TABLE_OTHER_POOL_BYTES,
         (uint32_t)TM_MAX(plan->pool_bytes[TM_POOL_OTHER],
                          plan->options.medium == TM_MEDIUM_FLOPPY ? 0 : TM_REGION_ALIGNMENT)},
        {TABLE_PARTS, at.parts},
        {TABLE_FILES, at.files},
        {TABLE_CUES, at.cues},
        {TABLE_SCRIPT, at.script},
        {TABLE_FIRST_FRAME, (uint32_t)plan->demo->first_frame},
        {TABLE_FIRST_SHOT, FRAME_NEVER},
        {TABLE_DATA_END, tm_plan_disk_used(plan, 0)},
        {TABLE_KERNEL_ADDRESS, tm_plan_address(plan, tm_plan_kernel(plan), TM_OTHER_DATA)},
        {TABLE_KERNEL_BSS_BYTES, kernel[TM_OTHER_BSS].size},
        {TABLE_KERNEL_RELOCATIONS, kernel[TM_OTHER_DATA].data_bytes},
        {TABLE_MACHINE, tm_machine_id_of(tm_plan_machine(plan))},
    };
    for (size_t i = 0; i < TM_COUNT(header); i++)
        tm_store32(table + header[i][0], header[i][1]);
    write_parts(plan, table, &at);
    write_files(plan, table, &at);
    write_cues(plan, table + at.cues);
    write_script(plan, table + at.script);
    if (plan->options.medium == TM_MEDIUM_DRAWER)
        tm_store32(table + TABLE_DATA_NAME,
                   add_name(table, &at, program_folder(plan), plan->options.data_name, ""));
    tm_store32(table + TABLE_BUILD, checksum(plan, table));
}
