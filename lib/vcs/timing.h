// The Atari 2600's clock, and how the runtime in target/vcs divides a frame.
#ifndef TM_VCS_TIMING_H
#define TM_VCS_TIMING_H

#include "vcs/colors.h"

enum { TM_VCS_LINE_CYCLES = 76 };

typedef struct {
    uint32_t cycle_hz, frame_lines, nominal_rate;
    uint32_t picture_line;               // the first, counted from the start of the vertical sync
    uint32_t update_cycles, draw_cycles; // the most that a part's routines may take
} tm_vcs_timing;

static inline tm_vcs_timing tm_vcs_timing_of(tm_vcs_tv tv)
{
    return tv == TM_VCS_PAL ? (tm_vcs_timing){1182298, 312, 50, 51, 3500, 19400}
                            : (tm_vcs_timing){1193182, 262, 60, 42, 2800, 16300};
}

static inline double tm_vcs_frame_rate(tm_vcs_tv tv)
{
    const tm_vcs_timing timing = tm_vcs_timing_of(tv);
    return (double)timing.cycle_hz / (timing.frame_lines * TM_VCS_LINE_CYCLES);
}

#endif
