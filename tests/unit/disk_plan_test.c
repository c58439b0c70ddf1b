// Plays the script of random layouts, with the addresses as the table has them. It keeps its own
// account of who still needs which memory, from what the manual promises.
#include "base/bytes.h"
#include "disk/floppy.h"
#include "exe/hunk_file.h"
#include "exe/program_build.h"
#include "formats/table.h"
#include "show/contents.h"
#include "show/table.h"
#include "show/tighten.h"
#include "support/modules.h"
#include "support/packing.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PROGRAMS = 12, DATA_FILES = 6, TUNE = PROGRAMS + DATA_FILES, MOST_CLAIMS = 512 };
#define OTHER_POOL (UINT32_C(1) << 31)

// A file's name is its number.
static tm_buffer files[TUNE + 1];

static bool fetch(const char *path, size_t limit, tm_bytes *contents, tm_error *error)
{
    *contents = tm_buffer_bytes(&files[strtol(path, NULL, 10)]);
    return contents->size <= limit || TM_FAIL(error, "too large");
}

static void put_noise(tm_buffer *buffer, tm_random *random, size_t bytes)
{
    const uint32_t variety = 1 + tm_random_below(random, 256), run = 1 + tm_random_below(random, 9);
    for (size_t i = 0; i < bytes; i++)
        tm_put8(buffer, i % run ? 0 : tm_random_below(random, variety));
}

static tm_buffer random_program(tm_random *random)
{
    tm_program program = {0};
    tm_buffer file = {0};
    tm_error error;
    for (uint32_t i = 0, count = 1 + tm_random_below(random, 6); i < count; i++) {
        const tm_hunk_kind kind = i ? (tm_hunk_kind)tm_random_below(random, 4) : TM_HUNK_CODE;
        assert_ok(tm_program_add_hunk(&program, kind, tm_random_below(random, 3), &error), &error);
        tm_hunk *hunk = &program.hunks[i];
        hunk->size = 8 + 4 * tm_random_below(random, kind >= TM_HUNK_BSS ? 5000 : 1500);
        hunk->is_late = kind >= TM_HUNK_BSS && tm_random_below(random, 3) == 0;
        if (kind >= TM_HUNK_BSS)
            continue;
        put_noise(&hunk->contents, random, hunk->size);
        for (uint32_t at = 0; at < hunk->size; at += 4 + 4 * tm_random_below(random, 80))
            assert_ok(tm_hunk_add_relocation(
                          hunk, (tm_relocation){at, tm_random_below(random, count)}, &error),
                      &error);
        hunk->size += tm_random_below(random, 2) * 4 * tm_random_below(random, 1000);
    }
    assert_ok(tm_hunk_file_write(&program, &file, &error), &error);
    tm_program_free(&program);
    return file;
}

#define BELOW(limit) tm_random_below(random, limit)
#define ONE_OF(...) ((const char *[]){__VA_ARGS__})[BELOW(TM_COUNT(((char *[]){__VA_ARGS__})))]

static void put_part(tm_buffer *text, tm_random *random, uint32_t part, bool changes_disk)
{
    tm_put_text(text, "%s{\"id\": \"p%u\", \"file\": \"%u\", \"duration\": 500", part ? "," : "",
                part, BELOW(PROGRAMS));
    tm_put_text(text, "%s", ONE_OF("", "", ", \"packer\": \"none\"", ", \"packer\": \"deflate\""));
    tm_put_text(text, "%s", ONE_OF("", "", ", \"load\": \"deferred\"", ", \"load\": \"packed\""));
    if (changes_disk)
        tm_put_text(text, ", \"disk_change\": {\"own_prompt\": true, \"frames\": %u}", BELOW(400));
    else
        tm_put_text(text, "%s", ONE_OF("", "", "", ", \"shortest\": 100"));
    if (part > 1 && BELOW(5) == 0)
        tm_put_text(text, ", \"load_during\": \"p%u\"", BELOW(part));
    if (BELOW(3) == 0) {
        tm_put_text(text, ", \"precalc\": {\"chip\": %u", BELOW(9000));
        tm_put_text(text, ", \"other\": %u}", BELOW(9000));
    }
    tm_put_text(text, ", \"streams\": [");
    for (uint32_t i = 0, count = changes_disk || BELOW(2) ? 0 : BELOW(4); i < count; i++) {
        const uint32_t from = 100 * i, needed = from + 50 * BELOW(2),
                       until = needed + 1 + BELOW(200);
        tm_put_text(text, "%s{\"id\": \"s%u-%u\", \"file\": \"%u\", ", i ? "," : "", part, i,
                    PROGRAMS + BELOW(DATA_FILES));
        tm_put_text(text, "\"from\": %u, \"needed\": %u, \"until\": %u, \"memory\": \"%s\"}", from,
                    needed, until, ONE_OF("chip", "other"));
    }
    tm_put_text(text, "]}");
}

