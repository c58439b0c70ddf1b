// FS-UAE's console debugger. While it has stopped the Amiga no emulated time passes, so what is
// done here does not show in a run's figures.
#ifndef TM_EMULATOR_DEBUGGER_H
#define TM_EMULATOR_DEBUGGER_H

#include "os/console.h"

// Lines of the configuration. They add only the small ROM through which the kernel stops itself.
#define TM_DEBUGGER_SETTINGS "uae_boot_rom_uae = min\n"

enum { TM_WATCHES = 20, TM_BREAKPOINTS = 20, TM_CHIP_REGISTER_BYTES = 0x200 };

// Stops at a write by the processor, the blitter or the copper. Every access to the 64 KB around it
// then costs the host more.
typedef struct {
    uint32_t address, bytes; // no bytes for none
    uint16_t only_word;      // any value if 0; else `bytes` must be 2 more than a multiple of 4
} tm_write_watch;

typedef struct {
    uint32_t d[8], a[8], user_stack, supervisor_stack, vector_base;
    uint16_t status;
    uint32_t program_counter; // of the instruction that comes next
    bool is_call;             // the kernel has stopped itself
    int watch;                // that was hit, or -1
    uint32_t address, writer; // of that write; the writer is 0 unless it is an instruction
} tm_stop;

// The time, in colour clocks.
typedef struct {
    uint32_t frame, clock, frame_clocks;
    uint16_t dma; // DMACONR
} tm_beam;

// Start it as {console}.
typedef struct {
    tm_console *console;
    tm_buffer answer;
    tm_write_watch watches[TM_WATCHES];
    uint32_t breakpoints[TM_BREAKPOINTS];
    int breakpoint_count;
    bool has_step_breakpoint;
    bool is_lost; // it has not answered, and from then on reads give zeros
} tm_debugger;

void tm_debugger_free(tm_debugger *debugger);

// False if the Amiga has not stopped in that time. All the rest is for when it has.
bool tm_debugger_await(tm_debugger *debugger, double seconds, tm_stop *stop);

void tm_debugger_read(tm_debugger *debugger, uint32_t address, uint8_t *bytes, size_t size);
uint32_t tm_debugger_read32(tm_debugger *debugger, uint32_t address);
void tm_debugger_fill(tm_debugger *debugger, uint32_t address, uint32_t value, size_t longs);

// What the custom chips hold, by the offsets of their registers.
void tm_debugger_read_chips(tm_debugger *debugger, uint8_t registers[TM_CHIP_REGISTER_BYTES]);

tm_beam tm_debugger_read_beam(tm_debugger *debugger);

// Makes these the watches numbered from `first`.
void tm_debugger_watch(tm_debugger *debugger, int first, const tm_write_watch *watches, int count);

// Makes these the only addresses at which the processor stops. With any, the emulator is much
// slower.
void tm_debugger_break_at(tm_debugger *debugger, const uint32_t *addresses, int count);

// Removes the breakpoint at that address. False if there is none.
bool tm_debugger_take_breakpoint(tm_debugger *debugger, uint32_t address);

void tm_debugger_resume(tm_debugger *debugger, bool for_one_instruction);

// Resumes for one instruction, and has the Amiga stop once more after that many colour clocks, when
// the instruction of that moment has ended. Breakpoints make it miss that stop.
void tm_debugger_resume_with_alarm(tm_debugger *debugger, uint32_t clocks);

// Resumes for so many scan lines, in which the kernel cannot stop the Amiga.
void tm_debugger_resume_for(tm_debugger *debugger, unsigned lines);

// Has the Amiga pass the emulator pairs of an event or a setting and its value once it is resumed.
// The code for that overwrites so many bytes at `address`. It then returns from the kernel's call,
// or waits for ever.
enum { TM_ORDER_BYTES = 112 };
void tm_debugger_order(tm_debugger *debugger, const char *events, uint32_t address, bool returns);

// The same in a call of the kernel's, with the code below its stack pointer.
static inline void tm_debugger_order_in_call(tm_debugger *debugger, const char *events,
                                             const tm_stop *stop)
{
    tm_debugger_order(debugger, events, stop->a[7] - 2 * TM_ORDER_BYTES, true);
}

// Lets the Amiga run on for good, whether it is stopped or not.
void tm_debugger_leave(tm_debugger *debugger);

#endif
