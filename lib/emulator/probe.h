// Decodes what the kernel's probe sends; formats/table.h has the protocol.
#ifndef TM_EMULATOR_PROBE_H
#define TM_EMULATOR_PROBE_H

#include "show/layout.h"

// Times are scan lines.
typedef struct {
    bool has_begun, has_stopped;
    int32_t due_frame, begin_frame;
    uint32_t begin_time, setup_lines, gap_lines;
    uint32_t frames, frames_drawn, longest_lines, dropped_lines;
    uint32_t precalc_lines;
    uint32_t precalc_lines_alone; // with the whole CPU, if a dry run has found them
    bool precalculated_beside;    // another part, which took most of those lines
} tm_part_record;

typedef struct {
    bool is_ready;
    int host;      // the part that was running, or TM_START_UP
    uint32_t time; // without the wait for the second disk
} tm_load_record;

typedef struct {
    bool is_found;
    int host; // the part that was running then, or TM_START_UP
    uint32_t drive;
    uint32_t asked_frames, waited_frames; // with the prompt up; with the clock standing
} tm_disk_record;

// Start it as {0}.
typedef struct {
    tm_buffer log; // the text on the serial port since the kernel began
    bool has_booted, has_ended, has_failed, has_returned;
    uint32_t chip_pool, other_pool, kernel;
    tm_part_record parts[TM_MAX_PARTS];
    int begun_count, setup_count, gap_count;
    int entered;       // one more than the part whose entry is running, as the inspector has seen
    int precalculated; // one more than the part, until it is known whether that was in a gap
    tm_load_record loads[TM_MAX_ITEMS];
    uint64_t read_bytes, read_lines;
    int32_t last_frame;
    int dry_frames, first_dry_part;          // of a volume stream whose pieces came late
    uint32_t script_offset, program_counter; // of a failure
    tm_buffer heartbeats;                    // the byte that came at each vertical blank
    tm_buffer steps; // for each step of the script, as a long: the heartbeats before it
    uint64_t shot_requests;
    tm_disk_record second_disk;

    uint32_t values[4], value;
    unsigned value_count, shift;
} tm_probe;

void tm_probe_take(tm_probe *probe, uint8_t byte);

void tm_probe_free(tm_probe *probe);

// Those of a part's frames that the demo's clock has counted.
uint32_t tm_probe_clock_frames(const tm_probe *probe, int part);

// The fatal error's message, or "".
tm_error tm_probe_failure(const tm_probe *probe);

#endif
