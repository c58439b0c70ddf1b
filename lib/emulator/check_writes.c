// Two means are used. A watch stops at the very instruction, but slows the emulator by a third, so
// it is on only while a part's code is new and for a share of the time after that. Guards hold a
// pattern that is compared now and then; they miss a write that jumps over them, but no frame.
#include "emulator/check_writes.h"

#include "emulator/uae_debugger.h"
#include "exe/chips.h"
#include "exe/entry.h"
#include "formats/table.h"

#include <string.h>

enum {
    FIRST_LOOKS_WATCHED = 4,
    LOOKS_BETWEEN_WATCHES = 16,
    GUARD_PATTERN = 0x01fea5c3, // the copper takes it for no operation
    STACK_SLACK = 128,          // the launcher's own calls lie between its stack's top and the stop
    LARGEST_LOCAL_BYTES = 0x10000,
    NEAR_BYTES = 4096, // after a guard, within which a write is taken for an overrun
    VECTOR_BYTES = 0x400,
    // No machine has memory here. A precalculation gets it in place of scratch that it was not
    // given.
    NO_SCRATCH = 0xf10000,
    NO_SCRATCH_BYTES = 0x30000,
};

enum { FALCON_ADDRESSES = 0xffffff, FALCON_HARDWARE = 0xff8000 };

enum { LEVEL1_VECTOR = 0x64, LEVEL2_VECTOR = 0x68, LEVEL6_VECTOR = 0x78 };

// AmigaOS
enum {
    EXEC_BASE = 4,
    EXEC_SUPERVISOR_STACK_LOWER = 58,
    EXEC_THIS_TASK = 276,
    TASK_STACK_LOWER = 58
};

enum { MAIN_STACK, LAUNCHER_STACK, SUPERVISOR_STACK };

static const char *const stack_users[TM_STACKS] = {
    "the main routine", "the entry, precalculation and set-up",
    "the tick, vertical-blank and interrupt routines"};

static uint32_t table_long(const tm_inspection *in, int field)
{
    return tm_load32(in->map.subject->table + field);
}

void tm_write_check_start(tm_write_check *check, tm_inspection *in)
{
    uint32_t tops[TM_STACKS] = {in->stop.a[0], in->stop.a[7], in->stop.supervisor_stack};
    uint32_t floors[TM_STACKS] = {0};
    if (in->map.subject->is_falcon) {
        // The launcher and the interrupts share one stack, of three times the size.
        tops[LAUNCHER_STACK] -= 2 * (PART_STACK_BYTES + STACK_GUARD_BYTES);
        tops[SUPERVISOR_STACK] = tops[LAUNCHER_STACK];
    } else if (!in->map.subject->is_floppy) {
        const uint32_t exec = tm_debugger_read32(&in->debugger, EXEC_BASE),
                       task = tm_debugger_read32(&in->debugger, exec + EXEC_THIS_TASK);
        floors[LAUNCHER_STACK] = tm_debugger_read32(&in->debugger, task + TASK_STACK_LOWER);
        floors[SUPERVISOR_STACK] =
            tm_debugger_read32(&in->debugger, exec + EXEC_SUPERVISOR_STACK_LOWER);
    }
    for (int i = 0; i < TM_STACKS; i++) {
        // The system's stacks may have no more than is promised, and then give up their end.
        const uint32_t from =
            TM_MAX(tops[i] - PART_STACK_BYTES - STACK_GUARD_BYTES + STACK_SLACK, floors[i]);
        const uint32_t until = TM_MAX(tops[i] - PART_STACK_BYTES, from + HUNK_GUARD_BYTES);
        check->below_stacks[i].from = from;
        check->below_stacks[i].until = until;
        tm_debugger_fill(&in->debugger, until - HUNK_GUARD_BYTES, GUARD_PATTERN,
                         HUNK_GUARD_BYTES / 4);
    }
}

static void accuse_of_overflow(tm_inspection *in, int stack, uint32_t writer)
{
    TM_ACCUSE(in, writer,
              "The stack of %s overflows its %d bytes; make large local variables static, or nest "
              "fewer calls.",
              stack_users[stack], PART_STACK_BYTES);
}

