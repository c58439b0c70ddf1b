// When each of Rocket's rows begins, in frames with their fractions.
#ifndef TM_MOTION_ROW_TIMES_H
#define TM_MOTION_ROW_TIMES_H

#include "machine/machine.h"
#include "music/music.h"

// Each of these sets `starts[0]` to `starts[last_row]`.
void tm_rows_at_rate(double frames_per_row, uint32_t last_row, double *starts);

// Rows count on through the song's loop, or at the length of its last row once it has stopped. All
// begin half a frame early, so that a key shows on the frame nearest to it, as a layout's moment
// does.
void tm_rows_of_tune(const tm_music *music, const tm_machine *machine, uint32_t last_row,
                     double *starts);

#endif
