// A window in which one build of a demo after another is played.
#ifndef TM_EMULATOR_SCREENING_H
#define TM_EMULATOR_SCREENING_H

#include "emulator/run.h"

typedef enum {
    TM_SCREENING_BOOTS, // flat out, up to the first part
    TM_SCREENING_PLAYS,
    TM_SCREENING_IS_OVER, // the kernel has ended or failed
} tm_screening_stage;

// Start it as {0}.
typedef struct {
    tm_emulator emulator;
    tm_debugger debugger;
    tm_screening_stage stage;
    bool has_two_disks; // a window keeps its drives
    const tm_subject *subject;
    tm_run run; // of the latest build; only its ending and its probe are filled in
} tm_screening;

// Opens the window, or resets the Amiga in it. One that does not respond gives way to a new window.
bool tm_screening_play(tm_screening *screening, tm_subject *subject, tm_emulator_options options,
                       tm_error *error);

// Lets it play for so long. False once the window has gone, and then `emulator.process` says how.
bool tm_screening_serve(tm_screening *screening, double seconds);

// The number of the part that is playing, or that played last.
int tm_screening_part(const tm_screening *screening, const tm_subject *subject);

void tm_screening_close(tm_screening *screening);

#endif
