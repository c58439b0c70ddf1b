// The state of the processor when a demo has failed.
#ifndef TM_EMULATOR_CRASH_H
#define TM_EMULATOR_CRASH_H

#include "emulator/callers.h"

enum { TM_SUPERVISOR = 0x2000 }; // of the status register

typedef struct {
    bool is_exception; // and not what a check has found, a hang or TM_FAIL
    bool has_registers;
    uint32_t d[8], a[8];
    uint16_t status;
    const char *access; // "reading", "writing" or "jumping to", if an address was at fault
    uint32_t address;
    uint32_t instruction; // where that is known better than the kernel knows it, or 0
    tm_callers callers;
} tm_crash;

// At the kernel's call for INSPECT_FATAL.
tm_crash tm_crash_from_kernel(tm_inspection *in);

// At the stop in which a check has found an instruction guilty.
tm_crash tm_crash_from_stop(tm_inspection *in);

// Adds to the report's `failure`, which may be NULL, and appends clauses for its message, each with
// a closing comma. `instruction` is the one that was blamed, or 0.
void tm_crash_report(const tm_crash *crash, uint32_t instruction, const tm_memory_map *map,
                     cJSON *failure, tm_buffer *clauses);

#endif
