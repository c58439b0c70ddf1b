// What is known of each machine that a demo can be planned for.
#ifndef TM_MACHINE_MACHINE_H
#define TM_MACHINE_MACHINE_H

#include <stdbool.h>
#include <stdint.h>

// The memory that the display and sound chips can reach, and the rest.
typedef enum { TM_POOL_CHIP, TM_POOL_OTHER, TM_POOLS } tm_memory_pool;

typedef struct {
    uint32_t usual_bytes; // for a layout that does not say
    uint32_t least_bytes, most_bytes;
} tm_pool_facts;

typedef struct {
    unsigned gun_bits; // of red, of green and of blue
    unsigned registers;
} tm_color_facts;

// All work is counted in the cycles of a plain 68000 at `cycle_hz`, whatever the machine has.
typedef struct {
    uint32_t cycle_hz, cycles_per_line, lines_per_frame;
    uint32_t nominal_rate; // the frames a second that people say it shows
} tm_clock_facts;

// As multiples of that 68000, with the display off. Each kind of code has its own gain.
typedef struct {
    double unpacking;         // the launcher's work, within the other pool
    double unpacking_to_chip; // the same, into the chip pool
    double idling;            // the probe's idle loop, there too
    double idling_in_chip;    // the same on a machine that has chip memory alone
} tm_speed_facts;

enum { TM_MAX_TRACKS = 168 };

typedef struct {
    uint32_t bytes, track_bytes, sector_bytes, boot_bytes;
    double track_seconds, spin_up_seconds, homing_seconds;
    double track_cycles, sector_cycles; // of decoding
    uint32_t kernel_chip_bytes;         // kept at the start of the chip pool
} tm_floppy_facts;

typedef struct {
    double bytes_per_second; // of free CPU
    double seek_seconds;
    uint32_t kernel_chip_bytes;
    const char *program_folder; // goes before the name of a file that lies beside the program
} tm_hard_disk_facts;

// Disks hold these numbers.
typedef enum {
    TM_MACHINE_A500,
    TM_MACHINE_A1200,
    TM_MACHINE_A1200_030,
    TM_MACHINE_FALCON,
    TM_MACHINES,
    TM_MACHINE_DEFAULT = TM_MACHINE_A500
} tm_machine_id;

typedef struct {
    tm_color_facts colors;
    bool has_68020;
    bool is_falcon;                // and no Amiga
    const char *const *pool_names; // in layouts, reports and messages; ended by NULL
    tm_pool_facts pools[TM_POOLS];
    const tm_clock_facts *clocks;
    tm_speed_facts speeds;
    // Beside a display, unpacking takes this many times as long as the idle loop suggests, since it
    // loses more to the bus.
    double bus_penalty;
    const tm_floppy_facts *floppy; // NULL if no demo runs from one
    const tm_hard_disk_facts *hard_disk;
} tm_machine;

extern const tm_machine tm_machines[TM_MACHINES];

// In the same order, and ended by NULL.
extern const char *const tm_machine_names[TM_MACHINES + 1];

static inline tm_machine_id tm_machine_id_of(const tm_machine *machine)
{
    return (tm_machine_id)(machine - tm_machines);
}

static inline double tm_machine_frame_cycles(const tm_machine *machine)
{
    return (double)machine->clocks->cycles_per_line * machine->clocks->lines_per_frame;
}

// The true number of frames a second.
static inline double tm_machine_frame_rate(const tm_machine *machine)
{
    return machine->clocks->cycle_hz / tm_machine_frame_cycles(machine);
}

#endif
