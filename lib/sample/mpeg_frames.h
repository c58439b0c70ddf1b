// The frames of an MP3 file, or one of MPEG's other two layers.
#ifndef TM_SAMPLE_MPEG_FRAMES_H
#define TM_SAMPLE_MPEG_FRAMES_H

#include "base/buffer.h"

typedef struct {
    unsigned layer, rate, kilobits, channels;
    unsigned joint_band; // in joint stereo of layers 1 and 2, the first that the sides share; or 0
    bool has_checksum, is_private;
    size_t bytes; // of the frame. This and `kilobits` are 0 in the free format, which does not say.
} tm_mpeg_header;

// From a frame's first four bytes. All zeros if they are no header.
tm_mpeg_header tm_mpeg_header_of(uint32_t header);

// The size that the ID3v2 tags at the start state for themselves, which may exceed the file's.
size_t tm_mpeg_id3_bytes(tm_bytes file);

// True if it ends inside a frame, or has fewer than its first frame states. False for other files.
bool tm_mpeg_is_cut_off(tm_bytes file);

// The decoder guesses the length of an MP3 that states none from its first frame, and stops there.
// If that could be wrong, this fills the empty buffer with a copy that states it.
void tm_mpeg_state_length(tm_bytes file, tm_buffer *copy);

#endif
