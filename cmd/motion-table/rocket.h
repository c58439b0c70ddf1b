// From a Rocket file and the options that go with it to the table of its tracks.
#ifndef CLI_ROCKET_H
#define CLI_ROCKET_H

#include "common/figures.h"
#include "common/tune.h"

// Each is zero unless given.
typedef struct {
    const char *tune;
    cli_tune_options playing;
    int machine; // a tm_machine_id
    double rows_per_second, frames_per_row;
} rocket_timing;

// For --scale.
void rocket_add_scale(const char *value);

typedef struct {
    tm_buffer table;
    uint32_t frames;
    unsigned count;
} rocket_tracks;

// Also adds each track's place among values of `unit` bytes to the figures.
rocket_tracks rocket_convert(const char *input, tm_bytes file, rocket_timing timing, unsigned unit,
                             const cli_figures *figures);

#endif
