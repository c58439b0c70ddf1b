// Stops the machine at even intervals of its own time, and notes what the processor is doing.
#ifndef TM_EMULATOR_SAMPLER_H
#define TM_EMULATOR_SAMPLER_H

#include "emulator/inspection.h"
#include "emulator/polling.h"
#include "formats/table.h"

typedef enum {
    TM_ACTIVITY_MAIN,
    TM_ACTIVITY_BLITTER,
    TM_ACTIVITY_BEAM,
    TM_ACTIVITY_INTERRUPT,
    TM_ACTIVITY_LAUNCHER,
    TM_ACTIVITY_BEFORE, // anything between the last part's end and this one's first frame
    TM_ACTIVITIES
} tm_activity;

typedef struct {
    int part;
    tm_activity activity;
    uint32_t script_offset, address;
    double clocks; // the model's, for which it stands
} tm_time_sample;

typedef struct {
    tm_buffer list; // of tm_time_sample
    uint32_t pictures[TM_MAX_PARTS];
} tm_time_samples;

enum { TM_KNOWN_POLLS = 1024 };

// Start it as {wanted, frame_clocks, last_frame}.
typedef struct {
    uint32_t wanted; // samples of each part
    uint32_t frame_clocks;
    int32_t last_frame;
    tm_time_samples samples;

    bool has_started;
    tm_beam beam;
    double until_due, interval; // in clocks
    struct {
        uint32_t address;
        tm_polled polled;
    } known[TM_KNOWN_POLLS];
} tm_sampler;

// Whether the subject has a map that names all that is needed.
bool tm_sampler_can_sample(const tm_subject *subject);

// How a part has drawn so far.
typedef struct {
    int part;
    uint32_t frames, frames_drawn, longest_lines;
} tm_pace;

// At the kernel's call for a frame. Leaves `pace` alone unless a part with a stated rate is
// running.
void tm_sampler_read_pace(tm_inspection *in, tm_pace *pace);

// At every stop. Returns the clocks after which it wants another, or 0 if it has asked for
// one already.
uint32_t tm_sampler_take_stop(tm_sampler *sampler, tm_inspection *in);

#endif
