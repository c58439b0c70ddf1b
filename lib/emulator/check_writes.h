// Finds writes past a hunk, a stack or scratch memory, and to memory that nobody was given.
#ifndef TM_EMULATOR_CHECK_WRITES_H
#define TM_EMULATOR_CHECK_WRITES_H

#include "emulator/inspection.h"

enum { TM_STACKS = 3 };

// Start it as {0}.
typedef struct {
    struct {
        uint32_t from, until;
    } below_stacks[TM_STACKS];
    tm_write_watch forbidden[TM_WRITE_WATCHES];
    uint32_t previous_step;
} tm_write_check;

// At the first step, before the others.
void tm_write_check_start(tm_write_check *check, tm_inspection *inspection);

// Before the map moves on to another step, and at any other time.
void tm_write_check_guards(const tm_write_check *check, tm_inspection *inspection);

void tm_write_check_step(tm_write_check *check, tm_inspection *inspection);
void tm_write_check_frame(const tm_write_check *check, tm_inspection *inspection);
void tm_write_check_hit(const tm_write_check *check, tm_inspection *inspection);

// At the kernel's call after a Falcon has crashed on that address.
void tm_write_check_bus_error(tm_inspection *inspection, uint32_t address, bool is_in_main);

// The processor is about to move its stack pointer down by so much.
void tm_write_check_reserve(const tm_write_check *check, tm_inspection *inspection, uint32_t bytes);

#endif
