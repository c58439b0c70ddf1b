// The XML files that GNU Rocket's editors save; see docs/sound/sync.md.
#ifndef TM_MOTION_ROCKET_H
#define TM_MOTION_ROCKET_H

#include "base/buffer.h"
#include "motion/interpolation.h"

enum { TM_ROCKET_TRACKS = 1024, TM_ROCKET_LAST_ROW = 1000000 };

typedef struct {
    uint32_t row;
    tm_interpolation interpolation; // up to the next key
    double value;
} tm_track_key;

typedef struct {
    char *name;
    tm_track_key *keys; // in the order of their rows, no two of which are equal
    size_t count;
    double scale; // multiplies the values; 1 until the caller changes it
} tm_track;

typedef struct {
    tm_track *tracks; // at least one
    size_t count;
    double rows_per_second; // 0 unless the editor has saved its tempo
} tm_rocket;

bool tm_is_xml(tm_bytes file);

// On failure there is nothing to free.
bool tm_rocket_read(tm_bytes file, tm_rocket *rocket, tm_error *error);
void tm_rocket_free(tm_rocket *rocket);

// 0 without keys.
uint32_t tm_rocket_last_row(const tm_rocket *rocket);

#endif
