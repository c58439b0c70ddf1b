// Settles how, when and where everything in a demo is loaded, or says why that cannot be done.
#ifndef TM_SHOW_PLAN_H
#define TM_SHOW_PLAN_H

#include "disk/pack_cache.h"
#include "show/demo.h"
#include "show/placement.h"

// A floppy; a program with a data file; or one that holds its data itself.
typedef enum { TM_MEDIUM_FLOPPY, TM_MEDIUM_DRAWER, TM_MEDIUM_PROGRAM } tm_medium;

// The files that the build makes from target/.
typedef struct {
    tm_bytes bootblock, floppy_kernel, system_kernel, falcon_kernel;
} tm_runtime;

typedef struct {
    tm_medium medium;
    bool allow_late, keys;
    bool links_part;       // the one part's hunks become the program's own, for a debugger
    bool hinders_drive;    // each part's reads begin at a track's end, which is their worst place
    const char *data_name; // in a drawer
    tm_runtime runtime;
} tm_plan_options;

// An item's regions: its blocks, then one for each pool's packed data, for the workspace that
// unpacks it, and for its scratch memory.
enum {
    TM_ROLE_PACKED = TM_BLOCKS,
    TM_ROLE_WORKSPACE = TM_ROLE_PACKED + TM_POOLS,
    TM_ROLE_SCRATCH = TM_ROLE_WORKSPACE + TM_POOLS,
    TM_ROLES = TM_ROLE_SCRATCH + TM_POOLS,
};

// A "slot" is the stretch of the script that runs while one part plays, and has that part's
// number. The start-up has the number before the first part's.
typedef struct {
    int slot; // in which the item is loaded, or TM_UNSET if it is not needed
    tm_strategy strategy;
    tm_pack_method methods[TM_BLOCKS];
    const tm_packing *packings[TM_BLOCKS][TM_PACK_METHODS]; // those asked for so far
    bool is_barred[TM_BLOCKS][TM_PACK_METHODS];             // for want of a workspace
    bool is_spilled[TM_ROLES]; // put in chip RAM because the other pool is full
} tm_choice;

// What follows from the choices. Times are demo frames; the start-up's are negative.
typedef struct {
    uint32_t disk_offset, disk_bytes; // within the data
    uint32_t first_step, begin_step;
    int32_t gap; // black frames before a part
    double load_start, ready;
    double margin; // frames to spare, or negative if late
    int32_t begin;
    double dry_frames, dry_time; // the most that a piece of a volume stream is late, and when
    uint64_t alone[TM_POOLS], beside[TM_LOAD_AUTO][TM_POOLS]; // 0 where it does not apply
} tm_outcome;

// TM_OPERAND_LAST_END stands for the end of the last disk's data.
enum { TM_OPERAND_NUMBER = -1, TM_OPERAND_DATA = -2, TM_OPERAND_LAST_END = -3 };
enum { TM_MAX_OPERANDS = 2 + TM_GROUP_LISTS };

typedef struct {
    int region; // `value` is an offset into this region or into the data, or a plain number
    uint32_t value;
} tm_operand;

typedef struct {
    int op, slot, item, block;
    tm_operand operands[TM_MAX_OPERANDS];
    unsigned operand_count;
    uint32_t offset; // in the script
    double cycles;   // of a 68000, apart from reading
    uint64_t live[TM_POOLS];
    double time; // at which it begins
} tm_step;

// The bytes for want of which a plan was refused, if any.
typedef struct {
    uint32_t disk, other;
    bool can_help[TM_MAX_ITEMS]; // by being smaller
} tm_shortfall;

typedef struct {
    const tm_demo *demo;
    tm_plan_options options;
    tm_pack_cache *cache;
    tm_asset kernel; // counts as the item after the last
    tm_choice *choices;
    tm_outcome *outcomes;
    tm_region *regions; // TM_ROLES for each item
    tm_buffer step_memory;
    tm_step *steps;
    uint32_t step_count, script_bytes, table_bytes;
    uint32_t data_offset, data_bytes; // on the floppy, the data follow the table and the kernel
    int change_slot;                  // from which on the second disk is read, or TM_UNSET
    uint32_t change_offset;           // within the data: where that disk's share begins
    uint64_t pool_bytes[TM_POOLS];
    bool is_measured; // the margins come from the emulator
    tm_shortfall shortfall;
} tm_plan;

