// The schedule is written out pass by pass until two passes come out alike. They leave memory in
// the same state, so the first of them can be repeated for ever.
#include "music/plan_commands.h"

#include "base/sort.h"
#include "formats/plan.h"
#include "music/planner.h"

#include <stdlib.h>

enum {
    LAST_LOOPING_PASS = TM_PLANNING_PASSES - 4,
    PACE_BYTES = 4,
    LOAD_BYTES = 18,
    JUMP_BYTES = 6
};

typedef struct {
    const tm_planning_parts *parts;
    uint32_t starts[TM_PLANNING_PIECES]; // of the kept pieces, from the first of them
    tm_buffer out;
    bool paced;                                 // the last command is a pace that takes ticks
    size_t load;                                // where the last load's command is
    uint32_t load_tick, piece, address, offset; // what that load would unpack next
    size_t next_job;
} writer;

static void put_pace(writer *to, uint32_t pairs, bool ends_tick)
{
    uint8_t *last = to->paced ? to->out.data + to->out.size - PACE_BYTES : NULL;
    if (ends_tick && last && tm_load16(last) == pairs && tm_load16(last + 2) < PLAN_MOST_TICKS) {
        tm_store16(last + 2, tm_load16(last + 2) + 1U);
        return;
    }
    tm_put16(&to->out, pairs);
    tm_put16(&to->out, ends_tick);
    to->paced = ends_tick && !to->out.out_of_memory;
}

// Points the unpacker at a byte of a load's piece, unless it is there already.
static void put_load(writer *to, const tm_planning_load *load, uint32_t offset, uint32_t tick)
{
    const tm_planning_needs *needs = to->parts->schedule->needs;
    const tm_planning_pack *pack = to->parts->pack;
    const uint32_t piece = needs->stay_pieces[load->stay], packed = pack->packed_sizes[piece];
    const uint32_t address = to->parts->addresses->at[load->stay];
    if (piece != to->piece || address != to->address || offset != to->offset || offset == packed) {
        const tm_lsp_block block = needs->tune->pieces[piece];
        const bool plain = offset >= packed;
        to->load = to->out.size;
        to->load_tick = tick;
        to->paced = false;
        tm_put8(&to->out, PLAN_LOAD >> 8);
        tm_put8(&to->out, offset && !plain ? pack->bank.data[block.offset + offset - 1] : 0);
        tm_put32(&to->out, plain ? UINT32_MAX : to->starts[piece]);
        tm_put32(&to->out, to->starts[piece] +
                               (plain ? (uint32_t)pack->stored[piece].size - (block.size - offset)
                                      : PLAN_TABLE_BYTES + offset / 2));
        tm_put32(&to->out, PLAN_SAMPLES + address + offset);
        tm_put32(&to->out, 0);
    }
    to->piece = piece;
    to->address = address;
    to->offset = offset;
    if (to->out.out_of_memory)
        return;
    const bool for_ever =
        load->last_use > tm_planner_pass_end(&needs->tune->music.song, TM_PLANNING_PASSES - 1);
    const uint32_t life = for_ever ? UINT32_MAX : load->last_use - to->load_tick;
    uint8_t *field = to->out.data + to->load + LOAD_BYTES - 4;
    tm_store32(field, TM_MAX(tm_load32(field), life));
}

// Unpacks part of a load on one tick.
static void put_work(writer *to, const tm_planning_load *load, uint32_t done, uint32_t pairs,
                     uint32_t tick, bool ends_tick)
{
    const uint32_t piece = to->parts->schedule->needs->stay_pieces[load->stay];
    const uint32_t packed = to->parts->pack->packed_sizes[piece];
    uint32_t offset = load->address - to->parts->addresses->at[load->stay] + done;
    while (pairs > 0) {
        const uint32_t alike = offset < packed ? TM_MIN(pairs, (packed - offset) / 2) : pairs;
        const uint32_t part = TM_MIN(alike, PLAN_MOST_PAIRS);
        put_load(to, load, offset, tick);
        pairs -= part;
        put_pace(to, part, ends_tick && pairs == 0);
        to->offset = offset += 2 * part;
    }
}

static void put_tick(writer *to, uint32_t tick)
{
    const tm_planning_schedule *schedule = to->parts->schedule;
    const tm_planning_job *jobs = (const tm_planning_job *)schedule->jobs.data;
    const size_t count = schedule->jobs.size / sizeof *jobs;
    const uint64_t first = tm_planner_slots_before(schedule, tick);
    const uint64_t end = tm_planner_slots_before(schedule, tick + 1);
    while (first < end && to->next_job < count && jobs[to->next_job].first < end) {
        const tm_planning_job *job = &jobs[to->next_job];
        const uint64_t from = TM_MAX(job->first, first);
        to->next_job += job->end <= end;
        const bool last = job->end >= end || to->next_job == count || job[1].first >= end;
        put_work(to, tm_planner_load(schedule, job->load),
                 job->offset + 2 * (uint32_t)(from - job->first),
                 (uint32_t)(TM_MIN(job->end, end) - from), tick, last);
        if (last)
            return;
    }
    put_pace(to, 0, true);
}