static void accuse_of_overrun(tm_inspection *in, const tm_map_range *guard, uint32_t address,
                              uint32_t writer, const char *who)
{
    const char *label = tm_map_range_text(guard, "label"), *hunk = tm_map_range_text(guard, "hunk");
    const uint32_t reach = address - guard->address + 1;
    tm_error what;
    if (hunk[0])
        tm_error_set(&what, "%s of \"%s\"%s%s; reserve more there", hunk, guard->owner,
                     label[0] ? ", whose last label is " : "", label);
    else
        tm_error_set(&what, "%s scratch memory of \"%s\"; raise that in its \"precalc\"",
                     tm_map_range_text(guard, "pool"), guard->owner);
    TM_ACCUSE(in, writer, "%s reaches %u byte%s past the %s, or write less.", who, reach,
              reach == 1 ? "" : "s", what.message);
}

// The first byte that no longer holds the pattern, or 0.
static uint32_t find_damage(tm_inspection *in, uint32_t guard)
{
    uint8_t bytes[HUNK_GUARD_BYTES], pattern[4];
    tm_store32(pattern, GUARD_PATTERN);
    tm_debugger_read(&in->debugger, guard, bytes, sizeof bytes);
    for (uint32_t i = 0; i < sizeof bytes && !in->debugger.is_lost; i++)
        if (bytes[i] != pattern[i % 4])
            return guard + i;
    return 0;
}

void tm_write_check_guards(const tm_write_check *check, tm_inspection *in)
{
    for (int i = 0; i < TM_STACKS; i++)
        if (find_damage(in, check->below_stacks[i].until - HUNK_GUARD_BYTES))
            accuse_of_overflow(in, i, 0);
    for (tm_map_range guard = {0}; tm_memory_map_next(&in->map, "guards", &guard);) {
        const uint32_t damage = guard.is_live ? find_damage(in, guard.address) : 0;
        if (damage)
            accuse_of_overrun(in, &guard, damage, 0, "A write");
    }
}

static void switch_watches(const tm_write_check *check, tm_inspection *in, bool on)
{
    // No code runs where the missing scratch memory lies, so that watch costs nothing.
    tm_write_watch watches[TM_WRITE_WATCHES] = {0};
    for (int i = 0; i < TM_WRITE_WATCHES; i++)
        if (on || check->forbidden[i].address == NO_SCRATCH)
            watches[i] = check->forbidden[i];
    if (tm_inspection_has_watches(in))
        tm_debugger_watch(&in->debugger, TM_DMA_WATCHES, watches, TM_WRITE_WATCHES);
}

static void fill_new_guards(const tm_write_check *check, tm_inspection *in)
{
    tm_memory_map before = in->map;
    before.script_offset = check->previous_step;
    for (tm_map_range now = {0}, then = {0}; tm_memory_map_next(&in->map, "guards", &now) &&
                                             tm_memory_map_next(&before, "guards", &then);)
        if (now.is_live && !then.is_live) {
            switch_watches(check, in, false); // they would take this for the demo's doing
            tm_debugger_fill(&in->debugger, now.address, GUARD_PATTERN, HUNK_GUARD_BYTES / 4);
        }
}

static bool has_scratch(const tm_inspection *in, tm_memory_pool pool)
{
    for (tm_map_range guard = {0}; tm_memory_map_next(&in->map, "guards", &guard);)
        if (guard.is_live && strcmp(tm_map_range_text(&guard, "pool"),
                                    in->map.subject->machine->pool_names[pool]) == 0)
            return true;
    return false;
}

// The step's operands are the part's number, and an address for each pool.
static void divert_missing_scratch(tm_inspection *in)
{
    for (tm_memory_pool pool = 0; pool < TM_POOLS; pool++)
        if (!has_scratch(in, pool))
            tm_debugger_fill(&in->debugger, in->table + in->map.script_offset + 6 + 4 * pool,
                             NO_SCRATCH + pool * NO_SCRATCH_BYTES - in->map.chip_pool, 1);
}

// Joins it to a range that it touches. Those that come after the last watch is taken are left out.
static void forbid(tm_write_check *check, uint32_t from, uint32_t until)
{
    for (tm_write_watch *watch = check->forbidden; watch < check->forbidden + TM_WRITE_WATCHES;
         watch++) {
        if (watch->bytes && watch->address != until && watch->address + watch->bytes != from)
            continue;
        watch->address = watch->bytes ? TM_MIN(watch->address, from) : from;
        watch->bytes += until - from;
        return;
    }
}

