#include "machine/machine.h"

#include "formats/table.h"
#include "machine/clocks.h"

#include <stddef.h>

#define AMIGA_POOLS(chip_kb, other_kb)                                                             \
    {                                                                                              \
        [TM_POOL_CHIP] = {(chip_kb) << 10, CHIP_LEAST_BYTES, 2 << 20},                             \
        [TM_POOL_OTHER] = {(other_kb) << 10, 0, 256 << 20},                                        \
    }

static const char *const pool_names[] = {"chip", "other", NULL};

static const tm_clock_facts pal_amiga = {
    .cycle_hz = TM_CPU_HZ,
    .cycles_per_line = TM_CYCLES_PER_LINE,
    .lines_per_frame = TM_LINES_PER_FRAME,
    .nominal_rate = 50,
};

static const tm_floppy_facts amiga_floppy = {
    .bytes = DISK_BYTES,
    .track_bytes = DISK_TRACK_BYTES,
    .sector_bytes = DISK_SECTOR_BYTES,
    .boot_bytes = BOOT_BYTES,
    // 206 ms of reading, and on average 24 ms of stepping and waiting for a sync word.
    .track_seconds = 0.230,
    .spin_up_seconds = 0.5,
    .homing_seconds = 0.2,
    .track_cycles = WORK_TRACK_TURNS * WORK_TURN_CYCLES,
    .sector_cycles = WORK_SECTOR_TURNS * WORK_TURN_CYCLES,
    .kernel_chip_bytes = CHIP_TRACK_BUFFERS + 2 * TRACK_BUFFER_BYTES,
};
_Static_assert(DISK_BYTES / DISK_TRACK_BYTES <= TM_MAX_TRACKS, "raise TM_MAX_TRACKS");

// A plain IDE drive, which the CPU serves. Its two rates are assumed, not measured.
static const tm_hard_disk_facts amiga_hard_disk = {
    .bytes_per_second = 1e6,
    .seek_seconds = 0.03,
    .kernel_chip_bytes = CHIP_KERNEL_END,
    .program_folder = "PROGDIR:",
};

// The kernel's timer makes the frames, whatever the monitor shows, and its counts are the lines.
static const tm_clock_facts falcon_timer = {
    .cycle_hz = 50 * 768 * 185,
    .cycles_per_line = 185,
    .lines_per_frame = 768,
    .nominal_rate = 50,
};

// Assumed as well. The desktop makes a program's folder the current one.
static const tm_hard_disk_facts falcon_hard_disk = {
    .bytes_per_second = 1e6,
    .seek_seconds = 0.03,
    .kernel_chip_bytes = FALCON_CHIP_KERNEL_END,
    .program_folder = "",
};

#define AMIGA                                                                                      \
    .pool_names = pool_names, .clocks = &pal_amiga, .bus_penalty = 1.03, .floppy = &amiga_floppy,  \
    .hard_disk = &amiga_hard_disk

// With fast RAM; its pools leave room for AmigaOS.
#define A1200                                                                                      \
    AMIGA, .colors = {.gun_bits = 8, .registers = 256}, .has_68020 = true,                         \
           .pools = AMIGA_POOLS(1536, 6144)

const char *const tm_machine_names[] = {[TM_MACHINE_A500] = "A500",
                                        [TM_MACHINE_A1200] = "A1200",
                                        [TM_MACHINE_A1200_030] = "A1200-030",
                                        [TM_MACHINE_FALCON] = "Falcon",
                                        NULL};

const tm_machine tm_machines[] = {
    [TM_MACHINE_A500] =
        {
            AMIGA,
            .colors = {.gun_bits = 4, .registers = 32},
            .pools = AMIGA_POOLS(512, 512),
            .speeds = {.unpacking = 1, .unpacking_to_chip = 1, .idling = 1, .idling_in_chip = 1},
        },
    // These speeds are FS-UAE's, and tests/target/machine_speed_test.sh measures them.
    [TM_MACHINE_A1200] =
        {
            A1200,
            .speeds =
                {.unpacking = 3, .unpacking_to_chip = 2.3, .idling = 3.3, .idling_in_chip = 2.7},
        },
    [TM_MACHINE_A1200_030] =
        {
            A1200,
            .speeds = {.unpacking = 11.5, .unpacking_to_chip = 4.2, .idling = 13.2},
        },
    // Of 4 MB, the rest is for TOS, the desktop's screen and the kernel. The speeds are
    // Hatari's.
    [TM_MACHINE_FALCON] =
        {
            .colors = {.gun_bits = 6, .registers = 256},
            .has_68020 = true,
            .is_falcon = true,
            .pool_names = pool_names,
            .pools = {[TM_POOL_CHIP] = {3456 << 10, FALCON_CHIP_LEAST_BYTES, 14 << 20},
                      [TM_POOL_OTHER] = {0, 0, 256 << 20}},
            .clocks = &falcon_timer,
            .speeds = {.unpacking = 6.2, .unpacking_to_chip = 6.2, .idling = 7.4},
            .bus_penalty = 1.03,
            .hard_disk = &falcon_hard_disk,
        },
};
