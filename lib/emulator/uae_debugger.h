// FS-UAE's debugger, and what only it can do.
#ifndef TM_EMULATOR_UAE_DEBUGGER_H
#define TM_EMULATOR_UAE_DEBUGGER_H

#include "emulator/debugger.h"

extern const tm_debugger_dialect tm_uae_dialect;

// Lines of the configuration. They add only the small ROM through which the kernel stops itself.
#define TM_DEBUGGER_SETTINGS "uae_boot_rom_uae = min\n"

// What the custom chips hold, by the offsets of their registers.
void tm_debugger_read_chips(tm_debugger *debugger, uint8_t registers[TM_CHIP_REGISTER_BYTES]);

// Makes these the watches numbered from `first`.
void tm_debugger_watch(tm_debugger *debugger, int first, const tm_write_watch *watches, int count);

// Makes these the only addresses at which the processor stops. With any, the emulator is much
// slower.
void tm_debugger_break_at(tm_debugger *debugger, const uint32_t *addresses, int count);

// Removes the breakpoint at that address. False if there is none.
bool tm_debugger_take_breakpoint(tm_debugger *debugger, uint32_t address);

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

#endif