static void forbid_free_memory(tm_write_check *check, const tm_inspection *in, uint32_t from,
                               uint32_t bytes)
{
    for (const uint32_t end = from + bytes; from < end;) {
        tm_map_range next = {.address = end};
        for (tm_map_range span = {0}; tm_memory_map_next(&in->map, "spans", &span);)
            if (span.is_live && span.address + span.bytes > from && span.address < next.address)
                next = span;
        if (next.address > from)
            forbid(check, from, next.address);
        from = next.address + next.bytes;
    }
}

static bool is_time_to_watch(const tm_inspection *in)
{
    const bool is_new =
        in->stop.d[1] == INSPECT_STEP && (in->op == OP_ENTER || in->op == OP_PRECALC);
    return is_new || in->looks < FIRST_LOOKS_WATCHED || in->looks % LOOKS_BETWEEN_WATCHES == 0;
}

void tm_write_check_step(tm_write_check *check, tm_inspection *in)
{
    const bool has_spans = tm_memory_map_next(&in->map, "spans", &(tm_map_range){0});
    fill_new_guards(check, in);
    check->previous_step = in->map.script_offset;
    memset(check->forbidden, 0, sizeof check->forbidden);
    for (int i = 0; i < TM_STACKS; i++)
        forbid(check, check->below_stacks[i].from, check->below_stacks[i].until);
    forbid(check, 0, TM_LEVEL3_VECTOR);
    forbid(check, TM_LEVEL3_VECTOR + (tm_inspection_runs_standalone(in) ? 4 : 0), VECTOR_BYTES);
    if (has_spans && in->op == OP_PRECALC) {
        divert_missing_scratch(in);
        forbid(check, NO_SCRATCH, NO_SCRATCH + TM_POOLS * NO_SCRATCH_BYTES);
    }
    for (tm_map_range guard = {0}; tm_memory_map_next(&in->map, "guards", &guard);)
        if (guard.is_live)
            forbid(check, guard.address, guard.address + guard.bytes);
    if (has_spans) {
        forbid_free_memory(check, in, in->map.chip_pool, table_long(in, TABLE_CHIP_POOL_BYTES));
        forbid_free_memory(check, in, in->map.other_pool, table_long(in, TABLE_OTHER_POOL_BYTES));
    }
    switch_watches(check, in, is_time_to_watch(in));
}

void tm_write_check_frame(const tm_write_check *check, tm_inspection *in)
{
    tm_write_check_guards(check, in);
    switch_watches(check, in, is_time_to_watch(in));
}

// The kernel sets these for a stand-alone part, and for a swap on a chosen line.
static bool is_kernels_own(const tm_inspection *in)
{
    const uint32_t vector = in->stop.address & ~3U;
    const char *owner = tm_memory_map_find(&in->map, in->stop.writer).owner;
    return (vector == LEVEL2_VECTOR || vector == TM_LEVEL3_VECTOR || vector == LEVEL6_VECTOR) &&
           (!in->map.subject->map || (owner && strcmp(owner, TM_KERNEL_NAME) == 0));
}

static void blame_on_vectors(tm_inspection *in)
{
    const uint32_t address = in->stop.address, writer = in->stop.writer;
    if (address >= VECTOR_BYTES || !writer)
        return;
    if (tm_address_is_in_rom(writer))
        TM_ACCUSE(in, writer,
                  "The ROM is starting again; do not reset the machine, or jump into the ROM.");
    else if ((address & ~3U) == TM_LEVEL3_VECTOR && in->op != OP_ENTER)
        TM_ACCUSE(
            in, writer,
            "A part sets the level 3 vector; use TM_VBLANK and the hooks or, " TM_STANDALONE_CURE
            ".");
    else if (address >= LEVEL1_VECTOR && address < LEVEL6_VECTOR + 4 &&
             tm_inspection_runs_standalone(in))
        TM_ACCUSE(
            in, writer,
            "A stand-alone part sets the vector at $%02x, and only that of level 3 is its own; "
            "leave the music and the keyboard to the kernel.",
            address & ~3U);
}