static tm_buffer random_layout(tm_random *random)
{
    tm_buffer text = {0};
    const uint32_t parts = 1 + BELOW(8), asker = BELOW(8);
    tm_put_text(&text, "{\"memory\": {\"chip\": %u, ", 45000 + BELOW(60000));
    tm_put_text(&text, "\"other\": %u}, \"parts\": [", 45000 + BELOW(60000));
    for (uint32_t i = 0; i < parts; i++)
        put_part(&text, random, i, i == asker && i + 1 < parts);
    tm_put_text(&text, "], \"music\": [");
    for (uint32_t i = 0, count = BELOW(4); i < count; i++)
        tm_put_text(&text, "%s{\"id\": \"t%u\", \"file\": \"%d\", \"start\": %u}", i ? "," : "", i,
                    TUNE, (i * 100 + BELOW(100)) * parts * 5 / count);
    tm_put_text(&text, "], \"files\": [");
    for (uint32_t i = 0, count = BELOW(3); i < count; i++) {
        const uint32_t first = BELOW(parts), last = first + BELOW(parts - first);
        tm_put_text(&text, "%s{\"id\": \"f%u\", \"file\": \"%u\", ", i ? "," : "", i,
                    PROGRAMS + BELOW(DATA_FILES));
        tm_put_text(&text, "\"first\": \"p%u\", \"last\": \"p%u\"}", first, last);
    }
    tm_put_text(&text, "]}");
    return text;
}

typedef struct {
    int item, role;
    uint32_t address, bytes;
} claim;

typedef struct {
    const tm_plan *plan;
    const uint8_t *table;
    claim claims[MOST_CLAIMS];
    size_t claim_count;
    int running, stopped;
    uint32_t frame; // that the running part has surely reached
} account;

static void take(account *a, int item, int role, uint32_t address, size_t bytes)
{
    if (bytes == 0)
        return;
    const tm_memory_pool pool = address & OTHER_POOL ? TM_POOL_OTHER : TM_POOL_CHIP;
    const uint32_t pool_bytes = tm_load32(a->table + TABLE_CHIP_POOL_BYTES + 4 * (size_t)pool);
    assert_true((address & ~OTHER_POOL) + bytes <= pool_bytes);
    assert_true(pool_bytes <= a->plan->demo->layout.memory[pool]);
    for (const claim *other = a->claims; other < a->claims + a->claim_count; other++)
        if ((other->item != item || other->role != role) &&
            address < other->address + other->bytes && other->address < address + bytes)
            fail_msg("%s overlaps %s", tm_plan_name(a->plan, item),
                     tm_plan_name(a->plan, other->item));
    assert_true(a->claim_count < MOST_CLAIMS);
    a->claims[a->claim_count++] = (claim){item, role, address, (uint32_t)bytes};
}

// TM_ROLES stands for all.
static void give_up(account *a, int item, int role)
{
    for (size_t i = a->claim_count; i-- > 0;)
        if (a->claims[i].item == item && (role == TM_ROLES || a->claims[i].role == role))
            a->claims[i] = a->claims[--a->claim_count];
}

static void take_blocks(account *a, int item, int from, int until)
{
    for (int block = from; block < until; block++) {
        const uint32_t address = tm_plan_address(a->plan, item, block);
        const tm_block *facts = &a->plan->demo->assets[item].blocks[block];
        assert_true(tm_block_pool(block) == TM_POOL_OTHER || address < OTHER_POOL);
        assert_true(!facts->shuns_chip || address >= OTHER_POOL);
        give_up(a, item, block);
        take(a, item, block, address, facts->size);
    }
}

static void unpack(account *a, const tm_step *step, uint32_t from, uint32_t to)
{
    const size_t bytes = a->plan->demo->assets[step->item].blocks[step->block].contents.size;
    if (a->plan->choices[step->item].strategy != TM_LOAD_PACKED) {
        assert_true(from >= to + tm_plan_packing(a->plan, step->item, step->block)->facts.lead);
        take(a, step->item, step->block, to, from - to);
        give_up(a, step->item, step->block);
    }
    take(a, step->item, step->block, to, bytes);
    give_up(a, step->item, TM_ROLE_PACKED + (int)tm_block_pool(step->block));
}

