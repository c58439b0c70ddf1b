// What the checks of a run share: the stopped machine, and where its demo stands.
#ifndef TM_EMULATOR_INSPECTION_H
#define TM_EMULATOR_INSPECTION_H

#include "emulator/debugger.h"
#include "emulator/memory_map.h"
#include "formats/table.h"

// The debugger's watches are divided between two checks.
enum { TM_DMA_WATCHES = 7, TM_WRITE_WATCHES = TM_WATCHES - TM_DMA_WATCHES };

typedef struct {
    tm_debugger debugger;
    tm_stop stop;
    tm_memory_map map;
    uint32_t table;   // its address
    int op;           // of the launcher's step
    int part_of_step; // that it enters or precalculates
    int begun;        // parts, with any that is being set up
    uint32_t looks;   // the kernel's calls for a frame, since the last part was set up

    uint32_t sampled[SAMPLED_VARIABLES]; // the addresses of those variables, or 0 until needed

    bool has_fault;
    tm_error fault;
    uint32_t guilty_instruction; // or 0
} tm_inspection;

// Only FS-UAE's debugger can stop at a write.
static inline bool tm_inspection_has_watches(const tm_inspection *in)
{
    return !in->map.subject->is_falcon;
}

// In an entry, a precalculation or a set-up. The Falcon runs these on the supervisor's stack.
static inline bool tm_inspection_launcher_runs_part(const tm_inspection *in)
{
    return in->op == OP_ENTER || in->op == OP_PRECALC || (in->op == OP_BEGIN && in->looks == 0);
}

static inline bool tm_inspection_runs_standalone(const tm_inspection *in)
{
    const tm_subject *subject = in->map.subject;
    return in->begun > 0 && in->begun <= subject->part_count &&
           subject->parts[in->begun - 1].is_standalone;
}

// Only the first fault is kept, since any other may follow from it.
#define TM_ACCUSE(inspection, instruction, ...)                                                    \
    do {                                                                                           \
        if (!(inspection)->has_fault) {                                                            \
            tm_error_set(&(inspection)->fault, __VA_ARGS__);                                       \
            (inspection)->guilty_instruction = (instruction);                                      \
        }                                                                                          \
        (inspection)->has_fault = true;                                                            \
    } while (0)

#endif