// The demo and the cache must outlive the plan. After a failure, only its `shortfall` is left.
bool tm_plan_make(const tm_demo *demo, tm_plan_options options, tm_pack_cache *cache, tm_plan *plan,
                  tm_error *error);

// Plans some of another plan's parts with that plan's choices, or fails if they do not fit.
bool tm_plan_follow(const tm_plan *whole, const tm_demo *demo, tm_plan_options options,
                    tm_plan *plan, tm_error *error);
void tm_plan_free(tm_plan *plan);

static inline int tm_plan_kernel(const tm_plan *plan)
{
    return plan->demo->layout.item_count;
}

static inline tm_region *tm_plan_region(const tm_plan *plan, int item, int role)
{
    return &plan->regions[item * TM_ROLES + role];
}

static inline const tm_machine *tm_plan_machine(const tm_plan *plan)
{
    return plan->demo->layout.machine;
}

static inline double tm_plan_frame_rate(const tm_plan *plan)
{
    return tm_machine_frame_rate(tm_plan_machine(plan));
}

static inline int tm_plan_disk_count(const tm_plan *plan)
{
    return plan->change_slot == TM_UNSET ? 1 : 2;
}

// The disk, from 0, that is read during a slot.
static inline int tm_plan_disk_in(const tm_plan *plan, int slot)
{
    // A change before the first part comes after the start-up's loads.
    return plan->change_slot != TM_UNSET &&
           slot >= TM_MAX(plan->change_slot, plan->demo->first_part);
}

static inline int tm_plan_disk_of(const tm_plan *plan, int item)
{
    return item == tm_plan_kernel(plan) ? 0 : tm_plan_disk_in(plan, plan->choices[item].slot);
}

// Where on that disk an offset within the data lies, and the bytes of it that are in use.
uint32_t tm_plan_disk_place(const tm_plan *plan, int disk, uint32_t offset);
uint32_t tm_plan_disk_used(const tm_plan *plan, int disk);

// The 68000 cycles that the launcher gets through in a frame with nothing else to do.
double tm_plan_cycles_per_frame(const tm_plan *plan);

// For a forecast that is written down, and must not be understated.
double tm_round_up_to_tenths(double time);

const tm_asset *tm_plan_asset(const tm_plan *plan, int item);
const char *tm_plan_name(const tm_plan *plan, int item);

// The memory that the item itself holds once it is complete.
void tm_plan_own_bytes(const tm_plan *plan, int item, uint64_t bytes[TM_POOLS]);

// The packer that the item may have, and the name of the one that its largest block got.
tm_packer tm_plan_packer(const tm_plan *plan, int item);
const char *tm_plan_packer_name(const tm_plan *plan, int item);

// Whether that packer lets the builder move a block to a method that is tighter than ZX0.
bool tm_plan_allows(const tm_plan *plan, int item, tm_pack_method method);

// What a block would gain by another packing; both are 0 for none.
typedef struct {
    int64_t bytes;
    double worth; // the bytes for each added cycle
} tm_saving;
tm_saving tm_plan_change_to(const tm_plan *plan, int item, int block, const tm_packing *packing);

// How the block lies on the disk: NULL if it is stored as it is.
const tm_packing *tm_plan_packing(const tm_plan *plan, int item, int block);
tm_bytes tm_plan_stream(const tm_plan *plan, int item, int block);

// A number, never 0, for all the choices on which the work in a part's gap depends.
uint32_t tm_plan_gap_kind(const tm_plan *plan, int item);

// How far one load may fall behind the drive's average, and the launcher in noticing.
double tm_plan_slack_frames(const tm_plan *plan);

// The item whose load is the first to be late, or TM_UNSET.
int tm_plan_first_late(const tm_plan *plan);
tm_error tm_plan_describe_lateness(const tm_plan *plan, int index);

// Fails with that, or else with music that runs dry.
bool tm_plan_check_times(const tm_plan *plan, tm_error *error);

// Says when a volume stream runs dry, and what would cure it.
tm_error tm_plan_describe_drought(const tm_plan *plan, int tune);

#endif
