// Rocket files, at a rate that the file's size picks.
#include "fuzz/fuzz.h"
#include "motion/row_times.h"
#include "motion/tracks.h"

#include <stdlib.h>

void fuzz(tm_bytes file, tm_error *error)
{
    tm_rocket rocket;
    if (!tm_is_xml(file) || !tm_rocket_read(file, &rocket, error))
        return;
    const uint32_t last_row = tm_rocket_last_row(&rocket);
    double *starts = calloc((size_t)last_row + 1, sizeof *starts);
    tm_buffer table = {0};
    tm_rows_at_rate(0.01 + 0.3 * (double)(file.size % 32), last_row, starts);
    const bool ok = tm_tracks_write(&table, &rocket, starts, error);
    for (size_t i = 0; ok && i < rocket.count; i++) {
        tm_track_is_coarse(&rocket.tracks[i]);
        for (uint32_t quarter = 0; quarter <= 4; quarter++)
            tm_track_at(table.data, i, tm_tracks_frames(&rocket, starts) * quarter / 4);
    }
    tm_buffer_free(&table);
    free(starts);
    tm_rocket_free(&rocket);
}
