// Rocket's tracks as target/m68k/effects/tracks.s reads them; see docs/formats/tracks.md.
#ifndef TM_MOTION_TRACKS_H
#define TM_MOTION_TRACKS_H

#include "motion/rocket.h"

enum { TM_TRACKS_SIZE_LIMIT = 2 << 20 };

// Fills the empty buffer. `starts` has the frame at which each row begins, up to the last key's.
bool tm_tracks_write(tm_buffer *out, const tm_rocket *rocket, const double *starts,
                     tm_error *error);

// The frames up to and including that of the last key, for tracks that could be written.
uint32_t tm_tracks_frames(const tm_rocket *rocket, const double *starts);

// A track's value, exactly as the 68000 finds it in what tm_tracks_write wrote.
int16_t tm_track_at(const uint8_t *tracks, size_t track, uint32_t frame);

// True if the track glides or has fractions, and yet spans so few whole numbers that this is lost.
bool tm_track_is_coarse(const tm_track *track);

#endif
