// Checks a running demo for what would break on a real machine. The kernel stops the emulator at
// each step of its script and every few frames, and the checks add stops of their own.
#ifndef TM_EMULATOR_INSPECTOR_H
#define TM_EMULATOR_INSPECTOR_H

#include "emulator/check_dma.h"
#include "emulator/check_late.h"
#include "emulator/check_writes.h"
#include "emulator/crash.h"
#include "emulator/model.h"
#include "emulator/probe.h"
#include "emulator/sampler.h"

typedef struct {
    tm_inspection inspection;
    tm_write_check writes;
    tm_late_check late;
    tm_dma_check dma;
    tm_crash crash;
    tm_sampler *sampler; // or NULL
    const char *order;   // for the emulator at the kernel's next stop, after which it is NULL
    int32_t frame;       // of the demo
    bool skips_checks;   // and so keeps every stop short
    bool follows_pace;   // since the kernel tells a part's figures only after its end
    tm_pace pace;        // as last seen
    bool has_started, has_left, has_seen_end;
} tm_inspector;

bool tm_inspector_open(tm_inspector *inspector, const tm_subject *subject, tm_emulated_model model,
                       const tm_debugger_dialect *dialect, bool may_be_cut_off, tm_sampler *sampler,
                       tm_error *error);
void tm_inspector_close(tm_inspector *inspector);

// Attends to FS-UAE for that long. After a fault the Amiga stays stopped.
void tm_inspector_serve(tm_inspector *inspector, double seconds);

// For a back end that waits for the stops itself: at a call of the kernel's; where the demo has
// fallen silent; and to go on from any stop.
void tm_inspector_take_call(tm_inspector *inspector);
void tm_inspector_take_hang(tm_inspector *inspector);
void tm_inspector_resume(tm_inspector *inspector, bool for_one_instruction);

// Records the running part's pace, and a fault, if there is one, as the demo's fatal error.
void tm_inspector_report(const tm_inspector *inspector, tm_probe *probe);

// Lets the machine run on unchecked.
void tm_inspector_leave(tm_inspector *inspector);

#endif