static void borrow_scratch(account *a, int part, const uint32_t *addresses)
{
    for (int pool = 0; pool < TM_POOLS; pool++)
        take(a, part, TM_ROLE_SCRATCH + pool, addresses[pool],
             a->plan->demo->layout.items[part].part.scratch[pool]);
    for (int pool = 0; pool < TM_POOLS; pool++)
        give_up(a, part, TM_ROLE_SCRATCH + pool);
}

// A tune is silent once a later cue has stopped or replaced it.
static void pass_cues(account *a, uint32_t count)
{
    const tm_cue *cues = a->plan->demo->cues;
    for (uint32_t i = 0; i < count; i++)
        if (cues[i].kind == CUE_STOP || (cues[i].kind == CUE_START && i > 0))
            give_up(a, cues[cues[i].kind == CUE_STOP ? i : i - 1].tune, TM_ROLES);
}

static void play_step(account *a, const tm_step *step, const uint32_t *values)
{
    const tm_demo *demo = a->plan->demo;
    const tm_item *item = &demo->layout.items[step->item];
    const int who = step->item;
    if (step->op == OP_READ) {
        const bool stays_packed = a->plan->choices[who].strategy == TM_LOAD_PACKED;
        take(a, who, stays_packed ? TM_ROLE_PACKED + (int)tm_block_pool(step->block) : step->block,
             values[2], values[1]);
    } else if (step->op == OP_UNZX0 || step->op == OP_INFLATE || step->op == OP_COPY) {
        unpack(a, step, values[0], values[1]);
    } else if (step->op == OP_UNPACK_ORDERED) {
        const int role = TM_ROLE_WORKSPACE + (int)tm_block_pool(step->block);
        take(a, who, role, values[0], tm_plan_packing(a->plan, who, step->block)->facts.workspace);
        unpack(a, step, values[1], values[2]);
        give_up(a, who, role);
    } else if (step->op == OP_RELOCATE) {
        give_up(a, who, step->block); // the lists have served
        take(a, who, step->block, values[1], demo->assets[who].blocks[step->block].data_bytes);
    } else if (step->op == OP_CLEAR) {
        take(a, who, step->block, values[0], values[1]);
    } else if (step->op == OP_ENTER || step->op == OP_PREPARE_TUNE) {
        take_blocks(a, who, 0, TM_OTHER_LATE);
    } else if (step->op == OP_PRECALC) {
        borrow_scratch(a, who, values + 1);
    } else if (step->op == OP_AWAIT_FRAME || step->op == OP_CHANGE_DISK) {
        a->frame = values[0];
    } else if (step->op == OP_PUBLISH && step->operands[1].region == TM_OPERAND_NUMBER) {
        assert_true(a->stopped >= item->file.last ||
                    (a->running == item->file.last && item->file.until > 0 &&
                     a->frame >= (uint32_t)item->file.until));
        give_up(a, who, TM_ROLES);
    } else if (step->op == OP_AWAIT_CUES) {
        pass_cues(a, values[0]);
    } else if (step->op == OP_BEGIN) {
        take_blocks(a, ++a->running, TM_OTHER_LATE, TM_BLOCKS);
        a->frame = 0;
    } else if (step->op == OP_STOP) {
        give_up(a, a->stopped = a->running, TM_ROLES);
    }
}

// Each read finds its stream on the disk that is in the drive, before the end that the drive knows.
static void check_reads(const tm_plan *plan)
{
    tm_disk_contents contents;
    tm_buffer disks[2] = {{0}}, *disk = disks;
    tm_error error;
    assert_ok(tm_plan_contents(plan, &contents, &error), &error);
    assert_ok(tm_floppy_write(&contents, &disks[0], &error), &error);
    assert_ok(tm_floppy_write_second(&contents, &disks[1], &error), &error);
    const uint8_t *table = disks[0].data + BOOT_BYTES;
    uint32_t end = tm_load32(table + TABLE_DATA_END);
    for (const tm_step *step = plan->steps; step < plan->steps + plan->step_count; step++) {
        const uint8_t *values = table + tm_load32(table + TABLE_SCRIPT) + step->offset + 2;
        if (step->op == OP_CHANGE_DISK) {
            disk++;
            end = tm_load32(values + 4);
        } else if (step->op == OP_READ) {
            const tm_bytes stream = tm_plan_stream(plan, step->item, step->block);
            assert_true(tm_load32(values) + tm_load32(values + 4) <= end);
            assert_memory_equal(disk->data + tm_load32(values), stream.data, stream.size);
        }
    }
    assert_int_equal(disk - disks, plan->demo->layout.change.part != TM_UNSET);
    tm_buffer_free(&disks[0]);
    tm_buffer_free(&disks[1]);
    tm_disk_contents_free(&contents);
}