static void put_ticks(writer *to, uint32_t first, uint32_t end)
{
    to->paced = false;
    to->piece = TM_PLANNING_PIECES;
    for (uint32_t tick = first; tick < end; tick++)
        put_tick(to, tick);
}

static int by_slot(const void *first, const void *second)
{
    const tm_planning_job *a = first, *b = second;
    return (a->first > b->first) - (a->first < b->first);
}

// Sets `*loop` to where the repeated commands begin, if the schedule settles.
static bool put_passes(writer *to, size_t *loop)
{
    tm_planning_schedule *schedule = to->parts->schedule;
    const tm_song *song = &schedule->needs->tune->music.song;
    if (schedule->jobs.size)
        tm_stable_sort(schedule->jobs.data, schedule->jobs.size / sizeof(tm_planning_job),
                       sizeof(tm_planning_job), by_slot);
    to->out.size = to->next_job = 0;
    to->piece = TM_PLANNING_PIECES;
    for (size_t i = 0; i < tm_planner_load_count(schedule); i++) {
        const tm_planning_load *load = tm_planner_load(schedule, i);
        if (load->release == 0 && to->parts->kept >> schedule->needs->stay_pieces[load->stay] & 1)
            put_work(to, load, 0, load->size / 2, 0, false);
    }
    put_ticks(to, 0, tm_planner_pass_end(song, 0));
    *loop = to->out.size;
    put_ticks(to, tm_planner_pass_end(song, 0), tm_planner_pass_end(song, 1));
    for (size_t pass = 1; pass <= LAST_LOOPING_PASS; pass++) {
        const size_t next = to->out.size;
        put_ticks(to, tm_planner_pass_end(song, pass), tm_planner_pass_end(song, pass + 1));
        if (to->out.out_of_memory ||
            tm_bytes_equal((tm_bytes){to->out.data + *loop, next - *loop},
                           (tm_bytes){to->out.data + next, to->out.size - next})) {
            to->out.size = next;
            return true;
        }
        *loop = next;
    }
    return false;
}

// Makes offsets count from the start of the file, now that the list's length is known.
static void put_list(const writer *to, size_t loop, tm_buffer *file)
{
    const uint32_t list = (uint32_t)file->size;
    const uint32_t pieces = list + (uint32_t)to->out.size + JUMP_BYTES;
    for (size_t at = 0; at < to->out.size;) {
        uint8_t *command = to->out.data + at;
        const bool load = tm_load16(command) >= PLAN_LOAD;
        if (load) {
            const uint32_t table = tm_load32(command + 2);
            tm_store32(command + 2, table == UINT32_MAX ? 0 : pieces + table);
            tm_store32(command + 6, pieces + tm_load32(command + 6));
        } else if (at == loop && at + PACE_BYTES == to->out.size) {
            tm_store16(command + 2, PLAN_MOST_TICKS); // an idle loop need not jump so often
        }
        at += load ? LOAD_BYTES : PACE_BYTES;
    }
    tm_put_bytes(file, tm_buffer_bytes(&to->out));
    tm_put16(file, PLAN_JUMP);
    tm_put32(file, list + (uint32_t)loop);
}

bool tm_planner_put_commands(const tm_planning_parts *parts, uint32_t rate, tm_buffer *file,
                             tm_error *error)
{
    writer to = {.parts = parts};
    for (size_t piece = 0, start = 0; piece < TM_PLANNING_PIECES; piece++) {
        to.starts[piece] = (uint32_t)start;
        start += parts->kept >> piece & 1 ? parts->pack->stored[piece].size : 0;
    }
    size_t loop = 0;
    for (; rate <= TM_SAMPLE_PLAN_RATE_LIMIT / 2; rate++) {
        tm_planner_set_rate(parts->schedule, rate);
        tm_planner_find_jobs(parts->schedule, TM_PLANNING_PASSES);
        if (parts->schedule->late_pairs == 0 && put_passes(&to, &loop))
            break;
    }
    const bool ok = tm_planner_schedule_check(parts->schedule, error) &&
                    tm_buffer_check(&to.out, error) &&
                    (rate <= TM_SAMPLE_PLAN_RATE_LIMIT / 2 ||
                     TM_FAIL(error, "cannot keep up with its loop; give it more chip RAM"));
    if (ok)
        put_list(&to, loop, file);
    for (size_t piece = 0; ok && piece < TM_PLANNING_PIECES; piece++)
        if (parts->kept >> piece & 1)
            tm_put_bytes(file, tm_buffer_bytes(&parts->pack->stored[piece]));
    tm_buffer_free(&to.out);
    return ok;
}
