// Key frames, as the user writes them; see docs/effect-data/motion-table.md.
#ifndef TM_MOTION_KEYS_H
#define TM_MOTION_KEYS_H

#include "base/emit.h"
#include "motion/interpolation.h"

enum { TM_MOTION_CHANNELS = 8, TM_MOTION_KEYS = 4096, TM_LAST_KEY_FRAME = 65535 };

typedef struct {
    uint32_t frame;
    bool stop;                          // the motion comes to rest here
    int16_t values[TM_MOTION_CHANNELS]; // already scaled
    tm_interpolation interpolation;     // up to the next key
} tm_key;

typedef struct {
    unsigned channels;
    tm_identifier names[TM_MOTION_CHANNELS];
    double scale;
    uint32_t loop; // the frame on which the first key comes round again, or 0
    tm_key *keys;  // in order of time; the caller's to free
    size_t count;
} tm_motion;

bool tm_motion_read(tm_bytes json, tm_motion *motion, tm_error *error);

#endif
