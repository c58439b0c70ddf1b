// Paths, as the splines that target/m68k/effects/spline.s reads; see docs/formats/spline.md.
#ifndef TM_MOTION_SPLINE_H
#define TM_MOTION_SPLINE_H

#include "motion/keys.h"

// Appends the spline. One that swings out of a word's range between two keys is refused.
bool tm_spline_write(tm_buffer *out, const tm_motion *motion, tm_error *error);

// The frames until the spline loops, or up to and including its last key.
uint32_t tm_spline_frames(const tm_motion *motion);

// Sets a value for each channel, exactly as the 68000 does, from what tm_spline_write wrote.
void tm_spline_at(const uint8_t *spline, uint32_t frame, int32_t *values);

#endif
