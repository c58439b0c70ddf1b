// An emulator's console debugger. While it has stopped the machine no emulated time passes, so what
// is done here does not show in a run's figures.
#ifndef TM_EMULATOR_DEBUGGER_H
#define TM_EMULATOR_DEBUGGER_H

#include "os/console.h"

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
    const char
        *refused_access; // "reading" or "writing", if Hatari has had a bus error at `address`
} tm_stop;

// The time, in the model's clocks.
typedef struct {
    uint32_t frame, clock, frame_clocks;
    uint16_t dma; // DMACONR
} tm_beam;

typedef struct tm_debugger tm_debugger;

// The commands in which the emulators differ. The functions below of these names describe them.
typedef struct {
    bool (*has_prompt)(const char *answer);
    bool (*await)(tm_debugger *debugger, double seconds, tm_stop *stop);
    void (*read)(tm_debugger *debugger, uint32_t address, uint8_t *bytes, size_t size);
    void (*write32)(tm_debugger *debugger, uint32_t address, uint32_t value);
    tm_beam (*read_beam)(tm_debugger *debugger);
    void (*resume)(tm_debugger *debugger, bool for_one_instruction);
    void (*resume_with_alarm)(tm_debugger *debugger, uint32_t clocks);
    void (*leave)(tm_debugger *debugger); // or NULL
} tm_debugger_dialect;

// Start it as {dialect, console}.
struct tm_debugger {
    const tm_debugger_dialect *dialect;
    tm_console *console;
    tm_buffer answer;
    bool is_lost; // it has not answered, and from then on reads give zeros

    // Hatari's
    tm_buffer sent;
    uint64_t cycles; // at the last stop

    // FS-UAE's
    uint32_t fast_bytes; // of the model's RAM beside chip RAM
    tm_write_watch watches[TM_WATCHES];
    uint32_t breakpoints[TM_BREAKPOINTS];
    int breakpoint_count;
    bool has_step_breakpoint;
};

void tm_debugger_free(tm_debugger *debugger);

// For the dialects: what has been printed since the last command; all that a command prints before
// the next prompt; and a number in such a text, or 0.
const char *tm_debugger_answer(const tm_debugger *debugger);
TM_PRINTF(2, 3) const char *tm_debugger_ask(tm_debugger *debugger, const char *format, ...);
uint32_t tm_debugger_number(const char *text, const char *after, int base);

// Both debuggers list the registers alike.
tm_stop tm_debugger_take_registers(const char *text);

// False if the machine has not stopped in that time. All the rest is for when it has.
bool tm_debugger_await(tm_debugger *debugger, double seconds, tm_stop *stop);

void tm_debugger_read(tm_debugger *debugger, uint32_t address, uint8_t *bytes, size_t size);
uint32_t tm_debugger_read32(tm_debugger *debugger, uint32_t address);
void tm_debugger_fill(tm_debugger *debugger, uint32_t address, uint32_t value, size_t longs);

tm_beam tm_debugger_read_beam(tm_debugger *debugger);

void tm_debugger_resume(tm_debugger *debugger, bool for_one_instruction);

// Has the machine stop once more after that many clocks, when the instruction of that moment has
// ended. FS-UAE also stops after one instruction, and its breakpoints make it miss the alarm.
void tm_debugger_resume_with_alarm(tm_debugger *debugger, uint32_t clocks);

// Lets the machine run on for good, whether it is stopped or not, if the emulator needs that.
void tm_debugger_leave(tm_debugger *debugger);

#endif
