#include "motion/row_times.h"

#include "machine/clocks.h"

void tm_rows_at_rate(double frames_per_row, uint32_t last_row, double *starts)
{
    for (uint32_t row = 0; row <= last_row; row++)
        starts[row] = row * frames_per_row;
}

static double time_of(const tm_music *music, const tm_machine *machine, uint64_t tick)
{
    const double cycles_per_clock = (double)machine->clocks->cycle_hz / TM_CIA_HZ;
    return (double)tm_music_clocks(music, tick) * cycles_per_clock /
               tm_machine_frame_cycles(machine) -
           0.5;
}

void tm_rows_of_tune(const tm_music *music, const tm_machine *machine, uint32_t last_row,
                     double *starts)
{
    enum { USUAL_SPEED = 6 };
    const tm_song *song = &music->song;
    const size_t loop_ticks = song->tick_count - song->loop_tick;
    bool loop_has_rows = false;
    for (size_t tick = song->loop_tick; tick < song->tick_count; tick++)
        loop_has_rows |= song->ticks[tick].starts_row && !song->stops;

    uint32_t row = 0;
    starts[0] = time_of(music, machine, 0);
    for (uint64_t tick = 1; row < last_row && (loop_has_rows || tick < song->loop_tick); tick++) {
        const uint64_t at =
            tick < song->loop_tick ? tick : song->loop_tick + (tick - song->loop_tick) % loop_ticks;
        if (song->ticks[at].starts_row)
            starts[++row] = time_of(music, machine, tick);
    }
    for (const double length = row ? starts[row] - starts[row - 1] : USUAL_SPEED; row < last_row;
         row++)
        starts[row + 1] = starts[row] + length;
}