static void check_plan(const tm_plan *plan)
{
    tm_buffer table = {0};
    tm_plan_write_table(plan, &table);
    account a = {.plan = plan, .table = table.data, .running = -1, .stopped = -1};
    const tm_block *kernel = plan->kernel.blocks;
    take(&a, tm_plan_kernel(plan), TM_CHIP_DATA, 0, CHIP_TRACK_BUFFERS + 2 * TRACK_BUFFER_BYTES);
    take(&a, tm_plan_kernel(plan), TM_OTHER_DATA, tm_load32(table.data + TABLE_KERNEL_ADDRESS),
         kernel[TM_OTHER_BSS].size + kernel[TM_OTHER_DATA].contents.size + table.size);
    const uint8_t *script = table.data + tm_load32(table.data + TABLE_SCRIPT);
    for (const tm_step *step = plan->steps; step < plan->steps + plan->step_count; step++) {
        uint32_t values[TM_MAX_OPERANDS] = {0};
        assert_int_equal(tm_load16(script), step->op);
        script += 2;
        for (unsigned i = 0; i < step->operand_count; i++, script += 4)
            values[i] = tm_load32(script);
        play_step(&a, step, values);
    }
    assert_int_equal(a.stopped, plan->demo->last_part);
    tm_buffer_free(&table);
}

// True if it changed anything.
static bool check_tightening(tm_demo *demo, tm_plan *plan)
{
    const uint32_t bytes = plan->data_bytes;
    const bool was_on_time = tm_plan_first_late(plan) == TM_UNSET;
    bool has_changed;
    tm_error error;
    assert_ok(tm_tighten(demo, plan, &has_changed, &error), &error);
    assert_true(has_changed ? plan->data_bytes < bytes : plan->data_bytes == bytes);
    assert_true(!was_on_time || tm_plan_first_late(plan) == TM_UNSET);
    check_plan(plan);
    check_reads(plan);
    return has_changed;
}

TEST(no_accepted_plan_overlaps_live_memory)
{
    tm_random seed = {3}, *random = &seed;
    tm_buffer kernel = test_read_file("%s/floppy_kernel.elf", TM_M68K_DIR);
    const uint8_t bootblock[] = "DOS";
    const tm_plan_options options = {.allow_late = true,
                                     .runtime.bootblock = {bootblock, sizeof bootblock},
                                     .runtime.floppy_kernel = tm_buffer_bytes(&kernel)};
    for (int i = 0; i < PROGRAMS; i++)
        files[i] = random_program(random);
    for (uint32_t i = PROGRAMS; i < TUNE; i++)
        if (i % 2)
            put_noise(&files[i], random, 1 + BELOW(12000));
        else
            packing_put_picture(i, (packing_shape){20, 20 + BELOW(100), 3 + i % 3, i % 4},
                                &files[i]);
    files[TUNE] = test_mod("0 428 1 000, 1 428 2 000, 8 0 0 D00");

    const int rounds = test_is_full() ? 1000 : 150;
    int accepted = 0, tightened = 0;
    tm_pack_cache cache = {.effort = TM_PACK_NORMAL};
    for (int round = 0; round < rounds; round++) {
        tm_buffer text = random_layout(random);
        tm_demo demo;
        tm_plan plan;
        tm_error error;
        assert_ok(tm_demo_load(tm_buffer_bytes(&text), "layout", fetch, false, &demo, &error),
                  &error);
        if (tm_plan_make(&demo, options, &cache, &plan, &error)) {
            check_plan(&plan);
            check_reads(&plan);
            accepted++;
            tightened += check_tightening(&demo, &plan);
        } else {
            assert_refused(false, &error, " memory by ");
        }
        tm_plan_free(&plan);
        tm_demo_free(&demo);
        tm_buffer_free(&text);
    }
    // The sizes must be tight enough for both answers to be common.
    assert_in_range(accepted, rounds / 4, rounds * 9 / 10);
    assert_in_range(tightened, accepted / 4, accepted);
    tm_pack_cache_free(&cache);
    for (size_t i = 0; i < TM_COUNT(files); i++)
        tm_buffer_free(&files[i]);
    tm_buffer_free(&kernel);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_accepted_plan_overlaps_live_memory)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