static void blame_on_map(tm_inspection *in, const char *who)
{
    const uint32_t address = in->stop.address;
    tm_map_range nearest = {0}, former = {0};
    for (tm_map_range guard = {0}; tm_memory_map_next(&in->map, "guards", &guard);)
        if (guard.is_live && address - guard.address < NEAR_BYTES &&
            guard.address > nearest.address)
            nearest = guard;
    for (tm_map_range span = {0}; tm_memory_map_next(&in->map, "spans", &span);)
        if (span.has_begun && tm_map_range_holds(&span, address) &&
            cJSON_IsTrue(tm_json_member(span.entry, "scratch")))
            former = span;
    if (former.entry && !tm_map_range_holds(&nearest, address))
        TM_ACCUSE(in, in->stop.writer,
                  "%s goes to the scratch memory of \"%s\", which is gone after its "
                  "precalculation; keep what must last in BSS.",
                  who, former.owner);
    else if (nearest.entry)
        accuse_of_overrun(in, &nearest, address, in->stop.writer, who);
    else
        TM_ACCUSE(in, in->stop.writer,
                  "%s goes to $%08x, which %s; use only the part's own hunks, and files that are "
                  "loaded.",
                  who, address,
                  address < VECTOR_BYTES ? "holds the processor's vectors" : "no part was given");
}

// A large local variable may reach beyond the guard, and then the stack pointer shows it.
static void blame_on_stack(const tm_write_check *check, tm_inspection *in)
{
    const uint32_t address = in->stop.address, pointer = in->stop.a[7];
    const bool is_supervisor = pointer == in->stop.supervisor_stack;
    int nearest = -1;
    uint32_t least_depth = LARGEST_LOCAL_BYTES;
    for (int i = 0; i < TM_STACKS; i++) {
        const uint32_t until = check->below_stacks[i].until, depth = until - address;
        const bool is_in_guard = address + 4 > check->below_stacks[i].from && address < until;
        if (is_in_guard || (is_supervisor == (i == SUPERVISOR_STACK) && depth < least_depth &&
                            until - pointer >= depth && until - pointer < LARGEST_LOCAL_BYTES)) {
            nearest = i;
            least_depth = depth;
        }
    }
    if (nearest >= 0)
        accuse_of_overflow(in, nearest, in->stop.writer);
}

static void blame_on_scratch(tm_inspection *in, uint32_t address, uint32_t writer)
{
    if (address - NO_SCRATCH < TM_POOLS * NO_SCRATCH_BYTES) {
        const unsigned pool = (address - NO_SCRATCH) / NO_SCRATCH_BYTES;
        const tm_subject *subject = in->map.subject;
        const char *name = subject->machine->pool_names[pool],
                   *part = in->part_of_step < subject->part_count
                               ? subject->parts[in->part_of_step].id
                               : "";
        TM_ACCUSE(in, writer,
                  "The precalculation of \"%s\" writes to %s scratch memory (a%u), and the layout "
                  "gives it none; add \"precalc\": {\"%s\": SIZE} to the part.",
                  part, name, pool, name);
    }
}

void tm_write_check_bus_error(tm_inspection *in, uint32_t address, bool is_in_main)
{
    blame_on_scratch(in, address, in->stop.d[7]);
    if (is_in_main && (address & FALCON_ADDRESSES) >= FALCON_HARDWARE)
        TM_ACCUSE(in, in->stop.d[7],
                  "A main routine cannot reach the Falcon's hardware; do that in the set-up, the "
                  "tick or the vertical blank.");
}

void tm_write_check_hit(const tm_write_check *check, tm_inspection *in)
{
    const uint32_t address = in->stop.address;
    if (is_kernels_own(in))
        return;
    blame_on_stack(check, in);
    blame_on_vectors(in);
    blame_on_scratch(in, address, in->stop.writer);
    blame_on_map(in, in->stop.writer ? "A write" : "A blit");
}

void tm_write_check_reserve(const tm_write_check *check, tm_inspection *in, uint32_t bytes)
{
    for (int i = 0; i < TM_STACKS; i++) {
        const uint32_t room = in->stop.a[7] - check->below_stacks[i].until;
        if (room <= PART_STACK_BYTES + STACK_SLACK && bytes > room)
            accuse_of_overflow(in, i, in->stop.program_counter);
    }
}
