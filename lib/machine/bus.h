// The chip bus of a PAL Amiga 500, which the CPU shares even when it runs from slow RAM.
// A slot is two CPU cycles. docs/effects/speedcode.md compares these sums with the emulator.
#ifndef TM_MACHINE_BUS_H
#define TM_MACHINE_BUS_H

#include "machine/clocks.h"

enum {
    TM_CYCLES_PER_SLOT = 2,
    TM_SLOTS_PER_LINE = TM_CYCLES_PER_LINE / TM_CYCLES_PER_SLOT,
    TM_SLOTS_PER_FRAME = TM_SLOTS_PER_LINE * TM_LINES_PER_FRAME,
    TM_REFRESH_SLOTS_PER_LINE = 4,
    TM_COPPER_MOVE_SLOTS = 2,
    TM_COPPER_WAIT_SLOTS = 3,

    // The blitter's slots for each word, by its channels.
    TM_BLIT_MERGE_SLOTS = 3, // A, B, D
    TM_BLIT_MOST_ROWS = 1024,

    // From the end of one blit of target/amiga/c2p/queue.s to the start of the next, and back to
    // work.
    TM_QUEUED_BLIT_CYCLES = 774,
};

// What a lores display takes from the bus in each frame.
typedef struct {
    unsigned width, lines, planes;
    unsigned copper_slots;
} tm_bus_display;

static inline unsigned tm_bus_free_slots(tm_bus_display display)
{
    return TM_SLOTS_PER_FRAME - TM_REFRESH_SLOTS_PER_LINE * TM_LINES_PER_FRAME -
           display.width / 16 * display.lines * display.planes - display.copper_slots;
}

// How many cycles pass while the CPU does `cpu_cycles` of work that never leaves the bus alone, and
// the blitter, not hogging it, needs `blit_slots`. For up to four planes.
//
// By itself the CPU uses every other slot, and the planes fit in between. While the blitter runs,
// no slot goes unused, and the CPU gets one for every three or so of the blitter's.
static inline double tm_bus_cycles(tm_bus_display display, double cpu_cycles, double blit_slots)
{
    const double blitter_slots_an_access = 3;
    const double free_share = (double)tm_bus_free_slots(display) / TM_SLOTS_PER_FRAME;
    const double copper_share = (double)display.copper_slots / TM_SLOTS_PER_FRAME;
    const double accesses = cpu_cycles / 4, most_shared = blit_slots / blitter_slots_an_access;
    const double shared = accesses < most_shared ? accesses : most_shared;
    return (blit_slots + shared) / free_share * TM_CYCLES_PER_SLOT +
           (accesses - shared) * 4 / (1 - 2 * copper_share);
}

// The same with the blitter kept to the borders until the CPU has finished. There the CPU gets one
// slot in five for as long as the blitter runs, and not one in two.
static inline double tm_bus_cycles_in_borders(tm_bus_display display, double cpu_cycles,
                                              double blit_slots)
{
    const double lost_share = 0.6, lost_a_slot = 1.5; // of the CPU's time; of its cycles
    const double free_share = (double)tm_bus_free_slots(display) / TM_SLOTS_PER_FRAME;
    const double copper_share = (double)display.copper_slots / TM_SLOTS_PER_FRAME;
    const double slowed = lost_share * (1 - (double)display.lines / TM_LINES_PER_FRAME);
    const double most_shared = cpu_cycles * slowed / (1 - slowed) / lost_a_slot;
    const double shared = blit_slots < most_shared ? blit_slots : most_shared;
    return (cpu_cycles + shared * lost_a_slot) / (1 - copper_share) +
           (blit_slots - shared) / free_share * TM_CYCLES_PER_SLOT;
}

#endif
